// The little that the browser keeps: the token and the language. Word on the web may forbid even that.

/** @param {string} key @returns {string} */
export function recall(key) {
  try {
    return localStorage.getItem(`zhupi.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value @returns {boolean} whether it was kept */
export function remember(key, value) {
  try {
    localStorage.setItem(`zhupi.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
