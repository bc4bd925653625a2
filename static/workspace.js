// The browser workspace.
import { AdminPage } from "./admin/page.js";
import { TracePage } from "./admin/traces.js";
import * as api from "./app/api.js";
import { learnDestination } from "./app/asking.js";
import { activate, useAdapter } from "./app/deciding.js";
import { begin, fetchStored, isUnsaved } from "./app/drafting.js";
import { inReadingOrder, isOpen, shownItems } from "./app/items.js";
import { recall, remember } from "./app/memory.js";
import { clear, show } from "./app/reviewing.js";
import { saved } from "./app/saving.js";
import { state, update } from "./app/store.js";
import { findingsLanguage, LANGUAGES, t, useLanguage } from "./app/strings.js";
import { complain } from "./app/trouble.js";
import { batchNotices, lookAtBatches } from "./batches/notice.js";
import { BatchesPage } from "./batches/page.js";
import { ChangesPage } from "./changes/page.js";
import { DraftsPage } from "./drafts/page.js";
import { CalculatorPage } from "./law/calculators.js";
import { Chat } from "./law/chat.js";
import { LibraryPage } from "./law/library.js";
import { QueuePage } from "./law/queue.js";
import { editorPage } from "./playbooks/editor.js";
import { importPlaybook, ShelfPage } from "./playbooks/shelf.js";
import { PrecedentsPage } from "./precedents/page.js";
import { sheetAdapter } from "./sheet/adapter.js";
import { alignWith } from "./sheet/margin.js";
import { Sheet } from "./sheet/sheet.js";
import { VersionsPage } from "./versions/page.js";
import { annexesButton } from "./view/annexes.js";
import { ask } from "./view/dialog.js";
import { button, h, live, select } from "./view/dom.js";
import { Home } from "./view/home.js";
import { findingsList } from "./view/list.js";
import { clauseCommands, destination } from "./view/model.js";
import { errors, warnings } from "./view/notices.js";
import { overview } from "./view/overview.js";
import { shareButton } from "./view/sharing.js";
import { signIn, signOutButton } from "./view/sign-in.js";
import { summary } from "./view/summary.js";
import { toolbar } from "./view/toolbar.js";

