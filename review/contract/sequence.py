"""One step of a typed list, with what is needed to tell a real gap from one that conversion made."""

import re
from dataclasses import dataclass

from docx_ops import Span
from review.contract.clauses import Clause
from review.contract.contract import Contract
from review.contract.outline import Number
from review.language.markers import Marker, respell
from review.language.prepared import compiled
from review.language.script import is_chinese

_LOOK_BACK = 300  # paragraphs
_LONGEST_ITEM = 40  # paragraphs
_SHORTEST_HEADER = 20  # characters
_NOT_ITS_NUMBER = compiled(r"\([a-z]\) [a-z]|\(?[AB]\)? ")  # "6.2(b) above" is a reference, and 12.3A was put in later
_CONTENTS_LINE = compiled(r".{5,70}[a-z] +\d{1,3}")
_MISREAD = {"l": "1I", "o": "0", "I": "1l", "O": "0"}  # in a scan
_MID_SENTENCE = compiled(r"[a-zà-ú,] $")
_LONGEST_BRACKET = 3  # more before a number is a word, such as Section
_CUT_OFF = compiled(r".{60}[a-z,]$(?<! and)(?<! or)")


def marker_of(clause: Clause) -> Marker:
    assert clause.marker
    return clause.marker


def label_of(clause: Clause) -> Span:
    return Span(clause.first, 0, marker_of(clause).length)


def after(number: Number, steps: int = 1) -> Number:
    return (*number[:-1], number[-1] + steps)


