import csv
import io
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.utils import range_boundaries

from docx_ops import ZhupiError, read
from review import Brief, parse_playbook, review
from review.language.wording import say
from review.playbook.limits import SUBJECTS
from review.playbook.loading import BUILT_IN, built_in
from review.playbook.tables import import_table, playbook_from_table
from tests.word import word

HEADINGS = ["Clause", "Preferred position", "Fallback", "Unacceptable"]


def as_csv(*rows, encoding="utf-8", **dialect):
    csv.writer(buffer := io.StringIO(), **dialect).writerows(rows)
    return buffer.getvalue().encode(encoding)


def saved(file):
    file.save(buffer := io.BytesIO())
    return buffer.getvalue()


def rules(data, name="a.csv"):
    return list(parse_playbook(playbook_from_table(data, name)).rules.values())


def positions(rule):
    def shown(position):
        return ", ".join(f"{each.relation} {each.number} {name}" for name, each in position.limits.items())

    listed = " / ".join(map(shown, (rule.preferred, *rule.fallbacks))) if rule.preferred else None
    return f"{listed} ! {shown(rule.unacceptable)}" if rule.unacceptable else listed


@pytest.mark.parametrize(
    ("row", "read_as"),
    [
        ("Payment|at most 30 days|45 days|over 60 days", "at most 30 days / at most 45 days ! more than 60 days"),
        ("Payment: at most 30 days", "at most 30 days"),
        (
            "Payment terms|Net 30|Net 60; Net 45|Net 90",
            "at most 30 days / at most 45 days / at most 60 days ! at least 90 days",
        ),
        ("Payment|60 days|45 days", "at least 60 days / at least 45 days"),
        ("Payment|Within thirty (30) days of receipt of invoice|45 days if the CFO agrees", "at most 30 days"),
        ("Payment|No more than ten business days|5 days", "at most 14 days"),
        (
            "Warranty period|Two years|one year|under 6 months",
            "at least 24 months / at least 12 months ! less than 6 months",
        ),
        ("Late payment interest|Maximum 1% per month|1.5%", "at most 1 percent_a_month / at most 1.5 percent_a_month"),
        ("付款|付款期限不超过30日|45日|超过60日", "at most 30 days / at most 45 days ! more than 60 days"),
        ("付款期限|收到发票后３０天内|可放宽至45天", "at most 30 days / at most 45 days"),
        ("违约责任|违约金每日不超过万分之五|千分之一", "at most 0.05 percent_a_day / at most 0.1 percent_a_day"),
        ("违约金|不得高于合同总额的10%|20%|30%以上", "at most 10 percent / at most 20 percent ! at least 30 percent"),
        ("质保期|不少于两年|18个月", "at least 24 months / at least 18 months"),
        ("质保金|不超过5%", "at most 5 percent"),
        ("Payment|30 days", None),
        ("Payment|At most 30 days unless the CFO agrees", None),
        ("Payment|Never within 30 days", None),
        ("Payment|At least 30 and at most 60 days", None),
        ("Payment|At most 30%", None),
        ("Payment to subcontractors|At most 30 days", None),
        ("Liability|At most $1,000,000", None),
        ("Parking|At most 30 days", None),
        ("付款|验收合格后30日内支付90%", None),
        ("付款|不接受30日以上", None),
    ],
)
def test_only_a_plain_limit_becomes_a_rule(row, read_as):
    (rule,) = rules(as_csv(HEADINGS, row.split("|")))
    assert positions(rule) == read_as
    assert read_as or all(each in say(rule.ask, "en") for each in row.split("|"))


def test_a_bottom_line_is_the_most_that_we_take():
    (rule,) = rules(
        as_csv(["底线", "条款", "标准立场"], ["60日", "付款期限", "不超过30日"], encoding="gbk", delimiter=";")
    )
    assert positions(rule) == "at most 30 days ! more than 60 days"


def test_each_subject_has_its_built_in_rules():
    known = {name: rule for each in BUILT_IN for name, rule in built_in(each).rules.items()}
    assert [
        name for names in SUBJECTS.values() for name in names if not (name in known and known[name].preferred.limits)
    ] == []


@pytest.mark.parametrize(
    ("row", "clause", "side", "wanted"),
    [
        ("Payment|At most 20 days", "The Customer shall pay each invoice within 60 days.", "Supplier", "20"),
        ("付款期限|不超过20日", "甲方应在收到发票后60日内支付货款。", "乙方", "20"),
        ("质保期|不少于36个月", "质保期为12个月。", "甲方", "36"),
        ("试用期|不超过2个月", "试用期为3个月。", "乙方", "2"),
    ],
)
def test_an_imported_rule_bites_once(row, clause, side, wanted):
    playbook = parse_playbook(playbook_from_table(as_csv(HEADINGS, row.split("|")), "a.csv"))
    parties = ["甲方：青山有限公司", "乙方：绿水有限公司"]
    if clause.isascii():
        parties = ['This Agreement is between Alder Ltd (the "Customer") and Birch Ltd (the "Supplier").']
    findings = review(read(word(*parties, f"1. {clause}")), Brief(side), playbook).findings
    changes = [(each.check[:13], edit.text.rstrip("个月日")) for each in findings for edit in each.edits if each.quote]
    assert ("playbook/our-", wanted) in changes


