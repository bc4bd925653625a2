"""A web process and workers that share only a real PostgreSQL and a real Redis."""

import os
import ssl
import subprocess
import sys
from secrets import token_hex

import pytest
from sqlalchemy import func, select

from addin_server.jobs.broker import _application
from addin_server.settings import Settings, load_settings
from addin_server.store.database import Database
from addin_server.store.store import Store
from addin_server.store.tables import events, reviews
from bench.server import Server, kill_family, submit, token_for, wait_for
from bench.services import PostgreSQL, Redis
from docx_ops import ZhupiError
from tests.addin_server.test_serving import EXAMPLE, LONG

pytestmark = pytest.mark.needs("postgresql", "redis")
HASTY = "from addin_server.jobs import queue; queue.HOLD_SECONDS = 8; import addin_server.__main__"
AS_ON_MACOS = "import billiard; billiard.set_start_method('spawn'); import addin_server.__main__"


def test_every_job_ends_once_whatever_is_killed(tmp_path, monkeypatch):
    workers = []

    def start_worker():
        environment = {**os.environ, "ZHUPI_HOME": str(tmp_path / token_hex(4))}
        workers.append(subprocess.Popen([sys.executable, "-c", HASTY, "worker", "--workers", "1"], env=environment))

    def running():
        review = submit(client, LONG, "long.txt")
        wait_for(client, review, "running")
        return review

    with PostgreSQL() as database, Redis() as broker:
        (tmp_path / "key").write_text(token_hex(32))
        shared = {
            "DATABASE_URL": database.new_database(),
            "BROKER_URL": broker.url,
            "VAULT_KEY_FILE": str(tmp_path / "key"),
        }
        for name, value in shared.items():
            monkeypatch.setenv(f"ZHUPI_{name}", value)
        try:
            start_worker()
            with Server(tmp_path / "web", "--http") as server:
                store = Store(Settings())
                client = server.client(token_for(store, "ana"))
                jobs = [running()]
                kill_family(workers.pop())
                start_worker()
                broker.crash()
                jobs.append(submit(client, EXAMPLE, "Quillfeather.docx"))
                broker.start()
                assert [wait_for(client, each)["status"] for each in jobs] == ["done"] * 2
                jobs.append(running())
                database.crash()
                assert client.get("/api/v1/reviews").status_code == 503
                database.start()
                jobs.append(submit(client, EXAMPLE))
                states = [wait_for(client, each) for each in jobs]
                assert {each["status"] for each in states} == {"done"} and states[0]["counts"] == states[2]["counts"]
                assert client.get(f"/api/v1/reviews/{jobs[1]}/docx").is_success
            with store.reading() as connection:
                assert connection.scalar(select(func.count()).where(events.c.type == "done")) == len(jobs)
                assert connection.scalar(select(reviews.c.attempt).filter_by(id=jobs[0])) == 2
            store.close()
            dump = database.dump(shared["DATABASE_URL"])
            words = (b"Quillfeather", b"Larkfield", b"thirty")
            assert jobs[0].encode() in dump and not [e for e in words if e in dump or e.hex().encode() in dump]
        finally:
            for each in workers:
                kill_family(each)


def test_a_worker_that_does_not_fork_takes_jobs_and_stops_when_told(tmp_path, monkeypatch):
    with Redis() as broker:
        monkeypatch.setenv("ZHUPI_BROKER_URL", broker.url)
        with Server(tmp_path, "--http") as server:
            environment = {**os.environ, "ZHUPI_HOME": str(tmp_path)}
            worker = subprocess.Popen([sys.executable, "-c", AS_ON_MACOS, "worker", "--workers", "1"], env=environment)
            try:
                client = server.client()
                assert wait_for(client, submit(client, EXAMPLE))["status"] == "done"
                worker.terminate()
                assert worker.wait(60) == 0
            finally:
                if worker.poll() is None:
                    kill_family(worker)


def test_the_broker_is_ours_and_must_show_a_certificate(monkeypatch):
    monkeypatch.setenv("CELERY_BROKER_URL", "redis://theirs.invalid")
    application = _application(Settings(broker_url="rediss://ours.invalid/0"))
    for each in (application.connection_for_read(), application.connection_for_write()):
        assert (each.hostname, each.ssl["ssl_cert_reqs"]) == ("ours.invalid", ssl.CERT_REQUIRED)


@pytest.mark.parametrize(
    ("name", "url"),
    [("BROKER", "redis://:a/hidden@broker.invalid"), ("DATABASE", "postgresql://a:b@hidden@db.invalid/c")],
)
def test_a_password_that_breaks_its_address_is_not_shown(monkeypatch, name, url):
    monkeypatch.setenv(f"ZHUPI_{name}_URL", url)
    with pytest.raises(ZhupiError, match="password") as caught:
        Database(load_settings())
    assert "hidden" not in str(caught.value)


def test_a_writer_sees_the_last_write_whatever_the_servers_default(postgresql):
    strict = "?options=-c%20default_transaction_isolation%3Dserializable&connect_timeout=9"
    database = Database(Settings(database_url=postgresql.new_database() + strict))
    with database.writing() as connection:
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"
        options = connection.connection.driver_connection.info.get_parameters()
        assert (options["connect_timeout"], options["keepalives_idle"]) == ("9", "30")
    database.close()
