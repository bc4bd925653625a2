"""Celery on Redis. A message says only that there is work: the jobs are in the database, so none is lost with it."""

import json
import os
import ssl
import sys
import threading
import time
from contextlib import suppress
from functools import cache

from sqlalchemy.exc import DBAPIError

from addin_server.jobs.pool import IDLE_SECONDS, SETTINGS_VARIABLE
from addin_server.jobs.queue import is_waiting, take
from addin_server.jobs.worker import report, tidy_up, warm_up, work_under_watch
from addin_server.settings import Settings
from addin_server.store.store import Store
from docx_ops import ZhupiError

try:
    from celery import Celery, shared_task, signals
    from kombu.exceptions import OperationalError
except ImportError as error:
    raise ZhupiError('A broker needs more packages: pip install "zhupi[department]"') from error

_QUEUE, _TASK = "zhupi", "zhupi.take_a_job"
_CONNECT_SECONDS, _SILENT_SECONDS, _STALE_SECONDS, _START_SECONDS = 3, 15, 60, 60
_is_busy = threading.Event()


def _application(settings: Settings) -> Celery:
    application, url = Celery("zhupi", set_as_current=False), settings.broker_url or ""
    application.conf.update(
        broker_read_url=url,  # another program's CELERY_BROKER_URL would take the place of a plain broker_url
        broker_write_url=url,
        broker_use_ssl=url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},  # or it trusts anyone
        task_default_queue=_QUEUE,
        task_ignore_result=True,
        task_acks_late=True,  # with the next, a busy worker holds back no message from an idle one
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_proc_alive_timeout=_START_SECONDS,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "socket_connect_timeout": _CONNECT_SECONDS,
            "socket_timeout": _SILENT_SECONDS,  # a firewall may drop a connection without a word
            "socket_keepalive": True,
        },
    )
    return application


class Broker:
    """Rings from a thread of its own, so that no request waits for a Redis that is away."""

    is_working = True

    def __init__(self, settings: Settings) -> None:
        self._application, self._bell = _application(settings), threading.Event()
        threading.Thread(target=self._pass_on, daemon=True).start()

    def ring(self) -> None:
        self._bell.set()

    def _pass_on(self) -> None:
        while self._bell.wait():
            self._bell.clear()
            try:
                self._application.send_task(_TASK, retry=False, ignore_result=True, expires=_STALE_SECONDS)
            except OperationalError:  # an idle worker finds the job, and rings for it
                print("The broker does not answer. Jobs wait in the database.", file=sys.stderr, flush=True)
            except Exception as error:
                report(error)


def run_workers(settings: Settings) -> None:
    if not hasattr(os, "fork"):
        raise ZhupiError("Celery's workers do not run on Windows. Leave out broker_url: PostgreSQL alone will do.")
    # On macOS a child is not forked. It has only the environment, and this module to import.
    os.environ[SETTINGS_VARIABLE] = settings.model_dump_json()
    application = _application(settings)
    application.conf.imports = [__name__]
    application.set_current()
    warm_up()
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=warning"]
    application.worker_main(["--quiet", "worker", f"--concurrency={settings.workers}", *quiet])


@cache
def _opened() -> tuple[Settings, Store, Broker]:
    """Once in each child, since connections cannot be shared with it."""
    settings = Settings(**json.loads(os.environ[SETTINGS_VARIABLE]))
    return settings, Store(settings, migrate=False), Broker(settings)


def _ring_if_waiting() -> None:
    with suppress(DBAPIError):
        _, store, broker = _opened()
        if is_waiting(store):
            broker.ring()


def _take_a_job() -> None:
    _is_busy.set()
    try:
        with suppress(DBAPIError):
            settings, store, _ = _opened()
            if job := take(store):
                _ring_if_waiting()
                work_under_watch(job, settings)
    finally:
        _is_busy.clear()
    _ring_if_waiting()


def _look_out() -> None:
    """For a job whose message was lost or whose worker died, and for what has expired."""
    while True:
        if not _is_busy.is_set():
            _ring_if_waiting()
        with suppress(DBAPIError):
            settings, store, _ = _opened()
            tidy_up(store, settings)
        time.sleep(IDLE_SECONDS)


def _start_looking(**details: object) -> None:
    threading.Thread(target=_look_out, daemon=True).start()


shared_task(name=_TASK)(_take_a_job)
signals.worker_process_init.connect(_start_looking)
