"""One owner's reviews, and the companies that they are for. Another's are not found."""

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import islice
from secrets import token_hex
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, func, insert, select, tuple_, update

from addin_server.bodies import (
    MAX_COMPANIES,
    Again,
    AnnexChanges,
    Choices,
    CompanyChanges,
    Files,
    ListQuery,
    Search,
    Upload,
)
from addin_server.objects import Object, ReviewObject
from addin_server.reviews.cards import Card, Item, StoredItem
from addin_server.reviews.records import (
    BatchRow,
    Companies,
    Contents,
    Event,
    Events,
    EventType,
    Listed,
    Outcome,
    Page,
    State,
    Submission,
)
from addin_server.store.catalogue import Catalogue
from addin_server.store.counts import Kind
from addin_server.store.digests import Digests
from addin_server.store.errors import ConflictError, NotFoundError, TooManyError
from addin_server.store.identity import Owner
from addin_server.store.lessons import Lessons
from addin_server.store.tables import events, findings, reviews
from addin_server.store.traces import Step, Tracing, begin_trace
from addin_server.store.vault import Vault
from docx_ops import FileError
from docx_ops.bundle import MAX_ANNEXES
from docx_ops.files import needs_converting
from docx_ops.package import MAX_FILE_SIZE, MEGABYTE
from review.findings import SEVERITIES

UNFINISHED = ("queued", "running")
MAX_WAITING = 200
_EVENTS_AT_ONCE = 500
_NEWEST_FIRST = reviews.c.created.desc(), reviews.c.id.desc()


