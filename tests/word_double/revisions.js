// Listing, accepting and rejecting tracked changes.
import { dropOrphans } from "./comments.js";
import { join, removeRow } from "./edits.js";
import { drop, rename } from "./runs.js";
import { ADDED, cellsOf, changed, layout, REMOVED } from "./story.js";
import { above, all, attribute, child, is } from "./xml.js";

/** @typedef {{type: string, author: string, date: Date, text: string, nodes: Set<Element>}} Change */

/** @param {import("./span.js").Span} span @returns {Change[]} whole, with an author's adjacent changes as one */
export function changesIn(span) {
  const touched = new Set();
  const open = {};
  for (const { p, from, to, mark } of span.pieces()) {
    for (const [at, cell] of [...cellsOf(p), layout(p).mark].entries()) {
      const isMark = cell.kind === "mark";
      const formatted = isMark ? child(p, "pPr", "pPrChange") : child(cell.run, "rPr", "rPrChange");
      for (const [type, node] of Object.entries({ Added: cell.added, Deleted: cell.removed, Formatted: formatted })) {
        const author = attribute(node, "author");
        if (!node || open[type]?.author !== author) {
          open[type] = node && {
            type,
            author,
            date: new Date(attribute(node, "date") ?? 0),
            text: "",
            nodes: new Set(),
          };
        }
        if (!node) continue;
        open[type].nodes.add(node);
        if (["text", "symbol", "mark"].includes(cell.kind)) open[type].text += cell.character;
        if (isMark ? mark : at >= from && at < to) touched.add(open[type]);
      }
    }
  }
  return [...touched];
}

/** @param {Element} node a revision @param {boolean} accept */
function settleOne(node, accept) {
  const [p, parent] = [above(node, "p"), node.parentNode];
  const stays = accept === is(node, ...ADDED);
  if (!is(node, ...ADDED, ...REMOVED)) {
    node.remove();
    if (!accept && node.firstElementChild) {
      const [kept, old] = [
        ["rPr", "sectPr", "headerReference", "footerReference", ...ADDED, ...REMOVED],
        node.firstElementChild,
      ];
      for (const each of [...parent.children]) if (!is(each, ...kept)) each.remove();
      parent[is(parent, "pPr", "trPr") ? "prepend" : "append"](
        ...[...old.children].filter((each) => !is(each, ...kept)),
      );
    }
  } else if (parent.localName.endsWith("Pr")) {
    node.remove();
    if (!stays && is(parent, "trPr")) removeRow(parent.parentNode);
    if (!stays && is(parent, "rPr") && is(parent.parentNode, "pPr")) join(p);
  } else if (stays || !p) {
    if (is(node, ...REMOVED)) for (const run of [...node.children]) rename(run, false);
    node.replaceWith(...(stays ? node.childNodes : []));
  } else {
    drop(p, node);
    dropOrphans(all(node, "*"));
  }
  if (p) changed(p);
}

/** @param {Element[]} nodes revisions @param {boolean} accept */
export function settle(nodes, accept) {
  // Marks go last, so that a paragraph is already empty when its own is settled.
  const isMark = (node) => is(node.parentNode, "rPr") && is(node, ...ADDED, ...REMOVED);
  for (const node of [...nodes.filter((each) => !isMark(each)), ...nodes.filter(isMark).reverse()]) {
    if (node.isConnected) settleOne(node, accept);
  }
}

/** @param {Element | undefined} story @returns {Element[]} every revision in it, with the bookmarks of moves */
export const revisionsOf = (story) =>
  all(story, "*").filter(
    (node) => is(node, ...ADDED, ...REMOVED) || /Change$|^move(From|To)Range/.test(node.localName),
  );
