// Finds reviewed paragraphs among Word's. An index is only a hint: paragraphs come and go, and hosts count differently.
/** @import {Change, Place, Scene} from "../app/types.js" */
/** @import {Layout} from "./text.js" */
import { supports, sync } from "./batches.js";
import { clean, gist, Pattern } from "./text.js";

/**
 * @typedef {object} Found
 * @property {Word.Paragraph} paragraph
 * @property {Word.Paragraph[]} story all the paragraphs of its story
 * @property {Pattern} pattern
 * @property {Layout} layout
 */

/** @param {string} story @returns {boolean} asking Word for a header that does not exist creates one */
export const isReachable = (story) => story === "body" || (story.endsWith("note") && supports("1.5"));

/** @param {Change} change @param {Scene} scene @returns {boolean} */
export function canMake({ paragraph, kind }, { contents }) {
  const { story } = contents.paragraphs[paragraph];
  return kind === "replace" ? isReachable(story) : story === "body";
}

/**
 * Two round trips, or three with notes.
 * @param {Word.RequestContext} context @param {Scene} scene @param {Change[]} changes that are about to be made
 * @param {Place[]} places to find besides
 * @param {(paragraph: Word.Paragraph, story: string) => void} [alsoLoad] for each candidate
 * @returns {Promise<Map<number, Found>>} without those that no longer read as they did
 */
export async function findParagraphs(context, { contents, made }, changes, places, alsoLoad) {
  const reviewed = contents.paragraphs;
  const [changesIn, placesIn] = [byParagraph([...new Set([...made, ...changes])]), byParagraph(places)];
  const wanted = [...new Set([...changes, ...places].map((each) => each.paragraph))];
  const patternOf = remembered(
    (/** @type {number} */ index) =>
      new Pattern(reviewed[index], changesIn.get(index) ?? [], placesIn.get(index) ?? []),
  );
  /** @type {Map<Word.Paragraph, OfficeExtension.ClientResult<string>>} */
  const texts = new Map();

  const fixedGistOf = remembered((/** @type {number} */ index) => patternOf(index).fixedGist());
  const ourGist = remembered((/** @type {number} */ index) => gist(reviewed[index].text));
  const theirGist = remembered((/** @type {Word.Paragraph} */ each) => gist(each.text));
  /** @type {(index: number, paragraph: Word.Paragraph) => boolean} */
  const couldBe = (index, paragraph) => isWithin(fixedGistOf(index), theirGist(paragraph));
  const gone = new Set(made.flatMap((each) => (each.kind === "delete-paragraph" ? each.paragraph : [])));

  /**
   * Where two stretches run side by side, a paragraph is the one opposite. Where they do not, those that read alike
   * are told apart by their order, and so only while they are all there.
   * @param {number} index @param {number[]} ours @param {Word.Paragraph[]} theirs
   * @returns {{twins: number[], candidates: Word.Paragraph[]}}
   */
  function narrow(index, ours, theirs) {
    const [left, right] = ourGist(index) ? [ours.filter(ourGist), theirs.filter(theirGist)] : [ours, theirs];
    if (left.length === right.length && left.every((each, n) => couldBe(each, right[n]))) {
      return { twins: [index], candidates: [right[left.indexOf(index)]] };
    }
    const twins = ours.filter((each) => reviewed[each].text === reviewed[index].text && !gone.has(each));
    const isCandidate = (/** @type {Word.Paragraph} */ each) =>
      reviewed[index].text ? twins.some((twin) => couldBe(twin, each)) : !clean(each.text);
    return { twins, candidates: theirs.filter(isCandidate) };
  }

  const searches = [];
  for (const [story, theirs] of await listParagraphs(context, new Set(wanted.map((each) => reviewed[each].story)))) {
    const ours = reviewed.flatMap((each, index) => (each.story === story ? [index] : []));
    const anchors = anchorsBetween(ours.map(ourGist), theirs.map(theirGist));
    for (const index of wanted.filter((each) => reviewed[each].story === story)) {
      const [[ourFirst, theirFirst], [ourEnd, theirEnd]] = windowAround(ours.indexOf(index), anchors);
      const { twins, candidates } = narrow(index, ours.slice(ourFirst, ourEnd), theirs.slice(theirFirst, theirEnd));
      for (const each of candidates.filter((candidate) => !texts.has(candidate))) {
        texts.set(each, each.getReviewedText("Current"));
        alsoLoad?.(each, story);
      }
      searches.push({ index, twins, candidates, theirs });
    }
  }
  await sync(context);

  /** @type {Map<number, Found>} */
  const found = new Map();
  const textOf = remembered((/** @type {Word.Paragraph} */ each) => clean(texts.get(each)?.value ?? ""));
  for (const { index, twins, candidates, theirs } of searches) {
    const plain = twins.find((each) => !changesIn.has(each));
    const patterns = twins.filter((each) => each === plain || changesIn.has(each)).map(patternOf);
    const alike = candidates
      .filter((each) => textOf(each) || !reviewed[index].text || patternOf(index).mayReadEmpty)
      .filter((each) => patterns.some((pattern) => pattern.match(textOf(each))));
    const paragraph = alike.length === twins.length ? alike[twins.indexOf(index)] : undefined;
    const layout = paragraph && patternOf(index).match(textOf(paragraph));
    if (paragraph && layout) found.set(index, { paragraph, story: theirs, pattern: patternOf(index), layout });
  }
  return found;
}

