"""Finds a quotation in a document, however its quotation marks, dashes and spaces were typed."""

import re
import unicodedata
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from rapidfuzz.distance import Indel

from docx_ops.document import Document, Span
from docx_ops.errors import EditError

_ALIKE = {"\"": "“”„「」『』", "'": "‘’‚`", "-": "‐‑‒–—−", " ": "\u00a0\u2002\u2003\u2009\u202f\u3000\t\n"}
_FOLD = {ord(odd): plain for plain, odds in _ALIKE.items() for odd in odds}
_FOLD |= {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
_INVISIBLE = "[\u00ad\u200b-\u200d\u2060\ufeff]*"
_PARAGRAPH_END = "\x00"


class Quotations:
    def __init__(self, document: Document) -> None:
        self._text = _PARAGRAPH_END.join(each.text for each in document.paragraphs)
        self._starts = [0, *accumulate(len(each.text) + 1 for each in document.paragraphs)]

    @cached_property
    def _folded(self) -> str:
        return self._text.translate(_FOLD)  # character for character, so offsets hold

    def find(self, quotation: str) -> Span:
        """The one place where it stands. An exact match wins over loose ones."""
        if not quotation.strip() or _PARAGRAPH_END in quotation:
            raise EditError("A quotation is empty, or holds a control character.")
        places = self._exactly(quotation) or self._loosely(quotation)
        shown = quotation if len(quotation) <= 60 else f"{quotation[:60]}…"
        if not places:
            raise EditError(f"“{shown}” is not in the document. Quote words from within one paragraph.")
        if len(places) > 1:
            where = " and ".join(dict.fromkeys(str(each.paragraph) for each in places))
            raise EditError(f"“{shown}” occurs more than once (paragraph {where}). Quote more words, or give a position.")
        return places[0]

    def _exactly(self, quotation: str) -> list[Span]:
        first = self._text.find(quotation)
        starts = [first, self._text.find(quotation, first + 1)] if first >= 0 else []
        return [self._span(start, start + len(quotation)) for start in starts if start >= 0]

    def _loosely(self, quotation: str) -> list[Span]:
        words = unicodedata.normalize("NFC", quotation).translate(_FOLD).split()
        pattern = re.compile(" +".join(_INVISIBLE.join(map(re.escape, word)) for word in words))
        first = pattern.search(self._folded)
        second = first and pattern.search(self._folded, first.start() + 1)
        return [self._span(*each.span()) for each in (first, second) if each]

    def _span(self, start: int, end: int) -> Span:
        index = bisect_right(self._starts, start) - 1
        return Span(index, start - self._starts[index], end - self._starts[index])


def in_document_style(original: str, quotation: str, rewording: str) -> str:
    """A rewording of a loosely typed quotation, with the document's own characters wherever it changes nothing."""
    if original == quotation:
        return rewording
    typed, wanted = quotation.translate(_FOLD), rewording.translate(_FOLD)
    home = [0] * (len(typed) + 1)  # where each character of the quotation is in the original
    for step in Indel.opcodes(typed, original.translate(_FOLD)):
        for n in range(step.src_start, step.src_end):
            home[n] = step.dest_start + (n - step.src_start if step.tag == "equal" else 0)
    home[0], home[-1] = 0, len(original)
    return "".join(
        original[home[step.src_start] : home[step.src_end]]
        if step.tag == "equal"
        else rewording[step.dest_start : step.dest_end]
        for step in Indel.opcodes(typed, wanted)
    )
