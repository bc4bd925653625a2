import re
import shutil
from pathlib import Path

from addin_server.edits_file import parse_edits
from docx_ops import read, redline
from review.checks import RULES

ROOT = Path(__file__).parents[1]


def example(language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs/commands.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def test_every_check_is_listed_with_its_severity():
    pages = "".join((ROOT / f"docs/{each}.md").read_text(encoding="utf-8") for each in ("checks", "law"))
    listed = re.findall(r"^\| `([a-z\d-]+)` \| (\w+) ", pages, re.MULTILINE)
    assert dict(listed) == {name: rule.severity for name, rule in RULES.items()}


def test_the_edits_example():
    document = read(ROOT / "examples/services-agreement.docx")
    result = read(redline(document, parse_edits(example("json").encode(), document), author="Us"))
    assert [each.text for each in result.revisions if each.kind == "insertion"] == ["30", "A new paragraph."]


def test_the_python_example(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    exec(example("python"), {})
    assert read("to-send.docx").revisions and not read("accepted.docx").revisions
