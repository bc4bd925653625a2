// The open .docx. Parts that nobody changed are written back byte for byte.
import { strFromU8, strToU8, unzipSync, zipSync } from "../../node_modules/fflate/esm/browser.js";
import { settings, switches } from "./settings.js";
import { all, attribute, child, isOn, make, parse, serialize, W } from "./xml.js";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships";
const TYPES = "[Content_Types].xml";
const BEFORE_TRACKING =
  /^(writeProtection|view|zoom|remove|doNotDisplayPage|displayBack|print|embed|saveSubset|saveForms|mirror|align|borders|gutter|hide|activeWriting|proofState|formsDesign|attachedTemplate|linkStyles|stylePane|documentType|mailMerge|revisionView)/;

/** @param {string} base64 @returns {Record<string, Uint8Array>} */
export const unpack = (base64) => unzipSync(Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)));

/** @param {Uint8Array} bytes @returns {string} */
export const toBase64 = (bytes) => btoa(strFromU8(bytes, true));

const parts = unpack(settings.docx);
const parsed = new Map();

/** @param {string} name @returns {Element | undefined} the part's root, to be edited in place */
function root(name) {
  if (!parsed.has(name) && parts[name]) {
    const element = parse(strFromU8(parts[name]));
    parsed.set(name, { element, original: serialize(element) });
  }
  return parsed.get(name)?.element;
}

/** @param {string} links a .rels part @param {string} kind @returns {string | undefined} the name of the part */
function target(links, kind) {
  const link = [...(root(links)?.children ?? [])].find((each) => each.getAttribute("Type").endsWith(`/${kind}`));
  return link && new URL(`${link.getAttribute("Target")}`, new URL("..", `file:///${links}`)).pathname.slice(1);
}

const mainName = target("_rels/.rels", "officeDocument");
const mainLinks = mainName.replace(/[^/]+$/, "_rels/$&.rels");
export const body = child(root(mainName), "body");

/** @param {string} kind such as "comments" @returns {Element | undefined} */
export const part = (kind) => root(target(mainLinks, kind));

/** @param {string} kind @returns {Element} the part, with a new relationship and content type if it was absent */
export function ensurePart(kind) {
  if (part(kind)) return part(kind);
  const name = mainName.replace(/[^/]+$/, `${kind}.xml`);
  parts[name] = strToU8(`<w:${kind} xmlns:w="${W}"/>`);
  parts[mainLinks] ??= strToU8(`<Relationships xmlns="${PACKAGE}"/>`);
  const add = (list, tag, attributes) => {
    const entry = list.appendChild(list.ownerDocument.createElementNS(list.namespaceURI, tag));
    for (const pair of Object.entries(attributes)) entry.setAttribute(...pair);
  };
  add(root(mainLinks), "Relationship", { Id: `rId${kind}`, Type: `${RELATION}/${kind}`, Target: `${kind}.xml` });
  const ContentType = `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;
  if (!override(name)) add(root(TYPES), "Override", { PartName: `/${name}`, ContentType });
  return part(kind);
}

/** @param {string} name @returns {Element | undefined} */
const override = (name) => [...root(TYPES).children].find((each) => each.getAttribute("PartName") === `/${name}`);

/** @returns {Date} */
export function creationDate() {
  const created = root(target("_rels/.rels", "core-properties"))?.getElementsByTagNameNS("*", "created")[0];
  return new Date(created?.textContent ?? 0);
}

const lock = child(part("settings"), "documentProtection");
/** The one kind of editing that is allowed, if protection is enforced. */
export const protection =
  ["1", "true", "on"].includes(attribute(lock, "enforcement")) && attribute(lock, "edit") !== "none"
    ? attribute(lock, "edit")
    : undefined;

let mode = protection === "trackedChanges" || isOn(child(part("settings"), "trackRevisions")) ? "TrackAll" : "Off";
export const tracking = {
  get on() {
    return mode !== "Off";
  },
  get mode() {
    return mode;
  },
  set mode(value) {
    mode = value;
    child(part("settings"), "trackRevisions")?.remove();
    if (mode === "Off") return;
    const list = ensurePart("settings");
    const next = [...list.children].find((each) => !BEFORE_TRACKING.test(each.localName));
    list.insertBefore(make(list, "trackRevisions"), next ?? null);
  },
};

/** @param {boolean} exported whether an add-in gets it, rather than the disk @returns {Uint8Array} */
export function docx(exported = false) {
  const files = { ...parts };
  for (const [name, { element, original }] of parsed) {
    const unlock = exported && switches.exportLosesProtection && element.contains(lock);
    const copy = unlock ? element.cloneNode(true) : element;
    if (unlock) child(copy, "documentProtection").remove();
    const xml = serialize(copy);
    if (xml !== original) files[name] = strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`);
  }
  return zipSync(files, { level: 1 });
}

/** @param {Element[]} [blocks] to stand in place of the whole body @returns {string} flat OPC */
export function flatOpc(blocks) {
  const omitted = (name) =>
    (switches.ooxmlOmitsNumbering && /numbering[^/]*$/.test(name)) ||
    (switches.ooxmlOmitsHeaders && /(header|footer)[^/]*$/.test(name));
  const entry = (name) => {
    const extension = name.split(".").pop().toLowerCase();
    const usual = [...root(TYPES).children].find((each) => each.getAttribute("Extension")?.toLowerCase() === extension);
    const type = (override(name) ?? usual)?.getAttribute("ContentType") ?? "application/octet-stream";
    const open = `<pkg:part pkg:name="/${name}" pkg:contentType="${type}">`;
    if (!type.endsWith("xml")) return `${open}<pkg:binaryData>${toBase64(parts[name])}</pkg:binaryData></pkg:part>`;
    const copy = root(name).cloneNode(true);
    if (name === mainName && blocks) child(copy, "body").replaceChildren(...blocks.map((each) => each.cloneNode(true)));
    const links = name === mainLinks ? [...copy.children].filter((each) => omitted(each.getAttribute("Target"))) : [];
    const margins = switches.ooxmlOmitsHeaders ? ["headerReference", "footerReference"] : [];
    for (const each of [...links, ...["trackRevisions", ...margins].flatMap((tag) => all(copy, tag))]) each.remove();
    return `${open}<pkg:xmlData>${serialize(copy)}</pkg:xmlData></pkg:part>`;
  };
  const names = Object.keys(parts).filter((name) => name !== TYPES && !name.endsWith("/") && !omitted(name));
  const head = '<?xml version="1.0" standalone="yes"?>\n<?mso-application progid="Word.Document"?>\n';
  return `${head}<pkg:package xmlns:pkg="http://schemas.microsoft.com/office/2006/xmlPackage">${names.map(entry).join("")}</pkg:package>`;
}
