"""The whole document as one folded string, so that a pattern runs once and not once a paragraph."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from docx_ops import Span
from review.language.prepared import compiled
from review.language.script import is_chinese

INERT = "\ufffc"
_ABBREVIATIONS = "".join(
    rf"(?<!\b{each}\.)" for each in ("[A-Z]", "Inc", "Ltd", "Co", "Corp", "No", "Mr", "Ms", "Dr", "Art")
)
_OPENING = r' +[A-Z"“]|(?<=[a-z)]{3}\.)(?<!\bsec\.)(?<!\bart\.) +\d+(?:\.\d+)+\.? +[A-Z]'  # or a clause that is run in
_SENTENCE_END = compiled(rf"[。;!?\n]|\.(?:{_ABBREVIATIONS}(?={_OPENING})|(?<=[\u4e00-\u9fff]\.))")
_LONGEST_SENTENCE = 500  # either way from a span; a bound keeps one huge paragraph linear

Found = tuple[Span, re.Match[str]]


def _ends_chinese(stop: re.Match[str]) -> bool:
    return is_chinese(stop.string[max(0, stop.start() - 12) : stop.start()])


class Text:
    """`cased` and `lower` have the same offsets. Looking around a span never leaves its paragraph."""

    def __init__(self, paragraphs: list[str]) -> None:
        self.paragraphs = paragraphs
        self.cased = "\n".join(paragraphs)
        self.lower = self.cased.lower()
        self._counts: dict[str, int] = {}
        self._starts = [0, *accumulate(len(each) + 1 for each in paragraphs)]

    def without(self, spans: Iterable[Span]) -> "Text":
        """A copy in which these spans match nothing."""
        blanked: dict[int, list[str]] = {}
        for span in spans:
            if span.paragraph not in blanked:
                blanked[span.paragraph] = list(self.paragraphs[span.paragraph])
            blanked[span.paragraph][span.start : span.end] = INERT * (span.end - span.start)
        if not blanked:
            return self
        return Text(["".join(blanked[n]) if n in blanked else each for n, each in enumerate(self.paragraphs)])

    def span(self, start: int, end: int) -> Span:
        index = bisect_right(self._starts, start) - 1
        first = self._starts[index]
        return Span(index, start - first, min(end, self._starts[index + 1] - 1) - first)

    def start(self, span: Span) -> int:
        return self._starts[span.paragraph] + span.start

    def end(self, span: Span) -> int:
        return self._starts[span.paragraph] + span.end

    def paragraph(self, index: int) -> Span:
        return Span(index, 0, len(self.paragraphs[index]))

    def find(self, patterns: re.Pattern[str] | list[re.Pattern[str]], *, cased: bool = False) -> Iterator[Found]:
        text = self.cased if cased else self.lower
        matches = [m for each in (patterns if isinstance(patterns, list) else [patterns]) for m in each.finditer(text)]
        return ((self.span(*each.span()), each) for each in sorted(matches, key=re.Match.start))

    def count(self, words: str) -> int:
        if words not in self._counts:
            self._counts[words] = self.lower.count(words)
        return self._counts[words]

    def of(self, span: Span) -> str:
        return self.lower[self.start(span) : self.end(span)]

    def cased_of(self, span: Span) -> str:
        return self.paragraphs[span.paragraph][span.start : span.end]

    def before(self, span: Span, length: int) -> str:
        start = self.start(span)
        return self.lower[start - min(length, span.start) : start]

    def after(self, span: Span, length: int) -> str:
        end = self.end(span)
        return self.lower[end : min(end + length, self._starts[span.paragraph + 1] - 1)]

    def between(self, first: Span, second: Span, longest: int = 200) -> str:
        """It may cross paragraphs. Spans that are far apart or out of order give something no gap matches."""
        start, end = self.end(first), self.start(second)
        return self.lower[start:end] if 0 <= end - start <= longest else INERT

    def bracketed(self, span: Span) -> Span:
        """Widened to the other half of a bracket that it cuts, and to the word before it: "thirty (30) days"."""
        inside = self.of(span)
        if inside.count("(") > inside.count(")") and (closing := re.match(r"[a-z_整正 ]{0,6}\)", self.after(span, 7))):
            return span._replace(end=span.end + closing.end())
        opening = re.search(r"(?:[a-z-]+ |[一二三四五六七八九十百]+)?\($", self.before(span, 20))
        return (
            span._replace(start=span.start - len(opening[0]))
            if opening and inside.count(")") > inside.count("(")
            else span
        )

    def sentence(self, span: Span) -> Span:
        text = self.paragraphs[span.paragraph]
        start, limit = max(0, span.start - _LONGEST_SENTENCE), min(len(text), span.end + _LONGEST_SENTENCE)
        for stop in _SENTENCE_END.finditer(text, start, span.start + 3):
            start = stop.end() if stop.end() <= span.start else start
        stop_after = _SENTENCE_END.search(text, max(span.start, span.end - 1), limit)
        start += len(text[start : span.start]) - len(text[start : span.start].lstrip())
        return Span(span.paragraph, start, stop_after.end() if stop_after else limit)

    def sentences(self, paragraph: int, start: int = 0) -> Iterator[Span]:
        """From `start` on. In the Latin alphabet a semicolon ends none, since lists run on through it."""
        text = self.paragraphs[paragraph]
        stops = [each.end() for each in _SENTENCE_END.finditer(text, start) if each[0] != ";" or _ends_chinese(each)]
        for end in (*stops, len(text)):
            for first in range(start, end, 4 * _LONGEST_SENTENCE):
                words = text[first : min(end, first + 4 * _LONGEST_SENTENCE)]
                if stripped := words.lstrip(" .、").rstrip():
                    first += len(words) - len(words.lstrip(" .、"))
                    yield Span(paragraph, first, first + len(stripped))
            start = end

    def around(self, span: Span) -> str:
        """The sentence that holds the span."""
        return self.of(self.sentence(span))

    def lead(self, span: Span) -> str:
        """Its sentence up to the span."""
        return self.before(span, span.start - self.sentence(span).start)
