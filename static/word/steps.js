// What is still to be written in a paragraph, given how it reads now.
/** @import {Change, Comment} from "../app/types.js" */
/** @import {Stretch} from "./ranges.js" */
/** @import {Site} from "./site.js" */
import { isMac } from "./batches.js";
import { joined } from "./ranges.js";

/**
 * @typedef {object} Step
 * @property {Change | Comment} subject
 * @property {number} end where in the paragraph it acts: Word on the web does not move ranges to allow for an edit
 * @property {Stretch} [stretch]
 * @property {string} [typed] the text that it types
 * @property {Comment[]} [comments] that it adds
 * @property {() => void} queue
 */

/** @param {string} text @returns {string} a line feed would start a new paragraph */
const forWord = (text) => text.replaceAll("\n", "\v");

/**
 * @param {Site} site @param {Change} change within the paragraph
 * @param {Comment[]} comments go on the new words: on the old ones they would vanish when the change is accepted
 * @returns {Step}
 */
export function changeStep(site, change, comments) {
  const { from, kept, typed } = site.layout.progress(change);
  const text = typed ? "" : change.text;
  const { stretch, queue, words } = kept
    ? striking(site, from, from + kept, text)
    : inserting(site, from, text, isMac() && site.wary);
  return {
    subject: change,
    end: stretch?.to ?? 0,
    stretch,
    typed: words,
    comments,
    queue() {
      const written = queue();
      for (const each of comments) written?.insertComment(each.text);
    },
  };
}

/** @typedef {{stretch?: Stretch, words: string, queue: () => Word.Range | undefined}} Edit */

/** @param {Site} site @param {number} from @param {number} to @param {string} text @returns {Edit} */
function striking(site, from, to, text) {
  const stretch = site.stretch(from, to);
  const queue = () => {
    const ranges = [...(stretch.ranges ?? [])];
    const written = text ? ranges.pop()?.insertText(forWord(text), "Replace") : undefined;
    for (const each of ranges.reverse()) each.delete();
    return written;
  };
  return { stretch, words: text, queue };
}

/** @param {Site} site @param {number} at @param {string} text @param {boolean} mayRetype @returns {Edit} */
function inserting(site, at, text, mayRetype) {
  const whole = site.layout.text;
  if (at && whole[at] === " " && mayRetype) {
    // Word for Mac has put these words on the wrong side of the space. Replacing is spared that fault.
    const neighbour = [...whole.slice(0, at)].at(-1) ?? "";
    return striking(site, at - neighbour.length, at, neighbour + text);
  }
  if (!at) return { words: text, queue: () => site.paragraph.insertText(forWord(text), "Start") };
  // Word for Mac misplaces text that is put just before a space. After it, the same words give the same result.
  const [end, words] = whole[at] === " " && /^ \S/.test(text) ? [at + 1, `${text.slice(1)} `] : [at, text];
  const before = whole.slice(0, end).match(/.{1,6}$/su)?.[0] ?? "";
  const stretch = site.stretch(end - before.length, end);
  return { stretch, words, queue: () => stretch.ranges?.at(-1)?.insertText(forWord(words), "After") };
}

/** @param {Site} site @param {Change} change that adds or deletes a paragraph @returns {Step} */
export function paragraphStep({ paragraph, layout, tail }, change) {
  if (change.kind === "delete-paragraph") return { subject: change, end: -1, queue: () => paragraph.delete() };
  const queue = () => tail.insertParagraph(forWord(change.text), "After");
  return { subject: change, end: layout.text.length + 1, queue };
}

/** @param {Site} site @param {Comment} comment @returns {Step} on the whole paragraph if its words cannot be had */
export function commentStep(site, comment) {
  const [from, to] = site.layout.span(comment);
  const isWhole = from === to || to - from === site.layout.text.length;
  const stretch = isWhole ? undefined : site.stretch(from, to);
  const queue = () => {
    const range = stretch?.ranges ? joined(stretch.ranges) : site.paragraph.getRange("Content");
    range.insertComment(comment.text);
  };
  return { subject: comment, end: stretch ? to : site.layout.text.length, stretch, comments: [comment], queue };
}
