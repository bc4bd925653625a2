"""Files made from a stored review."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

import docx_ops
from addin_server.cards import Change, Item
from addin_server.messages import ExportOptions
from addin_server.paths import ending, stem
from docx_ops import Document, diff
from docx_ops.convert.table import table_to_docx
from review import Contract
from review.audience import check_fit_for
from review.contract.places import place_of
from review.language.wording import phrase, say

_COLUMNS = {"clause": 0.12, "present": 0.3, "wanted": 0.3, "reason": 0.28}
_CONTEXT = 60  # characters on each side of the words in question


class WordFile(NamedTuple):
    name: str
    data: bytes


def redline(file: WordFile, items: Sequence[Item], options: ExportOptions, author: str) -> WordFile:
    document = docx_ops.read(file.data, name=file.name)
    check_fit_for(options.audience, document)
    edits = [edit for each in items for edit in each.edits(options.audience)]
    data = docx_ops.redline(document, edits, author=author, unlock=options.unlock)
    kind = ending(options.audience, unlocked=options.unlock and document.locked)
    return WordFile(f"{stem(PurePosixPath(file.name))}.{kind}{document.suffix}", data)


def requests(file: WordFile, items: Sequence[Item]) -> WordFile:
    """A table of the changes to ask the other side for, in the contract's language."""
    document = docx_ops.read(file.data, name=file.name)
    contract, name = Contract(document), stem(PurePosixPath(file.name))
    rows = [[say(phrase(f"requests.{each}"), contract.language) for each in _COLUMNS]]
    rows += (row for each in sorted(items, key=lambda each: each.finding.span) for row in _rows(contract, each))
    title = say(phrase("requests.title", name=name), contract.language)
    return WordFile(f"{name}.requests.docx", table_to_docx(title, rows, list(_COLUMNS.values())))


def _rows(contract: Contract, item: Item) -> Iterator[list[str]]:
    """Nothing has been changed in their file, so the reason asks, and does not report."""
    document, finding = contract.document, item.finding
    asking = item.model_copy(update={"decision": item.decision.model_copy(update={"action": "comment"})})
    changes = [] if item.decision.action == "comment" else item.changes
    unchanged = Change(paragraph=finding.paragraph, start=finding.start, end=finding.end)
    for _, group in groupby(changes or [unchanged], key=lambda each: (each.paragraph, each.kind)):
        together = list(group)
        present, wanted = _wordings(document, together)
        wanted = (wanted or say(phrase("requests.delete"), contract.language)) if changes else ""
        yield [
            say(place_of(contract, together[0].span), contract.language),
            present,
            wanted,
            asking.comment("counterparty"),
        ]


def _wordings(document: Document, changes: list[Change]) -> tuple[str, str]:
    text = document.paragraphs[changes[0].paragraph].text
    if changes[0].kind == "insert-paragraph":
        return "", "\n".join(each.text for each in changes)
    start = text.rfind(" ", max(0, changes[0].start - 2 * _CONTEXT), max(0, changes[0].start - _CONTEXT)) + 1
    start = start or (changes[0].start - _CONTEXT) * (changes[0].start > 2 * _CONTEXT)
    end = text.find(" ", changes[-1].end + _CONTEXT, changes[-1].end + 2 * _CONTEXT)
    end = end if end > 0 else changes[-1].end + 2 * _CONTEXT
    changed = diff.apply(text, [diff.Change(each.start, each.end, each.text) for each in changes], start, end)
    before, after = "…" * (start > 0), "…" * (end < len(text))
    return f"{before}{text[start:end]}{after}", f"{before}{changed}{after}"
