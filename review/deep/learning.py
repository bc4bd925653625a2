"""Makes a lesson of a lawyer's decision. It will be shown with other contracts, so it names nobody."""

import re
from collections.abc import Sequence
from functools import cached_property

from docx_ops import Edit, Replace, Span
from docx_ops.diff import Change, apply
from review.deal import Deal
from review.deal.sides import PRONOUNS
from review.deep.lessons import Lesson
from review.language.lexicon import any_of
from review.language.script import fold
from review.llm.fencing import as_data
from review.llm.identities import mask_for
from review.llm.masking import Mask
from review.llm.personal import KINDS

_LONGEST = 600  # characters
_BLANK = re.compile(rf"\[(?:{'|'.join(KINDS)})\]|…$")


class Learner:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal

    def dismissed(self, span: Span, title: str, reason: str) -> Lesson:
        return Lesson("dismissed", self._general(title), self._general(self._words(span, ())), self._general(reason))

    def reworded(self, span: Span, title: str, edits: Sequence[Edit]) -> Lesson | None:
        old, new = self._words(span, ()), self._words(span, edits)
        return Lesson("reworded", self._general(title), self._general(old), self._general(new)) if new != old else None

    @cached_property
    def _mask(self) -> Mask:
        return mask_for(self._deal)

    def _words(self, span: Span, edits: Sequence[Edit]) -> str:
        """Of its sentence."""
        text, whole = self._deal.document.paragraphs[span.paragraph].text, self._deal.full_text.sentence(span)
        own = [
            each.span
            for each in self._deal.statements.within(span.paragraph, span.paragraph)
            if each.span.overlaps(span)
        ]
        whole = self._mask.uncut(text, own[0].to(own[-1]) if own else whole)
        inside = (each for each in edits if isinstance(each, Replace) and each.span.paragraph == span.paragraph)
        changes = [Change(*each.span[1:3], each.text) for each in inside]
        return apply(text, sorted(e for e in changes if whole.start <= e.start and e.end <= whole.end), *whole[1:3])

    def _general(self, text: str) -> str:
        """Party A is us in one contract and them in the next."""
        text = as_data(text)
        for mark, side in (("[us]", self._deal.us), ("[them]", self._deal.them)):
            names = any_of(each for each in (side.names if side else ()) if each.lower() not in PRONOUNS)
            for found in reversed(
                list(re.finditer(rf"(?<![A-Za-z])(?:(?:[Tt]he|[OAoa]) )?(?:{names})(?![A-Za-z])", fold(text)))
            ):
                if not any(each.start <= found.start() and found.end() < each.end for each in self._mask.places(text)):
                    text = text[: found.start()] + mark + text[found.end() :]
        text = self._mask.blank(text)
        return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def as_approved(quote: str) -> str | None:
    """As a playbook's list has it. None where it has lost words, and so would match nothing."""
    return None if _BLANK.search(quote) else quote.replace("[us]", "<us>").replace("[them]", "<them>")
