// Takes our tracked changes and comments away without a trace. Rejecting needs WordApi 1.6.
/** @import {Change, Scene, Task} from "../app/types.js" */
/** @import {Layout} from "./text.js" */
import { attempt } from "./batches.js";
import { joined, locate } from "./ranges.js";
import { sameComment } from "./site.js";
import { clean, gist } from "./text.js";

/** @typedef {{paragraph: Word.Paragraph, layout: Layout}} Found */

/** @param {Word.RequestContext} context @param {Task} task @param {Map<number, Found>} found @returns {Promise<boolean>} whether one was kept for its replies */
export async function removeComments(context, task, found) {
  const lists = task.comments.map(({ paragraph }) =>
    (found.get(paragraph)?.paragraph ?? context.document.body).getComments().load("items/id,items/content"),
  );
  if (await attempt(context)) return false;
  /** @type {Word.Comment[]} */
  const ours = [];
  for (const [n, { paragraph, text }] of task.comments.entries()) {
    const alike = lists[n].items.filter(
      (each) => sameComment(each.content, text) && !ours.some(({ id }) => id === each.id),
    );
    if (found.has(paragraph) || alike.length === 1) ours.push(...alike.slice(-1));
  }
  const replies = ours.map((each) => each.replies.load("items/id"));
  if (await attempt(context)) return false;
  for (const [n, each] of ours.entries()) if (!replies[n].items.length) each.delete();
  await attempt(context);
  return replies.some((each) => each.items.length);
}

/**
 * Rejects the tracked changes between the characters on either side, if that gives back exactly the old words.
 * @param {Word.RequestContext} context @param {Change[]} changes @param {Map<number, Found>} found
 */
export async function reject(context, changes, found) {
  const wanted = changes.map((change) => {
    const { paragraph, layout } = /** @type {Found} */ (found.get(change.paragraph));
    const { from, to, old } = layout.progress(change);
    const [before, after] = [[...layout.text.slice(0, from)].at(-1) ?? "", [...layout.text.slice(to)][0] ?? ""];
    /** @type {import("./ranges.js").Stretch} */
    const stretch = { paragraph, text: layout.text, from: from - before.length, to: to + after.length };
    return { stretch, before, after, original: before + old + after };
  });
  await locate(
    context,
    wanted.map((each) => each.stretch),
  );
  const ranges = wanted.flatMap(({ stretch: { paragraph, ranges }, before, after, original }) => {
    if (!ranges) return [];
    const range = joined([...(before ? [] : [paragraph.getRange("Start")]), ...ranges]);
    return [{ range: after ? range : range.expandTo(paragraph.getRange("Content").getRange("End")), original }];
  });
  await rejectWithin(context, ranges.reverse());
}

/** @param {Word.RequestContext} context @param {{range: Word.Range, original: string}[]} ranges last to first */
async function rejectWithin(context, ranges) {
  // Word has listed changes that are not there, and failed on reading them. It does not do so twice running.
  for (let tries = 0; tries < 2; tries++) {
    const read = ranges.map(({ range, original }) => ({
      original,
      was: range.getReviewedText("Original"),
      list: range.getTrackedChanges().load("items/type"),
    }));
    if (await attempt(context)) continue;
    for (const { list } of read.filter((each) => clean(each.was.value) === each.original)) {
      for (const each of [...list.items].reverse()) if (each.type === "Added" || each.type === "Deleted") each.reject();
    }
    await attempt(context);
    return;
  }
}

/**
 * A struck paragraph is listed with its words, without them, or as the start of the next one.
 * @param {Word.RequestContext} context @param {Change[]} struck @param {Scene} scene
 */
export async function restoreParagraphs(context, struck, { contents }) {
  const paragraphs = context.document.body.paragraphs.load("items/text");
  if (await attempt(context)) return;
  const textAt = (/** @type {number} */ index) => contents.paragraphs[index]?.text ?? "";
  const likely = ["", ...struck.flatMap(({ paragraph }) => [textAt(paragraph), textAt(paragraph + 1)])].map(gist);
  const read = paragraphs.items
    .filter((each) => likely.includes(gist(each.text)))
    .map((each) => ({ each, now: each.getReviewedText("Current"), was: each.getReviewedText("Original") }));
  if (await attempt(context)) return;
  const ranges = struck.flatMap(({ paragraph }) => {
    const found = read.filter(({ now, was }) => clean(was.value) === textAt(paragraph) + clean(now.value));
    return found.length === 1 ? { range: found[0].each.getRange("Whole"), original: clean(found[0].was.value) } : [];
  });
  await rejectWithin(context, ranges.reverse());
}
