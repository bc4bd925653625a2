"""Typed numbers that skip or repeat. Word looks after automatic ones."""

import re
from collections.abc import Iterator
from itertools import pairwise

from docx_ops import Replace, Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.clauses import Clause
from review.contract.outline import Number
from review.language.markers import Marker, respell

_WIDEST_GAP = 3  # beyond this it is a stray number, such as a page's, and no clause
_LONGEST_RENUMBERING = 12
_LOOK_BACK = 300  # paragraphs
_NOT_ITS_NUMBER = re.compile(r"\([a-z]\) [a-z]|[AB] ")  # "6.2(b) above" is a reference, and 12.3A was put in later
_CONTENTS_LINE = re.compile(r".{5,70}[a-z] +\d{1,3}")
_ITEM_IN_A_SENTENCE = re.compile(r"[:;] ?(?:and |or )?(\(([a-h1-9])\))")
_CUT_OFF = re.compile(r".{60}[a-z,]$(?<! and)(?<! or)")


def _marker(clause: Clause) -> Marker:
    assert clause.marker
    return clause.marker


def _after(number: Number, steps: int = 1) -> Number:
    return (*number[:-1], number[-1] + steps)


def _label(clause: Clause) -> Span:
    return Span(clause.first, 0, _marker(clause).length)


@check("numbering-broken", "low")
def number_skipped_or_repeated(contract: Contract) -> Iterator[Problem]:
    # Special conditions keep the numbers of the general conditions that they vary, gaps and all.
    lines = contract.text.paragraphs
    titles = [span.paragraph for span, _ in contract.text.find(contract.cues.each("special_conditions")) if len(lines[span.paragraph]) < 30]
    special = titles[-1] - 1 if titles and titles[-1] > len(lines) / 3 else len(lines)
    for members in contract.outline.lists:
        problems = list(_faults_of_list(contract, members))
        gaps = sum(each.kind in ("skipped", "after_gap") for each in problems)
        is_a_selection = gaps >= 4 or (gaps >= 2 and gaps * 5 >= len(members)) or (gaps and members[0].first > special)
        yield from () if is_a_selection else problems


def _faults_of_list(contract: Contract, members: list[Clause]) -> Iterator[Problem]:
    expected = _first_number(contract, members)
    for position, clause in enumerate(members):
        number, previous = _marker(clause).number, members[position - 1] if position else None
        rest = members[position + 1 : position + 2 + _LONGEST_RENUMBERING]
        if not clause.typed:
            expected = _after(number)
            continue
        if number[:-1] > expected[:-1] and _is_run_in_list(contract, clause):
            expected, previous = (*number[:-1], 1), None
        counted_on = _past_run_in(contract, clause, previous, expected) if previous or number != expected else expected
        if counted_on != expected:
            kind, expected, previous = _kind_after_run_in(contract, clause, previous, rest, counted_on), counted_on, None
        elif number != expected and (_is_repeat(clause, previous) or not _is_run_in(contract, clause, previous)):
            kind = _kind_of_fault(contract, clause, previous, rest, expected)
        else:
            kind = None
        if kind and _is_plainly_typed(contract, clause, previous):
            moved = [clause] if kind == "slip" else [clause, *rest] if kind == "repeated" else []
            before = previous or contract.outline.at(clause.first)[-2:][0]
            details = {"before": (before.label or "").strip(".．、 "), "number": (clause.label or "").strip(".．、 ")}
            related = (_label(previous),) if previous and previous.typed else ()
            fix = _renumbered(contract, moved, expected)
            subject = contract.full_text.paragraphs[clause.first][:60]
            said = "first" if kind == "skipped" and not previous else "repeated" if previous and _marker(previous).number == number else kind.replace("astray", "slip")
            yield Problem(said, _label(clause), related, {**details}, fix, subject)
        expected = _after(expected if kind == "slip" else number)


def _is_repeat(clause: Clause, previous: Clause | None) -> bool:
    """Two headed clauses with one number are wrong whatever lies between them."""
    return bool(previous and previous.heading and clause.heading and _marker(previous).number == _marker(clause).number)


def _is_run_in_list(contract: Contract, clause: Clause) -> bool:
    return (*_marker(clause).number[:-1], 1) in contract.outline.run_in_numbers


