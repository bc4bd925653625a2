"""When a contract was made, when it starts and ends, and how it renews."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from review.contract.dates import shifted, writes_day_first
from review.contract.mentions import Mention, Reader, Term, V
from review.contract.preamble import opening_end
from review.deal.classifier import classify
from review.deal.provision import Provision

Day = Term[datetime.date]
_A_DAY = datetime.timedelta(days=1)
_DAYS_IN = {"year": 365, "month": 30, "week": 7, "day": 1, "working day": 1}
_MOST_SENTENCES = 3
_NEAR = 700  # characters, within one clause or signature block


def in_days(period: Term[Decimal] | None) -> Term[int] | None:
    """Working days are counted as they are, and `unit` says so."""
    if period is None:
        return None
    unit = "working day" if period.unit == "working day" else "day"
    return Term(int(period.value * _DAYS_IN[period.unit or "day"]), period.span, unit=unit)


@dataclass(frozen=True)
class Duration:
    reader: Reader
    periods: list[Mention[Decimal]]

    @cached_property
    def agreement_date(self) -> Day | None:
        """The date that it bears, or else the day on which the last party signed, or else the one it is made as of."""
        best = self.reader.best
        return (
            best(self._opening_dates, "made_on")
            or best(self._dates, "signed_on")
            or best(self._opening_dates, "made_as_of")
            or best(self._heading_dates, "date_line")
            or self._last_signature
            or best(self._dates, "made_as_of")
            or self._latest(list(self.reader.ranked(self._likely(self._dates, "agreement-date"), "dates_it")))
        )

    @cached_property
    def effective_date(self) -> Day | None:
        if stated := self.reader.best(self._dates, "effective_on"):
            return stated
        return (self.agreement_date if self.reader.says("effective_on_signing") else None) or self._stated_start

    @cached_property
    def expiry_date(self) -> Day | None:
        if self._stated_end or not self._length:
            return self._stated_end
        cues, length = self.reader.contract.cues, self._length
        start = self._stated_start or self.effective_date or self.agreement_date
        if cues.from_signing.search(length.context):
            start = self.agreement_date
        elif cues.from_an_event.search(length.context):
            return None
        end = start and shifted(start.value, length.term.value, length.term.unit)
        counts_first_day = not cues.ends_after.search(length.context)
        is_anniversary = cues.anniversary.search(self.reader.contract.text.of(length.term.span))
        return Term(end - _A_DAY * (counts_first_day and not is_anniversary), length.term.span) if end else None

    @cached_property
    def term(self) -> Term[Decimal] | None:
        """As stated, or else what its first and last days make."""
        if self._length:
            return self._length.term
        start, end = self._stated_start or self.effective_date, self._stated_end
        if not start or not end or end.value <= start.value:
            return None
        span = (
            start.span.to(end.span)
            if start.span.paragraph == end.span.paragraph and start.span < end.span
            else end.span
        )
        months = round((end.value - start.value).days / 30.44)
        if months and shifted(start.value, Decimal(months), "month") in (end.value, end.value + _A_DAY):
            return (
                Term(Decimal(months), span, unit="month")
                if months % 12
                else Term(Decimal(months // 12), span, unit="year")
            )
        return Term(Decimal((end.value - start.value).days + 1), span, unit="day")

    @cached_property
    def renewal(self) -> Term[Decimal] | None:
        if stated := self.reader.best(self.periods, "renews_for"):
            return stated
        flow, cues = self.reader.flow, self.reader.contract.cues
        lengths: dict[str, tuple[Decimal, str | None]] = {
            "renews_yearly": (Decimal(1), "year"),
            "renews_monthly": (Decimal(1), "month"),
        }
        if self.term:
            lengths["renews_for_the_same"] = self.term.value, self.term.unit
        implied = (
            Term(count, span, unit=unit)
            for cue, (count, unit) in lengths.items()
            for span, _ in flow.find(cues.each(cue))
        )
        best, periods = self.reader.best, self.periods if self.reader.says("renews_unasked") else []
        return best(map(self.reader.mention, implied), "renews_so") or best(
            self._likely(periods, "renewal-term"), "may_renew_for"
        )

    @cached_property
    def renewal_notice(self) -> Term[Decimal] | None:
        """Notice that stops a renewal. It stands in the renewal's own clause, or says what it is for."""
        renewal = self.renewal
        near = [each for each in self.periods if renewal and self._is_near(each.term, renewal)]
        return self.reader.best(self.periods, "non_renewal_notice") or self.reader.best(near, "notice_to_end")

    @cached_property
    def renewal_deadline(self) -> Day | None:
        notice, end = self.renewal_notice, self.expiry_date
        deadline = notice and end and shifted(end.value, -notice.value, notice.unit)
        return Term(deadline, notice.span) if deadline and notice else None

    def _likely(self, mentions: list[Mention[V]], kind: str) -> list[Mention[V]]:
        """For wording that no cue foresaw: those in the sentences that the classifier gives this kind, best first."""
        found = [each.span for each in self._provisions if each.kind == kind][:_MOST_SENTENCES] if mentions else []
        return [each for span in found for each in mentions if span.overlaps(each.term.span)]

    @cached_property
    def _provisions(self) -> list[Provision]:
        return sorted(classify(self.reader.contract), key=lambda each: -each.score)

    def _is_near(self, notice: Term[Decimal], renewal: Term[Decimal]) -> bool:
        text = self.reader.contract.text
        return notice.span != renewal.span and abs(text.start(notice.span) - text.start(renewal.span)) < _NEAR

    @cached_property
    def _dates(self) -> list[Mention[datetime.date]]:
        contract = self.reader.contract
        day_first = writes_day_first(contract.text, contract.cues, contract.dates)
        values = ((each.read_as(day_first=day_first), each.span) for each in contract.dates)
        return [self.reader.mention(Term(value, span)) for value, span in values if value]

    @cached_property
    def _opening_dates(self) -> list[Mention[datetime.date]]:
        contract = self.reader.contract
        end = opening_end(contract.text, contract.cues)
        return [each for each in self._dates if contract.text.start(each.term.span) < end]

    @cached_property
    def _heading_dates(self) -> list[Mention[datetime.date]]:
        """In a short contract the signatures are near the top too."""
        text = self.reader.contract.text
        return [each for each in self._opening_dates if text.start(each.term.span) < len(text.cased) // 3]

    @cached_property
    def _last_signature(self) -> Day | None:
        return self._latest(list(self.reader.ranked(self._dates, "signature_date")))

    def _latest(self, dates: list[Mention[datetime.date]]) -> Day | None:
        """Of the first and those that stand with it."""
        start = self.reader.contract.text.start
        together = (each.term for each in dates if abs(start(each.term.span) - start(dates[0].term.span)) < _NEAR)
        return max(together, key=lambda each: each.value, default=None)

    @cached_property
    def _range(self) -> tuple[Day, Day] | None:
        text, cues = self.reader.contract.text, self.reader.contract.cues
        ends = {
            first.term: last.term
            for first, last in pairwise(self._dates)
            if cues.date_range_gap.fullmatch(text.between(first.term.span, last.term.span))
        }
        start = self.reader.best((each for each in self._dates if each.term in ends), "term_from")
        return (start, ends[start]) if start else None

    @cached_property
    def _stated_start(self) -> Day | None:
        return self._range[0] if self._range else self.reader.best(self._dates, "starts_on")

    @cached_property
    def _stated_end(self) -> Day | None:
        return self._range[1] if self._range else self.reader.best(self._dates, "ends_on")

    @cached_property
    def _length(self) -> Mention[Decimal] | None:
        """A secrecy agreement with no term of its own lasts as long as its duties."""
        reader = self.reader
        lengths = [each for each in self.periods if each.term.unit != "working day"]
        found = next(reader.ranked(lengths, "lasts_for"), None)
        if found and self._range and not _agrees(found.term, *self._range):
            return None  # it is the length of something else, or a fault
        if found or self._stated_end:
            return found
        if reader.contract.cues.nda_title.search(reader.contract.title):
            return next(reader.ranked(lengths, "secret_for"), None)
        return next(reader.ranked(self._likely(lengths, "expiration-date"), "may_last_for"), None)


def _agrees(length: Term[Decimal], start: Day, end: Day) -> bool:
    computed = shifted(start.value, length.value, length.unit)
    return computed is not None and abs(computed - end.value) <= 3 * _A_DAY
