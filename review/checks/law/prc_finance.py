"""Mainland China: leases, loans, guarantees, and paying small suppliers."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from review.checks.law.quantities import Length, Quantity, within
from review.checks.law.sentences import Sentence, is_commercial, mentions, sentences
from review.checks.rule import Problem, check, day_of
from review.deal import Deal
from review.deal.governing_law import PRC
from review.language.wording import Argument
from review.law import cite
from review.law.rates import rate_on

_CODE, _LENDING, _SME = "cn-civil-code", "cn-private-lending-provisions", "cn-sme-payment-regulation"
_LONGEST_LEASE = 20  # years
_TIMES_THE_PRIME_RATE = 4
_FIRST_CAPPED = (2020, 8, 20)  # an earlier loan falls partly under an earlier cap
_TIMES_A_YEAR = {"law_by_the_day": 365, "law_by_the_month": 12, "law_by_the_year": 1}


@check("prc-lease-term", "high", law=PRC, when=lambda deal: deal.type == "lease", basis=cite(_CODE, "705"))
def lease_above_twenty_years(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_lease_topic"):
        dates = within(deal.dates, deal.text.paragraph(sentence.span.paragraph))
        stated = [
            *sentence.above("law_lease_length", _LONGEST_LEASE, "year", fix=len(dates) < 2),  # or they would disagree
            *sentence.above("law_renewal_length", _LONGEST_LEASE, "year"),
            *sentence.saying("law_lease_for_ever"),
        ]
        yield from stated
        for first, last in pairwise(within(deal.dates, sentence.span)) if not stated else ():
            start, end = first.value, last.value
            is_a_range = deal.cues.date_range_gap.fullmatch(deal.text.between(first.span, last.span))
            is_long = start and end and (end.year - _LONGEST_LEASE, end.month, end.day) > start.timetuple()[:3]
            if is_a_range and is_long and sentence.has("law_lease_dates"):
                yield Problem("lease_length", first.span.to(last.span), subject="law_lease_length")


def _yearly(sentence: Sentence, found: Quantity) -> Decimal:
    """In per cent, or 0 if unknown. 月息二分 is 2% a month, and 年息二分 is 20% a year."""
    times = next((n for cue, n in _TIMES_A_YEAR.items() if found in sentence.measured(cue, found.figure.kind)), 0)
    if times == _TIMES_A_YEAR["law_by_the_day"] and sentence.counts_more_than_a_day:
        return Decimal(0)
    return found.figure.value * (times if found.figure.kind == "percent" else {1: 10, 12: 12}.get(times, 0))


def _rates(sentence: Sentence) -> list[tuple[Quantity, Decimal]]:
    found = [*sentence.measured("law_a_rate", "percent"), *sentence.measured("law_rate_in_tenths", "number")]
    return [(each, yearly) for each in found if (yearly := _yearly(sentence, each))]


def _is_a_private_loan(deal: Deal) -> bool:
    lenders = "\n".join(each.name or "" for each in deal.parties).lower()
    is_licensed = deal.cues.law_licensed_lender.search(f"{deal.title}\n{lenders}") or mentions(
        deal, "law_lent_by_a_bank"
    )
    return deal.type == "loan" and not is_licensed and day_of(deal).timetuple()[:3] >= _FIRST_CAPPED


@check("prc-loan-interest", "high", law=PRC, when=_is_a_private_loan, basis=cite(_LENDING, "25"))
def interest_above_four_times_the_prime_rate(deal: Deal) -> Iterator[Problem]:
    if not (prime := rate_on("prime_rate", day_of(deal))):
        return
    cap, on_default = prime.value * _TIMES_THE_PRIME_RATE, []
    facts: dict[str, Argument] = {"prime": prime.value, "since": prime.since, "cap": cap}
    for sentence in sentences(deal, "law_interest_topic"):
        yield from sentence.above("law_times_the_prime_rate", _TIMES_THE_PRIME_RATE, "count")
        is_late = sentence.has("law_on_default")
        for found, yearly in _rates(sentence) if not sentence.has("law_within_the_cap") else ():
            details, basis = {**facts, "yearly": yearly}, (cite(_LENDING, "28" if is_late else "25"),)
            if yearly > cap:
                lawful = found.figure.value * cap / yearly
                is_round = found.figure.kind == "percent" and lawful == round(lawful, 2)
                fix = sentence.changed(found.figure, Length(lawful, "percent")) if is_round else ()
                yield Problem("rate", found.span, details=details, fix=fix, basis=basis)
            elif is_late:
                on_default.append((sentence, found, yearly))
    for (first, one, some), (second, other, more) in pairwise(on_default):
        if some + more > cap and second.has("law_in_addition") and first.span.paragraph + 2 > second.span.paragraph:
            details = {**facts, "yearly": some + more}
            yield Problem("together", other.span, (one.span,), details, basis=(cite(_LENDING, "29"),))


@check("prc-interest-deducted", "high", law=PRC, when=lambda deal: deal.type == "loan", basis=cite(_CODE, "670"))
def interest_taken_from_the_principal(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_interest_topic"):
        yield from sentence.saying("law_deducted_in_advance")


def _guarantee(deal: Deal) -> Sentence | None:
    """Where someone stands surety. Elsewhere 保证 is a warranty or a promise."""
    return next((each for each in sentences(deal, "law_guarantee_topic") if each.agrees("law_stands_surety")), None)


@check("prc-guarantee-period", "medium", law=PRC, when=is_commercial, basis=cite(_CODE, "692"))
def guarantee_that_lasts_six_months(deal: Deal) -> Iterator[Problem]:
    found = []
    for sentence in sentences(deal, "law_guarantee_topic"):
        if not sentence.has("law_runs_past_the_debt"):
            basis = cite(_CODE, "692"), cite("cn-security-interp", "32")
            found += [*sentence.saying("law_until_repaid", *basis), *sentence.saying("law_ends_with_the_debt")][:1]
    if not found and not mentions(deal, "law_guarantee_period") and (guarantee := _guarantee(deal)):
        found.append(Problem("unstated", guarantee.body))
    yield from (replace(each, private=True) for each in found)


@check("prc-guarantee-type", "medium", law=PRC, when=is_commercial, basis=cite(_CODE, "686"))
def guarantee_that_is_only_general(deal: Deal) -> Iterator[Problem]:
    if (guarantee := _guarantee(deal)) and not mentions(deal, "law_guarantee_type"):
        yield Problem("unstated", guarantee.body, private=True)


def _pays_a_small_supplier(deal: Deal) -> bool:
    """Only the contract can tell us the supplier's size."""
    return (
        deal.type in ("sale", "service", "other")
        and mentions(deal, "law_small_supplier")
        and not mentions(deal, "law_small_buyer")
    )


@check("prc-sme-payment", "high", law=PRC, when=_pays_a_small_supplier, basis=cite(_SME, "9"))
def small_supplier_paid_late(deal: Deal) -> Iterator[Problem]:
    """A large enterprise may agree a longer term that is reasonable, so only a public buyer's is flagged."""
    is_public = mentions(deal, "law_public_buyer")
    for sentence in sentences(deal, "law_payment_topic"):
        yield from sentence.saying("law_pay_when_paid")
        if is_public and not sentence.has("law_retention"):
            yield from sentence.above("law_days_to_pay", 60, "day")


@check("prc-sme-interest", "medium", law=PRC, when=_pays_a_small_supplier, basis=cite(_SME, "17"))
def late_interest_below_the_prime_rate(deal: Deal) -> Iterator[Problem]:
    prime = rate_on("prime_rate", day_of(deal))
    for sentence in sentences(deal, "law_interest_topic"):
        if prime and sentence.has("law_paid_late"):
            yield from sentence.saying("law_no_late_interest")
            for found, yearly in _rates(sentence):
                if yearly < prime.value:
                    details: dict[str, Argument] = {"yearly": yearly, "prime": prime.value, "since": prime.since}
                    yield Problem("rate", found.span, details=details)
