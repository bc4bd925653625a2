"""Files made from a review and the lawyer's decisions on it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

import docx_ops
from addin_server.archives import zipped
from addin_server.bodies import RedlineOptions
from addin_server.describing import gap_comments
from addin_server.objects import Gap, ReviewObject
from addin_server.paths import ENDINGS, ending, stem
from addin_server.reviews.cards import Item
from addin_server.reviews.reports import report_of
from docx_ops import Document, Edit, ZhupiError
from docx_ops.bundle import by_file
from docx_ops.convert.blocks import Composition
from docx_ops.errors import blaming
from review import Contract
from review.audience import check_fit_for
from review.contract.annexes import with_annexes
from review.findings import SEVERITIES
from review.language.script import Language
from review.playbook.placing import in_sequence
from review.report.content import is_a_slip
from review.report.html import to_html
from review.report.issues import issues_list
from review.report.opinion import opinion
from review.report.requests import Request, requests_table
from review.report.sheets import to_xlsx

Kind = Literal["docx", "html", "xlsx"]


class Download(NamedTuple):
    """A file that is too large to hold."""

    name: str
    chunks: Iterator[bytes]


class WordFile(NamedTuple):
    name: str
    data: bytes
    annexes: "tuple[WordFile, ...]" = ()

    @staticmethod
    def of(files: Sequence[tuple[str, bytes]]) -> "WordFile":
        """The first is the contract."""
        return WordFile(*files[0], tuple(WordFile(*each) for each in files[1:]))

    def read(self) -> Document:
        document, annexes = docx_ops.read(self.data, name=self.name, quickly=True), []
        for each in self.annexes:
            with blaming(each.name):
                annexes.append((each.name, each.read()))
        return with_annexes(document, annexes)

    def result(self, ending: str, data: bytes) -> "WordFile":
        return WordFile(f"{stem(PurePosixPath(self.name))}.{ending}", data)


def redline(
    file: WordFile, items: Sequence[Item], options: RedlineOptions, author: str, gaps: Sequence[Gap], language: Language
) -> WordFile:
    if options.document != "all" and options.document > len(file.annexes):
        raise ZhupiError(f"document: this review has no annex {options.document}.")
    whole, results = file.read(), []
    check_fit_for(options.audience, whole)
    edits = in_sequence(edit for each in items for edit in each.edits(options.audience))
    warning = gap_comments(whole, gaps, language) if options.audience == "internal" else []
    for n, (document, own) in enumerate(by_file(whole, [*edits, *warning])):
        if options.document == n or (options.document == "all" and (own or not n)):
            data = docx_ops.redline(document, own, author=author, unlock=options.unlock)
            kind = ending(options.audience, unlocked=options.unlock and document.locked)
            results.append((file, *file.annexes)[n].result(kind + document.suffix, data))
    if len(results) == 1:
        return results[0]
    return file.result(
        f"{ending(options.audience, unlocked=False)}.zip", b"".join(zipped(each[:2] for each in results))
    )


def in_order(items: Iterable[Item], *, with_dismissed: bool = False) -> list[Item]:
    """As they were decided, since new clauses are numbered so in Word, and then the gravest first."""
    found = [each for each in items if with_dismissed or each.decision.action != "dismiss"]
    found.sort(key=lambda each: (SEVERITIES.index(each.finding.severity), each.finding.span))
    return sorted(found, key=lambda each: (each.decision.turn is None, each.decision.turn))


def requests(file: WordFile, items: Sequence[Item]) -> WordFile:
    return file.result(ENDINGS["requests"], requests_for(Contract(file.read()), items))


def requests_for(contract: Contract, items: Sequence[Item]) -> bytes:
    """A table of the changes to ask the other side for. It does not name the file, whose name may be ours alone."""
    reasons = (each.comment("counterparty", with_change=False) or "" for each in items)  # their file is not changed
    asked = (
        Request(card.span, card.quote is None, is_a_slip(card.check, card.citations), edits, reason)
        for card, edits, reason in zip((each.finding for each in items), _changes_together(items), reasons, strict=True)
    )
    return _in_word(requests_table(contract, asked))


def report(file: WordFile, review: ReviewObject, items: Sequence[Item], kind: Kind, language: Language) -> WordFile:
    """For our side alone. The caller leaves out the items that were dismissed."""
    return file.result(ENDINGS[kind], report_on(file.name, Contract(file.read()), review, items, kind, language))


def report_on(
    name: str, contract: Contract, review: ReviewObject, items: Sequence[Item], kind: Kind, language: Language
) -> bytes:
    content = report_of(name, contract, review, zip(items, _changes_together(items), strict=True), language)
    if kind == "xlsx":
        return to_xlsx(issues_list(content), content.word("internal"))
    return (to_html if kind == "html" else _in_word)(opinion(content))


def _changes_together(items: Sequence[Item]) -> Iterator[list[Edit]]:
    """Each item's changes, with new clauses numbered as they would be in the redline."""
    numbered = in_sequence(change.edit for each in items for change in each.chosen_changes)
    return (list(islice(numbered, len(each.chosen_changes))) for each in items)


def _in_word(composition: Composition) -> bytes:
    from docx_ops.convert.composing import to_docx  # python-docx is slow to import

    return to_docx(composition)
