"""`Edit`: one thing to do to a document. Every edit of a list refers to the unedited text."""

from dataclasses import dataclass

from docx_ops.document import Span


@dataclass(frozen=True, slots=True)
class Replace:
    """An empty span inserts and an empty text deletes. Only the words that differ are marked."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Comment:
    """A comment with the same `key`, or the same text in the same place, is never added twice."""

    span: Span
    text: str
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer in the thread of the remark with this id."""

    to: str
    text: str


@dataclass(frozen=True, slots=True)
class InsertParagraph:
    """A new paragraph, formatted and numbered like the one it follows. It has no span yet, so it holds its comment."""

    after: int
    text: str
    comment: str | None = None


@dataclass(frozen=True, slots=True)
class DeleteParagraph:
    paragraph: int


Edit = Replace | Comment | Reply | InsertParagraph | DeleteParagraph
