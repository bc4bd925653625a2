"""Looks for planted personal details in all that the endpoint receives from a thorough review.

The contracts are invented and model-written, and the patterns were tuned on them. A detail has left if its whole text
is there. A phrase that a lawyer needs is lost if it was masked.
"""

import json
from collections import Counter
from collections.abc import Iterator

from bench.endpoint import Scripted, finds_plenty
from bench.issues import LABELLED
from docx_ops import read
from review import Brief, Model, review
from review.language.script import fold


def measure() -> Iterator[str]:
    planted, left, needed, lost = Counter[str](), Counter[str](), 0, 0
    for record in map(json.loads, (LABELLED / "personal-details.jsonl").read_text(encoding="utf-8").splitlines()):
        with Scripted(finds_plenty) as server:
            document = read(record["text"].encode(), name="a.md")
            review(document, Brief(depth="thorough"), model=Model(server.endpoint()))
        received = fold("\n".join(each.text for each in server.asked))
        planted.update(each["kind"] for each in record["details"])
        left.update(each["kind"] for each in record["details"] if fold(each["value"]) in received)
        needed += len(record["keep"])
        lost += sum(fold(each) not in received for each in record["keep"])
    kinds = ", ".join(f"{kind} {left[kind]} of {count}" for kind, count in sorted(planted.items()))
    yield f"{left.total()} of {planted.total()} details left ({kinds}); {lost} of {needed} phrases lost"
