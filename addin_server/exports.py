"""Files made from a stored review."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest
from pathlib import PurePosixPath
from typing import NamedTuple

import docx_ops
from addin_server.cards import Change, Item
from addin_server.messages import ExportOptions
from addin_server.objects import Place
from addin_server.paths import ending, stem
from docx_ops import Document
from docx_ops.convert.table import Cell, Runs, table_to_docx
from review import Contract
from review.audience import check_fit_for
from review.contract.places import place_of
from review.language.wording import phrase, say

_COLUMNS = {"number": 0.05, "clause": 0.1, "present": 0.25, "wanted": 0.25, "reason": 0.22, "reply": 0.13}
_CONTEXT = 90  # characters on each side of the words in question


class WordFile(NamedTuple):
    name: str
    data: bytes

    def read(self) -> Document:
        return docx_ops.read(self.data, name=self.name)


def redline(file: WordFile, items: Sequence[Item], options: ExportOptions, author: str) -> WordFile:
    document = file.read()
    check_fit_for(options.audience, document)
    edits = [edit for each in items for edit in each.edits(options.audience)]
    data = docx_ops.redline(document, edits, author=author, unlock=options.unlock)
    kind = ending(options.audience, unlocked=options.unlock and document.locked)
    return WordFile(f"{stem(PurePosixPath(file.name))}.{kind}{document.suffix}", data)


def requests(file: WordFile, items: Sequence[Item]) -> WordFile:
    """A table of the changes to ask the other side for, in the contract's language. A file's name may be ours alone."""
    contract = Contract(file.read())

    def word(key: str) -> str:
        return say(phrase(f"requests.{key}"), contract.language)

    rows: list[Sequence[Cell]] = [list(map(word, _COLUMNS))]
    for item in sorted(items, key=lambda each: each.finding.span):
        reason = item.comment("counterparty", with_change=False)  # nothing has been changed in their file
        changes = item.chosen_changes
        unchanged = [Change(**Place.of(item.finding.span).model_dump())] if reason else []
        for _, group in groupby(changes or unchanged, key=lambda each: (each.paragraph, each.kind)):
            together = list(group)
            present, wanted = _wordings(contract.document, together)
            wanted = (wanted if any(text for text, _ in wanted) else [(word("delete"), False)]) if changes else []
            clause = say(place_of(contract, together[0].span), contract.language)
            rows.append([str(len(rows)), clause, present, wanted or word("confirm"), reason or "", ""])
    table = table_to_docx(word("title"), rows, list(_COLUMNS.values()))
    return WordFile(f"{stem(PurePosixPath(file.name))}.requests.docx", table)


def _wordings(document: Document, changes: list[Change]) -> tuple[Runs, Runs]:
    """As it is and as it would be, with the words that differ marked, and a few on either side."""
    if changes[0].kind == "insert-paragraph":
        return [], [("\n".join(each.text for each in changes), True)]
    text = document.paragraphs[changes[0].paragraph].text
    before, after = text[: changes[0].start], text[changes[-1].end :]
    before = before if len(before) <= _CONTEXT else "…" + re.sub(r"^[!-~]* ?", "", before[-_CONTEXT:])
    after = after if len(after) <= _CONTEXT else re.sub(r" ?[!-~]*$", "", after[:_CONTEXT]) + "…"
    present, wanted = [(before, False)], [(before, False)]
    for change, following in zip_longest(changes, changes[1:]):
        kept = (text[change.end : following.start] if following else after, False)
        present += [(text[change.start : change.end], True), kept]
        wanted += [(change.text, True), kept]
    return present, wanted
