// Older versions of Word run add-ins in Internet Explorer or the first Edge, where the pane cannot. This file keeps to
// what they know.
if (!window.HTMLDialogElement) showTheWayToTheWorkspace();

function showTheWayToTheWorkspace() {
  var given = /[?&](key=\w+)/.exec(location.search);
  var link = /** @type {HTMLElement} */ (document.getElementById("workspace"));
  link.setAttribute("href", given ? "/#".concat(given[1]) : "/");
  /** @type {HTMLElement} */ (document.getElementById("legacy")).removeAttribute("hidden");
  Office.onReady();
}
