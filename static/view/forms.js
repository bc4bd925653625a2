// The two forms that open inside a card: to edit the wording, and to dismiss with a reason.
/** @import {Audience, Change, Contents, Item} from "../app/types.js" */
import { dismiss, reword } from "../app/deciding.js";
import { changesOf, commentOf, numberedChanges } from "../app/items.js";
import { state, update } from "../app/store.js";
import { t } from "../app/strings.js";
import { button, h, onSubmit, radio } from "./dom.js";

const LONGEST_COMMENT = 10_000;
const SENTENCE_END = /[。；！？\n]|[.;!?](?=\s)/u;
/** @type {Audience[]} */
const AUDIENCES = ["counterparty", "internal"];

const close = () => update({ editing: null });
/** @param {KeyboardEvent} event Escape also leaves a Chinese input method's list of candidates */
const onkeydown = (event) => event.key === "Escape" && !event.isComposing && close();

/** @param {Item} item @returns {HTMLElement} */
export function dismissForm(item) {
  const reasons = /** @type {const} */ (["notAnError", "acceptedRisk", "handledElsewhere"]);
  const onsubmit = onSubmit((data) => dismiss(item, String(data.get("reason")).trim()));
  const other = { name: "reason", required: true, pattern: ".*\\S.*", maxlength: 500, autocomplete: "off" };
  return h(
    "form",
    { onsubmit, onkeydown },
    h(
      "fieldset",
      { class: "reasons" },
      h("legend", {}, t("whyDismiss")),
      ...reasons.map((each, n) => button(t(each), () => dismiss(item, t(each)), { "data-key": n ? each : "next" })),
    ),
    h("label", {}, t("otherReason"), h("input", other)),
    h("div", { class: "actions" }, h("button", {}, t("dismiss")), button(t("cancel"), close, { class: "subtle" })),
  );
}

/**
 * What has been typed and not saved. The two comments are kept apart, so that ours never slips into theirs.
 * @type {WeakMap<Item["finding"], {from: string, wording: string, audience: Audience,
 *   comments: Item["decision"]["comments"]}>}
 */
const drafts = new WeakMap();

/** @param {Item} item @param {Contents} contents @returns {HTMLElement} */
export function editForm(item, contents) {
  const { finding, decision } = item;
  const { passage, present, others } = passageOf(item, contents);
  const audience = decision.audience ?? state.audience;
  const from = numberedChanges(item, state.items.values())[changesOf(item).indexOf(passage)]?.text ?? passage.text;
  const draft = drafts.get(finding) ?? { from, wording: from, audience, comments: { ...decision.comments } };
  if (draft.wording === draft.from) draft.from = draft.wording = from; // another fallback has been chosen since
  drafts.set(finding, draft);
  const forget = () => void drafts.delete(finding);
  const wording = h("textarea", { rows: 5, maxlength: 50_000, "data-key": "next" }, draft.wording);
  const comment = h("textarea", { rows: 4, maxlength: LONGEST_COMMENT });
  const refresh = () => {
    draft.wording = wording.value;
    const drafted = { ...item, decision: { ...decision, comments: draft.comments } };
    comment.value = commentOf(drafted, draft.audience, others.length > 0 || wording.value !== present);
  };
  wording.addEventListener("input", refresh);
  comment.addEventListener("input", () => {
    draft.comments[draft.audience] = comment.value;
  });
  refresh();

  const onsubmit = onSubmit((_, submitter) => {
    const isGone = passage.kind === "insert-paragraph" && !wording.value.trim();
    const changes = [
      ...others,
      ...(isGone ? [] : [{ ...passage, text: asIfAlone(passage, draft.from, wording.value) }]),
    ];
    const { audience, comments } = draft;
    reword(item, { changes, audience, comments }, submitter?.dataset.key !== "save", forget);
  });
  const onchange = (/** @type {{target: {value: Audience}}} */ { target }) => {
    draft.audience = target.value;
    refresh();
  };
  const cancel = () => {
    forget();
    close();
  };
  const choices = AUDIENCES.map((each) => radio("audience", each, each === draft.audience, t(each)));
  return h(
    "form",
    { onsubmit, onkeydown },
    h("label", {}, t("wording"), wording),
    h("fieldset", { class: "inline", onchange }, h("legend", {}, t("commentFor")), ...choices),
    h("label", {}, h("span", { class: "unseen" }, t("comment")), comment),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary" }, t("apply")),
      h("button", { "data-key": "save" }, t("save")),
      button(t("cancel"), cancel, { class: "subtle" }),
    ),
  );
}

/**
 * A new clause is kept under its first number, so that it can still count on from others.
 * @param {Change} change @param {string} shown @param {string} typed @returns {string}
 */
function asIfAlone({ numbers }, shown, typed) {
  const number = numbers.filter((each) => shown.startsWith(each)).at(-1);
  return number && typed.startsWith(number) ? numbers[0] + typed.slice(number.length) : typed;
}

/**
 * The sentence around the finding as it would read, or the paragraph that it adds.
 * @param {Item} item @param {Contents} contents
 * @returns {{passage: Change, present: string | null, others: Change[]}} with the changes that lie elsewhere
 */
function passageOf(item, contents) {
  const changes = changesOf(item);
  const added = changes.find((each) => each.kind === "insert-paragraph");
  if (added) return { passage: added, present: "", others: changes.filter((each) => each !== added) };
  const { finding } = item;
  const isWhereFound = !changes.length || changes.some((each) => each.paragraph === finding.paragraph);
  const place = isWhereFound ? finding : changes[0];
  const { paragraph } = place;
  const characters = [...contents.paragraphs[paragraph].text];
  const here = changes.filter((each) => each.paragraph === paragraph);
  /** @param {number} at */
  const endsSentence = (at) =>
    characters
      .slice(at - 1, at + 1)
      .join("")
      .search(SENTENCE_END) === 0;
  let start = Math.min(place.start, ...here.map((each) => each.start));
  let end = Math.max(place.end, ...here.map((each) => each.end));
  while (start > 0 && !endsSentence(start)) start--;
  while (end < characters.length && !endsSentence(end)) end++;
  while (start < Math.min(place.start, here[0]?.start ?? end) && !characters[start].trim()) start++;
  const slice = (/** @type {number} */ from, /** @type {number} */ to) => characters.slice(from, to).join("");
  const text =
    here.map((each, n) => slice(here[n - 1]?.end ?? start, each.start) + each.text).join("") +
    slice(here.at(-1)?.end ?? start, end);
  const others = changes.filter((each) => !here.includes(each));
  return { passage: { kind: "replace", paragraph, start, end, text, numbers: [] }, present: slice(start, end), others };
}
