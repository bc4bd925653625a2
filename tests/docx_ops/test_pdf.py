"""PDFs that have text."""

import re
import textwrap
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.converting import printed
from docx_ops import FileError, Span
from docx_ops.convert.paged import pictures
from review import review
from tests.pdfs import at, cells, converted, lines, patch, pdf, picture, said, table

PROSE = (
    "The Supplier shall deliver the goods to the premises of the Customer on the agreed date, and shall bear the risk "
    "of loss until the Customer has signed for them. The Customer shall inspect them without delay."
)
OTHER = (
    "Each party shall keep the business of the other confidential, and shall tell nobody of it except its advisers, "
    "who are to be bound in the same way. This duty lasts for three years after the end of this Agreement."
)
CHINESE = (
    "乙方应当按照约定的时间将货物送至甲方指定的地点，货物毁损灭失的风险在甲方签收之前由乙方承担，甲方应当及时验收。"
)
FULL = "The Customer shall pay each of the invoices that the Supplier sends it within"  # reaches the margin
BODY = lines(*textwrap.wrap(PROSE, 76), y=400)


def checks(document):
    return {each.check: each for each in review(document).findings if each.source == "rule"}


@pytest.mark.parametrize(
    ("printed_lines", "paragraphs"),
    [
        ([FULL, "ten days.", "Interest is due."], [f"{FULL} ten days.", "Interest is due."]),
        ([f"{FULL[:-6]}thirty", "(30) days."], [f"{FULL[:-6]}thirty (30) days."]),
        ([f"{FULL[:-7]}Section", "5.2 Fees says."], [f"{FULL[:-7]}Section 5.2 Fees says."]),
        ([f"{FULL[:-6]}today.", "2. Term."], [f"{FULL[:-6]}today.", "2. Term."]),
        ([f"{FULL[:-11]} all-in-", "cost, all-in-cost."], [f"{FULL[:-11]} all-in-cost, all-in-cost."]),
        ([f"{FULL[:-6]}705(a)", "(2)(B) costs."], [f"{FULL[:-6]}705(a)(2)(B) costs."]),
        ([FULL, "• by post"], [FULL, "• by post"]),
        ([f"{FULL[:-7]}immedi-", "ately."], [f"{FULL[:-7]}immediately."]),
        ([f"{FULL[:-7]}as non-", "refundable."], [f"{FULL[:-7]}as non-refundable."]),
        ([f"{FULL[:-14]} (a) by post;", "(b) by hand."], [f"{FULL[:-14]} (a) by post; (b) by hand."]),
        ([f"(a) {FULL[:-11]}by post;", "(b) by hand."], [f"(a) {FULL[:-11]}by post;", "(b) by hand."]),
        ([CHINESE[:45], CHINESE[45:], "第二条 价款"], [CHINESE, "第二条 价款"]),
        (
            [f"{CHINESE[:35]}电话：{'_' * 14}", "鉴于甲方需要服务。"],
            [f"{CHINESE[:35]}电话：{'_' * 14}", "鉴于甲方需要服务。"],
        ),
        ([f"{CHINESE[:35]}金额：{'_' * 14}", "元整。"], [f"{CHINESE[:35]}金额：{'_' * 14}元整。"]),
        ([f"{CHINESE[:40]}（小写）：", "￥150000元。"], [f"{CHINESE[:40]}（小写）：￥150000元。"]),
        (["[Title of the person signing", "for the employer]"], ["[Title of the person signing for the employer]"]),
        ([f"{CHINESE[:43]}按照", "第九条列明的地址。"], [f"{CHINESE[:43]}按照第九条列明的地址。"]),
        ([f"（□{CHINESE[:42]}、", "□其他）。"], [f"（□{CHINESE[:42]}、□其他）。"]),
        ([f"{CHINESE[:41]}（见附件", "一）验收。"], [f"{CHINESE[:41]}（见附件一）验收。"]),
        ([f"{CHINESE[:43]}1500", "00元。"], [f"{CHINESE[:43]}150000元。"]),
    ],
)
def test_lines_become_paragraphs(printed_lines, paragraphs):
    assert said(converted(pdf(lines(*printed_lines) + BODY))) == [*paragraphs, PROSE]


