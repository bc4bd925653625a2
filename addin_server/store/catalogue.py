"""What one owner's reviews are found by: their files' names and their key terms. It is searched in memory."""

from collections.abc import Iterable

from sqlalchemy import Connection

from addin_server.objects import Object
from addin_server.store.drawers import Drawer
from addin_server.store.identity import Owner
from addin_server.store.vault import Vault
from review.language.script import unaccented

_PARTS = 64  # few enough to decrypt all at once, and each small enough to rewrite. Stored entries depend on it


class _Part(Object):
    """A line for each review: its id, when it was made, and its words. One text is read far faster than a list."""

    lines: str


class Catalogue:
    """Lives as long as its connection's transaction."""

    def __init__(self, connection: Connection, vault: Vault, owner: Owner) -> None:
        self._owner = owner
        self._parts = Drawer(connection, vault, owner, f"catalogue/{owner.id}", _Part, shared=False)

    def enter(self, review: str, created: float, texts: Iterable[str]) -> None:
        words = " ".join(unaccented(" ".join(texts)).split())
        self._replace(review, f"{review} {created} {words}")

    def remove(self, review: str) -> None:
        self._replace(review)

    def matching(self, query: str) -> list[tuple[float, str]]:
        """When each was made, and its id, newest first."""
        words, texts = unaccented(query).split(), [each.lines for each in self._parts.listed()]
        for word in words:
            texts = [each for each in texts if word in each]
        entries = [line.split(" ", 2) for each in texts for line in each.split("\n")]
        for word in words:
            entries = [each for each in entries if word in each[2]]
        return sorted(((float(created), review) for review, created, _ in entries), reverse=True)

    def _replace(self, review: str, *new: str) -> None:
        key = str(int(review, 16) % _PARTS)
        part = self._parts.find(key) or _Part(lines="")
        if lines := [*(each for each in part.lines.splitlines() if not each.startswith(review)), *new]:
            self._parts.put(self._owner.id, key, _Part(lines="\n".join(lines)))
        else:
            self._parts.forget(key)
