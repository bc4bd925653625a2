// Takes one finding's changes and comments out of the document again.
/** @import {Change, Outcome, Scene, Task} from "../app/types.js" */
/** @import {Found} from "./paragraphs.js" */
import { cut } from "../app/items.js";
import { attempt, supports } from "./batches.js";
import { addedParagraph, canMake, findParagraphs } from "./paragraphs.js";
import { joined, locate } from "./ranges.js";
import { sameComment } from "./site.js";
import { clean, Pattern } from "./text.js";
import { Tracking } from "./tracking.js";
import { Writing } from "./writing.js";

/** @param {Word.RequestContext} context @param {Task} task @param {Scene} scene @returns {Promise<Outcome>} */
export async function undo(context, task, scene) {
  const { paragraphs } = scene.contents;
  const changes = task.changes.filter((each) => canMake(each, scene));
  const tracking = new Tracking(context);
  const find = () => findParagraphs(context, scene, changes, task.comments);
  /** @param {Change} change */
  const oldText = ({ paragraph, start, end }) => cut(paragraphs[paragraph].text, start, end);

  let found = await find();
  const deleted = changes.filter((each) => each.kind === "delete-paragraph");
  const struck = deleted.filter((each) => found.get(each.paragraph)?.layout.text !== oldText(each));
  if (struck.length && !(supports("1.6") && (await restoreParagraphs(context, struck.map(oldText)))))
    return { done: false, trouble: "byHand" };
  if (struck.length) found = await find();
  if (changes.some((each) => !found.has(each.paragraph))) return { done: false, trouble: "changed" };

  const hasReplies = await removeComments(context, task, found);
  const made = (/** @type {Change} */ each) => each.kind === "replace" && found.get(each.paragraph)?.layout.holds(each);
  if (supports("1.6") && changes.some(made)) {
    await reject(context, changes.filter(made), found, oldText);
    found = await find();
    if (changes.some((each) => !found.has(each.paragraph))) return { done: false, trouble: "astray" };
  }

  // What could not be rejected, or has been accepted since, is changed back as any other edit is made.
  /** @type {Map<number, Found>} */
  const current = new Map();
  /** @type {Change[]} */
  const back = [];
  for (const [index, each] of found) {
    const { text } = each.layout;
    const inverse = changes
      .filter((change) => change.paragraph === index && made(change))
      .map((change) => {
        const { from, to } = each.layout.progress(change);
        const [start, end] = [from, to].map((at) => [...text.slice(0, at)].length);
        return { ...change, start, end, text: oldText(change) };
      });
    const pattern = new Pattern({ ...paragraphs[index], text, marks: [] }, inverse, []);
    current.set(index, { ...each, pattern, layout: pattern.match(text) ?? each.layout });
    back.push(...inverse);
  }
  const outcomes = await new Writing(context, tracking, current).carryOut([
    { id: task.id, changes: back, comments: [] },
  ]);
  if (!outcomes.get(task.id)?.done || !(await removeParagraphs(context, tracking, changes, scene, found))) {
    return { done: false, trouble: "byHand" };
  }
  return hasReplies ? { done: true, trouble: "answered" } : { done: true };
}

/** @param {Word.RequestContext} context @param {Task} task @param {Map<number, Found>} found @returns {Promise<boolean>} whether one was kept for its replies */
async function removeComments(context, task, found) {
  const lists = task.comments.map(({ paragraph }) =>
    found.get(paragraph)?.paragraph.getComments().load("items/id,items/content"),
  );
  if (await attempt(context)) return false;
  /** @type {Word.Comment[]} */
  const ours = [];
  for (const [n, { text }] of task.comments.entries()) {
    const isFree = (/** @type {Word.Comment} */ each) => !ours.some(({ id }) => id === each.id);
    ours.push(...(lists[n]?.items ?? []).filter((each) => sameComment(each.content, text) && isFree(each)).slice(-1));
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
 * @param {(change: Change) => string} oldText
 */
async function reject(context, changes, found, oldText) {
  const wanted = changes.map((change) => {
    const { paragraph, layout } = /** @type {Found} */ (found.get(change.paragraph));
    const { from, to } = layout.progress(change);
    const [before, after] = [[...layout.text.slice(0, from)].at(-1) ?? "", [...layout.text.slice(to)][0] ?? ""];
    /** @type {import("./ranges.js").Stretch} */
    const stretch = { paragraph, text: layout.text, from: from - before.length, to: to + after.length };
    return { stretch, before, after, original: before + oldText(change) + after };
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

/** @param {Word.RequestContext} context @param {string[]} texts @returns {Promise<boolean>} whether each was found once */
async function restoreParagraphs(context, texts) {
  const paragraphs = context.document.body.paragraphs.load("items/text");
  if (await attempt(context)) return false;
  const read = paragraphs.items
    .filter((each) => !clean(each.text) || texts.includes(clean(each.text)))
    .map((each) => ({ each, now: each.getReviewedText("Current"), was: each.getReviewedText("Original") }));
  if (await attempt(context)) return false;
  const struck = texts.map((text) => read.filter(({ now, was }) => !clean(now.value) && clean(was.value) === text));
  if (struck.some((each) => each.length !== 1)) return false;
  await rejectWithin(
    context,
    struck.map(([{ each }], n) => ({ range: each.getRange("Whole"), original: texts[n] })),
  );
  return true;
}

/**
 * @param {Word.RequestContext} context @param {Tracking} tracking @param {Change[]} changes @param {Scene} scene
 * @param {Map<number, Found>} found @returns {Promise<boolean>}
 */
async function removeParagraphs(context, tracking, changes, scene, found) {
  const added = changes.flatMap((change) => {
    const after = change.kind === "insert-paragraph" ? found.get(change.paragraph) : undefined;
    return (after && addedParagraph(after, change, scene.made)) ?? [];
  });
  if (!added.length) return true;
  try {
    tracking.queueOn();
    if ((await attempt(context)) || !tracking.isOn) return false;
    for (const each of added.reverse()) each.delete();
    return !(await attempt(context));
  } finally {
    await tracking.restore();
  }
}
