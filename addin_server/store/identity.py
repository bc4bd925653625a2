"""Who a request comes from: the owner of this computer's secret, or the holder of a token."""

import time
import unicodedata
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from filelock import BaseFileLock, FileLock
from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select

from addin_server.settings import private_folder
from addin_server.store.tables import organisations, tokens, users
from docx_ops import ZhupiError, save

LOCAL_USER = "local"
_ORGANISATION = "default"
_LONGEST_NAME = 200
_SECRET_BYTES = 20


class Owner(NamedTuple):
    organisation: str
    id: str

    @property
    def columns(self) -> dict[str, str]:
        return {"organisation": self.organisation, "owner": self.id}

    def owns(self, table: Table) -> ColumnElement[bool]:
        return (table.c.organisation == self.organisation) & (table.c.owner == self.id)


def local_secret() -> str:
    """Only this account can read it. Deleting its file makes a new one."""
    file = private_folder("keys") / "local-secret"

    def stored() -> str | None:
        secret = file.read_text(encoding="utf-8-sig").strip() if file.exists() else ""
        return secret if len(secret) >= 2 * _SECRET_BYTES else None

    while not (secret := stored()):
        with keys_lock():
            if not stored():
                save(token_hex(_SECRET_BYTES).encode(), file, private=True)
    return secret


def keys_lock() -> BaseFileLock:
    """So that two commands that start together do not each make their own."""
    return FileLock(private_folder("keys") / "lock", mode=0o600)


def user_named(connection: Connection, name: str, within: str = _ORGANISATION) -> Owner:
    """Made on first use, as is the organisation that it is `within`."""
    organisation = connection.scalar(select(organisations.c.id).where(organisations.c.name == within))
    if organisation is None:
        organisation = token_hex(16)
        connection.execute(insert(organisations).values(id=organisation, name=within))
    user = connection.scalar(
        select(users.c.id).where(users.c.organisation == organisation, users.c.name == _tidy(name))
    )
    if user is None:
        user = token_hex(16)
        connection.execute(insert(users).values(id=user, organisation=organisation, name=_tidy(name)))
    return Owner(organisation, user)


def create_token(connection: Connection, name: str, within: str = _ORGANISATION) -> str:
    token, owner = f"zhupi_{token_hex(_SECRET_BYTES)}", user_named(connection, name, within)
    connection.execute(insert(tokens).values(digest=_digest(token), created=time.time(), **owner.columns))
    return token


def revoke_tokens(connection: Connection, name: str) -> int:
    named = select(users.c.id).where(users.c.name == _tidy(name))
    return connection.execute(delete(tokens).where(tokens.c.owner.in_(named))).rowcount


def holder_of(connection: Connection, token: str) -> Owner | None:
    query = select(tokens.c.organisation, tokens.c.owner).where(tokens.c.digest == _digest(token))
    row = connection.execute(query).first()
    return Owner(*row) if row else None


def _tidy(name: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    if not 0 < len(tidy) <= _LONGEST_NAME or not tidy.isprintable():
        raise ZhupiError(f"A user's name must have from 1 to {_LONGEST_NAME} printable characters.")
    return tidy


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
