import io
import re
import zipfile
from dataclasses import replace
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

import pytest
from openpyxl import load_workbook

from addin_server.bodies import RedlineOptions
from addin_server.describing import review_object
from addin_server.reviews import exports
from addin_server.reviews.cards import Change, Decision, Item, card_of
from bench.redlines import schema_errors
from docx_ops import Comment, EditError, Span, read, redline
from review import Brief, parse_playbook, review
from review.language.wording import phrase
from tests.word import word

EXAMPLES = Path(__file__).parents[2] / "examples"
FILLER = " The Supplier shall do the work with care, and shall tell the Customer of its progress each week." * 7
CONTRACT = word(
    "Services Agreement",
    'This Agreement is between Alder Ltd (the "Customer") and Birch Ltd (the "Supplier").',
    f"1. Services.{FILLER}",
    "2. Fees. The Customer shall pay each invoice within 90 days.",
    "3. Copies. The Supplier shall keep ten (11) copies.",
    f"4. Reports.{FILLER}",
    f"5. Meetings.{FILLER}",
)
PLAYBOOK = parse_playbook("""
name: Ours
rules:
  pay:
    title: Slow payment
    severity: high
    about: {says: pay … <period>}
    preferred: {days: at most 30}
    fallbacks: [{days: at most 45}, {days: at most 60}]
    reason: We need the cash.
    note: Thirty days is usual.
    basis: cn-civil-code 585
  audit:
    title: No audit
    preferred: {mentions: audit}
    note: We would like an audit.
    wording: {heading: Audit, add: Either party may audit the other.}
  escrow:
    title: No escrow
    preferred: {mentions: escrow}
    note: We would like an escrow.
    wording: {heading: Escrow, add: The code is held in escrow.}
  insurance: {title: No insurance, preferred: {mentions: insurance}, note: Insurance is usual.}
  care: {title: No duty of care, preferred: {mentions: with care}}
  gifts: Nobody may offer gifts.
""")


def texts(data):
    return [each.text for each in read(data).paragraphs if each.story == "body"]


class Reviewed:
    def __init__(self, data=CONTRACT, name="a.docx", side="Supplier", playbook=PLAYBOOK, language="en"):
        self.file, self.language = exports.WordFile(name, data), language
        self.result = review(document := read(data), Brief(side, governing_law="China"), playbook)
        self.items = {each.check: Item(finding=card_of(document, each, language)) for each in self.result.findings}

    def decide(self, check, **decision):
        self.items[check] = Item(finding=self.items[check].finding, decision=Decision(**decision))

    def report(self, kind):
        found = review_object("a", self.result, self.language)
        return exports.report(self.file, found, list(self.items.values()), kind, self.language).data

    def words(self, kind):
        data = self.report(kind)
        if kind == "xlsx":
            sheets = load_workbook(io.BytesIO(data))
            return "\n".join(str(cell) for sheet in sheets for row in sheet.values for cell in row if cell)
        return "\n".join(texts(data)) if kind == "docx" else unescape(re.sub("<[^>]*>", "", data.decode()))

    def requests(self):
        cells = texts(exports.requests(self.file, list(self.items.values())).data)[7:]
        return [cells[n + 1 : n + 5] for n in range(0, len(cells), 6)]


KINDS = pytest.mark.parametrize("kind", ["docx", "html", "xlsx"])


@KINDS
def test_every_format_says_the_same(kind):
    words = Reviewed().words(kind)
    said = ["Birch Ltd (Supplier, provider)", "Slow payment", "Clause 2", "within 90 days", "We need the cash."]
    said += ["At most 45 days", "Words and figures differ", "Not in the contract", "Nobody may offer gifts."]
    assert [each for each in [*said, "No duty of care", "7. Escrow."] if each not in words] == []
    assert words.count("PRC Civil Code, art. 585") == 1


def test_the_opinion_puts_substance_before_slips_and_marks_old_and_new():
    reviewed = Reviewed()
    lines = texts(reviewed.report("docx"))
    order = ["B. Negotiate first", "D. Points of substance", "1. Slow payment", "E. Drafting slips"]
    assert [each for each in lines if each in order] == order
    assert lines[lines.index("E. Drafting slips") + 1].endswith("Words and figures differ")
    assert any("Internal" in each.text for each in read(reviewed.report("docx")).paragraphs if each.story == "header")
    assert 'within <del class="old">90</del><ins class="new">30</ins> days' in reviewed.report("html").decode()


@KINDS
def test_a_report_follows_the_lawyer(kind):
    reviewed = Reviewed()
    own = Change(paragraph=4, start=35, end=43, text="a dozen")
    reviewed.decide("amount-mismatch", action="apply", changes=[own], comments={"internal": "Sales said twelve."})
    reviewed.decide("playbook/pay", action="apply", fallback=0)
    reviewed.decide("playbook/escrow", action="comment")
    del reviewed.items["playbook/audit"]
    words = reviewed.words(kind)
    assert all(each in words for each in ("dozen", "Sales said twelve.", "45 days", "At most 60 days"))
    assert not any(each in words for each in ("No audit", "held in escrow", "At most 45 days"))


def test_html_is_inert():
    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.update([tag, *(name for name, _ in attributes)])

    hostile, found = '<script>alert(1)</script><img src="x" onerror="y">', set()
    reviewed = Reviewed(word(f"1. Pay ten (11) days late. {hostile}"), f"{hostile}.docx", None)
    Tags().feed(page := reviewed.report("html").decode())
    assert "&lt;script&gt;" in page and not found & {"script", "img", "link", "a", "src", "href", "onerror"}
    assert "url(" not in page and "@import" not in page


