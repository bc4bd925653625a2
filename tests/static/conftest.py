from pathlib import Path

import pytest

from bench.applying import pane_server
from bench.word_window import WordWindow

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with pane_server(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def in_word(browser, server):
    """Opens the pane on a document. No script may fail, and nothing may break the security policy."""
    windows = []

    def open_pane(data, on=server, **options):
        windows.append(WordWindow(browser, on, data, **options))
        return windows[-1]

    yield open_pane
    for each in windows:
        each.context.close()
    assert [fault for each in windows for fault in each.faults] == []


@pytest.fixture
def violations():
    def of(page):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({preload: false})")["violations"]
        is_too_wide = page.evaluate(
            "[...document.querySelectorAll('html, .scroll')].some((e) => e.scrollWidth > e.clientWidth)"
        )
        return [(each["id"], each["nodes"][0]["html"]) for each in found] + ["scrolls sideways"] * is_too_wide

    return of
