// What follows from a finding and the decision on it.
/** @import {Action, Audience, Change, Decision, Item, Place, Severity, Task} from "./types.js" */
/** @import {State} from "./store.js" */

/** @type {Severity[]} */
export const SEVERITIES = ["high", "medium", "low"];
export const EDGE_LENGTH = 1000; // of a selected paragraph, by which the server finds it

/** @param {string} text @param {number} start @param {number} [end] @returns {string} by code points */
export const cut = (text, start, end) => [...text].slice(start, end).join("");

/** @param {Item} item @returns {boolean} */
export const isOpen = (item) => item.decision.action === "open";

/** @param {Item} item @returns {boolean} whether the other side is to hear nothing of it */
export const isPrivate = (item) => !item.finding.note;

/** @param {import("./types.js").Review | null} review @returns {import("./types.js").Gap[]} where a reviewer failed */
export const failures = (review) => review?.result?.not_reviewed.filter((each) => !each.screened) ?? [];

/** @param {Item} item @returns {Change[]} as drafted: a new clause is numbered as if it were the only one */
export function changesOf(item) {
  const { finding, decision } = item;
  if (isPrivate(item)) return [];
  return decision.changes ?? (decision.fallback === null ? finding.changes : finding.lesser[decision.fallback]);
}

/** @param {Iterable<Item>} items @returns {Item[]} those whose changes are applied, in the order that they were */
export const inTurn = (items) =>
  [...items]
    .filter((each) => each.decision.action === "apply")
    .sort((a, b) => (a.decision.turn ?? Number.MAX_VALUE) - (b.decision.turn ?? Number.MAX_VALUE) || bySeverity(a, b));

/** @param {Change} a @param {Change} b @returns {boolean} whether they are new clauses that want the same number */
export const shareANumber = (a, b) =>
  a.paragraph === b.paragraph && a.numbers.length > 0 && a.numbers[0] === b.numbers[0];

/**
 * New clauses count on from those that were applied at their place before them.
 * @param {Item} item @param {Iterable<Item>} items @returns {Change[]} as they stand, or would if applied now
 */
export function numberedChanges(item, items) {
  const changes = changesOf(item);
  if (!changes.some((each) => each.numbers.length)) return changes;
  const applied = inTurn(items);
  const at = applied.findIndex((each) => each.finding.id === item.finding.id);
  const earlier = (at < 0 ? applied : applied.slice(0, at)).flatMap(changesOf);
  return changes.map((change) => {
    const { numbers, text } = change;
    const number = numbers[earlier.filter((each) => shareANumber(each, change)).length] ?? numbers.at(-1);
    return number === numbers[0] ? change : { ...change, text: number + text.slice(numbers[0].length) };
  });
}

/** @param {Item[]} items @returns {Change[]} in the order that they stand at any one place */
export const appliedChanges = (items) => inTurn(items).flatMap((each) => numberedChanges(each, items));

/** @param {Place} a @param {Place} b @returns {number} */
export const inReadingOrder = (a, b) => a.paragraph - b.paragraph || a.start - b.start || a.end - b.end;

/** @param {Item} a @param {Item} b @returns {number} */
const bySeverity = ({ finding: a }, { finding: b }) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || inReadingOrder(a, b);

/** @param {Change} a @param {Change} b @returns {boolean} whether the two cannot both be made */
export function clash(a, b) {
  if (a.paragraph !== b.paragraph) return false;
  if (a.kind === "insert-paragraph" || b.kind === "insert-paragraph") return a.kind === b.kind && a.text === b.text;
  if (addsASentence(a) && addsASentence(b)) return a.start === b.start && a.text === b.text;
  return a.start <= b.end && b.start <= a.end;
}

/** @param {Change} change @returns {boolean} then another may follow it */
const addsASentence = ({ start, end, text }) => start === end && /[。.；;]/.test(text);

/** @param {Item} item @param {Audience} audience @param {boolean} withChange @returns {string} */
export function commentOf({ finding, decision }, audience, withChange) {
  const wording = finding.comments[audience];
  return decision.comments[audience] || (withChange ? wording.with_change : wording.alone);
}

/** @param {Item} item @param {Audience} usual @returns {Audience} of its comment */
export const audienceOf = (item, usual) => (isPrivate(item) ? "internal" : (item.decision.audience ?? usual));

/** @param {Item} item @param {Action} action @param {Audience} usual @param {number} turn @returns {Item} */
export function decided(item, action, usual, turn) {
  const real = action === "apply" && !changesOf(item).length ? "comment" : action;
  /** @type {Decision} */
  const decision = { ...item.decision, action: real, audience: audienceOf(item, usual), reason: null, turn };
  return { ...item, decision };
}

/** @param {Item} item that has been decided @param {Item[]} items all that are or will be in the document @returns {Task} */
export function taskOf(item, items) {
  const { finding, decision } = item;
  const changes = decision.action === "apply" ? numberedChanges(item, items) : [];
  const audience = decision.audience ?? "counterparty";
  const { heading, again } = finding.comments[audience];
  const first = commentOf(item, audience, changes.length > 0);
  const comments = finding.places.map((place, n) => ({ ...place, text: heading + (n ? again : first) }));
  return { id: finding.id, changes, comments };
}

/** @param {Readonly<State>} state @returns {Item[]} those that pass the filters, most severe first */
export function shownItems({ items, severity, showing, troubles }) {
  /** @param {Item} item */
  const passes = (item) =>
    ({ all: true, open: isOpen(item), decided: !isOpen(item), trouble: troubles.has(item.finding.id) })[showing];
  return [...items.values()]
    .filter((each) => passes(each) && (!severity || each.finding.severity === severity))
    .sort(bySeverity);
}
