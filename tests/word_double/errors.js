import { seen } from "./settings.js";

/** Word's messages are localised, so these give nothing away: only the code tells errors apart. */
export class OfficeError extends Error {
  /** @param {string} code */
  constructor(code) {
    super("Der Vorgang ist fehlgeschlagen.");
    Object.assign(this, { name: "RichApi.Error", code, debugInfo: { code }, traceMessages: [] });
  }
}

/** @param {string} code @returns {never} */
export function fail(code) {
  throw new OfficeError(code);
}

/** Also raised as a page error, so that an add-in's own catch cannot hide it. @param {string} what @returns {never} */
export function unmodelled(what) {
  const error = new Error(`The Word double does not model ${what}`);
  seen.unmodelled.push(what);
  reportError(error);
  throw error;
}

/** @param {string | symbol} key @returns {boolean} whether the language itself looks for it, as await does */
export const isProbe = (key) => typeof key === "symbol" || key === "then" || key === "toJSON";

/** @template T @param {string} name @param {T} members @returns {T} the same, failing on any other member */
export function strict(name, members) {
  return new Proxy(members, {
    get: (target, key) => (key in target || isProbe(key) ? target[key] : unmodelled(`${name}.${key}`)),
  });
}
