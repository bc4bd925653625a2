// The server's routes for the other side's markup.
/** @import {Change as Rewording, Contents, Place, Review, Severity} from "../app/types.js" */
import { events, fileOf, formOf, get, json, ServerError, send } from "../app/api.js";
import { findingsLanguage } from "../app/strings.js";

const [PAUSE_MS, OFFLINE_PAUSE_MS] = [250, 2000];

/**
 * @typedef {{action: "accept" | "counter" | "reject" | "check", name: string, wording: string | null, reply: string,
 *   changes: Rewording[], in_document: boolean}} Answer
 * @typedef {{option?: number, wording?: string, reply?: string, in_document?: boolean}} Choice
 * @typedef {{clause: string, author: string, text: string, answers: string | null}} Said
 * @typedef {Place & {id: string, title: string, clause: string, page: number | null, authors: string[], before: string,
 *   after: string, tracked: boolean, hidden: boolean, pieces: {old: string, new: string}[], severity: Severity,
 *   effects: string[], advice: Answer["action"], answer: Answer, options: Answer[], counter_reply: string | null,
 *   comments: Said[], thread: string | null, place: Place}} Change
 * @typedef {{file: string, summary: {text: string}, side: string | null, locked: boolean,
 *   parties: {name: string | null, short_name: string | null}[],
 *   findings: {check: string, severity: Severity, clause: string, title: string, message: string}[],
 *   not_reviewed: {clause: string | null, reason: string}[], changes: Change[], comments: Said[]}} Markup
 */

/** @param {Record<string, string | Blob | undefined>} fields @returns {Promise<Review>} */
export const submit = (fields) => json("POST", "/changes", formOf({ ...fields, lang: findingsLanguage }));

/** @param {string} id @param {object} choices @returns {Promise<Review>} */
export const again = (id, choices) => json("POST", `/changes/${id}/again`, { ...choices, lang: findingsLanguage });

/** @param {string} document @returns {Promise<{id: string | null}>} */
export const latest = (document) => json("GET", `/changes?${new URLSearchParams({ document })}`);

/**
 * Waits for the job, through any break in the connection.
 * @param {string} id @param {(fraction: number) => boolean} heard false to stop following
 * @returns {Promise<{review: Review, contents: Contents | null} | undefined>}
 */
export async function follow(id, heard) {
  /** @type {Contents | null} */
  let contents = null;
  for (let [after, fraction] = [0, 0]; heard(fraction); ) {
    const log = await events(id, after).catch((error) => {
      if (!(error instanceof ServerError) || error.status) throw error;
    });
    for (const event of log?.events ?? []) {
      [after, fraction] = [event.number, event.fraction ?? fraction];
      contents ??= event.contents;
    }
    if (log?.finished) return { review: await get(id), contents };
    await new Promise((resolve) => setTimeout(resolve, log ? PAUSE_MS : OFFLINE_PAUSE_MS));
  }
}

/** @param {string} id @returns {Promise<Markup>} */
export const markup = (id) => json("GET", `/changes/${id}`);

/** @param {string} id @param {Record<string, Choice>} choices @returns {Promise<Record<string, Answer>>} */
export const answer = (id, choices) => json("PATCH", `/changes/${id}/answers`, choices);

/** @param {string} id @param {"docx" | "issues"} kind @param {Record<string, string>} options @returns {Promise<File>} */
export const file = (id, kind, options) =>
  send("GET", `/changes/${id}/${kind}?${new URLSearchParams(options)}`).then(fileOf);
