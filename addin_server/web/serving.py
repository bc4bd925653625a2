"""Runs the application under a production server: gunicorn, or uvicorn where there is no fork."""

import errno
import logging
import os
import socket
import time
from collections.abc import Callable
from typing import Any

from flask import Flask

from addin_server.install.certificates import Identity
from addin_server.jobs.pool import Pool
from addin_server.settings import Settings
from addin_server.store.store import Store
from addin_server.web.app import create_app
from docx_ops import ZhupiError

_THREADS = 48  # a connection that has been opened and not yet used holds one for a few seconds
_PATIENCE_SECONDS = 4  # for a server that has just been stopped to let go of the port
_GRACE_SECONDS = 3


def listen(settings: Settings) -> list[socket.socket]:
    """On loopback, both of localhost's addresses: another account could otherwise answer at the one left free."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return _bind(["127.0.0.1", "::1"] if settings.is_loopback else [settings.host], settings.port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise ZhupiError(
                    f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}."
                ) from error
            if time.monotonic() > deadline:
                advice = (
                    "If Zhupi is running already, `zhupi doctor` gives its link. If not, choose another with --port."
                )
                raise ZhupiError(f"Port {settings.port} is in use. {advice}") from error
        time.sleep(0.2)


def _bind(hosts: list[str], port: int) -> list[socket.socket]:
    bound: list[socket.socket] = []
    for host in hosts:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            bound.append(socket.create_server((host, port), family=family, backlog=512))
        except OSError as error:
            if bound and error.errno != errno.EADDRINUSE:  # a computer without IPv6
                continue
            for each in bound:
                each.close()
            raise
        port = bound[0].getsockname()[1]
    return bound


def run(settings: Settings, sockets: list[socket.socket], identity: Identity | None) -> None:
    def application() -> Flask:
        return create_app(settings, Store(settings, migrate=False), Pool(settings.workers).ring)

    (under_gunicorn if hasattr(os, "fork") else under_uvicorn)(application, sockets, identity)


def under_gunicorn(application: Callable[[], Flask], sockets: list[socket.socket], identity: Identity | None) -> None:
    from gunicorn.app.base import BaseApplication

    options = {
        "bind": [f"fd://{each.detach()}" for each in sockets],
        "worker_class": "gthread",
        "workers": 1,
        "threads": _THREADS,
        "timeout": 300,
        "graceful_timeout": _GRACE_SECONDS,
        "keepalive": 30,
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

    Server().run()


def under_uvicorn(application: Callable[[], Any], sockets: list[socket.socket], identity: Identity | None) -> None:
    import a2wsgi
    import uvicorn

    options = uvicorn.Config(
        a2wsgi.WSGIMiddleware(application(), workers=_THREADS),
        log_level=logging.ERROR,
        access_log=False,
        lifespan="off",
        timeout_keep_alive=30,
        timeout_graceful_shutdown=_GRACE_SECONDS,
        ssl_certfile=identity and identity.certificate,
        ssl_keyfile=identity and identity.key,
    )
    uvicorn.Server(options).run(sockets)
