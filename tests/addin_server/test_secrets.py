"""Keys, retention, deletion and backups."""

import io
import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path

import pytest
from sqlalchemy import select, update

from addin_server.home import home
from addin_server.settings import Settings
from addin_server.store import backups, rotation
from addin_server.store.identity import user_named
from addin_server.store.keys import new_key
from addin_server.store.periods import DAY, HOUR, seconds_in
from addin_server.store.retention import sweep
from addin_server.store.store import Store
from addin_server.store.tables import blobs, metadata
from addin_server.store.vault import Vault
from docx_ops import ZhupiError
from review.llm.memory import Call
from tests.addin_server.commands import FAULTY, objects
from tests.model_deal import CLAUSES, NO_RULES, PAUSING, saying
from tests.word import word

WORDS = ("Quillfeather", "Marlowe", "Zanzibar", "鹭栖湾", "Ombudsgate", "pause the Services")
SECRET = word(*CLAUSES, "6. The depot is in Zanzibar, at 鹭栖湾.")
OLD, NEW = "11" * 32, "22" * 32


def rows(store):
    with store.reading() as connection:
        return {each.name: set(map(tuple, connection.execute(select(each)))) for each in metadata.sorted_tables}


def on_disk():
    return b"".join(each.read_bytes() for each in home().rglob("*") if each.is_file())


@pytest.fixture
def dump(each_database, request):
    """Gives all that the database holds, as text."""
    url = os.environ.get("ZHUPI_DATABASE_URL")
    return partial(request.getfixturevalue("postgresql").dump, url) if url else dump_of_sqlite


def dump_of_sqlite():
    with closing(sqlite3.connect(home() / "data/zhupi.db")) as database:
        return "\n".join(database.iterdump()).encode()


def decrypted(store, *subjects):
    """Each blob, of all subjects by default, with Word files unpacked."""
    found = {}
    with store.reading() as connection:
        for subject in subjects or set(connection.scalars(select(blobs.c.subject))):
            for name, data in store.vault.find(connection, blobs.c.subject == subject).items():
                archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
                found[subject, name] = b"".join(map(archive.read, archive.namelist())) if archive else data
    return found


def words_in(*contents):
    data = b"".join(contents)
    forms = {each: [each.encode(code) for code in ("utf-8", "utf-16-le", "unicode_escape")] for each in WORDS}
    return {k for k, v in forms.items() if any(holds(data, e) for e in v)}


def holds(data, piece):
    """A dump has bytes in hexadecimal: SQLite's in capitals, and PostgreSQL's not."""
    return any(each in data for each in (piece, piece.hex().encode(), piece.hex().upper().encode()))


def sealed_in(blob_rows, data):
    return [row for row in blob_rows if holds(data, row[-1][:12]) or holds(data, row[-1][-16:])]


def ask(site, question, **more):
    return site.api("POST", "/answers", json={"question": question, "use_model": False, **more}).json["conversation"]


def refer(site, conversation):
    return site.api("POST", f"/conversations/{conversation}/turns/1/referral", json={}).json["id"]


def swept(site, later):
    """As a worker that has just started would, so many seconds from now."""
    with closing(Store(site.settings)) as store:
        return sweep(store, site.settings, time.time() + later)


def is_there(site, review):
    return site.call("GET", f"/{review}").status_code == 200


