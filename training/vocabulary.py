"""Learns which words ordinary contracts use, so that masking can tell a name: `python -m training.vocabulary`."""

import json
import re
import struct
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench.shared import DATA, contracts
from docx_ops import read
from review.language.script import fold
from review.llm import unfamiliar

# In how many texts a word must stand, which also keeps the parties' names out.
LEAST_FOR_A_WORD, LEAST_FOR_A_PAIR = 2, 5
_PAIRS = re.compile(r"(?=([\u4e00-\u9fff]{2}))")


def texts() -> Iterator[str]:
    """A statute's article counts as two, since it names nobody. The Chinese Word files do, and are left out."""
    for name, data in contracts().items():
        if not name.startswith("zh/"):
            yield " ".join(each.text for each in read(data, name=name).paragraphs)
    for file in sorted((DATA / "law/statutes").glob("*.jsonl")):
        yield from [json.loads(line)["text"] for line in file.read_text(encoding="utf-8").splitlines()] * 2


if __name__ == "__main__":
    words, pairs = Counter[str](), Counter[str]()
    for text in map(fold, texts()):
        words.update(set(unfamiliar.LOWER_CASE_WORD.findall(text)))
        found = set(_PAIRS.findall(text))
        pairs.update(found | {f"{each}." for each in "".join(found)})
    known = [each for each, count in words.items() if count >= LEAST_FOR_A_WORD]
    known += [each for each, count in pairs.items() if count >= LEAST_FOR_A_PAIR]
    hashes = sorted(set(map(unfamiliar.hashed, known)))
    Path(unfamiliar.__file__).with_name(unfamiliar.FILE).write_bytes(struct.pack(f"<{len(hashes)}I", *hashes))
    print(f"{len(hashes)} words, characters and pairs of them")
