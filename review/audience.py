"""Turns findings into the edits of a file for our side, or of one for the other side."""

from collections.abc import Iterable
from typing import Literal

from docx_ops import Comment, Document, Edit, EditError, Span
from review.findings import Finding
from review.language.script import LANGUAGES, Language
from review.language.wording import phrase, say

Audience = Literal["internal", "counterparty"]
_MOST_REPEATS_MARKED = 8  # beyond this the first comment speaks for all


def edits_for(document: Document, findings: Iterable[Finding], audience: Audience, language: Language) -> list[Edit]:
    """`language` is that of internal comments. Notes for the other side are in their clause's own."""
    if audience == "counterparty" and has_internal_comments(document):
        raise EditError(
            "This file holds internal comments, which the other side must not see. Review the original file instead."
        )
    edits: list[Edit] = []
    for finding in findings:
        if audience == "internal":
            heading = _heading(finding, language)
            text = f"{heading}\n{finding.message(language)}"
            again = f"{heading}\n{say(phrase('general.again', place=finding.place), language)}"
        else:
            text, again = finding.note, say(phrase("general.again", place=finding.place), finding.language)
        edits += [*finding.edits, Comment(_anchor(document, finding.span), text, f"{audience} {finding.id}")]
        for n, span in enumerate(finding.repeats if len(finding.repeats) <= _MOST_REPEATS_MARKED else ()):
            if not document.paragraphs[span.paragraph].host:
                edits.append(Comment(_anchor(document, span), again, f"{audience} {finding.id} {n}"))
    return edits


def has_internal_comments(document: Document) -> bool:
    marks = tuple(say(phrase("general.internal"), language) for language in LANGUAGES)
    return any(remark.text.lstrip().startswith(marks) for remark in document.remarks)


def _heading(finding: Finding, language: Language) -> str:
    parts = phrase("general.internal"), phrase(f"severity.{finding.severity}"), phrase(f"{finding.check}.title")
    return say(phrase("general.heading", mark=parts[0], severity=parts[1], title=parts[2]), language)


def _anchor(document: Document, span: Span) -> Span:
    """Word does not show a comment on hidden text, so that one takes in its paragraph's visible words."""
    paragraph = document.paragraphs[span.paragraph]
    hidden = any(
        each.kind == "hidden" and each.start <= span.start and span.end <= each.end for each in paragraph.marks
    )
    widened = Span(span.paragraph, max(0, span.start - 1), min(len(paragraph.text), span.end + 1))
    return document.anchor(widened if hidden else span)