@pytest.mark.parametrize("way", ["deleted", "expired"])
def test_a_contracts_words_are_never_in_the_clear_and_afterwards_nowhere(dump, open_site, scripted, way, monkeypatch):
    scripted.script = saying(PAUSING)
    site = open_site(llm_base_url=scripted.url, llm_model="m", retention="1 day")
    site.playbook(NO_RULES, is_default=True)
    first = site.review(SECRET, "Quillfeather.docx", side="Customer", document="Zanzibar")
    again = site.call("POST", f"/{first}/again", json={"instruction": "Mind Zanzibar"}).json["id"]
    site.call("POST", f"/{again}/annexes", data={"annex": (io.BytesIO(word("Ombudsgate pays.")), "Ombudsgate.docx")})
    markup = site.api("POST", "/changes", data={k: (io.BytesIO(SECRET), "Marlowe.docx") for k in ("file", "sent")})
    site.work()
    site.decide(first, "model/termination", action="dismiss", reason="The Zanzibar depot may close")
    conversation = ask(site, "Where is the depot in Zanzibar?", review=first, use_model=True)
    site.api("PUT", f"/conversations/{conversation}/turns/1/rating", json={"helpful": True})
    answer, colleague = {"answer": "In Zanzibar."}, site.token_for("li")
    assert site.api("PUT", f"/referrals/{refer(site, conversation)}/answer", json=answer, token=colleague).json["id"]
    scripted.asked.clear()
    with monkeypatch.context() as patch:  # another contract, later, whose review is shown the lesson
        patch.setattr(time, "time", lambda now=time.time: now() + 12 * HOUR)
        other = site.review(word("1. Work", "1.1 The Supplier may now pause all the Services whenever it sees fit."))
    assert any("depot may close" in each.text for each in scripted.asked)

    before = rows(site.store)["blobs"]
    assert words_in(*decrypted(site.store).values()) == set(WORDS) and words_in(on_disk(), dump()) == set()
    assert len(sealed_in(before, dump())) == len(before)
    assert not site.store.is_a_file or sealed_in(before, on_disk())
    if way == "deleted":
        assert [site.call("DELETE", f"/{e}?copies=true").status_code for e in (first, markup.json["id"])] == [204] * 2
    else:
        swept(site, DAY + HOUR)
    stored, gone = on_disk() + dump(), before - rows(site.store)["blobs"]
    assert words_in(stored, *decrypted(site.store).values()) == set()
    assert len(gone) > 50 and not sealed_in(gone, stored)
    assert [each["id"] for each in site.call("GET", "").json["reviews"]] == [other]
    assert site.api("GET", "/playbooks").json["playbooks"]


def test_another_process_lets_go_of_what_was_deleted(open_site):
    site, other = open_site(), open_site()
    review = site.review(SECRET)
    refer(other, ask(other, "Where is the depot in Zanzibar?", review=review))
    other.api("GET", "/conversations"), other.api("GET", "/referrals")
    other.store.tidy()
    assert ("contract", review) in other.store.vault.opened and "Zanzibar" in repr(other.store.vault.opened)
    site.call("DELETE", f"/{review}")
    other.store.tidy()
    assert ("contract", review) not in other.store.vault.opened and "Zanzibar" not in repr(other.store.vault.opened)


def test_a_long_read_only_delays_the_emptying_of_the_log(site):
    review = site.review(FAULTY)
    seals = [row[-1][:12] for row in rows(site.store)["blobs"] if row[0] == review]
    with site.store.reading() as connection:
        connection.execute(select(blobs)).all()
        assert site.call("DELETE", f"/{review}").status_code == 204 and any(each in on_disk() for each in seals)
    site.store.tidy()
    assert not any(each in on_disk() for each in seals)


def test_a_killed_conversions_folder_is_cleared(site, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name, age in {"zhupi-leftover": HOUR, "zhupi-underway": 0, "zhupi-of-the-user": HOUR}.items():
        (tmp_path / name / "profile").mkdir(parents=True)
        (tmp_path / name / "file").touch()
        os.utime(tmp_path / name / "file", (time.time() - age,) * 2)
    swept(site, 0)
    assert {each.name for each in tmp_path.glob("zhupi-*")} == {"zhupi-underway", "zhupi-of-the-user"}


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("90 days", 90 * DAY), (" 12 Hours", 12 * HOUR), ("９０天", 90 * DAY), ("1y", 365 * DAY), ("30 dias", 30 * DAY)],
)
def test_a_period_as_people_write_it(written, seconds):
    assert seconds_in(Settings(retention=written).retention) == seconds


