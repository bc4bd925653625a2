"""`zhupi review`."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from os.path import isfile
from pathlib import Path
from typing import Annotated, cast

import typer

import docx_ops
from addin_server.commands import terminal
from addin_server.commands.each_file import (
    AsJson,
    Audience,
    Author,
    DepthOption,
    Files,
    Lang,
    NoModel,
    Unlock,
    for_each,
    language_asked,
    model_asked,
    print_json,
    read_contract,
)
from addin_server.commands.redline import save_redline, say_saved
from addin_server.describing import in_own_files, review_object
from addin_server.paths import Outputs, beside, ending, inputs, is_same_file
from addin_server.reviews.local import brief_of, edits_by_file, local_templates
from addin_server.reviews.playbook_files import playbook_named, playbook_set
from addin_server.settings import load_settings
from docx_ops import Document, ZhupiError
from docx_ops.errors import blaming
from review import Review, review
from review.audience import check_fit_for
from review.contract.annexes import with_annexes
from review.deal.contract_type import CONTRACT_TYPES
from review.deal.deal import MAX_INSTRUCTION
from review.findings import SEVERITIES
from review.language.script import Language
from review.language.wording import Phrase, all_of, phrase, say
from review.sending import left_in


class Severity(StrEnum):
    high = "high"
    medium = "medium"
    low = "low"


class Report(StrEnum):
    docx = "docx"
    html = "html"
    xlsx = "xlsx"
    requests = "requests"


def review_command(
    files: Files,
    output: Annotated[
        str | None, typer.Option("-o", "--output", metavar="PATH", help="A file, or a folder for several.")
    ] = None,
    annex: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="An annex, to be read with the contract. Repeatable.")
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
    changes: Annotated[bool, typer.Option("--changes", help="Review only what the other side changed.")] = False,
    sent: Annotated[
        Path | None, typer.Option(metavar="OUR_VERSION", help="The version that we sent, to expose untracked changes.")
    ] = None,
    no_llm: NoModel = False,
    no_template: Annotated[
        bool, typer.Option("--no-template", help="Review all of a contract on our own template.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Review contracts for our side, and save each with comments and tracked changes."""
    settings, kinds, is_internal = load_settings(), list(dict.fromkeys(report or ())), audience is Audience.internal
    asked = language_asked(lang, settings)
    if ours := [each for each in kinds if each is not Report.requests and not is_internal]:
        raise ZhupiError(
            f"--report {ours[0]} holds our reasons and fallbacks, so it is not saved beside a file for the other side. "
            "Ask for it without --audience counterparty."
        )
    brief = brief_of(side, role, contract_type, law, settings)
    if len(instruction or "") > MAX_INSTRUCTION:
        raise ZhupiError(f"--instruction is longer than the limit of {MAX_INSTRUCTION:,} characters.")
    brief = replace(brief, depth=depth.value if depth else settings.llm_depth, instruction=instruction, language=asked)
    name = playbook or playbook_set(settings)
    positions = playbook_named(name)
    rules_file = [Path(name)] if name and isfile(name) else []
    others = [*rules_file, *([sent] if sent else [])]
    annexes = list(dict.fromkeys(inputs(annex or [], but=[*files, *others])))
    sources = list(inputs(files, but=[*others, *annexes]))
    if annexes and (len(sources) > 1 or any(is_same_file(sources[0], each) for each in annexes)):
        raise ZhupiError("--annex goes with one contract, which is not among its annexes.")
    if annexes and (changes or sent):
        raise ZhupiError("Their changes are reviewed a file at a time. Name each annex as a FILE, without --annex.")
    outputs = Outputs([*sources, *annexes, *others], output, several=len(files) > 1 or sources != files)
    failing = SEVERITIES[: SEVERITIES.index(fail_on.value) + 1] if fail_on else ()
    model = model_asked(settings, no_llm, asked)
    templates = None if no_template else local_templates(settings, terminal.warn)
    if instruction and not model:
        terminal.warn("--instruction is for a language model, and none is used.")
    if changes or sent:
        from addin_server.commands.changes import Job

        job = Job(brief, positions, model, sent, audience.value, author or settings.author, unlock, kinds, failing)
        raise typer.Exit(job.run(sources, outputs, as_json))

    def review_one(file: Path, number: int) -> bool:
        with terminal.progress(file, number, len(sources)) as progress:
            document = with_annexes(read_contract(file), [(each.name, _read_annex(each)) for each in annexes])
            target = outputs.name(file, ending(audience, unlocked=unlock and document.locked), document.suffix)
            check_fit_for(audience.value, document)  # before a model is paid for
            result = review(document, brief, positions, model=model, templates=templates, progress=progress)
            language = asked or result.contract.language
            reports = {beside(target, kind): _report(file, result, kind, language) for kind in kinds}
            (own, edits), *others = edits_by_file(result, audience.value, language)
            save_redline(own, edits, target, author or settings.author, unlock)
            marked = list[Path | None]()
            for source, (each, edits) in zip(annexes, others, strict=True):
                kind = ending(audience, unlocked=unlock and each.locked)
                marked.append(path := outputs.beside(target, source, kind, each.suffix) if edits else None)
                if path:
                    save_redline(each, edits, path, author or settings.author, unlock)
            for path, data in reports.items():
                docx_ops.save(data, path)
        if as_json:
            saved = {"output": str(target), "reports": list(map(str, reports))}
            listed = [{"file": str(e), "output": path and str(path)} for e, path in zip(annexes, marked, strict=True)]
            shown = in_own_files(review_object(str(file), result, language).model_dump(mode="json"), document)
            print_json(shown | saved | {"annexes": listed})
        else:
            terminal.show_review(file, result, language)
            for hint in _hints(result, author or settings.author):
                terminal.show(say(hint, language), "dim")
        say_saved(
            document,
            [target, *filter(None, marked), *reports],
            language,
            unlock,
            terminal.show_aside if as_json else terminal.show,
        )
        if result.deepening and result.deepening.failed:
            terminal.warn(say(phrase("model.ask_the_doctor"), language))
        if not is_internal and (count := sum(bool(each.model and each.for_them) for each in result.findings)):
            terminal.warn(say(phrase("model.read_the_notes", count=count), language))
        for leftover in () if is_internal else left_in(document):
            terminal.show_aside(say(leftover, language), "yellow")
        if is_internal and result.findings and not as_json:
            terminal.show(say(phrase("general.keep_internal"), language), "dim")
        return any(each.severity in failing for each in result.findings)

    raise typer.Exit(for_each(sources, review_one, as_json))


def _hints(result: Review, author: str) -> Iterator[Phrase]:
    """The options that would have made more of this file."""
    deal = result.contract
    if not deal.us and (labels := tuple(each.label for each in deal.sides)):
        yield phrase("commands.name_a_side", parties=labels)
    if any(isinstance(each, Phrase) and each.key == "summary.no_role" for each in result.stance):
        yield phrase("commands.name_a_role")
    if others := tuple(dict.fromkeys(each.author or "?" for each in deal.document.revisions if each.author != author)):
        yield phrase("commands.has_markup", authors=all_of(others))


def _read_annex(file: Path) -> Document:
    with blaming(file):
        return read_contract(file)


def _report(file: Path, result: Review, kind: Report, language: Language) -> bytes:
    from addin_server.reviews import exports
    from addin_server.reviews.cards import Item, card_of

    contract = result.contract
    items = [Item(finding=card_of(contract.document, each, language)) for each in result.findings]
    if kind is Report.requests:
        return exports.requests_for(contract, items)
    format_ = cast(exports.Kind, kind.value)
    return exports.report_on(file.name, contract, review_object(str(file), result, language), items, format_, language)
