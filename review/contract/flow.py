"""The text as it is read aloud: one space between words, and no page number or line break in mid-sentence."""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterator

from docx_ops import Span
from review.contract.text import Found, Text

_PAGE_FURNITURE = r"(?:[^\w\n]{0,6}(?:page )?\d{1,3}[^\w\n]{0,6}|source: [^\n]{0,90}|table of contents)\n"
_DEBRIS = (  # apart, since each has a literal start
    re.compile("  +(?:--+ +)?"),
    re.compile(" --+ +"),
    re.compile(r" -(?<=[a-z,] -) ?\d{1,3} ?- "),
    re.compile(rf"\n(?<=[a-z,]\n)(?:(?:\n{{0,3}}{_PAGE_FURNITURE}){{1,4}}\n{{0,3}}|(?=[a-z]{{2}}))"),
)


class Flow:
    """Offsets are its own. A span stops at the end of the paragraph in which it starts."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._written, self._flowing = [0], [0]  # where each unbroken piece starts
        pieces = []
        for start, end in sorted(found.span() for each in _DEBRIS for found in each.finditer(text.lower)):
            if start >= self._written[-1]:
                pieces.append(text.cased[self._written[-1] : start])
                self._flowing.append(self._flowing[-1] + len(pieces[-1]) + 1)
                self._written.append(end)
        self.cased = " ".join([*pieces, text.cased[self._written[-1] :]])
        self.lower = self.cased.lower() if pieces else text.lower

    def span(self, start: int, end: int) -> Span:
        return self._text.span(*(_moved(each, self._flowing, self._written) for each in (start, end)))

    def start(self, span: Span) -> int:
        return _moved(self._text.start(span), self._written, self._flowing)

    def find(self, patterns: list[re.Pattern[str]], end: int = sys.maxsize) -> Iterator[Found]:
        matches = (found for each in patterns for found in each.finditer(self.lower, 0, end))
        return ((self.span(*each.span()), each) for each in sorted(matches, key=re.Match.start))

    def before(self, offset: int, length: int) -> str:
        return self.lower[max(0, offset - length) : offset]


def _moved(offset: int, old: list[int], new: list[int]) -> int:
    piece = bisect_right(old, offset) - 1
    return new[piece] + offset - old[piece]
