"""一式两份, held as one and two."""

import re
from collections.abc import Iterator

from review.checks.rule import Problem, check
from review.contract import Contract
from review.language.number_words import cardinal
from review.language.numerals import chinese_integer

_HOLDINGS_END = re.compile(r"[一壹]式|\. ")


def _count(written: str) -> int | None:
    return chinese_integer(written) or cardinal([written])


@check("copies-mismatch", "low")
def copies_made_against_copies_held(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    for span, found in text.find(cues.each("copies")):
        rest = _HOLDINGS_END.split(text.after(span, 250))[0]
        made, held, at, end = _count(found["count"]), 0, 0, 0
        holdings = sorted((each for pattern in cues.each("copies_held") for each in pattern.finditer(rest)), key=re.Match.start)
        for holding, following in zip(holdings, [*holdings[1:], None], strict=False):
            lead = re.split("[,;。]", rest[at : holding.start()])[-1]
            trail = re.split("[,;。]", rest[holding.end() : following.start() if following else None])[0]
            words, at = lead + " " + trail if lead.isascii() or not cues.holds.search(lead) else lead, holding.end()
            if cues.holds.search(words) or (held and not cues.copies_kind.search(lead)):
                holders = _holders(contract, words) if cues.each_holder.search(words) else 1
                held, end = held + (_count(holding["count"]) or 0) * holders if holders else -1000, holding.end()
        open_ended = cues.copies_rest.search(rest) or cues.copies_kind.search(text.before(span, 6))
        if made and held > 0 and (held > made or (held < made and not open_ended)):
            spare_copies = held > made and cues.copies_kind.search(rest) and cues.copies_kind.search(text.before(span, 6))
            if not spare_copies:
                yield Problem("differs", span._replace(end=span.end + end), details={"made": made, "held": held})


def _holders(contract: Contract, words: str) -> int | None:
    """How many hold "one each". None where the contract does not show."""
    cues = contract.cues
    parties = max(2, len({each.short_name for each in contract.parties if cues.party_letter.fullmatch((each.short_name or "").lower())}))
    if cues.all_parties.search(words):
        return parties if len(contract.parties) <= parties else None
    named = re.split("各|分别", words)[0]
    count = 0
    for holder in filter(str.strip, cues.holder_gap.split(named)):
        letters = len(re.findall("[甲乙丙丁]", holder))
        stated = next((n for n, cue in enumerate((cues.both_parties, cues.three_parties, cues.four_parties), 2) if cue.search(holder)), 0)
        count = max(count, stated) if stated and letters < stated and count else count + (stated or letters or 1)
    return count if count > 1 else None
