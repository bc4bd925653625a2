"""What the commands show a person. Contract text is never read as markup or as a control sequence."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from docx_ops.document import CONCEALED
from review import Contract, Review
from review.language.script import Language
from review.language.wording import phrase, say, sentences
from review.reviewing import Progress

_COLOURS = {"high": "bold red", "medium": "yellow", "low": "cyan"}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _plain(text: object, style: str = "") -> Text:
    return Text(_CONTROLS.sub("\ufffd", str(text)), style)


def show(text: object, style: str = "") -> None:
    Console().print(_plain(text, style), soft_wrap=True)


def show_aside(text: object, style: str = "") -> None:
    Console(stderr=True).print(_plain(text, style), soft_wrap=True)


@contextmanager
def progress(file: Path, number: int, total: int) -> Iterator[Progress]:
    """A spinner in a terminal, and one line for each file in a log."""
    label, console = f"[{number}/{total}] {file.name}", Console(stderr=True)
    if not console.is_terminal:
        show_aside(label)
        yield lambda done, steps, found: None
        return
    with console.status(_plain(label)) as status:
        yield lambda done, steps, found: status.update(_plain(f"{label}  {100 * done // steps}%"))


def show_review(file: Path, review: Review, language: Language) -> None:
    show(file, "bold")
    table = Table(box=None, show_header=False, padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(max_width=20, overflow="fold")
    table.add_column(overflow="fold")
    for finding in review.findings:
        severity = _plain(say(phrase(f"severity.{finding.severity}"), language), _COLOURS[finding.severity])
        title = _plain(say(finding.title, language), "bold")
        what = Text.assemble(title, " ", _plain(finding.check, "dim"), "\n", _plain(finding.message(language)))
        table.add_row(severity, _plain(say(finding.place, language)), what)
    if review.findings:
        Console().print(table)
    for each in review.not_reviewed:
        show(say(each.reason, language), "yellow")
    show(sentences(review.summary, language))


def show_paragraphs(file: Path, contract: Contract) -> None:
    show(file, "bold")
    console = Console()
    for each in contract.document.paragraphs:
        if each.text.strip() or each.label:
            notes = dict.fromkeys([each.story, *(mark.kind for mark in each.marks if mark.kind in CONCEALED)])
            tags = "".join(f"[{note}] " for note in notes if note != "body")
            indent = "  " * max(0, len(contract.outline.at(each.index)) - 1)
            label = _plain(f"{each.label} " if each.label else "", "bold")
            line = Text.assemble((f"{each.index:>4} {indent}", "dim"), (tags, "yellow"), label, _plain(each.text))
            console.print(line, soft_wrap=True)
