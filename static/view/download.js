import { h } from "./dom.js";

const KEEP_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