def _past_run_in(contract: Contract, clause: Clause, previous: Clause | None, expected: Number) -> Number:
    """Counts on through the numbers that conversion left inside the paragraphs above."""
    if _marker(clause).style[0] in "(aAi" or _marker(clause).style.endswith(")"):
        return expected
    at = Span(previous.first if previous else max(0, clause.first - _LOOK_BACK), 0, 0)
    while found := [each for each in contract.outline.run_in_numbers.get(expected, ()) if at < each < _label(clause) and each.end > each.start]:
        at, expected = found[-1 if previous is None and expected[-1] == 1 else 0], _after(expected)
    return expected


def _kind_after_run_in(contract: Contract, clause: Clause, previous: Clause | None, rest: list[Clause], expected: Number) -> str | None:
    """What stands inside a paragraph may be some other list, so a repeat counts only if the due number never comes."""
    number = _marker(clause).number
    if number == _after(expected):
        return None if _is_run_in(contract, clause, previous) else "after_gap"
    until = rest[0].first if rest else clause.last
    comes_later = any(_label(clause) < each and each.paragraph <= until and each.end > each.start for each in contract.outline.run_in_numbers.get(expected, ()))
    is_next = any(_marker(each).number == expected for each in rest[:1])
    return "repeated" if number == _after(expected, -1) and number[-1] > 1 and not comes_later and not is_next else None


def _first_number(contract: Contract, members: list[Clause]) -> Number:
    """Under clause 4 it is 4.1, unless it is the 4 that is out of step."""
    first, outline = members[0], contract.outline
    number = _marker(first).number
    parent = None if first.parent is None else contract.clauses[first.parent]
    if parent and parent.marker and len(parent.marker.number) == len(number) - 1 and parent.previous is not None:
        uncle = contract.clauses[parent.previous]
        carries_its_number = any(_marker(each).number[:-1] == _marker(uncle).number for each in outline.children(uncle) if each.marker)
        if carries_its_number and _after(_marker(uncle).number) == parent.marker.number:
            return (*parent.marker.number, 1)
    return (*number[:-1], 1)


def _kind_of_fault(
    contract: Contract, clause: Clause, previous: Clause | None, rest: list[Clause], expected: Number
) -> str | None:
    marker = _marker(clause)
    number = marker.number
    if rest and _marker(rest[0]).number == _after(expected) and (previous or not contract.document.paragraphs[clause.first].cell):
        return "slip"
    if number[:-1] != expected[:-1]:
        if number[:-1] in contract.outline.run_in_numbers or (contract.is_ragged and number[-1] == 1 and previous):
            return None
        if rest and previous and number[-1] > 1 and _marker(rest[0]).number == _after(number):
            return "skipped"
        return None if number[-1] != expected[-1] else "parent" if previous is None else "astray" if number[-1] > 1 else None
    if previous and _after(number) == expected:
        is_new_list = number == (1,) and marker.style != "article" and (previous.last > previous.first or contract.is_ragged or bool(rest))
        return None if is_new_list else "repeated"
    if previous:
        return "skipped" if 0 < number[-1] - expected[-1] <= _WIDEST_GAP else None
    above = contract.full_text.paragraphs[contract.clauses[clause.parent].first + 1 : clause.first] if clause.parent is not None else []
    is_led_in = clause.parent is not None and len(contract.full_text.paragraphs[contract.clauses[clause.parent].first]) < 200
    opens_its_clause = is_led_in and not any(each.strip() for each in above) and not contract.is_ragged or (is_led_in and len(number) > 1)
    return "skipped" if number[-1] == 2 and (opens_its_clause or (marker.style == "article" and bool(rest))) else None


def _is_plainly_typed(contract: Contract, clause: Clause, previous: Clause | None) -> bool:
    """Not a page number, a running head, the end of a sentence cut by a page break, or a template's alternative."""
    lines = contract.full_text.paragraphs
    line, earlier = lines[clause.first], lines[previous.first] if previous else ""
    if not contract.binds(_label(clause)):
        return False
    if _NOT_ITS_NUMBER.match(line, _marker(clause).length) and len(_marker(clause).number) > 1:
        return False
    if any(contract.cues.alternative.search(each[:120].lower()) for each in (line, earlier, lines[clause.first - 1])):
        return False
    is_alone = any(len(lines[each.first].strip()) <= _marker(each).length and _marker(each).style == "1." for each in (clause, previous) if each and each.typed)
    is_lettered = _marker(clause).style[0] in "(aAi" or _marker(clause).style.endswith(")")
    has_lost_its_clause = is_lettered and previous and contract.outline.has_run_in(previous.first, clause.first)
    is_debris = is_alone or _CONTENTS_LINE.fullmatch(line[:90]) or has_lost_its_clause or line == earlier or _CUT_OFF.search(lines[clause.first - 1].rstrip()[-70:])
    return not (contract.is_ragged and is_debris)


