import json
import marshal
import re
import shutil
import subprocess
import sys
import zlib
from functools import partial
from pathlib import Path

import pytest

from addin_server.home import home
from addin_server.settings import Settings
from docx_ops import read
from tests.addin_server.commands import EXAMPLES, FAULTY, objects
from tests.word import p, texts, view, word

LOCK = '<documentProtection edit="readOnly" enforcement="1"/>'


def remarks(path):
    return [each.text for each in read(path).remarks]


@pytest.mark.parametrize(
    ("name", "checks"),
    [
        (
            "采购合同",
            "amount-mismatch total-mismatch party-mismatch date-invalid attachment-missing reference-broken "
            "placeholder copies-mismatch",
        ),
        (
            "services-agreement",
            "date-conflict total-mismatch amount-mismatch party-mismatch attachment-missing reference-broken "
            "placeholder definition-unused definition-missing",
        ),
    ],
)
def test_the_examples(zhupi, name, checks):
    shutil.copy(EXAMPLES / f"{name}.docx", ".")
    status, output, _ = zhupi("review", f"{name}.docx", "--json")
    (result,), saved = objects(output), read(f"{name}.internal.docx")
    slips = [each for each in result["findings"] if each["source"] == "rule"]
    assert status == 0 and result["side"] is None and [each["check"] for each in slips] == checks.split()
    assert len(saved.remarks) == len(result["findings"]) and sum(len(each["edits"]) for each in slips) == 2
    assert sum(each.kind == "insertion" for each in saved.revisions) == sum(
        len(each["edits"]) for each in result["findings"]
    )
    original = read(f"{name}.docx").paragraphs
    assert all(original[each["paragraph"]].text[each["start"] : each["end"]] == each["quote"] for each in slips)
    zhupi("review", f"{name}.internal.docx", "--lang", "pt")  # our own output, in other words
    assert view(Path(f"{name}.internal-2.docx").read_bytes()) == view(Path(f"{name}.internal.docx").read_bytes())


def test_the_terminal_shows_clause_finding_and_file(zhupi):
    status, output, errors = zhupi("review", "a.docx", "--no-llm")
    assert status == 0 and "[1/1] a.docx" in errors
    assert all(each in output for each in ("High", "clause 1", "amount-mismatch", "Saved: a.internal.docx"))


def test_two_audiences(zhupi):
    zhupi("review", "a.docx", "--lang", "zh-CN")
    zhupi("review", "a.docx", "--lang", "zh", "--audience", "counterparty", "--author", "Legal")
    assert remarks("a.internal.docx")[0].startswith("【内部意见】高风险")
    assert remarks("a.redline.docx") == [
        "In words this is “thirty” (30), but in figures “45”. Please confirm which is intended."
    ]
    assert read("a.redline.docx").remarks[0].author == "Legal"


def test_internal_comments_never_go_into_a_copy_for_the_other_side(zhupi):
    zhupi("review", "a.docx")
    status, _, errors = zhupi("review", "a.internal.docx", "--audience", "counterparty")
    assert status == 2 and "internal comments" in errors and not list(Path().glob("*.redline*"))


def test_a_locked_form(zhupi):
    Path("form.docx").write_bytes(word("Pay ten (11) days late.", settings=LOCK))
    assert "is locked against editing" in zhupi("review", "form.docx")[1] and read("form.internal.docx").locked
    assert "unlocked working copy" in zhupi("review", "form.docx", "--unlock")[1]
    assert not read("form.internal.unlocked.docx").locked


def test_a_folder_goes_on_past_a_bad_file(zhupi):
    Path("in").mkdir()
    for name, data in {"1.docx": b"", "2.txt": b"Pay ten (11) days late.", "~$2.docx": b"lock", "x.xls": b"x"}.items():
        Path("in", name).write_bytes(data)
    status, output, _ = zhupi("review", "in", "-o", "out", "--json", "--fail-on", "high")
    first, second = objects(output)
    assert status == 2 and first == {"file": str(Path("in/1.docx")), "error": "The file is empty."}
    assert len(second["findings"]) == 1 and [each.name for each in Path("out").iterdir()] == ["2.internal.docx"]


def test_fail_on(zhupi):
    Path("low.docx").write_bytes(word("1. A\n", "2. B", "4. C"))
    assert [zhupi("review", "low.docx", "--fail-on", each)[0] for each in ("high", "low")] == [0, 1]


def test_an_input_is_never_overwritten_and_an_output_is(zhupi):
    status, _, errors = zhupi("review", "a.docx", "-o", "./a.docx")
    assert status == 2 and "never overwritten" in errors and Path("a.docx").read_bytes() == FAULTY
    Path("b.docx").write_text("old")
    assert zhupi("review", "a.docx", "-o", "b.docx")[0] == 0 and remarks("b.docx")
    assert sorted(each.name for each in Path().iterdir()) == ["a.docx", "b.docx"]


def test_settings(zhupi, monkeypatch):
    Path("home").mkdir()
    Path("home/settings.toml").write_text('lang = "pt"\nauthor = "Jurídico"', encoding="utf-8-sig")
    assert "Salvo" in zhupi("review", "a.docx")[1] and read("a.internal.docx").remarks[0].author == "Jurídico"
    monkeypatch.setenv("ZHUPI_LANG", "zh")
    assert "已保存" in zhupi("review", "a.docx")[1]
    Path("home/settings.toml").write_text("autor = 1")
    assert zhupi("review", "a.docx")[::2] == (
        2,
        f"Setting “autor” (ZHUPI_AUTOR, or in {Path.cwd() / 'home/settings.toml'}): "
        "there is no such setting, but there is “author”.\n",
    )


