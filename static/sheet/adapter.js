// The page of the workspace, as the components see it. It has no writer: the server makes the redline.
/** @import {Adapter} from "../app/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { download } from "../view/download.js";

const FLASH_MS = 600;

/** @param {Sheet} sheet @param {Adapter["reviewAgain"]} reviewAgain @returns {Adapter} */
export const sheetAdapter = (sheet, reviewAgain) => ({
  async show([place]) {
    const words = sheet.wordsOf(place);
    const { top = 0, bottom = 0 } = words?.getBoundingClientRect() ?? {};
    if (top < innerHeight / 5 || bottom > (innerHeight * 2) / 3) words?.scrollIntoView({ block: "center" });
    words?.animate({ backgroundColor: ["rgb(128 128 128 / 30%)", "transparent"] }, FLASH_MS);
    return undefined;
  },
  selection: async () => sheet.selection(),
  isAsReviewed: async () => true,
  deliver: async (file) => download(file),
  reviewAgain,
});
