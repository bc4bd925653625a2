import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.shared import DATA
from docx_ops import read
from review import Contract, review
from review.contract.places import place_of
from review.language.wording import say
from tests.review.contracts import contract, document
from tests.word import item, levels, p, r, word


def tree(parsed):
    return " ".join(">" * (each.level - 1) + (each.label or each.heading or each.kind) for each in parsed.clauses)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "合同\n第一章 总则\n第一条 甲\n一、乙\n（一）丙\n第二章 分则\n第二条 丁",
            "preamble 第一章 >第一条 >>一、 >>>（一） 第二章 >第二条",
        ),
        ("1. A\n1.1 B\n(a) c\n(i) d\n(ii) e\n(b) f\n1.2 G\n2. H", "1. >1.1 >>(a) >>>(i) >>>(ii) >>(b) >1.2 2."),
        ("1. A\n(g) b\n(h) c\n(i) d\n(j) e", "1. >(g) >(h) >(i) >(j)"),
        ("ARTICLE IV\nFEES\nSection 4.01 Price.\nArticle V Term", "ARTICLE IV >Section 4.01 Article V"),
        (
            "CLÁUSULA PRIMEIRA – DO OBJETO\nParágrafo único. Vale.\nCLÁUSULA 2ª – DO PREÇO",
            "CLÁUSULA PRIMEIRA >Parágrafo único. CLÁUSULA 2ª",
        ),
        ("Between\n(1) A; and\n(2) B.\n1. Goods\n2. Price", "preamble 1. 2."),
        ("第一条 供货。\n甲方（盖章）：\n附件一：清单\n第一条 电脑。", "第一条 signature 附件一 >第一条"),
        ("目录\n第一条 标的……1\n第二条 价款……2\n第三条 其他……3\n第一条 标的\n第二条 价款", "preamble 第一条 第二条"),
        ("第一条 标的\nArticle 1 Subject\n第二条 价款\nArticle 2 Price", "第一条 第二条"),
        ("1. Survival\nSection 2 (Fees) survives.\n5 Mill Lane is the address.", "1."),
    ],
)
def test_clause_tree(text, expected):
    assert tree(contract(text)) == expected


def test_automatic_numbers_and_bare_headings():
    numbered = word(
        item("Fees"), item("Pay.", 1), numbering=levels(("upperRoman", "Article %1"), ("lowerLetter", "(%2)"))
    )
    assert tree(Contract(read(numbered))) == "Article I >(a)"
    bare = word("Deal", p(r("Fees", "<b/>")), "The Customer pays monthly.", "TERM", "It runs for one year.")
    assert tree(Contract(read(bare))) == "preamble Fees TERM"


def assert_nothing_is_dropped(parsed):
    covered = [index for each in parsed.clauses if each.level == 1 for index in range(each.first, each.last + 1)]
    with_text = [each.index for each in parsed.document.paragraphs if each.story == "body" and each.text.strip()]
    assert set(with_text) <= set(covered) and len(covered) == len(set(covered))
    for each in parsed.clauses:
        outer = each if each.parent is None else parsed.clauses[each.parent]
        assert outer.first <= each.first <= each.last <= outer.last


LINES = [
    "1. A",
    "2. B",
    "1.1 C",
    "2.2 D",
    "(a) e",
    "(i) f",
    "(ii) g",
    "第一条 甲",
    "第三条",
    "一、乙",
    "附件一",
    "Exhibit A",
    "FEES",
    "",
    "It shall be so.",
    "目录",
    "By: ____",
    "☑ 是 ☐ 否",
    "按以下第1种方式：",
    "见第二条（价款）",
    "¥1,0 壹万万元",
    "(“",
]


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=14))
def test_any_lines_give_a_whole_tree_and_a_whole_review(lines):
    result = review(document("\n".join(lines)))
    assert_nothing_is_dropped(result.contract)
    assert not result.not_reviewed


@pytest.mark.needs("shared")
def test_real_contracts_give_a_whole_tree_and_a_whole_review():
    for path in DATA.glob("contracts/*/*.docx"):
        result = review(read(path))
        assert_nothing_is_dropped(result.contract)
        assert not result.not_reviewed, path


