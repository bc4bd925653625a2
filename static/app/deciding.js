// What the lawyer does with findings.
/** @import {Action, Adapter, Audience, Decision, Item, Outcome, Scene, Writer} from "./types.js" */
import * as api from "./api.js";
import { appliedChanges, clash, decided, isOpen, shownItems, taskOf } from "./items.js";
import { save, saved } from "./saving.js";
import { state, update } from "./store.js";
import { complain } from "./trouble.js";

/** @type {Adapter} */
let adapter;

/** @param {Adapter} chosen */
export function useAdapter(chosen) {
  adapter = chosen;
}

/** @returns {boolean} whether the document turns edits away. One locked to tracked changes takes ours. */
export const isLocked = () =>
  state.refused || ![undefined, null, "trackedChanges"].includes(state.contents?.protection);

/** @returns {Writer | undefined} */
export const writer = () => (isLocked() ? undefined : adapter.writer);

/** @returns {Scene} */
export function scene() {
  const made = appliedChanges([...state.items.values()].filter((each) => each.decision.in_document));
  return { contents: state.contents ?? { paragraphs: [], protection: null, scope: null }, made };
}

/** One thing at a time: Word's tracking mode is saved and restored around each. @param {() => Promise<void>} work */
async function alone(work) {
  if (state.busy) return;
  update({ busy: true, notice: null });
  await work().catch(complain);
  update({ busy: false });
}

/** @param {Item[]} changed @param {Map<string, Outcome>} outcomes @returns {Promise<void>} */
function record(changed, outcomes) {
  const [items, troubles] = [new Map(state.items), new Map(state.troubles)];
  for (const each of changed) items.set(each.finding.id, each);
  for (const [id, { trouble }] of outcomes) trouble ? troubles.set(id, trouble) : troubles.delete(id);
  update({ items, troubles, editing: null });
  const decisions = Object.fromEntries(changed.map((each) => [each.finding.id, each.decision]));
  return changed.length && state.review ? save(state.review.id, decisions) : Promise.resolve();
}

/** @param {Item[]} items @param {Action} action @returns {Promise<number>} how many were carried out */
async function carryOut(items, action) {
  /** @type {Map<string, Outcome>} */
  const outcomes = new Map();
  const taken = appliedChanges(state.items.values());
  const wanted = items
    .map((each) => decided(each, action, state.audience))
    .filter((each) => {
      const { changes } = taskOf(each);
      const fits = !changes.some((change) => taken.some((other) => clash(change, other)));
      if (fits) taken.push(...changes);
      outcomes.set(each.finding.id, fits ? { done: true } : { done: false, trouble: "overlaps" });
      return fits;
    });
  const direct = writer();
  for (const [id, outcome] of direct && wanted.length ? await direct.apply(wanted.map(taskOf), scene()) : []) {
    outcomes.set(id, outcome);
    if (outcome.trouble === "refused") update({ refused: true });
  }
  const done = wanted.filter((each) => outcomes.get(each.finding.id)?.done);
  await record(
    done.map((each) => ({ ...each, decision: { ...each.decision, in_document: Boolean(direct) } })),
    outcomes,
  );
  return done.length;
}

/** @param {Item} item @param {"apply" | "comment"} action */
export const apply = (item, action) => alone(async () => void (await carryOut([item], action)));

/** All that the filters show and nobody has decided. */
export const applyAll = () =>
  alone(async () => {
    const items = shownItems(state).filter(isOpen);
    const done = await carryOut(items, "apply");
    update({ tally: { done, failed: items.length - done } });
  });

/** @param {Item} item @param {Partial<Decision>} parts @param {Outcome} [outcome] */
const amend = (item, parts, outcome = { done: true }) =>
  record([{ ...item, decision: { ...item.decision, ...parts } }], new Map([[item.finding.id, outcome]]));

/** @param {Item} item @param {string} reason */
export const dismiss = (item, reason) => alone(() => amend(item, { action: "dismiss", reason }));

/** @param {Item} item */
export const undo = (item) =>
  alone(async () => {
    const direct = item.decision.in_document ? adapter.writer : undefined;
    const outcome = direct ? await direct.undo(taskOf(item), scene()) : { done: true };
    update({ tally: null });
    await amend(item, outcome.done ? { action: "open", reason: null, in_document: false } : {}, outcome);
  });

/**
 * The server narrows new wording to the words that differ.
 * @param {Item} item @param {Partial<Decision>} parts @param {boolean} thenApply
 */
export const reword = (item, parts, thenApply) =>
  alone(async () => {
    const { id } = item.finding;
    await saved();
    const { [id]: decision } = await api.decide(state.review?.id ?? "", { [id]: { ...item.decision, ...parts } });
    const reworded = { ...item, decision };
    const troubles = new Map(state.troubles);
    troubles.delete(id);
    update({ items: new Map(state.items).set(id, reworded), troubles, editing: null });
    if (thenApply) await carryOut([reworded], "apply");
  });

/** @param {Item} item @param {boolean} [reveal] whether to go to its words too */
export async function activate({ finding }, reveal = true) {
  update({ active: finding.id });
  if (!reveal || state.busy) return;
  const trouble = await adapter.show(finding, scene()).catch(complain);
  if (trouble) update({ troubles: new Map(state.troubles).set(finding.id, trouble) });
}

/** @param {{kind: "docx" | "requests", audience: Audience, unlock: boolean, withOpen: boolean}} choice */
export const exportFile = ({ kind, audience, unlock, withOpen }) =>
  alone(async () => {
    const findings = [...state.items.values()]
      .filter((each) => (isOpen(each) ? withOpen : each.decision.action !== "dismiss"))
      .map((each) => each.finding.id);
    await saved();
    const choice = kind === "docx" ? { findings, audience, unlock } : { findings };
    await adapter.deliver(await api.exportFile(state.review?.id ?? "", kind, choice));
  });
