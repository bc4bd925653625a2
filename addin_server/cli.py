"""The `zhupi` command."""

import io
import json
import sys
from collections.abc import Callable
from enum import StrEnum
from os.path import isdir
from pathlib import Path
from typing import Annotated

import typer

import docx_ops
from addin_server import server_commands, terminal
from addin_server.edits_file import parse_edits
from addin_server.objects import Json, read_object, reason_for, review_object
from addin_server.paths import Outputs, ending, inputs
from addin_server.settings import language_code, load_settings
from docx_ops import Document, FileError, ZhupiError
from docx_ops.files import read_bytes
from review import Brief, Contract, edits_for, review
from review.findings import SEVERITIES
from review.language.script import LANGUAGES, Language
from review.language.wording import phrase, say

FOUND_SOMETHING, FAILED = 1, 2

app = typer.Typer(
    help="Zhupi (朱批) reviews a contract and hands it back as a Word redline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can show contract text
)


class Audience(StrEnum):
    internal = "internal"
    counterparty = "counterparty"


class Severity(StrEnum):
    high = "high"
    medium = "medium"
    low = "low"


Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Word or text files, or folders of them.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each file.")]
Author = Annotated[str | None, typer.Option(metavar="NAME", help="Whose changes and comments these are.")]
Unlock = Annotated[bool, typer.Option("--unlock", help="Make a working copy without the original's editing lock.")]


@app.command("review")
def review_command(
    files: Files,
    output: Annotated[
        str | None, typer.Option("-o", "--output", metavar="PATH", help="A file, or a folder for several.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="PARTY", help="Our side: 乙方, Customer, or a company's name.")
    ] = None,
    playbook: Annotated[str | None, typer.Option(metavar="P", help="A playbook's file, or its name.")] = None,
    audience: Annotated[Audience, typer.Option(help="Who will read the comments.")] = Audience.internal,
    author: Author = None,
    lang: Annotated[str | None, typer.Option(metavar="zh|en|pt", help="The language of messages.")] = None,
    unlock: Unlock = False,
    fail_on: Annotated[Severity | None, typer.Option(help="Exit with 1 on a finding this severe.")] = None,
    no_llm: Annotated[bool, typer.Option("--no-llm", help="Use no language model. None is used yet.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check contracts, and save each with comments and tracked changes."""
    settings, sources = load_settings(), list(inputs(files))
    asked = _language(lang) or settings.lang
    outputs = Outputs(sources, output, several=len(files) > 1 or sources != files)
    failing = SEVERITIES[: SEVERITIES.index(fail_on.value) + 1] if fail_on else ()

    def review_one(file: Path, number: int) -> bool:
        with terminal.progress(file, number, len(sources)) as progress:
            document = _read(file)
            result = review(document, Brief(side), progress=progress)
            language, is_internal = asked or result.contract.language, audience is Audience.internal
            target = outputs.name(file, ending(audience, unlocked=unlock and document.locked), document.suffix)
            edits = edits_for(document, result.findings, audience.value, language)
            _save(document, edits, target, author or settings.author, unlock)
        if as_json:
            _print_json({**review_object(str(file), result, language).model_dump(), "output": str(target)})
        else:
            terminal.show_review(file, result, language)
        _say_saved(document, target, language, unlock, terminal.show_aside if as_json else terminal.show)
        if is_internal and result.findings and not as_json:
            terminal.show(say(phrase("general.keep_internal"), language), "dim")
        return any(each.severity in failing for each in result.findings)

    _for_each(sources, review_one, as_json)


@app.command("read")
def read_command(files: Files, as_json: AsJson = False) -> None:
    """List the paragraphs and clauses of contracts."""

    def read_one(file: Path, number: int) -> bool:
        contract = Contract(_read(file))
        _print_json(read_object(str(file), contract)) if as_json else terminal.show_paragraphs(file, contract)
        return False

    _for_each(list(inputs(files)), read_one, as_json)


@app.command("redline")
def redline_command(
    file: Path,
    edits: Annotated[Path, typer.Argument(metavar="EDITS.json")],
    output: Annotated[str, typer.Option("-o", "--output", metavar="PATH", help="Where to save the redline.")],
    author: Author = None,
    unlock: Unlock = False,
) -> None:
    """Apply a list of edits as tracked changes and comments."""
    settings, culprit = load_settings(), file
    try:
        document = _read(file)
        target = Outputs([file, edits], output, several=False).name(file, "redline", document.suffix)
        culprit = edits
        wanted = parse_edits(read_bytes(edits), document)
    except ZhupiError as error:
        raise ZhupiError(f"{culprit}: {error}") from error
    _save(document, wanted, target, author or settings.author, unlock)
    _say_saved(document, target, settings.lang or "en", unlock, terminal.show)


app.command("serve")(server_commands.serve)
app.command("doctor")(server_commands.doctor)
app.add_typer(server_commands.addin, name="addin")
app.add_typer(server_commands.token, name="token")


def _language(written: str | None) -> Language | None:
    found = next((each for each in LANGUAGES if each == language_code(written)), None)
    if written and not found:
        raise ZhupiError(f"There are no messages in “{written}”. Use --lang with one of {', '.join(LANGUAGES)}.")
    return found


def _read(file: Path) -> Document:
    if isdir(file):
        raise FileError("The folder holds no Word or text files.")
    return docx_ops.read(file)


def _save(document: Document, edits: list[docx_ops.Edit], target: Path, author: str, unlock: bool) -> None:
    docx_ops.save(docx_ops.redline(document, edits, author=author, unlock=unlock, suffix=target.suffix.lower()), target)


def _say_saved(
    document: Document, target: Path, language: Language, unlock: bool, show: Callable[[str, str], None]
) -> None:
    show(say(phrase("general.saved", path=str(target)), language), "green")
    if document.locked:
        show(say(phrase("general.unlocked" if unlock else "general.locked"), language), "yellow")


def _print_json(value: Json) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def _for_each(files: list[Path], work: Callable[[Path, int], bool], as_json: bool) -> None:
    """One bad file does not stop the rest. `work` says whether it found what --fail-on asks about."""
    status = 0
    for number, file in enumerate(files, 1):
        try:
            status = max(status, FOUND_SOMETHING * work(file, number))
        except BrokenPipeError:
            raise
        except Exception as error:
            reason, status = reason_for(error), FAILED
            _print_json({"file": str(file), "error": reason}) if as_json else terminal.show_aside(
                f"{file}: {reason}", "red"
            )
    raise typer.Exit(status)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # Windows pipes default to a code page that lacks Chinese
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="zhupi")
    except ZhupiError as error:
        terminal.show_aside(error, "red")
        sys.exit(FAILED)
    except PermissionError as error:
        terminal.show_aside(f"{error.filename} cannot be used: {error.strerror}.", "red")
        sys.exit(FAILED)
