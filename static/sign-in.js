// The page on the way to the identity provider and back. The server has written the outcome on its body.
import { recall, remember } from "./app/memory.js";
import { t, useLanguage } from "./app/strings.js";
import { h } from "./view/dom.js";
import { tellPane, whenInDialog } from "./word/dialog.js";

const { token = "", key = "", detail = "" } = document.body.dataset;
document.body.removeAttribute("data-token");
await useLanguage(recall("language") || navigator.language);

/** @param {string} said a key @param {...import("./view/dom.js").Child} more */
function explain(said, ...more) {
  const reason = h("p", { class: "trouble", role: "alert" }, t(/** @type {import("./app/strings.js").Key} */ (said)));
  const why = detail && h("p", { class: "quiet", lang: "en" }, detail);
  document.body.replaceChildren(h("main", { class: "plain" }, h("h1", {}, t("signIn")), reason, why, ...more));
}

if (document.getElementById("office")) {
  const isAfresh = new URLSearchParams(location.search).has("afresh");
  if (!(await whenInDialog())) explain("signInNoPane");
  else if (token || key) tellPane({ token, key, detail });
  else location.replace(`/sign-in/start?pane${isAfresh ? "&afresh" : ""}`);
} else if (token) {
  const place = recall("place");
  remember("place", "");
  remember("afresh", "");
  location.replace(remember("token", token) ? `/${place && `#${place}`}` : `/#key=${token}`);
} else explain(key, h("p", {}, h("a", { href: "/sign-in/start?afresh" }, t("tryAgain"))));
