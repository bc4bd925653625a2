"""A PDF has its own paragraphs, numbers and margins. So beside one, only the words are compared, as one stream."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby

from docx_ops import Document
from docx_ops.diff import Change as Hunk
from docx_ops.diff import apply
from docx_ops.document import Story
from docx_ops.pending import automatic
from review.changes.printed_notes import PrintedNotes
from review.changes.stream import Difference, Token, bare, by_paragraph, differences, lines_of, most_alike
from review.language.script import is_chinese

_SHORTEST_MOVED, _LONGEST_PAGE_NUMBER = 6, 4  # bytes; digits
_SHORTEST_STRAY = 24  # bytes of a header that the converter left inside a paragraph
_SHORTEST_CONTENTS = 5  # lines
_PAGE_NUMBER = re.compile(rf"(?:(?:num)?pages?)?\d{{1,{_LONGEST_PAGE_NUMBER}}}")  # a field's name may be printed
_NUMERAL = re.compile(r"[\d.]+|([a-z])\1?|[ivxl]+|[一二三四五六七八九十百]")
_NOTES: tuple[Story, ...] = ("footnote", "endnote")
_OUTSIDE: tuple[Story, ...] = ("header", "footer", *_NOTES, "textbox")


def is_printed(document: Document) -> bool:
    return bool(document.pages) or document.converted


def in_layout_of(theirs: Document, ours: Document) -> Document:
    """Their paragraphs, with our words wherever the two differ."""
    contents = {letters(e.text) for side in (ours, theirs) for e in side.paragraphs if e.in_contents} - {""}
    old, new = (_without_contents(side, contents) for side in (ours, theirs))
    last = [each for each in theirs.paragraphs if each.story == "body"][-1]
    end, notes = last.span._replace(start=len(last.text)), PrintedNotes([*lines_of(theirs, *_NOTES), *new])
    in_notes, left = notes.take(lines_of(ours, *_NOTES), old, end), notes.left
    new = [each for each in left if theirs.paragraphs[each[0].span.paragraph].story == "body"]
    outside = [*left[: len(left) - len(new)], *lines_of(theirs, "header", "footer", "textbox")]
    found = [*differences(old, new), *in_notes, *(Difference(each, [], end) for each in lines_of(ours, "textbox"))]
    found += (Difference([], each, each[0].span) for each in outside)
    hunks = defaultdict[int, list[Hunk]](list)
    for each in _rejoined(list(_of_substance(found, ours, theirs)), lines_of(ours, "header", "footer")):
        for index, hunk in _undone(each, ours):
            hunks[index].append(hunk)
    paragraphs = (
        replace(each, text=_as_we_had_it(each.text, hunks[each.index]), marks=()) if each.index in hunks else each
        for each in theirs.paragraphs
    )
    return replace(theirs, paragraphs=tuple(paragraphs), cross_references=())


def _as_we_had_it(text: str, hunks: list[Hunk]) -> str:
    """A paragraph that is all theirs takes its punctuation with it."""
    ours = apply(text, sorted(hunks))
    return ours if any(map(str.isalnum, ours)) else ""


def _without_contents(document: Document, contents: set[str]) -> list[list[Token]]:
    """The body. On a page, a line of the contents is known by its words, and by a page number or by its neighbours."""
    lines = lines_of(document, "body")
    paragraphs = [document.paragraphs[each[0].span.paragraph] for each in lines]
    is_listed = [letters(each.text) in contents for each in paragraphs]
    is_paged = [listed and line[-1].word.isdigit() for line, listed in zip(lines, is_listed, strict=True)]
    runs = (list(run) for listed, run in groupby(range(len(lines)), is_listed.__getitem__) if listed)
    in_a_list = {n for run in runs if len(run) >= _SHORTEST_CONTENTS for n in run}
    return [
        line
        for n, line in enumerate(lines)
        if not (paragraphs[n].in_contents or n in in_a_list or (is_listed[n] and any(is_paged[n : n + 2])))
    ]


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).casefold()


def _of_substance(found: list[Difference], ours: Document, theirs: Document) -> Iterator[Difference]:
    """Not the cells, notes and margins that a page has in another place, nor numbers that only one version prints."""
    margins, fixed = "".join(map(bare, lines_of(theirs, *_OUTSIDE))), _longest_first({*_fixed_parts(ours)})
    came = [run for each in found for run in by_paragraph(each.come)]
    all_that_came, lone = "".join(map(bare, came)), {bare(each.come) for each in found if not each.gone}
    # A word that went from a sentence has not moved just because our own header or note has it too.
    strays = [run for run in came if not any(bare(run) in each for each in fixed)]
    anywhere = _without("".join(map(bare, strays)), fixed)
    outside = _without("".join(bare(run) for run in strays if not _is_in_the_body(run, theirs)), fixed)
    claimed = Counter[str]()

    def has_moved(run: list[Token], difference: Difference) -> bool:
        """A figure or a short word could be found elsewhere by chance."""
        words = bare(run)
        if len(words.encode()) < _SHORTEST_MOVED or words[0].isdigit():
            return words.isalpha() and not difference.come and words in lone and (run[0].may_float or words in margins)
        if _is_whole(run, ours):
            claimed[words] += 1  # one that came answers for only one that went
            return words in margins or (run[0].may_float and claimed[words] <= all_that_came.count(words))
        return words in (anywhere if run[0].may_float else outside)

    runs = [[(run, has_moved(run, each)) for run in by_paragraph(each.gone)] for each in found]
    moved = {bare(run) for each in runs for run, is_moved in each if is_moved}
    known = _longest_first({*moved, *fixed})

    def is_known(run: list[Token]) -> bool:
        """It is made of lines of ours, with at most a page's number beside them."""
        words, is_outside = bare(run), not _is_in_the_body(run, theirs)
        if is_outside and any(words in line for line in known if line in margins):  # a header that runs over
            return True
        rest = words if words in moved else _without(words, known)
        is_paged = (rest != words or (is_outside and not rest.isdigit())) and bool(_PAGE_NUMBER.fullmatch(rest))
        is_apart = is_outside or _is_whole(run, theirs) or len(words.encode()) >= _SHORTEST_STRAY
        is_long = len(words.encode()) >= _SHORTEST_MOVED and not words[0].isdigit()
        is_part = is_long and any(words in each for each in (known if is_apart else moved))
        return words in moved or not rest or is_paged or is_part

    for each, gone in zip(found, runs, strict=True):
        is_only_a_label = bare([one for one in each.gone if one.span.start < one.span.end]) == bare(each.come)
        is_still_there = all(is_moved for _, is_moved in gone)
        is_rearranged = is_still_there and all(is_known(run) for run in by_paragraph(each.come))
        if not (is_only_a_label or is_rearranged or _is_renumbered(each, ours)):
            yield each


