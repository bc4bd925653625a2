// The contract as a page, with findings highlighted and chosen changes marked.
/** @import {Change, Contents, Item, Paragraph, Place, Selection} from "../app/types.js" */
/** @import {Key} from "../app/strings.js" */
import { activate } from "../app/deciding.js";
import { appliedChanges, cut, EDGE_LENGTH, shownItems } from "../app/items.js";
import { state, watch } from "../app/store.js";
import { t } from "../app/strings.js";
import { Failure } from "../app/trouble.js";
import { h, isSame } from "../view/dom.js";
import { languageOf, marked } from "../view/excerpt.js";
import { revealCard } from "../view/list.js";

const DEEPEST_INDENT = 4;

export class Sheet {
  element = h("article", { class: "sheet", "aria-label": t("contract"), onclick: chooseFinding });
  /** @type {HTMLElement[]} */
  #paragraphs = [];
  /** @type {Map<number, unknown[]>} what each marked paragraph was drawn for */
  #marked = new Map();
  /** @type {Contents | null} */
  #contents = null;

  constructor() {
    watch(() => this.#draw());
  }

  /** @param {{id?: string, paragraph: number}} place or finding @returns {Element | undefined} */
  wordsOf({ id, paragraph }) {
    const words = this.#paragraphs[paragraph]?.querySelector(id ? `[data-findings~="${id}"]` : ".pointed");
    return words ?? this.#paragraphs[paragraph];
  }

  /** @returns {Selection} what is selected, or else the paragraph of the card in hand */
  selection() {
    const range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined;
    const inHand = state.items.get(state.active ?? "")?.finding ?? state.pointed;
    const selected = this.#paragraphs.flatMap((each, n) => (range?.intersectsNode(each) ? [n] : []));
    // Three clicks select a paragraph, up to the very start of the next.
    if (selected.length > 1 && range?.endOffset === 0) selected.pop();
    const indexes = selected.length || !inHand ? selected : [inHand.paragraph];
    const paragraphs = this.#contents?.paragraphs ?? [];
    if (!indexes.length || indexes.some((each) => paragraphs[each].story !== "body")) throw new Failure("noSelection");
    const edge = (/** @type {number} */ index) => ({ index, text: cut(paragraphs[index].text, 0, EDGE_LENGTH) });
    return { first: edge(indexes[0]), last: edge(indexes[indexes.length - 1]) };
  }

  #draw() {
    const { contents, pointed } = state;
    if (contents !== this.#contents) {
      this.#contents = contents;
      this.#marked.clear();
      const chinese = contents?.paragraphs.filter((each) => languageOf(each.text) !== "en") ?? [];
      this.element.lang = chinese.length > (contents?.paragraphs.length ?? 0) / 4 ? "zh-CN" : "en";
      this.#paragraphs = contents?.paragraphs.map((each) => paragraphElement(each)) ?? [];
      this.element.replaceChildren(blocks(contents?.paragraphs ?? [], this.#paragraphs));
    }
    this.element.hidden = !contents;
    if (!contents) return;
    const items = shownItems(state).filter((each) => each.decision.action !== "dismiss" && each.finding.quote !== null);
    const changes = appliedChanges([...state.items.values()]);
    const wanted = new Set([
      ...this.#marked.keys(),
      ...[...items.map((each) => each.finding), ...changes, ...(pointed ? [pointed] : [])].map(
        (each) => each.paragraph,
      ),
    ]);
    for (const index of wanted) {
      const here = items.filter(({ finding }) => finding.paragraph === index);
      const made = changes.filter((each) => each.paragraph === index);
      const point = pointed?.paragraph === index ? pointed : null;
      const basis = [...here, ...made, point, here.some(({ finding }) => finding.id === state.active) && state.active];
      if (isSame(basis, this.#marked.get(index))) continue;
      this.#marked.set(index, basis);
      this.#paragraphs[index].replaceChildren(
        ...paragraphElement(contents.paragraphs[index], here, made, point).childNodes,
      );
    }
  }
}

/** @param {string} id @returns {boolean} then its change shows, and a highlight would only hide that */
const isApplied = (id) => state.items.get(id)?.decision.action === "apply";

/** @param {{target: Element}} event */
function chooseFinding({ target }) {
  const ids = target.closest("[data-findings]")?.getAttribute("data-findings")?.split(" ") ?? [];
  const item = state.items.get(ids[(ids.indexOf(state.active ?? "") + 1) % ids.length]);
  if (!item) return;
  activate(item, []);
  revealCard();
}

/**
 * @param {Paragraph} paragraph @param {Item[]} items @param {Change[]} changes @param {Place | null} pointed
 * @returns {HTMLElement}
 */
function paragraphElement({ text, label, heading, level, centered, marks }, items = [], changes = [], pointed = null) {
  const characters = [...text];
  const places = [...items.map((each) => each.finding), ...changes, ...(pointed ? [pointed] : [])];
  const edges = [...places.flatMap(({ start, end }) => [start, end]), ...marks.flatMap(([, ...span]) => span)];
  const cuts = [...new Set([0, characters.length, ...edges])].sort((a, b) => a - b);
  const pieces = cuts.flatMap((start, n) => {
    const [end, ending] = [
      cuts[n + 1] ?? start,
      changes.filter((each) => each.end === start && each.kind === "replace"),
    ];
    const covers = (/** @type {number} */ from, /** @type {number} */ to) => from <= start && end <= to;
    const words = characters.slice(start, end).join("");
    const looks = marks.flatMap(([kind, from, to]) => (covers(from, to) ? `looks-${kind}` : []));
    if (pointed && covers(pointed.start, pointed.end)) looks.push("pointed");
    const shown = changes.some((each) => covers(each.start, each.end)) ? marked("del", words) : words;
    const over = items.filter(({ finding }) => covers(finding.start, finding.end)).map((each) => each.finding);
    const piece = looks.length ? h("span", { class: looks.join(" ") }, shown) : shown;
    const ids = over.map((each) => each.id);
    const attributes = {
      class: over.every((each) => isApplied(each.id)) ? "applied" : over[0]?.severity,
      "data-findings": ids.join(" "),
      "data-active": ids.includes(state.active ?? ""),
    };
    return [
      ...ending.map((each) => marked("ins", each.text)),
      words && (over.length ? h("mark", attributes, piece) : piece),
    ];
  });
  const added = changes.flatMap((each) =>
    each.kind === "insert-paragraph" ? h("span", { class: "added" }, marked("ins", each.text)) : [],
  );
  const looks = [
    heading !== null && "lead-in",
    centered && "centered",
    level && `indent-${Math.min(level, DEEPEST_INDENT)}`,
  ];
  return h(
    "p",
    { class: looks.filter(Boolean).join(" ") || undefined },
    label && h("span", { class: "label" }, label),
    ...pieces,
    ...added,
  );
}

/** @param {Paragraph[]} paragraphs @param {HTMLElement[]} elements @returns {DocumentFragment} with tables rebuilt */
function blocks(paragraphs, elements) {
  const page = document.createDocumentFragment();
  // A header may hold nothing but a logo.
  const worded = new Set(["body", ...paragraphs.flatMap((each) => (each.text.trim() ? each.story : []))]);
  /** @type {HTMLElement[]} */
  let [table, row, cell] = [];
  for (const [n, { document: file, story, cell: place }] of paragraphs.entries()) {
    const before = paragraphs[n - 1];
    if (!worded.has(story)) continue;
    if (before && story !== before.story) page.append(h("h2", {}, t(/** @type {Key} */ (story))));
    if (story === "body" && file && file !== before.document) page.append(h("h2", {}, state.review?.annexes[file - 1]));
    if (!place) {
      page.append(elements[n]);
      continue;
    }
    const differsAt = [0, 1, 2, 3].find((part) => part === 3 || place[part] !== before?.cell?.[part]) ?? 0;
    if (differsAt < 1) table = page.appendChild(h("table")).createTBody();
    if (differsAt < 2) row = table.appendChild(h("tr"));
    if (differsAt < 3) cell = row.appendChild(h("td", { colspan: place[3] }));
    cell.append(elements[n]);
  }
  return page;
}
