"""The JSON objects that scripts rely on. docs/commands.md describes them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from addin_server.edits_file import EditObject
from docx_ops import Document, Span, ZhupiError
from docx_ops.document import CONCEALED
from review import Contract, Finding, Review
from review.findings import Citation, Severity
from review.language.script import Language
from review.language.wording import say

Json = dict[str, object]


class Object(BaseModel):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


class Place(Object):
    """Code points `start` to `end` (exclusive) of a paragraph."""

    paragraph: int
    start: int
    end: int

    @staticmethod
    def of(span: Span) -> "Place":
        return Place(paragraph=span.paragraph, start=span.start, end=span.end)

    @property
    def span(self) -> Span:
        return Span(self.paragraph, self.start, self.end)


class Quoted(Place):
    quote: str | None


class FindingObject(Quoted):
    id: str
    check: str
    severity: Severity
    source: Literal["rule", "playbook", "model"]
    clause: str
    related: list[Quoted]
    message: str
    note: str
    edits: list[EditObject]
    citations: list[Citation]


class PartyObject(Object):
    name: str | None
    short_name: str | None
    role: str | None


class Summary(Object):
    risk: Severity
    text: str


class Gap(Object):
    first: int
    last: int
    reason: str


class Usage(Object):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cache_hits: int = 0


class ReviewObject(Object):
    file: str
    language: Language
    contract_type: str | None = None
    parties: list[PartyObject]
    side: str | None = None
    summary: Summary
    terms: Json | None = None
    findings: list[FindingObject]
    not_reviewed: list[Gap]
    usage: Usage = Usage()
    locked: bool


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
            | (_quoted(document, each.span).model_dump() if each.span else {})
            for each in document.remarks
        ],
        "locked": document.locked,
    }


def review_object(file: str, review: Review, language: Language) -> ReviewObject:
    contract = review.contract
    return ReviewObject(
        file=file,
        language=contract.language,
        parties=[PartyObject(name=each.name, short_name=each.short_name, role=each.role) for each in contract.parties],
        summary=Summary(risk=review.risk, text=say(review.summary, language)),
        findings=[finding_object(contract.document, each, language) for each in review.findings],
        not_reviewed=[
            Gap(first=each.first, last=each.last, reason=say(each.reason, language)) for each in review.not_reviewed
        ],
        locked=contract.document.locked,
    )


def finding_object(document: Document, finding: Finding, language: Language) -> FindingObject:
    return FindingObject(
        id=finding.id,
        check=finding.check,
        severity=finding.severity,
        source=finding.source,
        **Place.of(finding.span).model_dump(),
        quote=finding.quote,
        clause=say(finding.place, language),
        related=[_quoted(document, each) for each in (*finding.related, *finding.repeats)],
        message=finding.message(language),
        note=finding.note,
        edits=[EditObject.of(each, document) for each in finding.edits],
        citations=list(finding.citations),
    )


def _quoted(document: Document, span: Span) -> Quoted:
    return Quoted(**Place.of(span).model_dump(), quote=document.quote(span))


def reason_for(error: Exception) -> str:
    """Why a file failed. The message of an unexpected error may quote the contract, so only its kind is given."""
    if isinstance(error, ZhupiError):
        return str(error)
    return f"Zhupi failed on this file ({type(error).__name__}). Please report it."
