"""A real `zhupi serve` in a home of its own, for the tests and benchmarks."""

import os
import re
import ssl
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import httpx

from addin_server.settings import Settings
from addin_server.store.identity import DEFAULT_ORGANISATION, Role, create_token, user_named
from addin_server.store.people import People, UserChanges
from addin_server.store.store import Store

_PATIENCE_SECONDS = 120


def kill_family(process: subprocess.Popen[Any]) -> None:
    """With all that it started, at once, as a power cut would. Needs `ps`."""
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True, check=True).stdout
    family = [process.pid]
    for parent in family:
        family += [int(pid) for pid, ppid in map(str.split, listed.splitlines()) if int(ppid) == parent]
    for pid in family:
        with suppress(ProcessLookupError):
            os.kill(pid, 9)
    process.communicate()


class Server:
    def __init__(
        self, home: Path, *options: str, program: Sequence[str] = ("-m", "addin_server"), **settings: str
    ) -> None:
        self.home, self.port = home, 0
        self._command = [sys.executable, *program, "serve", *options]
        self._environment = {**os.environ, "ZHUPI_HOME": str(home), "PYTHONIOENCODING": "utf-8"}
        self._environment |= {f"ZHUPI_{name.upper()}": value for name, value in settings.items()}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def start(self) -> None:
        """Again on the same port, after `stop` or `kill`."""
        command = [*self._command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE, encoding="utf-8")
        assert self.process.stdout
        found = next(
            filter(None, (re.search(r"(https?://\S+:(\d+))/(?:#key=(\w+))?", each) for each in self.process.stdout))
        )
        self.link, self.address, self.port, self.secret = found[0], found[1], int(found[2]), found[3]
        with self.client() as client:
            client.get("/healthz")

    def stop(self) -> None:
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate()

    def kill(self) -> None:
        kill_family(self.process)

    def client(self, token: str | None = None) -> httpx.Client:
        authority = self.home / "keys/authority.crt"
        return httpx.Client(
            base_url=self.address,
            headers={"Authorization": f"Bearer {token or self.secret}"},
            verify=ssl.create_default_context(cafile=authority) if authority.exists() else False,
            timeout=_PATIENCE_SECONDS,
            trust_env=False,
        )

    def store(self) -> Store:
        url = f"sqlite:///{self.home / 'data/zhupi.db'}"
        return Store(Settings(database_url=url, vault_key_file=self.home / "keys/vault.key"), migrate=False)


def token_for(store: Store, user: str, organisation: str = DEFAULT_ORGANISATION, role: Role = "editor") -> str:
    with store.writing() as connection:
        holder = user_named(connection, user, organisation)
        People(connection, holder.organisation).change(holder, UserChanges(role=role))
        return create_token(connection, holder)


def submit(client: httpx.Client, data: bytes, name: str = "a.docx", **fields: str) -> str:
    response = client.post("/api/v1/reviews", files={"file": (name, data)}, data=fields)
    return str(response.raise_for_status().json()["id"])


def wait_for(client: httpx.Client, review: str, *statuses: str) -> Any:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        state = client.get(f"/api/v1/reviews/{review}").raise_for_status().json()
        if state["status"] in (statuses or ("done", "failed", "cancelled")):
            return state
        time.sleep(0.05)
    raise TimeoutError(review)
