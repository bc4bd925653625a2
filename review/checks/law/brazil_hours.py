"""Brazil: working time and rest."""

from collections.abc import Iterator

from review.checks.law.sentences import is_employment, mentions, sentences
from review.checks.rule import Problem, check, day_of
from review.deal import Deal
from review.deal.governing_law import BRAZIL
from review.law import cite
from review.law.rates import rate_on

_CLT, _CONSTITUTION = "br-clt", cite("br-constitution", "7")


@check("br-working-hours", "high", law=BRAZIL, when=is_employment, basis=_CONSTITUTION)
def hours_above_the_limit(deal: Deal) -> Iterator[Problem]:
    week = rate_on("weekly_hours", day_of(deal))
    for sentence in sentences(deal, "law_hours_topic"):
        if week and not (sentence.has("law_hours_offset") and sentence.has("law_collectively_agreed")):
            yield from sentence.above("law_weekly_hours", week.value, "count")
        if mentions(deal, "law_twelve_by_thirty_six"):
            yield from sentence.above("law_daily_hours", 12, "count", cite(_CLT, "59-A"), fix=False)
        elif sentence.is_near("law_hours_offset") or sentence.has("law_overtime_topic"):
            yield from sentence.above("law_daily_hours", 10, "count", cite(_CLT, "59"))
        else:
            yield from sentence.above("law_daily_hours", 8, "count", _CONSTITUTION, cite(_CLT, "58"))


@check("br-weekly-rest", "medium", law=BRAZIL, when=is_employment, basis=_CONSTITUTION)
def too_few_days_of_rest(deal: Deal) -> Iterator[Problem]:
    days = rate_on("weekly_rest_days", day_of(deal))
    for sentence in sentences(deal, "law_week_topic"):
        yield from sentence.saying("law_no_rest_day", _CONSTITUTION, cite(_CLT, "67"))
        if days and days.value > 1 and not sentence.is_near("law_collectively_agreed"):
            yield from sentence.saying("law_six_day_week")
            if not mentions(deal, "law_five_day_week"):
                yield from sentence.saying("law_one_rest_day")


@check("br-overtime", "high", law=BRAZIL, when=is_employment, basis=cite(_CLT, "59"))
def overtime_too_long_or_underpaid(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_overtime_topic"):
        yield from sentence.above("law_daily_overtime", 2, "count")
        if not sentence.has("law_night_topic"):
            yield from sentence.below("law_overtime_premium", 50, "percent")
        if not sentence.has("law_overtime_not_owed") and not mentions(deal, "law_outside_hours_control"):
            yield from sentence.saying("law_overtime_unpaid")


@check("br-hour-bank", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "59"))
def hour_bank_too_long(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_hour_bank_topic", under_headings=True):
        months = 12 if sentence.is_near("law_collectively_agreed") else 6
        yield from sentence.above("law_time_to_offset", months, "month")


@check("br-part-time", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "58-A"))
def part_time_in_name_only(deal: Deal) -> Iterator[Problem]:
    if mentions(deal, "law_is_part_time"):
        most = 26 if mentions(deal, "law_extra_hours_allowed") else 30
        for sentence in sentences(deal, "law_hours_topic"):
            yield from sentence.above("law_weekly_hours", most, "count", fix=False)
            yield from sentence.above("law_weekly_overtime", 6, "count")


@check("br-breaks", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "71"))
def break_too_short(deal: Deal) -> Iterator[Problem]:
    working = list(sentences(deal, "law_hours_topic"))
    is_a_long_day = any(
        hours.figure.value > most
        for cue, most in (("law_daily_hours", 6), ("law_weekly_hours", 36))
        for each in working
        for hours in each.measured(cue, "number")
    )
    for sentence in sentences(deal, "law_break_topic"):
        yield from sentence.below("law_hours_between_days", 11, "count", cite(_CLT, "66"))
        yield from sentence.saying("law_no_break")
        if sentence.has("law_other_pause") or mentions(deal, "law_hour_for_a_meal"):
            continue
        if sentence.is_near("law_collectively_agreed"):
            basis = cite(_CLT, "71"), cite(_CLT, "611-A")
            yield from sentence.below("law_minutes_of_break", 30 if is_a_long_day else 15, "count", *basis)
        else:
            yield from sentence.below("law_minutes_of_break", 60 if is_a_long_day else 15, "count")


@check("br-night-work", "medium", law=BRAZIL, when=is_employment, basis=cite(_CLT, "73"))
def night_work_underpaid(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_night_topic"):
        yield from sentence.below("law_night_premium", 20, "percent")
        yield from sentence.saying("law_no_night_premium")
        yield from sentence.above("law_night_hour", 53, "count", fix=False)
        if deal.cues.law_night_shortened.search(sentence.text):
            yield Problem("night_shortened", sentence.body)
