"""Encrypted blobs in the database. The keys are kept apart from it."""

import time
import zlib
from collections.abc import Collection, Mapping
from secrets import token_bytes
from typing import Any, TypeVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from addin_server.store.identity import Owner
from addin_server.store.keys import Keys
from addin_server.store.keys import VaultError as VaultError
from addin_server.store.tables import blobs

USED, DONE = "used", "done"  # an empty blob's name says when its subject was last worked on, and if that ended the work
HAS_DELETED = "has_deleted"  # in a connection's `info`
_NONCE_BYTES = 12
_NAMES_AT_ONCE = 500
_ATTACHED = "attached/"
_ZIP = b"PK"  # packed already, and no zlib stream begins so
_ITSELF, _CURRENT = "vault", "current-key"  # an empty blob, under the key that all processes are to write with
_T = TypeVar("_T")
_CURRENT_KEY = select(blobs.c.key).filter_by(subject=_ITSELF, name=_CURRENT)


class Pieces(dict[str, tuple[bytes, _T]]):
    """What was made of each blob, with its seal, by name. A deletion takes its own piece, and leaves the rest."""

    def without(self, names: Collection[str]) -> "Pieces[_T]":
        """A copy, since another thread may be going through these."""
        left = Pieces(self)
        for each in names:
            left.pop(each, None)
        return left


class Vault:
    """A blob is named within its subject, such as a review, and is sealed to that name and to its owner."""

    def __init__(self, keys: Keys, connection: Connection) -> None:
        self.keys = keys
        self.opened: dict[object, Any] = {}  # what readers have made of blobs, which no deletion may leave behind
        self._sources: dict[object, tuple[ColumnElement[bool], dict[str, bytes]]] = {}
        keys.require(keys_in_use(connection))
        if not keys.held:
            keys.add()

    def put(self, connection: Connection, owner: Owner, subject: str, contents: Mapping[str, bytes]) -> None:
        key = self.current_key(connection)
        for name, content in contents.items():
            packed = content if content.startswith(_ZIP) else zlib.compress(content, 1)
            sealed = self._sealed(key, packed, _label(owner, subject, name))
            connection.execute(delete(blobs).where(blobs.c.subject == subject, blobs.c.name == name))
            connection.execute(insert(blobs), {"subject": subject, "name": name} | sealed | owner.columns)

    def get(self, connection: Connection, owner: Owner, subject: str, name: str) -> bytes | None:
        return self.get_all(connection, owner, subject, [name]).get(name)

    def get_all(self, connection: Connection, owner: Owner, subject: str, names: Collection[str]) -> dict[str, bytes]:
        return self.find(connection, (blobs.c.subject == subject) & owner.owns(blobs), names)

    def find(
        self, connection: Connection, among: ColumnElement[bool], names: Collection[str] | None = None
    ) -> dict[str, bytes]:
        """By name, whatever their subjects."""
        query, listed, found = select(blobs).where(among), list(names or ()), {}
        batches = (listed[start : start + _NAMES_AT_ONCE] for start in range(0, len(listed), _NAMES_AT_ONCE))
        for part in [query] if names is None else (query.where(blobs.c.name.in_(each)) for each in batches):
            for row in connection.execute(part):
                packed = self._unsealed(row)
                found[row.name] = packed if packed.startswith(_ZIP) else zlib.decompress(packed)
        return found

    def attach(self, connection: Connection, owner: Owner, subject: str, other: str) -> None:
        """Erasing the subject will erase the other too."""
        self.put(connection, owner, subject, {f"{_ATTACHED}{other}": b""})

    def erase(self, connection: Connection, owner: Owner, subject: str) -> None:
        """With what colleagues have added to it."""
        within = (blobs.c.subject == subject) & (blobs.c.organisation == owner.organisation)
        names = set(connection.scalars(select(blobs.c.name).where(within)))
        connection.execute(delete(blobs).where(within))
        connection.info[HAS_DELETED] = True
        for key, (_, seals) in list(self._sources.items()):
            self.let_go(key, names & seals.keys())
        for each in (each for each in names if each.startswith(_ATTACHED)):
            self.erase(connection, owner, each.removeprefix(_ATTACHED))

    def touch(self, connection: Connection, subject: str, *, is_done: bool = False, now: float | None = None) -> None:
        """Its retention period starts again. It `is_done` if the user has been handed its result."""
        within = blobs.c.subject == subject
        if whose := connection.execute(select(blobs.c.organisation, blobs.c.owner).where(within).limit(1)).first():
            connection.execute(delete(blobs).where(within, is_stamp()))
            name = _stamp(DONE if is_done else USED, time.time() if now is None else now)
            self.put(connection, Owner(*whose), subject, {name: b""})

    def watch(self, connection: Connection, key: object, among: ColumnElement[bool]) -> dict[str, bytes]:
        """`opened[key]` is made of these blobs, and is to be dropped if one goes. Gives their seals."""
        self._sources[key] = among, (seals := seals_of(connection, among))
        return seals

    def drop_stale(self, connection: Connection) -> None:
        """For what other processes have deleted."""
        for key, (among, seals) in list(self._sources.items()):
            self.let_go(key, {name for name, _ in seals.items() - seals_of(connection, among).items()})
            if not seals:
                self.drop(key)
        for key in self.opened.copy().keys() - self._sources.copy().keys():  # deleted while it was being made
            self.drop(key)

    def current_key(self, connection: Connection) -> str:
        """The database says which, so that no process goes on with an old one. Before any rotation only one is used."""
        key = connection.scalar(_CURRENT_KEY) or connection.scalar(select(blobs.c.key).limit(1))
        return str(key or next(iter(self.keys.held)))

    def switch_to(self, connection: Connection, owner: Owner, key: str) -> None:
        connection.execute(delete(blobs).filter_by(subject=_ITSELF, name=_CURRENT))
        sealed = self._sealed(key, zlib.compress(b""), _label(owner, _ITSELF, _CURRENT))
        connection.execute(insert(blobs), {"subject": _ITSELF, "name": _CURRENT} | sealed | owner.columns)

    def reseal(self, connection: Connection, subject: str, name: str, key: str) -> None:
        row = connection.execute(select(blobs).filter_by(subject=subject, name=name)).one()
        sealed = self._sealed(key, self._unsealed(row), _label(Owner(row.organisation, row.owner), subject, name))
        connection.execute(update(blobs).filter_by(subject=subject, name=name).values(sealed))

    def drop(self, key: object) -> None:
        self.opened.pop(key, None)
        self._sources.pop(key, None)

    def let_go(self, key: object, names: set[str]) -> None:
        """Of what `opened[key]` has made of these blobs."""
        if names and isinstance(pieces := self.opened.get(key), Pieces):
            self.opened[key] = pieces.without(names)
        elif names:
            self.drop(key)

    def _cipher(self, key: str) -> AESGCM:
        self.keys.require([key])
        return AESGCM(self.keys.held[key])

    def _sealed(self, key: str, packed: bytes, label: bytes) -> dict[str, Any]:
        nonce = token_bytes(_NONCE_BYTES)
        return {"key": key, "data": nonce + self._cipher(key).encrypt(nonce, packed, label)}

    def _unsealed(self, row: Row[Any]) -> bytes:
        label = _label(Owner(row.organisation, row.owner), row.subject, row.name)
        try:
            return self._cipher(row.key).decrypt(row.data[:_NONCE_BYTES], row.data[_NONCE_BYTES:], label)
        except (InvalidTag, ValueError) as error:
            raise VaultError("The stored data has been damaged or altered. Restore a backup.") from error


