"""The law that governs a contract: the one that it names, or the one that its signs point to."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from docx_ops import Span
from review.contract import Contract
from review.contract.mentions import Reader, Term
from review.deal.classifier import classify
from review.language.lexicon import CUES, Lexicon, load
from review.language.prepared import compiled
from review.language.script import LANGUAGES, fold, is_traditional

PRC, BRAZIL = "China", "Brazil"
_FEDERATIONS = ("United States", "United Kingdom", "Canada", "Australia", PRC)  # a part named beside one is meant
_OWN_CURRENCIES = {"zh": {"CNY", "元", "¥"}, "pt": {"BRL"}}
_ASIDE = compiled(r"\([^()]*\)?")
_ENDS_A_SENTENCE = compiled(r"[a-z]{4}\.\s")
_SAMPLE = 5000
_REACH = 110
_MOST_CLAUSES = 10


@dataclass(frozen=True, slots=True)
class GoverningLaw:
    """`place` is bare and in English. `span` is None where the law was assumed, or set by the user."""

    place: str
    span: Span | None = None
    assumed: bool = False


def find_law(contract: Contract) -> GoverningLaw | None:
    reader = Reader(contract)
    chosen = [each.term for each in reader.ranked(map(reader.mention, _laws(reader)), "governs")]
    states = (each for each in chosen if chosen[0].value == _FEDERATIONS[0] != each.value)
    if named := next(chain(_beside_a_label(reader), states, chosen, _loosely_named(reader)), None):
        return GoverningLaw(named.value, named.span)
    assumed = _assumed(contract)
    return GoverningLaw(assumed, assumed=True) if assumed else None


def place_named(words: str) -> str:
    """The bare place for what a user typed: "PRC", "中国", "brasil". One that we don't know stays as typed."""
    cues, typed = CUES, " ".join(fold(words).lower().split())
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


def _laws(reader: Reader) -> Iterator[Term[str]]:
    """Every "laws of the State of New York", "English law" and 中国法律, whatever it is named for."""
    flow, cues = reader.flow, reader.contract.cues
    for word, found in flow.find(cues.each("law_word")):
        start, end = found.span()
        before = cues.place_before_law.search(flow.before(start, _REACH // 2))
        after = None if before else cues.match("law_of", flow.lower[end : end + 2 * _REACH])
        if cues.that_place.match(flow.lower, end):
            if place := _place_in(cues, reader.contract.text.lead(word)):
                yield Term(place, word)
        elif after and not _ENDS_A_SENTENCE.search(after[0]):
            written = flow.cased[end + after.start("place") : end + after.end("place")]
            if place := _place_in(cues, " ".join(after["place"].split())) or _unlisted(cues, written):
                yield Term(place, flow.span(start, end + after.end()))
        elif before:
            unlisted = cues.unlisted_country.search(before[0])
            if place := _place_in(cues, before[0]) or (unlisted and unlisted[0]):
                yield Term(place, flow.span(start - len(before[0]), end))


def _loosely_named(reader: Reader) -> Iterator[Term[str]]:
    """For wording that no cue foresaw: a place near the word "law", where words or the classifier show a choice."""
    flow, cues = reader.flow, reader.contract.cues
    words = (found.start() for _, found in flow.find(cues.each("law_word")))
    near = {
        found.span(): Term(cues.tables["places"][found[0]], flow.span(*found.span()))
        for at in words
        for found in cues.whole_place.finditer(flow.lower, max(0, at - _REACH), at + 2 * _REACH)
    }
    places = list(reader.ranked(map(reader.mention, near.values()), "lends_its_law"))
    chosen = [each.term for each in places if cues.choice_of_law.search(each.context)]
    if places and not chosen:
        clauses = [each.span for each in classify(reader.contract) if each.kind == "governing-law"][:_MOST_CLAUSES]
        chosen = [each.term for each in places if any(map(each.term.span.overlaps, clauses))]
    yield from sorted(chosen, key=lambda each: each.value in _FEDERATIONS)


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
    written = "".join(each.text[:_SAMPLE] for each in contract.document.paragraphs[:200])
    is_elsewhere = cues.beyond_the_mainland.search(text.lower) or is_foreign_money or is_traditional(written)
    return PRC if cites_its_law or not is_elsewhere else None
