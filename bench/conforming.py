"""Does the API keep to its own /openapi.json? Schemathesis makes the requests, and judges the answers."""

import os
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from addin_server.settings import Settings
from addin_server.store.store import Store
from bench import things
from bench.endpoint import Scripted
from bench.server import Server, token_for
from bench.services import PostgreSQL

EXAMPLES = int(os.environ.get("EXAMPLES", "15"))  # for each operation, of valid requests and of invalid ones
_PLAYBOOK = (Path(__file__).parents[1] / "tests/stored/written/playbook.yaml").read_text(encoding="utf-8")
_CHECKS: list[Any] = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
_KEYED_BY = {"decide_findings": "finding", "answer_changes": "change"}
_RUN = settings(
    max_examples=EXAMPLES, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=[*HealthCheck]
)


def measure() -> Iterator[str]:
    """On PostgreSQL, which refuses more than SQLite does."""
    with TemporaryDirectory() as home, PostgreSQL() as database, Scripted(things.remarks_on_duties) as model:
        url = database.new_database()
        own = {"database_url": url, "llm_base_url": model.url, "llm_model": "m", "user_requests": "100000"}
        with Server(Path(home), "--http", workers="1", batch_workers="1", **own) as server:
            with closing(Store(Settings(database_url=url, vault_key_file=Path(home) / "keys/vault.key"))) as store:
                token, colleague = token_for(store, "owner", role="administrator"), token_for(store, "colleague")
            client = server.client(token)

            def work() -> None:
                while client.get("/api/v1/batches").json()["batches"][0]["finished"] in (None, False) or any(
                    each["status"] in ("queued", "running") for each in client.get("/api/v1/reviews").json()["reviews"]
                ):
                    time.sleep(0.2)

            ids = things.make_things(client, colleague, _PLAYBOOK, work)
            ids["name"] = client.get("/api/v1/calculators").json()["calculators"][0]["name"]
            ids["referral"] = _open_referral(client)
            description = client.get("/openapi.json").json()
            del description["security"]  # or half of the invalid requests would only lack their token
            schema: Any = schemathesis.openapi.from_dict(description)
            trial = _Trial(server.address, token, ids)
            operations = [each.ok() for each in schema.get_all_operations()]
            # What is deleted goes last, and a review after all that goes with it. Approving revises the playbook.
            for operation in sorted(
                operations, key=lambda e: (e.method == "delete", "/approve" in e.path, "/reviews/" in e.path)
            ):
                for mode in schemathesis.GenerationMode:
                    trial.run(operation, mode)
    statuses = sum(trial.statuses.values(), Counter[int]())
    yield f"{statuses.total():,} requests to {len(trial.statuses)} of {len(operations)} operations"
    yield f"statuses: {dict(sorted(statuses.items()))}"
    yield f"never 2xx: {', '.join(k for k, v in trial.statuses.items() if min(v) >= 300) or 'none'}"
    yield f"failures: {len(trial.failures)}"
    yield from (f"  {what}: {request}" for what, request in trial.failures.items())


def _open_referral(client: Any) -> str:
    conversation = client.post("/api/v1/answers", json={"question": "Who buys the oil?"}).json()["conversation"]
    return str(client.post(f"/api/v1/conversations/{conversation}/turns/1/referral").json()["id"])


class _Trial:
    def __init__(self, address: str, token: str, ids: dict[str, str]) -> None:
        self._address, self._headers, self._ids = address, {"Authorization": f"Bearer {token}"}, ids
        self.statuses, self.failures = dict[str, Counter[int]](), dict[str, str]()
        contract, selected = things.contract(), {"selection": things.SELECTION}
        draft = {"template": ids["template"], "values": {"name": "A goose"}}
        # A body that works, where chance would seldom find one.
        self._bodies: dict[str, dict[str, Any]] = {
            **{each: {"file": contract} for each in ("submit_review", "add_to_batch", "add_precedent", "clean")},
            **dict.fromkeys(("draft_form", "make_draft", "review_draft"), draft),
            **{each: {"text": _PLAYBOOK} for each in ("create_playbook", "edit_draft", "try_draft")},
            "save_playbook": {"text": _PLAYBOOK, "version": 1},
            "import_draft": {"file": _PLAYBOOK.encode(), "name": "a.yaml"},
            "submit_markup": {"file": things.their_markup(), "sent": contract},
            "compare": {"old": contract, "new": things.their_markup()},
            "change_annexes": {"annex": [contract]},
            "add_template": {"file": things.template(), "name": "Another"},
            "add_policy": {"file": things.POLICY, "name": "handbook.txt"},
            "ask_about_clause": selected | {"action": "explain"},
            "similar_clauses": selected,
            "insert_precedent": selected | {"precedent": ids["precedent"], "clause": 0},
            "search_law": {"query": things.QUESTION},
            "show_law": {"law": ids["policy"], "article": "1"},
        }

    def run(self, operation: Any, mode: schemathesis.GenerationMode) -> None:
        @_RUN
        @seed(1)
        @given(operation.as_strategy(generation_mode=mode), st.integers(0, 4))
        def one(case: Any, luck: int) -> None:
            self._make_real(case, luck if mode == schemathesis.GenerationMode.POSITIVE else 3 + luck % 2)
            self._send(case)

        try:
            one()
        except Unsatisfiable:
            if mode == schemathesis.GenerationMode.POSITIVE:  # some take nothing that could be invalid
                raise

    def _make_real(self, case: Any, luck: int) -> None:
        """From 0, where the body is one that works, to 4, where all is left to chance."""
        ids = self._ids | ({"review": self._ids["markup"]} if "/changes/" in case.path else {})
        if luck < 4 and case.path_parameters:
            case.path_parameters = {name: ids[name] for name in case.path_parameters}
        known = self._bodies.get(name := case.operation.definition.raw["operationId"])
        if luck < 4 and name in _KEYED_BY and isinstance(case.body, dict):
            case.body = dict(zip([ids[_KEYED_BY[name]]], case.body.values(), strict=False))
        if luck < 3 and known and isinstance(case.body, dict):
            case.body = case.body | known if luck else dict(known)

    def _send(self, case: Any) -> None:
        response = case.call(base_url=self._address, headers=self._headers, timeout=60)
        self.statuses.setdefault(label := case.operation.label, Counter())[response.status_code] += 1
        try:
            case.validate_response(response, checks=_CHECKS)
        except FailureGroup as group:
            for each in group.exceptions:
                sent = f"{case.path_parameters} {case.query!a:.200} {case.body!a:.300} gave {response.content[:200]!r}"
                self.failures.setdefault(f"{label}, {each.title} {each.message[:200]!r}", sent)