def test_a_paragraph_goes_on_past_a_footer_and_a_header_and_knows_its_pages():
    first, second = lines(*textwrap.wrap(PROSE, 76), FULL, y=700), lines("thirty (45) days.") + BODY
    margins = [at(70, 45, "Supply Agreement", 8) + at(270, 810, f"Page {n} of 2", 8) for n in (1, 2)]
    document = converted(pdf(margins[0] + first, margins[1] + second))
    assert said(document) == [PROSE, f"{FULL} thirty (45) days.", PROSE]
    assert (said(document, "header"), said(document, "footer")) == (["Supply Agreement"], [])
    assert (document.page_of(Span(1, 0, 3)), checks(document)["amount-mismatch"].page) == (1, 2)


@pytest.mark.parametrize(("pages", "headings", "are_contents"), [
    ((1, 1, 2, 12), ("1. Goods", "2. Price", "3. Risk", "4. Law"), True),
    ((9, 1, 2, 12), ("1. Goods", "2. Price", "3. Risk", "4. Law"), False),
    ((1, 1, 2, 12), ("1. Goods", "2. Tax", "3. Term", "4. Law"), False),
])  # fmt: skip
def test_contents_with_no_leaders_get_their_tabs_back(pages, headings, are_contents):
    entries = [f"{each} {n}" for each, n in zip(("1. Goods", "2. Price", "3. Risk", "4. Law"), pages, strict=True)]
    document = converted(pdf(lines(*entries, *headings) + BODY))
    assert ["\t" in each for each in said(document)[:4]] == [are_contents] * 4


def test_indents_are_kept():
    item = at(100, 120, f"(a) {FULL[:66]}") + at(120, 134, "it within ten days.")
    indents = converted(pdf(item + BODY)).package.document().iter("{*}ind")
    assert [sorted(each.attrib.values()) for each in indents] == [["1100", "440"]]


@pytest.mark.parametrize("number", ["Page 3 of 6", "Page 3 of"])
def test_a_footer_that_names_its_page_leaves_a_lone_page(number):
    document = converted(pdf(lines(*textwrap.wrap(PROSE, 76), y=745) + at(70, 800, f"Supply terms v2 {number}")))
    assert (said(document), [each.strip() for each in said(document, "footer")]) == ([PROSE], ["Supply terms v2"])


def test_a_footer_that_names_an_annex_and_its_page_may_touch_the_body():
    document = converted(pdf(lines(*textwrap.wrap(PROSE, 76), y=730) + at(270, 772, "Exhibit B, Page 2")))
    assert said(document) == [PROSE]


def test_the_next_clause_is_no_part_of_a_line_that_cannot_be_seen():
    content = at(70, 120, FULL, style="3 Tr") + lines("2.2 Interest is due.", y=134)
    assert said(converted(pdf(content + BODY))) == [FULL, "2.2 Interest is due.", PROSE]


def test_an_obligation_in_a_footer_is_still_reviewed():
    footer = at(70, 810, "The Customer shall pay all of the Supplier's legal costs.", 7)
    document = converted(pdf(BODY + footer, lines(*textwrap.wrap(OTHER, 76)) + footer))
    assert said(document) == [PROSE, OTHER] and checks(document)["footer-clause"].page == 1


@pytest.mark.parametrize("mark", [{"turn": ".7 .7 -.7 .7"}, {"style": ".8 g"}])
def test_a_watermark_leaves_the_body(mark):
    document = converted(pdf(at(100, 425, "DRAFT COPY", 60, **mark) + BODY))
    assert (said(document), said(document, "header")) == ([PROSE], ["DRAFT COPY"])


