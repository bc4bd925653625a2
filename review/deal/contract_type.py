"""The type of a contract, from its title, or else from the words that it keeps using."""

from typing import Literal, get_args

from review.contract import Contract
from review.deal.letters import offers_a_job

ContractType = Literal["sale", "employment", "nda", "lease", "service", "loan", "licence", "other"]
CONTRACT_TYPES: tuple[ContractType, ...] = get_args(ContractType)
_FEWEST_MENTIONS = 3
_PER_MENTION = 1000  # characters: one word, however often it comes, does not make a type
_OPENING, _SAMPLE = 2000, 30_000  # characters


def find_type(contract: Contract) -> ContractType:
    lines = contract.title.split("\n")
    titles = [each for each in lines if contract.cues.a_title.search(each)]
    projects = [each for each in lines[:4] if contract.cues.a_project.search(each)]
    if named := [name for each in (*titles[:2], *projects) if (name := _named(contract, each))]:
        return next((each for each in named if not _is_a_stray_caption(contract, each)), named[0])
    if offers_a_job(contract):
        return "employment"
    if contract.is_an_annex:
        return "other"
    own = contract.cues.calls_itself.search(contract.text.lower, 0, _OPENING)  # a filing's notice may hide the title
    return (_named(contract, own[0]) if own else None) or _implied(contract)


def _named(contract: Contract, title: str) -> ContractType | None:
    """The word that ends last heads the phrase: 设备采购安装服务合同, Software Licence and Maintenance Agreement."""
    if contract.cues.never_a_trade.search(title):
        return "other"
    found = [
        (match.end(), len(match[0]), name)
        for name in CONTRACT_TYPES
        for match in getattr(contract.cues, f"{name}_title").finditer(title)
    ]
    return max(found)[2] if found else None


def _is_a_stray_caption(contract: Contract, name: ContractType) -> bool:
    """A lease that never speaks of rent, or a loan of repayment, has its title from another form."""
    body = contract.text.lower[len(contract.title) : _SAMPLE]
    return name in ("lease", "loan") and not any(each.search(body) for each in contract.cues.each(f"{name}_body"))


def _implied(contract: Contract) -> ContractType:
    body = contract.text.lower[:_SAMPLE]
    counts = {
        name: sum(
            min(len(each.findall(body)), len(body) // _PER_MENTION + 2) for each in contract.cues.each(f"{name}_body")
        )
        for name in CONTRACT_TYPES
    }
    best = max(counts, key=lambda name: counts[name])
    return best if counts[best] >= max(_FEWEST_MENTIONS, len(body) // 3000) else "other"
