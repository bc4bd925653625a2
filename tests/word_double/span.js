// A stretch of a story between two points, which follow the edits made around them.
import { fail } from "./errors.js";
import { body } from "./file.js";
import { apiLevel, switches } from "./settings.js";
import { cellsOf, layout, neighbour, paragraphsOf, placeOf, runsOn, shown, storyOf } from "./story.js";
import { above, attribute, child } from "./xml.js";

/** @typedef {{p: Element, at: number, leads?: boolean, exact?: boolean}} Point */

/** The offset that lies beyond a paragraph's mark. */
export const PAST_MARK = Number.POSITIVE_INFINITY;
const points = new WeakMap();

/** @param {Point} point @returns {Point} */
function follow(point) {
  if (!points.has(point.p)) points.set(point.p, new Set());
  points.get(point.p).add(point);
  return point;
}

/** Cells came (or, if negative, went). @param {Element} p @param {number} at @param {number} count */
export function shift(p, at, count, stale = switches.staleRanges) {
  for (const point of points.get(p) ?? []) {
    if (stale && !point.exact) continue;
    if (point.at > at || (point.at === at && point.leads)) point.at = Math.max(at, point.at + count);
  }
}

/** @param {Element} p @param {(point: Point) => Point | false} where gives a point's new place, if it has one */
export function relocate(p, where) {
  for (const point of [...(points.get(p) ?? [])]) {
    const place = where(point);
    if (!place) continue;
    points.get(p).delete(point);
    follow(Object.assign(point, place));
  }
}

/** @param {Point} a @param {Point} b @returns {number} */
export const order = (a, b) => (a.p === b.p ? a.at - b.at || 0 : placeOf(a.p) - placeOf(b.p));

/** @param {Point} point @returns {number} its offset, kept short of the mark */
export const offset = ({ p, at }) => Math.min(at, cellsOf(p).length);

/** @param {Element} p @returns {Point} */
export const endOf = (p) => ({ p, at: cellsOf(p).length });

export class Span {
  /** @param {Point} start @param {Point} end @param {boolean} exact whether it is spared by staleRanges */
  constructor(start, end = start, exact = false) {
    this.start = follow({ p: start.p, at: start.at, exact, leads: order(start, end) < 0 });
    this.end = follow({ p: end.p, at: end.at, exact });
  }

  /** @returns {Element} */
  get story() {
    return this.start.p.isConnected && this.end.p.isConnected ? storyOf(this.start.p) : fail("ItemNotFound");
  }

  /** @returns {{p: Element, from: number, to: number, mark: boolean}[]} its share of each paragraph */
  pieces() {
    const { start, end, story } = this;
    const list = start.p === end.p ? [start.p] : paragraphsOf(story).slice(placeOf(start.p), placeOf(end.p) + 1);
    return list.map((p) => ({
      p,
      from: p === start.p ? offset(start) : 0,
      to: p === end.p ? offset(end) : cellsOf(p).length,
      mark: (p !== end.p || end.at === PAST_MARK) && !(p === start.p && start.at === PAST_MARK),
    }));
  }

  /** @returns {import("./story.js").Cell[]} with the paragraph marks */
  cells() {
    return this.pieces().flatMap(({ p, from, to, mark }) =>
      cellsOf(p)
        .slice(from, to)
        .concat(mark ? layout(p).mark : []),
    );
  }

  /** @returns {string} */
  text() {
    const visible = (cell) =>
      !cell.removed || (cell.kind === "mark" ? !switches.deletedMarksJoin : switches.deletionsInText);
    return this.cells().filter(visible).map(shown).join("");
  }

  /** @returns {Element[]} the paragraphs that this host lists, each known by the w:p that ends it */
  paragraphs() {
    const listed = (p) => {
      const cell = above(p, "tc");
      const merge = child(cell, "tcPr", "vMerge");
      return (
        !cell || (apiLevel >= 3 && (switches.mergedCellsListed || !merge || attribute(merge, "val") === "restart"))
      );
    };
    const last = (p) => (switches.deletedMarksJoin && runsOn(p) ? last(neighbour(p, 1)) : p);
    return [...new Set(this.pieces().map(({ p }) => last(p)))].filter(listed);
  }
}

/** @param {Element} p @param {boolean} joined @returns {Span} the paragraph, short of its mark */
export function paragraphSpan(p, joined = switches.deletedMarksJoin) {
  if (!p.isConnected) fail("ItemNotFound");
  let first = p;
  while (joined && neighbour(first, -1) && runsOn(neighbour(first, -1))) first = neighbour(first, -1);
  return new Span({ p: first, at: 0 }, endOf(p));
}

/** @param {Element} story @returns {Span} short of its last mark */
export const storySpan = (story) => new Span({ p: paragraphsOf(story)[0], at: 0 }, endOf(paragraphsOf(story).at(-1)));

/** @param {Span} span @returns {Span} */
export const withMark = ({ start, end }) => new Span(start, { p: end.p, at: PAST_MARK });

export const view = { selection: new Span({ p: paragraphsOf(body)[0], at: 0 }, undefined, true) };
