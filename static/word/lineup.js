// Lines the reviewed paragraphs up with Word's. An index is only a hint: paragraphs come and go, and hosts count
// differently. No call to Word is made here.
/** @import {Scene} from "../app/types.js" */
import { gist } from "./text.js";

const LETTERS_OF_AN_ANCHOR = 8;

/** @param {string} words a gist @returns {boolean} a short text, such as a figure, is easily typed again elsewhere */
export const isDistinctive = (words) => words.replace(/\d/g, "").length >= LETTERS_OF_AN_ANCHOR;

/** @typedef {{ours: number[], theirs: Word.Paragraph[]}} Window */

export class Lineup {
  /** @param {Scene} scene @param {string} story @param {Word.Paragraph[]} theirs with their text loaded */
  constructor({ contents, made }, story, theirs) {
    this.theirs = theirs;
    this.ours = contents.paragraphs.flatMap((each, index) => (each.story === story ? [index] : []));
    /** @type {Map<number | Word.Paragraph, string>} */
    this.gists = new Map(theirs.map((each) => [each, gist(each.text)]));
    for (const index of this.ours) this.gists.set(index, gist(contents.paragraphs[index].text));
    this.gone = made.flatMap((each) => (each.kind === "delete-paragraph" ? each.paragraph : []));
    this.added = made.flatMap((each) => (each.kind === "insert-paragraph" ? gist(each.text) : []));
    this.anchors = anchorsBetween(this.ours.map(this.gistOf), theirs.map(this.gistOf));
  }

  /** @param {number | Word.Paragraph} paragraph @returns {string} */
  gistOf = (paragraph) => this.gists.get(paragraph) ?? "";

  /**
   * All between the nearest other paragraphs that are sure on both sides.
   * @param {number} index @param {number} [more] of Word's, at the end @returns {Window}
   */
  around(index, more = 0) {
    const n = this.ours.indexOf(index);
    const next = this.anchors.findIndex(([ours]) => ours >= n);
    const [before, after] = [this.anchors[next - 1], this.anchors[this.anchors[next][0] === n ? next + 1 : next]];
    return {
      ours: this.ours.slice(before[0] + 1, after[0]),
      theirs: this.theirs.slice(before[1] + 1, after[1] + more),
    };
  }

  /** @param {number} index @returns {Window} the same, without empty paragraphs and those that we added or struck */
  comparableAround(index) {
    const window = this.around(index);
    const counts = (/** @type {number | Word.Paragraph} */ each) => this.gistOf(each) || !this.gistOf(index);
    const ours = window.ours.filter((each) => counts(each) && !this.gone.includes(each));
    const living = ours.map(this.gistOf);
    const extra = [...this.added, ...this.gone.map(this.gistOf)].filter((each) => !living.includes(each));
    return { ours, theirs: window.theirs.filter((each) => counts(each) && !extra.includes(this.gistOf(each))) };
  }

  /**
   * @param {number} index @param {Word.Paragraph} paragraph that it is @returns {Window} what follows it, with words
   */
  after(index, paragraph) {
    const { ours, theirs } = this.around(index);
    return {
      ours: ours.slice(ours.indexOf(index) + 1).filter(this.gistOf),
      theirs: theirs.slice(theirs.indexOf(paragraph) + 1).filter(this.gistOf),
    };
  }
}

/**
 * The longest run of paragraphs that occur once on each side and in the same order, between the two ends.
 * @param {string[]} ours @param {string[]} theirs @returns {[number, number][]}
 */
function anchorsBetween(ours, theirs) {
  const [here, there] = [ours, theirs].map((gists) => {
    const places = new Map();
    for (const [n, each] of gists.entries()) places.set(each, places.has(each) ? -1 : n);
    return places;
  });
  /** @typedef {{pair: [number, number], earlier?: Link}} Link */
  /** @type {Link[]} the best chain of each length */
  const chains = [];
  for (const [text, n] of here) {
    const m = there.get(text) ?? -1;
    if (n < 0 || m < 0 || !isDistinctive(text)) continue;
    let length = chains.length;
    while (length && chains[length - 1].pair[1] > m) length--;
    chains[length] = { pair: [n, m], earlier: chains[length - 1] };
  }
  /** @type {[number, number][]} */
  const anchors = [[ours.length, theirs.length]];
  for (let link = chains.at(-1); link; link = link.earlier) anchors.push(link.pair);
  anchors.push([-1, -1]);
  return anchors.reverse();
}