def keys_in_use(connection: Connection) -> list[str]:
    """A step along the index for each, where DISTINCT would read all of it."""
    found = [""]
    while key := connection.scalar(select(func.min(blobs.c.key)).where(blobs.c.key > found[-1])):
        found.append(key)
    return found[1:]


def seals_of(connection: Connection, among: ColumnElement[bool]) -> dict[str, bytes]:
    """By name. They differ after any change."""
    query = select(blobs.c.name, func.substr(blobs.c.data, 1, _NONCE_BYTES)).where(among)
    return {name: bytes(nonce) for name, nonce in connection.execute(query)}


def of_kind(kind: str, last: str = "") -> ColumnElement[bool]:
    """The range is for the index. It is not enough, since PostgreSQL may sort as if there were no punctuation."""
    return blobs.c.name.between(f"{kind}/", last or f"{kind}/z") & blobs.c.name.startswith(f"{kind}/")


def is_stamp() -> ColumnElement[bool]:
    return blobs.c.name.startswith(f"{USED}/") | blobs.c.name.startswith(f"{DONE}/")


def stamped_by(kind: str, moment: float) -> ColumnElement[bool]:
    return of_kind(kind, _stamp(kind, moment))


def _stamp(kind: str, moment: float) -> str:
    return f"{kind}/{max(0, int(moment)):012}"


def _label(owner: Owner, subject: str, name: str) -> bytes:
    return f"{owner.organisation}/{owner.id}/{subject}/{name}".encode()
