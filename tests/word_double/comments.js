import { body, ensurePart, part } from "./file.js";
import { drop, gapAt, stamp } from "./runs.js";
import { offset, order, shift } from "./span.js";
import { changed, layout, paragraphsOf } from "./story.js";
import { above, all, attribute, child, is, make, makeText } from "./xml.js";

/** @typedef {import("./span.js").Span} Span */

/** @param {Element | undefined} node @param {string} name @returns {string | undefined} in any namespace */
const extension = (node, name) => [...(node?.attributes ?? [])].find((each) => each.localName === name)?.value;

/** @param {Element} comment @returns {Element | undefined} its entry in commentsExtended.xml, which holds threads */
function thread(comment) {
  const id = extension(all(comment, "p").at(-1), "paraId");
  return id && [...(part("commentsExtended")?.children ?? [])].find((each) => extension(each, "paraId") === id);
}

/** @param {Element} comment @returns {Element[]} */
export function repliesTo(comment) {
  const id = extension(thread(comment), "paraId");
  return id ? all(part("comments"), "comment").filter((each) => extension(thread(each), "paraIdParent") === id) : [];
}

/** @param {Element} comment @returns {string} */
export const contentOf = (comment) =>
  all(comment, "p")
    .map((p) =>
      all(p, "t")
        .map((text) => text.textContent)
        .join(""),
    )
    .join("\r");

/** @param {Span} span @returns {Element[]} the comments that overlap it, without their replies */
export function commentsIn(span) {
  const ranges = new Map();
  for (const p of paragraphsOf(span.story)) {
    for (const { node, at } of layout(p).anchors) {
      const id = attribute(node, "id");
      if (!ranges.has(id)) ranges.set(id, []);
      ranges.get(id).push({ p, at });
    }
  }
  const byId = new Map(all(part("comments"), "comment").map((each) => [attribute(each, "id"), each]));
  return [...ranges]
    .filter(([, [start, end = start]]) => {
      const gaps = [order(start, span.end), order(span.start, end)];
      return gaps.every((gap) => gap < 0 || (gap === 0 && !(order(start, end) && order(span.start, span.end))));
    })
    .map(([id]) => byId.get(id))
    .filter((comment) => comment && !extension(thread(comment), "paraIdParent"));
}

/** @param {Span} span @param {string} text @returns {Element} */
export function addComment(span, text) {
  const list = ensurePart("comments");
  const lines = text
    .split(/\r\n|[\r\n]/)
    .map((line) => make(list, "p", {}, make(list, "r", {}, makeText(list, "t", line))));
  const comment = list.appendChild(make(list, "comment", stamp(), ...lines));
  const mark = (name) => make(span.end.p, name, { id: attribute(comment, "id") });
  const put = (point, forward, ...nodes) => {
    const gap = gapAt(point.p, offset(point), { forward, leave: (_, atEdge) => atEdge });
    for (const node of nodes) gap.parent.insertBefore(node, gap.next);
  };
  const [start, end] = [mark("commentRangeStart"), mark("commentRangeEnd")];
  const at = offset(span.end);
  put(span.end, false, end, make(span.end.p, "r", {}, mark("commentReference")));
  if (span.start.p === span.end.p && offset(span.start) >= at) end.before(start);
  else put(span.start, true, start);
  changed(span.end.p);
  shift(span.end.p, at, 1, false);
  return comment;
}

/** @param {Element} comment removed with its replies and anchors */
export function removeComment(comment) {
  for (const reply of repliesTo(comment)) removeComment(reply);
  const anchors = [body, part("footnotes"), part("endnotes")]
    .flatMap((story) =>
      ["commentRangeStart", "commentRangeEnd", "commentReference"].flatMap((name) => all(story, name)),
    )
    .filter((node) => attribute(node, "id") === attribute(comment, "id"));
  for (const node of anchors) {
    const [p, run] = [above(node, "p"), node.parentNode];
    if (is(run, "r") && run.childElementCount === (child(run, "rPr") ? 2 : 1)) drop(p, run, false);
    else node.remove();
    if (p) changed(p);
  }
  thread(comment)?.remove();
  comment.remove();
}

/** @param {"footnote" | "endnote" | "comment"} kind @param {Element} reference @returns {Element | undefined} */
export const referredTo = (kind, reference) =>
  all(part(`${kind}s`), kind).find((each) => attribute(each, "id") === attribute(reference, "id"));

/** A note or comment goes when its reference does. @param {Element[]} nodes that may have left the document */
export function dropOrphans(nodes) {
  for (const node of nodes.filter((each) => !each.isConnected)) {
    const kind = node.localName.match(/^(footnote|endnote|comment)Reference$/)?.[1];
    const orphan = kind && referredTo(kind, node);
    if (orphan && kind === "comment") removeComment(orphan);
    else orphan?.remove();
  }
}
