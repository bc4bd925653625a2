"""Dates that the calendar lacks, and terms whose dates contradict each other or their stated length."""

import datetime
from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.dates import Date, shifted

_A_DAY = datetime.timedelta(days=1)
_SLACK = datetime.timedelta(days=3)  # whether the first and last days count, and the ends of short months
_LONGEST_TERM = 1200


@check("date-invalid", "medium")
def date_not_in_the_calendar(contract: Contract) -> Iterator[Problem]:
    for date in contract.dates:
        if not date.exists and (date.year or (0 < date.month <= 12 and 28 < date.day <= 32)):
            yield Problem("missing", date.span)


@check("date-conflict", "high")
def term_against_its_dates(contract: Contract) -> Iterator[Problem]:
    for first, last in _terms(contract):
        start, end = first.value, last.value
        if start is None or end is None:
            continue
        if end < start:
            yield Problem(
                "backwards",
                first.span.to(last.span),
                (last.span,),
                {"start": contract.words(first.span), "end": contract.words(last.span)},
            )
        elif length := _stated_length(contract, first, last):
            span, count, unit = length
            next_start = shifted(start, count, unit)
            expected = next_start and next_start - _A_DAY
            if expected and abs(end - expected) > _SLACK:
                details = {
                    "start": contract.words(first.span),
                    "end": contract.words(last.span),
                    "length": contract.words(span),
                }
                whole = min(span, first.span).to(max(span, last.span))
                yield Problem("length", whole, (span, last.span), {**details, "expected": expected})


def _terms(contract: Contract) -> Iterator[tuple[Date, Date]]:
    text, cues = contract.text, contract.cues
    for first, last in pairwise(contract.dates):
        gap = text.between(first.span, last.span)
        if cues.date_range_gap.fullmatch(gap) and not cues.changed_date.search(text.before(first.span, 60)):
            yield first, last
    starts, ends = (
        [
            each
            for each in contract.dates
            if cue.search(text.lower, max(0, text.start(each.span) - 40), text.start(each.span))
        ]
        for cue in (cues.start_label, cues.end_label)
    )
    if len(starts) == len(ends) == 1:
        yield starts[0], ends[0]


def _stated_length(contract: Contract, first: Date, last: Date) -> tuple[Span, Decimal, str] | None:
    text, cues = contract.text, contract.cues
    near = Span(first.span.paragraph, max(0, first.span.start - 100), first.span.start)
    for span, count, unit in reversed(list(_periods(contract, near))):
        if cues.length_gap.fullmatch(text.between(span, first.span)) and cues.length_before.search(
            text.before(span, 60)
        ):
            return span, count, unit
    for span, count, unit in _periods(contract, last.span._replace(start=last.span.end, end=last.span.end + 50)):
        if cues.length_gap.fullmatch(text.between(last.span, span)) and not cues.not_a_length.match(
            text.after(span, 12)
        ):
            return span, count, unit
    is_a_range = cues.date_range_gap.fullmatch(text.between(first.span, last.span))
    if is_a_range and not cues.contract_term.search(text.before(first.span, 20)):
        return None
    # "Start date: …", "End date: …" and "Term: …" each stand by themselves.
    lines = (
        text.paragraph(each)
        for each in range(
            max(0, first.span.paragraph - 2),
            min(last.span.paragraph + 3, first.span.paragraph + 8, len(text.paragraphs)),
        )
    )
    named = [
        each
        for line in lines
        for each in _periods(contract, line._replace(end=min(line.end, 200)))
        if cues.term_label.search(text.lower, max(0, text.start(each[0]) - 30), text.start(each[0]))
    ]
    return named[0] if len(named) == 1 else None


def _periods(contract: Contract, within: Span) -> Iterator[tuple[Span, Decimal, str]]:
    """As in "两年", "24 months", "two (2) years" and "two years"."""
    first = bisect_left(contract.periods, within[:2], key=lambda each: each.span[:2])
    last = bisect_left(contract.periods, (within.paragraph, within.end), key=lambda each: each.span[:2])
    for period in contract.periods[first:last]:
        if 0 < period.value < _LONGEST_TERM:
            twice = contract.restatement_of(period)
            words = twice.words if twice and twice.words.paragraph == within.paragraph else period.span
            yield min(period.span, words).to(period.span), period.value, period.unit or ""
