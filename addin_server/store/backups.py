"""The whole database as one file, which any kind of database can be restored from. Blobs stay encrypted.

It is lines of JSON: a heading; for each table, an object of its name and columns and an array for each row; and then
`null`. A binary value is given as its length, and its bytes follow the line. Last comes the SHA-256 of all that.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any, BinaryIO

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection, Integer, LargeBinary, MetaData, Table, delete, func, insert, inspect, select
from sqlalchemy.exc import DatabaseError, StatementError

from addin_server.settings import Settings
from addin_server.store.database import Database
from addin_server.store.keys import Keys
from addin_server.store.tables import metadata
from addin_server.store.vault import keys_in_use
from docx_ops import ZhupiError
from docx_ops.files import replace_file

FORMAT = 1
_MARK = b"Zhupi backup\n"
_VERSIONS = "alembic_version"
_DIGEST_BYTES, _PIECE_BYTES, _ROWS_READ, _ROWS_WRITTEN = 32, 1 << 22, 20, 1000
_DAMAGED = "The backup is damaged or cut short. Nothing was changed."
_NEWER = "was written by a newer Zhupi. Upgrade this one."


class Heading(BaseModel):
    """`keys` are the ids of those that it needs, and `rows` are counted by table."""

    format: int
    revision: str
    made: float
    keys: list[str]
    rows: dict[str, int]


def back_up(settings: Settings, file: Path) -> Heading:
    """It needs no key and migrates nothing, so it can come before an upgrade."""
    draft = file.with_name(f".{file.name}.{token_hex(4)}.tmp")
    try:
        if file.exists() and not _is_backup(file):
            raise ZhupiError(f"{file} is there already, and is no backup. Choose another name.")
        with _opened(settings) as database, database.reading() as connection:
            tables = _tables(connection)
            heading, digest = _heading_for(connection, tables, database.name), sha256()
            file.parent.mkdir(parents=True, exist_ok=True)
            with open(draft, "xb", opener=partial(os.open, mode=0o600)) as out:
                for piece in _pieces(connection, heading, tables):
                    digest.update(piece)
                    out.write(piece)
                out.write(digest.digest())
                out.flush()
                os.fsync(out.fileno())
        replace_file(draft, file)
    except OSError as error:
        raise ZhupiError(f"{file} cannot be written: {error.strerror}.") from error
    except DatabaseError as error:
        raise ZhupiError(f"The database cannot be read: {type(error.orig).__name__}. Run `zhupi doctor`.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return heading


def restore(settings: Settings, file: Path) -> Heading:
    """In one transaction: the schema that the backup had, its rows, and then the migrations since."""
    try:
        with file.open("rb") as source:
            heading = _verified(source, file)
            Keys(settings).require(heading.keys)
            with _opened(settings) as database, database.writing() as connection:
                _clear(connection, database.name)
                command.upgrade(_migrations(connection), heading.revision)
                _load(connection, source)
                command.upgrade(_migrations(connection), "head")
    except OSError as error:
        raise ZhupiError(f"{file} cannot be read: {error.strerror}.") from error
    except StatementError as error:  # its message may hold a row
        raise ZhupiError(f"The database refused it: {type(error.orig).__name__}. Nothing was changed.") from error
    return heading


@contextmanager
def _opened(settings: Settings) -> Iterator[Database]:
    with closing(Database(settings)) as database:
        database.require_open()
        yield database


def _is_backup(file: Path) -> bool:
    with file.open("rb") as source:
        return source.read(len(_MARK)) in (_MARK, b"")


def _migrations(connection: Connection | None = None) -> Config:
    options = Config(attributes={"connection": connection})
    options.set_main_option("script_location", "addin_server.store:migrations")
    return options


def _is_known(revision: str) -> bool:
    return any(each.revision == revision for each in ScriptDirectory.from_config(_migrations()).walk_revisions())


def _tables(connection: Connection) -> list[Table]:
    """Ours, as they are in this database, whose schema may be older. Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def _heading_for(connection: Connection, tables: list[Table], name: str) -> Heading:
    if not inspect(connection).has_table(_VERSIONS):
        raise ZhupiError(f"There is nothing to back up in {name}. Check ZHUPI_HOME and ZHUPI_DATABASE_URL.")
    revision = connection.exec_driver_sql(f"SELECT version_num FROM {_VERSIONS}").scalar_one()
    if not _is_known(revision):
        raise ZhupiError(f"The database {name} {_NEWER}")
    rows = {each.name: connection.execute(select(func.count()).select_from(each)).scalar_one() for each in tables}
    return Heading(format=FORMAT, revision=revision, made=time.time(), keys=keys_in_use(connection), rows=rows)


