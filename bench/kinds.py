"""The type of each contract against model-labelled types. Every fifth was never looked at."""

import csv
from collections.abc import Iterator

from bench.issues import LABELLED
from bench.shared import DATA
from docx_ops import read
from review.deal import Deal


def measure() -> Iterator[str]:
    with (LABELLED / "contract-types.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    right = [Deal(read(DATA / "contracts" / row["file"])).type in row["contract_type"].split("|") for row in rows]
    for name, part in (("all", right), ("held out", right[::5])):
        yield f"type of contract, {name}: {sum(part)} of {len(part)} ({sum(part) / len(part):.1%})"
