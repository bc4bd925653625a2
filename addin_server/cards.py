"""A finding as a lawyer works on it: its card, the decision on it, and the edits that the two come to."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from addin_server.objects import FindingObject, Object, Place, finding_object
from docx_ops import DeleteParagraph, Document, Edit, EditError, InsertParagraph, Replace
from docx_ops.plan import MAX_EDIT_LENGTH, MAX_EDITS, Plan, writable
from review import Finding
from review.audience import Audience, Wording, places_of, wording_for
from review.language.script import Language
from review.language.wording import phrase, say

Action = Literal["open", "apply", "comment", "dismiss"]
MAX_COMMENT_LENGTH = 10_000


def _typed(text: str) -> str:
    try:
        return writable(text)
    except EditError as error:
        raise ValueError(str(error)) from error


Typed = Annotated[str, Field(max_length=MAX_COMMENT_LENGTH), AfterValidator(_typed), AfterValidator(str.strip)]


class Change(Place):
    """One tracked change. A new paragraph goes after `paragraph`; `start` and `end` matter only to `replace`."""

    kind: Literal["replace", "insert-paragraph", "delete-paragraph"] = "replace"
    text: Annotated[str, Field(max_length=MAX_EDIT_LENGTH), AfterValidator(_typed)] = ""

    @property
    def edit(self) -> Edit:
        if self.kind == "insert-paragraph":
            return InsertParagraph(self.paragraph, self.text)
        return Replace(self.span, self.text) if self.kind == "replace" else DeleteParagraph(self.paragraph)


class Comments(Object):
    internal: Wording
    counterparty: Wording


class Card(FindingObject):
    """A finding, with all that it takes to put it into a document. `places` are where its comments go."""

    title: str
    changes: list[Change]
    places: list[Place]
    comments: Comments


class Decision(Object):
    """`changes` and `comment` replace the card's own. `in_document` says that Word has carried the decision out."""

    model_config = ConfigDict(extra="forbid")

    action: Action = "open"
    reason: Typed | None = None
    audience: Audience = "counterparty"
    comment: Typed | None = None
    changes: Annotated[list[Change], Field(max_length=MAX_EDITS)] | None = None
    in_document: bool = False

    @model_validator(mode="after")
    def _has_its_reason(self) -> Self:
        if self.action == "dismiss" and not self.reason:
            raise ValueError("a dismissal needs a reason")
        return self


class Item(Object):
    finding: Card
    decision: Decision = Decision()

    @property
    def changes(self) -> list[Change]:
        return self.finding.changes if self.decision.changes is None else self.decision.changes

    def comment(self, audience: Audience) -> str:
        """What the lawyer wrote for our side never goes to the other. What they wrote for it, we may read."""
        wording: Wording = getattr(self.finding.comments, audience)
        usual = wording.with_change if self.changes and self.decision.action != "comment" else wording.alone
        own = self.decision.comment
        if own and audience == self.decision.audience:
            return own
        return f"{usual}\n{own}" if own and audience == "internal" else usual

    def edits(self, audience: Audience) -> Iterator[Edit]:
        if self.decision.action != "comment":
            yield from (each.edit for each in self.changes)
        wording: Wording = getattr(self.finding.comments, audience)
        places = [each.span for each in self.finding.places]
        yield from wording.comments(f"{audience} {self.finding.id}", places, self.comment(audience))


class StoredItem(Item):
    basis: str = ""  # a digest of the text that the lawyer's own changes point into

    def with_decision(self, decision: Decision, document: Document | None) -> "StoredItem":
        """`document` is needed where the wording is new, to narrow it to the words that differ."""
        if document is None:
            return StoredItem(finding=self.finding, decision=decision, basis=self.basis)
        changes = changes_of(document, [each.edit for each in decision.changes or ()])
        narrowed = decision.model_copy(update={"changes": changes})
        return StoredItem(finding=self.finding, decision=narrowed, basis=_basis(document, changes))

    def carried_to(self, card: Card, document: Document) -> "StoredItem":
        """This decision, for the same finding in a later review of the same document."""
        decision, shift = self.decision.model_copy(), card.paragraph - self.finding.paragraph
        if decision.in_document and not self._is_in(document):  # taken back in Word, or never saved
            decision.action, decision.in_document = "open", False
        if decision.changes:
            moved = [each.model_copy(update={"paragraph": each.paragraph + shift}) for each in decision.changes]
            decision.changes = moved if _basis(document, moved) == self.basis else None
            if decision.changes is None and decision.action == "apply":
                decision.action = "comment" if decision.in_document else "open"
        return StoredItem(finding=card, decision=decision, basis=self.basis)

    def _is_in(self, document: Document) -> bool:
        words = "".join(self.comment(self.decision.audience).split())
        return any("".join(each.text.split()).endswith(words) for each in document.remarks)


def card_of(document: Document, finding: Finding, language: Language) -> Card:
    return Card(
        **dict(finding_object(document, finding, language)),
        title=say(phrase(f"{finding.check}.title"), language),
        changes=changes_of(document, finding.edits) if finding.edits else [],
        places=[Place.of(each) for each in places_of(document, finding)],
        comments=Comments(
            internal=wording_for(finding, "internal", language),
            counterparty=wording_for(finding, "counterparty", language),
        ),
    )


def changes_of(document: Document, edits: Iterable[Edit]) -> list[Change]:
    """Word marks the whole of what an add-in replaces, so the pane is given what the file writer would mark."""
    changes: list[Change] = []
    for index, work in sorted(Plan(document, edits).work.items()):
        length = len(document.paragraphs[index].text)
        if work.deleted:
            changes.append(Change(kind="delete-paragraph", paragraph=index, start=0, end=length))
        else:
            changes += (Change(paragraph=index, start=start, end=end, text=text) for start, end, text in work.changes)
        changes += (
            Change(kind="insert-paragraph", paragraph=index, start=length, end=length, text=each.text)
            for each in work.followers
        )
    return changes


def _basis(document: Document, changes: list[Change]) -> str:
    paragraphs = document.paragraphs
    indexes = sorted({each.paragraph for each in changes})
    texts = [paragraphs[index].text if 0 <= index < len(paragraphs) else None for index in indexes]
    return sha256(ascii(texts).encode()).hexdigest()
