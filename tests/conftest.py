import os
import shutil

import pytest
from hypothesis import settings

from bench.browser import CHROMIUM, chromium
from bench.endpoint import Scripted
from bench.law import fill
from bench.redlines import VALIDATOR
from bench.services import PG_CTL, REDIS
from bench.shared import SHARED
from docx_ops.convert.paged.pictures import has_ocr
from tests.identity_provider import has_provider

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

AVAILABLE = {
    "shared": (SHARED.is_dir(), "the data in ../shared"),
    "pandoc": (shutil.which("pandoc"), "pandoc"),
    "soffice": (shutil.which("soffice"), "LibreOffice"),
    "curl": (shutil.which("curl") and shutil.which("sh"), "curl and a POSIX shell"),
    "git": (shutil.which("git"), "git"),
    "chromium": (CHROMIUM, "Chromium, on the path or named by CHROMIUM"),
    "local-model": (SHARED.is_dir() and shutil.which("micromamba"), "micromamba and ../shared, for a real model"),
    "ocr": (has_ocr(), "the extra `ocr`: python run.py ocr"),
    "postgresql": (PG_CTL, "PostgreSQL 15 or later"),
    "redis": (REDIS, "Redis"),
    "oidc-provider": (has_provider(), "Node, and oidc-provider of package.json: npm install"),
    "npm-tools": (VALIDATOR.exists(), "the tools of package.json: npm install"),
}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test whose data or program is missing")


def pytest_configure(config):
    config.addinivalue_line("markers", f"needs(*things): skipped without them: {', '.join(AVAILABLE)}")


def pytest_collection_modifyitems(items):
    """The slow files go first, so that no core waits for the other at the end."""
    items.sort(key=lambda each: each.path.stem not in ("test_real_model", "test_packaging", "test_word"))


def pytest_runtest_setup(item):
    for thing in (each for marker in item.iter_markers("needs") for each in marker.args):
        present, name = AVAILABLE[thing]
        if not present:
            (pytest.fail if item.config.getoption("--no-skips") else pytest.skip)(f"needs {name}")


@pytest.fixture(autouse=True)
def no_user_settings(monkeypatch, tmp_path):
    for name in [each for each in os.environ if each.startswith("ZHUPI_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ZHUPI_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def scripted(monkeypatch):
    """An endpoint that finds nothing, until a test gives it another script."""
    monkeypatch.setattr("review.llm.caller.FIRST_PAUSE_SECONDS", 0.001)
    with Scripted() as server:
        yield server


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """The public statutes and cases. A test that uses it needs "shared"."""
    return fill(tmp_path_factory.mktemp("law"))


@pytest.fixture
def law_at_home(library, tmp_path):
    shutil.copytree(library.folder, tmp_path / "home/law")
