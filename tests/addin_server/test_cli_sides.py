import csv
import datetime
import io
import re
import shutil
import subprocess
import sys
import zipfile
from html import unescape
from pathlib import Path

import pytest
from openpyxl import load_workbook

from docx_ops.convert.blocks import plain
from review.language.wording import phrase, say
from review.playbook.loading import BUILT_IN, built_in, rules_of
from review.report.passages import without_proposal
from tests.addin_server.commands import EXAMPLES, objects
from tests.word import table, word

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
def deal(zhupi):
    """Adds deal.docx and ours.yaml, and reviews the first as JSON."""
    Path("deal.docx").write_bytes(DEAL)
    Path("ours.yaml").write_text(PLAYBOOK, encoding="utf-8")
    return lambda *options: objects(zhupi("review", "deal.docx", "--json", *options)[1])[0]


def checks(result):
    return [each["check"] for each in result["findings"]]


def test_the_terminal_shows_the_deal(zhupi, deal):
    output = zhupi("review", "deal.docx", "--side", "Birch", "--playbook", "ours.yaml")[1]
    parts = ["for Supplier (provider)", "Key terms", "USD 12,500.50", "playbook/pay", "Negotiate first", "Findings:"]
    assert sorted(parts, key=output.index) == parts
    assert " \n" not in output and "--side" not in output
    assert "add --side with one of: Customer, Supplier." in zhupi("review", "deal.docx")[1]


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
        parted = (without_proposal(each["note"], is_absent=True) for each in findings)  # as the table has them
        assert all(note in sent and plain(wording) in sent for note, wording in parted)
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
