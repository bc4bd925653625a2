"""The law that governs a contract: the one that it names, or the one that its signs point to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from docx_ops import Span
from review.contract import Contract
from review.contract.mentions import Reader, Term
from review.language.lexicon import Lexicon, lexicon_for, load
from review.language.script import LANGUAGES, fold

PRC, BRAZIL = "China", "Brazil"
_FEDERATIONS = ("United States", "United Kingdom", "Canada", "Australia", PRC)  # a part named beside one is meant
_OWN_CURRENCIES = {"zh": {"CNY", "元", "¥"}, "pt": {"BRL"}}
_ASIDE = re.compile(r"\([^()]*\)?")
_HAN = re.compile("[\u4e00-\u9fff]")
_TRADITIONAL_SHARE = 0.03  # of the characters
_SAMPLE = 5000
_REACH = 110


@dataclass(frozen=True, slots=True)
class GoverningLaw:
    """`place` is bare and in English. `span` is None where the law was assumed, or set by the user."""

    place: str
    span: Span | None = None
    assumed: bool = False


def find_law(contract: Contract) -> GoverningLaw | None:
    reader = Reader(contract)
    chosen = [each.term for each in reader.ranked(map(reader.mention, _laws(contract)), "governs")]
    states = (each for each in chosen if chosen[0].value == _FEDERATIONS[0] != each.value)
    if named := next(chain(_beside_a_label(reader), states, chosen), None):
        return GoverningLaw(named.value, named.span)
    assumed = _assumed(contract)
    return GoverningLaw(assumed, assumed=True) if assumed else None


def place_named(words: str) -> str:
    """The bare place for what a user typed: "PRC", "中国", "brasil". One that we don't know stays as typed."""
    cues, typed = lexicon_for(LANGUAGES), " ".join(fold(words).lower().split())
    codes = {code: place for each in LANGUAGES for code, place in load("cues", each).get("place_codes", {}).items()}
    rest = cues.around_a_place.sub("", cues.places.sub("", _ASIDE.sub("", typed)))
    return codes.get(typed.replace(".", "")) or (None if rest else _place_in(cues, typed)) or words.strip()


def _place_in(cues: Lexicon, words: str) -> str | None:
    """The narrowest: Hong Kong in 中华人民共和国香港特别行政区, but not in 中国法律(不含香港)."""
    words = cues.excepting.split(words)[0]
    places = [cues.tables["places"][each[0]] for each in cues.whole_place.finditer(words)]
    return min(places, key=lambda each: each in _FEDERATIONS, default=None)


def _beside_a_label(reader: Reader) -> Iterator[Term[str]]:
    text, cues = reader.contract.text, reader.contract.cues
    for span in reader.fields("law_label"):
        if span.end - span.start < _REACH and (place := _place_in(cues, text.of(span))):
            yield Term(place, span)


def _laws(contract: Contract) -> Iterator[Term[str]]:
    """Every "laws of the State of New York", "English law" and 中国法律, whatever it is named for."""
    text, cues = contract.text, contract.cues
    for word, _ in text.find(cues.each("law_word")):
        end = text.end(word)
        before = cues.place_before_law.search(text.before(word, _REACH // 2))
        after = None if before else cues.match("law_of", text.lower[end : end + 2 * _REACH])
        if cues.that_place.match(text.lower, end):
            if place := _place_in(cues, text.lead(word)):
                yield Term(place, word)
        elif after:
            span = text.span(text.start(word), end + after.end())
            written = text.cased[end + after.start("place") : end + after.end("place")]
            place = _place_in(cues, " ".join(after["place"].split()))
            if place or (place := _unlisted(cues, written)):
                yield Term(place, span)
        elif before:
            span = word._replace(start=word.start - len(before[0]))
            unlisted = cues.unlisted_country.search(before[0])
            if place := _place_in(cues, before[0]) or (unlisted and unlisted[0]):
                yield Term(place, span)


def _unlisted(cues: Lexicon, written: str) -> str | None:
    found = cues.proper_name_cased.match(written.title() if written.isupper() else written)
    return found[0] if found and not cues.not_a_place.search(found[0].lower()) else None


def _assumed(contract: Contract) -> str | None:
    text, cues = contract.text, contract.cues
    language = next((each for each in contract.languages if each in _OWN_CURRENCIES), None)
    if language is None:
        return None
    currencies = {sign for each in contract.amounts for sign in each.currencies}
    is_foreign_money = currencies - _OWN_CURRENCIES[language] and not currencies & {"CNY", "BRL"}
    if language == "pt":
        is_brazilian = "BRL" in currencies or cues.brazilian_sign.search(text.lower)
        return BRAZIL if is_brazilian and not is_foreign_money and not cues.portuguese_sign.search(text.lower) else None
    cites_its_law = cues.mainland_statute.search(text.lower)
    is_elsewhere = cues.beyond_the_mainland.search(text.lower) or is_foreign_money or _is_traditional(contract)
    return PRC if cites_its_law or not is_elsewhere else None


def _is_traditional(contract: Contract) -> bool:
    written = "".join(_HAN.findall("".join(each.text[:_SAMPLE] for each in contract.document.paragraphs[:200])))
    return sum(a != b for a, b in zip(written, fold(written), strict=True)) > _TRADITIONAL_SHARE * len(written)