@pytest.mark.parametrize("written", ["90", "0 days", "-1 day", "1.5 days", "3m", "never"])
def test_a_doubtful_period_is_refused(zhupi, monkeypatch, written):
    monkeypatch.setenv("ZHUPI_RETENTION", written)
    status, _, errors = zhupi("vault", "sweep")
    assert status == 2 and "ZHUPI_RETENTION" in errors


def test_the_period_runs_from_the_last_work_and_spares_the_unfinished(open_site, monkeypatch):
    site = open_site(retention="90 days")
    idle, used, waiting = site.review(FAULTY), site.review(FAULTY), site.submit(FAULTY).json["id"]
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() + 50 * DAY)
        site.decide(used, "amount-mismatch", action="apply")
    for days, left in [(89, [idle, used, waiting]), (91, [used, waiting]), (141, [waiting])]:
        swept(site, days * DAY)
        assert [each for each in (idle, used, waiting) if is_there(site, each)] == left


def test_done_waits_until_the_lawyer_has_the_result(open_site):
    site = open_site(retention="Delete when done")
    exported, decided, unseen = (site.review(FAULTY, document=each) for each in "abc")
    site.call("GET", f"/{exported}/docx")
    for each in site.items(decided):
        site.decide(decided, each, action="apply")
    refer(site, ask(site, "What does clause 1 say?", review=unseen))
    for later, left, talks in [(HOUR - 60, 3, 1), (HOUR + 60, 1, 0)]:
        swept(site, later)
        assert sum(is_there(site, each) for each in (exported, decided, unseen)) == left and is_there(site, unseen)
        assert len(site.api("GET", "/conversations").json["conversations"]) == talks
    assert site.api("GET", "/referrals").json["referrals"]
    swept(site, DAY + 60)
    assert not is_there(site, unseen) and not site.api("GET", "/referrals").json["referrals"]


def test_the_commands_memory_expires_though_it_stays_in_use(open_site, monkeypatch):
    site = open_site(retention="2 days")
    with site.store.writing() as connection:
        memory = site.store.memory(user_named(connection, "local"))
    for key, days in {"old": -3, "new": 0}.items():
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda now=time.time, days=days: now() + days * DAY)
            memory.remember({key: "said"})
            memory.record(Call("read", "read", "m", "host", {"words": key}, started=time.time()))
    swept(site, 0)
    assert memory.recall(["old", "new"]) == {"new": "said"}
    assert [each.sent for each in memory.recorded()] == [None, {"words": "new"}]


def test_the_command_sweeps_but_only_by_a_setting(site, zhupi, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() - 3 * DAY)
        old = site.review(FAULTY)
    new = site.review(FAULTY)
    assert "not set" in zhupi("vault", "sweep")[1] and is_there(site, old)
    monkeypatch.setenv("ZHUPI_RETENTION", "2 days")
    assert "Deleted: 1." in zhupi("vault", "sweep")[1] and is_there(site, new) and not is_there(site, old)


def test_a_running_server_follows_a_rotation(dump, site, zhupi):
    review, old = site.review(SECRET), (home() / "keys/vault.key").read_text()
    before, sealed = decrypted(site.store, review), rows(site.store)["blobs"]
    if not site.store.is_a_file:  # where the operator hands out the new key
        (home() / "keys/vault.key").write_text(f"{NEW}\n{old}")
    assert sealed_in(sealed, dump()) and zhupi("vault", "rotate")[0] == 0
    assert not sealed_in(sealed, stored := on_disk() + dump()) and not words_in(stored)
    later = site.review(FAULTY, document="another")
    use, *spare = objects(zhupi("vault", "status", "--json")[1])
    assert use["is_current"] and use["items"] == len(rows(site.store)["blobs"])
    assert before.items() <= decrypted(site.store).items() and is_there(site, review) and is_there(site, later)
    if site.store.is_a_file:
        assert old == (home() / "keys/vault.key.retired").read_text() != (home() / "keys/vault.key").read_text()
        assert not spare


