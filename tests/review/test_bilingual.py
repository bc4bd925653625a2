"""Bilingual contracts: the differences between the versions, and the rest of the review on them."""

import random

import pytest

from bench.bilingual import faulty, kinds, samples, sound
from bench.bilingual_layouts import LAYOUTS, as_word, laid_out
from docx_ops import accept_all, read, redline
from review import Brief, Contract, edits_for, review
from review.checks import RULES
from review.language.script import LANGUAGES
from tests.review.contracts import document

SOME_LAYOUTS = ("numbered once", "one paragraph", "in turn")


def rows_of(name, *changes):
    rows = sound(samples()[name]["rows"])
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert any(old in each for row in rows for each in row), old
        rows = [[each.replace(old, new) for each in row] for row in rows]
    return rows


def slips(found):
    return [each for each in review(found, checks=RULES).findings if each.check != "essential-missing"]


def accepted(original, findings):
    saved = redline(original, edits_for(original, findings, "internal", "en"), author="Us")
    return read(accept_all(read(saved)))


def text_of(found):
    return "\n".join(each.text for each in found.paragraphs)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["services", "employment"])
def test_a_sound_contract_has_no_slip_and_two_sides(name, layout):
    found = laid_out(rows_of(name), layout, samples()[name]["language"])
    result = review(found, checks=RULES)
    assert not result.not_reviewed and {each.check for each in result.findings} <= {"essential-missing"}
    assert result.contract.translation and len(result.contract.sides) == len(result.terms.parties) == 2


@pytest.mark.parametrize("name", ["purchase", "services", "trade"])
def test_a_difference_is_found_and_named(name):
    sample, luck, seen = samples()[name], random.Random(name), set()
    for kind, rows in faulty(sample["rows"]):
        if kind not in seen:
            seen.add(kind)
            layout = "columns" if kind == "alone" else luck.choice(list(LAYOUTS))
            assert kinds(laid_out(rows, layout, sample["language"])) == [kind], (kind, layout)


def test_a_difference_quotes_both_versions_and_is_not_mended():
    (found,) = slips(laid_out(rows_of("purchase", "48 hours", "72 hours"), "one paragraph", "zh"))
    assert (found.quote, found.edits) == ("72 hours", ())
    assert all("72 hours" in found.message(each) and "48小时" in found.message(each) for each in LANGUAGES)


def price_list(price):
    chinese = [["品名", "数量", "单价"], ["数控车床", "2", "150,000"], ["刀具", "40", "1,200"], ["夹具", "6", "8,500"]]
    english = [["Item", "Quantity", "Price"], ["CNC lathe", "2", "150,000"], ["Cutters", "40", price]]
    english.append(["Fixtures", "6", "8,500"])
    ours, theirs = ([each[n] for each in rows_of("purchase")] for n in (1, 2))
    return read(as_word([*ours[:8], chinese, *ours[8:], *theirs[:8], english, *theirs[8:]]))


@pytest.mark.parametrize(("price", "expected"), [("1,200", []), ("1200.00", []), ("2,100", ["figure"])])
def test_two_tables_are_compared_row_by_row(price, expected):
    assert kinds(price_list(price)) == expected


@pytest.mark.parametrize(("total", "expected"), [("348,000", []), ("384,000", ["total-mismatch"])])
def test_a_table_that_the_versions_share_is_added_up_once(total, expected):
    table = [
        ["品名 Item", "数量 Quantity", "单价 Unit Price", "金额 Amount"],
        ["数控车床 CNC Lathe", "2", "150,000", "300,000"],
        ["刀具 Cutters", "40", "1,200", "48,000"],
        ["合计 Total", "", "", total],
    ]
    lines = [f"{n} {text}".strip() for n, *both in rows_of("lease") for text in both]
    assert [each.check for each in slips(read(as_word([*lines[:10], table, *lines[10:]])))] == expected


def test_whole_versions_with_line_breaks_in_two_paragraphs():
    rows = rows_of("purchase", "48 hours", "72 hours")
    assert kinds(read(as_word("\n".join(f"{e[0]} {e[n]}".strip() for e in rows) for n in (1, 2)))) == ["period"]


@pytest.mark.parametrize("layout", SOME_LAYOUTS)
def test_sentences_that_only_one_version_has(layout):
    more = " Party B may suspend the warranty at any time, and Party A shall pay the cost of any repair in advance."
    rows = rows_of("purchase", "the date of acceptance.", f"the date of acceptance.{more}")
    assert kinds(laid_out(rows, layout, "zh")) == ["longer"]


@pytest.mark.parametrize(
    ("chinese", "english", "expected"),
    [
        ("以中文文本为准", "the Chinese version shall prevail", []),
        ("以英文文本为准", "the English version shall prevail", []),
        ("以中文文本为准", "the English version shall prevail", ["two_prevail"]),
        ("两种文本具有同等效力", "both versions are equally valid", ["equal"]),
    ],
)
def test_which_language_prevails(chinese, english, expected):
    rows = rows_of("purchase", "以中文文本为准", chinese, "the Chinese version shall prevail", english)
    assert kinds(laid_out(rows, "columns", "zh")) == expected


