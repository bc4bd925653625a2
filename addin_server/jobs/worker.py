"""A worker process. A byte on its standard input says that there is work, and the input's end that it is to stop."""

import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress

import docx_ops
from addin_server.jobs import reviewing
from addin_server.jobs.queue import Job, JobLostError, take
from addin_server.messages import Outcome
from addin_server.settings import Settings, load_settings, resource
from addin_server.store.store import Store
from docx_ops import ZhupiError
from review import review

MAX_SECONDS = 600
_IDLE_SECONDS = 5  # how late a job is seen if nobody rings for it
_RENEW_SECONDS = 2


def work_on(job: Job, settings: Settings) -> None:
    try:
        reviewing.run(job, settings.lang)
    except JobLostError:
        return
    except ZhupiError as error:
        _fail(job, str(error))
    except Exception as error:
        report(error)
        _fail(job, f"Zhupi failed on this file ({type(error).__name__}). Please report it.")


def report(error: BaseException) -> None:
    """Where it happened, without the message, which may quote a contract."""
    print(*traceback.format_tb(error.__traceback__), type(error).__name__, sep="", file=sys.stderr, flush=True)


def _fail(job: Job, reason: str) -> None:
    with suppress(JobLostError), job.holding() as kept:
        kept.end(job.review, "failed", Outcome(error=reason))


def _watch(job: Job, over: threading.Event) -> None:
    """Keeps the hold. A step cannot be interrupted, so one that is no longer wanted ends the process."""
    deadline = time.monotonic() + MAX_SECONDS
    with suppress(JobLostError):
        while not over.wait(_RENEW_SECONDS):
            with job.holding() as kept:
                if time.monotonic() > deadline:
                    reason = f"The review took longer than the limit of {MAX_SECONDS // 60} minutes."
                    kept.end(job.review, "failed", Outcome(error=reason))
    if not over.wait(_RENEW_SECONDS):
        os._exit(0)


def _listen(bell: threading.Event) -> None:
    while os.read(sys.stdin.fileno(), 4096):
        bell.set()
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, whose end is ours
    settings, bell = load_settings(), threading.Event()
    store = Store(settings, migrate=False)
    for example in resource("examples").glob("*.docx"):  # compiles the patterns before anyone waits for them
        with suppress(ZhupiError):
            review(docx_ops.read(example))
    # Only now: on Windows, loading a library waits for a read of standard input to end.
    threading.Thread(target=_listen, args=(bell,), daemon=True).start()
    while True:
        bell.clear()
        if job := take(store):
            over = threading.Event()
            threading.Thread(target=_watch, args=(job, over), daemon=True).start()
            work_on(job, settings)
            over.set()
        else:
            bell.wait(_IDLE_SECONDS)


if __name__ == "__main__":
    main()
