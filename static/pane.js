// The task pane.
/** @import {Choices, Review} from "./app/types.js" */
import * as api from "./app/api.js";
import { isAsReviewed, useAdapter } from "./app/deciding.js";
import { show, submit } from "./app/reviewing.js";
import { state } from "./app/store.js";
import { t, useLanguage } from "./app/strings.js";
import { complain } from "./app/trouble.js";
import { ChangesPage } from "./changes/page.js";
import { DraftsPage } from "./drafts/page.js";
import { Chat } from "./law/chat.js";
import { askToClean } from "./versions/cleaning.js";
import { button, h, live } from "./view/dom.js";
import { findingsList } from "./view/list.js";
import { clauseCommands, destination } from "./view/model.js";
import { banner, errors, warnings } from "./view/notices.js";
import { overview } from "./view/overview.js";
import { signIn, signOutButton } from "./view/sign-in.js";
import { isWorking, summary } from "./view/summary.js";
import { toolbar } from "./view/toolbar.js";
import { connect, openInBrowser, theme, wordAdapter } from "./word/adapter.js";
import { signInByDialog } from "./word/dialog.js";
import { identity, readFile, selection } from "./word/document.js";

/**
 * @param {import("./app/types.js").Upload["selection"]} [selected] @param {Choices} [choices] by default, as before
 * @returns {Promise<Review>}
 */
async function submitDocument(selected, choices) {
  const [file, known] = await Promise.all([readFile(), identity()]);
  return submit({ file, ...known, selection: selected, choices });
}

const reviewDocument = () => show(submitDocument, true);
const reviewSelection = () => selection().then((selected) => show(() => submitDocument(selected), true), complain);

/** The ribbon's button means "review". If nothing has changed since the last one, that is the answer, with its undo. */
async function begin() {
  let isEarlier = false;
  await show(async () => {
    const { reviews } = await api.list({ document: (await identity()).document, limit: "1" });
    const whole = reviews.filter((each) => !each.is_selection && !each.annexes.length);
    const earlier = whole.find((each) => ["queued", "running", "done"].includes(each.status));
    isEarlier = Boolean(earlier);
    return earlier ?? submitDocument();
  });
  const isStale = isEarlier && state.review && !(await isAsReviewed());
  if (isStale && !state.busy) await reviewDocument();
}

/** @type {(openChat: () => unknown, openChanges: () => unknown, openDrafts: () => unknown) => HTMLElement} */
const commands = (openChat, openChanges, openDrafts) =>
  live(
    h("div", { class: "commands" }),
    (now) => [isWorking(now), now.busy, Boolean(now.review)],
    (now) => {
      const isIdle = !isWorking(now) && !now.busy;
      /** @type {(label: string, act: () => unknown, key: string) => HTMLElement} */
      const command = (label, act, key) =>
        button(label, () => isIdle && act(), { "aria-disabled": !isIdle, "data-key": key });
      return [
        command(
          t(now.review && !now.review.is_selection ? "reviewAgain" : "reviewDocument"),
          reviewDocument,
          "document",
        ),
        command(t("reviewSelection"), reviewSelection, "selection"),
        button(t("askLaw"), openChat, { "data-key": "ask" }),
        command(t("cleanCopy"), () => askToClean(readFile, identity), "clean"),
        button(t("theirChanges"), openChanges, { "data-key": "changes" }),
        button(t("draftIt"), openDrafts, { "data-key": "draft" }),
      ];
    },
  );

/** @param {import("./app/strings.js").Key} key @returns {HTMLElement | false} */
function remedy(key) {
  if (key === "cannotRead") return button(t("openWorkspace"), () => openInBrowser(api.workspaceLink()));
  return key === "serverDown" && !state.review && button(t("tryAgain"), begin);
}

const host = await connect();
await useLanguage(host?.language ?? navigator.language);
const title = h("h1", { class: "unseen" }, t("name"));
if (host) {
  const adapter = wordAdapter((choices) => show(() => submitDocument(undefined, choices), true));
  const openPlaybooks = () => openInBrowser(api.workspaceLink("playbooks"));
  useAdapter(adapter);
  const followTheme = () => document.documentElement.setAttribute("data-theme", theme());
  followTheme();
  addEventListener("focus", followTheme);
  const limits = live(
    h("div", { class: "notices" }),
    (now) => [now.contents],
    (now) => [
      !adapter.writer && banner("info", t("oldWord"), h("p", { class: "quiet" }, t("oldWordAdvice"))),
      now.contents?.flat && banner("warning", t("bodyOnly")),
    ],
  );
  /** @param {boolean} isAsking */
  const showChat = (isAsking) => {
    chat.element.hidden = !isAsking;
    chat.element.parentElement?.classList.toggle("is-asking", isAsking);
    return isAsking ? chat.refresh() : /** @type {HTMLElement} */ (document.querySelector("[data-key=ask]")).focus();
  };
  const chat = new Chat(() => showChat(false), adapter.deliver);
  const drafts = new DraftsPage(adapter);
  const theirChanges = new ChangesPage({ read: readFile, identity });
  const parts = [
    h(
      "div",
      { class: "top" },
      commands(
        () => showChat(true),
        () => theirChanges.show(true),
        () => drafts.show(true),
      ),
      clauseCommands(),
      summary(),
      destination(),
    ),
    errors(remedy),
    h("div", { class: "scroll" }, limits, warnings(), overview(openPlaybooks), findingsList(), signOutButton()),
    toolbar(),
    chat.element,
    theirChanges.element,
    drafts.element,
  ];
  const key = new URLSearchParams(location.search).get("key");
  const gate = signIn(`token.${host.partition}`, key, parts, begin, signInByDialog);
  document.body.replaceChildren(h("main", { class: "pane" }, title, gate, ...parts));
  begin();
  navigator.serviceWorker?.register("/offline.js", { scope: "/pane" }).catch(() => null); // not every host has them
} else {
  document.body.replaceChildren(h("main", { class: "notices" }, title, banner("error", t("noOffice"))));
}
