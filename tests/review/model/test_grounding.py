# ruff: noqa: E501
"""What is believed of a model: its quotations, its rewrites and its citations."""

import pytest

from bench.endpoint import babbles
from bench.shared import DATA, tool
from docx_ops import read, redline
from docx_ops.plan import preview
from review import Brief, Model, edits_for, parse_playbook, review
from tests.model_deal import CLAUSES, NO_RULES, PAUSING, SUSPEND, saying
from tests.review.contracts import document


@pytest.fixture
def said(scripted):
    """The model's finding on a contract, if it is shown, and what its paragraph then reads."""

    def of(text=None, brief=None, **remark):
        contract = document(text or "\n".join(CLAUSES))
        scripted.script = saying(PAUSING | {"about": "" if text else SUSPEND} | remark)
        result = review(contract, brief, parse_playbook(NO_RULES), model=Model(scripted.endpoint()))
        found = next((each for each in result.findings if each.model), None)
        assert all(each.screened for each in result.not_reviewed)
        return found, found and preview(contract, found.edits).paragraphs[found.span.paragraph].text

    return of


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("THE SUPPLIER  may pause", "The Supplier may pause"),
        ('"may pause the Services"', "may pause the Services"),
        ("The Supplier may … sees fit", SUSPEND[:-1]),
        ("The Supplier may stop the Services", None),
        ("upplier may pause", None),
        ("shall pay each invoice", None),  # another clause's
        ("may", None),
        ("", None),
    ],
)
def test_a_quotation_is_the_contract_s_own_or_the_finding_is_dropped(said, quote, shown):
    found, _ = said(quote=quote, rewrite="")
    assert (found and found.quote) == shown


def test_a_figure_must_be_quoted_as_it_stands(said):
    assert said("1. Interest runs at 1.5% a month.", quote="runs at 15% a month")[0] is None


@pytest.mark.parametrize(
    ("text", "quote", "rewrite", "accepted"),
    [
        ("1. It may end this at will.", "may end this at will.", "may end this for cause", "1. It may end this for cause."),
        ("1. It may end this at will.", "may end this at will", "may end this for cause.", "1. It may end this for cause."),
        ("1. It may end this at will.", "at will", "It may end this for cause.", "1. It may end this for cause."),
        ("1. It may end this at will.", "1. It may end this", "1. It may not end this", "1. It may not end this at will."),
        ("1. It may end this at will and go.", "end this at will.", "end this on notice.", "1. It may end this on notice and go."),
        ("1. It pays. It may go.", "It may go.", "It may go. It must say so.", "1. It pays. It may go. It must say so."),
        ("1. It keeps the Buyer’s “Goods”.", "keeps the Buyer's \"Goods\"", "returns the Buyer's \"Goods\"", "1. It returns the Buyer’s “Goods”."),
        ("1. It pays. It may leave. It signs.", "It may leave", "DELETE", "1. It pays. It signs."),
        ("1. It pays, if it likes, each month.", "if it likes", "DELETE", "1. It pays, each month."),
        ("1. It pays. Unless told, it may pause.", "Unless told", "DELETE", "1. It pays. It may pause."),
        ("1. It may, at any time, pause.", "at any time", "Delete this phrase.", "1. It may pause."),
        ("1. It bears all loss (and lost profit).", "(and lost profit)", '"DELETE"', "1. It bears all loss."),
        ("1. It owes $5,000 a day if late.", "$5,000 a day", "1% of the sum", "1. It owes 1% of the sum if late."),
        ("1. It may leave at will.", "It may leave", "None", "1. It may leave at will."),
        ("1. It may leave at will.", "It may leave", "Add a notice period.", "1. It may leave at will."),
        ("1. We pay first, and it may pause at will, and keeps the fees.", "pause at will", "it may pause on notice", "1. We pay first, and it may pause on notice, and keeps the fees."),
        ("第一条 甲方应预付费用，乙方可以随时暂停服务，费用不予退还。", "随时暂停服务", "乙方可以经通知暂停服务", "第一条 甲方应预付费用，乙方可以经通知暂停服务，费用不予退还。"),
        ("1. Pay to sort code 20-45-77, account 43218765 on demand.", "[ACCOUNT_1], account [ACCOUNT_2]", "[ACCOUNT_2], account [ACCOUNT_1]", "1. Pay to sort code 20-45-77, account 43218765 on demand."),
        ("1. It may leave at will.", "It may leave at will.", "DELETE", "1. Not used."),
        ("第一条 甲方有权随时解除合同，乙方不得异议。", "甲方有权随时解除合同,", "甲方经协商可以解除合同,", "第一条 甲方经协商可以解除合同，乙方不得异议。"),
    ],
)  # fmt: skip
def test_a_rewrite_becomes_a_clean_sentence(said, text, quote, rewrite, accepted):
    assert said(text, quote=quote, rewrite=rewrite)[1] == accepted