class Reviews:
    """Lives as long as its connection's transaction."""

    _kind: Kind = "review"

    def __init__(self, connection: Connection, vault: Vault, owner: Owner) -> None:
        self._connection, self._vault, self._owner = connection, vault, owner
        self._outside_batches = owner.owns(reviews) & reviews.c.batch.is_(None)
        self.lessons, self._catalogue = Lessons(connection, vault, owner), Catalogue(connection, vault, owner)
        self.digests = Digests(connection, vault, owner)

    def add(self, upload: Upload) -> str:
        document = self._digest(upload.document.encode() if upload.document else upload.file)
        submission = Submission(name=upload.name, selection=upload.selection)
        return self._queue(document, ((upload.name, upload.file), *upload.annex), submission, upload)

    def add_again(self, review: str, wanted: Again, changes: AnnexChanges | None = None) -> str:
        contract, *annexes = self.uploads(review)
        if changes:
            gone = {*(changes.without or ()), *(name for name, _ in changes.annex)}
            annexes = [*(each for each in annexes if each[0] not in gone), *changes.annex]
        return self._queue(self.row(review).document, (contract, *annexes), self.submission(review), wanted)

    def _queue(self, document: str, files: Files, submission: Submission, wanted: Again, **columns: Any) -> str:
        if len(files) - 1 > MAX_ANNEXES or sum(len(data) for _, data in files) > MAX_FILE_SIZE:
            size = MAX_FILE_SIZE // MEGABYTE
            raise FileError(f"A contract may have {MAX_ANNEXES} annexes, and {size} MB in all.", "tooLarge")
        waiting = select(func.count()).where(self._outside_batches, reviews.c.status.in_(UNFINISHED))
        if not columns and self._connection.execute(waiting).scalar_one() >= MAX_WAITING:
            raise TooManyError(f"You have reached the limit of {MAX_WAITING} unfinished reviews. Wait for some to end.")
        review, choices = str(columns.get("id") or token_hex(16)), wanted.choices or self._chosen_before(document)
        row = {"id": review, "document": document, "status": "queued", "created": time.time(), "attempt": 0}
        self._connection.execute(insert(reviews), row | columns | self._owner.columns)
        begin_trace(self._connection, self._owner, review, self._kind, Step("wait", time.time()))
        for number, (_, data) in enumerate(files):
            self.put_file(review, number, data)
        details = {"lang": wanted.lang or submission.lang, "choices": choices, "is_inherited": not wanted.choices}
        annexes = tuple(name for name, _ in files[1:])
        self.keep(review, submission=submission.model_copy(update={**details, "annexes": annexes}))
        self._enter(review)
        return review

    def _chosen_before(self, document: str) -> Choices:
        query = select(reviews.c.id).filter_by(document=document).where(reviews.c.status != "failed")
        last = self._connection.scalar(query.where(self._owner.owns(reviews)).order_by(reviews.c.created.desc()))
        return self.submission(last).choices if last else Choices()

    def companies(self) -> Companies:
        return Companies.model_validate_json(self._blob(self._owner.id, "companies") or b'{"names": []}')

    def change_companies(self, changes: CompanyChanges) -> Companies:
        names = [each for each in dict.fromkeys([*self.companies().names, *changes.add]) if each not in changes.remove]
        if len(names) > MAX_COMPANIES:
            raise TooManyError(f"You have reached the limit of {MAX_COMPANIES} companies. Remove one first.")
        self.keep(self._owner.id, companies=Companies(names=names))
        return self.companies()

    def row(self, review: str) -> Row[Any]:
        query = select(reviews).where(reviews.c.id == review, self._owner.owns(reviews))
        if row := self._connection.execute(query).first():
            return row
        raise NotFoundError("There is no such review.")

    def state(self, review: str) -> State:
        listed, outcome = self.listed(review), self._blob(review, "outcome")
        return State(
            **dict(listed), **dict(Outcome.model_validate_json(outcome or b"{}")), trace=self.tracing(review).id
        )

    def tracing(self, review: str) -> Tracing:
        return Tracing(self._connection, self._owner, review)

    def listed(self, review: str) -> Listed:
        return self._listed(self.row(review))

    def page(self, wanted: ListQuery) -> Page:
        query = select(reviews).where(self._outside_batches).order_by(*_NEWEST_FIRST)
        if wanted.document:
            query = query.where(reviews.c.document == self._digest(wanted.document.encode()))
        if wanted.before:
            query = query.where(
                tuple_(reviews.c.created, reviews.c.id) < (self.row(wanted.before).created, wanted.before)
            )
        return self._page(self._connection.execute(query.limit(wanted.limit + 1)).all(), wanted.limit)

    def search(self, wanted: Search) -> Page:
        """Those of batches too."""
        last = (self.row(wanted.before).created, wanted.before) if wanted.before else None
        found = (each[1] for each in self._catalogue.matching(wanted.words) if not last or each < last)
        query = select(reviews).where(reviews.c.id.in_([*islice(found, wanted.limit + 1)])).order_by(*_NEWEST_FIRST)
        return self._page(self._connection.execute(query).all(), wanted.limit)

    def _page(self, rows: Sequence[Row[Any]], limit: int) -> Page:
        listed = [self._listed(each) for each in rows[:limit]]
        return Page(reviews=listed, next=listed[-1].id if len(rows) > limit else None)

    def _enter(self, review: str, result: ReviewObject | None = None) -> None:
        submission = self.submission(review)
        texts = [submission.name, *submission.annexes]
        if result:
            texts += (
                each.text for _, said in result.terms for each in (said if isinstance(said, list) else [said]) if each
            )
            texts += (each.name for each in result.parties if each.name)
        self._catalogue.enter(review, self.row(review).created, texts)

    def events(self, review: str, after: int) -> Events:
        status = self.row(review).status
        query = select(events).where(events.c.review == review, events.c.number > after).order_by(events.c.number)
        rows = self._connection.execute(query.limit(_EVENTS_AT_ONCE)).all()
        items = self._items(review, {each.finding for each in rows if each.finding})
        found = [Event(**each._asdict(), item=items.get(each.finding)) for each in rows]
        for event in found:
            if event.type == "contents":
                event.contents = Contents.model_validate_json(self._blob(review, "contents"))
            if event.type == "model" and status in UNFINISHED:
                event.result = Outcome.model_validate_json(self._blob(review, "interim")).result
        return Events(events=found, status=status, finished=status not in UNFINISHED and len(rows) < _EVENTS_AT_ONCE)

    def submission(self, review: str) -> Submission:
        self.row(review)
        return Submission.model_validate_json(self._blob(review, "submission"))

    def uploads(self, review: str) -> Files:
        """The contract and its annexes as they came, until the job has made Word files of them."""
        submission = self.submission(review)
        names = (submission.name, *submission.annexes)
        return tuple((name, self._blob(review, f"file/{n}")) for n, name in enumerate(names))

    def is_markup(self, review: str) -> bool:
        return bool(self._blob(review, "markup"))

    def files(self, review: str) -> Files:
        """Only the job converts, since that may take minutes."""
        files = self.uploads(review)
        if any(needs_converting(data) for _, data in files):
            raise ConflictError("The file of this review has not been read. Wait for the review, or start it again.")
        return files

    def put_file(self, review: str, number: int, data: bytes) -> None:
        self._vault.put(self._connection, self._owner, review, {f"file/{number}": data})

    def items(self, review: str, ids: Collection[str] | None = None) -> dict[str, StoredItem]:
        if ids is None and self.is_markup(review):
            raise ConflictError(f"This is a review of their changes. Its files are under /changes/{review}.")
        if ids is None:
            keys = set(self._connection.scalars(select(findings.c.id).where(findings.c.review == review)))
        else:
            keys = set(map(self._key_of, ids))
        return {each.finding.id: each for each in self._items(review, keys).values()}

    def _items(self, review: str, keys: set[str]) -> dict[str, StoredItem]:
        stored = self._vault.get_all(self._connection, self._owner, review, [f"finding/{each}" for each in keys])
        if len(stored) < len(keys):
            raise NotFoundError("This review has no such finding.")
        return {name.removeprefix("finding/"): StoredItem.model_validate_json(each) for name, each in stored.items()}

    def decided_before(self, review: str) -> dict[str, StoredItem]:
        """The latest decision on each finding, among the other reviews of the same document."""
        query = (
            select(findings.c.id, findings.c.review)
            .join(reviews)
            .where(self._owner.owns(reviews), reviews.c.document == self.row(review).document, reviews.c.id != review)
            .where(findings.c.decided.is_not(None))
            .order_by(findings.c.decided)
        )
        latest = {row.id: row.review for row in self._connection.execute(query)}
        items = (self._items(other, {key})[key] for key, other in latest.items())
        return {each.finding.id: each for each in items}

    def keep(self, review: str, **objects: Object) -> None:
        contents = {name: each.model_dump_json().encode() for name, each in objects.items()}
        self._vault.put(self._connection, self._owner, review, contents)

    def add_items(self, review: str, items: Iterable[StoredItem]) -> None:
        """One that an earlier attempt found is kept, with any decision made on it since."""
        added = list[Card]()
        for item in items:
            place = {"review": review, "id": (key := self._key_of(item.finding.id))}
            if not self._connection.execute(select(findings.c.id).filter_by(**place)).first():
                action = item.decision.action
                row = {"severity": item.finding.severity, "action": action, "decided": None if action == "open" else 0}
                self._connection.execute(insert(findings), place | row | self._owner.columns)
                self.keep(review, **{f"finding/{key}": item})
                self.log(review, "finding", finding=key)
                added.append(item.finding)
        if added:
            self.tracing(review).show((e.check for e in added), (one.status for e in added for one in e.citations))

    def add_requested(self, review: str, item: StoredItem) -> Item:
        """A finding that the lawyer asked for after the review. Gives it as it stands, with any decision on it."""
        self.row(review)
        self.add_items(review, [item])
        return Item(**dict(self.items(review, [item.finding.id])[item.finding.id]))

    def decide(self, review: str, items: Mapping[str, StoredItem]) -> None:
        self.row(review)
        items = {self._key_of(finding): each for finding, each in items.items()}
        made_here = select(findings.c.id, findings.c.action).where(findings.c.review == review, findings.c.decided > 0)
        counted = {each.id: each.action for each in self._connection.execute(made_here)}
        self.tracing(review).decide(
            (e.finding.check, counted.get(key, ""), e.decision.action) for key, e in items.items()
        )
        for key, item in items.items():
            query = update(findings).filter_by(review=review, id=key)
            self._connection.execute(query.values(action=item.decision.action, decided=time.time()))
            self.keep(review, **{f"finding/{key}": item})
        self._worked_on(review)

    def _worked_on(self, review: str) -> None:
        pending = select(findings.c.id).filter_by(review=review, severity="high", action="open").limit(1)
        is_complete = self.row(review).status == "done" and not self._connection.scalar(pending)
        self.tracing(review).judge("complete" if is_complete else None)
        self._vault.touch(self._connection, review)

    def log(self, review: str, kind: EventType, **details: Any) -> None:
        last = self._connection.scalar(select(func.max(events.c.number)).where(events.c.review == review))
        row = {"review": review, "number": (last or 0) + 1, "type": kind, **details}
        self._connection.execute(insert(events), row | self._owner.columns)

    def end(self, review: str, status: Literal["done", "failed", "cancelled"], outcome: Outcome | None = None) -> None:
        """A review that has ended already stays as it is. One stopped while the model reads keeps the rules' result."""
        if self.row(review).status in UNFINISHED:
            self._connection.execute(update(reviews).filter_by(id=review).values(status=status, held_until=None))
            outcome = outcome or Outcome.model_validate_json(self._blob(review, "interim") or b"{}")
            self.keep(review, outcome=outcome)
            if listed := self._blob(review, f"row/{review}"):  # so that a batch's table need not open each result
                self.keep(review, **{f"row/{review}": BatchRow.model_validate_json(listed).after(outcome)})
                self._vault.touch(self._connection, self.row(review).batch)
            self.log(review, status)
            if result := outcome.result:
                self._enter(review, result)
            self.tracing(review).end(
                status,
                result.usage if result else None,
                grounded=sum(bool(each.model) for each in result.findings) if result else 0,
                dropped=result.model.dropped if result and result.model else 0,
            )
            self._worked_on(review)

    def delete(self, review: str) -> None:
        self.row(review)
        self.tracing(review).end("cancelled")
        self._connection.execute(delete(reviews).filter_by(id=review))
        self._catalogue.remove(review)
        self._vault.erase(self._connection, self._owner, review)

    def _listed(self, row: Row[Any]) -> Listed:
        counts, undecided = dict.fromkeys(SEVERITIES, 0), dict.fromkeys(SEVERITIES, 0)
        columns = findings.c.severity, findings.c.action
        tally = select(*columns, func.count()).where(findings.c.review == row.id).group_by(*columns)
        for severity, action, count in self._connection.execute(tally):
            counts[severity] += count
            undecided[severity] += count * (action == "open")
        submission = Submission.model_validate_json(self._blob(row.id, "submission"))
        return Listed(
            id=row.id,
            file=submission.name,
            annexes=submission.annexes,
            created=datetime.fromtimestamp(row.created, UTC),
            status=row.status,
            is_selection=submission.selection is not None,
            is_markup=self.is_markup(row.id),
            choices=submission.choices,
            counts=counts,
            undecided=undecided,
            complete=row.status == "done" and not undecided["high"],
        )

    def _blob(self, review: str, name: str) -> bytes:
        return self._vault.get(self._connection, self._owner, review, name) or b""

    def _digest(self, document: bytes) -> str:
        return self.digests.of(self._owner.id.encode() + document)

    def _key_of(self, finding: str) -> str:
        """What stands for it outside the vault. Its id is a plain digest of the words that it quotes."""
        return self.digests.of(finding)[:16]
