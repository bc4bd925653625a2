"""A document as a stream of words and figures, whatever its paragraphs, and where two streams differ."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein
from rapidfuzz.process import extractOne

from docx_ops import Document, Paragraph, Span
from docx_ops.align import pair
from docx_ops.document import Story
from review.language.script import fold

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[a-zß-ÿ]+|[^\W_⁰¹²³⁴-⁹]|[%‰$€£¥☑☒■]")
_SAME_LINE = 0.6  # the share of words in common
_CHANCE = 2  # tokens: so few in common between two differences do not part them


class Token(NamedTuple):
    """An automatic number is at the empty start of its paragraph."""

    word: str
    span: Span
    may_float: bool  # a page may have it in another order, or not at all


class Difference(NamedTuple):
    gone: Sequence[Token]
    come: Sequence[Token]
    at: Span  # in theirs, where words that went would stand


def lines_of(document: Document, *stories: Story) -> list[list[Token]]:
    return [line for each in document.paragraphs if each.story in stories for line in _lines(each)]


def _lines(paragraph: Paragraph) -> list[list[Token]]:
    """Cells with no rule between them may be read from a page as one, with tabs."""
    tabs = [n for n, each in enumerate(paragraph.text) if each == "\t"] if paragraph.cell else []
    return [list(run) for _, run in groupby(_tokens(paragraph), lambda each: bisect(tabs, each.span.start))]


def _tokens(paragraph: Paragraph) -> list[Token]:
    """Without hidden words, which are not printed."""
    index, hidden = paragraph.index, [each for each in paragraph.marks if each.kind == "hidden"]
    floats = paragraph.story != "body" or paragraph.cell is not None
    label = _TOKEN.findall(fold(paragraph.label or "").lower())
    return [Token(each, Span(index, 0, 0), floats) for each in label] + [
        Token(each[0], Span(index, *each.span()), floats)
        for each in _TOKEN.finditer(fold(paragraph.text).lower())
        if not any(mark.start <= each.start() < mark.end for mark in hidden)
    ]


def bare(tokens: Sequence[Token]) -> str:
    """A line may end inside a word, so spaces count for nothing."""
    return "".join(each.word for each in tokens)


def by_paragraph(tokens: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for _, run in groupby(tokens, lambda each: each.span.paragraph)]


def most_alike(line: Sequence[Token], others: Sequence[Sequence[Token]]) -> list[Token] | None:
    words, *choices = ([token.word for token in each] for each in (line, *others))
    found = extractOne(words, choices, scorer=Indel.normalized_similarity, score_cutoff=_SAME_LINE)
    return list(others[found[2]]) if found else None


def differences(old: Sequence[Sequence[Token]], new: Sequence[Sequence[Token]]) -> Iterator[Difference]:
    was, now = [*map(bare, old)], [*map(bare, new)]
    at = new[0][0].span._replace(end=new[0][0].span.start) if new else Span(0, 0, 0)
    same = {(a, b): a is not None and b is not None and was[a] == now[b] for a, b in pair(was, now)}
    for is_same, run in groupby(same, same.get):
        pairs = list(run)
        gone = [token for a, _ in pairs if a is not None for token in old[a]]
        come = [token for _, b in pairs if b is not None for token in new[b]]
        if not is_same and bare(gone) != bare(come):
            for a, x, b, y in _stretches([each.word for each in gone], [each.word for each in come]):
                yield Difference(gone[a:x], come[b:y], _after(come[b - 1]) if b else at)
        at = _after(come[-1]) if come else at


def _after(token: Token) -> Span:
    return token.span._replace(start=token.span.end)


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int, int]]:
    codes: dict[str, int] = {}
    was, now = ([codes.setdefault(word, len(codes)) for word in side] for side in (old, new))
    found = list[list[int]]()
    for each in Levenshtein.opcodes(was, now, score_hint=len(was) // 20):
        if each.tag != "equal" and found and each.src_start - found[-1][1] <= _CHANCE:
            found[-1][1::2] = each.src_end, each.dest_end
        elif each.tag != "equal":
            found.append([each.src_start, each.src_end, each.dest_start, each.dest_end])
    return ((a, x, b, y) for a, x, b, y in found if "".join(old[a:x]) != "".join(new[b:y]))
