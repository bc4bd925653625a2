import os
import re
import threading
import zlib
from hashlib import sha256

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, select, text, update

from addin_server.home import home
from addin_server.jobs import queue, reviewing, worker
from addin_server.jobs.queue import JobLostError, release_all, take
from addin_server.jobs.worker import work_on
from addin_server.settings import Settings
from addin_server.store import tables
from addin_server.store.identity import holder_of
from addin_server.store.store import Store
from docx_ops import ZhupiError
from review.llm.memory import Call

CONTRACT = b"1. Payment. Quillfeather shall pay within thirty (45) days."
pytestmark = pytest.mark.usefixtures("each_database")


def test_the_migrations_give_the_schema(site):
    with site.store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_nothing_of_a_contract_is_readable_on_disk(site):
    token = site.token_for("ana")
    review = site.review(CONTRACT, "Quillfeather.txt", document="Quillfeather")
    site.decide(review, "amount-mismatch", action="dismiss", reason="Quillfeather agreed")
    stored = b"".join(each.read_bytes() for each in home().rglob("*") if each.is_file())
    assert not any(each in stored for each in (b"Quillfeather", b"thirty", zlib.compress(CONTRACT, 1), token.encode()))
    site.call("DELETE", f"/{review}")
    with site.store.reading() as connection:
        left = [
            connection.scalar(select(func.count()).select_from(each))
            for each in (tables.blobs, tables.findings, tables.events)
        ]
    assert left == [2, 0, 0]  # the head of the audit log, and the key of digests


def test_no_guess_can_be_tested_without_the_key(site):
    """Two organisations that store the same things have no digest in common, and none that the API shows."""
    stored = []
    for firm in ("one", "other"):
        token = site.token_for("ana", firm)
        review = site.review(CONTRACT, "a.txt", token=token)
        ids = [each["id"] for each in site.call("GET", f"/{review}", token=token).json["result"]["findings"]]
        assert site.call("PATCH", f"/{review}/decisions", token=token, json={ids[0]: {"action": "apply"}}).json
        with site.store.reading() as connection:
            user = holder_of(connection, token).user
        site.store.memory(user, review).remember({"c0ffee" * 4: "said"})
        site.store.memory(user, review).record(Call("read", "read", "m", "host", {"words": "thirty"}))
        with site.store.reading() as connection:
            theirs = [each for each in tables.metadata.sorted_tables if "organisation" in each.c]
            rows = [connection.execute(select(e).filter_by(organisation=user.organisation)).all() for e in theirs]
        stored.append(set(re.findall("[0-9a-f]{12,}", repr([[tuple(map(str, e)) for e in some] for some in rows]))))
        assert not stored[-1] & {*ids, sha256(user.id.encode() + CONTRACT).hexdigest()}
    assert not {each for each in stored[0] & stored[1] if not each.isdigit()} - set(site.store.vault.keys.held)


