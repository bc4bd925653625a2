// The cards that pass the filters.
/** @import {Item} from "../app/types.js" */
import { activate } from "../app/deciding.js";
import { shownItems } from "../app/items.js";
import { state, update, watch } from "../app/store.js";
import { t } from "../app/strings.js";
import { Card } from "./card.js";
import { h } from "./dom.js";

/** @param {(a: Item, b: Item) => number} [order] by default the most severe first @returns {HTMLElement} */
export function findingsList(order = () => 0) {
  const list = h("ul", { class: "cards", "aria-label": t("findings"), onkeydown: moveWithArrows });
  const none = h("p", { class: "quiet none" }, t("noneShown"));
  const section = h("div", { class: "findings", tabindex: -1 }, list, none);
  /** @type {Map<string, Card>} */
  let cards = new Map();
  watch(() => {
    const { contents } = state;
    const shown = contents ? shownItems(state).sort(order) : [];
    const earlier = cards;
    cards = new Map(shown.map(({ finding: { id } }) => [id, earlier.get(id) ?? new Card(id)]));
    const gone = [...earlier].flatMap(([id, card]) => (cards.has(id) ? [] : card.element));
    const left = gone.find((each) => each.contains(document.activeElement));
    const heir = left && (left.nextElementSibling ?? left.previousElementSibling);
    for (const each of gone) each.remove();
    // Only what is new is put in: moving a card would cost it the focus.
    let next = list.firstElementChild;
    for (const item of shown) {
      const card = /** @type {Card} */ (cards.get(item.finding.id));
      if (card.element === next) next = next.nextElementSibling;
      else list.insertBefore(card.element, next);
      if (contents) card.draw(item, contents);
    }
    if (left) (heir?.isConnected ? heir.querySelector("button") : section)?.focus();
    list.hidden = !shown.length;
    none.hidden = shown.length > 0 || !state.items.size;
  });
  return section;
}

/** Whatever the filters hid. @param {Item} item */
export function goToCard(item) {
  if (!shownItems(state).includes(item)) update({ severity: null, showing: "all" });
  activate(item);
  revealCard()?.querySelector("button")?.focus({ preventScroll: true });
}

/** @returns {Element | null} the active card, which needs no scrolling to where it stands beside its words */
export function revealCard() {
  const card = document.querySelector(".card[aria-current]");
  if (card && getComputedStyle(card).position !== "absolute") card.scrollIntoView({ block: "start" });
  return card;
}

/** @param {KeyboardEvent & {target: Element}} event */
function moveWithArrows(event) {
  const card = event.target.closest("form, fieldset") ? null : event.target.closest(".card");
  const list = card?.parentElement;
  const targets = {
    ArrowDown: card?.nextElementSibling,
    ArrowUp: card?.previousElementSibling,
    Home: list?.firstElementChild,
    End: list?.lastElementChild,
  };
  const title = targets[/** @type {keyof typeof targets} */ (event.key)]?.querySelector("button");
  if (!title) return;
  event.preventDefault();
  title.focus();
}
