"""`zhupi read` and `zhupi redline`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

import docx_ops
from addin_server.commands import terminal
from addin_server.commands.each_file import (
    AsJson,
    Author,
    Files,
    Unlock,
    for_each,
    print_json,
    read_contract,
)
from addin_server.describing import read_object
from addin_server.edits_file import parse_edits
from addin_server.paths import Outputs, inputs
from addin_server.settings import load_settings
from docx_ops import Document
from docx_ops.errors import blaming
from docx_ops.files import read_bytes
from review import Contract
from review.language.script import Language
from review.language.wording import phrase, say


def read_command(files: Files, as_json: AsJson = False) -> None:
    """List the paragraphs and clauses of contracts."""

    def read_one(file: Path, number: int) -> bool:
        contract = Contract(read_contract(file))
        print_json(read_object(str(file), contract)) if as_json else terminal.show_paragraphs(file, contract)
        return False

    raise typer.Exit(for_each(list(inputs(files)), read_one, as_json))


def redline_command(
    file: Path,
    edits: Annotated[Path, typer.Argument(metavar="EDITS.json")],
    output: Annotated[str, typer.Option("-o", "--output", metavar="PATH", help="Where to save the redline.")],
    author: Author = None,
    unlock: Unlock = False,
) -> None:
    """Apply a list of edits as tracked changes and comments."""
    settings = load_settings()
    with blaming(file):
        document = read_contract(file)
        target = Outputs([file, edits], output, several=False).name(file, "redline", document.suffix)
    with blaming(edits):
        wanted = parse_edits(read_bytes(edits), document)
    save_redline(document, wanted, target, author or settings.author, unlock)
    say_saved(document, [target], settings.lang or terminal.spoken(), unlock, terminal.show)


def save_redline(document: Document, edits: list[docx_ops.Edit], target: Path, author: str, unlock: bool) -> None:
    docx_ops.save(docx_ops.redline(document, edits, author=author, unlock=unlock, suffix=target.suffix.lower()), target)


def say_saved(
    document: Document, saved: list[Path], language: Language, unlock: bool, show: Callable[[str, str], None]
) -> None:
    for path in saved:
        show(say(phrase("general.saved", path=str(path)), language), "green")
    if document.locked:
        show(say(phrase("general.unlocked" if unlock else "general.locked"), language), "yellow")