def test_nothing_is_lost_and_only_a_note_is_for_them():
    headings = [
        "Risk level",
        "Suggested wording",
        "Owner",
        "Comment",
        "Issue / 条款",
        "Note to counterparty",
        "Our position",
        "Our role",
    ]
    gifts, payment = rules(
        as_csv(
            headings,
            ["High", "No gifts.", "CFO", "We were burnt", "Gifts", "It is our policy.", "None allowed", "buyer"],
            ["Dire", "Pay <soon>.", "", "", "Payment", "", "At most 30 days", "anyone", "a stray cell"],
        )
    )
    assert (gifts.severity, gifts.protects, say(gifts.wording.add, "en")) == ("high", ("buyer",), "No gifts.")
    assert [say(each, "en") for each in (gifts.ask, gifts.reason, gifts.note)] == [
        "Gifts: None allowed",
        "We were burnt. Owner: CFO.",
        "It is our policy.",
    ]
    assert not payment.note and all(each in say(payment.reason, "en") for each in ("Dire", "<soon>", "anyone", "stray"))


ROWS = [
    ["采购合同审查标准", "", "", ""],
    ["条款", "我方立场", "", "风险等级"],
    ["", "标准立场", "可接受", ""],
    ["一、商务条款", "", "", ""],
    ["付款期限", "不超过30日", "45日", "高"],
    ["", "", "60日", ""],
    ["保密", "双方互负保密义务", "", "中"],
    ["", "不得披露合同价格", "/", ""],
]
MERGES = ["A1:D1", "B2:C2", "A2:A3", "D2:D3", "A4:D4", "A5:A6", "B5:B6", "A7:A8", "D7:D8"]
MORE = [["Topic", "Standard"], ["Publicity", "None without consent"]]


def in_word():
    file = docx.Document()
    for rows, merges in ((ROWS, MERGES), ([["审计", "每年一次", "", "低"]], []), (MORE, [])):
        file.add_paragraph("Some prose")
        table = file.add_table(len(rows), len(rows[0]))
        for left, top, right, bottom in map(range_boundaries, merges):
            table.cell(top - 1, left - 1).merge(table.cell(bottom - 1, right - 1))
        for y, x, text in ((y, x, text) for y, row in enumerate(rows) for x, text in enumerate(row) if text):
            table.cell(y, x).text = text
    table.cell(1, 1).add_table(1, 2).cell(0, 1).text = "in writing"
    return saved(file)


def in_excel():
    book = Workbook()
    for rows, sheet in (([*ROWS, ["审计", "每年一次", "", "低"]], book.active), (MORE, book.create_sheet())):
        for row in rows:
            sheet.append(row)
    sheet["B2"] = "None without consent\nin writing"
    for each in MERGES:
        book.active.merge_cells(each)
    return saved(book)


@pytest.mark.parametrize("make", [in_word, in_excel])
def test_titles_merged_cells_and_several_tables(make):
    imported = import_table(make(), "标准.docx")
    payment, *rest = parse_playbook(imported.text).rules.values()
    assert (positions(payment), payment.severity) == ("at most 30 days / at most 45 days / at most 60 days", "high")
    assert [(say(each.ask, "zh"), each.severity) for each in rest] == [
        ("保密：双方互负保密义务", "medium"),
        ("保密：不得披露合同价格", "medium"),
        ("审计：每年一次", "low"),
        ("Publicity: None without consent in writing", "medium"),
    ]
    assert (imported.limits, imported.sentences, len(imported.left_out)) == (1, 4, 1) and "商务条款" in imported.text


def test_a_percentage_that_excel_keeps_as_a_fraction():
    book = Workbook()
    for row in (HEADINGS, ["Advance payment", 0.3, 0.45]):
        book.active.append(row)
    book.active["B2"].number_format = book.active["C2"].number_format = "0%"
    assert positions(*rules(saved(book), "a.xlsx")) == "at most 30 percent / at most 45 percent"


AWKWARD = st.sampled_from(
    [*"\n\t\x0b\x85\u2028#:：*&!%@`'\"{[<>-|\\ ", "null", "yes", "1e3", "<us>", "Payment", "30 days", "最多"]
)
CELLS = st.lists(AWKWARD | st.characters(codec="utf-8", min_codepoint=32), max_size=6).map("".join)


@settings(max_examples=60)
@given(st.lists(st.lists(CELLS, max_size=8), max_size=4), CELLS)
def test_the_result_always_parses(rows, name):
    headings = [*HEADINGS, "Risk", "Suggested wording", "Note to counterparty"]
    assert rules(as_csv(headings, ["Gifts", "None"], *rows, encoding="utf-8-sig"), f"a{name}a.csv")


def changed(data, part, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(buffer := io.BytesIO(), "w", 8) as target:
        for name in source.namelist():
            assert name != part or old in source.read(name)
            target.writestr(name, source.read(name).replace(old, new, name == part))
    return buffer.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
REFUSED = {
    "row 3: This is longer than the limit": lambda: as_csv(HEADINGS, ["A", "B"], ["C", "long " * 2000]),
    "row 502: A playbook may have 500 rules": lambda: as_csv(HEADINGS, *([f"C{n}", "None"] for n in range(501))),
    "No table has a row of headings": lambda: as_csv(["Name", "Age"], ["A", "1"]),
    "damaged": lambda: in_excel()[:900],
    "limit of 10 MB": lambda: changed(in_excel(), SHEET, b"<sheetData>", b"<sheetData>" + b"<row/>" * 2_000_000),
    "document type declaration": lambda: changed(
        in_excel(), SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "b">]><worksheet'
    ),
    "limit of 2,000,000 cells": lambda: changed(
        in_word(), "word/document.xml", b'gridSpan w:val="4"', b'gridSpan w:val="999999999"'
    ),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_table_is_refused_with_its_reason(reason):
    with pytest.raises(ZhupiError, match=reason):
        playbook_from_table(REFUSED[reason](), "a.csv")


def test_a_merged_range_costs_no_more_than_its_rows():
    assert len(rules(changed(in_excel(), SHEET, b'ref="D7:D8"', b'ref="D9:XFD1048576"'), "a.xlsx")) == 5
