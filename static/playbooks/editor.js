// One playbook: as forms or as YAML, with its mistakes and the outcome of its examples.
/** @import {Editor} from "../app/drafting.js" */
/** @import {Child} from "../view/dom.js" */
import * as api from "../app/api.js";
import { amend, begin, fetchStored, isUnsaved, runExamples, save, settled, showRules } from "../app/drafting.js";
import { state, watch } from "../app/store.js";
import { t } from "../app/strings.js";
import { complain } from "../app/trouble.js";
import { ask } from "../view/dialog.js";
import { button, h, live, radio } from "../view/dom.js";
import { download } from "../view/download.js";
import { banner } from "../view/notices.js";
import { askForName, rulesView } from "./rules.js";

const LINES_ABOVE = 5;

/** @returns {HTMLElement} */
export function editorPage() {
  const head = live(
    h("div", { class: "editor-head" }),
    ({ editor }) => [editor?.draft, editor?.stored, editor?.view, isUnsaved()],
    ({ editor }) => (editor ? heading(editor) : []),
  );
  const outcome = live(
    h("div", { class: "notices", role: "status" }),
    ({ editor }) => [editor?.draft.mistakes, editor?.trials],
    ({ editor }) => (editor ? [mistakes(editor), trials(editor)] : []),
  );
  const [rules, yaml] = [rulesView(), yamlView()];
  const page = h("div", { class: "home editor" }, h("div", { class: "editor-top" }, head, outcome), rules, yaml);
  watch(() => {
    page.hidden = !state.editor;
    rules.hidden = state.editor?.view !== "rules";
  });
  return page;
}

/** @param {Editor} editor @returns {Child[]} */
function heading({ draft, stored, view }) {
  const name = draft.outline?.name ?? stored?.name ?? t("playbook");
  const saveFile = () => settled().then(() => download(new File([state.editor?.text ?? ""], `${name}.yaml`)));
  /** @type {(kind: Editor["view"], act: () => unknown) => HTMLElement} */
  const tab = (kind, act) => button(t(`${kind}View`), act, { "aria-pressed": view === kind, "data-key": kind });
  return [
    h("h2", {}, name),
    view === "rules" && button(t("rename"), () => askForName(name), { class: "subtle", "data-key": "rename" }),
    h("p", { class: isUnsaved() ? "pending" : "verdict", role: "status" }, t(isUnsaved() ? "notSaved" : "saved")),
    h(
      "div",
      { class: "tabs" },
      tab("rules", showRules),
      tab("yaml", () => settled().then(() => amend({ view: "yaml" }))),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("downloadYaml"), saveFile, { "data-key": "download" }),
      button(t("runExamples"), runExamples, { "data-key": "examples" }),
      button(t("save"), () => saveOrAsk(), { class: "primary", "data-key": "save" }),
    ),
  ];
}

/** @param {Parameters<typeof save>[0]} [over] */
async function saveOrAsk(over) {
  try {
    await save(over);
    if (state.editor?.stored) history.replaceState(null, "", `#playbook=${state.editor.stored.id}`);
  } catch (error) {
    const code = error instanceof api.ServerError && error.code;
    if (code === "conflict") askWhoseToKeep(state.editor?.stored?.id ?? "");
    else if (code === "unknownPlaybook") ask(t("goneTitle"), [], t("saveAsNew"), () => saveOrAsk(null));
    else complain(error);
  }
}

/** @param {string} id */
async function askWhoseToKeep(id) {
  const theirs = await fetchStored(id).catch(complain);
  if (!theirs) return;
  const ways = {
    saveAsNew: () => saveOrAsk(null),
    takeTheirs: () => begin(...theirs),
    overwrite: () => saveOrAsk(theirs[1]),
  };
  const names = /** @type {(keyof typeof ways)[]} */ (Object.keys(ways));
  const choices = h(
    "fieldset",
    {},
    h("legend", {}, t("conflictQuestion")),
    ...names.map((each, n) => radio("way", each, !n, t(each))),
  );
  ask(t("conflictTitle"), [choices], t("goOn"), (data) => ways[/** @type {keyof typeof ways} */ (data.get("way"))]());
}

/** @param {Editor} editor @returns {Child} */
function mistakes({ draft }) {
  const rows = draft.mistakes.map(({ line, message }) =>
    h(
      "li",
      {},
      button(t("line", { line }), () => amend({ cursor: { line } }), { class: "link" }),
      " ",
      h("span", { lang: "en" }, message),
    ),
  );
  return rows.length > 0 && banner("error", t("mistakes", { count: rows.length }), h("ul", {}, ...rows));
}

/** @param {Editor} editor @returns {Child} */
function trials({ trials }) {
  if (!trials) return null;
  if (trials === "running") return banner("info", t("working"));
  const { tried, failures, complete } = trials;
  const rows = failures.map(({ rule, example, fault }) => h("li", {}, h("b", {}, rule), ` “${example}” `, fault));
  const text = rows.length
    ? t("examplesFailed", { count: rows.length, tried })
    : t(tried ? "examplesPassed" : "noExamples", { count: tried });
  return banner(
    rows.length || !complete ? "warning" : "info",
    text,
    rows.length > 0 && h("ul", {}, ...rows),
    !complete && h("p", {}, t("examplesCutShort")),
    h(
      "div",
      { class: "actions" },
      button(t("close"), () => amend({ trials: null }), { class: "subtle" }),
    ),
  );
}

/** @returns {HTMLElement} */
function yamlView() {
  const numbers = h("pre", { "aria-hidden": true });
  /** @type {HTMLTextAreaElement} */
  const area = h("textarea", {
    "aria-label": t("yamlView"),
    spellcheck: "false",
    wrap: "off",
    oninput: () => amend({ text: area.value }),
    onscroll: () => numbers.scrollTo(0, area.scrollTop),
  });
  const element = h("div", { class: "yaml" }, numbers, area);
  /** @type {Editor["cursor"]} */
  let reached = null;
  watch(() => {
    const { editor } = state;
    element.hidden = editor?.view !== "yaml";
    if (editor?.view !== "yaml") return;
    if (area.value !== editor.text) area.value = editor.text;
    const lines = area.value.split("\n");
    numbers.textContent = lines.map((_, n) => n + 1).join("\n");
    if (!editor.cursor || editor.cursor === reached) return;
    reached = editor.cursor;
    const index = Math.min(reached.line, lines.length) - 1;
    const start = lines.slice(0, index).reduce((sum, each) => sum + each.length + 1, 0);
    // Once the page is shown. The line is not selected, or the next key would wipe it out.
    queueMicrotask(() => {
      const at = start + lines[index].search(/\S|$/);
      area.focus();
      area.setSelectionRange(at, at);
      area.scrollTo(0, (index - LINES_ABOVE) * Number.parseFloat(getComputedStyle(area).lineHeight));
    });
  });
  return element;
}