@pytest.mark.parametrize("step", ["switch_to", "reseal", "retire"])
def test_a_rotation_that_was_stopped_goes_on_with_the_same_key(site, zhupi, monkeypatch, step):
    site.review(FAULTY)
    whose, calls = rotation.Keys if step == "retire" else Vault, iter(range(3 * (step == "reseal")))
    real = getattr(whose, step)
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(rotation, "_BLOBS_AT_ONCE", 2)
        patch.setattr(whose, step, lambda *arguments: (next(calls), real(*arguments)))
        rotation.rotate(site.store, site.settings)
    site.review(FAULTY, document="meanwhile")
    before, (newest, _) = decrypted(site.store), (home() / "keys/vault.key").read_text().split()
    assert zhupi("vault", "rotate")[0] == 0 and (home() / "keys/vault.key").read_text().split() == [newest]
    with closing(Store(Settings())) as store:
        assert before.items() <= decrypted(store).items()


def test_keys_from_the_setting_are_handed_out_before_they_are_used(open_site, zhupi, monkeypatch):
    lagging, ready = open_site(vault_keys=OLD), open_site(vault_keys=[NEW, OLD])
    lagging.review(FAULTY)
    review = ready.review(FAULTY)
    assert is_there(lagging, review) and not (home() / "keys/vault.key").exists() and NEW not in repr(ready.settings)
    monkeypatch.setenv("ZHUPI_VAULT_KEYS", OLD)
    assert "no newer key" in zhupi("vault", "rotate")[2]
    with monkeypatch.context() as patch:
        patch.setenv("ZHUPI_VAULT_KEYS", f"{NEW}, {OLD}\n")
        assert "zhupi vault rotate" in zhupi("vault", "status")[1] and zhupi("vault", "rotate")[0] == 0
        assert "must be first" in zhupi("vault", "rotate")[1]
    assert is_there(ready, review) and "needs the key" in lagging.submit(FAULTY).json["error"]
    monkeypatch.setenv("ZHUPI_VAULT_KEYS", NEW)
    assert is_there(open_site(), review)
    monkeypatch.setenv("ZHUPI_VAULT_KEYS", NEW[1:])
    errors = zhupi("vault", "status")[2]
    assert "64 hexadecimal" in errors and NEW[1:] not in errors


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("VAULT_KEY_FILE", NEW, "goes in vault_keys"),
        ("DATABASE_URL", "sqlite:///no/such/folder.db", "folder.db cannot be opened: unable to open"),
        ("DATABSE_URL", "sqlite:///other.db", "Did you mean ZHUPI_DATABASE_URL?"),
    ],
)
def test_a_slip_in_a_variable_is_named(site, zhupi, monkeypatch, variable, value, said):
    assert zhupi("backup", "b")[0] == 0
    monkeypatch.setenv(f"ZHUPI_{variable}", value)
    status, _, errors = zhupi("restore", "b")
    assert status == 2 and said in errors and NEW not in errors and not Path(NEW).exists()


def test_a_damaged_blob_keeps_its_key_from_being_retired(site, zhupi):
    review = site.review(FAULTY)
    with site.store.writing() as connection:
        connection.execute(update(blobs).filter_by(name="file/0").values(data=b"x"))
    assert review in zhupi("vault", "rotate")[2] and len((home() / "keys/vault.key").read_text().split()) == 2
    site.call("DELETE", f"/{review}")
    assert zhupi("vault", "rotate")[0] == 0 and len(objects(zhupi("vault", "status", "--json")[1])) == 1


@pytest.fixture
def saved(site, zhupi, tmp_path, monkeypatch):
    """A backup of one review. Commands then go to a new database."""
    site.token_for("ana"), site.playbook(NO_RULES), site.review(SECRET, "Quillfeather.docx")
    assert zhupi("backup", "备份 1.zhupi")[0] == 0
    monkeypatch.setenv("ZHUPI_DATABASE_URL", f"sqlite:///{tmp_path / 'new.db'}")
    return Path("备份 1.zhupi")


