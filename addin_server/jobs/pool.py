"""Starts the worker processes, and starts another for each that ends. They end with the process that started them."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import Protocol

from sqlalchemy.exc import DBAPIError

from addin_server.jobs.queue import is_waiting
from addin_server.settings import Settings
from addin_server.store.store import Store

SETTINGS_VARIABLE = "ZHUPI_OF_THE_SERVER"  # settings.toml may have changed since the server read it
FOR_BATCHES = "--for-batches"
IDLE_SECONDS = 5  # how late a job is seen if nobody rings for it
_LONGEST_PAUSE_SECONDS = 30
_SETTLED_SECONDS = 20
_HOPELESS = 3  # failures in a row, soon after starting
# -P keeps the working folder off the path: it may be a folder of downloads.
_COMMAND = [sys.executable, "-P", "-m", "addin_server.jobs"]


class Workers(Protocol):
    @property
    def is_working(self) -> bool: ...

    def ring(self) -> None:
        """There is a job."""


def workers_for(settings: Settings, store: Store) -> Workers:
    """With a broker, or with none of its own, a server leaves all jobs to `zhupi worker`."""
    if not settings.broker_url:
        return Pool(settings, store, settings.workers, settings.batch_workers if settings.workers else 0)
    from addin_server.jobs.broker import Broker

    return Broker(settings)


class Pool:
    def __init__(self, settings: Settings, store: Store, workers: int, for_batches: int) -> None:
        environment = {**os.environ, SETTINGS_VARIABLE: settings.model_dump_json()}
        standing = [_Slot(environment) for _ in range(workers)]
        self._slots = [*standing, *(_BatchSlot(environment, store) for _ in range(for_batches))]
        self._vital = standing or self._slots
        for slot in self._slots:
            threading.Thread(target=slot.keep_filled, daemon=True).start()

    @property
    def is_working(self) -> bool:
        return min((each.failures for each in self._vital), default=0) < _HOPELESS

    def ring(self) -> None:
        for slot in self._slots:
            slot.ring()

    def close(self) -> None:
        for slot in self._slots:
            slot.close()


class _Slot:
    """The place of one worker."""

    arguments: tuple[str, ...] = ()
    priority = 0

    def __init__(self, environment: dict[str, str]) -> None:
        self.failures, self._environment, self._is_closed = 0, environment, False
        self._worker: subprocess.Popen[bytes] | None = None

    def is_wanted(self) -> bool:
        return True

    def keep_filled(self) -> None:
        while threading.main_thread().is_alive() and not self._is_closed:
            if self.is_wanted():
                try:
                    self._run()
                except OSError as error:
                    self.failures += 1
                    print(f"A worker could not be started: {error}", file=sys.stderr)
                time.sleep(min(self.failures**2 / 4, _LONGEST_PAUSE_SECONDS))
            else:
                time.sleep(IDLE_SECONDS)

    def ring(self) -> None:
        if (worker := self._worker) and worker.stdin:
            with suppress(OSError, ValueError):  # one that has just ended looks for work when it starts again
                worker.stdin.write(b"!")

    def close(self) -> None:
        """The worker hands back its job."""
        self._is_closed = True
        if (worker := self._worker) and worker.stdin:
            worker.stdin.close()
            worker.wait()

    def _run(self) -> None:
        with subprocess.Popen(
            [*_COMMAND, *self.arguments],
            stdin=subprocess.PIPE,
            stdout=sys.stderr,
            stderr=sys.stderr,
            bufsize=0,
            env=self._environment,
            creationflags=self.priority,
        ) as self._worker:
            try:
                self.failures += self._worker.wait(_SETTLED_SECONDS) != 0
            except subprocess.TimeoutExpired:
                self.failures = 0
                self._worker.wait()


class _BatchSlot(_Slot):
    """Its worker runs only while a batch is waiting."""

    arguments = (FOR_BATCHES,)
    priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)

    def __init__(self, environment: dict[str, str], store: Store) -> None:
        super().__init__(environment)
        self._store = store

    def is_wanted(self) -> bool:
        with suppress(DBAPIError):
            return is_waiting(self._store, of_a_batch=True)
        return False
