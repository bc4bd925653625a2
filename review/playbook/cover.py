"""Puts a change on the page that binds."""

import re
from collections.abc import Iterable

from docx_ops import DeleteParagraph, Edit, InsertParagraph, Replace, Span
from review.contract import Contract
from review.contract.places import place_of
from review.language.markers import read_markers
from review.language.script import fold, is_chinese
from review.language.wording import phrase, say
from review.playbook.placing import is_in_the_body

_QUOTED_CONTEXT = 24  # characters on each side of a change


class CoverPage:
    """Where standard terms are attached only for reference, a change to that copy would change nothing."""

    def __init__(self, contract: Contract) -> None:
        self._contract, text, cues = contract, contract.text, contract.cues
        notice = next((span.paragraph for span, _ in text.find(cues.each("for_reference_only"))), None)
        copies = [
            each.first
            for each in contract.clauses
            if notice is not None and each.first > notice and each.marker and is_in_the_body(contract, each)
        ]
        self._terms_start = copies[0] if copies else None
        self._place = self._find_place(notice, copies[0]) if notice is not None and copies else 0

    def _find_place(self, notice: int, end: int) -> int:
        """The cell that the form keeps for changes, or else the last line before the parties sign."""
        paragraphs, lines, cues = (
            self._contract.document.paragraphs,
            self._contract.full_text.paragraphs,
            self._contract.cues,
        )
        signing = next((n for n in range(notice + 1, end) if cues.signing_starts.search(lines[n].lower())), end)
        labels = (
            paragraphs[n] for n in range(signing - 1, notice, -1) if cues.changes_to_terms.search(lines[n].lower())
        )
        if cell := next((each.cell for each in labels if each.cell), None):
            return max(each.index for each in paragraphs[notice:signing] if each.cell and each.cell[:2] == cell[:2])
        last = max(n for n in range(notice, signing) if lines[n].strip())
        return next((n for n in range(last, signing) if not paragraphs[n].cell), last)  # not under another row's label

    def where_they_bind(self, edits: Iterable[Edit]) -> tuple[Edit, ...]:
        return tuple(map(self._moved, edits))

    def _moved(self, edit: Edit) -> Edit:
        contract = self._contract
        match edit:
            case InsertParagraph(after, text) if self._is_a_copy(after):
                markers = read_markers(fold(text))
                return InsertParagraph(self._place, text[markers[0].length :].lstrip(" \t、.") if markers else text)
            case DeleteParagraph(index) if self._is_a_copy(index):
                return self._moved(Replace(contract.document.paragraphs[index].span, ""))
            case Replace(span, text) if self._is_a_copy(span.paragraph):
                whole = self._with_context(span) if span.end > span.start else span
                line = contract.document.paragraphs[span.paragraph].text
                new = (line[whole.start : span.start] + text + line[span.end : whole.end]).strip(
                    " 。" if whole is span and is_chinese(text) else " "
                )
                key = "playbook.cover_add" if whole is span else "playbook.cover_replace"
                old, new = contract.document.quote(whole), new.removeprefix(". ")
                if old.endswith(".") and new.endswith("."):
                    old, new = old[:-1], new[:-1]
                sentence = phrase(key, clause=place_of(contract, span), old=old, new=new)
                said = say(sentence, contract.language_at(span))
                return InsertParagraph(self._place, said.replace("clause ", f"{self._word_for_a_clause()} ", 1))
        return edit

    def _word_for_a_clause(self) -> str:
        """As it cites its own. A bare "Clause 7" may be of some standard clauses that it adopts."""
        text = self._contract.text.cased
        uses = {each: re.findall(rf"{each}s? \d+(\.\d)?", text) for each in ("clause", "Clause", "Section")}
        return max(uses, key=lambda each: (sum(map(bool, uses[each])), len(uses[each]), text.count(each)))

    def _is_a_copy(self, paragraph: int) -> bool:
        return self._terms_start is not None and paragraph >= self._terms_start

    def _with_context(self, span: Span) -> Span:
        """Enough whole words to tell it from any other "30" in the clause."""
        sentence, line = self._contract.text.sentence(span), self._contract.text.paragraphs[span.paragraph]
        start = max(sentence.start, line.rfind(" ", 0, max(0, span.start - _QUOTED_CONTEXT)) + 1)
        end = line.find(" ", span.end + _QUOTED_CONTEXT, sentence.end)
        near = Span(span.paragraph, min(start, span.start), max(span.end, end if end > 0 else sentence.end))
        words = self._contract.text.of(near)
        return near if words.count("(") == words.count(")") and words.count("“") == words.count("”") else sentence
