// Word 2016 and 2019 may run add-ins in Internet Explorer, which knows no modules. This file keeps to what it knows.
var given = /[?&](key=\w+)/.exec(location.search);
var link = /** @type {HTMLElement} */ (document.getElementById("workspace"));
link.setAttribute("href", given ? "/#".concat(given[1]) : "/");
/** @type {HTMLElement} */ (document.getElementById("legacy")).removeAttribute("hidden");
Office.onReady();
