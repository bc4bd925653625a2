"""Thousands of copies of one real review, written in bulk, since reviewing that many would take an hour."""

import json
import zlib
from hashlib import sha256
from typing import Any

from sqlalchemy import Table, insert, select, text

from addin_server.reviews.records import Outcome
from addin_server.store.identity import Owner
from addin_server.store.periods import DAY
from addin_server.store.reviews import Reviews
from addin_server.store.store import Store
from addin_server.store.tables import blobs, counts, findings, reviews, traces
from addin_server.store.vault import _label

_DAYS, _AT_ONCE = 250, 250


def copy_review(store: Store, review: str, numbers: range) -> None:
    """Each has its result, findings and trace, but no file or events. They are spread over the days before."""
    with store.reading() as connection:
        places = {reviews: reviews.c.id, findings: findings.c.review, traces: traces.c.subject}
        found = {k: [e._asdict() for e in connection.execute(select(k).where(v == review))] for k, v in places.items()}
        contents = store.vault.find(connection, blobs.c.subject == review)
        key, totals = store.vault.current_key(connection), [e._asdict() for e in connection.execute(select(counts))]
    (original,), (trace,) = found[reviews], found[traces]
    assert original["status"] == "done" and found[findings]
    owner = Owner(original["organisation"], original["owner"])
    result = Outcome.model_validate_json(contents["outcome"]).result
    same = {k: zlib.compress(v) for k, v in contents.items() if k == "outcome" or k.startswith("finding/")}
    for start in numbers[::_AT_ONCE]:
        rows: dict[Table, list[dict[str, Any]]] = {reviews: [], findings: [], traces: [], blobs: []}
        for n in range(start, min(start + _AT_ONCE, numbers.stop)):
            digest, name = sha256(str(n).encode()).hexdigest(), f"copy-{n}.docx"
            copy, created = digest[:32], original["created"] - (1 + n % _DAYS) * DAY - n
            rows[reviews].append(original | {"id": copy, "document": digest, "created": created})
            rows[findings] += (each | {"review": copy} for each in found[findings])
            rows[traces].append(trace | {"id": digest[32:], "subject": copy, "started": created})
            submission = json.dumps(json.loads(contents["submission"]) | {"name": name})
            for each, packed in (same | {"submission": zlib.compress(submission.encode())}).items():
                sealed = store.vault._sealed(key, packed, _label(owner, copy, each))
                rows[blobs].append({"subject": copy, "name": each} | sealed | owner.columns)
        with store.writing() as connection:
            for table, some in rows.items():
                connection.execute(insert(table), some)
            kept = Reviews(connection, store.vault, owner)
            for row in rows[reviews]:
                kept._enter(row["id"], result)
    with store.writing() as connection:
        if not numbers.start:
            connection.execute(insert(counts), [e | {"day": e["day"] - 1 - n} for e in totals for n in range(_DAYS)])
        if not store.is_a_file:  # as its own daemon soon would
            connection.execute(text("ANALYZE"))
