// Stands each card beside its words, as Word does with comments.
/** @import {Sheet} from "./sheet.js" */
import { state, watch } from "../app/store.js";

const GAP = 8;

/** @param {HTMLElement} margin that holds the cards @param {Sheet} sheet */
export function alignWith(margin, sheet) {
  let isDue = false;
  const soon = () => {
    if (!isDue) requestAnimationFrame(arrange);
    isDue = true;
  };
  const sizes = new ResizeObserver(soon);

  function arrange() {
    isDue = false;
    const cards = [...margin.querySelectorAll("li")];
    const origin = margin.getBoundingClientRect().top;
    const heights = cards.map((each) => each.offsetHeight + GAP);
    const tops = cards.map((each) => {
      const item = state.items.get(each.dataset.finding ?? "");
      return ((item && sheet.wordsOf(item.finding)?.getBoundingClientRect().top) ?? origin) - origin - GAP;
    });
    // The active card is level with its words, and the others make way, as far as the top of the page allows.
    const active = cards.findIndex((each) => each.dataset.finding === state.active);
    for (let n = active - 1; n >= 0; n--) tops[n] = Math.min(tops[n], tops[n + 1] - heights[n]);
    let floor = 0;
    for (const [n, card] of cards.entries()) {
      const top = Math.max(tops[n], floor);
      card.style.setProperty("--top", `${top}px`);
      floor = top + heights[n];
      sizes.observe(card);
    }
    margin.style.setProperty("--height", `${floor}px`);
  }

  sizes.observe(sheet.element);
  watch(soon);
}
