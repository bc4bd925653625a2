"""The parties' full names, sought in letters, tables and signature blocks where the preamble has too few."""

import re
from collections.abc import Iterator

from docx_ops import Span
from review.contract.mentions import Reader, Term
from review.contract.preamble import name_at, opening_end
from review.language.script import is_chinese

_BOTH = 2
_LONGEST_NAME = 80


def find_names(reader: Reader) -> tuple[Term[str], ...]:
    contract = reader.contract
    names: dict[str, Term[str]] = {}
    introduced = [Term(" ".join(each.name.split()), each.span) for each in contract.parties if each.name]
    for name in introduced:
        _add(names, name)
    for source in (_in_fields, _addressed, _signing):
        for span in source(reader) if len(names) < _BOTH else ():
            if len(names) < _BOTH:
                _add(names, reader.as_written(span))
    return tuple(sorted(names.values(), key=lambda each: each.span))


def _add(names: dict[str, Term[str]], name: Term[str]) -> None:
    key = re.sub(r"\W", "", name.value.casefold())
    if key and not any(key[:10] == each[:10] and (key in each or each in key) for each in names):
        names[key] = name


def _in_fields(reader: Reader) -> Iterator[Span]:
    text, cues = reader.contract.text, reader.contract.cues
    for span in reader.fields("party_field"):
        words = text.of(span)
        if is_chinese(words):
            if len(words) < _LONGEST_NAME and cues.organisation.search(words) and not cues.no_name_in.search(words):
                yield span
        elif name := name_at(text, cues, text.start(span)):
            yield name


def _addressed(reader: Reader) -> Iterator[Span]:
    """The head of a letter names whom it is from and whom it is to."""
    contract, text = reader.contract, reader.contract.text
    if greeting := contract.cues.greeting.search(text.lower, 0, opening_end(text, contract.cues)):
        for company in contract.companies:
            if text.start(company.span) < greeting.start() and "c/o" not in text.before(company.span, 8):
                yield company.span


def _signing(reader: Reader) -> Iterator[Span]:
    contract, text, cues = reader.contract, reader.contract.text, reader.contract.cues
    signs = [each for each in contract.companies if cues.signs_below.match(text.lower, text.end(each.span))]
    yield from (each.span for each in signs)
    for _, found in text.find(cues.each("signs_in_person")):
        is_an_officer = cues.signs_for_another.search(text.lower, max(0, found.start() - 12), found.end() + 120)
        if not is_an_officer and (name := name_at(text, cues, found.end())):
            yield name