/** @param {Word.RequestContext} context @param {Set<string>} stories @returns {Promise<Map<string, Word.Paragraph[]>>} */
async function listParagraphs(context, stories) {
  const { body } = context.document;
  const paragraphs = body.paragraphs.load("items/text");
  const notes = [...stories]
    .filter((story) => story !== "body" && isReachable(story))
    .map((story) => ({ story, list: (story === "footnote" ? body.footnotes : body.endnotes).load("items") }));
  await sync(context);
  const lists = notes.map(({ list }) => list.items.map((each) => each.body.paragraphs.load("items/text")));
  if (notes.length) await sync(context);
  const found = new Map(notes.map(({ story }, n) => [story, lists[n].flatMap((each) => each.items)]));
  return found.set("body", paragraphs.items);
}

/**
 * The longest run of paragraphs that occur once on each side and in the same order, between the two ends.
 * @param {string[]} ours @param {string[]} theirs @returns {[number, number][]}
 */
function anchorsBetween(ours, theirs) {
  const [here, there] = [ours, theirs].map((gists) => {
    const places = new Map();
    for (const [n, each] of gists.entries()) places.set(each, places.has(each) || !each ? -1 : n);
    return places;
  });
  /** @typedef {{pair: [number, number], earlier?: Link}} Link */
  /** @type {Link[]} the best chain of each length */
  const chains = [];
  for (const [text, n] of here) {
    const m = there.get(text) ?? -1;
    if (n < 0 || m < 0) continue;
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

/** @param {number} n @param {[number, number][]} anchors @returns {number[][]} where to start and stop, on each side */
function windowAround(n, anchors) {
  const next = anchors.findIndex(([ours]) => ours >= n);
  const after = anchors[next][0] === n ? anchors[next + 1] : anchors[next];
  return [anchors[next - 1].map((each) => each + 1), after];
}

/** @param {string} part @param {string} whole @returns {boolean} in order; Word's text may hold deleted words between */
function isWithin(part, whole) {
  let at = 0;
  for (const each of part) {
    at = whole.indexOf(each, at) + 1;
    if (!at) return false;
  }
  return true;
}

/** @param {Word.Paragraph} paragraph @param {string} text @returns {boolean} some hosts put its number in front */
export const says = (paragraph, text) => clean(paragraph.text) === text || clean(paragraph.text).endsWith(`\t${text}`);

/** @param {Found} found @param {Change} change @param {Change[]} all of ours @returns {Word.Paragraph | undefined} */
export function addedParagraph({ paragraph, story }, change, all) {
  const here = all.filter((each) => each.kind === change.kind && each.paragraph === change.paragraph);
  const next = story.indexOf(paragraph) + 1;
  return story.slice(next, next + here.length).find((each) => says(each, change.text));
}

/** @template {Place} T @param {T[]} places @returns {Map<number, T[]>} */
function byParagraph(places) {
  const groups = new Map();
  for (const each of places) groups.get(each.paragraph)?.push(each) ?? groups.set(each.paragraph, [each]);
  return groups;
}

/** @template K, V @param {(key: K) => V} make @returns {(key: K) => V} */
function remembered(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}
