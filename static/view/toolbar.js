// What applies to all findings: apply them, choose who the comments are for, export.
/** @import {Audience, ReportKind} from "../app/types.js" */
import { applyAll, exportFile, exportReport, isAsReviewed, isLocked, writer } from "../app/deciding.js";
import { isOpen, shownItems } from "../app/items.js";
import { state, update } from "../app/store.js";
import { t } from "../app/strings.js";
import { ask } from "./dialog.js";
import { button, h, live, radio, tick } from "./dom.js";
import { isWorking } from "./summary.js";

const KINDS = /** @type {const} */ ({
  counterparty: "redlineForThem",
  requests: "requests",
  internal: "redlineForUs",
  docx: "report",
  html: "reportPage",
  xlsx: "issuesList",
});
/** @type {ReportKind[]} */
const REPORTS = ["docx", "html", "xlsx"];

/** @returns {HTMLElement} */
export function toolbar() {
  const tally = live(
    h("div", { class: "tally", role: "status" }),
    (now) => [now.tally],
    ({ tally }) => [
      tally && h("p", {}, inWords(tally)),
      Boolean(tally?.failed) &&
        button(t("showThem"), () => update({ showing: "trouble", severity: null }), { class: "subtle" }),
    ],
  );
  const controls = live(
    h("div", { class: "controls" }),
    (now) => [now.items, now.severity, now.showing, now.busy, now.review?.status, now.audience, now.editing, writer()],
    (now) => {
      // While a card's own choices are open, a second set would contradict them.
      if (
        !(now.items.size || now.review?.status === "done") ||
        (now.editing && writer() && shownItems(now).some((each) => each.finding.id === now.editing?.id))
      )
        return [];
      const count = shownItems(now).filter(isOpen).length;
      const [canApply, canExport] = [
        count > 0 && !now.busy && !isWorking(now) && !now.editing,
        Boolean(now.review?.result) && !isWorking(now) && !now.busy,
      ];
      const [mine, theirs] = writer() ? ["primary", undefined] : [undefined, "primary"];
      // Not `disabled`, which would take the focus away in the middle of the work.
      const all = { class: mine, "aria-disabled": !canApply, "data-key": "all" };
      const out = { class: theirs, "aria-disabled": !canExport, "data-key": "export" };
      return [
        writer() && audienceChoice(now.audience),
        button(now.busy ? t("working") : t("applyAll", { count }), () => canApply && applyAll(), all),
        button(t(writer() ? "export" : "getRedline"), () => canExport && askToExport("counterparty"), out),
      ];
    },
  );
  return h("div", { class: "toolbar" }, tally, controls);
}

/** @param {{changed: number, commented: number, failed: number}} tally @returns {string} */
function inWords(tally) {
  const count = tally.changed + tally.commented;
  if (!count) return t("noneApplied", tally);
  return t("tally", { ...tally, count }) + (tally.failed ? t("notApplied", tally) : "");
}

/** @param {Audience} audience @returns {HTMLElement} */
function audienceChoice(audience) {
  const onchange = (/** @type {{target: {value: Audience}}} */ { target }) => update({ audience: target.value });
  const options = /** @type {const} */ (["counterparty", "internal"]).map((each) =>
    h("option", { value: each, selected: each === audience }, t(each)),
  );
  return h(
    "label",
    { class: `audience ${audience}` },
    t("commentsFor"),
    h("select", { "data-key": "audience", onchange }, ...options),
  );
}

/** @param {Audience | "requests"} first what is chosen to begin with */
export async function askToExport(first) {
  const isCurrent = await isAsReviewed();
  const items = [...state.items.values()];
  const count = items.filter(isOpen).length;
  const hasChosen = items.some((each) => ["apply", "comment"].includes(each.decision.action));
  const choice = (/** @type {keyof typeof KINDS} */ kind) =>
    radio("kind", kind, kind === first, t(KINDS[kind]), h("small", {}, t(`${KINDS[kind]}Hint`)));
  const options = h(
    "div",
    {},
    count > 0 && tick("withOpen", !hasChosen, t("withOpen", { count })),
    isLocked() && tick("unlock", true, t("unlock")),
  );
  const onchange = (/** @type {{target: {value: ReportKind}}} */ { target }) => {
    options.hidden = REPORTS.includes(target.value);
  };
  const content = [
    h("fieldset", { onchange }, h("legend", {}, t("toSend")), choice("counterparty"), choice("requests")),
    h("fieldset", { onchange }, h("legend", {}, t("notToSend")), choice("internal"), ...REPORTS.map(choice)),
    options,
    !isCurrent && h("p", { class: "trouble" }, t("snapshot")),
    state.contents?.flat && h("p", { class: "trouble" }, t("fromBodyOnly")),
  ];
  ask(t("exportTitle"), content, t("create"), (data) => {
    const report = REPORTS.find((each) => each === data.get("kind"));
    if (report) return exportReport(report);
    return exportFile({
      kind: data.get("kind") === "requests" ? "requests" : "docx",
      audience: data.get("kind") === "internal" ? "internal" : "counterparty",
      unlock: data.has("unlock"),
      withOpen: data.has("withOpen"),
    });
  });
}