@pytest.mark.parametrize("each_database", ["sqlite"], indirect=True)  # PostgreSQL plans by the size of its tables
def test_a_reviews_life_reads_no_more_than_its_own_rows(site):
    asked = {}
    event.listen(site.store._engine, "before_cursor_execute", lambda *told: asked.update({told[2]: told[3]}))
    review = site.review(CONTRACT, "a.txt", document="one")
    site.call("GET", "?document=one"), site.call("POST", "/search", json={"words": "a.txt"})
    site.call("DELETE", f"/{review}?copies=true")
    with site.store.reading() as connection:
        queries = [(f"EXPLAIN QUERY PLAN {sql}", values) for sql, values in asked.items() if "WHERE" in sql]
        plans = [step[-1] for each in queries for step in connection.exec_driver_sql(*each)]
    steps = [each for each in plans if re.match(r"\w+ (blobs|reviews|findings|events|traces)\b", each)]
    assert steps and not [each for each in steps if re.search(r"^SCAN|\((owner|organisation|batch)=\?\)", each)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_other_accounts_cannot_read_the_keys_or_the_data(site):
    paths = ["keys", "keys/vault.key", "keys/local-secret", *["data"] * site.store.is_a_file]
    assert {(home() / each).stat().st_mode & 0o077 for each in paths} == {0}


def test_a_blob_does_not_open_under_another_name(site):
    first, second = site.review(CONTRACT, "a.txt"), site.review(CONTRACT, "b.txt")
    blobs = tables.blobs
    with site.store.writing() as connection:
        data = connection.scalar(select(blobs.c.data).filter_by(subject=first, name="submission"))
        connection.execute(update(blobs).filter_by(subject=second, name="submission").values(data=data))
    assert "damaged or altered" in site.call("GET", f"/{second}").json["error"]


@pytest.mark.parametrize(("content", "reason"), [(None, "missing"), ("zz", "damaged"), ("ab" * 32, "not the key")])
def test_a_lost_key_is_never_replaced(site, content, reason):
    site.review(CONTRACT, "a.txt")
    key = home() / "keys/vault.key"
    key.write_text(content) if content else key.unlink()
    with pytest.raises(ZhupiError, match=reason):
        Store(Settings())


def test_a_database_that_cannot_be_used_says_why(site, tmp_path, monkeypatch):
    with site.store.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    (tmp_path / "other.db").write_bytes(b"not a database" * 100)
    urls = {
        site.settings.database_url or "": "newer Zhupi",
        f"sqlite:///{tmp_path / 'other.db'}": "cannot be opened",
        f"postgres://zhupi:walnut@/zhupi?host={tmp_path}": "cannot be opened",
        "mysql://zhupi:walnut@x": "must be like",
    }
    for url, reason in urls.items():
        monkeypatch.setenv("ZHUPI_DATABASE_URL", url)
        with pytest.raises(ZhupiError, match=reason) as refusal:
            Store(Settings())
        assert "walnut" not in str(refusal.value)


def test_a_job_whose_hold_runs_out_goes_to_another_and_the_first_cannot_write(site, monkeypatch):
    review = site.submit(CONTRACT, "a.txt").json["id"]
    with monkeypatch.context() as patch:
        patch.setattr(queue, "HOLD_SECONDS", -1)
        first = take(site.store)
    second = take(site.store)
    assert (second.review, take(site.store)) == (review, None)
    with pytest.raises(JobLostError), first.holding():
        pass
    work_on(second, site.settings)
    assert site.call("GET", f"/{review}").json["status"] == "done"


def test_a_second_attempt_keeps_the_findings_and_decisions_of_the_first(site, monkeypatch):
    review = site.submit(CONTRACT, "a.txt").json["id"]
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(reviewing, "review_object", lambda *arguments: exit())
        site.work()
    assert site.call("GET", f"/{review}").json["status"] == "running"
    site.decide(review, "amount-mismatch", action="comment")
    release_all(site.store)
    site.work()
    state = site.call("GET", f"/{review}").json
    assert (state["status"], state["counts"]["high"], state["complete"]) == ("done", 1, True)


def test_a_job_that_keeps_killing_its_worker_is_given_up(site):
    review = site.submit(CONTRACT, "a.txt").json["id"]
    while take(site.store):
        release_all(site.store)
    assert "interrupted 5 times" in site.call("GET", f"/{review}").json["error"]


@pytest.mark.parametrize(("method", "path", "status"), [("POST", "/cancel", "cancelled"), ("DELETE", "", None)])
def test_a_job_stopped_while_it_runs_stores_nothing_more(site, monkeypatch, method, path, status):
    review, real = site.submit(CONTRACT, "a.txt").json["id"], reviewing.review
    monkeypatch.setattr(
        reviewing, "review", lambda *a, **named: site.call(method, f"/{review}{path}") and real(*a, **named)
    )
    site.work()
    assert site.call("GET", f"/{review}").json.get("status") == status
    with site.store.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(tables.findings)) == 0


def test_a_review_past_its_time_limit_fails_and_ends_its_worker(site, monkeypatch):
    review, ended = site.submit(CONTRACT, "a.txt").json["id"], []
    monkeypatch.setattr(worker, "_RENEW_SECONDS", 0.01)
    monkeypatch.setattr(os, "_exit", ended.append)
    worker._watch(take(site.store), threading.Event(), -1)
    assert ended == [0] and "took longer than the limit" in site.call("GET", f"/{review}").json["error"]


def test_one_persons_pile_does_not_hold_up_another(site):
    pile = [site.submit(CONTRACT, "a.txt").json["id"] for _ in range(3)]
    late = site.submit(CONTRACT, "a.txt", token=site.token_for("another")).json["id"]
    assert [take(site.store).review for _ in range(3)] == [pile[0], late, pile[1]]


def test_a_crash_is_reported_without_its_message(site, monkeypatch, capsys):
    monkeypatch.setattr(reviewing, "review", lambda document, *brief, **options: int(document.paragraphs[0].text))
    error = site.call("GET", f"/{site.review(CONTRACT, 'a.txt')}").json["error"]
    logged = capsys.readouterr().err
    assert "ValueError" in error and "ValueError" in logged and "Quillfeather" not in error + logged
