"""`zhupi terms`: what each contract comes to, in the terminal or as a row of a spreadsheet."""

from pathlib import Path
from statistics import mode
from typing import Annotated

import typer

from addin_server import terminal
from addin_server.batch import AsJson, Files, Lang, NoModel, for_each, language_asked, print_json, read_contract
from addin_server.objects import terms_object
from addin_server.paths import check_output, inputs
from addin_server.settings import load_settings
from docx_ops import save
from review.deal import Deal
from review.language.script import Language
from review.language.wording import phrase, say
from review.report.sheets import to_csv, to_xlsx
from review.report.terms import Entry, register


def terms(
    files: Files,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT", help="A .csv or .xlsx file, a row to a contract.")
    ] = None,
    lang: Lang = None,
    no_llm: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """List the parties, dates, sums and other key terms of contracts."""
    asked, sources = language_asked(lang, load_settings()), list(inputs(files))
    entries, languages = list[Entry](), list[Language]()
    if output:
        check_output(output, sources, (".xlsx", ".csv"))

    def read_one(file: Path, number: int) -> bool:
        with terminal.progress(file, number, len(sources)):
            deal = Deal(read_contract(file))
            language, entry = asked or deal.language, Entry(str(file), deal.type, deal.terms)
            found = terms_object(str(file), deal, language) if as_json else None
        if found:
            print_json(found)
        elif not output:
            terminal.show_terms(file, deal, language)
        entries.append(entry)
        languages.append(language)
        return False

    status = for_each(sources, read_one, as_json, lambda file, reason: entries.append(Entry(str(file), error=reason)))
    if output:
        language = asked or mode(languages or ["en"])
        sheet = register(entries, language)
        save(to_csv(sheet) if output.suffix.lower() == ".csv" else to_xlsx([sheet]), output)
        show = terminal.show_aside if as_json else terminal.show
        show(say(phrase("general.saved", path=str(output)), language), "green")
    raise typer.Exit(status)
