"""Starts the worker processes, and starts another for each that ends. They end with the process that started them."""

import subprocess
import sys
import threading
import time
from contextlib import suppress

_RESTART_SECONDS = 1
# -P keeps the working folder off the path: it may be a folder of downloads.
_COMMAND = [sys.executable, "-P", "-m", "addin_server.jobs.worker"]


class Pool:
    def __init__(self, size: int) -> None:
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        for slot in range(size):
            threading.Thread(target=self._keep_running, args=(slot,), daemon=True).start()

    def ring(self) -> None:
        for worker in list(self._workers.values()):
            with suppress(OSError, ValueError):  # one that has just ended looks for work when it starts again
                assert worker.stdin
                worker.stdin.write(b"!")

    def _keep_running(self, slot: int) -> None:
        while threading.main_thread().is_alive():
            with subprocess.Popen(
                _COMMAND, stdin=subprocess.PIPE, stdout=sys.stderr, stderr=sys.stderr, bufsize=0
            ) as worker:
                self._workers[slot] = worker
                worker.wait()
            time.sleep(_RESTART_SECONDS)
