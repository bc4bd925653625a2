"""The JSON objects that scripts rely on. docs/commands.md describes them."""

from dataclasses import asdict

from addin_server.edits_file import EditObject
from docx_ops import Document, Span
from docx_ops.document import CONCEALED
from review import Contract, Finding, Review
from review.language.script import Language
from review.language.wording import say

Json = dict[str, object]


def read_object(file: str, contract: Contract) -> Json:
    document = contract.document
    return {
        "file": file,
        "language": contract.language,
        "paragraphs": [
            {
                "story": each.story,
                "label": each.label,
                "text": each.text,
                "marks": [mark._asdict() for mark in each.marks if mark.kind in CONCEALED],
            }
            for each in document.paragraphs
        ],
        "clauses": [
            {key: getattr(each, key) for key in ("label", "heading", "level", "first", "last", "kind")}
            for each in contract.clauses
        ],
        "comments": [
            {key: getattr(each, key) for key in ("id", "author", "date", "text", "parent", "resolved")}
            | (_located(document, each.span) if each.span else {})
            for each in document.remarks
        ],
        "locked": document.locked,
    }


def review_object(file: str, review: Review, language: Language) -> Json:
    contract = review.contract
    return {
        "file": file,
        "language": contract.language,
        "contract_type": None,
        "parties": [{"name": each.name, "short_name": each.short_name, "role": each.role} for each in contract.parties],
        "side": None,
        "summary": {"risk": review.risk, "text": say(review.summary, language)},
        "terms": None,
        "findings": [_finding(contract.document, each, language) for each in review.findings],
        "not_reviewed": [
            {"first": each.first, "last": each.last, "reason": say(each.reason, language)}
            for each in review.not_reviewed
        ],
        "usage": {"calls": 0, "prompt_tokens": 0, "completion_tokens": 0, "cache_hits": 0},
        "locked": contract.document.locked,
    }


def _located(document: Document, span: Span) -> Json:
    return {"paragraph": span.paragraph, "start": span.start, "end": span.end, "quote": document.quote(span)}


def _finding(document: Document, finding: Finding, language: Language) -> Json:
    return {
        "id": finding.id,
        "check": finding.check,
        "severity": finding.severity,
        "source": finding.source,
        **_located(document, finding.span),
        "quote": finding.quote,
        "clause": say(finding.place, language),
        "related": [_located(document, each) for each in (*finding.related, *finding.repeats)],
        "message": finding.message(language),
        "note": finding.note,
        "edits": [EditObject.of(each, document).model_dump(exclude_none=True) for each in finding.edits],
        "citations": [asdict(each) for each in finding.citations],
    }
