"""The real command, with its production servers and worker processes."""

import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from addin_server.install.doctor import server_verdict
from addin_server.settings import Settings, home
from bench.server import Server, submit, wait_for

EXAMPLE = (Path(__file__).parents[2] / "examples/services-agreement.docx").read_bytes()
LONG = "\n\n".join(f"{n}. Payment. The Customer shall pay within thirty (45) days." for n in range(1, 6000)).encode()
WITHOUT_FORK = ("-c", "import os; del os.fork; from addin_server.cli import main; main()")
has_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def zhupi(*arguments):
    return subprocess.run([sys.executable, "-m", "addin_server", *arguments], capture_output=True, text=True)


@has_fork
@pytest.mark.parametrize(("program", "name"), [(("-m", "addin_server"), "gunicorn"), (WITHOUT_FORK, "uvicorn")])
def test_it_serves_https_with_no_set_up(program, name):
    with Server(home(), program=program) as server, socket.create_connection(("127.0.0.1", server.port)):
        client = server.client(zhupi("token", "create", "ana").stdout.strip())
        review = submit(client, EXAMPLE)
        assert wait_for(client, review)["counts"]["high"] == 4
        assert client.get(f"/api/v1/reviews/{review}/docx").headers["Server"] == name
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


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = zhupi("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 2 and "is in use" in result.stderr
