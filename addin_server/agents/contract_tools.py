"""The tools on contracts. An agent reads each docstring and description."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, cast

from pydantic import Field

from addin_server.agents.calls import CALL, Grant, Lang, Name, PageNumber
from addin_server.agents.folders import save_new
from addin_server.agents.results import DATA, INTERNAL, Contracts, Reading, Remark, Reviewed, Saved, Terms, paged
from addin_server.describing import in_own_files, review_object, terms_object
from addin_server.edits_file import EditObject, parse_edits
from addin_server.objects import Json
from addin_server.paths import ending
from addin_server.reviews.local import brief_of, edits_by_file, local_templates, terms_of
from addin_server.reviews.playbook_files import is_built_in, playbook_named, playbook_set
from docx_ops import Comment, Document, Edit, EditError, InsertParagraph, Reply, ZhupiError, read, redline
from docx_ops.bundle import MAX_ANNEXES
from docx_ops.document import CONCEALED
from docx_ops.errors import blaming
from docx_ops.plan import MAX_EDITS
from review import Contract, Review, review
from review.audience import Audience, check_fit_for
from review.contract.annexes import with_annexes
from review.deal import Deal
from review.deal.contract_type import ContractType
from review.deal.sides import Role
from review.language.script import Language
from review.language.wording import phrase, say
from review.playbook.loading import BUILT_IN
from review.sending import private_comments

_PASSAGE = 4_000  # characters
_NOTICES = {
    "internal": "This copy is internal. It must not be sent to the other party.",
    "counterparty": "This copy is for the other party. A lawyer should read it before it is sent.",
}

_Path = Annotated[str, Field(max_length=4096)]
File = Annotated[_Path, Field(description="A Word, PDF or text file, or a scan: absolute, or from the first folder.")]
Annexes = Annotated[Sequence[_Path], Field(max_length=MAX_ANNEXES, description="Files to read as its annexes.")]
Side = Annotated[
    Name | None,
    Field(description="Our side, as the contract names it: 乙方, Customer or a company. Ask the user if unsure."),
]
OurRole = Annotated[Role | None, Field(description="Our role, only if it was misread.")]
Type = Annotated[ContractType | None, Field(description="The type of contract, only if it was misread.")]
Law = Annotated[Name | None, Field(description="The governing law, such as PRC or Brazil, only if it was misread.")]
Positions = Annotated[
    _Path | None,
    Field(description=f"A playbook's file, or one of {', '.join(BUILT_IN)}. By default the user's, or one that fits."),
]
Reader = Annotated[Audience, Field(description="Who will get the file: our own side, or the other party.")]
Output = Annotated[
    _Path | None, Field(description="A new .docx file, or a folder. By default, a free name beside the contract.")
]


@dataclass
class ContractTools:
    grant: Grant

    def list_contracts(
        self, folder: Annotated[_Path | None, Field(description="Only this folder.")] = None, page: PageNumber = 1
    ) -> Contracts:
        """List the contracts in the folders that the user allowed, at any depth, without Zhupi's own results."""
        files = dict.fromkeys(each for each in map(str, self.grant.folders.contracts(folder)) if _is_text(each))
        return paged(Contracts, {"folders": list(map(str, self.grant.folders.roots))}, "files", files, page, DATA)

    def read_contract(
        self,
        file: File,
        first: Annotated[int, Field(ge=0, description="The first paragraph wanted.")] = 0,
        last: Annotated[int | None, Field(ge=0, description="The last paragraph wanted.")] = None,
        page: PageNumber = 1,
    ) -> Reading:
        """Read a contract's paragraphs and comments, with the positions that findings and edits use.

        The body and its tables come first, then headers, footers and notes. Empty paragraphs are left out.
        Tracked changes are read as accepted. `label` is an automatic number, and is no part of `text`.
        """
        document = _read(self.grant.folders.file(file))
        head: Json = {"file": file, "language": Contract(document).language, "locked": document.locked}
        head["tracked_changes"] = len(document.revisions)
        unread = document.unread_pages and phrase("originals.unread", pages=tuple(map(str, document.unread_pages)))
        gaps = [say(each, "en") for each in (unread, document.embedded and phrase("general.embedded")) if each]
        return paged(Reading, head, "paragraphs", _passages(document, first, last), page, DATA, *gaps)

    def review_contract(
        self,
        file: File,
        side: Side = None,
        annexes: Annexes = (),
        playbook: Positions = None,
        role: OurRole = None,
        contract_type: Type = None,
        law: Law = None,
        lang: Lang = None,
        page: PageNumber = 1,
    ) -> Reviewed:
        """Review a Chinese, English or Portuguese contract for our side. Nothing is saved.

        Finds drafting slips (sums, dates, references, definitions), terms that Chinese or Brazilian law forbids,
        and departures from the playbook, the most severe first, each with its quotation and any proposed edits.
        With no side, the review is neutral. Tell the user of anything `not_reviewed` or `unjudged`.
        """
        document = _read(*map(self.grant.folders.file, (file, *annexes)))
        result, language = self._review(document, side, playbook, role, contract_type, law, lang)
        found = in_own_files(review_object(file, result, language).model_dump(mode="json", exclude={"terms"}), document)
        found["unjudged"] = [each["title"] for each in found.pop("checklist") if each["status"] == "needs-model"]
        return paged(Reviewed, found, "findings", found.pop("findings"), page, DATA, INTERNAL)

    def key_terms(self, file: File, lang: Lang = None, page: PageNumber = 1) -> Terms:
        """Extract a contract's parties, dates, value, notice periods, liability cap, governing law and forum.

        Each comes with its quotation, and is null where it was not found. `provisions` locates clauses by kind.
        """
        deal = Deal(_read(self.grant.folders.file(file)))
        language = lang or self.grant.settings.lang or deal.language
        known, usage, trouble = terms_of(deal, self.grant.model(), language)
        found = terms_object(file, deal, known, language) | {"usage": usage.model_dump(mode="json")}
        return paged(Terms, found, "provisions", cast(list[Json], found.pop("provisions")), page, DATA, trouble)

    def save_review(
        self,
        file: File,
        audience: Reader = "internal",
        side: Side = None,
        annexes: Annexes = (),
        playbook: Positions = None,
        role: OurRole = None,
        contract_type: Type = None,
        law: Law = None,
        lang: Lang = None,
        findings: Annotated[list[Name] | None, Field(description="The ids of those to mark. By default, all.")] = None,
        output: Output = None,
    ) -> Saved:
        """Save a review as a new Word file, with tracked changes and comments. Give review_contract's arguments.

        The `internal` copy holds our reasons and ratings. The `counterparty` copy holds only the changes and the
        notes meant for the other party. No file is ever changed or replaced.
        """
        folders = self.grant.folders
        source, *others = map(folders.file, (file, *annexes))
        document, kind = _read(source, *others), ending(audience, unlocked=False)
        names = folders.names(source, output, kind, document.suffix)
        check_fit_for(audience, document)  # before a model is paid for
        result, language = self._review(document, side, playbook, role, contract_type, law, lang)
        if findings is not None:
            if unknown := set(findings) - {each.id for each in result.findings}:
                raise ZhupiError(f"This review has no finding {min(unknown)}. Give review_contract's arguments.")
            result = replace(result, findings=tuple(each for each in result.findings if each.id in findings))
        own, *rest = edits_by_file(result, audience, language)
        data, marked = self._redline(*own), [self._redline(each, edits) if edits else None for each, edits in rest]
        target = save_new(data, names)
        saved = [
            str(save_new(data, folders.names(path, str(target.parent), kind, each.suffix))) if data else None
            for path, (each, _), data in zip(others, rest, marked, strict=True)
        ]
        return _saved(result.contract.document, audience, target, saved)

    def redline_contract(
        self,
        file: File,
        edits: Annotated[list[EditObject], Field(min_length=1, max_length=MAX_EDITS)],
        audience: Reader = "internal",
        output: Output = None,
    ) -> Saved:
        """Apply your own edits to a new copy of a contract, as tracked changes and comments. If one fails, all do.

        {"find": "a quotation that occurs once", "text": "its replacement", "comment": "optional"} is the safest.
        {"paragraph", "start", "end", "text"} counts code points of the unedited text, `end` exclusive.
        An empty `text` deletes, and without `text` it is a comment alone. {"after": paragraph, "text"} adds a
        paragraph, and {"reply_to": a comment's id, "comment"} answers one. Write in the clause's language.
        `internal` marks each comment as internal. For the `counterparty`, never write our reasons, ratings or
        fallbacks: your words go in as they are. No file is ever changed or replaced.
        """
        document = _read(source := self.grant.folders.file(file))
        names = self.grant.folders.names(source, output, ending(audience, unlocked=False), document.suffix)
        check_fit_for(audience, document)
        wanted = parse_edits(json.dumps([each.model_dump() for each in edits]).encode(), document)
        if audience == "internal":
            mark = say(phrase("general.internal"), self.grant.settings.lang or Contract(document).language)
            wanted = [_marked(each, mark) for each in wanted]
        data = self._redline(document, wanted)
        if audience == "counterparty" and private_comments(read(data)):
            raise EditError("One of your comments is marked as internal, so the other side must not see it.")
        return _saved(document, audience, save_new(data, names), [])

    def _review(
        self,
        document: Document,
        side: str | None,
        playbook: str | None,
        role: Role | None,
        contract_type: ContractType | None,
        law: str | None,
        lang: Language | None,
    ) -> tuple[Review, Language]:
        settings, call = self.grant.settings, CALL.get()
        brief = brief_of(side, role, contract_type, law, settings)
        brief = replace(brief, depth=settings.llm_depth, language=lang or settings.lang)
        is_a_file = playbook and not is_built_in(playbook)
        name = str(self.grant.folders.path(playbook)) if playbook and is_a_file else playbook or playbook_set(settings)
        result = review(
            document,
            brief,
            playbook_named(name),
            model=self.grant.model(),
            templates=local_templates(settings, partial(print, file=sys.stderr)),
            progress=lambda done, steps, found: call.go_on(f"Reviewing: step {done} of {steps}"),
        )
        return result, brief.language or result.contract.language

    def _redline(self, document: Document, edits: list[Edit]) -> bytes:
        data = redline(document, edits, author=self.grant.settings.author)
        CALL.get().go_on("Saving")
        return data


