"""`Drawer`: small records of one kind in the vault, each kept with a subject and gone when that goes."""

from typing import Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, delete, select

from addin_server.store.errors import NotFoundError
from addin_server.store.identity import Owner
from addin_server.store.tables import blobs
from addin_server.store.vault import HAS_DELETED, Pieces, Vault, of_kind, seals_of

R = TypeVar("R", bound=BaseModel)


class Drawer(Generic[R]):
    """A `shared` one is the whole organisation's. It lives as long as its connection's transaction."""

    def __init__(
        self, connection: Connection, vault: Vault, user: Owner, kind: str, record: type[R], *, shared: bool
    ) -> None:
        self._connection, self._vault, self._user, self._kind, self._record = connection, vault, user, kind, record
        self._key = user.organisation if shared else user.id, kind
        ours = blobs.c.organisation == user.organisation if shared else user.owns(blobs)
        self._within = ours & of_kind(kind)

    def seals(self) -> dict[str, bytes]:
        """By name. They differ after any change."""
        return seals_of(self._connection, self._within)

    def watch(self, key: object) -> dict[str, bytes]:
        """The seals, for a caller who keeps what it makes of these records as `opened[key]`."""
        return self._vault.watch(self._connection, key, self._within)

    def subject_of(self, key: str) -> str:
        query = select(blobs.c.subject).where(self._within, blobs.c.name == f"{self._kind}/{key}")
        return str(self._connection.execute(query).scalar_one())

    def listed(self) -> list[R]:
        """Only what has changed is decrypted again. They are shared with other callers, so not to be changed."""
        seals, known = self.watch(self._key), self._vault.opened.get(self._key, {})
        changed = [name for name, seal in seals.items() if name not in known or known[name][0] != seal]
        fresh = self._vault.find(self._connection, self._within, changed)
        self._vault.opened[self._key] = now = Pieces(
            (name, (seal, self._record.model_validate_json(fresh[name])) if name in fresh else known[name])
            for name, seal in sorted(seals.items())
        )
        return [each for _, each in now.values()]

    def find(self, key: str) -> R | None:
        found = self._vault.find(self._connection, self._within, [f"{self._kind}/{key}"])
        return next(map(self._record.model_validate_json, found.values()), None)

    def get(self, key: str) -> R:
        if (found := self.find(key)) is None:
            raise NotFoundError(f"There is no such {self._kind}.")
        return found

    def put(self, subject: str, key: str, record: R) -> None:
        self._delete(key)
        self._vault.put(
            self._connection, self._user, subject, {f"{self._kind}/{key}": record.model_dump_json().encode()}
        )

    def forget(self, key: str) -> None:
        if self._delete(key):
            self._connection.info[HAS_DELETED] = True

    def _delete(self, key: str) -> int:
        self._vault.let_go(self._key, {f"{self._kind}/{key}"})
        return self._connection.execute(
            delete(blobs).where(self._within, blobs.c.name == f"{self._kind}/{key}")
        ).rowcount
