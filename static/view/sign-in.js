// Shown in place of everything else while the server does not know us.
import { list, ServerError, useToken } from "../app/api.js";
import { recall, remember } from "../app/memory.js";
import { state, update, watch } from "../app/store.js";
import { t } from "../app/strings.js";
import { noticeOf } from "../app/trouble.js";
import { h, onSubmit } from "./dom.js";

/**
 * @param {string} slot where the browser keeps the token @param {string | null} given by the link or the manifest
 * @param {HTMLElement[]} page what it stands in for @param {() => unknown} resume @returns {HTMLElement}
 */
export function signIn(slot, given, page, resume) {
  useToken(given || recall(slot));
  const problem = h("p", { class: "trouble", role: "alert", hidden: true });
  const onsubmit = onSubmit(async (data) => {
    const token = String(data.get("token")).trim();
    useToken(token);
    try {
      await list({ limit: "1" });
    } catch (error) {
      problem.textContent = t(error instanceof ServerError && error.status === 401 ? "badToken" : noticeOf(error).key);
      problem.hidden = false;
      return;
    }
    remember(slot, token);
    update({ signedOut: false });
    resume();
  });
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, t("signIn")),
    h("p", { class: "quiet" }, t("signInAdvice")),
    h("label", {}, t("token"), h("input", { name: "token", type: "password", required: true, autocomplete: "off" })),
    problem,
    h("div", { class: "actions" }, h("button", { class: "primary" }, t("signIn"))),
  );
  const section = h("div", { class: "sign-in" }, form);
  watch(() => {
    section.hidden = !state.signedOut;
    for (const each of page) each.classList.toggle("signed-out", state.signedOut);
  });
  return section;
}
