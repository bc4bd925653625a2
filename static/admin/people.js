// The organisation's users, and its audit log.
/** @import {Child} from "../view/dom.js" */
import { json, send } from "../app/api.js";
import { t, when } from "../app/strings.js";
import { complain } from "../app/trouble.js";
import { ask } from "../view/dialog.js";
import { button, h, select, tick } from "../view/dom.js";
import { download } from "../view/download.js";
import { table } from "../view/table.js";
import { shown } from "./charts.js";

const ROLES = /** @type {const} */ (["reviewer", "editor", "administrator"]);
const [LATEST_ENTRIES, LONGEST_PAGE] = [100, 5000];

/**
 * @typedef {{id: string, name: string, role: typeof ROLES[number], is_active: boolean, requests: number | null,
 *   tokens: number | null, spent: number, api_tokens: {id: string, created: string, expires: string | null}[]}} User
 * @typedef {{number: number} & Record<"time" | "actor" | "action" | "subject" | "detail" | "outcome", string>} Entry
 */

/** @param {() => unknown} refresh @returns {Promise<Child[]>} */
export async function users(refresh) {
  /** @type {{users: User[]}} */
  const found = await json("GET", "/users");
  const rows = found.users.map((each) => [
    each.name,
    each.is_active ? t(`user_${each.role}`) : t("userDisabled"),
    each.tokens === null ? shown(each.spent) : t("partOf", { part: shown(each.spent), whole: shown(each.tokens) }),
    shown(each.api_tokens.length),
    button(t("editUser"), () => askToChange(each, refresh), {
      class: "subtle",
      "aria-label": t("editUserNamed", { name: each.name }),
      "data-key": each.id,
    }),
  ]);
  const headings = [t("userName"), t("userRole"), t("tokensThisMonth"), t("waysIn")];
  return [h("p", { class: "quiet" }, t("usersHint")), table(t("figure_users"), [...headings, [t("actions")]], rows)];
}

/** @param {User} user @param {() => unknown} refresh */
function askToChange(user, refresh) {
  /** @param {"requests" | "tokens"} name @param {number} min */
  const limit = (name, min) =>
    h(
      "label",
      {},
      t(`limit_${name}`),
      h("input", { name, type: "number", min, value: user[name] ?? "", placeholder: t("asTheSettings") }),
    );
  const role = select(
    { name: "role" },
    ROLES.map((each) => [each, t(`user_${each}`)]),
    user.role,
  );
  const content = [
    h("label", {}, t("userRole"), role),
    tick("is_active", user.is_active, t("maySignIn")),
    limit("tokens", 0),
    limit("requests", 1),
    ...user.api_tokens.map(({ id, created, expires }) =>
      tick(`end-${id}`, false, t(expires ? "endSession" : "revokeToken", { id, created: when(created) })),
    ),
  ];
  ask(user.name, content, t("save"), async (data) => {
    const [requests, tokens] = ["requests", "tokens"].map((each) => (data.get(each) ? Number(data.get(each)) : null));
    try {
      await json("PATCH", `/users/${user.id}`, {
        role: role.value,
        is_active: data.has("is_active"),
        requests,
        tokens,
      });
      for (const { id } of user.api_tokens)
        if (data.has(`end-${id}`)) await send("DELETE", `/users/${user.id}/tokens/${id}`);
    } catch (error) {
      complain(error);
    }
    refresh();
  });
}

/** @returns {Promise<Child[]>} */
export async function audit() {
  const status = h("p", { role: "status" });
  async function verify() {
    [status.className, status.textContent] = ["quiet", t("working")];
    const found = await json("GET", "/audit/integrity").catch(complain);
    status.className = found?.problem ? "worse" : "better";
    status.textContent = found ? (found.problem ?? t("auditWhole", found)) : "";
  }
  /** @type {{entries: Entry[]}} */
  const { entries } = await json("GET", `/audit?latest=true&limit=${LATEST_ENTRIES}`);
  const rows = entries.map((each) => [
    String(each.number),
    when(each.time),
    each.actor,
    each.action,
    `${each.subject} ${each.detail}`.trim(),
    each.outcome,
  ]);
  const headings = /** @type {const} */ (["entryNumber", "date", "userName", "entryAction", "entrySubject", "status"]);
  return [
    h(
      "div",
      { class: "actions" },
      button(t("verifyAudit"), verify),
      button(t("exportAudit"), () => exportAudit().catch(complain)),
    ),
    status,
    table(
      t("auditLog"),
      headings.map((each) => t(each)),
      rows.reverse(),
    ),
  ];
}

async function exportAudit() {
  const parts = [];
  for (let after = 0, isFull = true; isFull; ) {
    /** @type {{entries: Entry[]}} */
    const { entries } = await json("GET", `/audit?after=${after}&limit=${LONGEST_PAGE}`);
    parts.push(new Blob(entries.map((each) => `${JSON.stringify(each)}\n`)));
    [after, isFull] = [entries.at(-1)?.number ?? 0, entries.length === LONGEST_PAGE];
  }
  download(new File(parts, "zhupi-audit.jsonl"));
}
