// What the lawyer does with findings.
/** @import {Action, Adapter, Audience, Decision, Item, Outcome, Place, Scene, Writer} from "./types.js" */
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
function scene() {
  const made = appliedChanges([...state.items.values()].filter((each) => each.decision.in_document));
  return { contents: state.contents ?? { paragraphs: [], protection: null, scope: null, flat: false }, made };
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
  update({ items, troubles, editing: outcomes.has(state.editing?.id ?? "") ? null : state.editing });
  const decisions = Object.fromEntries(changed.map((each) => [each.finding.id, each.decision]));
  return changed.length && state.review ? save(state.review.id, decisions) : Promise.resolve();
}

/** @param {Item[]} items @param {Action} action @returns {Promise<Item[]>} those that were carried out */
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
  return done;
}

/** @param {Item} item @param {"apply" | "comment"} action */
export const apply = (item, action) => alone(async () => void (await carryOut([item], action)));

/** All that the filters show and nobody has decided. */
export const applyAll = () =>
  alone(async () => {
    const items = shownItems(state).filter(isOpen);
    const done = await carryOut(items, "apply");
    const changed = done.filter((each) => each.decision.action === "apply").length;
    update({ tally: { changed, commented: done.length - changed, failed: items.length - done.length } });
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
    const audience = Object.keys(item.decision.comments).length ? item.decision.audience : null;
    await amend(item, outcome.done ? { action: "open", reason: null, audience, in_document: false } : {}, outcome);
  });

/**
 * The server narrows new wording to the words that differ.
 * @param {Item} item @param {Partial<Decision>} parts @param {boolean} thenApply @param {() => void} onSaved
 */
export const reword = (item, parts, thenApply, onSaved) =>
  alone(async () => {
    const { id } = item.finding;
    await saved();
    const { [id]: decision } = await api.decide(state.review?.id ?? "", { [id]: { ...item.decision, ...parts } });
    onSaved();
    const reworded = { ...item, decision };
    const troubles = new Map(state.troubles);
    troubles.delete(id);
    update({ items: new Map(state.items).set(id, reworded), troubles, editing: null });
    if (thenApply) await carryOut([reworded], "apply");
  });

/** @param {Item} item @param {Place[]} [places] to go to, the first if it can be; by default its own words */
export async function activate({ finding }, places = [finding, finding.places[0]]) {
  update({ active: finding.id });
  if (!places.length || state.busy) return;
  const trouble = await adapter.show(places, scene()).catch(complain);
  if (trouble && places[0] === finding) update({ troubles: new Map(state.troubles).set(finding.id, trouble) });
}

/** @returns {Promise<boolean>} */
export const isAsReviewed = () => adapter.isAsReviewed(scene());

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
