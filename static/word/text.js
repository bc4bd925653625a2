// Compares what Word says a paragraph holds with what was reviewed. No call to Word is made here.
/** @import {Change, Paragraph, Place} from "../app/types.js" */

/**
 * @typedef {{text: string, kept?: number, typed?: boolean, isUnlikely?: boolean}} Form one way that a piece may read
 * @typedef {{start: number, end: number, forms: Form[], change?: Change}} Piece
 * @typedef {{from: number, to: number, old: string, kept: number, typed: boolean}} Progress
 *   where a change stands in Word's text: the first `kept` units of its old words, then the new ones if `typed`
 */

const [FIELD_BEGINS, FIELD_RESULT, FIELD_ENDS] = ["\x13", "\x14", "\x15"];
/** @type {Record<string, string>} */
const SPELLED = { "\v": "\n", "\f": "\n", "\x0e": "\n", "\n": "\n", "\t": "\t", "\x1e": "-" };
const [SYMBOL, STAND_IN] = [/[\p{So}\p{Co}•]/u, /[\p{Co}!-\xff]/u];
const [SIGN, STAND_IN_FOR_A_SIGN] = [/(?![ -~])\p{Sm}/u, /[\p{Co}(\xa1-\xff]/u];

/** @returns {(text: string) => string} drops Word's markers and field codes from text that is given in order */
export function cleaner() {
  /** @type {boolean[]} */
  const inCode = [];
  return (text) => {
    let kept = "";
    for (const each of text) {
      if (each === FIELD_BEGINS) inCode.push(true);
      else if (each === FIELD_RESULT) inCode.splice(-1, 1, false);
      else if (each === FIELD_ENDS) inCode.pop();
      else if (!inCode.includes(true)) kept += SPELLED[each] ?? (each < " " ? "" : each);
    }
    return kept;
  };
}

/** @param {string} text @returns {string} */
export const clean = (text) => cleaner()(text);

/** @param {string} text @returns {string} what every host agrees on */
export const gist = (text) =>
  clean(text)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

/** A reviewed paragraph, which may hold any of our own changes and no others. */
export class Pattern {
  /** @param {Paragraph} paragraph @param {Change[]} changes within it, apart from each other @param {Place[]} places */
  constructor(paragraph, changes, places) {
    this.characters = [...paragraph.text];
    this.hidden = paragraph.marks.filter(([kind]) => kind === "hidden");
    this.changes = changes.filter((each) => each.kind !== "insert-paragraph");
    // Word leaves some symbols out of its text, and drops some of a file's spare spaces.
    const isBlank = (/** @type {number} */ at) => (this.characters[at] ?? " ") === " ";
    const isSpare = (/** @type {number} */ at) => isBlank(at) && (isBlank(at - 1) || isBlank(at + 1));
    this.optional = new Set(this.characters.flatMap((each, at) => (SYMBOL.test(each) || isSpare(at) ? at : [])));
    const edges = [...places, ...this.changes].flatMap(({ start, end }) => [start, end]);
    const cuts = new Set([
      0,
      this.characters.length,
      ...[...this.optional].flatMap((at) => [at, at + 1]),
      ...edges,
      ...this.hidden.flatMap(([, ...span]) => span),
    ]);
    this.cuts = [...cuts]
      .filter((at) => !this.changes.some((each) => each.start < at && at < each.end))
      .sort((a, b) => a - b);
  }

  /** @param {boolean} halfDone whether a change may have been cut short @returns {Piece[]} */
  pieces(halfDone) {
    return this.cuts.flatMap((start, n) => {
      const end = this.cuts[n + 1];
      const here = this.changes.filter((each) => each.start === start).sort((a, b) => a.end - b.end);
      const changed = here.map((change) => ({ ...change, change, forms: this.#formsOf(change, halfDone) }));
      if (end === undefined || here.some((each) => each.end > start)) return changed;
      const text = this.characters.slice(start, end).join("");
      const mayBeAbsent = this.optional.has(start) || this.hidden.some(([, from, to]) => from <= start && end <= to);
      const forms = [{ text }, ...(mayBeAbsent ? [{ text: "", isUnlikely: true }] : [])];
      return [...changed, { start, end, forms }];
    });
  }

  /** @param {Change} change @param {boolean} halfDone @returns {Form[]} */
  #formsOf({ start, end, text }, halfDone) {
    const old = this.characters.slice(start, end).join("");
    /** @type {(kept: number, typed: boolean) => Form} */
    const form = (kept, typed) => ({ text: old.slice(0, kept) + (typed ? text : ""), kept, typed });
    const between = halfDone
      ? Array.from({ length: old.length + 1 }, (_, kept) => [form(kept, true), form(kept, false)])
      : [];
    return [form(old.length, false), form(0, true), ...between.flat().map((each) => ({ ...each, isUnlikely: true }))];
  }

  /** @returns {boolean} with no change made: whether it is all hidden text or symbols */
  get mayReadEmpty() {
    return this.pieces(false).every(({ change, forms }) => !change && forms.some((each) => !each.text));
  }

  /** @returns {string} the gist of what stays, whichever changes have been made */
  fixedGist() {
    return gist(
      this.pieces(false)
        .map(({ forms }) => (forms.length === 1 ? forms[0].text : ""))
        .join(""),
    );
  }

  /**
   * Of the ways to read `text`, the one that takes the fewest liberties.
   * @param {string} text Word's, cleaned @param {boolean} [halfDone] @returns {Layout | null}
   */
  match(text, halfDone = false) {
    const pieces = this.pieces(halfDone);
    /** @typedef {{form: Form, from: number, liberties: number, earlier: Step | null}} Step */
    /** @type {Map<number, Step | null>} */
    let reached = new Map([[0, null]]);
    for (const { forms } of pieces) {
      const before = reached;
      reached = new Map();
      for (const [from, earlier] of before) {
        for (const form of forms) {
          const to = from + form.text.length;
          const found = text.slice(from, to);
          const liberties = (earlier?.liberties ?? 0) + Number(found !== form.text) + Number(form.isUnlikely ?? false);
          if (liberties < (reached.get(to)?.liberties ?? Number.POSITIVE_INFINITY) && mayRead(found, form.text)) {
            reached.set(to, { form, from, liberties, earlier });
          }
        }
      }
    }
    if (!reached.has(text.length)) return null;
    const placed = [];
    for (let [step, to] = [reached.get(text.length), text.length]; step; [step, to] = [step.earlier, step.from]) {
      placed.unshift({ ...pieces[pieces.length - 1 - placed.length], form: step.form, from: step.from, to });
    }
    return new Layout(text, placed);
  }
}

/**
 * A letter may be a capital that is only formatted so, and a symbol the letter that its font draws so.
 * @param {string} found @param {string} expected @returns {boolean}
 */
function mayRead(found, expected) {
  if (found === expected || found.length !== expected.length) return found === expected;
  return found.split("").every((each, n) => {
    const wanted = expected[n];
    const isInCapitals = each === wanted.toUpperCase() && !/\p{Ll}/u.test(found.slice(Math.max(0, n - 1), n + 2));
    const standsIn = SIGN.test(wanted) ? STAND_IN_FOR_A_SIGN.test(each) : SYMBOL.test(wanted) && STAND_IN.test(each);
    return each === wanted || isInCapitals || standsIn;
  });
}

/** Where the reviewed text lies in Word's. `from` and `to` count UTF-16 units of `text`. */
export class Layout {
  /** @param {string} text @param {(Piece & {form: Form, from: number, to: number})[]} pieces */
  constructor(text, pieces) {
    this.text = text;
    this.pieces = pieces;
  }

  /** @param {Change} change @returns {Progress} */
  progress(change) {
    const { from = 0, to = 0, form, forms } = this.pieces.find((each) => each.change === change) ?? {};
    return { from, to, old: forms?.[0].text ?? "", kept: form?.kept ?? 0, typed: form?.typed ?? false };
  }

  /** @param {Change} change @returns {boolean} */
  holds(change) {
    const { kept, typed } = this.progress(change);
    return !kept && (typed || !change.text);
  }

  /** @param {Change} change @returns {boolean} */
  lacks(change) {
    const { old, kept, typed } = this.progress(change);
    return kept === old.length && !typed;
  }

  /** @param {Place} place @returns {[number, number]} widened to the changes that it cuts */
  span({ start, end }) {
    const inside = this.pieces.filter(
      (each) => (each.start < end && start < each.end) || (start <= each.start && each.end <= end),
    );
    const from = inside[0]?.from ?? this.pieces.find((each) => each.end > start)?.from ?? this.text.length;
    return [from, inside.at(-1)?.to ?? from];
  }
}
