"""Brazil: an employment contract's term, pay, holidays and ending."""

from collections.abc import Iterator

from review.checks.law.quantities import Length, length_of
from review.checks.law.sentences import is_employment, mentions, sentences
from review.checks.rule import Problem, check, day_of
from review.deal import Deal
from review.deal.governing_law import BRAZIL
from review.law import cite
from review.law.rates import rate_on

_CLT = "br-clt"
_PROBATION, _FIXED_TERM = Length(90, "day"), Length(2, "year")


def _beyond(deal: Deal, topic: str, cue: str, limit: Length) -> Iterator[Problem]:
    """The period by itself, or with the extension that follows it."""
    for sentence in sentences(deal, topic):
        extensions = sentence.measured("law_extended_by", "period")
        for first in (each for each in sentence.measured(cue, "period") if each not in extensions):
            length = length_of(first.figure)
            if length.exceeds(limit):
                yield sentence.breach(cue, first, limit, fix=not sentence.has("law_dated"))
                continue
            more = [each for each in extensions if each.figure.unit == length.unit and each.span > first.span]
            if more:  # "90 days: 45, and 45 more" extends the 45
                periods = (each for each in sentence.quantities if each.figure.unit == length.unit)
                length = length_of([each for each in periods if each.span < more[0].span][-1].figure)
            added = more[0].figure.value if more else length.value * sentence.has("law_extended_alike")
            if length._replace(value=length.value + added).exceeds(limit) and not sentence.has("law_total_is_capped"):
                room = Length(limit.value - length.value, limit.unit)
                can_fit = more and limit.unit == length.unit and room.value
                fix = sentence.changed(more[0].figure, room) if can_fit else ()
                yield Problem("extended", sentence.body, fix=fix, subject="extended")


def _stated_term(deal: Deal, kind: str, limit: Length) -> Iterator[Problem]:
    """Where only its dates give the length."""
    if (term := deal.terms.term) and term.unit and Length(term.value, term.unit).exceeds(limit):
        yield Problem(kind, term.span)


@check("br-probation-length", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "445"))
def probation_above_ninety_days(deal: Deal) -> Iterator[Problem]:
    found = list(_beyond(deal, "law_probation_topic", "law_probation_length", _PROBATION))
    if not found and deal.cues.law_probation_topic.search(deal.title):
        found = list(_beyond(deal, "law_term_topic", "law_term_length", _PROBATION))
        found = found or list(_stated_term(deal, "term_length", _PROBATION))
    yield from found


@check("br-fixed-term", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "445"))
def fixed_term_too_long_or_repeated(deal: Deal) -> Iterator[Problem]:
    is_probation = deal.cues.law_probation_topic.search(deal.title)
    if not is_probation:
        found = list(_beyond(deal, "law_term_topic", "law_term_length", _FIXED_TERM))
        is_fixed = not found and mentions(deal, "law_is_fixed_term")
        yield from _stated_term(deal, "term_length", _FIXED_TERM) if is_fixed else found
    for sentence in sentences(deal, "law_extension_topic"):
        if (is_probation or mentions(deal, "law_is_fixed_term")) and not sentence.has("law_becomes_indefinite"):
            yield from sentence.saying("law_extended_again", cite(_CLT, "451"))
            yield from sentence.below("law_rehired_after", 6, "month", cite(_CLT, "452"))


@check("br-pay-date", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "459"))
def pay_after_the_fifth_working_day(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_wage_topic"):
        if not sentence.has("law_variable_pay"):
            yield from sentence.saying("law_paid_seldom")
            yield from sentence.saying("law_paid_after_the_fifth")


@check("br-deductions", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "462"))
def fine_taken_from_pay(deal: Deal) -> Iterator[Problem]:
    """A clause that allows deductions for damage is the very agreement that the law asks for."""
    for sentence in sentences(deal, "law_deduction_topic"):
        yield from sentence.saying("law_fine_deducted")


@check("br-vacation", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "134"))
def holidays_cut_split_or_sold(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_leave_topic"):
        yield from sentence.above("law_leave_parts", 3, "count")
        yield from sentence.below("law_shortest_part", 5, "day")
        yield from sentence.above("law_days_sold", 10, "day", cite(_CLT, "143"))
        yield from sentence.saying("law_most_is_sold", cite(_CLT, "143"))
        yield from sentence.saying("law_no_holiday_bonus", cite("br-constitution", "7"))
        if not sentence.has("law_leave_aside"):
            yield from sentence.below("law_days_of_leave", 30, "day", cite(_CLT, "130"))


@check("br-termination", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "477"))
def notice_short_or_final_pay_late(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_final_pay_topic"):
        yield from sentence.above("law_days_to_settle", 10, "day")
        if not sentence.is_near("law_notice_aside"):
            yield from sentence.below("law_days_of_notice", 30, "day", cite("br-lei-12506", "1"))


@check("br-rights-waiver", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "9"))
def statutory_right_excluded(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_rights_topic"):
        if not sentence.has("law_right_lawfully_lost"):
            yield from sentence.saying("law_right_waived")
        yield from sentence.saying("law_unregistered")
        yield from sentence.below("law_fund_deposit", 8, "percent", cite("br-lei-8036", "15"))


@check("br-unilateral-change", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "468"))
def change_without_consent(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_change_topic"):
        if not sentence.has("law_change_is_safeguarded"):
            yield from sentence.saying("law_changed_at_will")


@check("br-arbitration", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "507-A"))
def arbitration_below_the_pay_threshold(deal: Deal) -> Iterator[Problem]:
    ceiling = rate_on("benefit_ceiling", day_of(deal))
    clause = next((each for each in sentences(deal, "law_arbitration_topic") if each.agrees("law_arbitrates")), None)
    if ceiling and clause and not clause.has("law_only_if_well_paid"):
        wages = [
            wage for each in sentences(deal, "law_wage_topic") for wage in each.measured("law_monthly_wage", "amount")
        ]
        wage = max(wages, key=lambda each: each.figure.value, default=None)
        if wage and wage.figure.currency == "BRL" and wage.figure.value <= 2 * ceiling.value:
            yield Problem("low_pay", clause.body, (wage.span,), {"least": 2 * ceiling.value, "since": ceiling.since})


@check("br-limitation", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "11"))
def time_to_claim_shortened(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_limitation_topic"):
        yield from sentence.below("law_time_to_sue", 2, "year", fix=False)
