// The playbook that is being edited. Its YAML is the one truth: the server makes each form's change in it.
/** @import {Draft, DraftEdit, Mistake, Playbook, Trials} from "./types.js" */
import * as api from "./api.js";
import { state, update } from "./store.js";
import { complain } from "./trouble.js";

/**
 * @typedef {object} Editor
 * @property {Playbook | null} stored none until it is first saved
 * @property {string | null} savedText
 * @property {string} text as it stands
 * @property {Draft} draft what the server last made of it
 * @property {"rules" | "yaml"} view
 * @property {Trials | "running" | null} trials
 * @property {{line: number} | null} cursor where it is to go
 */

/** @returns {boolean} */
export const isUnsaved = () => Boolean(state.editor && state.editor.text !== state.editor.savedText);

/** @param {Partial<Editor>} changes */
export function amend(changes) {
  if (state.editor) update({ editor: { ...state.editor, ...changes } });
}

/** @param {Draft} draft @param {Playbook | null} stored */
export function begin(draft, stored) {
  const { text, mistakes } = draft;
  const savedText = stored && text;
  const view = draft.outline ? "rules" : "yaml";
  update({ editor: { stored, savedText, text, draft, view, trials: null, cursor: mistakes[0] ?? null } });
}

/** @param {string} id @returns {Promise<[Draft, Playbook]>} */
export async function fetchStored(id) {
  const stored = await api.getPlaybook(id);
  return [await api.draft(stored.text), stored];
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Each step starts from the text that the one before left.
 * @template T @param {(editor: Editor) => Promise<T>} step @returns {Promise<T | undefined>}
 */
function inOrder(step) {
  const done = queue.then(() => (state.editor ? step(state.editor) : undefined));
  queue = done.catch(() => null);
  return done;
}

/** @param {DraftEdit} edit @returns {Promise<Mistake[] | undefined>} that it would cause, and then it is not made */
export const change = (edit) =>
  inOrder(async ({ text }) => {
    const draft = await api.draft(text, edit);
    if (draft.outline && state.editor?.text === text) amend({ draft, text: draft.text, trials: null });
    return draft.mistakes;
  });

/** Takes in what has been typed, and goes to the first mistake. @param {Editor} editor @returns {Promise<boolean>} */
async function isSound({ text, draft: known }) {
  const draft = known.text === text ? known : await api.draft(text);
  amend({ draft, ...(draft.outline ? {} : { view: "yaml", cursor: { ...draft.mistakes[0] } }) });
  return Boolean(draft.outline);
}

export const showRules = () =>
  inOrder(async (editor) => (await isSound(editor)) && amend({ view: "rules" })).catch(complain);

/** @returns {Promise<unknown>} once the text holds every change that has been asked for */
export const settled = () => queue;

export const runExamples = () =>
  inOrder(async (editor) => {
    if (!(await isSound(editor))) return;
    amend({ trials: "running" });
    amend({ trials: (await api.trials(editor.text).catch(complain)) ?? null });
  }).catch(complain);

/** @param {Playbook | null} [over] in place of the version that was opened; null for a new playbook */
export const save = (over) =>
  inOrder(async (editor) => {
    if (!(await isSound(editor))) return;
    const stored = await api.savePlaybook(editor.text, over === undefined ? editor.stored : over);
    amend({ stored, savedText: editor.text });
  });