@pytest.mark.parametrize("has_tables", [False, True])
def test_a_backup_gives_back_every_row_and_holds_no_word_or_key(
    each_database, site, saved, zhupi, open_site, has_tables
):
    key, data = (home() / "keys/vault.key").read_text().strip(), saved.read_bytes()
    assert not words_in(data) and key.encode() not in data and bytes.fromhex(key) not in data
    assert not has_tables or zhupi("vault", "status")[0] == 0
    assert zhupi("restore", str(saved))[0] == 0
    restored = open_site()
    assert rows(restored.store) == rows(site.store) and words_in(*decrypted(restored.store).values())
    assert "not empty" in zhupi("restore", str(saved))[2] and rows(restored.store) == rows(site.store)


def signed(data):
    return data[:-32] + sha256(data[:-32]).digest()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:20], "damaged"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "damaged"),
        (lambda data: FAULTY, "not a backup"),
        (lambda data: signed(data.replace(b'"format":1', b'"format":2', 1)), "newer Zhupi"),
        (lambda data: signed(data.replace(b'"revision":"0', b'"revision":"9', 1)), "newer Zhupi"),
        (lambda data: (home() / "keys/vault.key").write_text(new_key()) and data, "not the key"),
        (lambda data: (home() / "keys/vault.key").unlink() or data, "missing"),
    ],
)
def test_a_restore_is_refused_before_anything_is_changed(saved, zhupi, spoil, said):
    saved.write_bytes(spoil(saved.read_bytes()))
    status, _, errors = zhupi("restore", str(saved))
    assert status == 2 and said in " ".join(errors.split()) and not Path("new.db").exists()


def test_a_backup_is_of_one_moment(site, tmp_path, monkeypatch, open_site):
    review, real = site.review(FAULTY), backups._pieces
    before = rows(site.store)
    monkeypatch.setattr(backups, "_pieces", lambda *arguments: site.call("DELETE", f"/{review}") and real(*arguments))
    backups.back_up(site.settings, tmp_path / "b")
    url = f"sqlite:///{tmp_path / 'new.db'}"
    backups.restore(Settings(database_url=url), tmp_path / "b")
    assert rows(open_site(database_url=url).store) == before and not is_there(site, review)


def test_a_backup_of_an_older_schema_is_brought_up_to_date(site, tmp_path, monkeypatch):
    site.review(FAULTY)
    heading, real = backups.back_up(site.settings, tmp_path / "b"), backups._migrations
    folder = shutil.copytree(Path(backups.__file__).with_name("migrations"), tmp_path / "migrations")
    (folder / "versions/later.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'later', '{heading.revision}'\n"
        "def upgrade(): op.execute('UPDATE reviews SET attempt = 77')"
    )

    def later(*connection):
        (options := real(*connection)).set_main_option("script_location", str(folder))
        return options

    monkeypatch.setattr(backups, "_migrations", later)
    assert backups.restore(Settings(database_url=f"sqlite:///{tmp_path / 'new.db'}"), tmp_path / "b") == heading
    with closing(sqlite3.connect(tmp_path / "new.db")) as database:
        assert database.execute("SELECT attempt FROM reviews").fetchall() == [(77,)]


def test_a_backup_replaces_only_a_backup(site, tmp_path):
    for _ in range(2):
        backups.back_up(site.settings, tmp_path / "b")
    for taken in (home() / "keys/vault.key", home() / "data"):
        with pytest.raises(ZhupiError, match=r"no backup|cannot be written"):
            backups.back_up(site.settings, taken)
    with pytest.raises(ZhupiError, match="nothing to back up"):
        backups.back_up(Settings(database_url=f"sqlite:///{tmp_path / 'none.db'}"), tmp_path / "b")
