"""A worker process. A byte on its standard input says that there is work, and the input's end that it is to stop."""

import gc
import os
import sys
import threading
import time
import traceback
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

import docx_ops
from addin_server.home import resource
from addin_server.jobs import reviewing
from addin_server.jobs.pool import IDLE_SECONDS
from addin_server.jobs.queue import Job, JobLostError, take
from addin_server.reviews.records import Outcome
from addin_server.settings import Settings
from addin_server.steering.tracing import publish
from addin_server.store.budgets import settings_for
from addin_server.store.database import is_an_outage
from addin_server.store.retention import sweep
from addin_server.store.store import Store
from docx_ops import ZhupiError
from docx_ops.errors import reason_for
from review import review

MAX_SECONDS = 600
_RENEW_SECONDS = 2
_LAST_TRACE_SECONDS = 1.5
_NICENESS = 10


def work_on(job: Job, settings: Settings) -> None:
    try:
        reviewing.run(job, settings_for(settings, job.store, job.owner))
    except JobLostError:
        pass
    except ZhupiError as error:
        _fail(job, reason_for(error), error.code)
    except Exception as error:
        report(error)
        if not is_an_outage(error):  # or the job is taken again when its hold runs out
            _fail(job, reason_for(error))
    with suppress(DBAPIError):
        publish(job.store, job.owner, settings, job.review)


def work_under_watch(job: Job, settings: Settings) -> None:
    over, seconds = threading.Event(), MAX_SECONDS + settings.llm_review_seconds * bool(settings.endpoint)
    threading.Thread(target=_watch, args=(job, over, seconds), daemon=True).start()
    try:
        work_on(job, settings)
    finally:
        over.set()
        gc.collect()  # a review's cycles hold whole XML trees, and the collector counts only objects


def tidy_up(store: Store, settings: Settings) -> None:
    """Between jobs. A failure must not stop them."""
    try:
        sweep(store, settings, time.time())
    except (DBAPIError, ZhupiError) as error:
        report(error)


def warm_up() -> None:
    """Compiles the patterns before anyone waits for them."""
    for example in resource("examples").glob("*.docx"):
        with suppress(ZhupiError):
            review(docx_ops.read(example))


def report(error: BaseException) -> None:
    """Where it happened, without the message, which may quote a contract."""
    print(*traceback.format_tb(error.__traceback__), type(error).__name__, sep="", file=sys.stderr, flush=True)


def _fail(job: Job, reason: str, code: str | None = None) -> None:
    with suppress(JobLostError, DBAPIError), job.holding() as kept:
        kept.end(job.review, "failed", Outcome(error=reason, code=code))


def _watch(job: Job, over: threading.Event, seconds: float) -> None:
    """Keeps the hold. A step cannot be interrupted, so one that is no longer wanted ends the process."""
    deadline = time.monotonic() + seconds
    with suppress(JobLostError):
        while not over.wait(_RENEW_SECONDS):
            if job.advanced.is_set():
                job.advanced.clear()
                deadline = time.monotonic() + seconds
            with suppress(DBAPIError), job.holding() as kept:  # a busy database is tried again
                if time.monotonic() > deadline:
                    reason = f"The review took longer than the limit of {seconds // 60:.0f} minutes."
                    kept.end(job.review, "failed", Outcome(error=reason))
    if not over.wait(_RENEW_SECONDS):
        os._exit(0)


def _input_set_aside() -> int:
    """On Windows, loading a library asks after standard input, and so would wait for our read of it to end."""
    descriptor = os.dup(0)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return descriptor


class Worker:
    """One `for_batches` gives way to all else on its machine, and ends when there are none."""

    def __init__(self, settings: Settings, *, for_batches: bool) -> None:
        self._for_batches = for_batches
        self._settings, self._store = settings, Store(settings, migrate=False)
        self._bell, self._taking = threading.Event(), threading.Lock()
        self._job: Job | None = None

    def run(self) -> None:
        if self._for_batches and hasattr(os, "nice"):
            os.nice(_NICENESS)
        threading.Thread(target=self._listen, args=(_input_set_aside(),), daemon=True).start()
        while True:
            self._bell.clear()
            if not self._for_batches:
                tidy_up(self._store, self._settings)
            with self._taking, suppress(DBAPIError):  # the database may come back
                self._job = None
                self._job = take(self._store, of_a_batch=self._for_batches)
            if self._job:
                work_under_watch(self._job, self._settings)
            elif not self._bell.wait(IDLE_SECONDS) and self._for_batches:
                os._exit(0)

    def _listen(self, descriptor: int) -> None:
        try:
            while os.read(descriptor, 4096):
                self._bell.set()
            self._taking.acquire()
            if self._job:
                self._job.hand_back()
            if self._settings.otlp_endpoint:  # a flush would wait as long as the collector is away
                time.sleep(_LAST_TRACE_SECONDS)
        finally:
            os._exit(0)