def _longest_first(lines: set[str]) -> list[str]:
    return sorted(lines - {""}, key=lambda each: (-len(each), each))


def _without(words: str, lines: list[str]) -> str:
    return reduce(lambda text, line: text.replace(line, ""), lines, words)


def _is_in_the_body(run: list[Token], document: Document) -> bool:
    return document.paragraphs[run[0].span.paragraph].story == "body"


def _is_whole(run: list[Token], document: Document) -> bool:
    text = document.paragraphs[run[0].span.paragraph].text
    return not letters(text[: run[0].span.start] + text[run[-1].span.end :])


def _is_renumbered(difference: Difference, ours: Document) -> bool:
    """An automatic number follows the clauses that came or went before it, and a Word file's is not compared."""
    gone, come = difference.gone, difference.come
    if not gone or any(each.span.end for each in gone):
        return False
    room = len(ours.paragraphs[gone[0].span.paragraph].label or "") + 1
    return all(each.span.end <= room and _NUMERAL.fullmatch(each.word) for each in come)


def _fixed_parts(ours: Document) -> Iterator[str]:
    """The words of our headers and footers, between their page numbers."""
    fields = automatic(ours)
    for line in lines_of(ours, "header", "footer"):
        parts = groupby(line, lambda token: any(map(token.span.overlaps, fields.get(token.span.paragraph, []))))
        yield from (bare(list(part)) for is_field, part in parts if not is_field)


def _rejoined(found: list[Difference], margins: list[list[Token]]) -> Iterator[Difference]:
    """A new line that is much like a header or a footer of ours, or a cell that went, is that one reworded."""
    cells = [each.gone for each in found if not each.come and each.gone[0].may_float]
    used = list[Sequence[Token]]()
    for each in (each for each in found if each.come):
        line = None if each.gone else most_alike(each.come, [*margins, *(e for e in cells if e not in used)])
        if line and bare(line) != bare(each.come):
            used.append(line)
            yield from differences([line], [each.come])
        else:
            yield each
    yield from (each for each in found if not each.come and each.gone not in used)


def _undone(difference: Difference, ours: Document) -> Iterator[tuple[int, Hunk]]:
    """Our words go where the first of theirs stand."""
    pieces = list[str]()
    for run in by_paragraph(difference.gone):
        is_numbered, span = run[0].span.end == 0, run[0].span.to(run[-1].span)
        pieces += filter(None, [ours.paragraphs[span.paragraph].label if is_numbered else None, ours.quote(span)])
    words, at = " ".join(pieces), difference.at
    if not difference.come:
        yield at.paragraph, Hunk(at.start, at.start, words if is_chinese(words) else f" {words}")
    for n, run in enumerate(by_paragraph(difference.come)):
        yield run[0].span.paragraph, Hunk(run[0].span.start, run[-1].span.end, "" if n else words)
