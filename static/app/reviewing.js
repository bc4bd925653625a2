// Starts a review, and follows its log.
/** @import {Review, Upload} from "./types.js" */
import * as api from "./api.js";
import { learnDestination } from "./asking.js";
import { saved } from "./saving.js";
import { BLANK, state, update } from "./store.js";
import { complain, Failure } from "./trouble.js";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS, OFFLINE_PAUSE_MS] = [20, 500, 2000];
let turn = 0;

/** @param {number} milliseconds @returns {Promise<void>} */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Stops following whatever was on show. @param {boolean} [reading] @returns {() => boolean} true until the next */
export function clear(reading = false) {
  const mine = ++turn;
  update({ ...BLANK, reading });
  return () => mine === turn;
}

/** @param {Upload} upload @returns {Promise<Review>} */
export async function submit(upload) {
  if (upload.file.size > api.MAX_FILE_SIZE) throw new Failure("tooLarge", upload.name);
  await saved(); // or the new review would not inherit them
  return api.submit(upload);
}

/**
 * @param {() => Promise<Review>} begin @param {boolean} [keepsOnFailure] what was on show, if it cannot begin
 * @returns {Promise<void>} when the review has ended
 */
export async function show(begin, keepsOnFailure = false) {
  const { busy, unsaved, signedOut, editor, destination, ...before } = state;
  const isCurrent = clear(true);
  learnDestination();
  try {
    const review = await begin();
    if (!isCurrent()) return;
    update({ review: { ...review, status: "queued" }, reading: false });
    await follow(review.id, isCurrent);
  } catch (error) {
    if (!isCurrent()) return;
    update(keepsOnFailure && !state.review ? before : { reading: false, review: null });
    complain(error);
  }
}

/** @param {string} id @param {() => boolean} isCurrent */
async function follow(id, isCurrent) {
  let after = 0;
  for (let wait = FIRST_PAUSE_MS; isCurrent(); wait = Math.min(wait * 1.1, LONGEST_PAUSE_MS)) {
    try {
      const { events, status, finished } = await api.events(id, after);
      if (!isCurrent() || !state.review) return;
      const items = new Map(state.items);
      let { contents, progress } = state;
      let { result } = state.review;
      for (const event of events) {
        after = event.number;
        contents ??= event.contents;
        result ??= event.result;
        if (event.type === "model") progress = BLANK.progress;
        if (event.item && !items.has(event.item.finding.id)) items.set(event.item.finding.id, event.item);
        if (event.fraction !== null) progress = { fraction: event.fraction, secondsLeft: event.seconds_left };
      }
      const notice = state.notice?.key === "reconnecting" ? null : state.notice;
      const review = {
        ...state.review,
        result,
        status: status === "queued" ? status : /** @type {const} */ ("running"),
      };
      if (events.length || notice !== state.notice) update({ items, contents, progress, notice, review });
      if (finished) {
        const ended = await api.get(id);
        if (isCurrent()) update({ review: ended });
        return;
      }
      await pause(wait);
    } catch (error) {
      if (!(error instanceof api.ServerError) || error.status) throw error;
      if (isCurrent()) update({ notice: { key: "reconnecting" } });
      await pause(OFFLINE_PAUSE_MS);
    }
  }
}

export function cancel() {
  if (state.review) api.cancel(state.review.id).catch(complain);
}
