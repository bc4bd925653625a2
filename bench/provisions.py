"""The provision classifier on the fifth of CUAD that it was not trained on, scored as ContractEval does."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bench.shared import DATA
from docx_ops import read
from review.contract import Contract
from review.deal.classifier import KINDS, classify

CUAD = DATA / "cuad/train.jsonl.gz"
_BY_VALUE = ("document-name", "parties", "agreement-date", "effective-date", "expiration-date")

Tally = Counter[tuple[str, str]]


@dataclass(frozen=True)
class Labelled:
    """A label is a kind, and a start and an end in `text`."""

    text: str
    labels: list[tuple[str, int, int]]

    def parse(self) -> Contract:
        return Contract(read(self.text.encode(), name="contract.txt"))


def cuad(*, held_out: bool) -> Iterator[Labelled]:
    with gzip.open(CUAD, "rt", encoding="utf-8") as lines:
        for row in (json.loads(line) for n, line in enumerate(lines) if (n % 5 == 0) == held_out):
            labels = [(re.sub(r"\W", "-", s["category"].lower()), s["start"], s["end"]) for s in row["spans"]]
            yield Labelled(row["text"], labels)


def tally(labelled: Labelled, quotes: Iterable[tuple[str, str]]) -> Tally:
    """A hit holds all the labelled text of its kind. `quotes` are kinds and their words, in reading order."""
    wanted, returned, counts = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list), Tally()
    for kind, start, end in labelled.labels:
        wanted[kind].append(" ".join(labelled.text[start:end].split()))
    for kind, quote in quotes:
        returned[kind] += quote.split()
    for kind in {*wanted, *returned}:
        text, labels = " ".join(returned[kind]), wanted[kind]
        outcome = "false" if not labels else "hit" if all(each in text for each in labels) else "missed"
        counts.update({(kind, outcome): 1, (kind, "returned"): len(text), (kind, "labelled"): sum(map(len, labels))})
    return counts


def figures(counts: Tally, kinds: Iterable[str]) -> str:
    names = ("hit", "false", "missed", "returned", "labelled")
    hit, false, missed, returned, labelled = map(sum, zip(*([counts[k, n] for n in names] for k in kinds), strict=True))
    return (
        f"F1 {2 * hit / max(1, 2 * hit + false + missed):.3f} ({hit} hits, {false} false, {missed} missed), "
        f"returning {returned / max(1, labelled):.2f}× the labelled text"
    )


def summary(counts: Tally) -> Iterator[str]:
    yield f"all {len(KINDS)} kinds: {figures(counts, KINDS)}"
    yield f"without title, parties and dates: {figures(counts, (k for k in KINDS if k not in _BY_VALUE))}"


def measure() -> Iterator[str]:
    counts = Tally()
    for labelled in cuad(held_out=True):
        contract = labelled.parse()
        counts += tally(labelled, ((each.kind, contract.document.quote(each.span)) for each in classify(contract)))
    yield from summary(counts)
    yield from (f"{kind}: {figures(counts, [kind])}" for kind in KINDS)
