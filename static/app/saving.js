// Sends decisions to the server, in order. What Word has already done must be recorded even if the server is away.
/** @import {Decision} from "./types.js" */
import * as api from "./api.js";
import { update } from "./store.js";
import { complain } from "./trouble.js";

const RETRY_MS = 2000;
/** @type {{review: string, decisions: Record<string, Decision>}[]} */
const waiting = [];
let sending = Promise.resolve();

/** @param {string} review @param {Record<string, Decision>} decisions @returns {Promise<void>} */
export function save(review, decisions) {
  waiting.push({ review, decisions });
  return saved();
}

/** @returns {Promise<void>} after one try at all that waits */
export function saved() {
  sending = sending.then(sendAll);
  return sending;
}

async function sendAll() {
  if (!waiting.length) return;
  for (; waiting.length; waiting.shift()) {
    try {
      await api.decide(waiting[0].review, waiting[0].decisions);
    } catch (error) {
      if (error instanceof api.ServerError && !error.status) {
        setTimeout(saved, RETRY_MS);
        break;
      }
      complain(error);
    }
  }
  update({ unsaved: waiting.length > 0 });
}
