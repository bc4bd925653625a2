"""`cases/` holds small contracts with the checks that must and must not fire. Model-labelled."""

import re
import tomllib
from pathlib import Path

import pytest

from bench.shared import SHARED
from docx_ops import accept_all, read, redline
from review import edits_for, review
from review.checks import RULES
from review.language.script import LANGUAGES
from tests.review.contracts import document, findings
from tests.word import field, p, r, word


def cases_in(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))["case"]


def assert_holds(case):
    found = findings(case["text"])
    checks = {each.check for each in found}
    assert set(case.get("finds", ())) <= checks and not checks & set(case.get("never", ())), case["text"]
    for finding in found:  # every sentence has all its arguments
        assert (finding.note or not finding.for_them) and all(finding.message(each) for each in LANGUAGES)


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("cases").glob("*.toml")), ids=lambda path: path.stem)
def test_cases(path):
    assert path.stem in RULES
    for case in cases_in(path):
        assert_holds(case)


def test_the_examples_in_the_manual_are_found():
    manual = (Path(__file__).parents[2] / "docs/checks.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `([a-z-]+)` \|.*\|(.*)\|$", manual)
    assert rows
    for check, example in rows:
        where, text = re.fullmatch(r" (hidden: |in the footer: )?(.+) ", example).groups()
        if where == "hidden: ":
            data = word(p("Terms. ", r(text, "<vanish/>")))
        else:
            data = word("Terms", footer=p(text)) if where else word(*text.split("<br>"))
        assert review(read(data), checks=[check]).findings, check


@pytest.mark.needs("shared")
def test_shared_cases():
    for case in cases_in(SHARED / "cases.toml"):
        assert_holds(case)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            word(p("Fees are fixed. ", r("They double each year.", "<vanish/>"))),
            [("hidden-text", "They double each year.")],
        ),
        (word(p("Fees are fixed.", r("  ", "<vanish/>"))), []),
        (
            word("Terms", footer=p("The Customer shall pay a fee.")),
            [("footer-clause", "The Customer shall pay a fee.")],
        ),
        (word("合同", header=p("定金一经支付概不退还")), [("footer-clause", "定金一经支付概不退还")]),
        (word("Terms", footer=p("Page 1. This draft shall not be copied.")), []),
        (word(p("See clause ", field("REF gone \\r", "4"), ".")), [("reference-broken", "4")]),
        (word(p("注册地址", r("     ", '<u val="single"/>'), "文一路九号")), []),
        (word(p("期限为", r("     ", '<u val="single"/>'), "个月。")), [("placeholder", "     ")]),
    ],
    ids=lambda each: "" if isinstance(each, bytes) else str(each)[:30],
)
def test_checks_that_need_word(data, expected):
    assert [(each.check, each.quote) for each in review(read(data)).findings] == expected


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("第一条 标的\n第二条 价款\n第五条 交付\n第四条 其他", "第一条 标的\n第二条 价款\n第三条 交付\n第四条 其他"),
        ("1. Goods\n2. Price\n2. Delivery\n3. Law", "1. Goods\n2. Price\n3. Delivery\n4. Law"),
        ("1. Fees\nSee Section 1 (Term).\n2. Term\nA year.", "1. Fees\nSee Section 2 (Term).\n2. Term\nA year."),
        ("第一条 适用《民法典）的规定。", "第一条 适用《民法典》的规定。"),
        ("第一条 单据应注明”已备齐“。", "第一条 单据应注明“已备齐”。"),
        ("第一条 标的\n第二条 价款\n第四条 其他", None),  # a clause may have dropped out
        ("1. Goods\n2. Price\n2. Delivery\n3. Law\nSee Section 3.", None),  # the reference would go wrong
        ("第一条 交货。\n第二条 付款。\n第二条 付款。\n第三条 验收。", None),  # pasted twice
        ("第一条 总价为贰拾万元（¥250,000）。", None),  # which is right?
        ("1. Price\n1.1 The rate is:\n4.2 per cent above base rate.\n2. Term", None),
    ],
)
def test_a_fix_is_made_only_where_it_is_certain(text, accepted):
    original = document(text)
    saved = redline(original, edits_for(original, review(original).findings, "internal", "en"), author="Us")
    assert "\n".join(each.text for each in read(accept_all(read(saved))).paragraphs) == (accepted or text)


def test_a_fix_that_would_trip_another_check_becomes_a_comment():
    (finding,) = findings("1. Goods\n2. Price\n7. Delivery\n4. Law\nLate goods fall under Section 7.")
    assert (finding.check, finding.edits) == ("numbering-broken", ())


def test_a_hundred_blanks_are_one_finding():
    found = findings("\n".join(f"第{n}条 期限为____日。" for n in range(1, 101)))
    (finding,) = [each for each in found if each.quote]
    assert len(finding.repeats) == 99 and "另有99处" in finding.message("zh")


def test_a_conflict_names_both_places():
    (finding,) = findings(
        "第一条 乙方应支付合同总额50%的违约金。\n第二条 交货。\n第三条 违约金总额不超过合同总额的20%。"
    )
    assert all(
        "第一条" in each and "第三条" in each for each in (finding.message("zh"), finding.message("en"), finding.note)
    )


def test_an_id_survives_edits_elsewhere():
    clause = "Pay within thirty (45) days."
    assert findings(f"1. {clause}")[0].id == findings(f"AGREEMENT\n1. Supply the goods.\n2. {clause}")[0].id
    assert findings(f"1. {clause}")[0].id != findings("1. Pay within thirty (60) days.")[0].id


def test_a_check_that_fails_is_named_and_the_rest_arrive(monkeypatch):
    monkeypatch.setattr("review.contract.contract.find_blanks", lambda *arguments: 1 / 0)
    result = review(document("1. Pay within thirty (45) days."))
    assert [each.check for each in result.findings] == ["amount-mismatch"]
    assert dict(result.not_reviewed[0].reason.arguments) == {"check": "placeholder", "error": "ZeroDivisionError"}


def test_an_embedded_file_is_named_as_not_reviewed():
    assert len(review(read(word("Terms", "<altChunk/>", "End"))).not_reviewed) == 1
