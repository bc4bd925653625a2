"""The pane's wait for a first finding, its round trips to Word, and twenty users of a server that is killed."""

import statistics
import tempfile
import time
import timeit
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser

from bench.applying import PROFILES, pane_server, suggestions
from bench.browser import chromium
from bench.server import Server, submit, token_for, wait_for
from bench.shared import tool
from bench.word_window import WordWindow
from docx_ops import Replace, read
from review import review

_USERS, _RUNS = 20, 9
_TIME_TO_A_CARD = """() => new Promise((resolve) => {
  const start = performance.now();
  document.querySelector("[data-key=document]").click();
  new MutationObserver(() => document.querySelector(".card") && resolve((performance.now() - start) / 1000))
    .observe(document.body, { childList: true, subtree: true });
})"""


def _first_finding(browser: Browser, server: Server, data: bytes) -> str:
    library = statistics.median(timeit.repeat(lambda: review(read(data)), number=1, repeat=_RUNS))
    waits = []
    with WordWindow(browser, server, data) as window:
        for _ in range(_RUNS):
            waits.append(window.page.evaluate(_TIME_TO_A_CARD))
            window.settle()
    spread = f"{statistics.median(waits):.3f} s ({min(waits):.3f} to {max(waits):.3f})"
    return f"first finding on 20 pages: {spread}; library call {library:.3f} s; target {1.5 * library + 0.3:.3f} s"


def _round_trips(browser: Browser, server: Server, data: bytes, profile: str) -> Iterator[str]:
    document = read(data)
    mixed = suggestions(document, 0, 200)
    rewordings = [each for each in suggestions(document, 0, 2000) if isinstance(each[0], Replace) and each[0].text]
    for name, edits in (("mixed", mixed), ("all rewordings", rewordings)):
        with WordWindow(browser, server, data, profile=profile) as window:
            window.suggest(document, edits[: 100 - window.state("state.items.size")])
            window.word("syncs = 0")
            window.press("Apply all (")
            yield f"{profile}, {name}: {window.tally()} in {window.word('syncs')} syncs"


def _crowd(server: Server, data: bytes) -> Iterator[str]:
    store = server.store()
    tokens = [token_for(store, f"user {n}") for n in range(_USERS)]
    expected = len(review(read(data)).findings)

    def work_through(token: str, review: str | None = None) -> str:
        with server.client(token) as client:
            review = review or submit(client, data)
            findings = wait_for(client, review)["result"]["findings"]
            decisions = {each["id"]: {"action": "comment"} for each in findings}
            client.patch(f"/api/v1/reviews/{review}/decisions", json=decisions).raise_for_status()
            remarks = read(client.get(f"/api/v1/reviews/{review}/docx").raise_for_status().content).remarks
            return "whole" if len(findings) == expected <= len(remarks) else "wanting"

    with ThreadPoolExecutor(_USERS) as pool:
        start = time.monotonic()
        outcomes = Counter(pool.map(work_through, tokens))
        yield f"{_USERS} users review, decide and export at once: {dict(outcomes)} in {time.monotonic() - start:.1f} s"
        reviews = list(pool.map(lambda token: submit(server.client(token), data), tokens))
        wait_for(server.client(tokens[0]), reviews[0], "running", "done")
        server.kill()
        with server.store().reading() as connection:
            left = Counter(connection.exec_driver_sql("SELECT status FROM reviews WHERE status != 'done'").scalars())
        server.start()
        yield f"killed with {dict(left)}; after the restart: {dict(Counter(pool.map(work_through, tokens, reviews)))}"


def measure() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as name, pane_server(Path(name, "home")) as server:
        tool("make_long_contract").main(20, Path(name, "20.docx"))
        data = Path(name, "20.docx").read_bytes()
        with chromium() as browser:
            yield _first_finding(browser, server, data)
            for profile in PROFILES:
                yield from _round_trips(browser, server, data, profile)
        yield from _crowd(server, data)
