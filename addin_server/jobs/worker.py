"""A worker process. A byte on its standard input says that there is work, and the input's end that it is to stop."""

import json
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress

from sqlalchemy.exc import OperationalError

import docx_ops
from addin_server.jobs import reviewing
from addin_server.jobs.pool import SETTINGS_VARIABLE
from addin_server.jobs.queue import Job, JobLostError, take
from addin_server.messages import Outcome
from addin_server.objects import reason_for
from addin_server.settings import Settings, resource
from addin_server.store.store import Store
from docx_ops import ZhupiError
from review import review

MAX_SECONDS = 600
_IDLE_SECONDS = 5  # how late a job is seen if nobody rings for it
_RENEW_SECONDS = 2


def work_on(job: Job, settings: Settings) -> None:
    try:
        reviewing.run(job, settings)
    except JobLostError:
        return
    except ZhupiError as error:
        _fail(job, reason_for(error), error.code)
    except Exception as error:
        report(error)
        _fail(job, reason_for(error))


def report(error: BaseException) -> None:
    """Where it happened, without the message, which may quote a contract."""
    print(*traceback.format_tb(error.__traceback__), type(error).__name__, sep="", file=sys.stderr, flush=True)


def _fail(job: Job, reason: str, code: str | None = None) -> None:
    with suppress(JobLostError), job.holding() as kept:
        kept.end(job.review, "failed", Outcome(error=reason, code=code))


def _watch(job: Job, over: threading.Event, seconds: float) -> None:
    """Keeps the hold. A step cannot be interrupted, so one that is no longer wanted ends the process."""
    deadline = time.monotonic() + seconds
    with suppress(JobLostError):
        while not over.wait(_RENEW_SECONDS):
            with suppress(OperationalError), job.holding() as kept:  # a busy database is tried again
                if time.monotonic() > deadline:
                    reason = f"The review took longer than the limit of {seconds // 60:.0f} minutes."
                    kept.end(job.review, "failed", Outcome(error=reason))
    if not over.wait(_RENEW_SECONDS):
        os._exit(0)


class _Worker:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._store = settings, Store(settings, migrate=False)
        self._bell, self._taking = threading.Event(), threading.Lock()
        self._job: Job | None = None

    def run(self) -> None:
        for example in resource("examples").glob("*.docx"):  # compiles the patterns before anyone waits for them
            with suppress(ZhupiError):
                review(docx_ops.read(example))
        # Only now: on Windows, loading a library waits for a read of standard input to end.
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            self._bell.clear()
            with self._taking:
                self._job = take(self._store)
            if self._job:
                over = threading.Event()
                seconds = MAX_SECONDS + self._settings.llm_review_seconds * bool(self._settings.endpoint)
                threading.Thread(target=_watch, args=(self._job, over, seconds), daemon=True).start()
                work_on(self._job, self._settings)
                over.set()
            else:
                self._bell.wait(_IDLE_SECONDS)

    def _listen(self) -> None:
        try:
            while os.read(sys.stdin.fileno(), 4096):
                self._bell.set()
            self._taking.acquire()
            if self._job:
                self._job.hand_back()
        finally:
            os._exit(0)


if __name__ == "__main__":
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & vars(signal).keys():  # they are for the server, whose end is ours
        signal.signal(getattr(signal, name), signal.SIG_IGN)
    _Worker(Settings(**json.loads(os.environ[SETTINGS_VARIABLE]))).run()