def test_only_the_words_that_differ_are_edits(said):
    found, _ = said(rewrite=SUSPEND.replace("may", "may not").replace("fit", "proper"))
    assert [each.text for each in found.edits] == ["not ", "proper"]


@pytest.mark.parametrize(
    ("remark", "why"),
    [
        ({"rewrite": "The Supplier may pause the Services under clause 19.4."}, "new fault"),
        ({"rewrite": "The Supplier may pause the Services for thirty (45) days."}, "new fault"),
        ({"rewrite": "DELETE"}, "reference"),
        (
            {"about": "means", "quote": "“Services” means the cleaning", "rewrite": "The work is the cleaning"},
            "definition",
        ),
        ({"rewrite": "The Supplier may pause the Services for [number] days."}, "blank"),
        ({"rewrite": "[COMPANY_9] may pause the Services."}, "blank"),
        ({"rewrite": "供应商仅可在逾期付款时暂停服务。"}, "language"),
        ({"quote": "The Supplier may ... sees fit"}, "place"),
        ({"rewrite": "The Supplier may pause the Services as the Fair Pausing Act allows."}, "law"),
    ],
)
def test_a_harmful_rewrite_stays_a_comment_for_us(said, remark, why):
    found, _ = said(**remark)
    assert not found.edits and why in found.message("en").partition("tracked change, because")[2]
    assert found.note == PAUSING["note"] and not {"COMPANY_9", "Fair"} & set(found.message("en").split())


@pytest.mark.parametrize(
    "invention",
    [
        "The Supply of Cleaning Act 2019 forbids it.",
        "See Marsh v. Fenwick, which held so.",
        "It breaches 15 U.S.C. § 9999.",
        "违反《清洁服务管理法》第三条。",
        "根据《民法典》第9999条，该约定无效。",
        "根据《合同法》第52条，该约定无效。",
        "供应商保护法规定不得暂停。",
        "违反《服务外包管理规范》第八条。",
        "《民法典》对此有规定（第9999条）。",
        "Viola o art. 9999 do CC.",
        "Viola a Lei nº 99.999/2020.",
        "Viola o art. 477 da CLT.",
    ],
)
def test_a_law_that_is_unknown_ended_or_foreign_is_never_shown(said, invention):
    prose = f"We would pay for nothing. {invention}" if invention.isascii() else f"我方将蒙受损失。{invention}"
    found, _ = said(brief=Brief(governing_law="China"), reason=prose, title=invention, note=invention, law=invention)
    assert found.message("en") == prose.removesuffix(invention).strip() and found.citations == ()
    assert invention not in f"{found.title} {found.note}"


def test_a_known_article_is_shown_as_the_model_s_own_citation(said):
    found, _ = said(
        brief=Brief(governing_law="China"), law="《民法典》第497条", reason="依据《民法典》第497条，可能无效。"
    )
    assert [(each.law, each.article) for each in found.citations] == [("cn-civil-code", "497")]
    assert "可能无效" in found.message("en") and "was not checked" in found.message("en")


@pytest.mark.parametrize(
    "note",
    [
        "We could live with 14 days.",
        "We could go to $150,000.",
        "Please ask [PERSON_7].",
        "Our board is desperate to close this quarter.",
    ],
)
def test_a_note_never_repeats_our_instruction(said, note):
    found, _ = said(
        brief=Brief(instruction="The board is desperate to close this quarter; 14 days will do."), note=note
    )
    assert found.note == "We would like to discuss this point."


def test_nor_does_a_rewrite(said):
    instruction = "We can accept a pause of a month if pushed."
    found, _ = said(brief=Brief(instruction=instruction), rewrite=f"{SUSPEND} {instruction}", note=instruction)
    assert not found.edits and "pushed" not in found.note


@pytest.mark.needs("shared")
@pytest.mark.parametrize(
    "name", ["en/common-paper-software-license-agreement.docx", "zh/房屋租赁合同.docx", "pt/locacao-residencial-3.docx"]
)
def test_whatever_a_model_babbles_the_redline_is_sound(scripted, tmp_path, name):
    contract, scripted.script = read(DATA / "contracts" / name), babbles
    result = review(contract, Brief(depth="thorough"), model=Model(scripted.endpoint()))
    found = [each for each in result.findings if each.model]
    assert not result.not_reviewed and result.deepening.dropped and any(each.edits for each in found)
    assert all(each.quote == contract.quote(each.span) for each in found)
    edits = edits_for(contract, result.findings, "counterparty", "en")
    (tmp_path / "out.docx").write_bytes(redline(contract, edits, author="Us"))
    assert tool("check_redline").faults(DATA / "contracts" / name, tmp_path / "out.docx") == []
