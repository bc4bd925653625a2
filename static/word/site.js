// One of Word's paragraphs while we write in it: how it reads, which comments it holds, and the ranges found so far.
/** @import {Comment} from "../app/types.js" */
/** @import {Found} from "./paragraphs.js" */
/** @import {Stretch} from "./ranges.js" */
/** @import {Pattern} from "./text.js" */
/** @import {Tracking} from "./tracking.js" */
import { attempt } from "./batches.js";
import { joined, locate } from "./ranges.js";
import { clean } from "./text.js";

const MOST_STRAYS = 3;
const MOST_READINGS_TRIED = 300;

/** @param {string} a @param {string} b @returns {boolean} hosts differ in how a comment's lines end */
export const sameComment = (a, b) => a.replace(/\s/g, "") === b.replace(/\s/g, "");

export class Site {
  /** Whether text has gone astray here. */
  wary = false;
  /** Whether the last reading was like the one before. */
  isUnchanged = true;
  /** @type {Map<string, Stretch>} */
  #stretches = new Map();
  /** @type {Comment[]} */
  #claimed = [];

  /** @param {Found} found @param {Word.CommentCollection} [comments] absent where Word allows none */
  constructor({ paragraph, lineup, pattern, layout, tail }, comments) {
    this.paragraph = paragraph;
    this.tail = tail;
    this.lineup = lineup;
    this.pattern = pattern;
    this.layout = layout;
    this.text = layout.text;
    this.comments = comments?.items.map((each) => each.content);
  }

  /** @returns {boolean} whether it holds words that are neither the contract's nor in their place */
  get isAstray() {
    return this.text !== this.layout.text;
  }

  /** @param {number} from @param {number} to @returns {Stretch} */
  stretch(from, to) {
    const stretch = this.#stretches.get(`${from} ${to}`) ?? { paragraph: this.paragraph, text: this.text, from, to };
    this.#stretches.set(`${from} ${to}`, stretch);
    return stretch;
  }

  /** @param {Comment} comment @returns {boolean} whether the paragraph holds one like it that no other has claimed */
  claim(comment) {
    const count = (/** @type {string[]} */ texts) => texts.filter((each) => sameComment(each, comment.text)).length;
    const isThere = count(this.comments ?? []) > count(this.#claimed.map((each) => each.text));
    if (isThere) this.#claimed.push(comment);
    return isThere;
  }

  /** @returns {() => boolean} after the next batch: does it still read the same? */
  queueComparison() {
    const text = this.paragraph.getReviewedText("Current");
    return () => clean(text.value) === this.text;
  }

  /** @returns {() => void} takes in the reading, after the next batch */
  queueReading() {
    const text = this.paragraph.getReviewedText("Current");
    const comments = this.comments && this.paragraph.getComments().load("items/content");
    return () => {
      this.comments = comments?.items.map((each) => each.content);
      this.isUnchanged = clean(text.value) === this.text;
      if (this.isUnchanged) return;
      this.text = clean(text.value);
      this.layout = this.pattern.match(this.text, true) ?? this.layout;
      this.#stretches.clear();
    };
  }

  /**
   * Word sometimes types in the wrong place. Deleting one's own tracked insertion leaves no trace of it.
   * @param {Word.RequestContext} context @param {Tracking} tracking @param {string[]} typed @returns {Promise<boolean>}
   */
  async takeBack(context, tracking, typed) {
    this.wary = true;
    for (let n = 0; n < MOST_STRAYS && this.isAstray; n++) {
      const stretches = possibleStrays(this.text, this.pattern, typed).map(([from, to]) => this.stretch(from, to));
      await locate(context, stretches);
      const suspects = stretches.flatMap(({ ranges }) =>
        ranges ? [{ ranges, was: joined(ranges).getReviewedText("Original") }] : [],
      );
      tracking.queueOn();
      if ((await attempt(context)) || !tracking.isOn) return false;
      const stray = suspects.find(({ was }) => !clean(was.value));
      if (!stray) return false;
      for (const each of [...stray.ranges].reverse()) each.delete();
      const update = this.queueReading();
      if (await attempt(context)) return false;
      update();
    }
    return !this.isAstray;
  }
}

/**
 * The stretches of `text` without which, and perhaps without a few more, the paragraph reads as it should.
 * @param {string} text @param {Pattern} pattern @param {string[]} typed @returns {[number, number][]}
 */
function possibleStrays(text, pattern, typed) {
  let budget = MOST_READINGS_TRIED;
  /** @type {(text: string, depth: number) => [number, number][]} */
  const explain = (reading, depth) =>
    [...new Set(typed)].flatMap((words) => {
      /** @type {[number, number][]} */
      const found = [];
      for (let at = reading.indexOf(words); at >= 0 && budget-- > 0; at = reading.indexOf(words, at + 1)) {
        const rest = reading.slice(0, at) + reading.slice(at + words.length);
        if (depth > 1 ? explain(rest, depth - 1).length : pattern.match(rest, true))
          found.push([at, at + words.length]);
      }
      return found;
    });
  for (let depth = 1; depth <= MOST_STRAYS; depth++) {
    const found = explain(text, depth);
    if (found.length) return found;
  }
  return [];
}