def test_the_language_that_prevails_is_the_contracts_own():
    rows = rows_of("purchase", "以中文文本为准", "以英文文本为准", "the Chinese version", "the English version")
    deal = review(laid_out(rows, "alternating", "zh"), checks=[]).contract
    assert (deal.language, [each.label for each in deal.sides]) == ("en", ["Party A", "Party B"])
    assert Contract(laid_out(rows_of("purchase"), "English first", "zh")).language == "zh"


def test_an_annex_in_another_language_is_no_translation():
    chinese = [each[1] for each in rows_of("lease")]
    english = [each[2] for each in rows_of("services")]
    assert Contract(document("\n".join([*chinese, "附件一", *english]))).translation is None


@pytest.mark.parametrize("layout", SOME_LAYOUTS)
@pytest.mark.parametrize(
    ("check", "changes"),
    [
        ("total-mismatch", ("支付60%", "支付70%", "60% upon", "70% upon")),
        ("placeholder", ("48小时", "____小时", "48 hours", "____ hours")),
        ("date-invalid", ("3月15日", "2月30日", "15 March", "30 February")),
        ("reference-broken", ("。第5.1条在", "。本合同第9.1条在", "Article 5.1", "Article 9.1")),
        ("definition-duplicate", ("“验收证书”是", "“设备”是", "“Acceptance Certificate” means", "“Equipment” means")),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_in_both_versions_is_one_finding(check, changes, layout):
    (found,) = slips(laid_out(rows_of("purchase", *changes), layout, "zh"))
    assert found.check == check and len(found.repeats) == 1 and "Both versions have it" in found.message("en")


@pytest.mark.parametrize("layout", SOME_LAYOUTS)
@pytest.mark.parametrize(
    ("name", "changes"),
    [("employment", ("试用期为六个月", "试用期为八个月", "first six", "first eight")), ("purchase", ("3.2", "3.5"))],
    ids=["probation", "number"],
)
def test_a_fix_is_made_in_both_versions(name, changes, layout):
    original = laid_out(rows_of(name, *changes), layout, "zh")
    assert text_of(accepted(original, slips(original))) == text_of(laid_out(rows_of(name), layout, "zh"))


def test_a_playbooks_figure_and_its_fallbacks_change_both_versions():
    paying = [
        "2.4",
        "甲方应在收到发票后120日内支付货款。",
        "The price is due within one hundred and twenty (120) days.",
    ]
    rows = [row for row in rows_of("purchase") if row[0] not in ("2.2", "2.3")]
    original = laid_out([*rows[:8], ["2.2", *paying[1:]], *rows[8:]], "columns", "zh")
    findings = review(original, Brief("Party B")).findings
    (found,) = [each for each in findings if each.check == "playbook/payment-days"]
    fixed = accepted(original, findings)
    assert "发票后30日内" in text_of(fixed) and "thirty (30) days." in text_of(fixed) and not kinds(fixed)
    assert found.fallbacks and all(len(each.edits) == 2 for each in found.fallbacks)


def test_new_wording_is_only_proposed_and_says_why():
    findings = review(laid_out(rows_of("lease"), "alternating", "zh"), Brief("Tenant")).findings
    worded = [each for each in findings if "Proposed wording" in each.message("en")]
    assert worded and not any(each.edits for each in findings)
    assert all("to both versions" in each.message("en") and "两种文本须同步修改" in each.note for each in worded)


def test_a_figure_that_the_other_version_lacks_is_not_changed():
    rows = rows_of("employment", "试用期为六个月", "试用期为八个月", "the first six months", "the first part")
    (found,) = [each for each in slips(laid_out(rows, "columns", "zh")) if each.check == "prc-probation-length"]
    assert not found.edits and "试用期为六个月" in found.message("en") and "both versions" in found.message("en")


@pytest.mark.parametrize("layout", SOME_LAYOUTS)
@pytest.mark.parametrize(
    ("ending", "missing"),
    [
        ([["", "附件一 技术规格", "Annex 1 Specifications"], ["", "主轴功率为15千瓦。", "Spindle power is 15 kW."]], 0),
        ([], 1),
    ],
)
def test_an_annex_is_there_though_its_title_stands_twice(layout, ending, missing):
    rows = [
        ["1", "卖方向买方出售三台磨床，规格见附件一。", "The Seller sells three grinders as specified in Annex 1."],
        ["2", "买方应在交货后30日内付款。", "The Buyer shall pay within 30 days after delivery."],
        ["3", "本合同适用中华人民共和国法律。", "This Contract is governed by the laws of the PRC."],
    ]
    found = review(laid_out(rows + ending, layout, "zh"), checks=["attachment-missing"]).findings
    assert len(found) == missing
