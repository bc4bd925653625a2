// Corrects what a review took the contract for, and remembers which companies are ours.
/** @import {Choices, Party} from "./types.js" */
import * as api from "./api.js";
import { adapter } from "./deciding.js";
import { state, update } from "./store.js";
import { complain } from "./trouble.js";

/** @param {Party} party @returns {string} as the server knows it */
export const labelOf = (party) => party.short_name ?? party.name ?? "";

/** Reviews again. @param {Partial<Choices>} corrections */
export async function correct(corrections) {
  const { review, busy } = state;
  if (!review || busy) return;
  const isNewSide = corrections.side && corrections.side !== review.choices.side;
  if (review.status === "running") await api.cancel(review.id).catch(complain); // the model is reading for nobody
  await adapter.reviewAgain({ ...review.choices, ...corrections });
  const result = state.review?.result;
  const name = isNewSide && result?.parties.find((each) => labelOf(each) === result.side)?.name;
  const ours = name && (await api.companies().catch(complain));
  if (ours && !ours.names.includes(name) && result === state.review?.result) update({ offer: { name, isKept: false } });
}

/** @param {string} name */
export const rememberCompany = (name) =>
  api.companies({ add: [name] }).then(() => update({ offer: { name, isKept: true } }), complain);
