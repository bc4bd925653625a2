"""The `zhupi` command."""

import io
import sys
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from os.path import expanduser, isfile
from pathlib import Path
from typing import Annotated, cast

import typer

import docx_ops
from addin_server import eval_command, model_commands, playbook_commands, server_commands, terminal, terms_command
from addin_server.batch import (
    FAILED,
    AsJson,
    DepthOption,
    Files,
    Lang,
    NoModel,
    for_each,
    language_asked,
    model_asked,
    print_json,
    read_contract,
)
from addin_server.edits_file import parse_edits
from addin_server.objects import gap_comments, gap_object, read_object, review_object
from addin_server.paths import Outputs, beside, ending, inputs
from addin_server.settings import Settings, home, load_settings
from docx_ops import Document, ZhupiError
from docx_ops.files import read_bytes
from review import Brief, Contract, Review, edits_for, review
from review.audience import check_fit_for
from review.deal.contract_type import CONTRACT_TYPES, ContractType
from review.deal.deal import MAX_INSTRUCTION
from review.deal.governing_law import place_named
from review.deal.sides import ROLES, Role
from review.findings import SEVERITIES
from review.language.lexicon import lexicon_for
from review.language.script import LANGUAGES, Language, fold
from review.language.wording import phrase, say
from review.playbook.schema import one_of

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


