import csv
import datetime
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from html import unescape
from pathlib import Path

import pytest
from openpyxl import load_workbook

from addin_server.cli import main
from docx_ops import read
from review.language.wording import phrase, say
from review.playbook.loading import BUILT_IN, built_in, rules_of
from tests.word import p, table, texts, view, word

EXAMPLES = Path(__file__).parents[2] / "examples"
FAULTY = word("1. Payment. The Customer shall pay within thirty (45) days.")
LOCK = '<documentProtection edit="readOnly" enforcement="1"/>'
DEAL = word(
    "Services Agreement",
    'This Agreement is made on 4 January 2027 between Alder Ltd (the "Customer") and Birch Ltd (the "Supplier").',
    "1. Fees. The total fee is USD 12,500.50. The Customer shall pay each invoice within 90 days.",
    "2. Services. The Supplier shall provide the services." + " It shall work with care and report each week." * 45,
    "3. Law. This Agreement is governed by the laws of the State of New York.",
)
PLAYBOOK = """\
name: 我方 positions
rules:
  pay:
    title: 付款太迟
    protects: provider
    about: {says: pay … <period>}
    preferred: {days: at most 30}
    examples:
      pass: <them> shall pay within 30 days.
      fail: <them> shall pay within 60 days.
"""


@pytest.fixture
def zhupi(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds a.docx, and gives its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    Path("a.docx").write_bytes(FAULTY)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["zhupi", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def deal(zhupi):
    """Adds deal.docx and ours.yaml, and reviews the first as JSON."""
    Path("deal.docx").write_bytes(DEAL)
    Path("ours.yaml").write_text(PLAYBOOK, encoding="utf-8")
    return lambda *options: objects(zhupi("review", "deal.docx", "--json", *options)[1])[0]


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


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
    for name, data in {"1.docx": b"", "2.txt": b"Pay ten (11) days late.", "~$2.docx": b"lock", "x.png": b"x"}.items():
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
        f"Setting “autor” (ZHUPI_AUTOR, or in {Path.cwd() / 'home/settings.toml'}): there is no such setting.\n",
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


def checks(result):
    return [each["check"] for each in result["findings"]]


def test_the_terminal_shows_the_deal(zhupi, deal):
    output = zhupi("review", "deal.docx", "--side", "Birch", "--playbook", "ours.yaml")[1]
    parts = ["for Supplier (provider)", "Key terms", "USD 12,500.50", "playbook/pay", "Negotiate first", "Findings:"]
    assert sorted(parts, key=output.index) == parts


def test_the_brief(deal):
    assert (deal()["side"], deal("--role", "服务方")["side"]) == (None, "Supplier")
    result = deal("--side", "Alder", "--role", "licensee", "--type", "licence", "--law", "中国")
    assert [result[each] for each in ("side", "role", "contract_type")] == ["Customer", "licensee", "licence"]
    assert result["law"]["place"] == "China"


def test_a_wrong_side_fails_that_file_alone(zhupi, deal):
    status, output, _ = zhupi("review", "a.docx", "deal.docx", "--side", "Birch", "--json")
    wrong, right = objects(output)
    assert status == 2 and "no party “Birch”" in wrong["error"] and right["side"] == "Supplier"
    assert not Path("a.internal.docx").exists()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--role buyr", "Did you mean “buyer”?"),
        ("--type barter", "is not a type of contract"),
        ("--playbook purchse", "Did you mean “purchase”?"),
        ("--playbook a.docx", "No table has a row of headings"),
        ("--audience counterparty --report requests --report xlsx", "--report xlsx holds our reasons"),
    ],
)
def test_a_bad_option_stops_the_command(zhupi, options, reason):
    status, _, errors = zhupi("review", "a.docx", *options.split())
    assert status == 2 and reason in errors and [each.name for each in Path().iterdir()] == ["a.docx"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_playbook_as_windows_saves_it(deal, encoding):
    Path("ours.yaml").write_text(PLAYBOOK, encoding=encoding, newline="\r\n")
    result = deal("--side", "Supplier", "--playbook", "ours.yaml")
    assert result["playbook"] == "我方 positions" and "付款太迟" in [each["title"] for each in result["findings"]]


def test_defaults_from_the_settings(deal, monkeypatch):
    Path("home").mkdir()
    Path("ours.yaml").rename("home/ours.yaml")
    Path("home/settings.toml").write_text('playbook = "ours.yaml"\nour_names = ["Birch Limited"]')
    assert "playbook/pay" in checks(deal()) and deal("--playbook", "nda")["playbook"] == built_in("nda").name.has("en")
    monkeypatch.setenv("ZHUPI_OUR_NAMES", "Cedar Co., Ltd; Alder Ltd")
    assert (deal()["side"], deal("--side", "Supplier")["side"]) == ("Customer", "Supplier")


def test_reports_go_beside_the_redline_and_replace_nothing(zhupi, deal):
    options = [word for kind in ("docx", "html", "xlsx", "requests", "docx") for word in ("--report", kind)]
    endings = ["internal-report{}.docx", "internal-report{}.html", "internal-issues{}.xlsx", "requests{}.docx"]
    for number in ("", "-2"):
        saved = deal("-o", "out/b.docx", *options)["reports"]
        assert saved == [str(Path("out", f"b.{each.format(number)}")) for each in endings]
    assert len(list(Path("out").iterdir())) == 9
    assert [each["file"] for each in objects(zhupi("read", "out", "--json")[1])] == [str(Path("out/b.docx"))]


def everything_in(path):
    """Each part of the zip as it is stored, and again without its tags, since Word may cut a word into runs."""
    with zipfile.ZipFile(path) as archive:
        parts = [name + archive.read(name).decode(errors="ignore") for name in archive.namelist()]
    return unescape("\n".join([*parts, *(re.sub("<[^>]*>", "", each) for each in parts)]))


def files_for_both_sides(zhupi, file, *options):
    """The review, all that we keep, and each file that we send."""
    (result,) = objects(zhupi("review", file, *options, "--report", "docx", "--json")[1])
    options = (*options, "--audience", "counterparty", "--report", "requests", "--json")
    (sent,) = objects(zhupi("review", file, *options)[1])
    ours = everything_in(result["output"]) + everything_in(result["reports"][0])
    return result, ours, [everything_in(each) for each in (sent["output"], *sent["reports"])]


def test_no_secret_of_a_playbook_reaches_the_other_side(zhupi, deal):
    Path("ours.yaml").write_text("""\
name: SECRET-PLAYBOOK
rules:
  secret-rule:
    title: SECRET-TITLE
    severity: high
    about: {says: pay … <period>}
    preferred: {days: at most 30, name: SECRET-POSITION}
    fallbacks: [{days: at most 47, name: SECRET-FALLBACK}]
    unacceptable: {days: more than 80}
    reason: SECRET-REASON.
    note: Thirty days is usual.
  secret-absence:
    title: SECRET-GAP
    preferred: {mentions: escrow}
    fallbacks: [{name: SECRET-LESSER, wording: {add: SECRET-WORDING applies.}}]
    wording: {add: The code is held in escrow.}
  secret-question: SECRET-SENTENCE.
""", encoding="utf-8")  # fmt: skip
    result, ours, theirs = files_for_both_sides(zhupi, "deal.docx", "--side", "Supplier", "--playbook", "ours.yaml")
    marked = re.findall("SECRET-[A-Z]+", Path("ours.yaml").read_text(encoding="utf-8"))
    secrets = [*marked, "[Internal]", "High ·", "47 days", "unacceptable", "Our position"]
    assert len(marked) == 9 and [each for each in secrets if each not in ours] == []
    assert "playbook/secret-rule" in checks(result)
    for sent in theirs:
        assert "Thirty days is usual." in sent and "held in escrow" in sent
        assert [each for each in [*secrets, "secret-", "playbook/"] if each.lower() in sent.lower()] == []


@pytest.mark.parametrize("side", ["甲方", "乙方", "Customer", "Supplier"])
def test_nothing_internal_of_the_built_ins_reaches_the_other_side(zhupi, side):
    name = "services-agreement" if side.isascii() else "采购合同"
    original = everything_in(shutil.copy(EXAMPLES / f"{name}.docx", "."))
    result, ours, theirs = files_for_both_sides(zhupi, f"{name}.docx", "--side", side)
    language, findings = result["language"], [each for each in result["findings"] if each["source"] == "playbook"]
    playbook = next(each for each in map(built_in, BUILT_IN) if say(each.name, language) == result["playbook"])
    rules = [rules_of(playbook)[each["check"].removeprefix("playbook/")] for each in findings]
    asked = original + "".join(each["note"] + str(each["edits"]) for each in result["findings"])
    mark, fallbacks = say(phrase("general.internal"), language), [each for one in findings for each in one["fallbacks"]]
    secrets = [
        mark,
        result["playbook"],
        *(say(rule.reason, language) for rule in rules if rule.reason),
        *(
            say(
                phrase("general.heading", mark="", severity=phrase(f"severity.{each['severity']}"), title=""), language
            ).strip()
            for each in findings
        ),
        *(each["title"] for each in findings),
        *(each["name"][1:] for each in fallbacks),  # a report gives it a capital
        *(edit["text"][-40:] for each in fallbacks for edit in each["edits"]),
    ]
    secrets = [each for each in secrets if each not in asked]  # words of the contract or of our requests are no secret
    assert len(secrets) > 2 * len(findings) > 2 and [each for each in secrets if each not in ours] == []
    for sent in theirs:
        assert all(each["note"] in sent for each in findings)
        names = [each["check"].removeprefix("playbook/") for each in findings]
        assert [each for each in (*secrets, *names) if each in sent and each not in asked] == []


def test_terms(zhupi, deal):
    output = zhupi("terms", "deal.docx", "--no-llm", "--lang", "zh")[1]
    assert re.search("合同总额 +USD 12,500.50 +第1条", output) and "未见约定：生效日期" in output
    (result,) = objects(zhupi("terms", "deal.docx", "--json")[1])
    assert result["terms"]["total_value"]["value"] == "12500.5" and result["provisions"]


@pytest.fixture
def folder(zhupi):
    Path("in").mkdir()
    for name, data in {"1.docx": DEAL, "2.docx": b""}.items():
        Path("in", name).write_bytes(data)
    Path("=3.docx").write_bytes(DEAL)


def test_terms_as_a_spreadsheet(zhupi, folder):
    assert zhupi("terms", "in", "=3.docx", "-o", "terms.xlsx")[0] == 2
    headings, *rows = load_workbook("terms.xlsx").active.rows
    good, bad, odd = ({heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows)
    values = [good[each].value for each in ("Signed", "Total value", "Total value (currency)", "Time to pay", "Error")]
    assert values == [datetime.datetime.fromisoformat("2027-01-04"), 12500.5, "USD", 90, None]
    assert bad["Error"].value == "The file is empty." and (odd["File"].value, odd["File"].data_type) == ("=3.docx", "s")


def test_terms_as_csv(zhupi, folder):
    zhupi("terms", "in", "=3.docx", "-o", "terms.csv", "--lang", "zh")
    text = Path("terms.csv").read_bytes().decode()
    good, bad, odd = csv.DictReader(io.StringIO(text[1:]))
    assert text[0] == "\ufeff" and (good["签订日期"], float(good["合同总额"])) == ("2027-01-04", 12500.5)
    assert bad["未能读取的原因"] and odd["文件"] == "'=3.docx"


def test_terms_never_go_over_an_input(zhupi):
    Path("b.csv").write_text("mine")
    assert "never overwritten" in zhupi("terms", "a.docx", "b.csv", "-o", "./b.csv")[2]
    assert "ends in .xlsx or .csv" in zhupi("terms", "a.docx", "-o", "b.txt")[2] and Path("b.csv").read_text() == "mine"


def test_built_in_playbooks_are_listed_and_shown(zhupi):
    assert all(each in zhupi("playbook", "list")[1] for each in BUILT_IN)
    assert "\nrules:\n" in zhupi("playbook", "show", "nda")[1]
    assert zhupi("playbook", "show", "../nda")[0] == 2


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("", "", 0, "ours.yaml: rules 1, examples passed 2, failed 0."),
        ("at most 30", "at most 20", 1, "ours.yaml, pay: It should pass, but the rule is not met."),
        ("protects: provider", "protects: provder", 2, "ours.yaml, line 5: "),
    ],
)
def test_a_playbook_is_tested(zhupi, deal, old, new, status, said):
    Path("ours.yaml").write_text(PLAYBOOK.replace(old, new), encoding="utf-8")
    result = zhupi("playbook", "test", "ours.yaml")
    assert result[0] == status and said in result[1] + result[2]


