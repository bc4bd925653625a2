// Turns whatever went wrong into a notice.
/** @import {Key} from "./strings.js" */
import { ServerError } from "./api.js";
import { update } from "./store.js";

/** A fault that has its own sentence. */
export class Failure extends Error {
  /** @param {Key} key @param {string} [detail] */
  constructor(key, detail = "") {
    super(detail);
    this.key = key;
  }
}

const FAULTS = /** @type {const} */ ([
  "otherFormat",
  "needsOcr",
  "needsOffice",
  "noText",
  "encrypted",
  "damaged",
  "empty",
  "internalComments",
  "unknownSide",
  "unknownPlaybook",
  "stale",
]);

/** @param {string | null | undefined} code of the server's @returns {Key | undefined} */
export const keyOfFault = (code) => FAULTS.find((each) => each === code);

/** @param {unknown} error @returns {import("./store.js").Notice} */
export function noticeOf(error) {
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof Failure) return { key: error.key, detail };
  const known = error instanceof ServerError && keyOfFault(error.code);
  // The server's own sentence on a side names the parties to choose from.
  if (known && known !== "unknownSide") return { key: known };
  if (error instanceof ServerError) return { key: error.status ? "serverRefused" : "serverDown", detail };
  return { key: "unexpected", detail };
}

/** @param {unknown} error */
export function complain(error) {
  update(error instanceof ServerError && error.status === 401 ? { signedOut: true } : { notice: noticeOf(error) });
}
