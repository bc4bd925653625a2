// Surgery on the runs of one paragraph.
import { body, part, tracking } from "./file.js";
import { settings } from "./settings.js";
import { shift } from "./span.js";
import { ADDED, cellsOf, changed, REMOVED, SPECIAL } from "./story.js";
import { all, attribute, child, is, make, makeText, textOf } from "./xml.js";

/** @typedef {{parent: Element, next: Node | null}} Gap a place between nodes */

const REVISIONS = [...ADDED, ...REMOVED];
const DELETED_NAMES = { t: "delText", instrText: "delInstrText" };
let lastId = [body, part("footnotes"), part("endnotes"), part("comments")]
  .flatMap((story) => all(story, "*"))
  .reduce((most, node) => Math.max(most, Number(attribute(node, "id")) || 0), 9999);

/** @returns {{id: number, author: string, date: string}} Word keeps only the minute */
export const stamp = () => ({
  id: ++lastId,
  author: settings.user,
  date: `${new Date().toISOString().slice(0, 16)}:00Z`,
});

/** @param {Element | null | undefined} revision @returns {boolean} */
export const isOwn = (revision) => is(revision, "ins") && attribute(revision, "author") === settings.user;

/** @param {Element | null} node @param {boolean} deep @returns {Element | undefined} a copy whose revisions have new ids */
function twin(node, deep) {
  const copy = node?.cloneNode(deep);
  for (const each of copy ? [copy, ...all(copy, "*")] : []) {
    if (attribute(each, "author") !== undefined) each.setAttributeNS(each.namespaceURI, "w:id", ++lastId);
  }
  return copy;
}

/** @param {Element | null} properties @returns {Element | undefined} a copy without history or section break */
export function inherit(properties) {
  const copy = properties?.cloneNode(true);
  for (const each of all(copy, "*")) if (is(each, "sectPr") || attribute(each, "author") !== undefined) each.remove();
  return copy;
}

/** @param {Node | null} first @returns {Node[]} it and its later siblings */
export function onwards(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** Makes a run begin at this offset. @param {Element} p @param {number} at */
export function cut(p, at) {
  const { run, node, index } = cellsOf(p)[at] ?? {};
  if (!run || cellsOf(p)[at - 1]?.run !== run) return;
  let first = node;
  if (index) {
    first = makeText(p, node.localName, textOf(node).slice(index));
    node.replaceWith(makeText(p, node.localName, textOf(node).slice(0, index)), first);
  }
  const rest = twin(run, false);
  rest.append(...[twin(child(run, "rPr"), true) ?? [], onwards(first)].flat());
  run.after(rest);
  changed(p);
}

/**
 * Finds where new nodes go: outside every revision, which is split if need be.
 * @param {Element} p @param {number} at
 * @param {{forward?: boolean, leave?: (holder: Element, atEdge: boolean) => boolean}} how `forward` keeps to the
 *   character after rather than before; `leave` says whether to step out of a link or a content control
 * @returns {Gap}
 */
export function gapAt(p, at, { forward = false, leave = () => false } = {}) {
  cut(p, at);
  const [left, right] = [cellsOf(p)[at - 1], cellsOf(p)[at]];
  const ahead = right && (forward || !left);
  const run = (ahead ? right : left)?.run;
  let gap = run ? { parent: run.parentNode, next: ahead ? run : run.nextSibling } : { parent: p, next: null };
  while (gap.parent !== p) {
    const holder = is(gap.parent, "sdtContent") ? gap.parent.parentNode : gap.parent;
    const atStart = gap.next && gap.next === gap.parent.firstElementChild;
    if (is(holder, ...REVISIONS)) {
      if (gap.next && !atStart) {
        holder.after(twin(holder, false));
        holder.nextSibling.append(...onwards(gap.next));
      }
    } else if (!leave(holder, !holder.contains((ahead ? left : right)?.run ?? null))) break;
    gap = { parent: holder.parentNode, next: atStart ? holder : holder.nextSibling };
  }
  changed(p);
  return gap;
}

/** @param {Element} p @param {string} text @param {Element} [format] @returns {Element} a run, tracked if need be */
export function newRun(p, text, format) {
  const nodes = text
    .split(/(\p{Cc})/u)
    .filter(Boolean)
    .map((piece) => {
      const name = Object.keys(SPECIAL).find((each) => SPECIAL[each] === piece);
      // A marker copied out of a paragraph's text comes back as rubbish, not as a note or a field.
      return name ? make(p, name) : makeText(p, "t", piece.replace(/\p{Cc}/u, "\ufffd"));
    });
  const run = make(p, "r", {}, format, ...nodes);
  return tracking.on ? make(p, "ins", stamp(), run) : run;
}

/** @param {Element} run @param {boolean} deleted gives its text the element names for that state */
export function rename(run, deleted) {
  for (const [live, dead] of Object.entries(DELETED_NAMES)) {
    for (const node of [...run.children].filter((each) => is(each, deleted ? live : dead))) {
      node.replaceWith(makeText(run, deleted ? dead : live, textOf(node)));
    }
  }
}

/** Marks a run as deleted; inside another's insertion the deletion nests. @param {Element} run */
export function strike(run) {
  const deletion = make(run, "del", stamp());
  run.replaceWith(deletion);
  deletion.append(run);
  rename(run, true);
}

/** Takes a run or a revision out for good. @param {Element} p @param {Element} node @param {boolean} [stale] */
export function drop(p, node, stale) {
  const inside = cellsOf(p).map((cell) => node.contains(cell.run));
  if (inside.includes(true)) shift(p, inside.indexOf(true), -inside.filter(Boolean).length, stale);
  let outermost = node;
  while (is(outermost.parentNode, ...REVISIONS, "hyperlink") && outermost.parentNode.childElementCount === 1) {
    outermost = outermost.parentNode;
  }
  outermost.remove();
  changed(p);
}
