// A few words of the contract, with a change shown as Word would show it.
/** @import {Change, Contents, Item, Place} from "../app/types.js" */
import { numberedChanges } from "../app/items.js";
import { state } from "../app/store.js";
import { t } from "../app/strings.js";
import { h } from "./dom.js";

const CONTEXT = 30;
const IN_A_WORD = /[!-~\p{sc=Latn}\p{sc=Han}’]/u;
const LONGEST_QUOTE = 160;
const MOST_SHOWN = 3;

/** @param {string} text @returns {string} enough to choose a font by */
export const languageOf = (text) => (/\p{sc=Han}/u.test(text) ? "zh-CN" : "en");

/**
 * @param {"del" | "ins"} tag @param {string} text @returns {HTMLElement | undefined} screen readers pass over the tags
 */
export const marked = (tag, text) =>
  text ? h(tag, {}, h("span", { class: "unseen" }, `${t(tag === "del" ? "struck" : "inserted")} `), text) : undefined;

/** @param {Item} item @param {Contents} contents @returns {HTMLElement[]} */
export function excerpts(item, { paragraphs }) {
  const { finding } = item;
  const changes = numberedChanges(item, state.items.values());
  if (!changes.length) {
    const characters = [...paragraphs[finding.paragraph].text];
    const quote = shortened(characters.slice(finding.start, finding.end));
    return finding.quote ? [around(characters, finding, finding, [h("mark", {}, quote)])] : [];
  }
  /** @type {Change[][]} changes that stand close together */
  const groups = [];
  for (const change of changes) {
    const last = groups.at(-1)?.at(-1);
    const isClose = last?.paragraph === change.paragraph && change.start - last.end < 2 * CONTEXT;
    if (isClose && last?.kind === "replace" && change.kind === "replace") groups.at(-1)?.push(change);
    else groups.push([change]);
  }
  const shown = groups.slice(0, MOST_SHOWN).map((group) => {
    if (group[0].kind === "insert-paragraph")
      return h("blockquote", { lang: languageOf(group[0].text) }, marked("ins", group[0].text));
    const characters = [...paragraphs[group[0].paragraph].text];
    const pieces = group.flatMap((each, n) => [
      n ? characters.slice(group[n - 1].end, each.start).join("") : "",
      marked("del", characters.slice(each.start, each.end).join("")),
      marked("ins", each.text),
    ]);
    return around(characters, group[0], group[group.length - 1], pieces);
  });
  const count = groups.slice(MOST_SHOWN).flat().length;
  return count ? [...shown, h("p", { class: "quiet" }, t("moreChanges", { count }))] : shown;
}

/** @param {string[]} characters @param {Place} first @param {Place} last @param {import("./dom.js").Child[]} middle */
function around(characters, { start }, { end }, middle) {
  const lang = languageOf(characters.join(""));
  const reach = lang === "en" ? CONTEXT : CONTEXT / 2;
  let [from, to] = [Math.max(0, start - reach), Math.min(characters.length, end + reach)];
  while (from > 0 && start - from < 2 * reach && IN_A_WORD.test(characters[from - 1])) from--;
  while (to < characters.length && to - end < 2 * reach && IN_A_WORD.test(characters[to])) to++;
  const [before, after] = [characters.slice(from, start).join(""), characters.slice(end, to).join("")];
  return h(
    "blockquote",
    { lang },
    from ? `…${before}` : before,
    ...middle,
    to < characters.length ? `${after}…` : after,
  );
}

/** @param {string[]} characters @returns {string} */
const shortened = (characters) =>
  characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
