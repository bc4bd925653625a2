"""Turns keys and arguments into the sentences of `messages/*.toml`."""

import datetime
import re
from dataclasses import dataclass
from decimal import Decimal

from review.language.lexicon import load
from review.language.script import Language

_LONGEST_QUOTE = 70


@dataclass(frozen=True, slots=True)
class Phrase:
    """A key of the catalogue and its arguments, which may be phrases too. It has no language until it is shown."""

    key: str
    arguments: tuple[tuple[str, "Argument"], ...] = ()


Argument = str | int | Decimal | datetime.date | Phrase | tuple["Argument", ...]


def phrase(key: str, /, **arguments: Argument) -> Phrase:
    return Phrase(key, tuple(arguments.items()))


def say(what: Argument, language: Language) -> str:
    match what:
        case Phrase(key, arguments):
            section, _, name = key.partition(".")
            template: str = load("messages", language)[section][name]
            return template.format(**{each: say(value, language) for each, value in arguments})
        case tuple():
            return say(phrase("general.separator"), language).join(say(each, language) for each in what)
        case Decimal():
            return _number(what, language)
        case datetime.date():
            month = load("messages", language)["general"]["months"].split()[what.month - 1]
            return say(phrase("general.date", year=str(what.year), month=month, day=what.day), language)
    return str(what)


def sentences(parts: tuple[Phrase, ...], language: Language) -> str:
    said = [text for each in parts if (text := say(each, language))]
    return ("" if language == "zh" else " ").join(text[0].upper() + text[1:] for text in said)


def shortened(quote: str) -> str:
    """A quotation as it reads in a sentence: on one line, without the underscores of a form."""
    is_filled_in = any(each.isdecimal() or each in "零壹贰叁肆伍陆柒捌玖拾" for each in quote) or len(quote.strip("_")) > 12
    tidy = " ".join(re.sub("[_＿]+", "" if is_filled_in else "____", quote).split())
    return tidy if len(tidy) <= _LONGEST_QUOTE else f"{tidy[:_LONGEST_QUOTE].rstrip()}…"


def _number(value: Decimal, language: Language) -> str:
    text = f"{value:,.4f}".rstrip("0")
    text = text.rstrip(".") if text.endswith(".") else text + "0" * (value >= 100 and len(text.partition(".")[2]) == 1)
    return text.translate(str.maketrans(",.", ".,")) if language == "pt" else text
