"""Key terms as a reader would have them."""

from decimal import Decimal
from typing import Any

from review.deal.terms import Term
from review.language.wording import Argument, phrase, place_name


def term_in_words(name: str, term: Term[Any]) -> Argument:
    value, unit = term.value, term.unit or ("day" if name.endswith("_days") else None)
    if unit and isinstance(value, Decimal | int):
        return phrase(f"unit.{unit.replace(' ', '_')}{'' if value == 1 else 's'}", count=value)
    if isinstance(value, Decimal) and term.currency:
        return phrase("unit.money", currency=term.currency, amount=value)
    shown: Argument = place_name(value) if name == "governing_law" else value
    return shown
