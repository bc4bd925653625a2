"""The system's own Chromium, driven by Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_UNWANTED = (  # Chromium heeds one such list only, so this replaces Playwright's
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),  # online
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"),  # get in Playwright's way
    *("WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),  # two unseen pages in each window, which cost as much as ours
)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        options = [*_OFFLINE, "--disable-gpu", f"--disable-features={','.join(_UNWANTED)}"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)
