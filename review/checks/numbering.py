"""Typed numbers that skip or repeat. Word looks after automatic ones."""

import re
from collections.abc import Iterator

from docx_ops import Replace, Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.clauses import Clause
from review.contract.outline import Number
from review.language.markers import Marker, respell

_WIDEST_GAP = 3  # beyond this it is a stray number, such as a page's, and no clause
_LONGEST_RENUMBERING = 12


def _after(number: Number, steps: int = 1) -> Number:
    return (*number[:-1], number[-1] + steps)


def _marker(clause: Clause) -> Marker:
    assert clause.marker
    return clause.marker


def _label(clause: Clause) -> Span:
    return Span(clause.first, 0, _marker(clause).length)


@check("numbering-broken", "low")
def number_skipped_or_repeated(contract: Contract) -> Iterator[Problem]:
    clauses = contract.clauses
    following = {each.previous: n for n, each in enumerate(clauses) if each.previous is not None}
    meant: dict[int, Number] = {}  # a clause whose number is a slip, and the number it should have
    for index, clause in enumerate(clauses):
        if not clause.typed or not contract.binds(_label(clause)):
            continue
        number = _marker(clause).number
        previous = None if clause.previous is None else clauses[clause.previous]
        expected = _expected(contract, clause, meant)
        rest = _rest_of_list(clauses, following, index)
        if expected is None or number == expected or _is_run_in(contract, clause, previous):
            continue
        related = () if previous is None else (_label(previous),)
        before = contract.words(related[0]) if previous and previous.typed else (previous.label or "") if previous else ""
        details = {"before": before.strip(".、 "), "number": contract.words(_label(clause)).strip(".、 ")}
        is_slip = bool(rest) and _marker(rest[0]).number == _after(expected)
        if is_slip or (not rest and previous and number[:-1] != expected[:-1] and number[-1] == expected[-1]):
            meant[index] = expected
            yield Problem("slip" if previous else "first", _label(clause), related, {**details}, _renumbered(contract, [clause], expected), _subject(contract, clause))
        elif number[:-1] != expected[:-1]:
            continue
        elif previous and _after(number) == expected and (number[-1] > 1 or len(number) > 1 or not rest or _marker(clause).style == "article"):
            if not _is_alternative(contract, clause, previous):
                yield Problem("repeated", _label(clause), related, {**details}, _renumbered(contract, [clause, *rest], expected), _subject(contract, clause))
        elif 0 < number[-1] - expected[-1] <= (_WIDEST_GAP if previous else 1) and (previous or rest or len(number) > 1):
            yield Problem("skipped" if previous else "first", _label(clause), related, {**details}, subject=_subject(contract, clause))


def _subject(contract: Contract, clause: Clause) -> str:
    return contract.full_text.paragraphs[clause.first][:60]


def _expected(contract: Contract, clause: Clause, meant: dict[int, Number]) -> Number | None:
    number = _marker(clause).number
    if clause.previous is not None:
        before = meant.get(clause.previous, _marker(contract.clauses[clause.previous]).number)
        starts_anew = len(number) > 1 and number[-1] == 1 and number[:-1] > before[:-1]
        return None if starts_anew else _after(before)
    parent = None if clause.parent is None else contract.clauses[clause.parent].marker
    if len(number) == 1:
        return (1,)
    owner = meant.get(clause.parent or -1, parent.number if parent else None)
    has_other_lists = parent is None or parent.number != number[:-1] and owner != number[:-1]
    return (*number[:-1], 1) if has_other_lists or clause.parent in meant and number[:-1] != owner else (*(owner or ()), 1)


def _rest_of_list(clauses: tuple[Clause, ...], following: dict[int, int], index: int) -> list[Clause]:
    rest = []
    while index in following and len(rest) <= _LONGEST_RENUMBERING:
        index = following[index]
        rest.append(clauses[index])
    return rest


def _is_run_in(contract: Contract, clause: Clause, previous: Clause | None) -> bool:
    """Whether the number before this one stands inside the text above, or this one only continues a sentence."""
    marker, text = _marker(clause), contract.full_text
    line = text.paragraphs[clause.first]
    parent = None if clause.parent is None else contract.clauses[clause.parent]
    first = previous.first if previous else parent.first if parent else 0
    above = "\n".join(text.paragraphs[first : clause.first])[(previous.marker.length if previous and previous.marker and previous.typed else 0) :]
    symbol = line[marker.start : marker.end]
    wanted = respell(symbol, marker.style, _after(marker.number, -1)) if marker.number[-1] > 1 else None
    opening, closing = (re.escape(each.strip(" [")) for each in (line[: marker.start], line[marker.end : marker.length]))
    closing = r"(?:[.、]| +[A-Z])" if closing in (r"\.", "、") and len(marker.number) == 1 else r"(?![\d)])" if len(marker.number) > 1 else f" ?{closing}"
    opening = "" if len(marker.number) > 1 else f"{opening} *"
    for found in re.finditer(rf"(?<![\w.$)]){opening}{re.escape(wanted)}{closing}", above[-60_000:], re.IGNORECASE if opening.isalpha() else 0) if wanted else ():
        lead = found.string[max(0, found.start() - 14) : found.start()].lower()
        if not contract.cues.referring_word.search(lead) and (len(marker.number) > 1 or "第" not in opening or lead.endswith(("。", " ", ";"))):
            return True
    cut = above.rstrip().rpartition("\n")[2]
    return contract.document.converted and bool(re.search(r"[a-z,]$", cut)) and len(cut) > 60 and not cut.endswith((" and", " or"))


def _is_alternative(contract: Contract, clause: Clause, previous: Clause) -> bool:
    """Templates give two wordings under one number, and converted files repeat a heading after a page break."""
    lines = [contract.full_text.paragraphs[each.first] for each in (clause, previous)]
    return any(each.lstrip().startswith("[") for each in lines) or bool(contract.cues.continued.search(lines[0][:120].lower()))


def _renumbered(contract: Contract, clauses: list[Clause], first: Number) -> tuple[Replace, ...]:
    """Nothing where other numbers hang on these: a sub-clause's, or a reference's."""
    cited = {each.number for each in contract.references if each.scope != "foreign"}
    edits = []
    for offset, clause in enumerate(clauses):
        marker, number = _marker(clause), _after(first, offset)
        span = Span(clause.first, marker.start, marker.end)
        written = respell(contract.text.cased_of(span), marker.style, number) if clause.typed else None
        carried = [each for each in contract.outline.children(clause) if each.marker and len(each.marker.number) > 1]
        is_leaned_on = len(clauses) > 1 and any(each[: len(marker.number)] == marker.number for each in cited)
        if not written or is_leaned_on or len(clauses) > _LONGEST_RENUMBERING or any(_marker(each).number[:-1] != number for each in carried):
            return ()
        edits.append(Replace(span, written))
    return tuple(edits)
