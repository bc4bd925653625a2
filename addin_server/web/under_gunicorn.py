"""gunicorn, with one process of threads, and a few of its habits changed."""

import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.gthread import ThreadWorker

from addin_server.install.certificates import Identity
from addin_server.web.serving import GRACE_SECONDS, KEEP_ALIVE_SECONDS, THREADS

HEADER_SECONDS, SILENCE_SECONDS = 10, 30


class Worker(ThreadWorker):  # type: ignore[misc]
    """Left to itself, it gives a thread for ever to a client that stalls, and waits for idle ones before it stops."""

    def handle_quit(self, *signal_and_frame: object) -> None:
        os._exit(0)  # what was answered is stored already

    def handle_exit(self, *signal_and_frame: object) -> None:
        _after(GRACE_SECONDS - 1, os._exit, 0)
        super().handle_exit(*signal_and_frame)

    def handle(self, connection: Any) -> object:
        connection.deadline = _after(HEADER_SECONDS, _hang_up, connection)
        try:
            return super().handle(connection)
        finally:
            connection.deadline.cancel()

    def handle_request(self, request: object, connection: Any) -> object:
        connection.deadline.cancel()
        connection.sock.settimeout(SILENCE_SECONDS)
        return super().handle_request(request, connection)


def _after(seconds: float, action: Callable[[Any], None], argument: object) -> threading.Timer:
    timer = threading.Timer(seconds, action, (argument,))
    timer.daemon = True
    timer.start()
    return timer


def _hang_up(connection: Any) -> None:
    with suppress(OSError):
        socket.socket.shutdown(connection.sock, socket.SHUT_RDWR)  # beneath TLS, which another thread is using


def run(application: Callable[[], Flask], sockets: list[socket.socket], identity: Identity | None) -> None:
    is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    options = {
        "bind": [f"fd://{each.detach()}" for each in sockets],
        "worker_class": Worker,
        "workers": 1,
        "threads": THREADS,
        "timeout": 300,
        "graceful_timeout": GRACE_SECONDS,
        "keepalive": KEEP_ALIVE_SECONDS,
        "loglevel": "error",
        "control_socket_disable": True,
        "certfile": identity and str(identity.certificate),
        "keyfile": identity and str(identity.key),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name in options.keys() & self.cfg.settings.keys():
                self.cfg.set(name, options[name])

        def load(self) -> Flask:
            return application()

    class Master(Arbiter):  # type: ignore[misc]
        def handle_hup(self) -> None:
            """Closing the terminal stops the server. gunicorn would take it as a call to reload."""
            if not is_under_nohup:
                self.handle_term()

    Master(Server()).run()
