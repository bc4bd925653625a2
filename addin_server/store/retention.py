"""Deletes what has outlasted the retention period, which runs from when it was last worked on."""

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, Connection, exists, or_, select

from addin_server.settings import Settings
from addin_server.store.audit import Audit
from addin_server.store.identity import Owner
from addin_server.store.periods import DAY, HOUR, WHEN_DONE, seconds_in
from addin_server.store.reviews import UNFINISHED, Reviews
from addin_server.store.store import TIDY_SECONDS, Store
from addin_server.store.tables import blobs, findings, reviews
from addin_server.store.vault import DONE, USED, stamped_by

GRACE, UNCOLLECTED = HOUR, DAY  # under "done": once the user has the result, and if they never take it
_AT_ONCE = 20
_LONGEST_CONVERSION = 600  # seconds, with room to spare
_SWEPT: WeakKeyDictionary[Store, float] = WeakKeyDictionary()


def sweep(store: Store, settings: Settings, now: float, *, seconds: float = 2) -> int:
    """Gives how many things went. Call it as often as you like: it rests between rounds, and stops after `seconds`."""
    last, gone = _SWEPT.get(store), 0
    if last is not None and 0 <= now - last < TIDY_SECONDS:
        return 0
    _SWEPT[store], deadline = now, time.monotonic() + seconds
    if settings.retention:
        with store.reading() as connection:
            due = _due(connection, settings.retention, now)
        for start in range(0, len(due), _AT_ONCE):
            started = time.monotonic()
            gone += _delete(store, due[start : start + _AT_ONCE])
            if time.monotonic() > deadline:
                _SWEPT[store] = now - TIDY_SECONDS  # the next call goes on
                break
            time.sleep(time.monotonic() - started)  # for other writers
    store.tidy()
    _clear_conversions()
    return gone


def delete_with_copies(store: Store, owner: Owner, review: str) -> list[str]:
    """Each review of a document holds its own copy of the file, and of the decisions that it inherited."""
    with store.writing() as connection:
        kept = Reviews(connection, store.vault, owner)
        same = select(reviews.c.id).where(owner.owns(reviews), reviews.c.document == kept.row(review).document)
        same = same.where(reviews.c.batch.is_(None) | (reviews.c.id == review))  # a batch is deleted by itself
        for each in (gone := list(connection.scalars(same))):
            kept.delete(each)
    return gone


def _due(connection: Connection, retention: str, now: float) -> list[tuple[str, str]]:
    """Each subject with its stamp."""
    if retention == WHEN_DONE:
        its = findings.c.review == blobs.c.subject
        is_decided = exists().where(its, findings.c.decided > 0) & ~exists().where(its, findings.c.action == "open")
        cases = [
            stamped_by(DONE, now - GRACE),
            stamped_by(USED, now - GRACE) & or_(stamped_by(USED, now - UNCOLLECTED), is_decided),
        ]
    else:
        cases = [stamped_by(each, now - seconds_in(retention)) for each in (DONE, USED)]
    query = select(blobs.c.subject, blobs.c.name).where(~_is_unfinished())
    return [(subject, name) for each in cases for subject, name in connection.execute(query.where(each))]


def _delete(store: Store, due: list[tuple[str, str]]) -> int:
    gone = 0
    with store.writing() as connection:
        for subject, stamp in due:
            whose = select(blobs.c.organisation, blobs.c.owner).filter_by(subject=subject, name=stamp)
            if (stamped := connection.execute(whose).first()) is None:  # it has been used or deleted meanwhile
                continue
            if row := connection.execute(select(reviews).filter_by(id=subject)).first():
                Reviews(connection, store.vault, Owner(row.organisation, row.owner)).delete(subject)
            else:
                store.vault.erase(connection, Owner(*stamped), subject)
            Audit(connection, store.vault, Owner(*stamped)).record("expire", subject, actor="(retention)")
            gone += 1
    return gone


def _is_unfinished() -> ColumnElement[bool]:
    return exists().where(reviews.c.id == blobs.c.subject, reviews.c.status.in_(UNFINISHED))


def _clear_conversions() -> None:
    """LibreOffice's folder outlives a conversion that was killed outright."""
    for folder in Path(tempfile.gettempdir()).glob("zhupi-????????"):
        with suppress(OSError):
            is_ours = (folder / "file").is_file() and (folder / "profile").is_dir()
            if is_ours and time.time() - (folder / "file").stat().st_mtime > _LONGEST_CONVERSION:
                shutil.rmtree(folder)
