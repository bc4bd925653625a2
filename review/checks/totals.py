"""Arithmetic in running text: instalments, shares of the price, tax, quantity times price."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.figures import Figure, same_currency

_WHOLE = Decimal(100)
_CLAUSE_BREAK = re.compile(r"[,;。]")


def agrees(stated: Figure, computed: Decimal) -> bool:
    """Within the rounding that the stated figure shows: 33.3万 may be 333,333."""
    exponent = (stated.value / stated.scale).as_tuple().exponent
    step = Decimal(10) ** exponent * stated.scale if isinstance(exponent, int) and exponent < 0 else Decimal(1)
    slack = max(step, Decimal("0.05")) if stated.value >= 50 else Decimal("0.011")
    return any(abs(each - computed) <= slack for each in stated.readings)


def _in_figures(contract: Contract, figures: list[Figure]) -> list[Figure]:
    """A number given in words and again in figures counts once."""
    restated = contract.restated_words
    return [each for each in figures if each.span not in restated]


def _is_instalment(contract: Contract, share: Figure, in_payment_clause: bool) -> bool:
    text, cues = contract.text, contract.cues
    sentence = text.around(share.span)
    own = _CLAUSE_BREAK.split(text.lead(share.span))[-1] + _CLAUSE_BREAK.split(text.after(share.span, 40))[0]
    if not 0 < share.value < _WHOLE or cues.not_an_instalment.search(own if "zh" in cues.languages and not cues.penalty.search(sentence) else sentence):
        return False
    return bool(cues.milestone.search(sentence)) and (in_payment_clause or bool(cues.payment.search(sentence)))


def _schedules(contract: Contract) -> Iterator[tuple[list[Figure], str]]:
    """The instalments of one paragraph, or of one list, with the text of the clause that holds them."""
    text, cues, outline = contract.text, contract.cues, contract.outline
    by_paragraph: dict[int, list[Figure]] = defaultdict(list)
    for share in _in_figures(contract, contract.percentages):
        chain = outline.at(share.span.paragraph)
        introduced = any(cues.payment.search(text.of(text.paragraph(each.first))[:200]) for each in chain[-2:])
        if not contract.document.paragraphs[share.span.paragraph].cell or len(text.paragraphs[share.span.paragraph]) > 12:
            if _is_instalment(contract, share, introduced):
                by_paragraph[share.span.paragraph].append(share)
    lists: dict[int, list[Figure]] = defaultdict(list)
    for index, shares in by_paragraph.items():
        chain = outline.at(index)
        is_item = len(chain) > 1 and chain[-1].first == index
        holder = chain[-2] if is_item else chain[-1] if chain else None
        lists[holder.first if holder else index] += shares
    for shares in lists.values():
        first, last = shares[0].span.paragraph, shares[-1].span.paragraph
        if len({(each.span.paragraph, each.value) for each in shares}) > (shares[0].value > 50 or len(shares) < 2) and last - first <= 4 * len(shares):
            yield shares, "\n".join(text.paragraphs[first : last + 2]).lower()


@check("total-mismatch", "high")
def instalments_that_are_not_the_whole(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for shares, passage in _schedules(contract):
        running = list(accumulate(each.value for each in shares))
        is_whole = any(abs(each - _WHOLE) < Decimal("0.11") for each in running[-1:]) or running[-1] % _WHOLE == 0 and _WHOLE in running
        if is_whole or any(cues.cumulative.search(text.lead(each.span)) for each in shares):
            continue
        counted = {text.start(text.sentence(each.span)) for each in shares}
        start = text.start(text.paragraph(shares[0].span.paragraph))
        rests = (text.span(start + each.start(), start + each.end()) for each in cues.remainder.finditer(passage))
        open_ended = any(text.start(text.sentence(each)) not in counted or not contract.figures_in(each._replace(end=each.end + 30), "percent") and each > shares[-1].span for each in rests)
        uncounted = [each.value for index in range(shares[0].span.paragraph, shares[-1].span.paragraph + 2) for each in contract.figures_in(Span(index, 0, 10**6), "percent") if each not in shares]
        if (running[-1] < _WHOLE and open_ended) or running[-1] + sum(uncounted[:1]) == _WHOLE or _WHOLE - running[-1] in uncounted or not 50 <= running[-1] <= 160:
            continue
        listed = " + ".join(contract.words(each.span) for each in shares)
        yield Problem("instalments", shares[-1].span, tuple(each.span for each in shares[:-1]), {"shares": listed, "sum": running[-1]})


@check("total-mismatch", "high")
def share_against_its_amount(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for share in _in_figures(contract, contract.percentages):
        sentence = text.sentence(share.span)
        amounts = _in_figures(contract, contract.figures_in(sentence, "amount"))
        after = [each for each in amounts if each.span > share.span]
        bases, stated = contract.totals, None
        if len(after) > 1 and cues.share_of.fullmatch(text.between(share.span, after[0].span)):
            bases, stated = after[:1], after[1] if cues.share_gap.fullmatch(text.between(after[0].span, after[1].span)) else None
        elif cues.share_base.search(text.before(share.span, 40)) or cues.share_base_after.match(text.after(share.span, 80)):
            stated = _amount_beside(contract, share, amounts)
        bases = [each for each in bases if stated and each is not stated and same_currency(each.currency, stated.currency)]
        if stated and bases and not any(agrees(stated, each.value * share.value / _WHOLE) for each in bases):
            details = {"share": contract.words(share.span), "computed": bases[0].value * share.value / _WHOLE}
            yield Problem("share", stated.span, (bases[0].span, share.span), {**details})


def _amount_beside(contract: Contract, share: Figure, amounts: list[Figure]) -> Figure | None:
    """ "30%, that is ¥300" or "¥300, that is 30% of the price"."""
    text, cues = contract.text, contract.cues
    every = contract.figures_in(text.sentence(share.span), "amount")
    following = next((each for each in every if each.span > share.span), None)
    if following and cues.share_gap.fullmatch(text.between(share.span, following.span)):
        return next((each for each in amounts if each.span >= following.span), following)
    earlier = [each for each in amounts if each.span < share.span]
    return earlier[-1] if earlier and cues.share_lead.fullmatch(text.between(earlier[-1].span, share.span)) else None


def _labelled(contract: Contract, amounts: list[Figure], cue: re.Pattern[str]) -> list[Figure]:
    """Those that the cue names, in the words since the last figure."""
    leads = (re.split(r"[\d;。]|, |,(?!\d)", contract.text.before(each.span, 40).rstrip(" ,(:"))[-1] for each in amounts)
    return [each for each, lead in zip(amounts, leads, strict=True) if cue.search(lead)]


def _passage(contract: Contract, span: Span, kind: str) -> list[Figure]:
    """Figures of this paragraph, or of the short lines around it in the same clause."""
    text, chain = contract.text, contract.outline.at(span.paragraph)
    near = [span.paragraph]
    if chain and len(text.paragraphs[span.paragraph]) < 60:
        holder = chain[-2] if len(chain) > 1 and chain[-1].first == chain[-1].last else chain[-1]
        near = list(range(max(holder.first, span.paragraph - 3), min(holder.last, span.paragraph + 3) + 1))
    inside = [span._replace(start=max(0, span.start - 400), end=span.end + 400) if n == span.paragraph else Span(n, 0, 400) for n in near]
    return [each for part in inside for each in contract.figures_in(part, "amount" if kind == "amount" else "number")]


@check("total-mismatch", "high")
def tax_against_its_rate(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for rate in contract.percentages:
        if not (cues.tax_rate.search(text.before(rate.span, 30)) or cues.tax_rate_after.match(text.after(rate.span, 12))):
            continue
        amounts = _in_figures(contract, _passage(contract, rate.span, "amount"))
        net = _labelled(contract, amounts, cues.net_amount)
        gross = [each for each in _labelled(contract, amounts, cues.gross_amount) if each not in net]
        follows_rate = [each for each in amounts if cues.tax_gap.fullmatch(text.between(rate.span, each.span))]
        tax = [each for each in dict.fromkeys(_labelled(contract, amounts, cues.tax_amount) + follows_rate) if each not in net + gross]
        net = net or [each for each in amounts if each not in gross + tax and cues.plus_tax.match(text.after(each.span, 20))]
        rates = {each.value for each in contract.figures_in(text.paragraph(rate.span.paragraph), "percent")[:20] if cues.tax_rate.search(text.before(each.span, 30))}
        if len(net) > 1 or len(gross) > 1 or len(tax) > 1 or len(rates) > 1:
            continue
        share = rate.value / _WHOLE
        base = net[0].value if net else gross[0].value / (1 + share) if gross else None
        wanted = [(tax, "tax", share), (gross if net else [], "gross", 1 + share)]
        for stated, kind, factor in wanted if base else ():
            if base and stated and not agrees(stated[0], base * factor):
                details = {"rate": contract.words(rate.span), "computed": round(base * factor, 2)}
                yield Problem(kind, stated[0].span, ((net or gross)[0].span, rate.span), {**details})
                break


@check("total-mismatch", "high")
def quantity_times_price(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for price in _in_figures(contract, contract.amounts):
        is_unit_price = _labelled(contract, [price], cues.unit_price) or cues.per_unit.match(text.after(price.span, 8))
        if not is_unit_price or contract.document.paragraphs[price.span.paragraph].cell:
            continue
        others = [each for each in _in_figures(contract, _passage(contract, price.span, "amount")) if each is not price]
        counts = [each for each in _passage(contract, price.span, "number") if not each.in_words and _counts_goods(contract, each, price)]
        totals = [each for each in others if cues.line_total.search(text.before(each.span, 40))]
        if len(counts) == len(totals) == len(others) == 1 and not cues.adjustment.search(text.around(totals[0].span) + text.around(price.span)):
            product = counts[0].value * price.value
            if not agrees(totals[0], product):
                details = {"quantity": counts[0].value, "price": contract.words(price.span), "computed": product}
                yield Problem("product", totals[0].span, (price.span, counts[0].span), {**details})


def _counts_goods(contract: Contract, count: Figure, price: Figure) -> bool:
    text, cues = contract.text, contract.cues
    if count.span.paragraph == price.span.paragraph and cues.quantity_gap.fullmatch(text.between(count.span, price.span)):
        return True
    return bool(cues.quantity_label.search(text.before(count.span, 16)) or cues.quantity_after.match(text.after(count.span, 12)))
