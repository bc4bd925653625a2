// The interface's words. Findings arrive from the server already in the lawyer's language.
import { en } from "../strings/en.js";
import { zh } from "../strings/zh.js";

/** @typedef {keyof typeof en} Key */

export let findingsLanguage = "en";
let catalogue = en;

/** @param {string} tag such as "zh-CN" */
export function useLanguage(tag) {
  const code = tag.toLowerCase().split("-")[0];
  findingsLanguage = ["zh", "pt"].includes(code) ? code : "en";
  catalogue = code === "zh" ? zh : en;
  document.documentElement.lang = code === "zh" ? "zh-CN" : "en";
  document.title = catalogue.name;
}

/**
 * A sentence may have two forms around "|": for a `count` of one, and for any other.
 * @param {Key} key @param {Record<string, string | number>} [values] @returns {string}
 */
export function t(key, values = {}) {
  const forms = catalogue[key].split("|");
  return forms[values.count === 1 ? 0 : forms.length - 1].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} time in ISO form @returns {string} */
export const when = (time) =>
  new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
