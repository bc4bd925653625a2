"""Cuts a contract into what a model is asked about: whole clauses, down to those with a number of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from zlib import crc32

from docx_ops import Span
from review.contract import Contract
from review.contract.clauses import Clause
from review.contract.text import INERT
from review.llm.tokens import estimate

# In tokens. An article is asked about by its numbered sub-clauses; a list of (a), (b) stays whole if it can.
_LIST, _LEAD, _PIECE = 700, 60, 250


@dataclass(frozen=True, slots=True)
class Passage:
    """`lead` is the line that introduces the list that it is an item of."""

    spans: tuple[Span, ...]
    lead: Span | None = None

    @property
    def first(self) -> int:
        return self.spans[0].paragraph

    @property
    def last(self) -> int:
        return self.spans[-1].paragraph


def passages_of(contract: Contract) -> list[Passage]:
    """In reading order. The table of contents and options that were not chosen are in none."""
    return list(_Cutter(contract).passages())


class _Cutter:
    def __init__(self, contract: Contract) -> None:
        self._contract, self._paragraphs = contract, contract.document.paragraphs
        self._sizes = [estimate(each) if each.strip(f" {INERT}") else 0 for each in contract.text.paragraphs]

    def passages(self) -> Iterator[Passage]:
        for clause in (each for each in self._contract.clauses if each.parent is None):
            yield from self._of(clause, [], None)
        for _, story in groupby((each for each in self._paragraphs if each.story != "body"), lambda each: each.story):
            yield from self._pieces([each.index for each in story], None)

    def _of(self, clause: Clause, heading: list[int], lead: Span | None) -> Iterator[Passage]:
        children = self._contract.outline.children(clause)
        stands_apart = any(each.heading or (each.marker and len(each.marker.number) > 1) for each in children)
        if not children or (not stands_apart and sum(self._sizes[clause.first : clause.last + 1]) <= _LIST):
            yield from self._pieces([*heading, *range(clause.first, clause.last + 1)], lead)
            return
        waiting, at = heading, clause.first
        above = self._paragraphs[children[0].first - 1]
        introduction = above.span if above.text.rstrip().endswith((":", "：")) else lead
        for child in children:
            waiting = [*waiting, *range(at, child.first)]
            if sum(self._sizes[each] for each in waiting) > _LEAD:
                yield from self._pieces(waiting, lead)
                waiting = []
            yield from self._of(child, waiting, introduction)
            waiting, at = [], child.last + 1
        yield from self._pieces(range(at, clause.last + 1), lead)

    def _pieces(self, indexes: Iterable[int], lead: Span | None) -> Iterator[Passage]:
        """Text too long for one is cut where its own words say, so that an edit moves no cut but its neighbours."""
        filled = [each for each in indexes if self._sizes[each]]
        is_long = sum(self._sizes[each] for each in filled) > 2 * _LIST
        piece, size = list[Span](), 0
        for block in self._blocks(filled):
            words = "".join(map(self._contract.document.quote, block))
            piece, size = [*piece, *block], size + estimate(words)
            if is_long and (size > _LIST or (size > _PIECE and crc32(words.encode(errors="replace")) % 3 == 0)):
                yield Passage(tuple(piece), lead)
                piece, size = [], 0
        if piece:
            yield Passage(tuple(piece), lead)

    def _blocks(self, indexes: list[int]) -> Iterator[list[Span]]:
        """What is never cut: a paragraph or a row, or else a sentence of one that runs for pages."""
        for _, members in groupby(indexes, lambda n: cell[:2] if (cell := self._paragraphs[n].cell) else n):
            row = list(members)
            if sum(self._sizes[each] for each in row) <= 2 * _LIST:
                yield [self._paragraphs[each].span for each in row]
            else:
                yield from ([each] for index in row for each in self._contract.full_text.sentences(index))
