"""Reviews of the other side's markup. Each is a review like any other, with more kept beside it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pydantic import RootModel
from sqlalchemy import delete, insert, select

from addin_server.bodies import Again
from addin_server.negotiation.changes import Answer, MarkupObject
from addin_server.objects import Object
from addin_server.reviews.records import Submission
from addin_server.store.errors import ConflictError, NotFoundError
from addin_server.store.identity import Owner
from addin_server.store.reviews import Reviews
from addin_server.store.store import Store
from addin_server.store.tables import findings, reviews

_Answers = RootModel[dict[str, Answer]]


class Asked(Object):
    """`author` is the name that we track under."""

    author: str | None
    sent_name: str


class Markups(Reviews):
    _kind = "changes"

    def add_markup(self, document: bytes, file: bytes, sent: bytes, name: str, asked: Asked, wanted: Again) -> str:
        """Reviews with one `document` share their answers."""
        review = self._queue(self._digest(b"markup " + document), ((name, file),), Submission(name=name), wanted)
        return self._with(review, sent, asked)

    def add_markup_again(self, review: str, author: str | None, wanted: Again) -> str:
        asked = self.asked(review)
        asked.author = author or asked.author
        return self._with(self.add_again(review, wanted), self.sent(review), asked)

    def _with(self, review: str, sent: bytes, asked: Asked) -> str:
        self._vault.put(self._connection, self._owner, review, {"sent": sent})
        self.keep(review, markup=asked)
        return review

    def latest(self, document: bytes) -> str | None:
        same = self._same_document(self._digest(b"markup " + document), ("queued", "running", "done"))
        return next(iter(same), None)

    def asked(self, review: str) -> Asked:
        self.row(review)
        if not self.is_markup(review):
            raise NotFoundError("This is not a review of their changes.")
        return Asked.model_validate_json(self._blob(review, "markup"))

    def sent(self, review: str) -> bytes:
        return self._blob(review, "sent")

    def result(self, review: str) -> MarkupObject:
        """With the lawyer's answers."""
        self.asked(review)
        if (status := self.row(review).status) != "done":
            raise ConflictError(f"The review is not done: its status is “{status}”.")
        markup, answers = MarkupObject.model_validate_json(self._blob(review, "changes")), self._answers(review)
        for each in markup.changes:
            each.answer, each.decided = answers.get(each.id, each.answer), each.id in answers
        return markup

    def settle(self, review: str, markup: MarkupObject) -> None:
        """Keeps the result. An answer in the document's last review holds if it is still the same answer."""
        earlier = self._same_document(self.row(review).document, ("done",))
        last = self.result(earlier[0]) if earlier else None
        known = {each.id: each for each in last.changes if each.decided} if last and last.side == markup.side else {}
        carried = {
            each.id: answer for each in markup.changes if each.id in known and (answer := each.carried(known[each.id]))
        }
        self.keep(review, changes=markup)
        self._answer(review, markup, carried)

    def answer(self, review: str, answers: Mapping[str, Answer]) -> None:
        self._answer(review, self.result(review), {**self._answers(review), **answers})
        self._worked_on(review)

    def _answer(self, review: str, markup: MarkupObject, answers: dict[str, Answer]) -> None:
        """The rows are what a list of reviews counts."""
        self._vault.put(
            self._connection, self._owner, review, {"answers": _Answers(answers).model_dump_json().encode()}
        )
        self._connection.execute(delete(findings).filter_by(review=review))
        for each in (each for each in markup.changes if each.kind != "accepted"):
            action = "apply" if each.id in answers else "open"
            row = {"id": self._key_of(each.id), "severity": each.severity, "action": action}
            self._connection.execute(insert(findings), {"review": review, **row, **self._owner.columns})

    def _answers(self, review: str) -> dict[str, Answer]:
        return _Answers.model_validate_json(self._blob(review, "answers") or b"{}").root

    def _same_document(self, digest: str, statuses: tuple[str, ...]) -> list[str]:
        query = select(reviews.c.id).filter_by(document=digest).where(reviews.c.status.in_(statuses))
        newest_first = query.where(self._owner.owns(reviews)).order_by(reviews.c.created.desc())
        return [each for each in self._connection.scalars(newest_first).all() if self.is_markup(each)]


@contextmanager
def markups(store: Store, owner: Owner, *, write: bool = False) -> Iterator[Markups]:
    with store.writing() if write else store.reading() as connection:
        yield Markups(connection, store.vault, owner)


def among(kept: Reviews) -> Markups:
    """In the same transaction."""
    return Markups(kept._connection, kept._vault, kept._owner)
