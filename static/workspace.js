// The browser workspace.
import * as api from "./app/api.js";
import { activate, useAdapter } from "./app/deciding.js";
import { inReadingOrder, shownItems } from "./app/items.js";
import { recall, remember } from "./app/memory.js";
import { clear, show } from "./app/reviewing.js";
import { state } from "./app/store.js";
import { t, useLanguage } from "./app/strings.js";
import { sheetAdapter } from "./sheet/adapter.js";
import { alignWith } from "./sheet/margin.js";
import { Sheet } from "./sheet/sheet.js";
import { button, h, live } from "./view/dom.js";
import { Home } from "./view/home.js";
import { findingsList } from "./view/list.js";
import { errors, warnings } from "./view/notices.js";
import { signIn } from "./view/sign-in.js";
import { summary } from "./view/summary.js";
import { toolbar } from "./view/toolbar.js";

const inAddress = (/** @type {string} */ name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** Moves the secret from the link into the browser's keeping, out of its history. @returns {string | null} */
function takeKey() {
  const key = inAddress("key");
  if (key && remember("token", key)) history.replaceState(null, "", "/");
  return key;
}

useLanguage(recall("language") || navigator.language);
const otherLanguage = document.documentElement.lang === "en" ? "zh-CN" : "en";
const switchLanguage = () => remember("language", otherLanguage) && location.reload();

const [sheet, home] = [new Sheet(), new Home()];
useAdapter(sheetAdapter(sheet));
const margin = findingsList((a, b) => inReadingOrder(a.finding, b.finding));
alignWith(margin, sheet);
const onward = live(
  h("div", { class: "onward" }),
  (now) => [now.items.size > 0],
  (now) => [now.items.size > 0 && button(t("nextFinding"), nextFinding, { class: "subtle" })],
);
const bar = h("div", { class: "bar" }, summary(), onward, toolbar());
const desk = h("div", { class: "desk" }, sheet.element, margin);

function nextFinding() {
  const items = shownItems(state).sort((a, b) => inReadingOrder(a.finding, b.finding));
  const next = items[(items.findIndex((each) => each.finding.id === state.active) + 1) % items.length];
  if (next) activate(next);
}

function follow() {
  const id = inAddress("review")?.match(/^\w+$/)?.[0];
  home.element.hidden = Boolean(id);
  bar.hidden = desk.hidden = !id;
  if (id) return show(() => api.get(id));
  clear();
  return home.refresh();
}

const parts = [bar, errors(), warnings(), home.element, desk];
const place = live(
  h("nav"),
  (now) => [now.review?.file],
  (now) => (now.review ? [h("a", { href: "#" }, t("allReviews")), h("span", { class: "file" }, now.review.file)] : []),
);
const brand = h("h1", {}, h("a", { href: "#" }, h("img", { src: "/icons/icon.svg", alt: "" }), t("name")));
document.body.replaceChildren(
  h("header", {}, brand, place, button(t("otherLanguage"), switchLanguage, { class: "subtle", lang: otherLanguage })),
  h("main", {}, signIn("token", takeKey(), parts, follow), ...parts),
);

addEventListener("hashchange", () => (inAddress("key") ? location.reload() : follow()));
addEventListener("beforeunload", (event) => (state.unsaved || state.editing) && event.preventDefault());
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  home.take([...event.dataTransfer.files]);
});
follow();
