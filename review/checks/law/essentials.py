"""Terms that a contract of its type cannot do without."""

from collections.abc import Iterator

from review.checks.law.sentences import is_employment
from review.checks.rule import Problem, check, day_of
from review.deal import Deal
from review.deal.contract_type import ContractType
from review.deal.governing_law import PRC
from review.findings import Severity
from review.law import as_of, cite

_OF_A_BARGAIN = ("parties", "subject", "price", "term", "breach", "effect", "disputes")
_NEEDED: dict[ContractType, tuple[str, ...]] = {
    "sale": _OF_A_BARGAIN,
    "service": _OF_A_BARGAIN,
    "lease": _OF_A_BARGAIN,
    "loan": ("parties", "price", "term", "breach", "effect", "disputes"),
    "licence": ("parties", "term", "breach", "effect", "disputes"),  # a licence may be free
    "nda": ("parties", "term", "breach", "effect", "disputes"),
    "employment": ("parties", "job", "pay"),  # statute supplies the rest
    "other": ("parties", "disputes"),
}
_MANDATORY_IN_CHINA = ("parties", "term", "job", "workplace", "hours", "leave", "pay", "insurance", "protection")
_ON_AN_ORDER = ("parties", "subject", "price", "term", "effect")
_OPENING, _MOST_RULES = 600, 20  # characters
_SEVERITY: dict[str, Severity] = {"parties": "high", "price": "high", "pay": "high", "effect": "low"}


@check("essential-missing", "medium")
def missing_essential(deal: Deal) -> Iterator[Problem]:
    if not deal.is_whole or not _reads_as_a_contract(deal):
        return
    is_mandatory = deal.is_under(PRC) and is_employment(deal) and bool(deal.cues.law_labour_contract.search(deal.title))
    if not is_mandatory and deal.type in ("other", "employment") and not _is_a_full_contract(deal):
        return
    missing = [each for each in (_MANDATORY_IN_CHINA if is_mandatory else _NEEDED[deal.type]) if not _has(deal, each)]
    if not missing or _says(deal, "law_incorporates"):
        return
    if not is_mandatory and _says(deal, "law_left_to_an_order"):
        missing = [each for each in missing if each not in _ON_AN_ORDER]
    top = deal.text.paragraph(next((n for n, each in enumerate(deal.text.paragraphs) if each.strip()), 0))
    for name in missing:
        article = cite("cn-civil-code", "502" if name == "effect" else "470")
        article = cite("cn-labor-contract-law", "17") if is_mandatory else article
        basis = tuple(filter(None, [as_of(article, day_of(deal))])) if deal.is_under(PRC) else ()
        yield Problem(name, top, subject=name, severity=_SEVERITY.get(name), basis=basis, absent=True)


def _reads_as_a_contract(deal: Deal) -> bool:
    """No letter of intent or press release, and no form ruled in characters, whose cells cut its words in two."""
    lines = deal.title.split("\n")
    if deal.cues.law_no_bargain.search(next(filter(deal.cues.a_title.search, lines), lines[0])):
        return False
    is_ruled = deal.text.count("│") > _MOST_RULES
    return not is_ruled and bool(deal.cues.law_contract_title.search(deal.text.lower, 0, _OPENING))


def _is_a_full_contract(deal: Deal) -> bool:
    """No charter or letter, and no side agreement with an employee."""
    title = deal.cues.law_labour_contract if deal.type == "employment" else deal.cues.law_contract_title
    return bool(title.search(deal.title))


def _has(deal: Deal, name: str) -> bool:
    if name == "term" and deal.type == "nda" and _says(deal, "law_secrecy_lasts"):
        return True
    return _says(deal, f"law_{name}_stated") or (name == "parties" and len(deal.parties) > 1)


def _says(deal: Deal, cue: str) -> bool:
    """An option that is still to be ticked counts, since another check asks for the tick."""
    return any(each.search(deal.full_text.lower) for each in deal.cues.each(cue))
