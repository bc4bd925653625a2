"""Arithmetic in running text: tax against its rate, and quantity times price."""

import re
from collections.abc import Iterator

from docx_ops import Span
from review.checks.rule import Details, Problem, check
from review.contract import Contract
from review.contract.figures import Figure, FigureKind
from review.language.prepared import compiled

_SINCE_THE_LAST_FIGURE = compiled(r"[\d;。]|,(?!\d)")
_RATE_IN_BRACKETS = compiled(r"\([^()\d]{0,8}[\d.]+%\)(?=\D{0,6}$)")
_REACH = 400
_SHORT_LINE = 60


def _called(contract: Contract, amounts: list[Figure], name: re.Pattern[str]) -> list[Figure]:
    leads = (_RATE_IN_BRACKETS.sub("", contract.text.before(each.span, 40)).rstrip(" ,(:") for each in amounts)
    return [
        each for each, lead in zip(amounts, leads, strict=True) if name.search(_SINCE_THE_LAST_FIGURE.split(lead)[-1])
    ]


def _near(contract: Contract, span: Span, kind: FigureKind) -> list[Figure]:
    """The figures of this paragraph, and of the lines around it where a clause gives one to a line."""
    chain, paragraphs = contract.outline.at(span.paragraph), range(span.paragraph, span.paragraph + 1)
    if chain and len(contract.text.paragraphs[span.paragraph]) < _SHORT_LINE:
        holder = chain[-2] if len(chain) > 1 and chain[-1].first == chain[-1].last else chain[-1]
        paragraphs = range(max(holder.first, span.paragraph - 3), min(holder.last, span.paragraph + 3) + 1)
    parts = (Span(index, max(0, span.start - _REACH), span.end + _REACH) for index in paragraphs)
    return contract.counted_once(each for part in parts for each in contract.figures_in(part, kind))


def _is_tax_rate(contract: Contract, rate: Figure) -> bool:
    text, cues = contract.text, contract.cues
    return bool(
        cues.tax_rate.search(text.before(rate.span, 30)) or cues.tax_rate_after.match(text.after(rate.span, 12))
    )


@check("total-mismatch", "high")
def tax_against_its_rate(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for rate in (each for each in contract.percentages if _is_tax_rate(contract, each)):
        amounts = _near(contract, rate.span, "amount")
        net = _called(contract, amounts, cues.net_amount) or [
            each for each in amounts if cues.plus_tax.match(text.after(each.span, 20))
        ]
        gross = [each for each in _called(contract, amounts, cues.gross_amount) if each not in net]
        beside_the_rate = [each for each in amounts if cues.tax_gap.fullmatch(text.between(rate.span, each.span))]
        tax = [
            each
            for each in dict.fromkeys(_called(contract, amounts, cues.tax_amount) + beside_the_rate)
            if each not in net + gross
        ]
        rates = {each.value for each in _near(contract, rate.span, "percent") if _is_tax_rate(contract, each)}
        if net + gross and max(map(len, (net, gross, tax, rates))) == 1:
            yield from tax_problems(contract, rate, *(next(iter(each), None) for each in (net, tax, gross)))


def tax_problems(
    contract: Contract, rate: Figure, net: Figure | None, tax: Figure | None, gross: Figure | None
) -> Iterator[Problem]:
    share, given = rate.value / 100, net or gross
    assert given
    base = given.value if net else given.value / (1 + share)
    for kind, stated, computed in (("tax", tax, base * share), ("gross", gross, base * (1 + share))):
        if stated and not stated.agrees_with(computed):
            details: Details = {"rate": contract.words(rate.span), "computed": contract.like(stated, computed)}
            yield Problem(kind, stated.span, (given.span, rate.span), details)
            return


@check("total-mismatch", "high")
def quantity_times_price(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for price in contract.counted_once(contract.amounts):
        is_monthly = bool(
            cues.monthly_price.search(text.before(price.span, 24)) or cues.per_month.match(text.after(price.span, 12))
        )
        is_unit_price = (
            is_monthly or _called(contract, [price], cues.unit_price) or cues.per_unit.match(text.after(price.span, 8))
        )
        if not is_unit_price or contract.document.paragraphs[price.span.paragraph].cell:
            continue
        others = [each for each in _near(contract, price.span, "amount") if each is not price]
        counts = _months(contract, price) if is_monthly else _quantities(contract, price)
        if len(counts) == len(others) == 1 and cues.line_total.search(text.before(others[0].span, 50)):
            total, product = others[0], counts[0].value * price.value
            if not total.agrees_with(product) and not cues.adjustment.search(
                text.around(total.span) + text.around(price.span)
            ):
                details: Details = {
                    "quantity": counts[0].value,
                    "price": contract.words(price.span),
                    "computed": contract.like(total, product),
                }
                yield Problem("product", total.span, (price.span, counts[0].span), details)


def _months(contract: Contract, price: Figure) -> list[Figure]:
    return [each for each in contract.figures_in(contract.text.sentence(price.span), "period") if each.unit == "month"]


def _quantities(contract: Contract, price: Figure) -> list[Figure]:
    text, cues = contract.text, contract.cues
    return [
        each
        for each in _near(contract, price.span, "number")
        if not each.in_words
        and (
            cues.quantity_gap.fullmatch(text.between(each.span, price.span))
            or cues.quantity_label.search(text.before(each.span, 16))
            or cues.quantity_after.match(text.after(each.span, 12))
        )
    ]
