"""Mainland China: how long probation may last, and what it must pay."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import ROUND_CEILING, Decimal
from itertools import pairwise

from review.checks.law.quantities import Length, Quantity, length_of, within
from review.checks.law.sentences import Sentence, is_employment, mentions, sentences
from review.checks.rule import Problem, check
from review.contract.dates import shifted
from review.deal import Deal
from review.deal.governing_law import PRC
from review.language.wording import phrase
from review.law import cite

_LAW = "cn-labor-contract-law"
_LEAST_SHARE = Decimal(80)  # per cent of the agreed wage
# The months of probation that a term shorter than each of these allows.
_STEPS = ((Length(3, "month"), 0), (Length(1, "year"), 1), (Length(3, "year"), 2))
_MOST = 6


def _months_allowed(deal: Deal) -> int:
    """The most that any contract allows, where the term is not known."""
    if mentions(deal, "law_is_part_time") or mentions(deal, "law_is_for_a_task"):
        return 0
    term = deal.terms.term
    if term is None or not term.unit or deal.cues.law_of_probation.search(deal.text.lead(term.span)):
        return _MOST
    return next((months for step, months in _STEPS if step.exceeds(Length(term.value, term.unit))), _MOST)


@check("prc-probation-length", "high", law=PRC, when=is_employment, basis=cite(_LAW, "19"))
def probation_too_long(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_probation_topic"):
        if sentence.has("law_restates_the_steps"):
            continue
        months = _months_allowed(deal)
        dates = within(deal.dates, sentence.span)
        found = [*sentence.above("law_probation_length", months, "month", fix=months > 0 and not _is_dated(sentence))]
        for first, last in pairwise(dates) if not found else ():
            latest = first.value and shifted(first.value, Decimal(months), "month")
            is_a_range = deal.cues.date_range_gap.fullmatch(deal.text.between(first.span, last.span))
            is_probation = deal.cues.law_of_probation.search(deal.text.lead(first.span))
            if is_a_range and is_probation and latest and last.value and last.value > latest:
                found.append(Problem("probation_length", first.span.to(last.span), subject="law_probation_length"))
        for problem in found:
            basis = (cite(_LAW, "70"),) if mentions(deal, "law_is_part_time") else ()
            details = {"term": phrase(f"prc-probation-length.allows_{months}")}
            yield replace(problem, details=details, basis=basis)
        yield from sentence.saying("law_probation_outside_the_term")
        if not sentence.has("law_within_the_law"):
            yield from sentence.saying("law_probation_again")


def _is_dated(sentence: Sentence) -> bool:
    """Then its last day would have to change with its length."""
    deal = sentence.deal
    return any(
        deal.cues.law_of_probation.search(deal.text.lead(each.span)) for each in within(deal.dates, sentence.span)
    )


def _full_wage(deal: Deal) -> Quantity | None:
    """The lowest that is named, since the others may include extras."""
    found = (
        wage
        for each in sentences(deal, "law_wage_topic")
        for wage in each.measured("law_monthly_wage", "amount")
        if wage not in each.measured("law_probation_wage", "amount")
    )
    return min(found, key=lambda each: each.figure.value, default=None)


@check(
    "prc-probation-pay",
    "high",
    law=PRC,
    when=is_employment,
    basis=(cite(_LAW, "20"), cite("cn-labor-contract-regulation", "15")),
)
def probation_pay_below_four_fifths(deal: Deal) -> Iterator[Problem]:
    wage = _full_wage(deal)
    least = ((wage.figure.value if wage else Decimal(0)) * _LEAST_SHARE / 100).to_integral_value(ROUND_CEILING)
    for sentence in sentences(deal, "law_probation_topic"):
        yield from sentence.below("law_probation_share", _LEAST_SHARE, "percent")
        yield from sentence.saying("law_probation_unpaid")
        for found in sentence.measured("law_probation_wage", "amount"):
            if wage and least / 10 < found.figure.value < least - 1:  # far less is a day's pay or an allowance
                details = {"least": deal.like(found.figure, least)}
                fix = sentence.changed(found.figure, length_of(found.figure)._replace(value=least))
                yield Problem("probation_wage", found.span, (wage.span,), details, fix)
