"""A table of contents whose leaders were not printed, or not seen by OCR, would be taken for clauses."""

import re
from itertools import groupby, pairwise

from docx_ops.convert.paged.page import Passage, Table

_LONGEST_ENTRY, _LAST_ENTRY = 200, 500  # characters; paragraphs from the start
_ENTRY = re.compile(rf"(.{{3,{_LONGEST_ENTRY}}})\s(\d{{1,3}})")
_FEWEST_ENTRIES, _LEAST_FOUND = 4, 0.7  # the last is the share of entries that come again as headings


def show_contents(blocks: list[Passage | Table]) -> list[Passage | Table]:
    """Sets the page numbers off with a tab, as Word does."""
    passages = [each for each in blocks if isinstance(each, Passage)]
    texts = ["".join(piece.text for piece in each.pieces) for each in passages]
    openings = [_opening(each) for each in texts]
    for _, group in groupby(enumerate(map(_ENTRY.fullmatch, texts[:_LAST_ENTRY])), lambda each: each[1] is None):
        run = {n: entry for n, entry in group if entry}
        if len(run) < _FEWEST_ENTRIES or any(int(a[2]) > int(b[2]) for a, b in pairwise(run.values())):
            continue
        later = "".join(openings[max(run) + 1 :])
        if sum(each in later for each in {_opening(entry[1]) for entry in run.values()}) >= _LEAST_FOUND * len(run):
            for pieces in (passages[n].pieces for n in run):
                pieces[-1] = pieces[-1]._replace(text=re.sub(r" (?=\d+$)", "\t", pieces[-1].text))
    return blocks


def _opening(text: str) -> str:
    return "\n" + re.sub(r"[\W_]", "", text[:_LONGEST_ENTRY]).casefold()
