"""Dates as they are written, whether or not the calendar has them."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass

from docx_ops import Span
from review.contract.figures import Figure
from review.contract.text import Text
from review.language.lexicon import Lexicon
from review.language.numerals import chinese_integer

_REPUBLIC_OF_CHINA = 1911  # 民國115年 is 2026
_LEAP_YEAR = 2000  # for a date that names no year


@dataclass(frozen=True, slots=True)
class Date:
    span: Span
    year: int | None
    month: int
    day: int
    ambiguous: bool = False  # 03/04/2026 in English

    @property
    def exists(self) -> bool:
        try:
            datetime.date(self.year or _LEAP_YEAR, self.month, self.day)
        except ValueError:
            return False
        return True

    @property
    def value(self) -> datetime.date | None:
        return (
            datetime.date(self.year, self.month, self.day) if self.year and self.exists and not self.ambiguous else None
        )


def find_dates(text: Text, cues: Lexicon, figures: list[Figure]) -> list[Date]:
    found: list[Date] = []
    for date in sorted([*_by_pattern(text, cues), *_month_first(text, cues, figures)], key=lambda each: each.span):
        if not found or not found[-1].span.overlaps(date.span):
            found.append(date)
    return found


def _by_pattern(text: Text, cues: Lexicon) -> Iterator[Date]:
    for span, found in text.find(cues.each("date")):
        if text.before(span, 1).isdecimal():
            continue
        year = _year(found["year"])
        month, day = (
            cues.tables["months"].get(found["month"]) or chinese_integer(found["month"]),
            chinese_integer(found["day"]),
        )
        if month is None or day is None or (month > 12 and day > 31):  # a serial number
            continue
        either_order = "either" in found.re.groupindex and "pt" not in cues.languages
        if either_order and month > 12 >= day:
            month, day = day, month
        yield Date(span, year, month, day, ambiguous=either_order and day <= 12 and day != month)


def _year(written: str | None) -> int | None:
    year = chinese_integer(written if written.isdecimal() else re.sub("[o0]", "〇", written)) if written else None
    return year + _REPUBLIC_OF_CHINA if year and year < 1000 else year


def _month_first(text: Text, cues: Lexicon, figures: list[Figure]) -> Iterator[Date]:
    """March 5, 2026. Starting from the numbers is quicker than looking for twelve names."""
    for figure in figures if "en" in cues.languages else ():
        if figure.kind != "number" or figure.span.end - figure.span.start > 2 or figure.in_words:
            continue
        month = cues.month_before.search(text.before(figure.span, 14))
        year = month and cues.year_after.match(text.lower, text.end(figure.span))
        if month and year:
            span = text.span(text.start(figure.span) - len(month[0]), year.end())
            if year["year"] or text.cased_of(span)[0].isupper():
                yield Date(
                    span,
                    int(year["year"]) if year["year"] else None,
                    cues.tables["months"][month["month"]],
                    int(figure.value),
                )
