"""A contract's words as a report quotes them: as they are, and as they would be."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest

from docx_ops import Edit, Span
from docx_ops.convert.blocks import Run
from docx_ops.diff import Change
from docx_ops.plan import Plan
from review.contract import Contract
from review.contract.places import place_of
from review.findings import PROPOSALS
from review.language.script import LANGUAGES, is_chinese
from review.language.wording import Phrase, phrase, say

_WHOLE_PARAGRAPH = 130  # characters of Chinese; other languages take three times as many
_PARTS = ("places.preamble", "places.body", "places.signature")  # which a new paragraph joins, and does not follow
_TITLE_LINES, _LONGEST_TITLE = 12, 80


@dataclass(frozen=True, slots=True)
class Rewording:
    """One paragraph's changes, or a new paragraph. `marked` has the old words and the new among those that stay."""

    at: Span
    place: Phrase
    marked: tuple[Run, ...]
    is_new: bool = False

    @property
    def present(self) -> list[Run]:
        return [each for each in self.marked if each.look != "new"]

    @property
    def wanted(self) -> list[Run]:
        return [each for each in self.marked if each.look != "old"]


def rewordings(contract: Contract, edits: Iterable[Edit]) -> Iterator[Rewording]:
    for index, work in sorted(Plan(contract.document, edits).work.items()):
        paragraph = contract.document.paragraphs[index]
        if work.changes:
            span = Span(index, work.changes[0].start, work.changes[-1].end)
            yield Rewording(span, place_of(contract, span), tuple(_marked(contract, span, work.changes)))
        if work.followers:
            end = paragraph.span._replace(start=len(paragraph.text))
            before = place_of(contract, paragraph.span)
            place = phrase("report.new_in" if before.key in _PARTS else "report.new_after", clause=before)
            yield Rewording(end, place, (Run("\n".join(each.text for each in work.followers), "new"),), is_new=True)


def passage(contract: Contract, span: Span) -> list[Run]:
    """The words in question stand out, unless they are all or most of what is quoted."""
    (before, after), words = _around(contract, span), contract.document.quote(span)
    is_a_part = len(words) < len(before + after)
    return [Run(before), Run(words, "strong" if is_a_part else "plain"), Run(after)]


def without_proposal(comment: str, *, is_absent: bool) -> tuple[str, list[Run]]:
    """Wording that a comment only proposes, taken out of it to stand where a reader looks for wording."""
    for language in LANGUAGES:
        labels = {say(phrase(key, text="\0"), language).partition("“\0")[0] for key in PROPOSALS}
        for label in sorted(labels):
            before, _, rest = comment.partition(f"{label}“")
            depths = accumulate((each == "“") - (each == "”") for each in rest)
            if end := next((n for n, depth in enumerate(depths) if depth < 0), None):
                # Only some languages say whether it is to be added or to replace.
                opening = [Run(label, "faint")] * (len(labels) > 1 and not is_absent)
                words = Run(rest[:end], "new" if is_absent else "plain")
                return f"{before.rstrip()}{rest[end + 1 :]}".strip(), [*opening, words]
    return comment, []


def title_of(contract: Contract) -> str | None:
    """What the contract calls itself."""
    lines = zip(contract.text.paragraphs, contract.document.paragraphs, strict=False)
    top = [(folded, each.text) for folded, each in lines if folded.strip() and each.story == "body"][:_TITLE_LINES]
    titles = (
        " ".join(text.split())
        for folded, text in top
        if len(text) <= _LONGEST_TITLE and contract.cues.a_title.search(folded.lower()) and not {*":。"} & {*folded}
    )
    return next((each for each in titles if not each.endswith(".")), None)


def _marked(contract: Contract, span: Span, changes: Sequence[Change]) -> Iterator[Run]:
    text, (before, after) = contract.document.paragraphs[span.paragraph].text, _around(contract, span)
    runs = [Run(before)]
    for change, following in zip_longest(changes, changes[1:]):
        kept = text[change.end : following.start] if following else after
        runs += [Run(text[change.start : change.end], "old"), Run(change.text, "new"), Run(kept)]
    return (each for each in runs if each.text)


def _around(contract: Contract, span: Span) -> tuple[str, str]:
    """The rest of a short paragraph, or else of the sentence. New words alone follow the sentence before them."""
    text = contract.document.paragraphs[span.paragraph].text
    if len(text) <= _WHOLE_PARAGRAPH * (1 if is_chinese(text) else 3):
        return text[: span.start].lstrip(), text[span.end :].rstrip()
    first = span.start if span.end > span.start else max(0, span.start - 1)
    sentences = [each for each in contract.full_text.sentences(span.paragraph) if each.end > first]
    start = min(first, sentences[0].start) if sentences else first
    end = next((each.end for each in sentences if each.end >= span.end), len(text))
    opening, closing = "… " * bool(text[:start].strip()), " …" * bool(text[end:].strip())
    return opening + text[start : span.start], text[span.end : end] + closing
