"""A model's answers, kept to be used again, and the record of each call."""

import json
from collections.abc import Collection, Mapping
from datetime import datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from addin_server.objects import Object
from addin_server.store.database import Database
from addin_server.store.identity import Owner
from addin_server.store.tables import blobs, calls, reviews
from addin_server.store.vault import Vault
from review.llm.memory import Call, Memory

_AUDITED = (
    "id",
    "started",
    "step",
    "prompt",
    "model",
    "host",
    "outcome",
    "prompt_tokens",
    "completion_tokens",
    "seconds",
)


class CallObject(Object):
    """`digest` is the SHA-256 of `sent`. The two texts go when their review is deleted, and the rest stays."""

    id: str
    started: datetime
    step: str
    prompt: str
    model: str
    host: str
    outcome: str
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    digest: str
    sent: dict[str, Any] | None = None
    received: dict[str, Any] | None = None


class StoredMemory(Memory):
    """Each review keeps its own copy of the answers that it used, so deleting it deletes all that quotes it.

    With no `review`, it is the memory of the owner's commands.
    """

    def __init__(self, database: Database, vault: Vault, owner: Owner, review: str | None = None) -> None:
        self._database, self._vault, self._owner, self._review = database, vault, owner, review
        self._subject = review or sha256(f"commands {owner.id}".encode()).hexdigest()[:32]

    def recall(self, keys: Collection[str]) -> dict[str, str]:
        with self._database.reading() as connection:
            stored = self._vault.find(connection, self._owner.owns(blobs), [f"answer/{each}" for each in keys])
        found = {name.removeprefix("answer/"): each.decode() for name, each in stored.items()}
        if self._review:
            self.remember(found)
        return found

    def remember(self, answers: Mapping[str, str]) -> None:
        with self._database.writing() as connection:
            self._keep(connection, {f"answer/{key}": each.encode() for key, each in answers.items()})

    def record(self, call: Call) -> None:
        row = {name: getattr(call, name) for name in _AUDITED} | self._owner.columns
        digest = sha256(json.dumps(call.sent).encode()).hexdigest()
        with self._database.writing() as connection:
            connection.execute(delete(calls).filter_by(id=call.id))
            connection.execute(insert(calls), row | {"subject": self._subject, "digest": digest})
            trace = json.dumps({"sent": call.sent, "received": call.received}, ensure_ascii=False)
            self._keep(connection, {f"call/{call.id}": trace.encode(errors="replace")})

    def trace(self, limit: int | None = None) -> list[CallObject]:
        """The latest, oldest first."""
        query = select(calls).where(self._owner.owns(calls), calls.c.subject == self._subject)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(calls.c.started.desc()).limit(limit)).all()
            texts = self._vault.get_all(connection, self._owner, self._subject, [f"call/{each.id}" for each in rows])
        kept = (each._asdict() | json.loads(texts.get(f"call/{each.id}", b"{}")) for each in reversed(rows))
        return list(map(CallObject.model_validate, kept))

    def forget(self) -> None:
        with self._database.writing() as connection:
            self._vault.erase(connection, self._owner, self._subject)

    def _keep(self, connection: Connection, contents: Mapping[str, bytes]) -> None:
        """Nothing for a review that was deleted while the model was at work."""
        if self._review is None or connection.scalar(select(reviews.c.id).filter_by(id=self._review)):
            self._vault.put(connection, self._owner, self._subject, contents)
