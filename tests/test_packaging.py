import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import run
from bench.server import Server, submit, wait_for

ROOT = Path(__file__).parents[1]


def assert_runs_when_installed(requirement, folder, monkeypatch):
    """The installed copy comes first on the path; only its dependencies come from this environment."""
    site = folder / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, requirement], check=True
    )
    code = "import review, addin_server.cli as cli; print(review.__file__); cli.main()"
    command = [sys.executable, "-c", code, "review", ROOT / "examples/采购合同.docx", "-o", "out.docx"]
    environment = {**os.environ, "PYTHONPATH": str(site), "PYTHONIOENCODING": "ascii:replace"}
    output = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout.decode()
    assert output.startswith(str(site)) and "大小写不一致" in output and (folder / "out.docx").exists()
    assert list(site.glob("*/zhupi*"))
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(folder)
    check = f"import addin_server.cli as cli; assert cli.__file__.startswith({str(site)!r}); cli.main()"
    with Server(folder / "home", program=("-c", check)) as server:
        client = server.client()
        for path in ("/", "/pane", "/static/word/adapter.js", "/icons/80.png", "/manifest.xml"):
            assert client.get(path).status_code == 200
        assert wait_for(client, submit(client, client.get("/examples/zh").content))["counts"]["high"] == 3


def test_the_wheel(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    assert_runs_when_installed(next(tmp_path.glob("*.whl")), tmp_path, monkeypatch)


@pytest.mark.needs("git")
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_git_url(tmp_path, monkeypatch):
    assert_runs_when_installed(f"git+{ROOT.as_uri()}", tmp_path, monkeypatch)


def test_a_python_that_has_no_ocr_still_reviews_a_pdf(monkeypatch, capsys):
    def install(extras):
        if "ocr" in extras:
            raise run.SetUpError("No matching distribution")

    started = []
    monkeypatch.setattr(run, "install", install)
    monkeypatch.setattr(run.signal, "signal", lambda *given: None)
    monkeypatch.setattr(os, "execv", lambda program, command: started.append(command[-1]))
    monkeypatch.setattr(subprocess, "run", lambda command: started.append(command[-1]) or Mock(returncode=0))
    run.main(["review", "a.pdf"])
    assert started == ["a.pdf"] and "scans cannot be read" in capsys.readouterr().err
    with pytest.raises(run.SetUpError):
        run.main(["ocr"])