def test_a_footnote_is_a_footnote():
    text = BODY + at(70, 700, FULL[:-7]) + at(490, 696, "1", 6) + at(500, 700, "in")
    document = converted(pdf(text + at(70, 740, "1 Invoices are sent monthly.", 8), lines("ten days.")))
    assert said(document) == [PROSE, f"{FULL[:-7]} in ten days."]
    assert said(document, "footnote") == ["Invoices are sent monthly."]


@pytest.mark.parametrize("by_line", [False, True])
def test_columns_are_read_in_order(by_line):
    left, right = (textwrap.wrap(f"{each} {each}", 35) for each in (PROSE, OTHER))
    parts = [(n, at(x, 120 + 14 * n, text)) for x, side in ((70, left), (310, right)) for n, text in enumerate(side)]
    content = "".join(text for _, text in (sorted(parts, key=lambda each: each[0]) if by_line else parts))
    assert " ".join(said(converted(pdf(content)))) == f"{PROSE} {PROSE} {OTHER} {OTHER}"


@pytest.mark.parametrize("by_side", [False, True])
def test_two_languages_side_by_side_become_a_table(by_side):
    left = [lines(*textwrap.wrap(CHINESE, 20), y=y) for y in (120, 240)]
    right = [lines(*textwrap.wrap(each, 37), x=300, y=y) for each, y in ((PROSE, 120), (OTHER, 240))]
    content = left + right if by_side else [left[0], right[0], left[1], right[1]]
    assert cells(converted(pdf("".join(content)))) == [(CHINESE, PROSE), (CHINESE, OTHER)]


ROWS = [("Item", "Quantity", "Price", "Amount"), ("Desk", "2", "100", "200"), ("Lamp", "3", "50", "150")]
MORE = [("Chair", "4", "25", "100"), ("Shelf", "1", "50", "50"), ("Total", "10", "-", "600")]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_table_goes_on_over_a_page_without_its_repeated_headings(ruled):
    document = converted(pdf(BODY + table(*ROWS, y=690, ruled=ruled), table(ROWS[0], *MORE, ruled=ruled)))
    assert cells(document) == ROWS + MORE and checks(document)["total-mismatch"].page == 2


def test_a_total_at_the_top_of_a_page_is_a_row_of_its_own():
    total = ("", "Total", "", "350")
    assert cells(converted(pdf(BODY + table(*ROWS, y=690), table(total)))) == [*ROWS, total]


def test_a_table_goes_on_though_its_next_page_has_only_merged_cells():
    note = "70 702 440 20 re S 70 682 440 20 re S\n" + at(75, 134, "Prices include tax.") + at(75, 154, "And carriage.")
    document = converted(pdf(BODY + table(*ROWS, y=690), note))
    assert [each.cell for each in document.paragraphs if each.text == "And carriage."] == [(0, 4, 0, 4)]


SECRET = "The Customer waives every claim."


@pytest.mark.parametrize(
    ("content", "is_hidden"),
    [
        (at(70, 200, SECRET, style="1 g"), True),
        (at(70, 200, SECRET, style="3 Tr"), True),
        (at(70, 200, SECRET, 1), True),
        (at(70, 900, SECRET), True),
        (at(70, 200, SECRET) + patch(60, 185, 300, 25), True),
        (patch(60, 185, 300, 25, "0 g") + at(70, 200, SECRET), True),
        (at(40, 600, SECRET, style="1 g", turn="0 1 -1 0"), True),
        (patch(60, 185, 300, 25, "0 0 .5 rg") + at(70, 200, SECRET, style="1 g"), False),
        (patch(60, 185, 300, 25, "1 1 0 rg") + at(70, 200, SECRET), False),
        (at(70, 200, SECRET, style=".7 g"), False),
    ],
)
def test_text_that_cannot_be_seen_is_reported(content, is_hidden):
    found = checks(converted(pdf(BODY + content))).get("hidden-text")
    assert (found and found.quote) == (SECRET if is_hidden else None)


