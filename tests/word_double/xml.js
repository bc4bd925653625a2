export const W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

/** @param {Element | null} node @param {...string} names @returns {boolean} */
export const is = (node, ...names) => node?.namespaceURI === W && names.includes(node.localName);

/** @param {Element | null} node @param {string} name @returns {string | undefined} */
export const attribute = (node, name) => node?.getAttributeNS(W, name) ?? undefined;

/** @param {Element | Document | undefined} node @param {string} name @returns {Element[]} descendants */
export const all = (node, name) => [...(node?.getElementsByTagNameNS(W, name) ?? [])];

/** @param {Element | null} node @returns {boolean} whether a property such as w:caps is there and not switched off */
export const isOn = (node) => Boolean(node) && !["0", "false", "off"].includes(attribute(node, "val"));

/** @param {Element | null} node @param {...string} path @returns {Element | null} */
export function child(node, ...path) {
  let found = node ?? null;
  for (const name of path) {
    found = found?.firstElementChild ?? null;
    while (found && !is(found, name)) found = found.nextElementSibling;
  }
  return found;
}

/** @param {Element} node @param {...string} names @returns {Element | null} the nearest such ancestor */
export function above(node, ...names) {
  let found = node.parentElement;
  while (found && !is(found, ...names)) found = found.parentElement;
  return found;
}

/** @param {Element} near in the same part @param {string} name @param {object} attributes @returns {Element} */
export function make(near, name, attributes = {}, ...content) {
  const node = near.ownerDocument.createElementNS(W, `w:${name}`);
  for (const [key, value] of Object.entries(attributes)) node.setAttributeNS(W, `w:${key}`, value);
  node.append(...content.filter(Boolean));
  return node;
}

/** @param {Element} near @param {string} name w:t or one of its kin @param {string} text @returns {Element} */
export function makeText(near, name, text) {
  const node = make(near, name, {}, text);
  node.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  return node;
}

/** @param {Element} node @returns {string} without the outer spaces that Word ignores unless told to keep them */
export const textOf = (node) =>
  node.getAttribute("xml:space") === "preserve"
    ? node.textContent
    : node.textContent.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");

/** @param {string} xml @returns {Element} */
export const parse = (xml) => new DOMParser().parseFromString(xml, "application/xml").documentElement;

/** @param {Node} node @returns {string} */
export const serialize = (node) => new XMLSerializer().serializeToString(node);
