"""A worker holds a job for a few seconds at a time, so the job of one that died goes to another."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event

from sqlalchemy import ColumnElement, Update, func, select, update

from addin_server.reviews.records import Outcome
from addin_server.store.identity import Owner
from addin_server.store.reviews import UNFINISHED, Reviews
from addin_server.store.store import Store
from addin_server.store.tables import reviews
from addin_server.store.traces import Steps

HOLD_SECONDS = 30
MAX_ATTEMPTS = 5
_GAVE_UP = f"The review was interrupted {MAX_ATTEMPTS} times. The file may need more memory than the server has."


class JobLostError(Exception):
    """It was cancelled, deleted, or given to another worker."""


@dataclass(frozen=True, slots=True)
class Job:
    store: Store
    owner: Owner
    review: str
    attempt: int
    of_a_batch: bool = False
    lost: Event = field(default_factory=Event)
    advanced: Event = field(default_factory=Event)  # a page was converted, which starts the time limit again
    steps: Steps = field(default_factory=Steps)  # since the last write

    @contextmanager
    def holding(self) -> Iterator[Reviews]:
        """Renews the hold. Nothing is written for a job that is no longer this worker's."""
        with self.store.writing() as connection:
            if not connection.execute(self._mine.values(held_until=time.time() + HOLD_SECONDS)).rowcount:
                self.lost.set()
                raise JobLostError
            kept = Reviews(connection, self.store.vault, self.owner)
            if begun := self.steps[:]:
                kept.tracing(self.review).step(begun)
                del self.steps[: len(begun)]
            yield kept

    def hand_back(self) -> None:
        """When the server is stopped, which is no fault of the file's."""
        with self.store.writing() as connection:
            connection.execute(self._mine.values(status="queued", attempt=self.attempt - 1, held_until=None))

    @property
    def _mine(self) -> Update:
        return update(reviews).filter_by(id=self.review, attempt=self.attempt, status="running")


def take(store: Store, *, of_a_batch: bool = False) -> Job | None:
    """The oldest job of whoever has the fewest running, so that one person's pile does not hold up the rest."""
    running = reviews.alias()
    load = select(func.count()).where(running.c.status == "running", running.c.owner == reviews.c.owner)
    query = select(reviews).where(_is_free(of_a_batch)).order_by(load.scalar_subquery(), reviews.c.created).limit(1)
    if not is_waiting(store, of_a_batch=of_a_batch):  # idle workers ask often, and need no lock for it
        return None
    with store.writing() as connection:
        while row := connection.execute(query).first():
            job = Job(store, Owner(row.organisation, row.owner), row.id, row.attempt + 1, of_a_batch)
            kept = Reviews(connection, store.vault, job.owner)
            if job.attempt > MAX_ATTEMPTS:
                kept.end(job.review, "failed", Outcome(error=_GAVE_UP))
                continue
            held = {"status": "running", "attempt": job.attempt, "held_until": time.time() + HOLD_SECONDS}
            connection.execute(update(reviews).filter_by(id=job.review).values(held))
            kept.log(job.review, "started")
            return job
    return None


def is_waiting(store: Store, *, of_a_batch: bool = False) -> bool:
    with store.reading() as connection:
        return connection.scalar(select(reviews.c.id).where(_is_free(of_a_batch)).limit(1)) is not None


def _is_free(of_a_batch: bool) -> ColumnElement[bool]:
    """Batches have workers of their own, so nobody who is waiting stands behind one."""
    now = time.time()
    is_unheld = reviews.c.status.in_(UNFINISHED) & (func.coalesce(reviews.c.held_until, 0) < now)
    return is_unheld & (reviews.c.not_before <= now if of_a_batch else reviews.c.batch.is_(None))


def release_all(store: Store) -> None:
    """At the start of the only server, so that interrupted jobs do not wait for their holds to run out."""
    with store.writing() as connection:
        connection.execute(update(reviews).filter_by(status="running").values(status="queued", held_until=None))
