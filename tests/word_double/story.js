// Reads a story (the body, a note, a text box) as paragraphs, and a paragraph as cells: one for each character that
// Word holds, shown or not. All offsets in the double count cells.
import { switches } from "./settings.js";
import { above, attribute, child, is, isOn, textOf } from "./xml.js";

/**
 * @typedef {object} Cell
 * @property {string} character
 * @property {"text" | "symbol" | "code" | "note" | "comment" | "object" | "mark"} kind
 * @property {Element} node its child of a run, or the paragraph for a mark
 * @property {number} [index] within that node's text
 * @property {Element} [run]
 * @property {Element | null} [added] the revision that inserted it
 * @property {Element | null} [removed] the revision that deleted it
 * @property {Element} [link]
 * @property {Element} [field] a w:fldSimple
 * @property {boolean} [hidden]
 * @property {boolean} [caps]
 */

export const ADDED = ["ins", "moveTo"];
export const REMOVED = ["del", "moveFrom"];
export const SPECIAL = { tab: "\t", br: "\v", cr: "\v", ptab: "\t", noBreakHyphen: "\x1e", softHyphen: "\x1f" };
const FIELD_MARKS = { begin: "\x13", separate: "\x14", end: "\x15" };
const HOLDERS = {
  ins: "added",
  moveTo: "added",
  del: "removed",
  moveFrom: "removed",
  hyperlink: "link",
  fldSimple: "field",
};
const layouts = new WeakMap();
let listings = new WeakMap();

/** @param {Element} node a child of a run @returns {[string, string] | undefined} its kind and characters */
function reading(node) {
  if (is(node, "t", "delText")) return ["text", textOf(node)];
  if (is(node, "instrText", "delInstrText")) return ["code", textOf(node)];
  if (is(node, "fldChar")) return ["code", FIELD_MARKS[attribute(node, "fldCharType")]];
  if (is(node, "br") && attribute(node, "type") === "page") return ["text", "\f"];
  if (Object.hasOwn(SPECIAL, node.localName)) return ["text", SPECIAL[node.localName]];
  if (is(node, "sym")) return ["symbol", String.fromCharCode(Number.parseInt(attribute(node, "char"), 16))];
  if (is(node, "footnoteReference", "endnoteReference", "footnoteRef", "endnoteRef")) return ["note", "\x02"];
  if (is(node, "commentReference")) return ["comment", "\x05"];
  if (!is(node, "rPr", "lastRenderedPageBreak")) return ["object", "\x01"];
}

/** @param {Element} p @returns {{cells: Cell[], mark: Cell, anchors: {node: Element, at: number}[]}} */
export function layout(p) {
  if (layouts.has(p)) return layouts.get(p);
  const [cells, anchors] = [[], []];
  const walk = (parent, context) => {
    for (let node = parent.firstElementChild; node; node = node.nextElementSibling) {
      if (is(node, "commentRangeStart", "commentRangeEnd", "commentReference"))
        anchors.push({ node, at: cells.length });
      if (context.run) {
        const [kind, text = ""] = reading(node) ?? [];
        for (let index = 0; index < text.length; index++)
          cells.push({ character: text[index], kind, node, index, ...context });
      } else if (is(node, "r")) {
        const has = (name) => isOn(child(node, "rPr", name));
        walk(node, { ...context, run: node, hidden: has("vanish"), caps: has("caps") });
      } else if (!is(node, "pPr", "sdtPr") && node.localName !== "Fallback") {
        walk(node, HOLDERS[node.localName] ? { ...context, [HOLDERS[node.localName]]: node } : context);
      }
    }
  };
  walk(p, {});
  const [added, removed] = [ADDED, REMOVED].map((names) =>
    names.map((name) => child(p, "pPr", "rPr", name)).find(Boolean),
  );
  layouts.set(p, { cells, anchors, mark: { character: "\r", kind: "mark", node: p, added, removed } });
  return layouts.get(p);
}

/** @param {Element} p @returns {Cell[]} */
export const cellsOf = (p) => layout(p).cells;

/** @param {Element} p whose XML has changed */
export const changed = (p) => layouts.delete(p);

/** To be called when paragraphs come or go. */
export function restructured() {
  listings = new WeakMap();
}

/** @param {Element} p @returns {Element} */
export const storyOf = (p) => above(p, "body", "footnote", "endnote", "txbxContent");

/** @param {Element} story @returns {{list: Element[], places: Map<Element, number>}} */
function listing(story) {
  if (!listings.has(story)) {
    const list = [];
    const walk = (parent) => {
      for (let node = parent.firstElementChild; node; node = node.nextElementSibling) {
        if (is(node, "p")) list.push(node);
        else if (is(node, "tbl", "tr", "tc", "sdt", "sdtContent", "customXml")) walk(node);
      }
    };
    walk(story);
    listings.set(story, { list, places: new Map(list.map((p, index) => [p, index])) });
  }
  return listings.get(story);
}

/** @param {Element} story @returns {Element[]} */
export const paragraphsOf = (story) => listing(story).list;

/** @param {Element} p @returns {number} */
export const placeOf = (p) => listing(storyOf(p)).places.get(p);

/** @param {Element} p @param {1 | -1} step @returns {Element | undefined} unless a table's edge lies between */
export function neighbour(p, step) {
  const other = paragraphsOf(storyOf(p))[placeOf(p) + step];
  return other && above(other, "tc") === above(p, "tc") ? other : undefined;
}

/** @param {Element} p @returns {boolean} whether it runs on into the next once changes are accepted */
export const runsOn = (p) => Boolean(layout(p).mark.removed && neighbour(p, 1));

/** @param {Cell} cell @returns {string} what this host shows for it, leaving revisions aside */
export function shown({ character, kind, hidden, caps }) {
  if (kind === "object" || (hidden && !switches.hiddenInText)) return "";
  if (kind === "code") return switches.fieldCodesInText ? character : "";
  if (kind === "note") return switches.noteMarksInText ? character : "";
  if (kind === "comment") return switches.commentMarksInText ? character : "";
  if (kind === "symbol" && switches.symbolsAsParenthesis) return "(";
  return caps && switches.capsInText && character.toUpperCase().length === 1 ? character.toUpperCase() : character;
}

/** @param {Element} p @returns {string} a stand-in for its automatic number: its place in its list and level */
export function numberOf(p) {
  const key = (each) =>
    ["numId", "ilvl"].map((name) => attribute(child(each, "pPr", "numPr", name), "val") ?? 0).join();
  const own = key(p);
  if (own.startsWith("0,")) return "";
  return `${
    paragraphsOf(storyOf(p))
      .slice(0, placeOf(p) + 1)
      .filter((each) => key(each) === own).length
  }.\t`;
}
