"""What each check says about unaltered contracts. Whether it is right has to be read, so a sample is saved."""

import os
import random
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.shared import contracts
from docx_ops import read
from review import review

SAMPLE = Path(__file__).with_name("alarms.txt")
_EACH = 20
_CONTEXT = 200


def _findings(name: str, data: bytes) -> list[tuple[str, str, str]]:
    document = read(data, name=name)
    result, found = review(document), list[tuple[str, str, str]]()
    assert not result.not_reviewed, name
    for finding in result.findings:
        lines = [f"{name}: {finding.message('en')}"]
        for index, start, end, _ in (finding.span, *finding.related[:1]):
            text = document.paragraphs[index].text
            marked = (
                f"{text[max(0, start - _CONTEXT) : start]}⟦{text[start:end][:_CONTEXT]}⟧{text[end : end + _CONTEXT]}"
            )
            lines.append(f"    ¶{index} {' '.join(marked.split())}")
        found.append((finding.check, result.contract.language, "\n".join(lines)))
    return found


def measure() -> Iterator[str]:
    files, by_check = contracts(), defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for found in pool.map(_findings, files, files.values(), chunksize=8):
            for check, language, text in found:
                by_check[check, language].append(text)
    rng = random.Random(os.environ.get("SEED", "0"))
    with SAMPLE.open("w", encoding="utf-8") as sample:
        for (check, language), texts in sorted(by_check.items()):
            print(f"\n## {check}, {language}", *rng.sample(texts, min(len(texts), _EACH)), sep="\n", file=sample)
            yield f"{check}, {language}: {len(texts)}"
    yield f"findings in {len(files)} contracts; a sample is in {SAMPLE}, and SEED=n draws another"
