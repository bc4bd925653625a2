"""The product in this process, on the home that ZHUPI_HOME names."""

import io
import json
from contextlib import redirect_stdout
from types import SimpleNamespace

import httpx

from addin_server.cli import application
from addin_server.jobs.queue import take
from addin_server.jobs.worker import work_on
from addin_server.settings import load_settings
from addin_server.store.store import Store
from addin_server.web.app import create_app


class Opened:
    def __init__(self):
        self.settings = load_settings()
        self.store = Store(self.settings)
        self._app = create_app(self.settings, self.store, SimpleNamespace(ring=lambda: None, is_working=True))

    def client(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.Client(transport=httpx.WSGITransport(self._app), base_url="http://localhost", headers=headers)

    def ask(self, token, path, body=None):
        answer = self.client(token).request("GET" if body is None else "POST", f"/api/v1{path}", json=body)
        assert answer.is_success, f"{path}: {answer.text}"
        return answer

    def work(self):
        while job := take(self.store) or take(self.store, of_a_batch=True):
            work_on(job, self.settings)

    def close(self):
        self.store.close()


def zhupi(*arguments):
    """What it prints: with --json, as a list of objects."""
    with redirect_stdout(io.StringIO()) as out:
        status = application(arguments[0])(list(map(str, arguments)), standalone_mode=False)
    assert not status, out.getvalue()
    return list(map(json.loads, out.getvalue().splitlines())) if "--json" in arguments else out.getvalue()
