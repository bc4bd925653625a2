"""Turns findings into the edits of a file for our side, or of one for the other side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from docx_ops import Comment, Document, Edit, EditError, Span
from review.findings import Finding
from review.language.script import Language
from review.language.wording import phrase, say, shortened
from review.playbook.placing import in_sequence
from review.sending import internal_comments, private_comments

Audience = Literal["internal", "counterparty"]
_MOST_REPEATS_MARKED = 8  # beyond this the first comment speaks for all


@dataclass(frozen=True, slots=True)
class Wording:
    """What the comments on one finding say to one audience."""

    heading: str  # marks a comment as internal, and ends in a line break; empty for the other side
    alone: str
    with_change: str
    again: str

    def comments(self, key: str, places: Sequence[Span], text: str) -> list[Comment]:
        first = Comment(places[0], self.heading + text, key)
        return [first, *(Comment(span, self.heading + self.again, f"{key} {n}") for n, span in enumerate(places[1:]))]


def edits_for(document: Document, findings: Iterable[Finding], audience: Audience, language: Language) -> list[Edit]:
    """`language` is that of internal comments. Notes for the other side are in their clause's own."""
    check_fit_for(audience, document)
    edits: list[Edit] = []
    for finding in (each for each in findings if each.for_them or audience == "internal"):
        wording = wording_for(finding, audience, language)
        text = wording.with_change if finding.edits else wording.alone
        edits += [*finding.edits, *wording.comments(f"{audience} {finding.id}", places_of(document, finding), text)]
    return list(in_sequence(edits))


def wording_for(finding: Finding, audience: Audience, language: Language) -> Wording:
    again = phrase("general.again", place=finding.place)
    if audience == "counterparty":
        return Wording("", finding.request(fixed=False), finding.request(fixed=True), say(again, finding.language))
    alone, with_change = (finding.message(language, fixed=each) for each in (False, True))
    return Wording(f"{_heading(finding, language)}\n", alone, with_change, say(again, language))


def places_of(document: Document, finding: Finding) -> list[Span]:
    """Where its comments go: on its words, and on a few repeats in the body."""
    repeats = finding.repeats if len(finding.repeats) <= _MOST_REPEATS_MARKED else ()
    spans = [finding.span, *(each for each in repeats if not document.paragraphs[each.paragraph].host)]
    return [_anchor(document, each) for each in spans]


def check_fit_for(audience: Audience, document: Document) -> None:
    """Refuses our own internal comments, and those that a colleague marked as internal in their own words."""
    if audience != "counterparty":
        return
    if internal_comments(document):
        raise EditError(
            "This file holds internal comments, which the other side must not see. "
            "Delete them, or review the original file instead.",
            "internalComments",
        )
    private = private_comments(document)
    if found := next((each for each in document.remarks if each.id in private), None):
        raise EditError(
            f"The comment “{shortened(found.text)}” reads as internal, so the other side must not see it. "
            "Delete it, or review a clean copy."
        )


def _heading(finding: Finding, language: Language) -> str:
    title = phrase("model.made_by", title=finding.title, model=finding.model) if finding.model else finding.title
    parts = phrase("general.internal"), phrase(f"severity.{finding.severity}"), title
    return say(phrase("general.heading", mark=parts[0], severity=parts[1], title=parts[2]), language)


def _anchor(document: Document, span: Span) -> Span:
    """Word does not show a comment on hidden text, so that one takes in its paragraph's visible words."""
    paragraph = document.paragraphs[span.paragraph]
    hidden = any(
        each.kind == "hidden" and each.start <= span.start and span.end <= each.end for each in paragraph.marks
    )
    widened = Span(span.paragraph, max(0, span.start - 1), min(len(paragraph.text), span.end + 1))
    return document.anchor(widened if hidden else span)
