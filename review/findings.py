"""`Finding`: one thing that a reviewer has to say."""

from dataclasses import dataclass
from typing import Literal

from docx_ops import Edit, Span
from review.language.script import Language
from review.language.wording import Phrase, sentences

Severity = Literal["high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")


@dataclass(frozen=True, slots=True)
class Citation:
    law: str
    article: str
    status: Literal["verified", "not-in-library", "repealed"]


@dataclass(frozen=True, slots=True)
class Finding:
    """The `id` comes from the check, subject and quotation, so it outlives edits elsewhere.

    A finding about something absent has no `quote`, and its `span` is where a reader would look.
    `related` is the other side of a conflict; `repeats` is the same fault again.
    """

    id: str
    check: str
    severity: Severity
    span: Span
    quote: str | None
    place: Phrase
    for_us: tuple[Phrase, ...]
    for_them: tuple[Phrase, ...]
    language: Language  # of its clause
    related: tuple[Span, ...] = ()
    repeats: tuple[Span, ...] = ()
    edits: tuple[Edit, ...] = ()
    citations: tuple[Citation, ...] = ()
    source: Literal["rule", "playbook", "model"] = "rule"

    def message(self, language: Language) -> str:
        """Our reasons, which the other side must never see."""
        return sentences(self.for_us, language)

    @property
    def note(self) -> str:
        """What we tell the other side."""
        return sentences(self.for_them, self.language)
