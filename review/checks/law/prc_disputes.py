"""Mainland China: arbitration, courts and limitation."""

from collections.abc import Iterator

from docx_ops import Replace
from review.checks.law.quantities import Length, length_of
from review.checks.law.sentences import Sentence, is_commercial, is_employment, mentions, sentences
from review.checks.rule import Problem, check
from review.deal import Deal
from review.deal.governing_law import PRC
from review.law import cite

_ARBITRATION, _INTERPRETATION, _PROCEDURE = "cn-arbitration-law", "cn-arbitration-interp", "cn-civil-procedure-law"
_LIMITATION, _FOR_FOREIGN_SALES = Length(3, "year"), Length(4, "year")


def _binding(deal: Deal, topic: str) -> Iterator[Sentence]:
    """Not a labour dispute, whose route is set by statute, and not a form that still asks for a choice."""
    return (
        each
        for each in sentences(deal, topic)
        if not each.has("law_labour_dispute") and not each.is_near("law_still_to_choose")
    )


@check("prc-arbitrate-or-litigate", "high", law=PRC, when=is_commercial, basis=cite(_INTERPRETATION, "7"))
def arbitration_or_a_court(deal: Deal) -> Iterator[Problem]:
    for sentence in _binding(deal, "law_arbitration_topic"):
        sequel = deal.cues.law_or_a_court.match(deal.text.after(sentence.span, 60))
        if sentence.has("law_court_in_support") or not sentence.is_near("law_a_dispute"):
            continue
        if sequel and sentence.agrees("law_goes_to_arbitration"):
            yield Problem("either_forum", sentence.body._replace(end=sentence.span.end + sequel.end()))
        else:
            yield from sentence.saying("law_either_forum")


@check(
    "prc-arbitral-institution",
    "high",
    law=PRC,
    when=is_commercial,
    basis=(cite(_ARBITRATION, "27"), cite(_ARBITRATION, "29")),
)
def no_single_institution(deal: Deal) -> Iterator[Problem]:
    is_named = mentions(deal, "law_named_institution")
    for sentence in _binding(deal, "law_arbitration_topic"):
        if sentence.has("law_either_forum"):
            continue
        yield from sentence.saying("law_two_institutions", cite(_INTERPRETATION, "5"))
        if not is_named and sentence.is_near("law_a_dispute"):
            yield from sentence.saying("law_no_institution")


@check("prc-court-choice", "medium", law=PRC, when=is_commercial, basis=cite(_PROCEDURE, "35"))
def court_that_cannot_be_chosen(deal: Deal) -> Iterator[Problem]:
    is_building = deal.cues.law_building_works.search(deal.title)
    is_premises = deal.type == "lease" and deal.cues.law_premises.search(deal.title)
    for sentence in _binding(deal, "law_court_topic"):
        chosen = deal.cues.law_court_of_a_party.search(sentence.text)
        if chosen and (is_building or is_premises) and not sentence.has("law_court_of_the_property"):
            span = sentence.span._replace(
                start=sentence.span.start + chosen.start(), end=sentence.span.start + chosen.end()
            )
            fix = Replace(span, sentence.wording("where_the_works_are" if is_building else "where_the_premises_are"))
            basis = cite(_PROCEDURE, "34"), cite("cn-civil-procedure-interp", "28")
            yield Problem("exclusive", span, fix=(fix,), basis=basis)
        else:
            yield from sentence.saying("law_court_unknowable")
            if _names_an_unconnected_place(sentence):
                yield Problem("unconnected", sentence.body)


def _names_an_unconnected_place(sentence: Sentence) -> bool:
    """A place that the contract mentions nowhere else, though it gives both sides' addresses."""
    text, cues = sentence.deal.text, sentence.deal.cues
    named = cues.law_court_by_name.search(sentence.text)
    if not named or sentence.is_near("law_connection"):
        return False
    places = cues.law_place_name.findall(named["place"])
    is_elsewhere = any(text.count(each) > sentence.text.count(each) for each in places)
    return bool(places) and not is_elsewhere and len(cues.law_full_address.findall(text.lower)) > 1


@check("prc-limitation-waiver", "medium", law=PRC, basis=cite("cn-civil-code", "197"))
def limitation_changed_or_waived(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_limitation_topic"):
        if is_employment(deal):
            yield from sentence.below("law_time_to_arbitrate", 1, "year", cite("cn-labor-dispute-law", "27"), fix=False)
            continue
        if not sentence.has("law_already_barred"):
            yield from sentence.saying("law_limitation_waived")
        for found in sentence.measured("law_time_to_sue", "period"):
            length = length_of(found.figure)
            is_statutory = length == _FOR_FOREIGN_SALES and mentions(deal, "law_foreign_trade")
            if (length.exceeds(_LIMITATION) or _LIMITATION.exceeds(length)) and not is_statutory:
                basis = cite("cn-civil-code", "188"), cite("cn-civil-code", "197")
                yield sentence.breach(
                    "law_time_to_sue", found, _LIMITATION, basis, fix=sentence.has("law_plain_limitation")
                )
