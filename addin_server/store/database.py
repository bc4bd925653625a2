"""Opens the database, SQLite or PostgreSQL, and brings its schema up to date."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from addin_server.home import private_folder
from addin_server.settings import Settings
from docx_ops import ZhupiError

IS_WRITING = "is_writing"  # in a connection's `info`
_MIGRATIONS = Path(__file__).with_name("migrations")
_BUSY_SECONDS = 30
_PRAGMAS = ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON", "journal_size_limit=0")
_POSTGRESQL = "postgresql+psycopg"
_CONNECTIONS = 10  # of one process, to PostgreSQL, and as many again at a peak
# Unless the address has its own. By itself, libpq waits two hours on a server that has vanished.
_LIBPQ_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}
# What begins a read, and a write. Either way a read is a snapshot, and writers take turns.
_BEGINNINGS = {
    "sqlite": ("BEGIN", "BEGIN IMMEDIATE"),  # it fails a reader that turns writer, and does not make it wait
    "postgresql": (
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
        "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;"  # a stricter default would see only what was before the lock
        f"SET LOCAL lock_timeout = '{_BUSY_SECONDS}s';"
        f"SET LOCAL idle_in_transaction_session_timeout = '{2 * _BUSY_SECONDS}s';"  # a writer whose machine has died
        f"SELECT pg_advisory_xact_lock({int.from_bytes(b'zhupi')})",
    ),
}


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url, self.name = _url(settings), database_name(settings)
        self.is_a_file = self.url.drivername == "sqlite"
        if self.is_a_file:
            self._engine = create_engine(
                self.url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True, max_overflow=-1
            )
            event.listen(self._engine, "connect", _set_up)
        else:
            options = {name: value for name, value in _LIBPQ_OPTIONS.items() if name not in self.url.query}
            self._engine = create_engine(
                self.url,
                connect_args={**options, "client_encoding": "utf8", "prepare_threshold": None},
                hide_parameters=True,
                pool_pre_ping=True,
                pool_size=_CONNECTIONS,
                max_overflow=_CONNECTIONS,
            )
        self._read, self._write = _BEGINNINGS[self.url.get_backend_name()]
        self._turn = threading.Lock()  # threads queue here; SQLite's own wait is a loop of sleeps

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._read)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the one write lock first, so that what it reads stays true until it ends."""
        with self._turn, self._transaction(self._write) as connection:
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
            raise self._unopened(error) from error

    def require_open(self) -> None:
        """Changes nothing."""
        try:
            with self.reading() as connection:
                inspect(connection).get_table_names()
        except DatabaseError as error:
            raise self._unopened(error) from error

    def _unopened(self, error: DatabaseError) -> ZhupiError:
        return ZhupiError(f"The database {self.name} cannot be opened: {reason_for(error)}.")

    def _upgrade(self, connection: Connection) -> None:
        from alembic import command, config, util  # slow to import, and seldom needed

        options = config.Config(attributes={"connection": connection})
        options.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        try:
            command.upgrade(options, "head")
        except util.CommandError as error:
            raise ZhupiError(f"The database {self.name} was written by a newer Zhupi. Upgrade this one.") from error

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            connection.info[IS_WRITING] = begin == self._write
            yield connection


def is_an_outage(error: BaseException) -> bool:
    """The database is away or busy, which is no fault of the request or the job."""
    is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
    return is_cut_off or isinstance(error, OperationalError | PoolTimeoutError)


def reason_for(error: BaseException) -> str:
    """Only for an outage, or a database that does not open: the message of any other error may hold a row."""
    first = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
    return " ".join(first.removeprefix("connection failed: ").split()).rstrip(".")


def database_name(settings: Settings) -> str:
    """Without the password."""
    url = _url(settings)
    if url.drivername == "sqlite":
        return str(Path(url.database or "").absolute())
    return f"“{url.database or url.username}” at {url.host or 'localhost'}"


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(private_folder("data") / "zhupi.db"))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or ""):  # the driver's complaint would show the rest of the password
            raise ZhupiError("Setting “database_url”: write an @ in the password as %40.")
        if not find_spec("psycopg"):
            raise ZhupiError('PostgreSQL needs more packages: pip install "zhupi[department]"')
        return url.set(drivername=_POSTGRESQL)
    if url is None or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise ZhupiError(
            "Setting “database_url”: it must be like sqlite:///path/zhupi.db or postgresql://user:password@host/zhupi."
        )
    return url


def _set_up(connection: sqlite3.Connection, record: object) -> None:
    connection.isolation_level = None  # the driver's own BEGIN comes too late for a consistent read
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
