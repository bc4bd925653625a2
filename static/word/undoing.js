// Takes one finding's changes and comments out of the document again.
/** @import {Change, Outcome, Scene, Task} from "../app/types.js" */
/** @import {Found} from "./paragraphs.js" */
import { attempt, supports } from "./batches.js";
import { addedParagraph, canMake, findParagraphs, says } from "./paragraphs.js";
import { reject, removeComments, restoreParagraphs } from "./rejecting.js";
import { Pattern } from "./text.js";
import { Tracking } from "./tracking.js";
import { Writing } from "./writing.js";

/** @param {Word.RequestContext} context @param {Task} task @param {Scene} scene @returns {Promise<Outcome>} */
export async function undo(context, task, scene) {
  const { paragraphs } = scene.contents;
  const changes = task.changes.filter((each) => canMake(each, scene));
  const tracking = new Tracking(context);
  const deleted = changes.filter((each) => each.kind === "delete-paragraph");
  const asIfBack = { ...scene, made: scene.made.filter((each) => !deleted.includes(each)) };
  const find = () => findParagraphs(context, asIfBack, changes, task.comments);

  let found = await find();
  const struck = deleted.filter((each) => !found.has(each.paragraph));
  if (struck.length) {
    if (supports("1.6")) await restoreParagraphs(context, struck, scene);
    found = await find();
    if (struck.some((each) => !found.has(each.paragraph))) return { done: false, trouble: "byHand" };
  }
  if (changes.some((each) => !found.has(each.paragraph))) return { done: false, trouble: "changed" };
  const added = changes.filter((each) => each.kind === "insert-paragraph");
  if (added.some((each) => isUnaccountedFor(each, found, scene))) return { done: false, trouble: "byHand" };

  const hasReplies = await removeComments(context, task, found);
  const made = (/** @type {Change} */ each) => each.kind === "replace" && found.get(each.paragraph)?.layout.holds(each);
  if (supports("1.6") && changes.some(made)) {
    await reject(context, changes.filter(made), found);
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
        const { from, to, old } = each.layout.progress(change);
        const [start, end] = [from, to].map((at) => [...text.slice(0, at)].length);
        return { ...change, start, end, text: old };
      });
    const pattern = new Pattern({ ...paragraphs[index], text, marks: [] }, inverse, []);
    current.set(index, { ...each, pattern, layout: pattern.match(text) ?? each.layout });
    back.push(...inverse);
  }
  const outcomes = await new Writing(context, tracking, current).carryOut([
    { id: task.id, changes: back, comments: [] },
  ]);
  if (!outcomes.get(task.id)?.done || !(await removeParagraphs(context, tracking, added, found))) {
    return { done: false, trouble: "byHand" };
  }
  return { done: true, trouble: hasReplies ? "answered" : back.some((each) => each.text) ? "retyped" : undefined };
}

/**
 * Whether a paragraph that we added is not there as we wrote it, while some other new one is: the lawyer has edited it.
 * @param {Change} change @param {Map<number, Found>} found @param {Scene} scene @returns {boolean}
 */
function isUnaccountedFor(change, found, { made }) {
  const before = /** @type {Found} */ (found.get(change.paragraph));
  const { ours, theirs } = before.lineup.after(change.paragraph, before.paragraph);
  const known = theirs.filter((each) => made.some(({ kind, text }) => kind === change.kind && says(each, text)));
  return !addedParagraph(before, change) && theirs.length - known.length > ours.length;
}

/**
 * @param {Word.RequestContext} context @param {Tracking} tracking @param {Change[]} changes that added them
 * @param {Map<number, Found>} found @returns {Promise<boolean>}
 */
async function removeParagraphs(context, tracking, changes, found) {
  const added = changes.flatMap((each) => addedParagraph(/** @type {Found} */ (found.get(each.paragraph)), each) ?? []);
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
