// Track Changes is on while we write, and as the lawyer had it afterwards.
import { complain, Failure } from "../app/trouble.js";
import { attempt } from "./batches.js";

export class Tracking {
  #turnedOn = false;

  /** The mode is read with the next batch. @param {Word.RequestContext} context */
  constructor(context) {
    this.context = context;
    this.document = context.document.load("changeTrackingMode");
  }

  /** Some builds ignore a new mode in silence, so it is read back. "Just mine" is left alone: our edits are theirs. */
  queueOn() {
    if (this.isOn) return;
    this.#turnedOn = true;
    this.#queue("TrackAll");
  }

  /** @returns {() => void} to be called once the batch has run: until then the mode reads as it was set */
  queueRestore() {
    if (this.#turnedOn) this.#queue("Off");
    return () => {
      this.#turnedOn &&= this.isOn;
    };
  }

  /** @returns {boolean} */
  get isOn() {
    return this.document.changeTrackingMode !== "Off";
  }

  /** The last word, whatever went before. */
  async restore() {
    if (!this.#turnedOn) return;
    this.queueRestore();
    const failed = await attempt(this.context).catch(() => true);
    if (failed || this.isOn) complain(new Failure("trackingLeftOn"));
  }

  /** @param {"Off" | "TrackAll"} mode */
  #queue(mode) {
    this.document.changeTrackingMode = mode;
    this.document.load("changeTrackingMode");
  }
}
