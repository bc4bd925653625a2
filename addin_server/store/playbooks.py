"""An organisation's playbooks. Another's are not found."""

import time
from datetime import UTC, datetime
from secrets import token_hex
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from addin_server.objects import Object
from addin_server.store.errors import ConflictError, NotFoundError, TooManyError
from addin_server.store.identity import Owner
from addin_server.store.tables import playbooks
from addin_server.store.vault import Vault

MAX_PLAYBOOKS = 100


class ListedPlaybook(Object):
    """`version` counts its saves. The default one is applied where a review names none."""

    id: str
    name: str
    version: int
    changed: datetime
    is_default: bool


class StoredPlaybook(ListedPlaybook):
    text: str


class Playbooks:
    """Lives as long as its connection's transaction."""

    def __init__(self, connection: Connection, vault: Vault, user: Owner) -> None:
        self._connection, self._vault, self._user = connection, vault, user
        self._ours = playbooks.c.organisation == user.organisation

    def listed(self) -> list[ListedPlaybook]:
        rows = self._connection.execute(select(playbooks).where(self._ours)).all()
        return sorted(map(self._listed, rows), key=lambda each: (each.name.casefold(), each.id))

    def get(self, playbook: str) -> StoredPlaybook:
        row = self._row(playbook)
        return StoredPlaybook(**dict(self._listed(row)), text=self._blob(row, "text"))

    def default(self) -> str | None:
        return self._connection.scalars(select(playbooks.c.id).where(self._ours, playbooks.c.is_default)).first()

    def add(self, name: str, text: str) -> StoredPlaybook:
        if len(self._connection.scalars(select(playbooks.c.id).where(self._ours)).all()) >= MAX_PLAYBOOKS:
            raise TooManyError(f"You have reached the limit of {MAX_PLAYBOOKS} playbooks. Delete one first.")
        playbook = token_hex(16)
        row = {"id": playbook, "version": 0, "changed": time.time(), "is_default": False}
        self._connection.execute(insert(playbooks), row | self._user.columns)
        return self.save(playbook, name, text, 0)

    def save(self, playbook: str, name: str, text: str, version: int) -> StoredPlaybook:
        """`version` is the one that was edited."""
        row = self._row(playbook)
        if row.version != version:
            raise ConflictError("This playbook has been saved by someone else since you opened it.", "conflict")
        self._connection.execute(
            update(playbooks).filter_by(id=playbook).values(version=version + 1, changed=time.time())
        )
        self._vault.put(self._connection, _maker(row), playbook, {"name": name.encode(), "text": text.encode()})
        return self.get(playbook)

    def set_default(self, playbook: str, *, is_default: bool) -> None:
        self._row(playbook)
        if is_default:
            self._connection.execute(update(playbooks).where(self._ours).values(is_default=False))
        self._connection.execute(update(playbooks).filter_by(id=playbook).values(is_default=is_default))

    def delete(self, playbook: str) -> None:
        self._vault.erase(self._connection, _maker(self._row(playbook)), playbook)
        self._connection.execute(delete(playbooks).filter_by(id=playbook))

    def _row(self, playbook: str) -> Row[Any]:
        if row := self._connection.execute(select(playbooks).where(self._ours, playbooks.c.id == playbook)).first():
            return row
        raise NotFoundError("There is no such playbook. It may have been deleted.", "unknownPlaybook")

    def _listed(self, row: Row[Any]) -> ListedPlaybook:
        name, changed = self._blob(row, "name"), datetime.fromtimestamp(row.changed, UTC)
        return ListedPlaybook(id=row.id, name=name, version=row.version, changed=changed, is_default=row.is_default)

    def _blob(self, row: Row[Any], name: str) -> str:
        return (self._vault.get(self._connection, _maker(row), row.id, name) or b"").decode()


def _maker(row: Row[Any]) -> Owner:
    return Owner(row.organisation, row.owner)
