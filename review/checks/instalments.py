"""Parts that do not make the whole: instalments, shareholdings, and a share against the amount given for it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from itertools import accumulate

from review.checks.rule import Details, Problem, check
from review.contract import Contract
from review.contract.figures import Figure, same_currency
from review.language.number_words import cardinal
from review.language.numerals import chinese_integer
from review.language.prepared import compiled

WHOLE = Decimal(100)
_PAUSE = compiled(r"[,;。]")
_WORDS_OF_A_SUM = compiled(r"(?: ?\([^()]{0,120}\))?,?")


def is_off_the_whole(total: Decimal) -> bool:
    """Far from 100, the percentages are something other than one schedule. A third may be written 33.3."""
    return 50 <= total <= 160 and abs(total - WHOLE) > Decimal("0.1")


def shares_problem(contract: Contract, shares: list[Figure], kind: str = "instalments") -> Problem:
    listed, total = " + ".join(contract.words(each.span) for each in shares), sum(each.value for each in shares)
    together = next(each.span for each in shares if each.span.paragraph == shares[-1].span.paragraph).to(
        shares[-1].span
    )
    return Problem(kind, together, tuple(each.span for each in shares[:-1]), {"shares": listed, "sum": total})


def _lists(
    contract: Contract, figures: Iterable[Figure], belongs: Callable[[Contract, Figure], bool]
) -> list[list[Figure]]:
    """Those that belong, grouped by the clause that holds them or lists them as its items."""
    lists: dict[int, list[Figure]] = defaultdict(list)
    for figure in contract.counted_once(figures):
        index = figure.span.paragraph
        is_a_bare_cell = contract.document.paragraphs[index].cell and len(contract.text.paragraphs[index]) <= 12
        if not is_a_bare_cell and belongs(contract, figure):
            chain = contract.outline.at(index)
            holders = chain[:-1] if len(chain) > 1 and chain[-1].first == index else chain
            lists[holders[-1].first if holders else index].append(figure)
    return [
        each
        for each in lists.values()
        if len(each) > 1 and each[-1].span.paragraph - each[0].span.paragraph <= 4 * len(each)
    ]


def _is_instalment(contract: Contract, share: Figure) -> bool:
    text, cues = contract.text, contract.cues
    sentence = text.around(share.span)
    phrase = _PAUSE.split(text.lead(share.span))[-1] + _PAUSE.split(text.after(share.span, 40))[0]
    # A Chinese sentence runs through many matters, so only the figure's own phrase can rule it out.
    telling = phrase if "zh" in cues.languages and not cues.penalty.search(sentence) else sentence
    if not 0 < share.value < WHOLE or cues.not_an_instalment.search(telling) or not cues.milestone.search(sentence):
        return False
    openings = (text.paragraphs[each.first][:200].lower() for each in contract.outline.at(share.span.paragraph)[-2:])
    above = (
        each.rstrip() for each in reversed(text.paragraphs[max(0, share.span.paragraph - 5) : share.span.paragraph])
    )
    lead_in = next((each[-100:].lower() for each in above if each.endswith(":")), "")
    return any(map(cues.payment.search, (sentence, *openings, lead_in)))


@check("total-mismatch", "high")
def instalments_that_are_not_the_whole(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for shares in _lists(contract, contract.percentages, _is_instalment):
        running = list(accumulate(each.value for each in shares))
        is_one_said_twice = len({(each.span.paragraph, each.value) for each in shares}) == 1 and shares[0].value > 50
        is_cumulative = any(cues.cumulative.search(text.lead(each.span)) for each in shares)
        is_meant = is_one_said_twice or is_cumulative or (running[-2] == WHOLE and _is_on_top(contract, shares[-1]))
        if is_off_the_whole(running[-1]) and not (is_meant or _is_made_up(contract, shares)):
            yield shares_problem(contract, shares)


def _is_on_top(contract: Contract, share: Figure) -> bool:
    """A deposit that is paid back, or a further fee."""
    text, cues = contract.text, contract.cues
    lead = _PAUSE.split(text.before(share.span, 24))[-1]
    return bool(cues.paid_back.search(text.around(share.span)) or cues.on_top.search(lead))


def _is_made_up(contract: Contract, shares: list[Figure]) -> bool:
    """Whether a shortfall is covered by "the balance", or by a percentage that was not taken for an instalment."""
    text, shortfall = contract.text, WHOLE - sum(each.value for each in shares)
    last = min(shares[-1].span.paragraph + 1, len(text.paragraphs) - 1)
    paragraphs = [text.paragraph(index) for index in range(shares[0].span.paragraph, last + 1)]
    others = (
        each for paragraph in paragraphs for each in contract.figures_in(paragraph, "percent") if each not in shares
    )
    if shortfall < 0 or any(each.value == shortfall for each in others):
        return shortfall > 0
    balances = contract.cues.remainder.finditer(text.lower, text.start(paragraphs[0]), text.end(paragraphs[-1]))
    spans = (text.span(*each.span()) for each in balances)
    phrases = (e._replace(start=e.start - len(_PAUSE.split(text.before(e, 12))[-1]), end=e.end + 30) for e in spans)
    return any(not contract.figures_in(each, "percent") for each in phrases)


@check("total-mismatch", "high")
def holdings_above_the_whole(contract: Contract) -> Iterator[Problem]:
    def is_holding(contract: Contract, share: Figure) -> bool:
        return bool(contract.cues.holding.search(contract.text.lead(share.span)[-60:]))

    for shares in _lists(contract, contract.percentages, is_holding):
        total = sum((each.value for each in shares), Decimal(0))
        if total > WHOLE and is_off_the_whole(total):
            yield shares_problem(contract, shares, "holdings")


@check("total-mismatch", "high")
def instalments_against_the_price(contract: Contract) -> Iterator[Problem]:
    """Those given as amounts, from the first to the last."""
    text, cues = contract.text, contract.cues

    totals = set(contract.totals)

    def is_part(contract: Contract, amount: Figure) -> bool:
        sentence = text.around(amount.span)
        phrase = (
            re.split(r"[;。]|\d{3}|元", text.lead(amount.span))[-1]
            + re.split(r"[,;。$]| and ", text.after(amount.span, 30))[0]
        )
        is_due = (
            cues.milestone.search(phrase)
            and cues.payment.search(sentence)
            and not cues.not_an_instalment.search(sentence)
        )
        return bool(cues.nth_instalment.search(phrase) or is_due) and amount not in totals

    for parts in _lists(contract, contract.amounts, is_part) if totals else ():
        total = sum((each.value for each in parts), Decimal(0))
        price = max((each for each in totals if each.span < parts[0].span), key=lambda each: each.span, default=None)
        has_shares = any(contract.figures_in(text.sentence(each.span), "percent") for each in parts)
        if price is None or not price.value or has_shares or any(each.agrees_with(total) for each in totals):
            continue
        following = (
            text.after(parts[-1].span, 200) + "".join(text.paragraphs[parts[-1].span.paragraph + 1 :][:1])[:100].lower()
        )
        is_open_ended = total < price.value and cues.remainder.search(following)
        if is_off_the_whole(total / price.value * WHOLE) and not is_open_ended:
            yield Problem("parts", parts[-1].span, (price.span,), {"computed": contract.like(price, total)})


@check("total-mismatch", "high")
def equal_instalments_against_the_price(contract: Contract) -> Iterator[Problem]:
    text = contract.text
    for span, found in text.find(contract.cues.each("equal_instalments")):
        count = chinese_integer(found["count"]) or cardinal(found["count"].split("-"))
        amounts = contract.counted_once(contract.figures_in(text.sentence(span), "amount"))
        if (
            count
            and len(amounts) == 2
            and (amounts[0] in contract.totals or _WORDS_OF_A_SUM.fullmatch(text.between(amounts[0].span, span)))
            and amounts[1].span.start - span.end in range(-1, 30)
        ):
            price, each = amounts
            if abs(price.value - count * each.value) > count and not contract.cues.adjustment.search(text.around(span)):
                details: Details = {
                    "quantity": count,
                    "price": contract.words(each.span),
                    "computed": contract.like(price, count * each.value),
                }
                yield Problem("product", price.span, (each.span,), details)


@check("total-mismatch", "high")
def share_against_its_amount(contract: Contract) -> Iterator[Problem]:
    for share in contract.counted_once(contract.percentages):
        bases, stated = _base_and_amount(contract, share)
        bases = [
            each for each in bases if stated and each is not stated and same_currency(each.currency, stated.currency)
        ]
        if stated and bases and not any(stated.agrees_with(each.value * share.value / WHOLE) for each in bases):
            yield _share_problem(contract, share, stated, bases[0])


@check("total-mismatch", "high")
def instalment_against_its_amount(contract: Contract) -> Iterator[Problem]:
    """As in "pay 60%, being ¥650,000", with no base named. The other instalments show that it is the price."""
    for shares in _lists(contract, contract.percentages, _is_instalment) if contract.totals else ():
        given = [(each, amount) for each in shares if (amount := _amount_after(contract, each))]
        for price in contract.totals[:20] if len(given) > 1 and sum(each.value for each in shares) == WHOLE else ():
            wrong = [(e, amount) for e, amount in given if not amount.agrees_with(price.value * e.value / WHOLE)]
            if len(wrong) == 1 and not _base_and_amount(contract, wrong[0][0])[1]:
                yield _share_problem(contract, *wrong[0], price)
                break


def _share_problem(contract: Contract, share: Figure, stated: Figure, base: Figure) -> Problem:
    computed = contract.like(stated, base.value * share.value / WHOLE)
    return Problem(
        "share", stated.span, (base.span, share.span), {"share": contract.words(share.span), "computed": computed}
    )


def _amount_after(contract: Contract, share: Figure) -> Figure | None:
    text = contract.text
    later = [each for each in contract.figures_in(text.sentence(share.span), "amount") if each.span > share.span]
    is_given = later and contract.cues.share_gap.fullmatch(text.between(share.span, later[0].span))
    return (contract.counted_once(later) or later)[0] if is_given else None


def _base_and_amount(contract: Contract, share: Figure) -> tuple[list[Figure], Figure | None]:
    """What the share may be of, and the amount given for it: "20% of $500 ($100)", "30% of the price, being ¥300"."""
    text, cues = contract.text, contract.cues
    amounts = contract.figures_in(text.sentence(share.span), "amount")
    earlier, later = (
        [each for each in amounts if each.span < share.span],
        [each for each in amounts if each.span > share.span],
    )
    if len(later) > 1 and cues.share_of.fullmatch(text.between(share.span, later[0].span)):
        return later[:1], later[1] if cues.share_gap.fullmatch(text.between(later[0].span, later[1].span)) else None
    if not (
        cues.share_base.search(text.before(share.span, 40)) or cues.share_base_after.match(text.after(share.span, 80))
    ):
        return [], None
    if stated := _amount_after(contract, share):
        return contract.totals, stated
    is_before = earlier and cues.share_lead.fullmatch(text.between(earlier[-1].span, share.span))
    return contract.totals, earlier[-1] if is_before else None
