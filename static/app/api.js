// The server's API.
/** @import {Decision, LogEvent, Review, Status, Upload} from "./types.js" */

export const MAX_FILE_SIZE = 100 * 1024 * 1024;
const PATIENCE_MS = 5 * 60 * 1000;

/** `status` is 0 when the server did not answer. */
export class ServerError extends Error {
  /** @param {number} status @param {string} message @param {string | null} [code] */
  constructor(status, message, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

let token = "";

/** @param {string} value */
export function useToken(value) {
  token = value.replace(/[^!-~]/g, "");
}

/** @returns {string} the workspace, signed in as this page is */
export const workspaceLink = () => `${location.origin}/#key=${encodeURIComponent(token)}`;

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<Response>} */
async function send(method, path, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const response = await fetch(`/api/v1/reviews${path}`, {
    method,
    headers: { Authorization: `Bearer ${token}`, ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
    signal: stop.signal,
  }).catch(unanswered);
  clearTimeout(timer);
  if (response.ok) return response;
  if ([502, 503, 504].includes(response.status)) unanswered();
  const problem = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  throw new ServerError(response.status, problem.error, problem.code);
}

/** @returns {never} */
function unanswered() {
  throw new ServerError(0, "");
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
const json = async (method, path, body) => (await send(method, path, body)).json().catch(unanswered);

/** @param {Upload} upload @param {string} language @returns {Promise<Review>} */
export function submit({ file, name, document, selection }, language) {
  const form = new FormData();
  const fields = { name, lang: language, document, selection: selection && JSON.stringify(selection) };
  for (const [key, value] of Object.entries(fields)) if (value) form.append(key, value);
  form.append("file", file, "contract");
  return json("POST", "", form);
}

/** @param {Record<string, string>} query @returns {Promise<{reviews: Review[], next: string | null}>} */
export const list = (query) => json("GET", `?${new URLSearchParams(query)}`);

/** @param {string} id @returns {Promise<Review>} */
export const get = (id) => json("GET", `/${id}`);

/**
 * @param {string} id @param {number} after @returns {Promise<{events: LogEvent[], status: Status, finished: boolean}>}
 */
export const events = (id, after) => json("GET", `/${id}/events?after=${after}`);

/** @param {string} id @returns {Promise<Review>} */
export const cancel = (id) => json("POST", `/${id}/cancel`);

/** @param {string} id @param {Record<string, Decision>} decisions @returns {Promise<Record<string, Decision>>} */
export const decide = (id, decisions) => json("PATCH", `/${id}/decisions`, decisions);

/** @param {string} id @returns {Promise<Response>} */
export const remove = (id) => send("DELETE", `/${id}`);

/** @param {string} id @param {"docx" | "requests"} kind @param {object} choice @returns {Promise<File>} */
export async function exportFile(id, kind, choice) {
  const response = await send("POST", `/${id}/${kind}`, choice);
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''(\S+)/)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : header.replace(/.*?filename="?|["\\]/g, "");
  const blob = await response.blob().catch(unanswered);
  return new File([blob], name, { type: blob.type });
}
