// Typing and deleting, tracked or outright.
import { dropOrphans } from "./comments.js";
import { tracking } from "./file.js";
import { cut, drop, gapAt, inherit, isOwn, newRun, onwards, stamp, strike } from "./runs.js";
import { endOf, offset, PAST_MARK, relocate, Span, shift } from "./span.js";
import { cellsOf, changed, layout, neighbour, paragraphsOf, placeOf, restructured, storyOf } from "./story.js";
import { above, child, is, make } from "./xml.js";

/** @typedef {import("./span.js").Point} Point @typedef {import("./story.js").Cell} Cell */

/** @param {Element} p @param {"ins" | "del"} name records a change to its mark, in the order the schema demands */
function trackMark(p, name) {
  if (!child(p, "pPr")) p.prepend(make(p, "pPr"));
  const properties = child(p, "pPr");
  const tail = child(properties, "sectPr") ?? child(properties, "pPrChange");
  const format = child(properties, "rPr") ?? properties.insertBefore(make(p, "rPr"), tail);
  const earlier = child(format, "ins");
  format.insertBefore(make(p, name, stamp()), earlier ? earlier.nextSibling : format.firstChild);
  changed(p);
}

/** @param {Point} point @returns {Element} the second half, which takes the old mark */
function split(point) {
  const [p, at] = [point.p, offset(point)];
  const properties = child(p, "pPr");
  const rest = onwards(gapAt(p, at, { leave: () => true }).next);
  const second = make(p, "p", {}, properties, ...rest);
  if (properties) p.prepend(inherit(properties));
  p.after(second);
  restructured();
  changed(p);
  if (tracking.on) trackMark(p, "ins");
  const kept = cellsOf(p).length;
  relocate(p, (each) => (each.at > kept || (each.at === kept && each.leads)) && { p: second, at: each.at - kept });
  return second;
}

/** @param {Element} p @returns {boolean} whether its mark can go: the last of a story or a cell cannot */
const canJoin = (p) => Boolean(neighbour(p, 1)) || is(p.nextElementSibling, "tbl");

/** Removes a paragraph's mark for good. @param {Element} p */
export function join(p) {
  const [next, length] = [neighbour(p, 1), cellsOf(p).length];
  const content = (each) => [...each.children].filter((node) => !is(node, "pPr"));
  if (!length && canJoin(p)) {
    const heir = paragraphsOf(storyOf(p))[placeOf(p) + 1];
    (content(heir)[0] ?? heir)[content(heir).length ? "before" : "append"](...content(p));
    relocate(p, () => ({ p: heir, at: 0 }));
    changed(heir);
    p.remove();
  } else if (next) {
    child(p, "pPr")?.remove();
    p.prepend(...[child(next, "pPr") ?? []].flat());
    p.append(...content(next));
    relocate(p, (point) => point.at === PAST_MARK && { p, at: length });
    relocate(next, (point) => ({ p, at: point.at + length }));
    next.remove();
  }
  changed(p);
  restructured();
}

/**
 * @param {Point} point @param {string} text in which a newline starts a paragraph
 * @param {{forward?: boolean, model?: Cell, replacing?: boolean}} how `model` lends its formatting
 * @returns {Span} the new text, exact however stale other ranges go
 */
export function write(point, text, { forward = false, model, replacing = false } = {}) {
  const next = point.at === PAST_MARK && neighbour(point.p, 1);
  const start = next ? { p: next, at: 0 } : { p: point.p, at: offset(point) };
  let { p, at } = start;
  const cells = cellsOf(p);
  const [before, after] = [cells.slice(0, at).reverse(), cells.slice(at)];
  const source =
    model ?? (forward ? [...after, ...before] : [...before, ...after]).find((cell) => cell.kind === "text");
  const format = source ? child(source.run, "rPr") : child(p, "pPr", "rPr");
  const leave = (holder, atEdge) => {
    if (replacing) return atEdge && !holder.contains(source?.run ?? null);
    return atEdge && (!is(holder, "sdt") || !before.length || !after.length);
  };
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (index) [p, at] = [split({ p, at }), 0];
    if (!line) continue;
    const gap = gapAt(p, at, { forward, leave });
    const own = inherit(format);
    if (source?.link && !source.link.contains(gap.parent)) child(own, "rStyle")?.remove();
    gap.parent.insertBefore(newRun(p, line, own), gap.next);
    changed(p);
    shift(p, at, line.length);
    at += line.length;
  }
  return new Span(start, { p, at }, true);
}

/** @param {Cell[]} cells @returns {Set<Element>} the runs of field code whose field is only partly among them */
function brokenFields(cells) {
  const [open, broken] = [[], []];
  for (const { character, run } of cells.filter((cell) => cell.kind === "code")) {
    if (character === "\x13") open.push([]);
    (open.at(-1) ?? broken).push(run);
    if (character === "\x15") open.pop();
  }
  return new Set([...broken, ...open.flat()]);
}

/** @param {Span} span @param {(cell: Cell) => boolean} spare */
export function erase(span, spare = () => false) {
  const pieces = span.pieces();
  for (const { p, from, to } of pieces.filter((each) => each.from < each.to)) for (const at of [from, to]) cut(p, at);
  const cells = span.cells();
  const broken = brokenFields(cells);
  for (const { p, from, to, mark } of pieces.reverse()) {
    const doomed = cellsOf(p)
      .slice(from, to)
      .filter((cell) => !broken.has(cell.run) && !spare(cell));
    for (const [run, { added, removed }] of new Map(doomed.map((cell) => [cell.run, cell]))) {
      if (!tracking.on || isOwn(added)) drop(p, run);
      else if (!removed) strike(run);
    }
    changed(p);
    if (!mark || !canJoin(p)) continue;
    if (!tracking.on || isOwn(layout(p).mark.added)) join(p);
    else if (!layout(p).mark.removed) trackMark(p, "del");
  }
  dropOrphans(cells.map((cell) => cell.node));
}

/**
 * Inserts after the span and then deletes it, as Word does.
 * @param {Span} span @param {string} text
 * @param {{model?: Cell, spare?: (cell: Cell) => boolean, place?: Point}} how `place` puts the text elsewhere
 * @returns {Span}
 */
export function replace(span, text, { model, spare, place } = {}) {
  const old = new Span(span.start, { p: span.end.p, at: offset(span.end) }, true);
  const takesMark = span.end.at === PAST_MARK && span.start.at !== PAST_MARK;
  const first = old.cells().find((cell) => cell.kind === "text");
  const made = write(place ?? old.end, text, { model: model ?? first, replacing: Boolean(first) });
  erase(old, spare);
  if (takesMark) erase(new Span(endOf(made.end.p), { p: made.end.p, at: PAST_MARK }), spare);
  return made;
}

/** @param {Element} p @param {string} text @param {boolean} after @returns {Element} the new paragraph */
export function addParagraph(p, text, after) {
  const model = cellsOf(p)[after ? "findLast" : "find"]((cell) => cell.kind === "text");
  let fresh;
  if (after && !neighbour(p, 1)) fresh = split(endOf(p));
  else {
    fresh = make(p, "p", {}, inherit(child(p, "pPr")));
    p[after ? "after" : "before"](fresh);
    restructured();
    if (tracking.on) trackMark(fresh, "ins");
  }
  write({ p: fresh, at: 0 }, text, { model });
  return fresh;
}

/** @param {Element} row removed for good, with its table if it was the only one */
export function removeRow(row) {
  const table = above(row, "tbl");
  row.remove();
  if (!table.getElementsByTagNameNS(row.namespaceURI, "tr").length) table.remove();
  restructured();
}
