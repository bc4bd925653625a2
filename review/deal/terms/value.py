"""What a contract is worth, in all and in a year. A sum counts only where its own words call it a price."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from review.contract.mentions import HERE, Mention, Reader, Term
from review.deal.terms.quantities import as_money
from review.language.numerals import digit_readings

Sum = Term[Decimal]
_TIMES_A_YEAR = {"yearly": 1, "half_yearly": 2, "quarterly": 4, "monthly": 12, "weekly": 52}
IN_A_YEAR = {"year": 1, "month": 12, "week": 52}
_COUNT_REACH, _AREA_REACH = 300, 3000  # characters; premises are described well before their rent
_GAP = 300  # characters; sums further apart share no words
_TOKEN = Decimal(10)  # as in "a price of $1"
_DWARFED = 1000  # times: beside a charge so much larger, a sum is a token too
_MOST_CHARGES = 6  # more are a price list


@dataclass(frozen=True)
class _Charge:
    """`words` is the part of its sentence that no other sum is nearer to."""

    sum: Sum
    context: str
    words: str
    times_a_year: int | None

    @property
    def yearly(self) -> Decimal:
        return self.sum.value * (self.times_a_year or 0)


@dataclass(frozen=True)
class Value:
    reader: Reader
    sums: list[Mention[Decimal]]
    term: Term[Decimal] | None

    @cached_property
    def total(self) -> Sum | None:
        """As stated; or the recurring charges over the term, and the single ones."""
        if self._stated_total:
            return self._stated_total.term
        if self._has_unread_prices or self.reader.says("open_price"):  # with royalties, the sums are only a part
            return None
        if self._itemised and not self.annual:
            return added(self._itemised)
        once = self._distinct([each for each in self._charges if self._is_paid_once(each)])
        parts = [each.sum for each in once]
        if self._steps:
            is_complete = self._years is None or self._years == len(self._steps)
            if not is_complete or (self._recurring and not self._years):
                return None
            parts = [each.sum for each in self._steps] + parts
            parts += [replace(each.sum, value=each.yearly * (self._years or 0)) for each in self._recurring]
        elif self.annual:
            if not self._years or (self._years > 1 and self.reader.says("escalation")):
                return None
            parts = [replace(self.annual, value=self.annual.value * self._years), *parts]
        elif not self._is_the_whole_price(once):
            return None
        return added(parts)

    @cached_property
    def annual(self) -> Sum | None:
        """The first year's, where the years differ."""
        cues, charges = self.reader.contract.cues, [*self._steps[:1], *self._recurring]
        stated = [each for each in charges if cues.all_charges.search(each.words)]
        total, years = self._stated_total, self._years
        if total and cues.a_loan.search(total.context):
            return None  # repayments are no price
        if charges:
            annual = added([replace(each.sum, value=each.yearly) for each in stated[:1] or charges])
            return None if not annual or self._is_a_token(annual) or self._has_unread_prices else annual
        if total and years and years >= 1 and cues.for_the_term.search(total.context):
            return added([replace(total.term, value=total.term.value / years)])
        return None

    @cached_property
    def _years(self) -> Decimal | None:
        return self.term.value / IN_A_YEAR[self.term.unit] if self.term and self.term.unit in IN_A_YEAR else None

    @cached_property
    def _stated_total(self) -> Mention[Decimal] | None:
        single = [Mention(each.sum, each.context) for each in self._charges if not each.times_a_year]
        found = self.reader.ranked(single, "total_price")
        total = next((each for each in found if not self._is_a_token(each.term)), None)
        is_one_payment = total and self.reader.contract.cues.paid_in_all.search(total.context)
        return None if total and is_one_payment and self._largest > total.term.value else total

    @cached_property
    def _largest(self) -> Decimal:
        return max((each.sum.value for each in self._charges), default=Decimal(0))

    def _is_a_token(self, amount: Sum) -> bool:
        return amount.value <= _TOKEN or self._largest > _DWARFED * amount.value

    @cached_property
    def _has_unread_prices(self) -> bool:
        """Blacked out, changing on some day, uncounted, or in a table that has lost its columns."""
        text, cues = self.reader.contract.text, self.reader.contract.cues
        if len(self._recurring) > 1 and any(cues.later_price.search(each.words) for each in self._recurring):
            return True
        if self._has_uncounted_charges:
            return True
        charged = {each.sum.span for each in self._charges}
        neighbours = ((a.term.span, b.term.span) for a, b in pairwise(self.sums))
        return self.reader.says("hidden_price") or any(
            cues.column_gap.fullmatch(text.between(a, b))
            for a, b in neighbours
            if a.paragraph == b.paragraph and (a in charged or b in charged)
        )

    @cached_property
    def _has_uncounted_charges(self) -> bool:
        """So much a seat each month, for a number of seats that cannot be read: the rest is only a part."""
        cues, charged = self.reader.contract.cues, {each.sum.span for each in self._charges}
        for each, words in self._with_own_words():
            per = next(filter(None, (pattern.search(words) for pattern in cues.each("per_item"))), None)
            is_due = per and not (cues.uncounted_item.match(per["item"]) or cues.no_price_sentence.search(each.context))
            recurs = any(getattr(cues, name).search(words) for name in _TIMES_A_YEAR)
            if is_due and recurs and each.term.span not in charged and not cues.no_price.search(words):
                return True
        return False

    @cached_property
    def _itemised(self) -> list[Sum]:
        """The last column of the one table of milestones or goods, where each row is priced and none is a total."""
        contract, sums = self.reader.contract, {each.sum.span.paragraph: each.sum for each in self._charges}
        tables = [
            each for each in contract.tables if contract.cues.itemised_heading.search(" ".join(e.text for e in each[0]))
        ]
        rows = tables[0][1:] if len(tables) == 1 else []
        priced = [sums[row[-1].span.paragraph] for row in rows if row[-1].span.paragraph in sums]
        has_a_total = any(contract.cues.all_charges.search(row[0].text) for row in rows)
        return priced if len(priced) == len(rows) and not has_a_total else []

    def _is_the_whole_price(self, once: list[_Charge]) -> bool:
        cues = self.reader.contract.cues
        total = sum(each.sum.value for each in once)
        is_timed = any(cues.by_the_hour.search(each.context) for each in self.sums)
        return (
            max(self._largest, _TOKEN) <= total
            and not is_timed
            and any(cues.whole_price.search(each.words) for each in once)
        )

    def _is_paid_once(self, charge: _Charge) -> bool:
        cues = self.reader.contract.cues
        is_single = cues.paid_once.search(charge.words) or (not self.annual and cues.whole_price.search(charge.words))
        return bool(is_single) and not charge.times_a_year and not cues.part_payment.search(charge.words)

    @cached_property
    def _steps(self) -> list[_Charge]:
        """Year 1, Year 2, …"""
        cues, years = self.reader.contract.cues, dict[str, _Charge]()
        for charge in self._charges:
            if which := cues.nth_year.search(charge.words):
                years.setdefault(which[0], replace(charge, times_a_year=charge.times_a_year or 1))
        return list(years.values()) if len(years) > 1 else []

    @cached_property
    def _recurring(self) -> list[_Charge]:
        cues, steps = self.reader.contract.cues, {each.sum for each in self._steps}
        found = [each for each in self._charges if each.times_a_year and each.sum not in steps]
        return self._distinct([each for each in found if not (steps and cues.nth_year.search(each.words))])

    def _distinct(self, charges: list[_Charge]) -> list[_Charge]:
        """Without those that say another again: "$120,000 a year, in monthly instalments of $10,000"."""
        cues, kept = self.reader.contract.cues, list[_Charge]()
        for charge in charges[: 20 * _MOST_CHARGES]:
            sizes = [each.yearly or each.sum.value for each in kept]
            size = charge.yearly or charge.sum.value
            is_repeated = any(abs(size - each) < 1 for each in (*sizes, sum(sizes)))
            is_a_part = kept and cues.part_payment.search(charge.words)
            if not is_a_part and (not is_repeated or cues.in_addition.search(charge.words)):
                kept.append(charge)
        return kept if len(kept) <= _MOST_CHARGES else []

    @cached_property
    def _charges(self) -> list[_Charge]:
        return [charge for each, words in self._with_own_words() if (charge := self._charge(each, words))]

    def _with_own_words(self) -> Iterator[tuple[Mention[Decimal], str]]:
        text, cues = self.reader.contract.text, self.reader.contract.cues
        gaps = [
            re.sub(" +", " ", text.between(a, b, _GAP))
            if a.paragraph == b.paragraph and b.start - a.end <= _GAP
            else None
            for a, b in pairwise(each.term.span for each in self.sums)
        ]
        for each, before, after in zip(self.sums, [None, *gaps], [*gaps, None], strict=False):
            lead, _, tail = each.context.partition(HERE)
            if before is not None and cues.changed_to.fullmatch(before):
                lead = cues.changed_from.sub("", lead)
            elif before is not None and len(own := _divided(cues.between_sums, before)[1]) < len(lead):
                lead = own
            if after is not None and len(own := _divided(cues.between_sums, after)[0]) < len(tail):
                tail = own
            yield each, f"{lead}{HERE}{tail}"

    def _charge(self, mention: Mention[Decimal], words: str) -> _Charge | None:
        cues, term = self.reader.contract.cues, mention.term
        if cues.no_price_sentence.search(mention.context) or cues.no_price.search(words):
            return None
        if not cues.a_price.search(mention.context):
            return None
        if per := next(filter(None, (each.search(words) for each in cues.each("per_item"))), None):
            count = self._count_of(per["item"], term)
            if count is None:
                return None
            term = replace(term, value=term.value * count)
        return _Charge(term, mention.context, words, self._frequency(words))

    def _frequency(self, words: str) -> int | None:
        """What follows the sum says more than what leads to it: "an annual fee, at $500 per month"."""
        cues, (lead, _, tail) = self.reader.contract.cues, words.partition(HERE)
        rate = cues.rate_after.match(tail)
        ending = cues.rate_before.search(lead)
        for passage in (
            rate[0] if rate else "",
            ending[0] if ending else "",
            tail if cues.paid_every.match(tail) else "",
        ):
            named = [
                (found.start(), n) for cue, n in _TIMES_A_YEAR.items() if (found := getattr(cues, cue).search(passage))
            ]
            if named and not (cues.paid_once.search(words) and not rate):
                return min(named)[1]
        return None

    def _count_of(self, item: str, price: Sum) -> Decimal | None:
        """How many users or square metres a unit price is for, if just one number is given near it."""
        text, cues = self.reader.contract.text, self.reader.contract.cues
        if cues.uncounted_item.match(item):
            return None
        at, reach = text.start(price.span), _AREA_REACH if cues.unit_of_area.match(item) else _COUNT_REACH
        nearby = text.lower[max(0, at - reach) : at + reach].replace(item, HERE)
        written = (found["count"] for pattern in cues.each("item_count") for found in pattern.finditer(nearby))
        counts = {n for each in written for n in digit_readings(each, decimal_comma=cues.languages[0] == "pt")[:1]}
        return counts.pop() if len(counts) == 1 else None


def _divided(joint: re.Pattern[str], gap: str) -> tuple[str, str]:
    """The words between two sums: those of the first, and those of the second."""
    found = joint.search(gap)
    return (gap[: found.start()], gap[found.start() :]) if found else (gap, gap)


def added(parts: list[Sum]) -> Sum | None:
    if len({each.currency for each in parts}) != 1:
        return None
    total = sum((each.value for each in parts), Decimal(0))
    spans = [each.span for each in parts if each.span.paragraph == parts[0].span.paragraph]
    return as_money(Term(total, min(spans).to(max(spans)), parts[0].currency))