@dataclass(frozen=True, slots=True)
class Step:
    contract: Contract
    previous: Clause | None
    clause: Clause
    rest: list[Clause]  # the next few members

    @property
    def number(self) -> Number:
        return marker_of(self.clause).number

    @property
    def next_number(self) -> Number | None:
        return marker_of(self.rest[0]).number if self.rest else None

    @property
    def repeats_previous(self) -> bool:
        return self.previous is not None and marker_of(self.previous).number == self.number

    @property
    def parent(self) -> Clause | None:
        return None if self.clause.parent is None else self.contract.clauses[self.clause.parent]

    @property
    def is_an_item(self) -> bool:
        """(a), 1) and the like, which stand inside sentences as well."""
        style = marker_of(self.clause).style
        return style[0] in "(aAi" or style.endswith(")")

    def run_in(self, number: Number) -> list[Span]:
        return [each for each in self.contract.outline.run_in_numbers.get(number, ()) if each.end > each.start]

    def counted_on(self, due: Number) -> Number:
        """What is due after the numbers that stand inside the paragraphs above."""
        at = Span(self.previous.first if self.previous else max(0, self.clause.first - _LOOK_BACK), 0, 0)
        while not self.is_an_item and (
            found := [each for each in self.run_in(due) if at < each < label_of(self.clause)]
        ):
            at, due = found[-1 if self.previous is None and due[-1] == 1 else 0], after(due)
        return due

    def is_doubtful(self) -> bool:
        """A template's alternative, an option that was not chosen, or something that only looks like a number."""
        contract, clause, previous = self.contract, self.clause, self.previous
        lines = contract.full_text.paragraphs
        line, earlier, above = lines[clause.first], lines[previous.first] if previous else "", lines[clause.first - 1]
        if len(self.number) > 1 and _NOT_ITS_NUMBER.match(line, marker_of(clause).length):
            return True
        is_alternative = any(contract.cues.alternative.search(each[:120].lower()) for each in (line, earlier, above))
        is_redacted = previous and previous.last < clause.first and contract.outline.has_a_redacted_line(previous)
        is_redacted = is_redacted or (contract.is_redacted and above.rstrip(". ").endswith("*]"))
        if is_alternative or (is_redacted and not self.repeats_previous) or not contract.binds(label_of(clause)):
            return True
        if contract.document.converted and self.is_an_item and not line[marker_of(clause).length :].strip():
            return True  # a column of numbers that has come apart from its text
        is_page_number = any(re.fullmatch(r" *[\d.]+ *", each) for each in (line, earlier))
        has_lost_its_clause = self.is_an_item and previous and contract.outline.has_run_in(previous.first, clause.first)
        has_lost_its_clause = has_lost_its_clause or (
            self.is_an_item and previous and clause.first - previous.first > _LONGEST_ITEM
        )
        is_cut_off = not clause.heading and _CUT_OFF.search(above.rstrip()[-70:])
        is_a_header = line == earlier or (len(earlier) > _SHORTEST_HEADER and line.startswith(earlier))
        is_debris = is_page_number or has_lost_its_clause or is_cut_off or is_a_header or _CONTENTS_LINE.fullmatch(line)
        return bool(is_debris) and contract.is_ragged

    def has_its_predecessor(self) -> bool:
        """Whether the number before this one is there after all, inside a paragraph or in another list."""
        outline, wanted, start = self.contract.outline, after(self.number, -1), self.previous or self._holder()
        first = max(self.clause.first - _LOOK_BACK, start.first if start else 0)
        goes_forward = self.previous is None or marker_of(self.previous).number < self.number
        earlier = (each for each in outline.numbered(wanted) if each is not self.previous)
        if len(wanted) > 1 and goes_forward and any(each.first < self.clause.first for each in earlier):
            return True
        places = () if marker_of(self.clause).style[0] == "(" else outline.run_in_numbers.get(wanted, ())
        return any(first <= each.paragraph <= self.clause.first for each in places) or self._is_typed_above(
            wanted, first
        )

    def _holder(self) -> Clause | None:
        """With no first member to hang on, a list may have been filed under the wrong sub-clause."""
        above = self.contract.outline.lineage(self.clause)[:-1]
        return next(
            (
                each
                for each in reversed(above)
                if each.marker and (each.marker.style in ("article", "一.") or len(each.marker.number) > 1)
            ),
            above[0] if above and self.is_an_item and self.contract.document.converted else self.parent,
        )

    def _is_typed_above(self, wanted: Number, first: int) -> bool:
        text, marker = self.contract.full_text, marker_of(self.clause)
        line = text.paragraphs[self.clause.first]
        own = line[marker.start : marker.end]
        symbol = wanted[-1] and (respell(own, marker.style, wanted) or (len(own) == 1 and chr(ord(own) - 1)))
        if not symbol:
            return False
        opening, closing = (
            re.escape(each.strip(" [")) for each in (line[: marker.start], line[marker.end : marker.length])
        )
        if len(wanted) > 1:
            opening, closing = "", r"(?![\d)])"
        elif marker.style.endswith("."):
            closing = r"(?:[.、,]| +[A-Z])"
        alone = r"(?<![\w$)])(?<!\d\.)" if symbol[0].isdecimal() and not opening else r"(?<![A-Za-z\d$)])"
        misread = _MISREAD.get(symbol, "") if self.contract.document.converted else ""
        number = f"{opening} *(?:{'|'.join([re.escape(symbol), *misread])})"
        start = text.end(label_of(self.previous)) if self.previous and self.previous.typed else 0
        within = (text.cased, max(start, text.start(text.paragraph(first))), text.start(label_of(self.clause)))
        if re.compile(rf"(?m)^ *{number}(?:(?<=[^\x00-\x7f]) |(?<=[a-z])[\u4e00-\u9fff])").search(*within):
            return True  # half typed, as 第十四 without its 条
        matches = re.compile(rf"{alone}{number} ?{closing}", re.IGNORECASE if opening else 0).finditer(*within)
        starts = [each.start() for each in matches]
        if marker.start > _LONGEST_BRACKET and not is_chinese(line) and not self.contract.is_ragged:
            starts = [each for each in starts if not _MID_SENTENCE.search(text.cased, each - 2, each)]  # "in Section 3"
        leads = (text.lower[max(0, each - 14) : each + 1].rstrip(f"{symbol}(") for each in starts)
        return any(not self.contract.cues.referring_word.search(f"{each} ") for each in leads)
