"""What a review by a model costs and how long it takes, against the scripted endpoint.

Tokens are Zhupi's own estimate, for the prompts and the contract alike. They count the tools and the schema too.
The stand-in raises a point in one clause of five, so that confirming, comparing and summing up are paid for.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from addin_server.steering.labels import Issue, labelled, read_labels
from bench.endpoint import Asked, Scripted, finds_plenty
from bench.shared import DATA, contracts
from docx_ops import Document, Replace, Span, read
from docx_ops.plan import preview
from review import Brief, Model, Review, review
from review.deal import Deal
from review.deal.deal import Depth
from review.deep.passages import passages_of
from review.llm.tokens import estimate

_TWENTY_PAGES = range(11_000, 16_000)  # tokens
_EACH = {"en/": 4, "cuad/": 12, "zh": 12}
_TIMED = DATA / "contracts/en/uk-gov-Core-Terms-v3.0.2.docx", "Buyer"


def _size(document: Document) -> int:
    return estimate("\n".join(each.text for each in document.paragraphs if each.text.strip()))


def _samples() -> Iterator[tuple[str, Document]]:
    everything = contracts()
    for prefix, count in _EACH.items():
        names = [name for name, data in everything.items() if name.startswith(prefix) and len(data) > 25_000]
        documents = (read(everything[each], name=each) for each in random.Random(0).sample(names, len(names)))
        fitting = (
            each for each in documents if _size(each) in (range(9_000, 16_000) if prefix == "en/" else _TWENTY_PAGES)
        )
        yield from ((prefix.rstrip("/"), each) for _, each in zip(range(count), fitting, strict=False))


def _next_draft(document: Document) -> Document:
    """Three paragraphs of substance, drawn at random, each gain a proviso."""
    long = [each for each in document.paragraphs if estimate(each.text) > 40]
    ends = [Span(each.index, len(each.text), len(each.text)) for each in random.Random(0).sample(long, 3)]
    words = (
        "但双方另有书面约定的除外。"
        if Deal(document).language == "zh"
        else " This is subject to any written agreement."
    )
    return preview(document, [Replace(each, words) for each in ends])


def _one_call_each(result: Review, reads: list[Asked]) -> int:
    """The same prompt with one passage in each call, and no background at all."""
    fixed = min(each.tokens - estimate(each.text.partition("</deal>")[2]) for each in reads)
    return fixed * len(passages_of(result.contract)) + _size(result.contract.document)


def _costs(document: Document) -> tuple[float, float, int, float]:
    deal = Deal(document)
    brief = Brief(deal.sides[0].label if deal.sides else None)
    with Scripted(finds_plenty) as server:
        model, spent = Model(server.endpoint()), list[list[Asked]]()
        for draft in (document, document, _next_draft(document)):
            result = review(draft, brief, model=model)
            assert all(each.screened for each in result.not_reviewed), result.not_reviewed
            spent, server.asked = [*spent, server.asked], []
    first, _, third = (sum(one.tokens for one in each) for each in spent)
    singly = _one_call_each(result, [each for each in spent[0] if each.step == "read"])
    return first / _size(document), first / singly, len(spent[1]), third / first


def _expected() -> Iterator[tuple[Path, str | None, list[Issue]]]:
    folder = DATA / "reviews"
    yield from (
        (file, (each := read_labels(labels)).side, each.issues) for file, labels in labelled(folder / "freeform")
    )
    tests = [
        one
        for each in folder.glob("guidelines/ground_truth/*")
        for one in json.loads(each.read_bytes())["ground_truth"]
    ]
    for file in sorted(folder.glob("guidelines/contracts/*/*.docx")):
        own = (each for each in tests if each["contract"].replace("_", " ") in file.stem)
        yield file, None, [Issue(quote=each.get("trigger_phrase"), clause=each.get("clause_ref")) for each in own]


def _still_read(depth: Depth) -> str:
    read_, placed = 0, 0
    with Scripted() as server:
        for file, side, issues in _expected():
            result = review(read(file), Brief(side, depth=depth), model=Model(server.endpoint()))
            unread = {n for each in result.not_reviewed for n in range(each.first, each.last + 1)}
            places = [found for each in issues if (found := each.paragraphs(result.contract))]
            read_, placed = read_ + sum(not each & unread for each in places), placed + len(places)
    return f"{depth}: {read_} of {placed} clauses with an expected issue are read ({read_ / placed:.0%})"


def _seconds() -> Iterator[float]:
    """The whole command, with no answer in its cache. The first turn also sets the home up."""
    with (
        Scripted(lambda asked: replace(finds_plenty(asked), seconds=2)) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        settings = {"ZHUPI_HOME": home, "ZHUPI_LLM_BASE_URL": server.url, "ZHUPI_LLM_MODEL": "m"}
        run = partial(subprocess.run, env=os.environ | settings, check=True, capture_output=True)
        zhupi = [sys.executable, "-m", "addin_server"]
        for _ in range(4):
            started, server.asked = time.monotonic(), []
            run([*zhupi, "review", str(_TIMED[0]), "--side", _TIMED[1], "-o", f"{home}/a.docx"])
            yield time.monotonic() - started
            assert any(each.step == "read" for each in server.asked)
            run([*zhupi, "model", "forget"])


def measure() -> Iterator[str]:
    costs: dict[str, list[tuple[float, float, int, float]]] = {}
    for kind, document in _samples():
        costs.setdefault(kind, []).append(_costs(document))
    for kind, rows in costs.items():
        own, singly, again, redrafted = zip(*rows, strict=True)
        yield (
            f"{kind}, {len(rows)} contracts, median and worst: {median(own):.2f} and {max(own):.2f} of its tokens; "
            f"{median(singly):.2f} and {max(singly):.2f} of a call for each clause; {sum(again)} calls again; "
            f"{median(redrafted):.0%} and {max(redrafted):.0%} for the next draft"
        )
    yield from (_still_read("standard"), _still_read("quick"))
    first, *later = _seconds()
    yield f"2 s a call, 20 pages, the whole command: {first:.1f} s in a new home, then {median(later):.1f} s"