def _read(*files: Path) -> Document:
    """A contract, and any annexes."""
    if len(set(files)) < len(files):
        raise ZhupiError("A file is named twice among the contract and its annexes.")
    call, documents = CALL.get(), list[tuple[str, Document]]()
    for file in files:
        call.go_on("Reading")
        with blaming(file):
            documents.append((file.name, read(file, progress=lambda n, of: call.go_on(f"Reading: page {n} of {of}"))))
    return with_annexes(documents[0][1], documents[1:])


def _passages(document: Document, first: int, last: int | None) -> Iterator[Json]:
    remarks = defaultdict[int, list[Json]](list)
    for each in document.remarks:
        remarks[each.span.paragraph if each.span else 0].append({e: getattr(each, e) for e in Remark.model_fields})
    for paragraph in document.paragraphs[first : None if last is None else last + 1]:
        marks = [each for each in paragraph.marks if each.kind in CONCEALED]
        for start in range(0, len(paragraph.text) or paragraph.index in remarks, _PASSAGE):
            yield {
                "paragraph": paragraph.index,
                "start": start,
                "story": paragraph.story,
                "label": paragraph.label,
                "text": paragraph.text[start : start + _PASSAGE],
                "marks": [each._asdict() for each in marks if each.start < start + _PASSAGE and start < each.end],
                "comments": remarks.pop(paragraph.index, []),
            }


def _marked(edit: Edit, mark: str) -> Edit:
    """So that `zhupi clean` finds the comment, and no copy for the other side is made from this one."""
    if isinstance(edit, Comment | Reply):
        return replace(edit, text=f"{mark}\n{edit.text}")
    if isinstance(edit, InsertParagraph) and edit.comment:
        return replace(edit, comment=f"{mark}\n{edit.comment}")
    return edit


def _saved(document: Document, audience: Audience, target: Path, annexes: list[str | None]) -> Saved:
    said = [_NOTICES[audience]]
    if audience == "counterparty" and (document.remarks or document.revisions):
        said.append("It keeps the comments and tracked changes that the original had: ask the user to check those.")
    if document.locked:
        said.append("It keeps the original's editing lock.")
    return Saved(notice=" ".join(said), audience=audience, output=str(target), annexes=annexes)


def _is_text(name: str) -> bool:
    """A name in another encoding than the system's cannot be put in JSON."""
    return name.encode(errors="replace").decode() == name
