"""Which side is ours: the one that the user names, or the one that is a company of ours."""

import re
from collections.abc import Callable

from docx_ops import ZhupiError
from review.deal.contract_type import ContractType
from review.deal.sides import ROLES, Side, as_in
from review.language.lexicon import CUES
from review.language.script import unaccented


class SideError(ZhupiError):
    pass


def side_named(sides: list[Side], words: str, contract_type: ContractType) -> Side:
    """By its short name, its company's name or a part of that, or its role, in any of our languages."""
    cues, wanted = CUES, _plain(words)
    letter = cues.tables["letters"].get(wanted)
    role = next((role for word, role in cues.tables["roles"].items() if _plain(word) == wanted), letter or wanted)
    tests: tuple[Callable[[Side], bool], ...] = (
        lambda side: wanted in _plain_names(side) or letter in _plain_names(side),
        lambda side: _stem(wanted) in map(_stem, _plain_names(side)),
        lambda side: side.name is not None and _company_key(side.name) == _company_key(words),
        lambda side: role in ROLES and side.role is not None and side.role in (role, as_in(contract_type, role)),
        lambda side: len(wanted) > 1 and any(_is_part(wanted, each) for each in _plain_names(side)),
        lambda side: any(len(each) > 2 and _is_part(each, wanted) for each in _plain_names(side)),
    )
    listed = ", ".join(
        f"{each.label} ({each.name})" if each.name not in (None, each.label) else each.label for each in sides
    )
    if exact := next((each for each in sides if each.label == words.strip()), None):
        return exact
    for test in tests:
        if len(found := [each for each in sides if test(each)]) == 1:
            return found[0]
        if found:
            raise SideError(f"“{words}” fits more than one party. Choose among {listed}.", "unknownSide")
    if role in ROLES and all(each.role in (None, "mutual") for each in sides):
        return Side(None, words, (), role)  # its role is known, though not what the contract calls it
    known = f"Its parties are {listed}." if sides else "No parties were found in it, so give a role, such as buyer."
    raise SideError(f"This contract has no party “{words}”. {known}", "unknownSide")


def side_of_ours(sides: list[Side], our_names: tuple[str, ...]) -> Side | None:
    """None too where both are companies of ours."""
    keys = {_company_key(each) for each in our_names}
    found = [each for each in sides if each.name and _company_key(each.name) in keys]
    return found[0] if len(found) == 1 else None


def _plain(name: str) -> str:
    return " ".join(re.sub(r"[\"“”'‘’.,_()]", " ", unaccented(name)).split()).removeprefix("the ")


def _stem(label: str) -> str:
    """保管人 is 保管方."""
    return CUES.label_ending.sub("", label)


def _plain_names(side: Side) -> list[str]:
    return [_plain(each) for each in (*side.names, side.name) if each]


def _is_part(part: str, whole: str) -> bool:
    return f" {part} " in f" {whole} " if part.isascii() else part.replace(" ", "") in whole.replace(" ", "")


def _company_key(name: str) -> str:
    return re.sub(r"\W", "", CUES.legal_form_ending.sub("", _plain(name)))
