"""`Finding`: one thing that a reviewer has to say."""

from dataclasses import dataclass
from typing import Literal

from docx_ops import Edit, Span
from review.language.script import Language
from review.language.wording import Phrase, phrase, sentences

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
    With nothing `for_them`, the other side hears nothing of it.
    """

    id: str
    check: str
    severity: Severity
    span: Span
    quote: str | None
    title: Phrase
    place: Phrase
    for_us: tuple[Phrase, ...]
    for_them: tuple[Phrase, ...]
    language: Language  # of its clause
    related: tuple[Span, ...] = ()
    repeats: tuple[Span, ...] = ()
    edits: tuple[Edit, ...] = ()
    citations: tuple[Citation, ...] = ()
    source: Literal["rule", "playbook", "model"] = "rule"

    def message(self, language: Language, *, fixed: bool | None = None) -> str:
        """Our reasons, which the other side must never see. `fixed`: does a tracked change go with them?"""
        return sentences(self._closed(self.for_us, "general.fixed", fixed), language)

    def request(self, *, fixed: bool | None = None) -> str:
        return sentences(self._closed(self.for_them, "general.we_fixed", fixed), self.language)

    @property
    def note(self) -> str:
        """What we tell the other side."""
        return self.request()

    def _closed(self, parts: tuple[Phrase, ...], key: str, fixed: bool | None) -> tuple[Phrase, ...]:
        """Where the fix is made, there is nothing left to ask for."""
        return (*parts[:-1], phrase(key)) if parts and (bool(self.edits) if fixed is None else fixed) else parts