def test_a_table_is_imported_or_used_as_it_stands(zhupi, deal):
    rows = ["Clause", "Preferred position"], ["Payment", "At most 20 days"], ["Gifts", "None"], ["Audit", "Yearly"]
    Path("table.docx").write_bytes(word(table(*rows)))
    status, output, _ = zhupi("playbook", "import", "table.docx", "-o", "table.yaml")
    assert status == 0 and re.findall(r"\d+", output) == ["1", "2"]
    for name in ("table.yaml", "table.docx"):
        findings = deal("--side", "Supplier", "--playbook", name)["findings"]
        assert [each["edits"][0]["text"] for each in findings if each["check"] == "playbook/our-payment"] == ["20"]
    assert "never overwritten" in zhupi("playbook", "import", "table.docx", "-o", "table.docx")[2]
    assert "never overwritten" in zhupi("review", "deal.docx", "--playbook", "table.docx", "-o", "table.docx")[2]


@pytest.mark.parametrize("command", ["review", "read"])
def test_a_command_imports_only_what_it_needs(zhupi, deal, command):
    run = [sys.executable, "-X", "importtime", "-m", "addin_server", command, str(Path("deal.docx").resolve())]
    imported = set(
        re.findall(
            r"\| +(\w+)\r?$",
            subprocess.run(run, capture_output=True, check=True, cwd=EXAMPLES.parent).stderr.decode(),
            re.M,
        )
    )
    assert "lxml" in imported and not imported & {"docx", "docx2python", "openpyxl", "flask", "sqlalchemy"}
