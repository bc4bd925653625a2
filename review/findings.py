"""`Finding`: one thing that a reviewer has to say."""

from dataclasses import dataclass
from typing import Literal

from docx_ops import Edit, Span
from review.language.script import Language
from review.language.wording import Argument, Phrase, phrase, sentences

Severity = Literal["high", "medium", "low"]
SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")


@dataclass(frozen=True, slots=True)
class Citation:
    law: str
    article: str
    status: Literal["verified", "not-in-library", "repealed"]


@dataclass(frozen=True, slots=True)
class Fallback:
    """A position that we would settle for, and the edits that reach it. The other side must never learn of it."""

    name: Argument
    edits: tuple[Edit, ...]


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
    title: Argument
    place: Phrase
    for_us: tuple[Argument, ...]
    for_them: tuple[Argument, ...]
    language: Language  # of its clause
    related: tuple[Span, ...] = ()
    repeats: tuple[Span, ...] = ()
    edits: tuple[Edit, ...] = ()
    citations: tuple[Citation, ...] = ()
    source: Literal["rule", "playbook", "model"] = "rule"
    fallbacks: tuple[Fallback, ...] = ()
    mends: bool = True  # its edits correct a mistake, and do not ask for a position
    prompt: str | None = None
    model: str | None = None

    def message(self, language: Language, *, fixed: bool | None = None) -> str:
        """Our reasons, which the other side must never see. `fixed`: does a tracked change go with them?"""
        return sentences(self._closed(self.for_us, "general.fixed", fixed), language)

    def request(self, *, fixed: bool | None = None) -> str:
        return sentences(self._closed(self.for_them, "general.we_fixed", fixed), self.language)

    @property
    def note(self) -> str:
        """What we tell the other side."""
        return self.request()

    def _closed(self, parts: tuple[Argument, ...], key: str, fixed: bool | None) -> tuple[Argument, ...]:
        """Where a mistake is mended, there is nothing left to ask for. A position still has to be argued."""
        is_mended = self.mends and (bool(self.edits) if fixed is None else fixed)
        return (*parts[:-1], phrase(key)) if parts and is_mended else parts


def by_gravity(finding: Finding) -> tuple[int, bool, Span]:
    """Most severe first, and then in reading order."""
    return SEVERITIES.index(finding.severity), finding.quote is None, finding.span


@dataclass(frozen=True, slots=True)
class Unreviewed:
    """Paragraphs that some reviewer did not read. Those `screened` were left out on purpose."""

    first: int
    last: int
    reason: Phrase
    screened: bool = False
    is_a_clause: bool = False  # and not a check or a step, which is about the whole
