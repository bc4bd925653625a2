// What follows from a finding and the decision on it.
/** @import {Action, Audience, Change, Decision, Item, Place, Severity, Task} from "./types.js" */
/** @import {State} from "./store.js" */

/** @type {Severity[]} */
export const SEVERITIES = ["high", "medium", "low"];

/** @param {string} text @param {number} start @param {number} [end] @returns {string} by code points */
export const cut = (text, start, end) => [...text].slice(start, end).join("");

/** @param {Item} item @returns {boolean} */
export const isOpen = (item) => item.decision.action === "open";

/** @param {Item} item @returns {Change[]} */
export const changesOf = ({ finding, decision }) => decision.changes ?? finding.changes;

/** @param {Iterable<Item>} items @returns {Change[]} */
export const appliedChanges = (items) =>
  [...items].filter((each) => each.decision.action === "apply").flatMap(changesOf);

/** @param {Place} a @param {Place} b @returns {number} */
export const inReadingOrder = (a, b) => a.paragraph - b.paragraph || a.start - b.start || a.end - b.end;

/** @param {Item} a @param {Item} b @returns {number} */
const bySeverity = ({ finding: a }, { finding: b }) =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || inReadingOrder(a, b);

/** @param {Change} a @param {Change} b @returns {boolean} whether the two cannot both be made */
export function clash(a, b) {
  if (a.paragraph !== b.paragraph) return false;
  if (a.kind === "insert-paragraph" || b.kind === "insert-paragraph") return a.kind === b.kind && a.text === b.text;
  return a.start <= b.end && b.start <= a.end;
}

/** @param {Item} item @param {Audience} audience @param {boolean} withChange @returns {string} */
export function commentOf({ finding, decision }, audience, withChange) {
  const wording = finding.comments[audience];
  return decision.comments[audience] || (withChange ? wording.with_change : wording.alone);
}

/** @param {Item} item @param {Action} action @param {Audience} usual @returns {Item} */
export function decided(item, action, usual) {
  const real = action === "apply" && !changesOf(item).length ? "comment" : action;
  /** @type {Decision} */
  const decision = { ...item.decision, action: real, audience: item.decision.audience ?? usual, reason: null };
  return { ...item, decision };
}

/** @param {Item} item that has been decided @returns {Task} */
export function taskOf(item) {
  const { finding, decision } = item;
  const changes = decision.action === "apply" ? changesOf(item) : [];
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
