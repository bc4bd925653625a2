// The add-in's side: proxy objects that only queue commands, and the sync that runs them.
import { API } from "./api.js";
import { fail, isProbe, OfficeError, strict, unmodelled } from "./errors.js";
import { apiLevel, due, seen } from "./settings.js";

/** @typedef {{queue: (() => void)[], ended: boolean}} Context */
/** @typedef {{type: string, context: Context, subject: () => any, loaded: object, links: object}} Handle */

const handles = new WeakMap();
let waiting = 0;

/** @param {Handle} handle @param {string} name @returns {import("./api.js").Member} */
const memberOf = ({ type }, name) => (Object.hasOwn(API[type], name) ? API[type][name] : unmodelled(`${type}.${name}`));

/** @param {import("./api.js").Member} member @returns {import("./api.js").Member} */
const available = (member) => (member.since > apiLevel ? fail("ApiNotFound") : member);

/** @param {string | string[] | object} [wanted] @returns {string[][]} the property paths that it names */
function paths(wanted = []) {
  if (Array.isArray(wanted)) return wanted.flatMap((each) => paths(each));
  if (typeof wanted !== "string")
    return wanted.select ? paths(wanted.select) : unmodelled("load with an options object");
  return wanted.split(",").map((path) => path.trim().split("/").filter(Boolean));
}

/** @param {Handle} handle @param {string[][]} wanted every scalar if it names none */
function fill(handle, wanted) {
  const { type, context, loaded } = handle;
  if (type.endsWith("Collection")) {
    const inner = wanted.map((path) => (path[0] === "items" ? path.slice(1) : path));
    const items = handle.subject().map((subject) => proxy(type.replace("Collection", ""), context, () => subject));
    for (const item of items) fill(handles.get(item), inner);
    loaded.items = items;
    return;
  }
  const named = wanted.filter((path) => path.length);
  const scalars = () =>
    Object.keys(API[type]).filter((name) => API[type][name].kind === "scalar" && API[type][name].since <= apiLevel);
  for (const name of named.length ? new Set(named.map((path) => path[0])) : scalars()) {
    const member = available(memberOf(handle, name));
    if (member.kind === "method") fail("InvalidArgument");
    else if (member.kind === "scalar") loaded[name] = member.run(handle.subject());
    else
      fill(
        handles.get(linked(handle, name)),
        named.filter((path) => path[0] === name).map((path) => path.slice(1)),
      );
  }
}

/** @param {Handle} handle @param {string} name @returns {object} looked up afresh by each command that uses it */
function linked(handle, name) {
  const member = memberOf(handle, name);
  handle.links[name] ??= proxy(member.type, handle.context, () => available(member).run(handle.subject()));
  return handle.links[name];
}

/** @param {Handle} handle @param {import("./api.js").Member} member @param {any[]} values @returns {any} */
function call({ context, subject }, member, values) {
  if (values.some((value) => handles.has(value) && handles.get(value).context !== context))
    fail("InvalidRequestContext");
  let outcome;
  context.queue.push(() => {
    const resolved = values.map((value) => (handles.has(value) ? handles.get(value).subject() : value));
    outcome = { value: available(member).run(subject(), ...resolved) };
  });
  const result = (code) => (outcome ?? fail(code)).value;
  if (member.type !== "value") return member.type && proxy(member.type, context, () => result("InvalidObjectPath"));
  return {
    get value() {
      return result("ValueNotLoaded");
    },
  };
}

/** @param {string} type @param {Context} context @param {() => any} subject @returns {object} */
function proxy(type, context, subject) {
  const handle = { type, context, subject, loaded: {}, links: {} };
  const read = (name) => (name in handle.loaded ? handle.loaded[name] : fail("PropertyNotLoaded"));
  const load = (wanted) => {
    const list = paths(wanted);
    context.queue.push(() => fill(handle, list));
    return object;
  };
  const object = new Proxy(
    {},
    {
      get(_, name) {
        if (isProbe(name)) return undefined;
        if (name === "load") return load;
        if (name === "context") return context.outside;
        if (name === "items" && type.endsWith("Collection")) return read(name);
        const member = memberOf(handle, name);
        if (member.kind === "method") return (...values) => call(handle, member, values);
        return member.kind === "link" ? linked(handle, name) : read(name);
      },
      set(_, name, value) {
        const member = memberOf(handle, name);
        if (!member.write) unmodelled(`setting ${type}.${name}`);
        // As in Office.js, the proxy believes the value until it is loaded again.
        handle.loaded[name] = value;
        context.queue.push(() => available(member).write(value));
        return true;
      },
    },
  );
  handles.set(object, handle);
  return object;
}

/** @param {Context} context @param {any} [passed] @returns {Promise<any>} */
async function sync(context, passed) {
  const commands = context.queue.splice(0);
  if (!commands.length) return passed;
  if (waiting >= 50) fail("GeneralException");
  const { ended } = context;
  seen.syncs++;
  waiting++;
  await new Promise((resolve) => due("syncHangs") || setTimeout(resolve));
  waiting--;
  if (ended) fail("InvalidObjectPath");
  try {
    for (const command of commands) command();
  } catch (error) {
    // A fault in the double itself must not pass for one of Word's.
    if (!(error instanceof OfficeError)) reportError(error);
    throw error;
  }
  return passed;
}

/** @template T @param {(context: object) => Promise<T>} batch @returns {Promise<T>} */
export async function run(batch) {
  if (typeof batch !== "function") unmodelled("Word.run with objects of an earlier run");
  const context = { queue: [], ended: false };
  context.outside = strict("RequestContext", {
    document: proxy("Document", context, () => null),
    application: proxy("Application", context, () => null),
    load: (object, wanted) => void object.load(wanted),
    sync: (passed) => sync(context, passed),
  });
  try {
    const promise = batch(context.outside);
    if (!promise?.then) fail("RunMustReturnPromise");
    return await sync(context, await promise);
  } finally {
    context.ended = true;
  }
}