def _is_run_in(contract: Contract, clause: Clause, previous: Clause | None) -> bool:
    """Whether the number before this one is there after all, inside a paragraph or in another style."""
    marker, text, outline = _marker(clause), contract.full_text, contract.outline
    wanted = _after(marker.number, -1)
    parent = None if clause.parent is None else contract.clauses[clause.parent]
    first = max(clause.first - _LOOK_BACK, previous.first if previous else parent.first if parent else 0)
    if len(wanted) > 1:
        elsewhere = [each for each in outline.numbered(wanted) if each is not previous and each.first < clause.first]
        if elsewhere and not (previous and _marker(previous).number >= marker.number):
            return True
    if any(first <= each.paragraph <= clause.first for each in outline.run_in_numbers.get(wanted, ())) and marker.style[0] != "(":
        return True
    line = text.paragraphs[clause.first]
    symbol = respell(line[marker.start : marker.end], marker.style, wanted) if wanted[-1] else None
    if symbol is None:
        symbol = chr(ord(line[marker.start]) - 1) if marker.end - marker.start == 1 and wanted[-1] else "\x00"
    opening, closing = (re.escape(each.strip(" [")) for each in (line[: marker.start], line[marker.end : marker.length]))
    if len(wanted) > 1:
        opening, closing = "", r"(?![\d)])"
    elif marker.style.endswith("."):
        closing = r"(?:[.、,]| +[A-Z])"
    pattern = re.compile(rf"(?<![\w$)])(?<!\d\.){opening} *{re.escape(symbol)} ?{closing}", re.IGNORECASE if opening else 0)
    start = text.start(text.paragraph(first)) + (_marker(previous).length if previous and previous.typed else 0)
    places = (each.start() for each in pattern.finditer(text.cased, start, text.start(_label(clause))))
    return any(not contract.cues.referring_word.search(text.lower[max(0, each - 14) : each + 1].rstrip(symbol + "(") + " ") for each in places)


def _renumbered(contract: Contract, clauses: list[Clause], first: Number) -> tuple[Replace, ...]:
    """Nothing where other numbers hang on these: a sub-clause's, or a reference's."""
    edits = []
    for offset, clause in enumerate(clauses):
        marker, number = _marker(clause), _after(first, offset)
        span = Span(clause.first, marker.start, marker.end)
        written = respell(contract.text.cased_of(span), marker.style, number) if clause.typed else None
        carried = (each.marker.number for each in contract.outline.children(clause) if each.marker)
        is_cited = len(clauses) > 1 and any(each.number[0] == marker.number[0] or each.steps for each in contract.references)
        is_carried = any(len(each) > 1 and each[:-1] != number for each in carried)
        may_go_on = contract.is_ragged and bool(contract.outline.run_in_numbers)
        if not written or is_cited or is_carried or may_go_on or len(clauses) > _LONGEST_RENUMBERING:
            return ()
        edits.append(Replace(span, _as_typed(written, contract.document.quote(span))))
    return tuple(edits)


def _as_typed(number: str, model: str) -> str:
    is_full_width = "！" <= model[0] <= "～"
    return "".join(chr(ord(each) + 0xFEE0) for each in number) if is_full_width else number


@check("numbering-broken", "low")
def item_skipped_or_repeated_in_a_sentence(contract: Contract) -> Iterator[Problem]:
    """ "…: (a) deliver; (b) install; (b) train"."""
    text = contract.text
    items = [(text.span(*found.span(1)), found[2]) for _, found in text.find(_ITEM_IN_A_SENTENCE)]
    for (first, one), (second, other) in pairwise(items) if not contract.is_ragged else ():
        step, between = ord(other) - ord(one), text.between(first, second, 600)
        is_one_list = first.paragraph == second.paragraph and between.rstrip(" andor").endswith(";") and ". " not in between
        if is_one_list and other not in "a1" and step in (0, 2) and not re.search(r"\(\w\)", between):
            details = {"before": contract.words(first), "number": contract.words(second)}
            yield Problem("skipped" if step else "repeated", second, (first,), {**details}, subject=text.after(second, 40))
