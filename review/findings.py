"""`Finding`: one thing that a reviewer has to say."""

from dataclasses import dataclass, replace
from typing import Literal

from docx_ops import Document, Edit, Span
from review.language.script import Language
from review.language.wording import Argument, Phrase, phrase, sentences, shortened

Severity = Literal["high", "medium", "low"]
PROPOSALS = ("playbook.proposal", "bilingual.proposal")  # the messages that hold wording
SEVERITIES: tuple[Severity, ...] = ("high", "medium", "low")
_AROUND_A_DOUBT = 4  # characters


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
    page: int | None = None  # of the PDF or scan that the contract came as
    doubtful: bool = False  # it rests on a character that OCR was not sure of

    @property
    def place_and_page(self) -> Phrase:
        return phrase("originals.on_page", place=self.place, page=self.page) if self.page else self.place

    @property
    def has_wording(self) -> bool:
        """As tracked changes, or only proposed in its comment."""
        return bool(self.edits) or any(isinstance(each, Phrase) and each.key in PROPOSALS for each in self.for_us)

    def traced_to(self, document: Document) -> "Finding":
        """With its page in the original. A slip that may be a misreading says so, and is not corrected."""
        if not document.pages or self.quote is None:
            return self
        traced = replace(self, page=document.page_of(self.span))
        doubt = next((each for span in (self.span, *self.related) for each in document.doubts(span)), None)
        if doubt is None:
            return traced
        around = doubt._replace(start=max(0, doubt.start - _AROUND_A_DOUBT), end=doubt.end + _AROUND_A_DOUBT)
        warning = phrase(
            "originals.doubtful", words=shortened(document.quote(around)), page=document.page_of(doubt) or 1
        )
        return replace(traced, doubtful=True, for_us=(*self.for_us, warning), edits=() if self.mends else self.edits)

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


def tally_of(counts: dict[Severity, int], *, fixed: int) -> Phrase:
    """With no zeros."""
    found = tuple(phrase(f"summary.{severity}", count=count) for severity, count in counts.items() if count)
    return phrase("summary.counts" if fixed else "summary.counts_alone", tally=found, fixed=fixed)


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
    step: str = ""  # the one that failed: a check's name, "template", "playbook" or "model"
