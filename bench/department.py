"""Many contracts and many users: a batch on one core and two, long lists, and a lawyer's wait in a crowd."""

import asyncio
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import httpx

from addin_server.jobs.queue import take
from addin_server.jobs.worker import work_on
from addin_server.settings import Settings
from addin_server.store.store import Store
from bench.copies import copy_review
from bench.server import Server, submit, token_for, wait_for
from bench.services import PostgreSQL
from bench.shared import DATA

CONTRACTS = int(os.environ.get("CONTRACTS", "1000"))
_EXAMPLE = (Path(__file__).parents[1] / "examples/services-agreement.docx").read_bytes()
_PANES, _PANE_SECONDS, _TURNS = 200, 5, 9
_METRICS_TOKEN = "only-for-this-benchmark"


def measure() -> Iterator[str]:
    yield from lists()
    yield from crowd()
    yield from scaling()


def _begin_batch(client: httpx.Client, count: int) -> str:
    files = sorted(
        [*DATA.glob("contracts/*/*.docx"), *DATA.glob("contracts/zh-text/*.txt"), *DATA.glob("contracts/pt/*.md")]
    )
    batch = client.post("/api/v1/batches", json={"name": "all"}).json()["id"]
    for n, file in enumerate(islice(cycle(files[::2] + files[1::2]), count)):
        sent = {"file": (f"{n}{file.suffix}", file.read_bytes())}
        client.post(f"/api/v1/batches/{batch}/contracts", files=sent).raise_for_status()
    return str(batch)


def _progress(client: httpx.Client) -> Any:
    return client.get("/api/v1/batches").json()["batches"][0]


def _largest_worker() -> int:
    """In MB."""
    lines = subprocess.run(["ps", "-A", "-o", "rss=,args="], capture_output=True, text=True, check=True).stdout
    return max((int(each.split()[0]) // 1024 for each in lines.splitlines() if "--for-batches" in each), default=0)


def scaling() -> Iterator[str]:
    seconds = dict[int, float]()
    for workers in (1, 2):
        with TemporaryDirectory() as home:
            with Server(Path(home), "--http", workers="0") as idle, idle.client() as client:
                _begin_batch(client, CONTRACTS)
            started, memory = time.monotonic(), list[int]()
            with Server(Path(home), "--http", workers="1", batch_workers=str(workers)) as server:
                client = server.client()
                while not (state := _progress(client))["finished"]:
                    memory.append(_largest_worker())
                    time.sleep(1)
                seconds[workers], half = time.monotonic() - started, len(memory) // 2
        yield f"{workers} at work: {seconds[workers]:.0f} s, {state['counts']}"
        yield f"  largest worker: {max(memory[:half])} MB in the first half, {max(memory[half:])} MB in the second"
    yield f"two are {seconds[1] / seconds[2]:.2f} times as fast as one"


def lists() -> Iterator[str]:
    yield from _lists_on("SQLite", None)
    with PostgreSQL() as postgresql:
        yield from _lists_on("PostgreSQL", postgresql.new_database())


def _lists_on(database: str, url: str | None) -> Iterator[str]:
    with TemporaryDirectory() as home:
        url, times = url or f"sqlite:///{home}/zhupi.db", list[dict[str, float]]()
        settings = Settings(database_url=url, vault_key_file=Path(home) / "keys/vault.key")
        server = Server(Path(home), "--http", workers="0", database_url=url, metrics_token=_METRICS_TOKEN)
        with server, closing(Store(settings)) as store:
            review = submit(server.client(), _EXAMPLE, document="the original")
            while job := take(store):
                work_on(job, settings)
            for numbers in (range(1000), range(1000, 10_000)):
                copy_review(store, review, numbers)
                server.stop()  # so that the first search finds nothing in memory
                server.start()
                times.append(_list_times(server.client()))
    yield f"{database}, at 1,000 and at 10,000 reviews:"
    for name, few in times[0].items():
        yield f"  {name}: {few:.1f} ms, {times[1][name]:.1f} ms ({times[1][name] / few:.1f}x)"


def _list_times(client: httpx.Client) -> dict[str, float]:
    """In milliseconds."""

    def timed(path: str, words: str = "", *, turns: int = 21, **options: Any) -> float:
        method, body = ("POST", {"words": words}) if words else ("GET", None)
        answers = [client.request(method, path, json=body, **options).raise_for_status() for _ in range(turns)]
        assert not words or answers[0].json()["reviews"]
        return 1000 * median(each.elapsed.total_seconds() for each in answers)

    def after_a_deletion() -> float:
        newest = client.get("/api/v1/reviews").json()["reviews"][1]["id"]
        client.delete(f"/api/v1/reviews/{newest}").raise_for_status()
        return timed(search, rare, turns=1)

    search, rare = "/api/v1/reviews/search", "copy-123.docx"
    return {
        "the first page": timed("/api/v1/reviews"),
        "one document's": timed("/api/v1/reviews", params={"document": "the original"}),
        "the first search": timed(search, rare, turns=1),
        "a rare word": timed(search, rare),
        "a common word": timed(search, "docx"),
        "a search after a deletion": median(after_a_deletion() for _ in range(5)),
        "usage": timed("/api/v1/usage"),
        "traces": timed("/api/v1/traces"),
        "metrics": timed("/metrics", headers={"Authorization": f"Bearer {_METRICS_TOKEN}"}),
    }


def _wait(client: httpx.Client) -> float:
    def once() -> float:
        started = time.monotonic()
        assert wait_for(client, submit(client, _EXAMPLE))["status"] == "done"
        return time.monotonic() - started

    return median(once() for _ in range(_TURNS))


def crowd() -> Iterator[str]:
    """An open pane sends nothing until its lawyer acts. These each reload their review every few seconds."""
    with TemporaryDirectory() as home, Server(Path(home), "--http") as server:
        client, store, over, statuses = server.client(), server.store(), Event(), list[int]()
        tokens = [token_for(store, f"user {n}") for n in range(_PANES)]
        store.close()
        panes = [(each, submit(server.client(each), b"1. Pay ten (11) days late.", "a.txt")) for each in tokens]
        wait_for(server.client(tokens[-1]), panes[-1][1])
        idle = _wait(client)

        async def pane(number: int, token: str, review: str) -> None:
            headers = {"Authorization": f"Bearer {token}"}
            async with httpx.AsyncClient(headers=headers, trust_env=False, verify=False, timeout=60) as own:
                await asyncio.sleep(number * _PANE_SECONDS / _PANES)
                while not over.is_set():
                    try:
                        statuses.append((await own.get(f"{server.address}/api/v1/reviews/{review}/events")).status_code)
                    except httpx.HTTPError:
                        statuses.append(0)
                    await asyncio.sleep(_PANE_SECONDS)

        async def all_panes() -> None:
            await asyncio.gather(*(pane(n, *each) for n, each in enumerate(panes)))

        (thread := Thread(target=asyncio.run, args=(all_panes(),))).start()
        _begin_batch(client, 400)
        while not _progress(client)["counts"].get("done") or len(statuses) < 2 * _PANES:
            time.sleep(1)
        busy, was_running = _wait(client), not _progress(client)["finished"]
        over.set()
        thread.join()
    yield f"a review: {idle:.2f} s idle, {busy:.2f} s in the crowd ({busy / idle:.1f}x); batch running: {was_running}"
    yield f"  the panes' requests: {len(statuses):,}, of which failed: {sum(each != 200 for each in statuses)}"
