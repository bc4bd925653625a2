"""Mainland China: what an employer may not ask of an employee."""

from collections.abc import Iterator

from review.checks.law.quantities import within
from review.checks.law.sentences import is_employment, mentions, sentences
from review.checks.rule import Problem, check
from review.deal import Deal
from review.deal.governing_law import PRC
from review.law import cite

_LAW = "cn-labor-contract-law"


@check("prc-employee-deposit", "high", law=PRC, when=is_employment, basis=cite(_LAW, "9"))
def security_taken_from_an_employee(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_security_topic"):
        yield from sentence.saying("law_pays_a_deposit")
        yield from sentence.saying("law_gives_a_guarantee")
        if not sentence.has("law_only_a_copy"):
            yield from sentence.saying("law_papers_held")


@check("prc-employee-penalty", "high", law=PRC, when=is_employment, basis=cite(_LAW, "25"))
def penalty_on_an_employee(deal: Deal) -> Iterator[Problem]:
    """Courts differ on penalties for a breach of secrecy, so those are left alone with the two lawful kinds."""
    if deal.cues.law_lawful_penalty.search(deal.title):
        return
    for sentence in sentences(deal, "law_penalty_topic"):
        is_for_leaving = sentence.has("law_for_leaving") and not sentence.is_near("law_training")
        if not sentence.has("law_lawful_penalty") and (is_for_leaving or not sentence.is_near("law_lawful_penalty")):
            yield from sentence.saying("law_employee_pays_a_penalty")


@check("prc-training-penalty", "medium", law=PRC, when=is_employment, basis=cite(_LAW, "22"))
def training_penalty_above_the_unserved_share(deal: Deal) -> Iterator[Problem]:
    found = list(sentences(deal, "law_training", under_headings=True))
    costs = [cost for each in found for cost in each.measured("law_training_cost", "amount")]
    is_prorated = any(each.has("law_prorated") for each in found)
    for sentence in found:
        yield from sentence.above("law_times_the_cost", 1, "count", fix=False)
        for penalty in sentence.measured("law_penalty_sum", "amount") if len(costs) == 1 else ():
            if penalty.figure.value > costs[0].figure.value and not sentence.has("law_non_compete_topic"):
                yield Problem("above_the_cost", penalty.span, (costs[0].span,))
        if not is_prorated:
            yield from sentence.saying("law_whole_cost", fix=sentence.ending_with("unserved_share"))


@check("prc-non-compete-term", "high", law=PRC, when=is_employment, basis=cite(_LAW, "24"))
def non_compete_above_two_years(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_non_compete_topic", under_headings=True):
        yield from sentence.above("law_restraint_length", 2, "year", fix=len(within(deal.dates, sentence.span)) < 2)
        yield from sentence.saying("law_restraint_for_ever")


@check(
    "prc-non-compete-scope",
    "medium",
    law=PRC,
    when=is_employment,
    basis=(cite(_LAW, "24"), cite("cn-labor-dispute-interp-2", "13")),
)
def non_compete_without_secrets(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_non_compete_topic", under_headings=True):
        yield from sentence.saying("law_binds_anyone")


@check(
    "prc-non-compete-pay",
    "medium",
    law=PRC,
    when=is_employment,
    basis=(cite(_LAW, "23"), cite("cn-labor-dispute-interp-1", "36")),
)
def non_compete_without_compensation(deal: Deal) -> Iterator[Problem]:
    """30% is what a court awards where nothing is agreed. It is no floor, so a lower agreed sum is not flagged."""
    found = list(sentences(deal, "law_non_compete_topic", under_headings=True))
    denied = [problem for each in found for problem in each.saying("law_no_compensation")]
    yield from denied
    is_paid = mentions(deal, "law_restraint_paid") or any(each.is_near("law_compensation") for each in found)
    restraint = next((each for each in found if each.agrees("law_restrains_after_leaving")), None)
    if restraint and not denied and not is_paid:
        yield Problem("unstated", restraint.body, private=True)


@check(
    "prc-social-insurance-waiver",
    "high",
    law=PRC,
    when=is_employment,
    basis=(cite("cn-labor-law", "72"), cite("cn-labor-dispute-interp-2", "19")),
)
def social_insurance_waived(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_insurance_topic"):
        if sentence.has("law_own_share") or mentions(deal, "law_is_part_time"):
            continue
        if sentence.agrees("law_insurance_waived"):
            fix = () if sentence.quantities else sentence.replaced_by("social_insurance", "law_about_the_waiver")
            yield from sentence.saying("law_insurance_waived", fix=fix)


@check(
    "prc-termination-conditions",
    "high",
    law=PRC,
    when=is_employment,
    basis=(cite("cn-labor-contract-regulation", "13"), cite(_LAW, "26")),
)
def ground_for_ending_that_the_law_lacks(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_ending_topic"):
        if not sentence.has("law_statutory_ground") and not mentions(deal, "law_is_part_time"):
            found = [*sentence.saying("law_ends_on_private_life"), *sentence.saying("law_ends_by_itself")]
            yield from [*found, *sentence.saying("law_ends_at_will")][:1]


@check("prc-rights-waiver", "high", law=PRC, when=is_employment, basis=cite(_LAW, "26"))
def statutory_right_excluded(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_rights_topic"):
        yield from sentence.saying("law_no_severance")
        yield from sentence.saying("law_bears_own_injury")
        yield from sentence.saying("law_no_claims")
        yield from sentence.saying("law_no_marriage")
        if not sentence.is_near("law_training"):
            yield from sentence.saying("law_may_not_resign", cite(_LAW, "26"), cite(_LAW, "37"))
