// The interface's words. Findings arrive from the server already in the lawyer's language.
import { en } from "../strings/en.js";

/** @typedef {keyof typeof en} Key */

/** Each by its own name for itself. */
export const LANGUAGES = { en: "English", zh: "中文", pt: "Português" };
const CATALOGUES = {
  en: async () => en,
  zh: async () => (await import("../strings/zh.js")).zh,
  pt: async () => (await import("../strings/pt.js")).pt,
};
const TAGS = { en: "en", zh: "zh-CN", pt: "pt-BR" };

/** @type {keyof typeof LANGUAGES} */
export let findingsLanguage = "en";
let catalogue = en;

/** @param {string} tag such as "zh-CN" */
export async function useLanguage(tag) {
  const code = tag.toLowerCase().split("-")[0];
  findingsLanguage = code === "zh" || code === "pt" ? code : "en";
  catalogue = await CATALOGUES[findingsLanguage]();
  document.documentElement.lang = TAGS[findingsLanguage];
  document.title = t("name");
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
