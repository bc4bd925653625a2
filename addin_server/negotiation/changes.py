"""The review of their markup as JSON, and the lawyer's answers to it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator

from addin_server.describing import review_object
from addin_server.objects import FindingObject, Object, Place, ReviewObject
from addin_server.reviews.cards import Change as Rewording
from addin_server.reviews.cards import Typed, changes_of
from docx_ops import Document, Edit, EditError, Replace
from docx_ops.diff import Change as Hunk
from docx_ops.diff import differences
from docx_ops.document import Remark
from review import Finding
from review.audience import places_of
from review.changes import Action, Advice, Markup
from review.changes.change import Kind
from review.changes.counters import edited
from review.changes.replies import Threads, reply_for
from review.contract.places import place_of
from review.findings import Severity
from review.language.script import Language
from review.language.wording import Argument, phrase, say, sentences, shortened

_PRIORITIES = 5


class Answer(Object):
    """One way to answer a change. `name` is for us alone, and `wording` is how a counter would read.

    `in_document` says that Word has carried it out.
    """

    action: Action
    name: str
    wording: str | None
    reply: str
    changes: list[Rewording]
    in_document: bool = False


class Choice(Object):
    """`option` counts from 0 in the change's `options`. Or else `wording` is a counter of the lawyer's own."""

    model_config = ConfigDict(extra="forbid")

    option: Annotated[int, Field(ge=0)] | None = None
    wording: Typed | None = None
    reply: Typed | None = None
    in_document: bool = False

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if (self.option is None) == (not self.wording):
            raise ValueError("give either an option or a wording")
        return self


class Piece(Object):
    """Of the changed passage: words that stayed, words that they deleted, and words that they added."""

    old: str
    new: str


class Said(Object):
    """`answers` is the comment that opens its thread, where it is a reply."""

    clause: str
    author: str
    text: str
    answers: str | None = None

    def quoted(self, language: Language) -> str:
        said = phrase("changes.said", author=self.author, text=self.text)
        return say(phrase("report.in_reply", said=said, to=shortened(self.answers)) if self.answers else said, language)


class ChangeObject(Place):
    """`id` is that of its finding. `answer` goes into the files: our advice, until the lawyer has `decided`.

    `thread` is the id of their comment, if the reply belongs under one. `place` is where it goes otherwise.
    `counter_reply` goes with a counter of the lawyer's own, and is null where the change spans paragraphs.
    """

    id: str
    kind: Kind
    title: str
    clause: str
    page: int | None
    authors: list[str]
    date: str | None
    tracked: bool
    hidden: bool
    before: str
    after: str
    pieces: list[Piece]
    severity: Severity
    effects: list[str]
    gist: str
    advice: Action
    answer: Answer
    decided: bool = False
    options: list[Answer]
    counter_reply: str | None
    comments: list[Said]
    thread: str | None
    place: Place

    def answered(self, choice: Choice, document: Document | None) -> Answer:
        """`document` is needed for a wording, to narrow it to the words that differ."""
        if choice.option is not None and choice.option < len(self.options):
            answer = self.options[choice.option]
        elif choice.wording and document and self.counter_reply is not None:
            wording = _spaced_like(self.after or self.before, " ".join(choice.wording.splitlines()))
            changes = changes_of(document, [Replace(self.span, wording)])
            answer = Answer(action="counter", name="", wording=wording, reply=self.counter_reply, changes=changes)
        else:
            raise EditError(f"Change {self.id} has no such option, or cannot be reworded as one passage.")
        reply = answer.reply if choice.reply is None else choice.reply
        return answer.model_copy(update={"reply": reply, "in_document": choice.in_document})

    def carried(self, earlier: "ChangeObject") -> Answer | None:
        """Its answer in an earlier review, if that can still be given."""
        was = earlier.answer
        same = (each for each in self.options if (each.action, each.wording) == (was.action, was.wording))
        answer = next(same, was if earlier.span == self.span and was.action == "counter" else None)
        return answer and answer.model_copy(update={"reply": was.reply, "in_document": False})


class MarkupObject(ReviewObject):
    """`caveats` says what was checked. `comments` are theirs on no change. `messages` is the language of our part."""

    changes: list[ChangeObject]
    caveats: str
    comments: list[Said]
    messages: Language

    @property
    def elsewhere(self) -> list[FindingObject]:
        return [each for each in self.findings if not each.check.startswith("change/")]


def markup_object(file: str, markup: Markup, author: str, language: Language) -> MarkupObject:
    whole, findings = review_object(file, markup.review, language), {each.id: each for each in markup.review.findings}
    coverage = markup.review.deepening.coverage if markup.review.deepening else ()
    gravest = [each.id for each in markup.review.findings if each.id in markup.advice and each.severity != "low"]
    whole.summary.text = sentences((*markup.summary, *coverage), language)
    whole.summary.priorities = gravest[:_PRIORITIES]
    describer = _Describer(markup, Threads(markup.versions.received, markup.versions.sent, author), language)
    return MarkupObject(
        **dict(whole),
        changes=[describer.change(advice, findings[key]) for key, advice in markup.advice.items()],
        caveats=sentences(markup.caveats, language),
        comments=describer.said(describer.threads.left()),
        messages=language,
    )


class _Describer:
    def __init__(self, markup: Markup, threads: Threads, language: Language) -> None:
        self.markup, self.threads, self.language = markup, threads, language
        # Planning an edit goes through all the revisions and comments, and this is done for each answer.
        self.document = replace(markup.versions.received, revisions=(), remarks=())
        self.texts = {each.id: each.text for each in markup.versions.received.remarks}

    def change(self, advice: Advice, finding: Finding) -> ChangeObject:
        change, document = advice.change, self.document
        after = "\n".join(map(document.quote, change.new))
        before = "\n".join(map(self.markup.versions.before.quote, change.old))
        if change.kind in ("accepted", "earlier"):
            before = edited(document, change.at, change.undo)

        def answer(action: Action, edits: tuple[Edit, ...] = (), name: Argument = "") -> Answer:
            worded = (edited(document, each, edits) for each in change.new)
            return Answer(
                action=action,
                name=self.words(name),
                wording="\n".join(worded) if action == "counter" else None,
                reply=sentences(reply_for(advice, action, before), finding.language),
                changes=changes_of(document, edits) if edits else [],
            )

        options, remarks = [answer("accept")], self.threads.take(change)
        if change.kind != "accepted":
            counters = (answer("counter", each.edits, each.name) for each in advice.counters)
            options += [*counters, answer("reject", change.undo), answer("check")]
        is_one_passage = change.kind in ("reworded", "added", "deleted") and len(change.new) <= 1
        can_reword = is_one_passage and (bool(change.new) or not change.is_whole)
        return ChangeObject(
            **Place.of(change.at).model_dump(),
            id=finding.id,
            kind=change.kind,
            title=self.words(phrase(f"change_kind.{finding.check.removeprefix('change/')}")),
            clause=self.words(finding.place),
            page=finding.page,
            authors=list(change.authors),
            date=change.date,
            tracked=not change.untracked and change.kind != "concealed",
            hidden=bool(change.concealed),
            before=before,
            after=after,
            pieces=list(pieces(before, after)),
            severity=advice.severity,
            effects=[self.words(*each) for each in advice.reasons],
            gist=self.words(*advice.gist),
            advice=advice.action,
            answer=next(each for each in options if each.action == advice.action),
            options=options,
            counter_reply=answer("counter").reply if can_reword else None,
            comments=self.said(remarks),
            thread=(remarks[0].parent or remarks[0].id) if remarks else None,
            place=Place.of(places_of(document, finding)[0]),
        )

    def said(self, remarks: list[Remark]) -> list[Said]:
        places = (self.threads.span_of(each) for each in remarks)
        clauses = (self.words(place_of(self.markup.review.contract, each)) if each else "" for each in places)
        shown = {each.id for each in remarks}
        return [
            Said(clause=at, author=each.author, text=each.text, answers=self._opening(each, shown))
            for each, at in zip(remarks, clauses, strict=True)
        ]

    def _opening(self, reply: Remark, shown: set[str]) -> str | None:
        """A bare "Not agreed" says nothing without the comment that it answers."""
        return self.texts.get(reply.parent) if reply.parent and reply.parent not in shown else None

    def words(self, *parts: Argument) -> str:
        return sentences(parts, self.language)


def pieces(before: str, after: str) -> Iterator[Piece]:
    at = 0
    for each in [*differences(before, Hunk(0, len(before), after)), Hunk(len(before), len(before), "")]:
        found = (before[at : each.start],) * 2, (before[each.start : each.end], each.text)
        yield from (Piece(old=old, new=new) for old, new in found if old or new)
        at = each.end


def _spaced_like(model: str, text: str) -> str:
    return model[: len(model) - len(model.lstrip())] + text + model[len(model.rstrip()) :]
