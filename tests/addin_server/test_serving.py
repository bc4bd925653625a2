"""The real command, with its production servers and worker processes."""

import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from addin_server.home import home
from addin_server.install import desktop
from addin_server.install.certificates import server_identity
from addin_server.install.doctor import problem_after_starting, server_verdict
from addin_server.settings import Settings
from addin_server.store.identity import local_secret
from bench.server import Server, submit, wait_for

EXAMPLE = (Path(__file__).parents[2] / "examples/services-agreement.docx").read_bytes()
LONG = "\n\n".join(f"{n}. Payment. The Customer shall pay within thirty (45) days." for n in range(1, 3000)).encode()
WITHOUT_FORK = ("-c", "import os; del os.fork; from addin_server.cli import main; main()")
has_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def soon(condition):
    return any(condition() or time.sleep(0.1) for _ in range(600))


def zhupi(*arguments):
    return subprocess.run([sys.executable, "-m", "addin_server", *arguments], capture_output=True, text=True)


@has_fork
@pytest.mark.parametrize(("program", "name"), [(("-m", "addin_server"), "gunicorn"), (WITHOUT_FORK, "uvicorn")])
def test_it_serves_https_with_no_set_up(program, name):
    with Server(home(), program=program) as server, socket.create_connection(("127.0.0.1", server.port)):
        client = server.client(zhupi("token", "create", "ana").stdout.strip())
        review = submit(client, EXAMPLE)
        assert wait_for(client, review)["counts"]["high"] == 4
        chunked = client.post(f"/api/v1/reviews/{review}/docx", content=iter([b'{"audience":', b'"counterparty"}']))
        assert chunked.headers["Server"] == name and "a.redline.docx" in chunked.headers["Content-Disposition"]
        assert client.get("/healthz", headers={"Host": "[:::]"}).status_code in (400, 403)
        assert server_verdict(Settings(port=server.port)) == ("ok", f"The server is running: {server.link}")
    assert "No server answers" in server_verdict(Settings(port=server.port)).text


@has_fork
def test_jobs_outlive_a_killed_server():
    with Server(home(), "--http") as server:
        client = server.client()
        slow = submit(client, LONG, "long.txt")
        wait_for(client, slow, "running")
        assert wait_for(client, submit(client, EXAMPLE))["status"] == "done"
        with ThreadPoolExecutor(8) as pool:
            reviews = list(pool.map(lambda n: submit(client, LONG if n < 2 else EXAMPLE, "a.txt"), range(8)))
        server.kill()
        with server.store().reading() as connection:
            statuses = connection.exec_driver_sql("SELECT status FROM reviews").scalars().all()
        assert "running" in statuses
        server.start()
        assert {wait_for(server.client(), each)["status"] for each in [slow, *reviews]} == {"done"}


@has_fork
def test_closing_the_terminal_stops_it_and_costs_the_job_no_attempt():
    with Server(home(), "--http") as server:
        client = server.client()
        wait_for(client, submit(client, LONG * 3, "long.txt"), "running")
        client.close()
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(60)

        def job():
            with server.store().reading() as connection:
                return tuple(connection.exec_driver_sql("SELECT status, attempt FROM reviews").one())

        assert soon(lambda: job() == ("queued", 0))


@has_fork
def test_a_client_that_stalls_is_hung_up_on():
    hasty = "from addin_server.web import under_gunicorn as it; it.HEADER_SECONDS = 0.5; import addin_server.__main__"
    with Server(home(), "--http", program=("-c", hasty)) as server:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as stalled:
            stalled.sendall(b"GET /healthz HTTP/1.1\r\n")
            assert stalled.recv(1) == b""
        assert server.client().get("/healthz").is_success


@has_fork
def test_workers_that_cannot_start_are_reported():
    broken = "from addin_server.jobs import pool; pool._COMMAND[1:] = ['-c', 'exit(1)']; import addin_server.__main__"
    with Server(home(), program=("-c", broken)) as server:
        assert soon(lambda: "cannot start its workers" in server_verdict(Settings(port=server.port)).text)


@has_fork
def test_on_windows_a_server_started_at_login_gives_way_to_the_next_and_to_uninstall(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        settings = Settings(port=free.getsockname()[1])
    server_identity(settings)
    command = [sys.executable, *WITHOUT_FORK, "serve", "--port", str(settings.port), "--at-login", home()]
    servers = []
    try:
        for _ in range(2):
            servers.append(subprocess.Popen(command))
            assert [each.wait(60) for each in servers[:-1]] in ([], [0]) and problem_after_starting(settings) is None
        monkeypatch.setattr(desktop, "_succeeds", lambda *command: True)
        desktop.Windows().forget_at_login()
        assert servers[1].wait(60) == 0 and local_secret() not in (home() / "data/server.log").read_text()
    finally:
        for each in servers:
            each.kill()


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = zhupi("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 2 and "is in use" in result.stderr
