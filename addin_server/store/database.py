"""Opens the database, and brings its schema up to date."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError

from addin_server.settings import Settings, private_folder
from docx_ops import ZhupiError

_MIGRATIONS = Path(__file__).with_name("migrations")
_BUSY_SECONDS = 30
_PRAGMAS = ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON", "journal_size_limit=0")


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url = _url(settings)
        self._engine = create_engine(
            self.url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True, max_overflow=-1
        )
        self._turn = threading.Lock()  # threads queue here; SQLite's own wait is a loop of sleeps
        event.listen(self._engine, "connect", _set_up)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first: SQLite fails a reader that turns writer, and does not make it wait."""
        with self._turn, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def migrate(self) -> None:
        latest = max(each.name[:4] for each in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
        try:
            with self.writing() as connection:
                is_begun = inspect(connection).has_table("alembic_version")
                if not is_begun or connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() != latest:
                    self._upgrade(connection)
                connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")  # is it writable?
        except DatabaseError as error:
            raise ZhupiError(f"The database {self.url.database} cannot be opened: {error.orig}.") from error

    def _upgrade(self, connection: Connection) -> None:
        from alembic import command, config, util  # slow to import, and seldom needed

        options = config.Config(attributes={"connection": connection})
        options.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        try:
            command.upgrade(options, "head")
        except util.CommandError as error:
            raise ZhupiError(f"{self.url.database} was written by a newer Zhupi. Upgrade this one.") from error

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(private_folder("data") / "zhupi.db"))
    try:
        url = make_url(settings.database_url)
    except ArgumentError:
        url = None
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise ZhupiError("Setting “database_url”: only a SQLite file is supported, as in sqlite:///path/zhupi.db.")
    return url


def _set_up(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN comes too late for a consistent read
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