def test_read(zhupi):
    Path("b.docx").write_bytes(word("合同", "第一条 价款", "[red]一万元\x9b", footer=p("页脚")))
    (result,) = objects(zhupi("read", "b.docx", "--json")[1])
    assert result["language"] == "zh" and [each["story"] for each in result["paragraphs"]] == ["body"] * 3 + ["footer"]
    assert result["clauses"][1] == {
        "label": "第一条",
        "heading": "价款",
        "level": 1,
        "first": 1,
        "last": 2,
        "kind": "clause",
    }
    assert "[red]一万元\ufffd" in zhupi("read", "b.docx")[1]


def redline(zhupi, text, edits):
    Path("b.docx").write_bytes(word(text))
    Path("edits.json").write_text(edits if isinstance(edits, str) else json.dumps(edits), encoding="utf-16")
    return zhupi("redline", "b.docx", "edits.json", "-o", "out.docx", "--author", "Us")


def test_redline(zhupi):
    edits = [
        {"paragraph": 0, "start": 0, "end": 3, "text": "A"},
        {"find": "Buyer's fee", "text": "Buyer's price", "comment": "Why"},
        {"find": "应在30日内", "text": "应在45日内"},
        {"after": 0, "text": "New."},
    ]
    assert redline(zhupi, "The Buyer’s fee 应在 30 日内", edits)[0] == 0
    assert texts(Path("out.docx").read_bytes()) == ["A Buyer’s price 应在 45 日内", "New."]
    Path("reply.json").write_text(json.dumps([{"reply_to": read("out.docx").remarks[0].id, "comment": "Because"}]))
    zhupi("redline", "out.docx", "reply.json", "-o", "replied.docx")
    assert remarks("replied.docx") == ["Why", "Because"]


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ("[{]", "line 1, column 3"),
        ("{}", "a JSON list"),
        ("[" * 100_000, "nested too deeply"),
        ([{"find": "a", "txt": "b"}], 'Edit 1: "txt": no such field'),
        ([{"text": "b"}], "Say where"),
        ([{"paragraph": 0, "start": 1, "text": "b"}], "Say where"),
        ([{"find": "days"}], "neither"),
        ([{"paragraph": 4, "comment": "b"}], "Edit 1: There is no paragraph 4"),
        ([{"find": "a", "text": "b"}], "more than once"),
        ([{"find": "30 days", "text": "45 days"}], "only part of “130”"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_bad_edits_are_named_and_nothing_is_written(zhupi, edits, reason):
    status, _, errors = redline(zhupi, "Pay in 130 days", edits)
    assert status == 2 and reason in errors and errors.count("\n") == 1 and not Path("out.docx").exists()


def test_annexes_are_reviewed_with_their_contract_and_marked_apart(zhupi):
    Path("b.docx").write_bytes(word("1. Fees. The Customer shall pay the fees in Schedule 1 and Schedule 2."))
    Path("Schedule 1.docx").write_bytes(word("Fees", "Pay within thirty (45) days."))
    Path("Schedule 2.txt").write_text("Nothing more is due.")
    annexes = ("--annex", "Schedule 1.docx", "--annex", "Schedule 2.txt")
    (result,) = objects(zhupi("review", "b.docx", *annexes, "--json")[1])
    (finding,) = (each for each in result["findings"] if each["check"] in ("amount-mismatch", "attachment-missing"))
    assert (finding["document"], finding["paragraph"], finding["clause"]) == (1, 1, "Schedule 1")
    assert [each["output"] for each in result["annexes"]] == ["Schedule 1.internal.docx", None]
    assert len(read("Schedule 1.internal.docx").remarks) == 1
    assert zhupi("review", "a.docx", "b.docx", *annexes)[0] == zhupi("review", "b.docx", "--annex", "b.docx")[0] == 2
    assert "nonesuch.docx: There is no such file" in zhupi("review", "b.docx", "--annex", "nonesuch.docx")[2]


def test_what_is_kept_for_the_next_start_has_no_word_of_a_contract_and_may_be_damaged(zhupi):
    Path("b.txt").write_text(
        'Quillfeather Ltd ("Quill") and Inkhorn LLC ("Inkhorn").\n1. Quill shall pay in ten (11) days.'
    )
    command = [sys.executable, "-m", "addin_server", "review", "b.txt", "--side", "Quill", "--json", "-o", "out.docx"]
    run = partial(subprocess.run, command, check=True, capture_output=True, cwd=".")
    first, (cache,) = run().stdout, (home() / "cache").iterdir()
    kept = [marshal.loads(each) for each in marshal.loads(zlib.decompress(cache.read_bytes())).values()]
    letters = "".join(chr(code) for each in kept if isinstance(each, tuple) for code in each[1] if 96 < code < 123)
    assert "arbitra" in letters and not re.search("uill|nkhorn", letters + str(kept))
    assert run().stdout == first
    cache.write_bytes(cache.read_bytes()[:-9])
    assert run().stdout == first


@pytest.mark.parametrize(
    ("name", "written", "read"),
    [
        ("our_names", '["Oak, Ash & Co", "Elm"]', ("Oak, Ash & Co", "Elm")),
        ("our_names", '[ "Elm" ]', ("Elm",)),
        ("llm_options", '{"seed": 1}', {"seed": 1}),
        ("llm_mask", "false", False),
        ("author", "", "From the file"),
        ("author", "Us", "Us"),
    ],
)
def test_the_environment_comes_before_the_file(monkeypatch, name, written, read):
    monkeypatch.setenv(f"ZHUPI_{name.upper()}", written)
    assert getattr(Settings(author="From the file"), name) == read
