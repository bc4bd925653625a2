"""`Store`: the database and its vault, opened together."""

from collections.abc import Iterator
from contextlib import contextmanager

from addin_server.settings import Settings, private_folder
from addin_server.store.calls import StoredMemory
from addin_server.store.database import Database
from addin_server.store.identity import Owner
from addin_server.store.lessons import Lessons
from addin_server.store.playbooks import Playbooks
from addin_server.store.reviews import Reviews
from addin_server.store.vault import Vault


class Store(Database):
    def __init__(self, settings: Settings, *, migrate: bool = True) -> None:
        super().__init__(settings)
        if migrate:
            self.migrate()
        key_file = settings.vault_key.expanduser() if settings.vault_key else private_folder("keys") / "vault.key"
        with self.writing() as connection:  # so that two processes do not each make a key
            self.vault = Vault(key_file, connection)

    @contextmanager
    def reviews(self, owner: Owner, *, write: bool = False) -> Iterator[Reviews]:
        with self.writing() if write else self.reading() as connection:
            yield Reviews(connection, self.vault, owner)

    @contextmanager
    def playbooks(self, user: Owner, *, write: bool = False) -> Iterator[Playbooks]:
        with self.writing() if write else self.reading() as connection:
            yield Playbooks(connection, self.vault, user)

    @contextmanager
    def lessons(self, user: Owner, *, write: bool = False) -> Iterator[Lessons]:
        with self.reviews(user, write=write) as kept:
            yield kept.lessons

    def memory(self, owner: Owner, review: str | None = None) -> StoredMemory:
        return StoredMemory(self, self.vault, owner, review)
