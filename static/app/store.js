// All that the components show. It is replaced, never changed, so a component can tell what is new by identity.
/** @import {Audience, Contents, Destination, Item, Offer, Place, Review, Severity, Trouble} from "./types.js" */

/**
 * @typedef {{key: import("./strings.js").Key, detail?: string}} Notice
 * @typedef {object} State
 * @property {Review | null} review
 * @property {boolean} reading whether the document is being fetched and sent
 * @property {{fraction: number, secondsLeft: number | null}} progress
 * @property {Destination | null | undefined} destination where text is sent, once that is known
 * @property {Offer | null} approvable wording that has been dismissed once more
 * @property {Contents | null} contents
 * @property {ReadonlyMap<string, Item>} items
 * @property {ReadonlyMap<string, Trouble>} troubles why a finding's last action fell short
 * @property {{changed: number, commented: number, failed: number} | null} tally of the last "apply all"
 * @property {Severity | null} severity the only one shown
 * @property {"all" | "open" | "decided" | "trouble"} showing
 * @property {Audience} audience of the comments that go into the document
 * @property {string | null} active
 * @property {Place | null} pointed the words last gone to that are no finding's
 * @property {"priorities" | "terms" | "checklist" | null} panel the part of the overview that is unfolded
 * @property {{name: string, isKept: boolean} | null} offer to remember the company that was chosen as ours
 * @property {import("./drafting.js").Editor | null} editor of a playbook
 * @property {{id: string, form: "edit" | "dismiss"} | null} editing
 * @property {boolean} busy
 * @property {boolean} refused whether Word has turned down an edit as it does in a locked document
 * @property {Notice | null} notice
 * @property {boolean} unsaved whether decisions are waiting for the server to come back
 * @property {boolean} signedOut
 */

/** @type {Omit<State, "destination" | "audience" | "panel" | "editor" | "busy" | "unsaved" | "signedOut">} */
export const BLANK = {
  review: null,
  reading: false,
  progress: { fraction: 0, secondsLeft: null },
  approvable: null,
  contents: null,
  items: new Map(),
  troubles: new Map(),
  tally: null,
  severity: null,
  showing: "all",
  active: null,
  pointed: null,
  offer: null,
  editing: null,
  refused: false,
  notice: null,
};

/** @type {Readonly<State>} */
export let state = {
  ...BLANK,
  destination: undefined,
  audience: "counterparty",
  panel: null,
  editor: null,
  busy: false,
  unsaved: false,
  signedOut: false,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

/** @param {() => void} listener called now, and after each update */
export function watch(listener) {
  listeners.push(listener);
  listener();
}
