"""Starts the worker processes, and starts another for each that ends. They end with the process that started them."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

from addin_server.settings import Settings

SETTINGS_VARIABLE = "ZHUPI_OF_THE_SERVER"  # settings.toml may have changed since the server read it
_LONGEST_PAUSE_SECONDS = 30
_SETTLED_SECONDS = 20
_HOPELESS = 3  # failures in a row, soon after starting
# -P keeps the working folder off the path: it may be a folder of downloads.
_COMMAND = [sys.executable, "-P", "-m", "addin_server.jobs.worker"]


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._environment = {**os.environ, SETTINGS_VARIABLE: settings.model_dump_json()}
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._failures = [0] * settings.workers
        for slot in range(settings.workers):
            threading.Thread(target=self._keep_running, args=(slot,), daemon=True).start()

    @property
    def is_working(self) -> bool:
        return any(count < _HOPELESS for count in self._failures)

    def ring(self) -> None:
        """There is a job."""
        for worker in list(self._workers.values()):
            with suppress(OSError, ValueError):  # one that has just ended looks for work when it starts again
                assert worker.stdin
                worker.stdin.write(b"!")

    def _keep_running(self, slot: int) -> None:
        while threading.main_thread().is_alive():
            with subprocess.Popen(
                _COMMAND, stdin=subprocess.PIPE, stdout=sys.stderr, stderr=sys.stderr, bufsize=0, env=self._environment
            ) as self._workers[slot]:
                try:
                    has_failed = self._workers[slot].wait(_SETTLED_SECONDS) != 0
                except subprocess.TimeoutExpired:
                    self._failures[slot], has_failed = 0, False
                    self._workers[slot].wait()
            self._failures[slot] += has_failed
            time.sleep(min(self._failures[slot] ** 2 / 4, _LONGEST_PAUSE_SECONDS))
