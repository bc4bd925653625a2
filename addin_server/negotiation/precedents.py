"""An organisation's precedents: kept in the vault, indexed in memory, and shown as JSON."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from threading import Lock
from typing import Literal
from unicodedata import normalize

from addin_server.objects import Object, Place
from addin_server.store.digests import Digests
from addin_server.store.errors import NotFoundError
from addin_server.store.identity import Owner
from addin_server.store.precedents import Precedents
from addin_server.store.store import Store
from docx_ops import Document, ZhupiError
from review.contract.places import place_of
from review.deal import Deal
from review.deal.contract_type import ContractType
from review.language.script import Language, squeezed
from review.language.wording import phrase, say, sentences
from review.precedents.comparison import Comparison
from review.precedents.fitting import adapted, as_written
from review.precedents.lines import Line
from review.precedents.precedent import Entry, Precedent, id_of, precedent_of
from review.precedents.shelf import MAX_QUERY, Hit, Shelf, terms_of
from review.precedents.template import described, is_on_its_template, span_of

_OPENING = Lock()


class PrecedentObject(Object):
    id: str
    name: str
    is_template: bool
    added: datetime.date
    contract_type: ContractType
    language: Language
    parties: tuple[str, ...]
    clauses: int

    @staticmethod
    def of(entry: Entry) -> "PrecedentObject":
        return PrecedentObject(**{name: getattr(entry, name) for name in PrecedentObject.model_fields})


class AddedPrecedent(PrecedentObject):
    is_new: bool


class ClauseObject(Object):
    """For a contract under review, `text` has its parties, and `warning` says what was changed and what to check."""

    precedent: PrecedentObject
    clause: int
    place: str
    heading: str
    text: str
    score: float
    uses: int
    warning: str = ""

    @staticmethod
    def of(hit: Hit, deal: Deal | None = None, language: Language = "en") -> "ClauseObject":
        fit = adapted(hit.precedent, hit.wording, deal) if deal else None
        return ClauseObject(
            precedent=PrecedentObject.of(hit.precedent.entry),
            clause=hit.clause,
            place=hit.wording.place,
            heading=hit.wording.heading,
            text=fit.text if fit else as_written(hit.precedent, hit.wording),
            score=hit.score,
            uses=hit.uses,
            warning=sentences(fit.warnings, language) if fit else "",
        )


class Clauses(Object):
    query: str
    results: list[ClauseObject]


class DifferenceObject(Place):
    """`was` is the precedent's text, and `text` the contract's. A deleted clause has the place of the line before."""

    kind: Literal["filled", "changed", "added", "deleted", "moved"]
    clause: str
    was: str
    text: str
    description: str


class Nearest(Object):
    """`kept` is the share of the precedent's words that stand, and `covered` that of the contract's that are its."""

    precedent: PrecedentObject | None = None
    kept: float = 0
    covered: float = 0
    is_on_template: bool = False
    summary: str
    differences: list[DifferenceObject] = []  # noqa: RUF012


def add(store: Store, user: Owner, document: Document, name: str, *, is_template: bool) -> AddedPrecedent:
    """The same words again change nothing, unless they make a template of a past contract."""
    deal = Deal(document)
    with store.writing() as connection:
        salt = Digests(connection, store.vault, user).of("precedents")
    key = id_of(deal, salt)
    with store.reading() as connection:
        earlier = Precedents(connection, store.vault, user).entry(key)
    if earlier and (earlier.is_template or not is_template):
        return AddedPrecedent(**dict(PrecedentObject.of(earlier)), is_new=False)
    precedent = precedent_of(deal, name, is_template=is_template, salt=salt)
    terms = terms_of(precedent)
    with store.writing() as connection:
        Precedents(connection, store.vault, user).put(precedent, terms)
    return AddedPrecedent(**dict(PrecedentObject.of(precedent.entry)), is_new=True)


def remove(store: Store, user: Owner, wanted: str) -> PrecedentObject:
    """By its id, or by a name that only one has."""
    with store.writing() as connection:
        kept, name = Precedents(connection, store.vault, user), normalize("NFC", wanted)
        found = [entry] if (entry := kept.entry(wanted)) else [each for each in kept.entries() if each.name == name]
        if not found:
            raise NotFoundError("There is no such precedent.")
        if len(found) > 1:
            raise ZhupiError(f"Several precedents have that name. Give one id: {', '.join(e.id for e in found)}.")
        kept.delete(found[0])
    for only_templates in (True, False):
        store.vault.opened.pop((user.organisation, "shelf", only_templates), None)
    return PrecedentObject.of(found[0])


def shelf_of(store: Store, user: Owner, *, only_templates: bool = False) -> Shelf:
    """It is made again after any change, by this process or another."""

    @contextmanager
    def opened() -> Iterator[Precedents]:
        with store.reading() as connection:
            yield Precedents(connection, store.vault, user)

    def entries() -> list[Entry]:
        with opened() as kept:
            return kept.entries(only_templates=only_templates)

    def fetch(key: str) -> Precedent:
        with opened() as kept:
            return kept.get(key)

    def terms(keys: list[str]) -> Iterator[bytes]:
        with opened() as kept:
            yield from kept.terms(keys)

    with opened() as kept, _OPENING:
        key = user.organisation, "shelf", only_templates
        seal, known = kept.watch(key), store.vault.opened.get(key)
        if not known or known[0] != seal:
            size = kept.totals().templates if only_templates else kept.totals().count
            known = store.vault.opened[key] = seal, Shelf(size, entries, fetch, terms)
        shelf: Shelf = known[1]
        return shelf


def similar(shelf: Shelf, deal: Deal, lines: Sequence[Line], query: str | None = None) -> Iterator[Hit]:
    """Clauses like these `lines` of a contract, or else those that the `query` finds."""
    if query:
        return shelf.ranked(query)
    headings = [each.heading for each in deal.outline.at(lines[0].paragraph) if each.heading]
    return shelf.like(_words(lines), headings[-1] if headings else "")


def fitted(shelf: Shelf, deal: Deal, lines: Sequence[Line], query: str | None, top: int, language: Language) -> Clauses:
    hits = islice(similar(shelf, deal, lines, query), top)
    return Clauses(query=query or _words(lines), results=[ClauseObject.of(each, deal, language) for each in hits])


def _words(lines: Sequence[Line]) -> str:
    return "\n".join(each.text[each.body :] for each in lines)[:MAX_QUERY]


def search(shelf: Shelf, query: str, top: int) -> Clauses:
    return Clauses(query=query, results=[ClauseObject.of(each) for each in shelf.search(query, top)])


def nearest(shelf: Shelf, deal: Deal, language: Language) -> Nearest:
    if (found := shelf.nearest(deal)) is None:
        return Nearest(summary=say(phrase("precedent.nothing"), language))
    entry, shares = found.precedent.entry, {"kept": int(100 * found.kept), "covered": int(100 * found.covered)}
    return Nearest(
        precedent=PrecedentObject.of(entry),
        kept=round(found.kept, 3),
        covered=round(found.covered, 3),
        is_on_template=is_on_its_template(found),
        summary=say(phrase("precedent.nearest", name=entry.name, **shares), language),
        differences=sorted(_differences(deal, found, language), key=lambda e: (e.kind == "filled", e.paragraph)),
    )


def _differences(deal: Deal, found: Comparison, language: Language) -> Iterator[DifferenceObject]:
    for value in found.values:
        text, clause = deal.document.quote(value.span), say(place_of(deal, value.span), language)
        if squeezed(text) != squeezed(value.was):
            place = Place.of(value.span).model_dump()
            yield DifferenceObject(**place, kind="filled", clause=clause, was=value.was, text=text, description=text)
    for each in found.departures:
        span = span_of(deal, each)
        yield DifferenceObject(
            **Place.of(span).model_dump(),
            kind=each.kind,
            clause=say(place_of(deal, span), language),
            was="\n".join(line.numbered for line in each.old),
            text="\n".join(line.numbered for line in each.new),
            description=say(described(deal, each), language),
        )
