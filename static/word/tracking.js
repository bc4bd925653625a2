// Track Changes is on while we write, and as the lawyer had it afterwards.
import { complain, Failure } from "../app/trouble.js";
import { attempt } from "./batches.js";

export class Tracking {
  #turnedOn = false;
  #isInDoubt = false;

  /** The mode is read with the next batch. @param {Word.RequestContext} context */
  constructor(context) {
    this.context = context;
    this.document = context.document.load("changeTrackingMode");
  }

  /**
   * The mode is always read back: some builds ignore a new one in silence, and the lawyer may switch it meanwhile.
   * "Just mine" is left alone, since our edits are theirs.
   * @returns {boolean} whether it had to be asked for
   */
  queueOn() {
    const isNeeded = !this.isOn || this.#isInDoubt;
    this.#turnedOn ||= isNeeded;
    this.#isInDoubt = false;
    isNeeded ? this.#queue("TrackAll") : this.document.load("changeTrackingMode");
    return isNeeded;
  }

  /** After a failed batch, the mode reads as it was set, whatever Word did. */
  doubt() {
    this.#isInDoubt = true;
  }

  /** @returns {() => void} to be called once the batch has run */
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
