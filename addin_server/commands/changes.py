"""`zhupi review --changes`: the review of only what the other side changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import docx_ops
from addin_server.commands import terminal
from addin_server.commands.each_file import for_each, print_json, read_contract
from addin_server.describing import gaps_in_words
from addin_server.negotiation.changes import MarkupObject, Piece, markup_object
from addin_server.negotiation.changes_exports import Kind, abridged, answered, issues, requests
from addin_server.paths import Outputs, beside, ending
from docx_ops import Document
from docx_ops.errors import blaming
from review import Brief, Model, Playbook
from review.audience import Audience, check_fit_for
from review.changes import review_changes
from review.language.wording import Phrase, phrase, say, sentences
from review.reviewing import Progress

_STYLES = {"reject": "bold red", "counter": "bold yellow", "check": "bold cyan", "accept": "bold green"}


@dataclass(frozen=True)
class Job:
    """`reports` are the kinds of file that --report asked for. A finding that is `failing` exits with 1."""

    brief: Brief
    playbook: Playbook | None
    model: Model | None
    sent: Path | None
    audience: Audience
    author: str
    unlock: bool
    reports: Sequence[str]
    failing: Sequence[str]

    def run(self, sources: list[Path], outputs: Outputs, as_json: bool) -> int:
        with blaming(f"--sent {self.sent}"):
            sent = read_contract(self.sent) if self.sent else None

        def review_one(file: Path, number: int) -> bool:
            with terminal.progress(file, number, len(sources)) as progress:
                markup, saved, notice = self._review(file, sent, outputs, progress)
            if as_json:
                print_json(markup.model_dump(mode="json") | {"output": saved[0], "reports": saved[1:], "annexes": []})
            else:
                _show(markup)
            show = terminal.show_aside if as_json else terminal.show
            for path in saved:
                show(say(phrase("general.saved", path=path), markup.messages), "green")
            for each in notice:
                show(say(each, markup.messages), "yellow")
            return any(each.severity in self.failing for each in markup.findings)

        return for_each(sources, review_one, as_json)

    def _review(
        self, file: Path, sent: Document | None, outputs: Outputs, progress: Progress
    ) -> tuple[MarkupObject, list[str], list[Phrase]]:
        """Gives the paths that were saved, the redline's first, and what the user should know of them."""
        document, is_internal = read_contract(file), self.audience == "internal"
        target = outputs.name(file, ending(self.audience, unlocked=self.unlock and document.locked), document.suffix)
        check_fit_for(self.audience, document)  # before a model is paid for
        result = review_changes(
            document, sent, self.brief, self.playbook, author=self.author, model=self.model, progress=progress
        )
        language = self.brief.language or result.review.contract.language
        markup = markup_object(str(file), result, self.author, language)
        files = {target: answered(document, markup, self.audience, self.author, self.unlock, target.suffix.lower())}
        for kind in dict.fromkeys([*["docx"] * (is_internal and bool(markup.changes)), *self.reports]):
            if kind == "requests":
                files[beside(target, kind)] = requests(result.review.contract, markup)
            else:
                files[outputs.beside(target, target, "internal-issues", f".{kind}")] = issues(markup, cast(Kind, kind))
        for path, data in files.items():
            docx_ops.save(data, path)
        by_model = sum(bool(each.model and each.edits) for each in markup.findings)
        notices = {
            phrase("general.unlocked" if self.unlock else "general.locked"): document.locked,
            phrase("general.keep_internal"): is_internal and markup.findings,
            phrase("model.ask_the_doctor"): markup.model and markup.model.failed > markup.model.dropped,
            phrase("model.read_the_notes", count=by_model): by_model and not is_internal,
        }
        return markup, list(map(str, files)), [key for key, applies in notices.items() if applies]


def _excerpts(pieces: Sequence[Piece]) -> tuple[str, str]:
    """Before and after, with long stretches that did not change cut short, so that the change can be seen."""
    kept = {n: abridged(pieces, n) for n, each in enumerate(pieces) if each.old == each.new and len(pieces) > 1}
    before = "".join(kept.get(n, each.old) for n, each in enumerate(pieces))
    return before, "".join(kept.get(n, each.new) for n, each in enumerate(pieces))


def _show(markup: MarkupObject) -> None:
    def word(key: str) -> str:
        return say(phrase(key), markup.messages)

    terminal.show(markup.file, "bold")
    terminal.show(markup.summary.text)
    for each in markup.changes:
        heading = [each.clause, word(f"changes.{each.advice}"), each.title, *each.authors]
        terminal.show(f"\n{' · '.join(heading)}", _STYLES[each.advice])
        for sign, text in (*zip("-+", _excerpts(each.pieces), strict=True), ("→", each.answer.wording)):
            if text:
                terminal.show(f"  {sign} {text.strip()}", "dim")
        for line in (*(said.quoted(markup.messages) for said in each.comments), *each.effects):
            terminal.show(f"  {line}")
    if markup.elsewhere:
        terminal.show(f"\n{word('changes.elsewhere')}", "bold")
    for finding in markup.elsewhere:
        terminal.show(f"  {sentences((finding.clause,), markup.messages)} · {finding.title}\n    {finding.message}")
    if markup.comments:
        terminal.show(f"\n{word('changes.other_comments')}", "bold")
    for remark in markup.comments:
        terminal.show(f"  {' · '.join(filter(None, (remark.clause, remark.quoted(markup.messages))))}")
    for gap, _ in gaps_in_words(markup.not_reviewed, markup.messages):
        terminal.show(gap, "yellow")
    terminal.show("")
