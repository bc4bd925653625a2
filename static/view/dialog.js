// Office allows no confirm() or prompt().
/** @import {Child} from "./dom.js" */
import { t } from "../app/strings.js";
import { button, h, onSubmit } from "./dom.js";

/** @param {string} title @param {Child[]} content @param {string} yes @param {(data: FormData) => unknown} proceed */
export function ask(title, content, yes, proceed) {
  const onsubmit = onSubmit((data) => {
    dialog.close();
    proceed(data);
  });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", { id: "question" }, title),
      ...content,
      h(
        "div",
        { class: "actions end" },
        h("button", { class: "primary" }, yes),
        button(t("cancel"), () => dialog.close()),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
