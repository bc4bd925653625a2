"""A model's answers, kept to be used again, and the record of each call."""

import json
import re
import time
from collections.abc import Collection, Mapping
from datetime import datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from addin_server.objects import Object
from addin_server.store.audit import Audit
from addin_server.store.database import Database
from addin_server.store.digests import Digests
from addin_server.store.identity import Owner
from addin_server.store.periods import HOUR
from addin_server.store.tables import blobs, calls
from addin_server.store.traces import Tracing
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
    "cost",
    "seconds",
)
# Lessons quote other contracts, and a copy here would outlast their deletion.
_LESSONS = re.compile("<examples>(?:(?!<examples>).)*?</examples>")
_LEFT_OUT = "<examples>(Lessons were sent here. They are kept only with the reviews that taught them.)</examples>"


class CallObject(Object):
    """Calls that `sent` the same have one `digest`. The two texts go with their review, and the rest stays."""

    id: str
    started: datetime
    step: str
    prompt: str
    model: str
    host: str
    outcome: str
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    seconds: float
    digest: str
    sent: dict[str, Any] | None = None
    received: dict[str, Any] | None = None


class StoredMemory(Memory):
    """Each review or conversation keeps its own copy of the answers that it used, so all that quotes it goes with it.

    With no `subject`, this is the memory of the owner's commands, which has a subject for each hour, so that its
    older part can expire while it is in use.
    """

    def __init__(self, database: Database, vault: Vault, owner: Owner, subject: str | None = None) -> None:
        self._database, self._vault, self._owner = database, vault, owner
        self._own, self._prefix = subject, sha256(f"commands {owner.id}".encode()).hexdigest()[:24]

    def recall(self, keys: Collection[str]) -> dict[str, str]:
        with self._database.reading() as connection:
            names = self._names(connection, keys)
            stored = self._vault.find(connection, self._owner.owns(blobs), names)
        found = {names[name]: each.decode() for name, each in stored.items()}
        if found and self._own:
            self.remember(found)
        return found

    def remember(self, answers: Mapping[str, str]) -> None:
        with self._database.writing() as connection:
            contents = {name: answers[key].encode() for name, key in self._names(connection, answers).items()}
            self._keep(connection, self._subject_at(time.time()), contents)

    def record(self, call: Call) -> None:
        row = {name: getattr(call, name) for name in _AUDITED} | self._owner.columns
        sent, subject = json.dumps(call.sent), self._subject_at(call.started)
        with self._database.writing() as connection:
            digest = Digests(connection, self._vault, self._owner).of(sent)
            if not connection.execute(delete(calls).filter_by(id=call.id)).rowcount:  # before it leaves
                detail = f"{call.id} {call.host} {call.model} {call.prompt} {digest}"
                Audit(connection, self._vault, self._owner).record("call_model", subject, call.outcome, detail)
            tracing = Tracing(connection, self._owner, subject)
            connection.execute(insert(calls), row | {"subject": subject, "digest": digest, "trace": tracing.id})
            if call.outcome not in ("sent", "tool"):
                tracing.charge(call)
            texts = json.dumps({"sent": call.sent, "received": call.received}, ensure_ascii=False)
            self._keep(
                connection, subject, {f"call/{call.id}": _LESSONS.sub(_LEFT_OUT, texts).encode(errors="replace")}
            )

    def recorded(
        self, limit: int | None = None, trace: str | None = None, *, with_texts: bool = True
    ) -> list[CallObject]:
        """The latest, oldest first."""
        query = select(calls).where(self._owner.owns(calls), self._covers(calls.c.subject))
        query = query.filter_by(trace=trace) if trace else query
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(calls.c.started.desc()).limit(limit)).all()
            names = [f"call/{each.id}" for each in rows if with_texts]
            texts = self._vault.find(connection, self._owner.owns(blobs), names)
        kept = (each._asdict() | json.loads(texts.get(f"call/{each.id}", b"{}")) for each in reversed(rows))
        return list(map(CallObject.model_validate, kept))

    def forget(self) -> None:
        with self._database.writing() as connection:
            for subject in connection.scalars(
                select(blobs.c.subject).where(self._covers(blobs.c.subject)).distinct()
            ).all():
                self._vault.erase(connection, self._owner, subject)

    def _names(self, connection: Connection, keys: Collection[str]) -> dict[str, str]:
        """Each key by the name of its blob."""
        digests = Digests(connection, self._vault, self._owner)
        return {f"answer/{digests.of(each)}": each for each in keys}

    def _subject_at(self, moment: float) -> str:
        return self._own or f"{self._prefix}{int(moment // HOUR):08}"

    def _covers(self, subject: ColumnElement[str]) -> ColumnElement[bool]:
        return subject == self._own if self._own else subject.between(self._prefix, f"{self._prefix}z")

    def _keep(self, connection: Connection, subject: str, contents: Mapping[str, bytes]) -> None:
        """Nothing for one that was deleted while the model was at work."""
        still_there = select(blobs.c.name).filter_by(subject=subject).limit(1)
        if not self._own or connection.scalar(still_there):
            self._vault.put(connection, self._owner, subject, contents)
            self._vault.touch(connection, subject, is_done=not self._own)
