"""The quantities in a sentence, each taken whole, and how they compare with a limit."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Literal, NamedTuple, TypeVar

from docx_ops import Span
from review.contract.dates import Date
from review.contract.figures import Figure, FigureKind
from review.deal import Deal
from review.language.number_words import NumberWords

Unit = Literal["percent", "day", "month", "year", "count"]  # a cue says what is counted: hours, times, parts
_DAYS = {"day": (1, 1), "working day": (1, 2), "week": (7, 7), "month": (30, 31), "year": (365, 366)}
_MONTHS = {"month": 1, "year": 12}
_FIRST_YEAR = 1900  # 2026年 is no period
_Placed = TypeVar("_Placed", Figure, Date)


class Length(NamedTuple):
    """A limit, or a contract's own period to hold against one."""

    value: Decimal | int
    unit: str

    @property
    def kind(self) -> FigureKind:
        return "percent" if self.unit == "percent" else "number" if self.unit == "count" else "period"

    def exceeds(self, other: "Length") -> bool:
        """However long the months are: three months are not more than 90 days."""
        if self.unit == other.unit or self.kind != "period":
            return self.value > other.value
        if self.unit in _MONTHS and other.unit in _MONTHS:
            return self.value * _MONTHS[self.unit] > other.value * _MONTHS[other.unit]
        return self.value * _DAYS[self.unit][0] > other.value * _DAYS[other.unit][1]


def length_of(figure: Figure) -> Length:
    return Length(figure.value, figure.unit or ("percent" if figure.kind == "percent" else "count"))


class Quantity(NamedTuple):
    span: Span  # words, figures and brackets: "thirty (30) days"
    figure: Figure


def within(found: Sequence[_Placed], span: Span) -> Sequence[_Placed]:
    first, last = (bisect_left(found, (span.paragraph, at), key=lambda each: each.span[:2]) for at in span[1:3])
    return found[first:last]


def find_quantities(deal: Deal, sentence: Span) -> list[Quantity]:
    dates = within(deal.dates, sentence)
    figures = [*_idioms(deal, sentence), *within(deal.periods, sentence), *within(deal.figures, sentence)]
    found = [
        Quantity(_whole(deal, each), each)
        for each in (*figures, *_spelled_out(deal, sentence))
        if each.readings
        and each.span not in deal.restated_words
        and not (each.unit == "year" and each.value > _FIRST_YEAR)
        and not any(date.span.overlaps(each.span) for date in dates)
    ]
    kept: list[Quantity] = []
    for each in sorted(found, key=lambda each: (each.span.start, -each.span.end)):
        is_counted = each.figure.kind != "number" or deal.cues.law_counted.match(deal.text.after(each.span, 20))
        if is_counted and not (kept and kept[-1].span.overlaps(each.span)):  # the 一 of 一方 stays a word
            kept.append(each)
    return kept


def _whole(deal: Deal, figure: Figure) -> Span:
    again = deal.restatement_of(figure)
    parts = [figure.span, again.words] if again and again.words.paragraph == figure.span.paragraph else [figure.span]
    span = figure.span._replace(start=min(each.start for each in parts), end=max(each.end for each in parts))
    return deal.text.bracketed(span) if again else span


def _idioms(deal: Deal, sentence: Span) -> Iterator[Figure]:
    """半年, 一年半 and 三成."""
    for found in _matches(deal, deal.cues.law_idiom, sentence):
        span = deal.text.span(*found.span())
        count = sum(each.value for each in within(deal.figures, span)[:1])
        if found["tenths"]:
            yield Figure("percent", span, (Decimal(count * 10),), in_words=True)
        else:
            yield Figure("period", span, (Decimal(count * 12 + 6),), unit="month", in_words=True)


def _spelled_out(deal: Deal, sentence: Span) -> Iterator[Figure]:
    """Those that give no digits and are no period: "ten hours", "trinta por cento"."""
    for found in _matches(deal, deal.cues.law_spelled_unit, sentence):
        unit = deal.text.span(*found.span())
        lead = deal.text.before(unit, 50)
        if (words := NumberWords.ending(lead)) and not words.is_ordinal and (readings := words.readings()):
            span = unit._replace(start=unit.start - len(lead) + words.start, end=unit.start)
            figure = Figure("number", span, (Decimal(readings[0].numerator) / readings[0].denominator,), in_words=True)
            is_percent = deal.cues.percents.search(found[0])
            yield replace(figure, kind="percent", span=span.to(unit)) if is_percent else figure


def _matches(deal: Deal, pattern: re.Pattern[str], span: Span) -> Iterator[re.Match[str]]:
    return pattern.finditer(deal.text.lower, deal.text.start(span), deal.text.end(span))
