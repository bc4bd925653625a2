// The page of the workspace, as the components see it. It has no writer: the server makes the redline.
/** @import {Adapter} from "../app/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { download } from "../view/download.js";

/** @param {Sheet} sheet @returns {Adapter} */
export const sheetAdapter = (sheet) => ({
  show: async (finding) => void sheet.wordsOf(finding)?.scrollIntoView({ block: "nearest" }),
  deliver: async (file) => download(file),
});