def _pieces(connection: Connection, heading: Heading, tables: list[Table]) -> Iterator[bytes]:
    yield _MARK + _line(heading.model_dump())
    for table in tables:
        yield _line({"table": table.name, "columns": table.columns.keys()})
        for row in connection.execute(select(table).execution_options(yield_per=_ROWS_READ)):
            yield _line([len(each) if isinstance(each, bytes) else each for each in row])
            yield from (each for each in row if isinstance(each, bytes))
    yield _line(None)


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _verified(source: BinaryIO, file: Path) -> Heading:
    """Leaves `source` after the heading."""
    if source.read(len(_MARK)) != _MARK:
        raise ZhupiError(f"{file} is not a backup that `zhupi backup` wrote. If it was packed since, unpack it.")
    left, digest = os.fstat(source.fileno()).st_size - len(_MARK) - _DIGEST_BYTES, sha256(_MARK)
    while left > 0 and (piece := source.read(min(left, _PIECE_BYTES))):
        digest.update(piece)
        left -= len(piece)
    if source.read() != digest.digest():
        raise ZhupiError(_DAMAGED)
    source.seek(len(_MARK))
    with suppress(ValidationError):
        heading = Heading.model_validate_json(source.readline())
        if heading.format == FORMAT and _is_known(heading.revision):
            return heading
    raise ZhupiError(f"{file} {_NEWER}")


def _clear(connection: Connection, name: str) -> None:
    """Tables without rows, such as `zhupi doctor` leaves, make way for those of the backup's time."""
    tables = _tables(connection)
    if any(connection.execute(select(1).select_from(each).limit(1)).first() for each in tables):
        raise ZhupiError(
            f"The database {name} is not empty, and nothing was changed. Stop Zhupi, name a new database in "
            "database_url or move the home's data folder aside, and restore before you start it again."
        )
    for table in reversed(tables):
        table.drop(connection)
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {_VERSIONS}")


def _load(connection: Connection, source: BinaryIO) -> None:
    tables = {each.name: each for each in _tables(connection)}
    for table in reversed(tables.values()):  # any rows that a migration puts in are in the backup too
        connection.execute(delete(table))
    entry = json.loads(source.readline())
    while entry:
        table, columns, rows, start = tables[entry["table"]], entry["columns"], list[dict[str, Any]](), source.tell()
        binary = [each for each in columns if isinstance(table.c[each].type, LargeBinary)]
        while isinstance(entry := json.loads(source.readline()), list):
            row = dict(zip(columns, entry, strict=True))
            rows.append(row | {each: source.read(row[each]) for each in binary if row[each] is not None})
            if len(rows) == _ROWS_WRITTEN or source.tell() - start > _PIECE_BYTES:
                connection.execute(insert(table), rows)
                rows, start = [], source.tell()
        if rows:
            connection.execute(insert(table), rows)
        if connection.dialect.name == "postgresql":  # whose counters take no notice of numbers that are given
            for column in (each for each in table.primary_key if isinstance(each.type, Integer)):
                counter = func.pg_get_serial_sequence(table.name, column.name)
                connection.execute(select(func.setval(counter, func.max(column))))