@pytest.mark.parametrize(
    ("text", "kind", "value", "currency"),
    [
        ("价款为１２．５万元。", "amount", "125000", "元"),
        ("總價為新臺幣參萬伍仟元整。", "amount", "35000", "TWD"),
        ("人民币壹拾万零柒仟元伍角叁分", "amount", "107000.53", "CNY"),
        ("The fee is US$1.2 million.", "amount", "1200000", "USD"),
        ("O valor é de R$ 5.000,50.", "amount", "5000.50", "BRL"),
        ("按万分之五计算", "percent", "0.05", None),
        ("The term is 24 months.", "period", "24", None),
    ],
)
def test_figures(text, kind, value, currency):
    (figure,) = contract(text).figures
    assert (figure.kind, figure.value, figure.currency) == (kind, Decimal(value), currency)


@pytest.mark.parametrize(
    "text",
    [
        "二〇二六年三月十五日",
        "于_2026__年3_月_15_日",
        "民國115年3月15日",
        "日期为2026-03-15",
        "the 15th day of March, 2026",
        "on March 15, 2026",
        "on 15/03/2026",
        "em 15 de março de 2026",
    ],
)
def test_dates(text):
    assert [each.value for each in contract(text).dates] == [date(2026, 3, 15)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "甲方（买方）：__青澜科技有限公司___\n乙方：______",
            [("青澜科技有限公司", "甲方", "买方"), (None, "乙方", None)],
        ),
        ("出租人（以下简称甲方）：周　敏", [("周\u3000敏", "甲方", "出租人")]),
        ("甲方（单位名称）：云帆科技有限公司", [("云帆科技有限公司", "甲方", None)]),
        ("甲方（出租方）：\n名称：云帆科技有限公司", [("云帆科技有限公司", "甲方", "出租方")]),
        ("甲 方：周敏\n承 包 人（乙方）姓名：吴凯", [("周敏", "甲方", None), ("吴凯", "乙方", "承包人")]),
        (
            "本协议由北京和信有限公司（以下简称“买方”）和天津海和有限公司（以下简称“卖方”）签订。",
            [("北京和信有限公司", "买方", None), ("天津海和有限公司", "卖方", None)],
        ),
        (
            "（1）云帆科技有限公司，一家依法设立的公司，地址为文一路1号（“开发方”）\n"
            "鉴于其母公司云帆控股有限公司（“集团”）同意。",
            [("云帆科技有限公司", "开发方", None)],
        ),
        (
            "SUPPLY AGREEMENT\nPARTIES\n(1) OAK LIMITED, of Leeds (Supplier); and\n"
            "(2) ELM AS, a company of Oslo (Customer).",
            [("OAK LIMITED", "Supplier", None), ("ELM AS", "Customer", None)],
        ),
        (
            'Made between OAK LIMITED ("OL"), and   ---   ELM INC. ("EI").\nWHEREAS, a deed'
            + " -" * 150
            + " between Oak Inc. and Elm Limited",
            [("OAK LIMITED", "OL", None), ("ELM INC.", "EI", None)],
        ),
        (
            "São partes neste acordo:\n(i) Vento S.A., com sede em Natal (“Reveladora”); e\n"
            "(ii) Prado Ltda. (“Receptora”).",
            [("Vento S.A.", "Reveladora", None), ("Prado Ltda.", "Receptora", None)],
        ),
        ("本协议由云帆科技有限公司（以下简称“甲方”）签订。", [("云帆科技有限公司", "甲方", None)]),
        (
            'Between Acme Tools, Inc., a Texas corporation ("Seller") and Bolt Ltd (the "Buyer").',
            [("Acme Tools, Inc.", "Seller", None), ("Bolt Ltd", "Buyer", None)],
        ),
    ],
)
def test_parties(text, expected):
    assert [(each.name, each.short_name, each.role) for each in contract(text).parties] == expected


@pytest.mark.parametrize(
    "text",
    [
        "☑ 年费100元\n□ 按次200元",
        "费用：☐ 200元 ☒ 100元。",
        "( x ) $100\n(  ) $200",
        "按以下第2种方式：\n1. 付200元；\n2. 付100元。",
    ],
)
def test_an_option_that_was_not_chosen_is_inert(text):
    assert [each.value for each in contract(text).amounts] == [100]


RUN_TOGETHER = (
    "1. Goods. Seller sells pumps. 2. Price. Buyer pays. 2.1 Tax. It is due as in Section 9. 7. Stray words stand here."
    "\n\n3. Term. A year. 4. Law. It is English."
)