def test_what_was_typed_into_a_form_is_read():
    assert said(converted(pdf(at(70, 120, "The Customer's name:") + BODY, field="Acme Ltd")))[0].endswith("Acme Ltd")


def test_a_drawn_line_is_a_blank_unless_it_is_written_on():
    content = BODY + at(70, 120, "The price is") + patch(150, 121, 80, 0.5, "0 g") + at(235, 120, "dollars.")
    assert "placeholder" in checks(converted(pdf(content)))
    assert "placeholder" not in checks(converted(pdf(content + at(170, 120, "500"))))


@pytest.mark.parametrize("options", [{"password": ""}, {"rotate": 90}, {"rotate": 180}])
def test_it_is_read_though_copying_is_forbidden_or_it_is_turned(options):
    assert said(converted(pdf(patch(0, 0, 595, 500) + BODY, **options))) == [PROSE]


SHIFTED = "".join(chr(ord(each) + 3) if "a" <= each < "x" else each for each in f"{PROSE} {OTHER}")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (pdf(BODY, password="secret"), "encrypted"),
        (pdf(BODY, BODY)[:-400], "cut short"),
        (b"%PDF-1.7\n%%EOF", "damaged"),
        (pdf(*[""] * 2001), "2,001 pages"),
        (pdf(""), "No text"),
        (pdf(lines(*["x" * 10_000] * 11)), "100,000 characters"),
        (pdf(picture()), r"a scan.*zhupi\[ocr\]"),
        (pdf(picture() + at(70, 800, "Scanned with a phone")), "a scan"),
        (pdf(lines(*textwrap.wrap(PROSE, 40), font="Unmapped")), "cannot be copied"),
        (pdf(lines(*textwrap.wrap(SHIFTED, 76))), "cannot be copied"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_is_named(data, message, monkeypatch):
    monkeypatch.setattr(pictures, "find_spec", lambda name: None)
    with pytest.raises(FileError, match=message):
        converted(data)


def test_without_ocr_a_scanned_page_is_a_gap_and_a_scanners_own_text_is_read(monkeypatch):
    monkeypatch.setattr(pictures, "find_spec", lambda name: None)
    document = converted(pdf(BODY, picture(), picture() + lines(*textwrap.wrap(OTHER, 76), style="3 Tr")))
    assert said(document) == [PROSE, OTHER] and "hidden-text" not in checks(document)
    assert document.unread_pages == (2,) and len(review(document).not_reviewed) == 1


PLACES = st.tuples(st.integers(3, 50), st.integers(10, 60))


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.sets(PLACES, min_size=1, max_size=60), st.lists(PLACES, max_size=9)), min_size=1, max_size=2)
)
def test_however_a_page_is_laid_out_no_word_is_lost_or_doubled(pages):
    names = (f"aw{n:03}e" for n in range(999))
    contents = [
        "".join(at(x, 12 * y, next(names)) for x, y in {(x // 5 * 50 + 20, y): 0 for x, y in places})
        + "".join(f"{10 * x} {12 * y} 150 90 re S\n" for x, y in boxes)
        for places, boxes in pages
    ]
    found = Counter(re.findall(r"aw\d+e", " ".join(each.text for each in converted(pdf(*contents)).paragraphs)))
    assert found == Counter(f"aw{n:03}e" for n in range("".join(contents).count(" Tj ")))


@pytest.mark.needs("chromium")
@pytest.mark.parametrize("style", ["", "body{columns:2;text-align:justify}"])
def test_a_browsers_print_reads_as_its_page_did(browser, style):
    clauses = [f"{n}. {each}" for n, each in enumerate([PROSE, OTHER, CHINESE * 2] * 14, 1)]
    document = converted(printed(browser, "".join(f"<p>{each}</p>" for each in clauses), style))
    assert said(document) == clauses and document.page_of(Span(41, 0, 1)) > 1
