"""Keeps what a model was told in confidence out of what it writes for the other side."""

import re
from collections.abc import Iterable, Sequence

from docx_ops import Edit, Replace, Span
from review.deal import Deal
from review.language.script import fold, is_chinese, squeezed

_ECHO, _CHINESE_ECHO = 20, 8  # letters in a row
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_UNFINISHED = re.compile(r"[\[…]")


class Discretion:
    """`secrets` are our own words that the model was shown, besides the instruction."""

    def __init__(self, deal: Deal, secrets: Iterable[str]) -> None:
        self._deal, self._instruction = deal, squeezed(deal.brief.instruction or "")
        told = "|".join([deal.brief.instruction or "", *secrets])
        self._words, self._figures = squeezed(told), set(_NUMBER.findall(fold(told)))

    def gives_us_away(self, wording: str) -> bool:
        """New wording may take figures from our instruction, but not its sentences."""
        return _echoes(wording, self._instruction, self._deal.full_text.cased)

    def may_say(self, note: str, about: Sequence[Span], edits: Sequence[Edit]) -> bool:
        """Whether it is finished, in its clause's language, and has no words or figures that are ours alone."""
        text, added = self._deal.full_text, (each.text for each in edits if isinstance(each, Replace))
        public = fold(" ".join([*(text.paragraphs[each.paragraph] for each in about), *added]))
        figures = set(_NUMBER.findall(fold(note))) - set(_NUMBER.findall(public))
        is_telling = any(each in self._figures or not text.count(each) for each in figures)
        fits = bool(note) and is_chinese(note) == (self._deal.language_at(about[0]) == "zh")
        return fits and not (is_telling or _UNFINISHED.search(note) or _echoes(note, self._words, public))


def _echoes(words: str, secret: str, public: str) -> bool:
    said, length = squeezed(words), _CHINESE_ECHO if is_chinese(words) else _ECHO
    runs = [run for n in range(len(said) - length + 1) if (run := said[n : n + length]) in secret]
    shown = squeezed(public) if runs else ""
    return any(each not in shown for each in runs)
