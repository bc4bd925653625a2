"""Gathers what a report says from a review's object and from its items, which hold the lawyer's own words."""

from collections.abc import Iterable, Iterator, Sequence

from addin_server.cards import Item
from addin_server.objects import ReviewObject, TermsObject
from docx_ops import Edit, InsertParagraph, Span
from docx_ops.quotations import Quotations
from review import Brief, Contract
from review.contract.places import place_of
from review.language.script import Language
from review.language.wording import Argument, phrase, place_name, say
from review.law import citation_phrase
from review.playbook.placing import in_sequence
from review.report.content import Point, Report
from review.report.passages import passage, rewordings, title_of


def report_of(
    name: str, contract: Contract, review: ReviewObject, items: Iterable[tuple[Item, list[Edit]]], language: Language
) -> Report:
    """Each item comes with its changes as they are numbered among the others'."""
    points, drafted, quotations = list[Point](), list[Edit](), Quotations(contract.document)
    for item, edits in items:
        points.append(_point(contract, item, edits, list(_fallbacks(contract, item, drafted, quotations)), language))
        drafted += (each.edit for each in item.chosen_changes if isinstance(each.edit, InsertParagraph))
    gaps = (
        phrase("report.gap", place=place_of(contract, Span(each.first, 0, 0)), reason=each.reason)
        if each.first == each.last < len(contract.document.paragraphs)
        else each.reason
        for each in review.not_reviewed
    )
    return Report(
        language=language,
        day=Brief().today,
        particulars=[
            (say(phrase(f"report.{key}"), language), say(value, language))
            for key, value in _particulars(name, contract, review).items()
            if value
        ],
        stance=review.summary.stance,
        terms=list(term_rows(contract, review.terms, language)),
        points=points,
        priorities=review.summary.priorities,
        checklist=[(each.title, each.status) for each in review.checklist],
        not_reviewed=[say(each, language) for each in gaps],
    )


def _particulars(name: str, contract: Contract, review: ReviewObject) -> dict[str, Argument | None]:
    party = next((each for each in review.parties if review.side in (each.short_name, each.name)), None)
    known_as = (review.side or "", *([phrase(f"role.{review.role}")] if review.role else []))
    full_name = party.name if party and party.name != review.side else None
    label, *rest = (full_name, *known_as) if full_name else known_as
    side = phrase("report.known_as", name=label, labels=tuple(rest)) if rest else label
    law = review.law and place_name(review.law.place)
    return {
        "contract": title_of(contract),
        "file": name,
        "side": side if review.side else phrase("report.no_side"),
        "law": phrase("report.assumed", law=law) if law and review.law and review.law.assumed else law,
        "playbook": review.playbook,
    }


def _point(
    contract: Contract, item: Item, edits: list[Edit], fallbacks: list[tuple[str, list[Edit]]], language: Language
) -> Point:
    card, why = item.finding, item.comment("internal", with_change=False) or ""
    articles, names = tuple(map(citation_phrase, card.citations)), tuple(name for name, _ in fallbacks)
    for said_apart in (
        phrase("playbook.basis", citations=articles),
        phrase("citations.basis", articles=articles),
        phrase("playbook.fallbacks", positions=names),
    ):
        sentence = say(said_apart, language)
        why = why.replace(f" {sentence}", "").replace(sentence, "")
    return Point(
        id=card.id,
        check=card.check,
        title=card.title,
        severity=card.severity,
        clause=card.clause if card.quote is not None else say(phrase("report.absent"), language),
        passage=[] if card.quote is None else passage(contract, card.span),
        why=why,
        wording=list(rewordings(contract, edits)),
        fallbacks=[(name, list(rewordings(contract, own))) for name, own in fallbacks],
        citations=card.citations,
    )


def _fallbacks(
    contract: Contract, item: Item, drafted: Sequence[Edit], quotations: Quotations
) -> Iterator[tuple[str, list[Edit]]]:
    """A new clause keeps the number that the preferred one has, after those `drafted` before it."""
    for fallback in item.finding.fallbacks:
        edits = [edit for each in fallback.edits for edit in each.edits(contract.document, quotations)]
        yield fallback.name, list(in_sequence([*drafted, *edits]))[len(drafted) :]


def term_rows(contract: Contract, terms: TermsObject, language: Language) -> Iterator[tuple[str, str, str]]:
    for name, found in terms:
        for term in found if isinstance(found, list) else filter(None, [found]):
            yield say(phrase(f"term.{name}"), language), term.text, say(place_of(contract, term.span), language)
