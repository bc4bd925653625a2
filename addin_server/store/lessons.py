"""What an organisation's people made of findings. A lesson is kept with its review, and goes with it."""

from collections import Counter
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete

from addin_server.objects import Object
from addin_server.store.errors import NotFoundError
from addin_server.store.identity import Owner
from addin_server.store.tables import blobs
from addin_server.store.vault import Vault
from review.language.script import squeezed

MAX_LESSONS = 1000  # the latest are used
REPEATEDLY = 2  # contracts


class StoredLesson(Object):
    """Names are blanked out. `answer` is why it was dismissed, or the wording that was put instead."""

    id: str
    created: datetime
    document: str
    action: Literal["dismissed", "reworded"]
    title: str
    quote: str
    answer: str


class Offer(Object):
    """Wording that was dismissed in so many `contracts`, and could be approved by way of this `lesson`."""

    lesson: str
    quote: str
    contracts: int


class Lessons:
    """Lives as long as its connection's transaction."""

    def __init__(self, connection: Connection, vault: Vault, user: Owner) -> None:
        self._connection, self._vault, self._user = connection, vault, user
        self._ours = (blobs.c.organisation == user.organisation) & blobs.c.name.between("lesson/", "lesson/z")

    def listed(self) -> list[StoredLesson]:
        found = map(StoredLesson.model_validate_json, self._vault.find(self._connection, self._ours).values())
        return sorted(found, key=lambda each: each.created, reverse=True)

    def get(self, lesson: str) -> StoredLesson:
        for found in self._vault.find(self._connection, self._ours, [f"lesson/{lesson}"]).values():
            return StoredLesson.model_validate_json(found)
        raise NotFoundError("There is no such lesson.")

    def put(self, review: str, lesson: StoredLesson) -> None:
        self.forget(lesson.id)
        self._vault.put(
            self._connection, self._user, review, {f"lesson/{lesson.id}": lesson.model_dump_json().encode()}
        )

    def forget(self, lesson: str) -> None:
        self._connection.execute(delete(blobs).where(self._ours, blobs.c.name == f"lesson/{lesson}"))


def offers_in(lessons: list[StoredLesson]) -> list[Offer]:
    dismissed = {(squeezed(each.quote), each.document): each for each in lessons if each.action == "dismissed"}
    counts, latest = Counter(words for words, _ in dismissed), {words: each for (words, _), each in dismissed.items()}
    return [
        Offer(lesson=latest[w].id, quote=latest[w].quote, contracts=n) for w, n in counts.items() if n >= REPEATEDLY
    ]
