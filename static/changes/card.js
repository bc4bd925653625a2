// One change of theirs, and our answer to it.
/** @import {Answers} from "./answers.js" */
/** @import {Change, Markup, Said} from "./api.js" */
/** @import {Child} from "../view/dom.js" */
import { t } from "../app/strings.js";
import { button, fill, h, radio } from "../view/dom.js";
import { choiceOf, isToWrite } from "./answers.js";

const LONGEST = 10_000;
const MOST_MARKS = 6; // past that, the two versions read better one under the other

export class ChangeCard {
  #change;
  #answers;
  #reply = h("textarea", { rows: 2, maxlength: LONGEST, "data-key": "reply" });
  #wording = h("textarea", { rows: 4, maxlength: LONGEST, "data-key": "wording" });
  #choices = h("fieldset", { class: "inline", "aria-label": t("ourAnswer") });
  #offer = h("div");
  #state = h("div", { class: "actions" });

  /** @param {Change} change @param {Answers} answers @param {boolean} isInWord */
  constructor(change, answers, isInWord) {
    this.#change = change;
    this.#answers = answers;
    const options = change.options.map((each, option) => {
      const isAdvised = each === change.options.find((one) => one.action === change.advice);
      const answer = [t(`answer_${each.action}`), each.name].filter(Boolean).join(" · ");
      const label = isAdvised ? t("advised", { answer }) : answer;
      return this.#option(label, option === choiceOf(change).option, () => this.#choose({ option }));
    });
    const isOwn = choiceOf(change).option === undefined;
    this.#wording.value = (isOwn && change.answer.wording) || change.before || change.after;
    const reword = (/** @type {string | undefined} */ reply) => this.#choose({ wording: this.#wording.value, reply });
    if (change.counter_reply !== null) options.push(this.#option(t("ownCounter"), isOwn, () => reword(undefined)));
    fill(this.#choices, options);
    this.#wording.addEventListener("change", () => {
      if (this.#wording.value.trim()) reword(this.#reply.value);
      else this.#wording.value = change.answer.wording ?? "";
    });
    this.#reply.addEventListener("change", () => this.#choose({ ...this.#chosen(), reply: this.#reply.value }));
    for (const each of [this.#reply, this.#wording]) {
      each.addEventListener("input", () => each.classList.add("typed-in"));
      each.addEventListener("blur", () => each.classList.remove("typed-in"));
    }
    const title = [change.clause, change.title].join(" · ");
    const show = () => answers.show(change).then(() => this.drawState());
    const canAnswer = options.length > 1;
    this.element = h(
      "li",
      { class: `card ${change.severity}` },
      heading(change.severity, isInWord ? button(title, show, { class: "title" }) : title, change.authors.join(", ")),
      ...passage(change).map((each) => h("blockquote", { onclick: isInWord && show }, ...each)),
      ...change.comments.map(remark),
      change.effects.length > 0 && h("ul", { class: "effects" }, ...change.effects.map((each) => h("li", {}, each))),
      canAnswer && this.#choices,
      this.#offer,
      canAnswer && h("label", {}, t(change.thread ? "replyInThread" : "counterpartyComment"), this.#reply),
      this.#state,
    );
    this.#draw(isOwn);
  }

  /** @param {string} label @param {boolean} isChosen @param {() => unknown} choose @returns {HTMLElement} */
  #option(label, isChosen, choose) {
    const option = radio(this.#change.id, label, isChosen, label);
    option.addEventListener("change", choose);
    return option;
  }

  /** @returns {import("./api.js").Choice} */
  #chosen() {
    return this.#wording.isConnected ? { wording: this.#wording.value } : choiceOf(this.#change);
  }

  /** @param {import("./api.js").Choice} choice */
  async #choose(choice) {
    const saving = this.#answers.choose(this.#change, choice);
    if (choice.reply === undefined) this.#draw(choice.option === undefined);
    await saving;
    this.drawState();
  }

  /** @param {boolean} isOwn whether the lawyer words the counter */
  #draw(isOwn) {
    const { answer, counter_reply, hidden } = this.#change;
    this.#reply.value = (isOwn && answer.action !== "counter" && counter_reply) || answer.reply;
    const isByHand = answer.action === "reject" && !answer.changes.length && !hidden;
    fill(
      this.#offer,
      isOwn
        ? [h("label", {}, t("counterWording"), this.#wording)]
        : [
            answer.wording && h("blockquote", { class: "ours" }, answer.wording),
            isByHand && h("p", { class: "trouble" }, t("restoreByHand")),
          ],
    );
    this.drawState();
  }

  /** What Word has done with the answer. The buttons stay in place, since a click on one first blurs a text box. */
  drawState() {
    const [change, answers] = [this.#change, this.#answers];
    const [isIn, trouble] = [change.answer.in_document, answers.troubles.get(change.id)];
    const canWrite = answers.canWrite && isToWrite(change);
    this.#choices.disabled = this.#reply.disabled = this.#wording.disabled = isIn;
    const look = `${isIn} ${canWrite} ${trouble}`;
    if (this.#state.dataset.look === look) return;
    this.#state.dataset.look = look;
    /** @type {(label: string, act: () => Promise<void>) => HTMLElement} */
    const command = (label, act) => button(label, () => act().then(() => this.drawState()));
    fill(this.#state, [
      isIn && h("span", { class: "quiet" }, t("answerWritten")),
      isIn && answers.canWrite && command(t("undo"), () => answers.undo(change)),
      canWrite && command(t("writeAnswer"), () => answers.write([change])),
      trouble && h("p", { class: "trouble", role: "alert" }, t(trouble)),
    ]);
  }
}

/** @param {Change} change @returns {Child[][]} */
function passage({ pieces }) {
  /** @type {(sides: ("old" | "new")[]) => Child[]} */
  const marked = (sides) =>
    pieces.flatMap((each) => {
      const changed = sides.map((side) => each[side] && h(side === "old" ? "del" : "ins", {}, each[side]));
      return /** @type {Child[]} */ (each.old === each.new ? [each.old] : changed);
    });
  const isRewritten = pieces.filter((each) => each.old !== each.new).length > MOST_MARKS;
  return isRewritten ? [marked(["old"]), marked(["new"])] : [marked(["old", "new"])];
}

/** @param {Said} said @returns {HTMLElement} */
export const remark = ({ author, text, answers }) =>
  h("p", { class: "said" }, h("b", {}, `${author} `), text, answers && h("small", {}, t("inReplyTo", { answers })));

/** A fault that their changes caused in another clause. @param {Markup["findings"][0]} finding */
export const faultCard = (finding) =>
  h(
    "li",
    { class: `card ${finding.severity}` },
    heading(finding.severity, `${finding.clause} · ${finding.title}`, t("causedByChanges")),
    h("p", { class: "reason" }, finding.message),
  );

/** @param {Change["severity"]} severity @param {Child} title @param {string} by */
const heading = (severity, title, by) =>
  h(
    "div",
    { class: "actions" },
    h("span", { class: "badge" }, t(severity)),
    h("h3", {}, title),
    h("span", { class: "quiet" }, by),
  );
