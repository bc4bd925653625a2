// What dismissed and reworded findings have taught.
/** @import {Learned, Offer} from "../app/types.js" */
import * as api from "../app/api.js";
import { t } from "../app/strings.js";
import { button, h } from "../view/dom.js";

/** @param {string} text @returns {string} */
const withSides = (text) => text.replaceAll("[us]", t("markUs")).replaceAll("[them]", t("markThem"));

/** @param {Offer} offer @param {() => unknown} approve @param {...HTMLElement} more @returns {HTMLElement} */
export const offerBanner = ({ quote, contracts }, approve, ...more) =>
  h(
    "div",
    { class: "banner info" },
    h("p", {}, t("approveQuestion", { count: contracts })),
    h("blockquote", {}, withSides(quote)),
    h("div", { class: "actions" }, button(t("approve"), approve), ...more),
  );

/** @param {Learned} learned @param {(work: Promise<unknown>) => unknown} then @returns {HTMLElement} */
export function lessonsSection({ lessons, offers }, then) {
  const rows = lessons.map(({ id, action, title, quote, answer }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("h3", {}, withSides(title)),
        h("blockquote", {}, withSides(quote)),
        h("p", { class: "quiet" }, t(action, { reason: withSides(answer) })),
      ),
      button(t("forget"), () => then(api.forget(id)), {
        class: "subtle",
        "aria-label": t("forgetName", { name: title }),
      }),
    ),
  );
  return h(
    "section",
    { class: "history lessons" },
    h("h2", {}, t("learned")),
    h("p", { class: "quiet" }, t(rows.length ? "learnedHint" : "nothingLearned")),
    ...offers.map((each) => offerBanner(each, () => then(api.approve(each.lesson)))),
    rows.length > 0 && h("ul", {}, ...rows),
  );
}
