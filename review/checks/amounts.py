"""Words against figures, and one price in two currencies."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.figures import Figure, same_currency


@check("amount-mismatch", "high")
def words_against_figures(contract: Contract) -> Iterator[Problem]:
    for each in contract.restatements:
        if each.agrees:
            continue
        first, second = sorted((each.words, each.figure.span))
        whole = contract.text.bracketed(first.to(second))
        words, figure = (
            contract.words(span).replace("_", "").strip("()（）") for span in (each.words, each.figure.span)
        )
        details = {
            "words": words.rpartition("：")[2],
            "figure": re.split(" ?[()（）]", figure)[0] if each.figure.kind == "period" else figure,
        }
        related = () if first.paragraph == second.paragraph else (second,)
        if each.spelled is None:
            yield Problem("unreadable", whole, related, details)
        else:
            yield Problem("differs", whole, related, {**details, "spelled": contract.like(each.figure, each.spelled)})


@check("amount-mismatch", "high")
def sum_in_words_that_is_no_number(contract: Contract) -> Iterator[Problem]:
    paired = {each.words for each in contract.restatements}
    for figure in contract.figures:
        if figure.kind == "amount" and not figure.readings and figure.span not in paired:
            words = contract.text.of(figure.span)
            if contract.cues.capital_numeral.search(words) and "_" not in words and " " not in words:
                yield Problem("no_number", figure.span)


@check("currency-mismatch", "high")
def one_amount_with_two_currencies(contract: Contract) -> Iterator[Problem]:
    for amount in contract.amounts:
        if amount.value != 1 and not all(same_currency(*pair) for pair in combinations(amount.currencies, 2)):
            yield Problem("mixed", amount.span)
    for each in contract.restatements:
        if each.agrees and not same_currency(each.currency, each.figure.currency):
            first, second = sorted((each.words, each.figure.span))
            yield Problem("mixed", contract.text.bracketed(first.to(second)))


@check("currency-mismatch", "high")
def one_price_in_two_currencies(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    prices: dict[Decimal | None, list[Figure]] = defaultdict(list)  # by value; None is the contract's whole price
    if len({each.currency for each in contract.amounts}) < 2:
        return
    whole = set(contract.stated_prices)
    for amount in contract.amounts:
        is_a_price = amount.span not in contract.restated_words and cues.price.search(text.lead(amount.span)[-60:])
        if is_a_price and not cues.conversion.search(text.around(amount.span)):
            for key in (amount.value, None) if amount in whole else (amount.value,):
                prices[key].append(amount)
    for first, *others in prices.values():
        for other in others:
            if not same_currency(first.currency, other.currency) and (
                first.span.paragraph != other.span.paragraph or first.value == other.value
            ):
                yield Problem("twice", other.span, (first.span,))