@pytest.mark.parametrize(
    ("text", "words", "language", "place"),
    [
        (RUN_TOGETHER, "pumps", "en", "clause 1"),
        (RUN_TOGETHER, "Buyer pays", "en", "clause 2"),
        (RUN_TOGETHER, "Stray", "en", "clause 2.1"),
        (RUN_TOGETHER, "English", "en", "clause 4"),
        ("1. Law. They act in accordance with this\n\nSection 1.\n\n2. Term. A year.", "year", "en", "clause 2"),
        ("1. Notice. It is given within ten\n\n(10) days of the sale.", "sale", "en", "clause 1"),
        ("CLÁUSULA 2ª - O preço será pago.\n\n§ 1º. A multa é devida.", "multa", "pt", "CLÁUSULA 2ª, § 1º"),
        (
            "1. O preço é fixo.\n\nE por estarem de acordo, assinam.\n\nTESTEMUNHAS\n\n1. ____ Ana",
            "Ana",
            "pt",
            "assinaturas",
        ),
        ("第一条 乙方应交货。\n\n附件：价目表\n\n甲方（盖章）：青禾", "青禾", "zh", "签署栏"),
        (
            "第一条 乙方应交货。\n\n附件一 图纸\n\n附件二 清单\n\n设备租赁合同\n\n第一条 乙方应付租。",
            "付租",
            "zh",
            "第一条",
        ),
        (
            "第一条 乙方应交货。\n\n附件一 技术协议\n\n第一条 乙方应提供：\n\n附录一 图纸\n\n第二条 甲方应验收。",
            "验收",
            "zh",
            "附件一第二条",
        ),
    ],
    ids=lambda each: each[:12],
)
def test_a_place_is_named_as_a_lawyer_would(text, words, language, place):
    parsed = Contract(read(text.encode(), name="a.txt"))
    span, _ = next(parsed.text.find(re.compile(words), cased=True))
    assert say(place_of(parsed, span), language) == place


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "甲方（用人单位）：某某科技有限公司；乙方（劳动者）：李某。",
            [("某某科技有限公司", "甲方"), ("李某", "乙方")],
        ),
        (
            "Contrato de venda\nVendedor: Martin Exemple. Compradora: Ana Exemplo",
            [("Martin Exemple", "Vendedor"), ("Ana Exemplo", "Compradora")],
        ),
        (
            "Contrato de mútuo\nMutuante: Rui Exemplo\nMutuária: Ana Exemplo",
            [("Rui Exemplo", "Mutuante"), ("Ana Exemplo", "Mutuária")],
        ),
        (
            'This lease is between Cedar LLC ("Landlord") and Jordan Ellis and Sam Okoro (together, "Tenant").',
            [("Cedar LLC", "Landlord"), ("Jordan Ellis", "Tenant"), ("Sam Okoro", "Tenant")],
        ),
    ],
)
def test_no_party_is_lost(text, expected):
    assert [(each.name, each.short_name) for each in contract(text).parties] == expected


def test_a_chinese_number_may_end_in_a_colon():
    assert [each.marker.number for each in contract("一：标的\n二:价款").clauses if each.marker] == [(1,), (2,)]


def test_a_worked_out_value_may_be_of_any_size():
    parsed = contract("The fee is $5.")
    assert say(parsed.like(parsed.amounts[0], Decimal(10) ** 40), "en") == f"${10**40:,}"


def test_only_money_gets_two_decimals():
    parsed, value = contract("The fee is $5 and 5%."), Decimal("182.5")
    shown = [say(parsed.like(each, value), "en") for each in (*parsed.amounts, *parsed.percentages)]
    assert shown == ["$182.50", "182.5%"]


def test_a_listing_ends_at_chinese_prose_whatever_its_stops():
    opening = "甲公司与乙公司经过友好协商，就共同举办合资企业的有关事宜达成一致意见并订立本合同以资遵守．"
    lines = ["目录", "总则部分", "出资方式", opening, "注册资本为壹佰万元．", "余款另行约定。"]
    assert "注册资本" in Contract(read(word(*lines))).text.lower


def test_a_sentence_ends_before_a_clause_that_is_run_in():
    parsed = contract("Fees are fixed. 8.2 Liability is capped under sec. 4.1 Fees at no. 1.5 Times the price.")
    said = [parsed.document.quote(each) for each in parsed.text.sentences(0)]
    assert said == ["Fees are fixed.", "8.2 Liability is capped under sec. 4.1 Fees at no. 1.5 Times the price."]
