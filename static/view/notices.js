// Banners: what went wrong, and what this document or this Word cannot do.
/** @import {Child} from "./dom.js" */
/** @import {Key} from "../app/strings.js" */
import { isLocked } from "../app/deciding.js";
import { t } from "../app/strings.js";
import { button, h, live } from "./dom.js";
import { askToExport } from "./toolbar.js";

/** @param {"error" | "warning" | "info"} kind @param {string} text @param {...Child} more @returns {HTMLElement} */
export const banner = (kind, text, ...more) =>
  h("div", { class: `banner ${kind}`, role: kind === "error" ? "alert" : undefined }, h("p", {}, text), ...more);

/** @param {(key: Key) => Child} [remedy] a button for a notice @returns {HTMLElement} */
export function notices(remedy) {
  return live(
    h("div", { class: "notices" }),
    (now) => [now.notice, now.unsaved, isLocked(), now.review?.status],
    ({ notice, unsaved, review }) => {
      const gaps = review?.result?.not_reviewed ?? [];
      const offers = [
        button(t("workingCopy"), () => askToExport("counterparty")),
        button(t("listOfChanges"), () => askToExport("requests")),
      ];
      return [
        notice &&
          banner(
            "error",
            t(notice.key),
            notice.detail && h("p", { class: "quiet" }, notice.detail),
            remedy?.(notice.key),
          ),
        unsaved && banner("error", t("unsaved")),
        gaps.length > 0 &&
          banner("warning", t("notReviewed"), ...gaps.map((each) => h("p", { class: "quiet" }, each.reason))),
        isLocked() &&
          review?.status === "done" &&
          banner(
            "warning",
            t("locked"),
            h("p", { class: "quiet" }, t("lockedAdvice")),
            h("div", { class: "actions" }, ...offers),
          ),
      ];
    },
  );
}
