"""What the commands show a person. Contract text is never read as markup or as a control sequence."""

import locale
import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from rich.console import Console
from rich.markup import escape
from rich.table import Table
from rich.text import Text

from addin_server.describing import gap_object, gaps_in_words
from docx_ops.document import CONCEALED
from docx_ops.files import PageProgress
from review import Contract, Finding, Review
from review.deal import Deal
from review.deal.terms import KeyTerms
from review.language.script import Language
from review.language.wording import phrase, say, sentences
from review.report.content import is_a_slip
from review.report.terms import term_rows
from review.reviewing import Progress

_COLOURS = {"high": "bold red", "medium": "yellow", "low": "cyan"}
_QUIET_SECONDS = 3
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_asked = ContextVar[Language | None]("asked", default=None)


def _plain(text: object, style: str = "") -> Text:
    return Text(_CONTROLS.sub("\ufffd", str(text)), style)


def show(text: object, style: str = "") -> None:
    Console().print(_plain(text, style), soft_wrap=True)


def show_aside(text: object, style: str = "") -> None:
    Console(stderr=True).print(_plain(text, style), soft_wrap=True)


def warn(text: object, style: str = "yellow") -> None:
    """In the user's language."""
    from addin_server.translating import translated

    show_aside(translated(str(text), spoken()), style)


def show_error(error: object) -> None:
    warn(error, "red")


def speak(language: Language | None) -> None:
    """Sets the language of all that is not about one contract."""
    _asked.set(language)


def spoken() -> Language:
    """Unless one was asked for, the computer's own."""
    if asked := _asked.get():
        return asked
    named = (os.environ.get(each) for each in ("ZHUPI_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    own = (next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    return "zh" if own.startswith(("zh", "chinese")) else "pt" if own.startswith(("pt", "portuguese")) else "en"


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


def pages(file: Path) -> PageProgress:
    """A line every few seconds while a PDF or a scan is read. A bar would clash with the spinner."""
    said = time.monotonic()

    def told(done: int, total: int) -> None:
        nonlocal said
        if time.monotonic() - said > _QUIET_SECONDS:
            show_aside(say(phrase("originals.pages", file=file.name, done=done, total=total), spoken()), "dim")
            said = time.monotonic()

    return told


@contextmanager
def bar(label: str) -> Iterator[Callable[[int, int, str], None]]:
    """A bar in a terminal, and a line for each tenth in a log."""
    from rich.progress import Progress as Bar

    console, tenths = Console(stderr=True), set[int]()
    with Bar(console=console, transient=True, disable=not console.is_terminal) as shown:
        task = shown.add_task(label, total=None)

        def told(done: int, total: int, what: str) -> None:
            shown.update(task, completed=done, total=total, description=escape(f"{label} {what}"))
            if (
                not console.is_terminal
                and (tenth := 10 * done // max(1, total)) not in tenths
                and (what or total > 1000)
            ):
                tenths.add(tenth)
                show_aside(f"{label} {100 * done // max(1, total)}% {what}")

        yield told


def show_marked(text: str, mark: tuple[int, int] | None) -> None:
    """Where there is no colour to mark it with, it stands between brackets."""
    console, (start, end) = Console(), mark or (0, 0)
    marked = text[start:end] if console.is_terminal or end - start in (0, len(text)) else f"⟦{text[start:end]}⟧"
    console.print(Text.assemble(_plain(text[:start]), _plain(marked, "bold cyan"), _plain(text[end:])), soft_wrap=True)


def _show_table(table: Table) -> None:
    """Without the spaces that pad each line, which wrap when it is pasted or the window is narrowed."""
    console = Console()
    for segments in console.render_lines(table, pad=False):
        line = Text.assemble(*((each.text, each.style or "") for each in segments))
        line.rstrip()
        console.print(line, soft_wrap=True)


def show_rows(rows: Sequence[tuple[str, str, str]]) -> None:
    """A name, what it stands for, and a remark."""
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for _ in range(3):
        table.add_column(overflow="fold")
    for (name, value, remark), above in zip(rows, [None, *(each[0] for each in rows)], strict=False):
        table.add_row(_plain(name * (name != above), "bold"), _plain(" ".join(value.split())), _plain(remark, "dim"))
    _show_table(table)


def show_terms(file: Path, deal: Deal, terms: KeyTerms, language: Language) -> None:
    show(file, "bold")
    kind = say(phrase("register.type"), language), say(phrase(f"register.{deal.type}"), language), ""
    rows = term_rows(deal, terms, language)
    show_rows([kind, *rows])
    if unsaid := tuple(phrase(f"term.{name}") for name, found in vars(terms).items() if not found):
        show(say(phrase("commands.not_found", terms=unsaid), language), "dim")
    show("")


def show_review(file: Path, review: Review, language: Language) -> None:
    """What to negotiate first comes last, where it stays in view."""

    def heading(key: str) -> None:
        show(f"\n{say(phrase(f'report.{key}'), language)}", "bold underline")

    show(file, "bold")
    show(sentences(review.stance, language))
    if terms := term_rows(review.contract, review.terms, language):
        heading("terms")
        show_rows(terms)
    for key in ("substance", "slips"):
        if findings := [each for each in review.findings if is_a_slip(each.check, each.citations) == (key == "slips")]:
            heading(key)
            _show_findings(findings, language, in_full=True)
    if priorities := review.priorities:
        heading("first")
        _show_findings(priorities, language, in_full=False)
    show("")
    gaps = (gap_object(review.contract, each, language) for each in review.not_reviewed)
    for text, is_screened in gaps_in_words(gaps, language):
        show(text, "dim" if is_screened else "yellow")
    show(sentences(review.summary[len(review.stance) :], language))
    for each in review.deepening.spending if review.deepening else ():
        spent = phrase(
            "model.spent",
            calls=each.calls,
            prompt=each.prompt_tokens,
            completion=each.completion_tokens,
            hits=each.cache_hits,
        )
        cost = () if each.cost is None else (phrase("model.cost", cost=each.cost),)
        show(f"{each.step}, {each.model}: {say((spent, *cost), language)}", "dim")


def _show_findings(findings: Sequence[Finding], language: Language, *, in_full: bool) -> None:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for n, finding in enumerate(findings, 1):
        severity = _plain(sentences((phrase(f"severity.{finding.severity}"),), language), _COLOURS[finding.severity])
        title, place = _plain(say(finding.title, language), "bold"), _plain(say(finding.place_and_page, language))
        what = Text.assemble(title, " · ", place)
        if in_full:
            gap = "\n" * (n < len(findings))
            what = Text.assemble(what, "  ", _plain(finding.check, "dim"), "\n", _plain(finding.message(language)), gap)
        table.add_row(severity if in_full else Text.assemble(f"{n}. ", severity), what)
    _show_table(table)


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