const inAddress = (/** @type {string} */ name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** Moves the secret from the link into the browser's keeping, out of its history. @returns {string | null} */
function takeKey() {
  const key = inAddress("key");
  if (key && remember("token", key))
    history.replaceState(null, "", `/${location.hash.replace(/key=[^&]*&?/, "").replace(/^#$/, "")}`);
  return key;
}

await useLanguage(recall("language") || navigator.language);
const languages = select(
  { "aria-label": t("language"), onchange: () => remember("language", languages.value) && location.reload() },
  Object.entries(LANGUAGES),
  findingsLanguage,
);

const [sheet, home, shelf] = [new Sheet(), new Home(), new ShelfPage()];
/** By their names in the address, each with the word for it. */
const pages = /** @type {const} */ ([
  ["changes", "theirChanges", new ChangesPage()],
  ["compare", "compareAndClean", new VersionsPage()],
  ["drafts", "drafts", new DraftsPage()],
  ["batches", "batches", new BatchesPage()],
  ["ask", "askLaw", new Chat()],
  ["queue", "queue", new QueuePage()],
  ["law", "library", new LibraryPage()],
  ["precedents", "precedents", new PrecedentsPage()],
  ["calculators", "calculators", new CalculatorPage()],
  ["playbooks", "playbooks", shelf],
  ["admin", "administration", new AdminPage()],
  ["trace", "trace", new TracePage()],
]);
const chat = new Chat(() => showChat(false));
chat.element.classList.add("aside");
const openChat = button(t("askLaw"), () => showChat(true));
useAdapter(sheetAdapter(sheet, (choices) => reviewAgain((id) => api.again(id, choices))));
update({ panel: "priorities" });
const margin = findingsList((a, b) => inReadingOrder(a.finding, b.finding));
alignWith(margin, sheet);
const onward = live(
  h("div", { class: "onward" }),
  (now) => [now.items.size > 0],
  (now) => [now.items.size > 0 && button(t("nextFinding"), nextFinding, { class: "subtle" })],
);
const annexes = annexesButton((added, without) => reviewAgain((id) => api.changeAnnexes(id, added, without)));
const bar = h("div", { class: "bar" }, summary(), onward, openChat, clauseCommands(), toolbar(), destination());
const openPlaybooks = () => location.assign("#playbooks");
const desk = h("div", { class: "desk" }, overview(openPlaybooks), sheet.element, margin);

/** @param {boolean} isAsking */
function showChat(isAsking) {
  chat.element.hidden = !isAsking;
  return isAsking ? chat.refresh() : openChat.focus();
}

function nextFinding() {
  const items = shownItems(state).sort((a, b) => inReadingOrder(a.finding, b.finding));
  const next = items[(items.findIndex((each) => each.finding.id === state.active) + 1) % items.length];
  if (next) activate(next);
}

/**
 * A review that was started here, and not worked on, makes way for the new one.
 * @param {(id: string) => Promise<import("./app/types.js").Review>} start
 */
async function reviewAgain(start) {
  const [earlier = "", items] = [state.review?.id, [...state.items.values()]];
  const isUntouched =
    home.started.has(earlier) &&
    items.every((each) => isOpen(each) && !each.decision.changes && each.decision.fallback === null);
  await show(async () => {
    await saved();
    const review = await start(earlier);
    home.started.add(review.id);
    history.replaceState(null, "", `#review=${review.id}`);
    return review;
  }, true);
  if (isUntouched && state.review?.status === "done" && state.review.id !== earlier)
    api.remove(earlier).catch(complain);
}

function follow() {
  const [id, playbook] = ["review", "playbook"].map((each) => inAddress(each)?.match(/^\w+$/)?.[0]);
  const editing = state.editor && (state.editor.stored?.id ?? "new");
  if (isUnsaved() && playbook !== editing) return askToLeave(`#playbook=${editing}`);
  if (playbook !== editing) update({ editor: null });
  const page = playbook === "new" && !state.editor ? shelf : pages.find(([name]) => inAddress(name) !== null)?.[2];
  for (const [name, , each] of pages) {
    each.element.hidden = each !== page;
    linkTo[name].setAttribute("aria-current", each === page ? "page" : "false");
  }
  home.element.hidden = Boolean(id || playbook || page);
  chat.element.hidden = true;
  bar.hidden = desk.hidden = !id;
  links.hidden = Boolean(id);
  if (id) return show(() => api.get(id));
  const isCurrent = clear();
  learnDestination();
  lookAtBatches();
  offerAdministration();
  if (page) return page.refresh();
  if (!playbook) return home.refresh();
  if (!state.editor) fetchStored(playbook).then((found) => isCurrent() && begin(...found), complain);
}

/** Whatever else fails at the same time says why. */
async function offerAdministration() {
  const me = await api.json("GET", "/me").catch(() => null);
  linkTo.admin.hidden = me?.role !== "administrator";
}

/** @param {string} here */
function askToLeave(here) {
  const there = location.hash;
  history.replaceState(null, "", here);
  ask(t("leaveQuestion"), [h("p", {}, t("leaveAdvice"))], t("discard"), () => {
    update({ editor: null });
    location.hash = there;
  });
}

const parts = [
  bar,
  errors(),
  warnings(),
  batchNotices,
  home.element,
  ...pages.map((each) => each[2].element),
  editorPage(),
  desk,
  chat.element,
];
const file = live(
  h("span", { class: "file" }),
  (now) => [now.review?.file],
  (now) => [now.review?.file],
);
const linkTo = Object.fromEntries(
  pages.map(([name, word]) => [name, h("a", { href: `#${name}`, hidden: ["admin", "trace"].includes(name) }, t(word))]),
);
const links = h("div", { class: "aside" }, ...Object.values(linkTo));
const trace = live(
  h("div", { class: "annexes" }),
  (now) => [now.review?.trace],
  ({ review }) => [review?.trace && h("a", { href: `#trace=${review.trace}` }, t("trace"))],
);
const place = h("nav", {}, h("a", { href: "#" }, t("allReviews")), file, annexes, shareButton(), trace, links);
const brand = h("h1", {}, h("a", { href: "#" }, h("img", { src: "/icons/icon.svg", alt: "" }), t("name")));
document.body.replaceChildren(
  h("header", {}, brand, place, languages, signOutButton()),
  h("main", {}, signIn("token", takeKey(), parts, follow), ...parts),
);

addEventListener("hashchange", () => (inAddress("key") ? location.reload() : follow()));
addEventListener(
  "beforeunload",
  (event) =>
    (state.unsaved || state.editing || isUnsaved() || document.querySelector(".typed-in")) && event.preventDefault(),
);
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
  const files = [...event.dataTransfer.files];
  const page = pages.find((each) => !each[2].element.hidden)?.[2];
  if (page instanceof VersionsPage) page.take(files, event.target);
  else if (page && "take" in page) page.take(files);
  else shelf.element.hidden ? home.take(files) : importPlaybook(files);
});
follow();
