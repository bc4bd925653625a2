"""Mainland China: earnest money, penalties, exemptions and standard terms."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from docx_ops import Edit, Replace
from review.checks.law.quantities import Length, Quantity
from review.checks.law.sentences import Sentence, is_commercial, mentions, sentences
from review.checks.rule import Problem, check
from review.contract.figures import same_currency
from review.contract.rewriting import rewritten
from review.deal import Deal
from review.deal.governing_law import PRC
from review.law import cite

_CODE, _INTERPRETATION = "cn-civil-code", "cn-contract-general-interp"
_FIFTH = Decimal(20)  # per cent
_STEEP_DAILY_RATE = Decimal("0.5")
_MOST_OF_THE_LOSS = Decimal("1.3")


def _share_of_the_price(deal: Deal, found: Quantity) -> Decimal | None:
    total = deal.terms.total_value
    if not total or not total.value or not same_currency(total.currency, found.figure.currency):
        return None
    return None if total.span.overlaps(found.span) else found.figure.value * 100 / total.value


@check("prc-deposit-cap", "high", law=PRC, when=is_commercial, basis=cite(_CODE, "586"))
def earnest_money_above_a_fifth(deal: Deal) -> Iterator[Problem]:
    if mentions(deal, "law_excess_is_an_advance"):
        return
    for sentence in sentences(deal, "law_earnest_topic"):
        if not sentence.has("law_earnest") and not mentions(deal, "law_deposit_is_earnest"):
            continue
        shares = [(each, each.figure.value) for each in sentence.measured("law_earnest_share", "percent")]
        sums = [(each, _share_of_the_price(deal, each)) for each in sentence.measured("law_earnest_sum", "amount")]
        for found, share in (shares or sums)[:1]:
            if share and _FIFTH < round(share, 1) <= 100 and not sentence.has("law_share_of_a_part"):
                fix = _split(sentence, found, share) or _excess_as_advance(sentence, found)
                yield Problem("above", found.span, details={"share": round(share, 1)}, fix=fix, subject="above")


def _split(sentence: Sentence, found: Quantity, share: Decimal) -> tuple[Edit, ...]:
    """30%的定金 becomes 20%的定金及10%的预付款, where the sentence gives no other figure that would have to follow."""
    deal, figure = sentence.deal, found.figure
    is_alone = sum(each.figure.kind in ("amount", "percent") for each in sentence.quantities) == 1
    named = deal.cues.law_called_earnest.match(deal.text.after(found.span, 12))
    is_plain = figure.kind == "percent" and not deal.cues.law_idiom.fullmatch(deal.text.of(figure.span))
    if not is_alone or not is_plain or not named or not (rest := rewritten(deal, figure, share - _FIFTH)):
        return ()
    end = found.span._replace(start=found.span.end + named.end(), end=found.span.end + named.end())
    written, start = deal.document.quote(found.span), found.span.start
    balance = written[: rest.span.start - start] + rest.text + written[rest.span.end - start :]
    advance = Replace(end, sentence.wording("and_an_advance", share=balance, link=named["link"]))
    lowered = sentence.changed(figure, Length(_FIFTH, "percent"))
    return (*lowered, advance) if lowered else ()


def _excess_as_advance(sentence: Sentence, found: Quantity) -> tuple[Edit, ...]:
    """A proviso, straight after the words that give the earnest money."""
    text = sentence.deal.text
    rest = sentence.deal.cues.law_rest_of_the_sum.match(text.after(found.span, sentence.span.end - found.span.end))
    if rest is None:
        return sentence.ending_with("excess_as_advance")
    end = found.span.end + rest.end()
    return (Replace(found.span._replace(start=end, end=end), sentence.wording("excess_as_advance")),)


@check("prc-deposit-unclear", "medium", law=PRC, when=is_commercial, basis=cite(_INTERPRETATION, "67"))
def earnest_penalty_without_earnest_money(deal: Deal) -> Iterator[Problem]:
    if not mentions(deal, "law_said_to_be_earnest"):
        for sentence in sentences(deal, "law_other_deposit"):
            yield from sentence.saying("law_doubled_without_earnest", private=True)


@check("prc-deposit-and-penalty", "medium", law=PRC, when=is_commercial, basis=cite(_CODE, "588"))
def earnest_money_and_a_penalty(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_earnest_topic"):
        if not sentence.has("law_one_or_the_other"):
            yield from sentence.saying("law_both_remedies", private=True)


@check(
    "prc-penalty-excess", "medium", law=PRC, when=is_commercial, basis=(cite(_CODE, "585"), cite(_INTERPRETATION, "65"))
)
def penalty_far_above_any_loss(deal: Deal) -> Iterator[Problem]:
    """The 30% of the Interpretation is measured on the loss, so no share of the price up to the whole is flagged."""
    has_overall_cap = mentions(deal, "overall_cap")
    for sentence in sentences(deal, "law_penalty_topic"):
        found = [
            *sentence.above("law_share_of_price", 100, "percent", fix=False),
            *sentence.above("law_times_the_price", 1, "count", fix=False),
            *sentence.above("law_times_the_loss", _MOST_OF_THE_LOSS, "count", fix=False),
            *sentence.above("law_share_of_loss", _MOST_OF_THE_LOSS * 100, "percent", fix=False),
        ]
        for each in sentence.measured("law_penalty_sum", "amount"):
            if (_share_of_the_price(deal, each) or 0) > 100:
                found.append(Problem("share_of_price", each.span))
        if not has_overall_cap and deal.type != "loan" and not sentence.is_near("law_penalty_cap"):
            is_not_daily = sentence.has("law_of_a_days_charge") or sentence.counts_more_than_a_day
            rates = sentence.measured("law_daily_rate", "percent") if not is_not_daily else []
            found += [
                Problem("daily_rate", each.span, details={"yearly": each.figure.value * 365}, subject="daily_rate")
                for each in rates
                if each.figure.value >= _STEEP_DAILY_RATE
            ]
        yield from (replace(each, private=True) for each in found)


@check("prc-penalty-adjustment", "low", law=PRC, when=is_commercial, basis=cite(_INTERPRETATION, "64"))
def penalty_said_to_be_final(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_penalty_topic"):
        yield from sentence.saying("law_no_adjustment", private=True)


@check("prc-exemption-void", "high", law=PRC, when=is_commercial, basis=cite(_CODE, "506"))
def exemption_that_the_code_voids(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_exemption_topic"):
        if sentence.has("law_fault_is_excepted") or not sentence.agrees("law_exemption"):
            continue
        if sentence.has("law_even_for_fault"):
            yield Problem("even_for_fault", sentence.body)
        elif sentence.has("law_caused_by_another"):
            continue
        elif sentence.has("law_for_injury"):
            yield Problem("for_injury", sentence.body)
        elif sentence.has("law_for_anything") and not mentions(deal, "law_exemptions_saved"):
            yield Problem("for_anything", sentence.body, fix=sentence.ending_with("save_injury_and_fault"))


@check("prc-standard-terms", "medium", law=PRC, when=is_commercial, basis=cite(_CODE, "497"))
def standard_term_that_takes_a_main_right(deal: Deal) -> Iterator[Problem]:
    for sentence in sentences(deal, "law_standard_term_topic"):
        yield from sentence.saying("law_sole_interpreter")
        yield from sentence.saying("law_no_remedy_for_defects")
        yield from sentence.saying("law_no_right_to_sue")
