"""An organisation's own Word templates."""

from sqlalchemy import Connection

from addin_server.objects import Object
from addin_server.store.digests import Digests
from addin_server.store.drawers import Drawer
from addin_server.store.errors import ConflictError, NotFoundError, TooManyError
from addin_server.store.identity import Owner
from addin_server.store.tables import blobs
from addin_server.store.vault import Vault
from review.language.script import Language, squeezed

MAX_TEMPLATES = 500


class TemplateObject(Object):
    id: str
    title: str
    language: Language
    built_in: bool = False


class Templates:
    """Lives as long as its connection's transaction."""

    def __init__(self, connection: Connection, vault: Vault, user: Owner) -> None:
        self._connection, self._vault, self._user = connection, vault, user
        self._entries = Drawer(connection, vault, user, "template", TemplateObject, shared=True)
        self._digests = Digests(connection, vault, user)

    def listed(self) -> list[TemplateObject]:
        return sorted(self._entries.listed(), key=lambda each: each.title)

    def find(self, name: str) -> TemplateObject | None:
        """By its id or its title."""
        return next((each for each in self.listed() if each.id in (name, self._id(name))), None)

    def data(self, entry: TemplateObject) -> bytes:
        ours = (blobs.c.subject == entry.id) & (blobs.c.organisation == self._user.organisation)
        return self._vault.find(self._connection, ours, ["file"])["file"]

    def add(self, title: str, language: Language, data: bytes, *, replace: bool) -> TemplateObject:
        entry = TemplateObject(id=self._id(title), title=title, language=language)
        is_taken = self._entries.find(entry.id) is not None
        if is_taken and not replace:
            raise ConflictError(f"There is a template “{title}” already. Replace it, or give another name.", "conflict")
        if not is_taken and len(self._entries.seals()) >= MAX_TEMPLATES:
            raise TooManyError(f"An organisation has at most {MAX_TEMPLATES} templates.")
        self._entries.put(entry.id, entry.id, entry)
        self._vault.put(self._connection, self._user, entry.id, {"file": data})
        return entry

    def remove(self, name: str) -> None:
        if (entry := self.find(name)) is None:
            raise NotFoundError("There is no such template of your own.")
        self._entries.forget(entry.id)
        self._connection.execute(blobs.delete().where(blobs.c.subject == entry.id))

    def _id(self, title: str) -> str:
        return self._digests.of(f"template/{squeezed(title) or title}")[:16]