class Report(StrEnum):
    docx = "docx"
    html = "html"
    xlsx = "xlsx"
    requests = "requests"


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
    role: Annotated[
        str | None, typer.Option("--role", metavar="ROLE", help="Our role, such as buyer or tenant, if it is misread.")
    ] = None,
    contract_type: Annotated[
        str | None, typer.Option("--type", metavar="TYPE", help=f"One of {', '.join(CONTRACT_TYPES)}.")
    ] = None,
    law: Annotated[str | None, typer.Option(metavar="PLACE", help="The governing law: China, Brazil, …")] = None,
    playbook: Annotated[
        str | None, typer.Option(metavar="P", help="A YAML, Word or Excel file, or a built-in playbook's name.")
    ] = None,
    audience: Annotated[Audience, typer.Option(help="Who will read the comments.")] = Audience.internal,
    report: Annotated[
        list[Report] | None, typer.Option(help="Also save a report, or the table of requested changes. Repeatable.")
    ] = None,
    author: Author = None,
    lang: Lang = None,
    unlock: Unlock = False,
    fail_on: Annotated[Severity | None, typer.Option(help="Exit with 1 on a finding this severe.")] = None,
    depth: DepthOption = None,
    instruction: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What the model is to heed in this deal.")
    ] = None,
    no_llm: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Review contracts for our side, and save each with comments and tracked changes."""
    settings, kinds, is_internal = load_settings(), list(dict.fromkeys(report or ())), audience is Audience.internal
    if ours := [each for each in kinds if each is not Report.requests and not is_internal]:
        raise ZhupiError(
            f"--report {ours[0]} holds our reasons and fallbacks, so it is not saved beside a file for the other side. "
            "Ask for it without --audience counterparty."
        )
    asked, brief = language_asked(lang, settings), _brief(side, role, contract_type, law, settings)
    if len(instruction or "") > MAX_INSTRUCTION:
        raise ZhupiError(f"--instruction is longer than the limit of {MAX_INSTRUCTION:,} characters.")
    brief = replace(brief, depth=depth.value if depth else settings.llm_depth, instruction=instruction, language=asked)
    name = playbook or _playbook_set(settings)
    positions = playbook_commands.playbook_named(name) if name else None
    rules_file = [Path(name)] if name and isfile(name) else []
    sources = list(inputs(files, but=rules_file))
    outputs = Outputs([*sources, *rules_file], output, several=len(files) > 1 or sources != files)
    failing = SEVERITIES[: SEVERITIES.index(fail_on.value) + 1] if fail_on else ()
    model = model_asked(settings, no_llm, asked)
    if instruction and not model:
        terminal.show_aside("--instruction is for a language model, and none is used.", "yellow")

    def review_one(file: Path, number: int) -> bool:
        with terminal.progress(file, number, len(sources)) as progress:
            document = read_contract(file)
            target = outputs.name(file, ending(audience, unlocked=unlock and document.locked), document.suffix)
            check_fit_for(audience.value, document)  # before a model is paid for
            result = review(document, brief, positions, model=model, progress=progress)
            language = asked or result.contract.language
            edits = edits_for(document, result.findings, audience.value, language)
            gaps = (gap_object(result.contract, each, language) for each in result.not_reviewed)
            edits += gap_comments(document, gaps, language) if is_internal else []
            reports = {beside(target, kind): _report(file, result, kind, language) for kind in kinds}
            _save(document, edits, target, author or settings.author, unlock)
            for path, data in reports.items():
                docx_ops.save(data, path)
        if as_json:
            saved = {"output": str(target), "reports": list(map(str, reports))}
            print_json(review_object(str(file), result, language).model_dump(mode="json") | saved)
        else:
            terminal.show_review(file, result, language)
        _say_saved(document, [target, *reports], language, unlock, terminal.show_aside if as_json else terminal.show)
        if result.deepening and result.deepening.failed:
            terminal.show_aside(say(phrase("model.ask_the_doctor"), language), "yellow")
        if not is_internal and (count := sum(bool(each.model and each.for_them) for each in result.findings)):
            terminal.show_aside(say(phrase("model.read_the_notes", count=count), language), "yellow")
        if is_internal and result.findings and not as_json:
            terminal.show(say(phrase("general.keep_internal"), language), "dim")
        return any(each.severity in failing for each in result.findings)

    raise typer.Exit(for_each(sources, review_one, as_json))


@app.command("read")
def read_command(files: Files, as_json: AsJson = False) -> None:
    """List the paragraphs and clauses of contracts."""

    def read_one(file: Path, number: int) -> bool:
        contract = Contract(read_contract(file))
        print_json(read_object(str(file), contract)) if as_json else terminal.show_paragraphs(file, contract)
        return False

    raise typer.Exit(for_each(list(inputs(files)), read_one, as_json))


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
        document = read_contract(file)
        target = Outputs([file, edits], output, several=False).name(file, "redline", document.suffix)
        culprit = edits
        wanted = parse_edits(read_bytes(edits), document)
    except ZhupiError as error:
        raise ZhupiError(f"{culprit}: {error}") from error
    _save(document, wanted, target, author or settings.author, unlock)
    _say_saved(document, [target], settings.lang or "en", unlock, terminal.show)


app.command("terms")(terms_command.terms)
app.add_typer(playbook_commands.app, name="playbook")
app.command("eval")(eval_command.evaluate)
app.add_typer(model_commands.app, name="model")
app.command("serve")(server_commands.serve)
app.command("doctor")(server_commands.doctor)
app.add_typer(server_commands.addin, name="addin")
app.add_typer(server_commands.token, name="token")


def _brief(side: str | None, role: str | None, contract_type: str | None, law: str | None, settings: Settings) -> Brief:
    """With nothing else to go by, a role says which side is ours."""
    names, word = settings.our_names or (), fold(role or "").strip().lower()
    try:
        known = word and one_of(lexicon_for(LANGUAGES).tables["roles"].get(word, word), list(ROLES), "a role")
        kind = contract_type and one_of(contract_type.lower(), list(CONTRACT_TYPES), "a type of contract")
    except ValueError as error:
        raise ZhupiError(str(error)) from error
    side = side or (None if names else known or None)
    return Brief(side, cast(Role, known) or None, names, cast(ContractType, kind) or None, law and place_named(law))


def _playbook_set(settings: Settings) -> str | None:
    """A relative path is looked for beside the settings first, so that it holds in any folder."""
    name = settings.playbook and expanduser(settings.playbook)
    return str(home() / name) if name and isfile(home() / name) else name


def _report(file: Path, result: Review, kind: Report, language: Language) -> bytes:
    from addin_server import exports
    from addin_server.cards import Item, card_of

    contract = result.contract
    items = [Item(finding=card_of(contract.document, each, language)) for each in result.findings]
    if kind is Report.requests:
        return exports.requests_for(contract, items)
    format_ = cast(exports.Kind, kind.value)
    return exports.report_on(file.name, contract, review_object(str(file), result, language), items, format_, language)


def _save(document: Document, edits: list[docx_ops.Edit], target: Path, author: str, unlock: bool) -> None:
    docx_ops.save(docx_ops.redline(document, edits, author=author, unlock=unlock, suffix=target.suffix.lower()), target)


def _say_saved(
    document: Document, saved: list[Path], language: Language, unlock: bool, show: Callable[[str, str], None]
) -> None:
    for path in saved:
        show(say(phrase("general.saved", path=str(path)), language), "green")
    if document.locked:
        show(say(phrase("general.unlocked" if unlock else "general.locked"), language), "yellow")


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