def test_the_issues_list_holds_no_formula():
    reviewed = Reviewed(word("=SUM(A1) is due in ten (11) days."), "=cmd\x01.docx", None)
    book = load_workbook(io.BytesIO(reviewed.report("xlsx")))
    cells, issues = [cell for sheet in book for row in sheet.rows for cell in row], book.worksheets[0]
    assert [each.data_type for each in cells if str(each.value).startswith("=")] == ["s", "s"]
    assert issues.max_row == len(reviewed.items) + 1 and issues.freeze_panes == "D2"
    assert issues.auto_filter.ref == issues.dimensions and issues["G2"].alignment.wrap_text


def test_requested_changes():
    rows = Reviewed().requests()
    assert rows[0] == [
        "Clause 2",
        *(f"2. Fees. The Customer shall pay each invoice within {days} days." for days in (90, 30)),
        "Thirty days is usual.",
    ]
    assert rows[1][2] == "Please confirm"
    assert [each[:3] for each in rows[2:4]] == [
        ["New, after clause 5", "(none)", "6. Audit. Either party may audit the other."],
        ["New, after clause 5", "(none)", "7. Escrow. The code is held in escrow."],
    ]
    assert ["New clause", "(none)", "Please add a clause", "Insurance is usual."] in rows


def proposing(check, text, language="en"):
    """The finding alone, with wording in its comment in place of a tracked change."""
    reviewed, said = Reviewed(language=language), (phrase("playbook.proposal", text=text), "Mind “this”.")
    found = next(each for each in reviewed.result.findings if each.check == check)
    found = replace(found, edits=(), fallbacks=(), for_us=("Ours.", *said), for_them=("Theirs.", *said))
    reviewed.items = {check: Item(finding=card_of(read(CONTRACT), found, language))}
    return reviewed


@pytest.mark.parametrize("check", ["playbook/audit", "playbook/pay"])
def test_wording_that_is_only_proposed_is_requested(check):
    (row,) = proposing(check, "The “Fee” is fixed.").requests()
    assert row[2:] == ["The “Fee” is fixed.", "Theirs. Mind “this”."]


@pytest.mark.parametrize(
    ("language", "heading", "label"), [("en", "Suggested wording", ""), ("zh", "修改建议", "建议补充：")]
)
def test_wording_that_is_only_proposed_has_its_own_row(language, heading, label):
    reviewed = proposing("playbook/pay", "The “Fee” is fixed.", language)
    lines, sheet = texts(reviewed.report("docx")), load_workbook(io.BytesIO(reviewed.report("xlsx"))).worksheets[0]
    assert lines[lines.index(heading) + 1] == sheet["I2"].value == f"{label}The “Fee” is fixed."
    assert "Fee" not in sheet["H2"].value


def test_a_colleagues_internal_comment_is_not_exported_to_the_other_side():
    noted = redline(read(CONTRACT), [Comment(Span(3, 0, 7), "Internal: we can live with 60.")], author="Finance")
    file = exports.WordFile("a.docx", noted)
    assert exports.redline(file, [], RedlineOptions(audience="internal"), "Us", (), "en").data
    with pytest.raises(EditError, match="live with 60"):
        exports.redline(file, [], RedlineOptions(audience="counterparty"), "Us", (), "en")


def test_a_position_without_wording_is_left_to_be_agreed():
    reviewed = Reviewed()
    reviewed.decide("playbook/pay", action="comment")
    assert reviewed.requests()[0][2] == "To be agreed"


def test_new_clauses_number_on_in_the_redline():
    reviewed = Reviewed()
    data = exports.redline(reviewed.file, list(reviewed.items.values()), RedlineOptions(), "Us", (), "en").data
    assert [each[:9] for each in texts(data)[-2:]] == ["6. Audit.", "7. Escrow"]


def test_a_private_finding_is_not_requested():
    reviewed = Reviewed()
    private = replace(next(each for each in reviewed.result.findings if each.check == "playbook/pay"), for_them=())
    reviewed.items = {"pay": Item(finding=card_of(read(CONTRACT), private, "en"))}
    assert texts(exports.requests(reviewed.file, [*reviewed.items.values()]).data)[1:] == ["We ask for no changes."]


def test_a_long_paragraph_is_quoted_by_its_sentence():
    reviewed = Reviewed(word(f"1. Copies.{FILLER} It shall keep ten (11) copies.{FILLER}"), side=None)
    assert reviewed.requests()[0][1] == "… It shall keep ten (11) copies. …"


@pytest.mark.parametrize(("language", "title"), [("zh", "合同审查意见书"), ("pt", "Parecer de revisão contratual")])
def test_in_the_readers_language(language, title):
    reviewed = Reviewed((EXAMPLES / "采购合同.docx").read_bytes(), side="乙方", playbook=None, language=language)
    assert texts(reviewed.report("docx"))[0] == title and "实验室设备采购合同" in reviewed.words("xlsx")
    with zipfile.ZipFile(io.BytesIO(reviewed.report("docx"))) as archive:
        assert title in archive.read("docProps/core.xml").decode()


@pytest.mark.needs("npm-tools")
def test_word_files_are_valid(tmp_path):
    reviewed = Reviewed()
    files = {"a.docx": reviewed.report("docx")}
    files["b.docx"] = exports.requests(reviewed.file, list(reviewed.items.values())).data
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert {name: schema_errors(tmp_path / name) for name in files} == {name: set() for name in files}
