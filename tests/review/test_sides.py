import pytest

from review import Brief
from review.deal import Deal
from review.deal.our_side import SideError
from tests.review.contracts import document

SALE = "采购合同\n甲方（买方）：苏州青澜生物科技有限公司\n乙方：杭州远岫精密仪器有限公司\n第一条 乙方应按期交货。"
SAAS = """CLOUD SERVICES AGREEMENT
This Agreement is between Acme, Inc. (“Acme”) and Birch LLC (“Birch”).
1. Birch shall pay the fees."""


def deal(text, **brief):
    return Deal(document(text), Brief(**brief))


@pytest.mark.parametrize(
    ("text", "contract_type", "roles"),
    [
        (SALE, "sale", {"甲方": "buyer", "乙方": "seller"}),
        (SAAS, "service", {"Acme": "provider", "Birch": "customer"}),
        (
            "购销合同\n供方：____（以下简称甲方）\n需方：____（以下简称乙方）",
            "sale",
            {"甲方": "seller", "乙方": "buyer"},
        ),
        ("数据提供合同\n甲方：____\n乙方：____", "service", {"甲方": "customer", "乙方": "provider"}),
        ("光船租赁合同\n船东：____\n租船人：____", "lease", {"船东": "landlord", "租船人": "tenant"}),
        (
            "SERVICES AGREEMENT\nThis is between Acme Ltd (“Contractor”) and Birch Ltd (“Subcontractor”).",
            "service",
            {"Contractor": "customer", "Subcontractor": "provider"},
        ),
        (
            "PARTNERSHIP AGREEMENT\n"
            + "Company will pay. Partner will promote. Recipient will hush. Recipient will. " * 4,
            "other",
            {"Company": "partner", "Partner": "partner"},
        ),
        (
            f"{'Parts of this exhibit were left out of the filing. ' * 3}\nThis Supply Agreement is between Acme Ltd "
            "(“Buyer”) and Birch Ltd (“Seller”).\nThe disclosing party, as discloser, trusts the receiving party.",
            "sale",
            {"Buyer": "buyer", "Seller": "seller"},
        ),
        ("房屋租赁合同\n甲方：张某\n乙方：李某", "lease", {"甲方": "landlord", "乙方": "tenant"}),
        ("设备采购安装服务合同\n甲方：____\n乙方：____", "service", {"甲方": "customer", "乙方": "provider"}),
        (
            "劳动合同\n甲方：____\n乙方：____\n甲方不承担任何食宿费。甲方不负担任何路费。",
            "employment",
            {"甲方": "employer", "乙方": "employee"},
        ),
        (
            "CONTRATO DE TRABALHO\nEMPRESA: Ipê Ltda.\nEMPREGADO: Rui Prado",
            "employment",
            {"EMPRESA": "employer", "EMPREGADO": "employee"},
        ),
        ("借款保证合同\n保证人：____\n债权人：____", "other", {"保证人": "guarantor", "债权人": "creditor"}),
        ("保密协议\n甲方：____\n乙方：____\n双方应对对方的资料保密。", "nda", {"甲方": "mutual", "乙方": "mutual"}),
        (
            "CONTRATO DE TRABALHO\nEMPREGADOR: ____\nEMPREGADO: ____\nO prazo do contrato é de um ano.",
            "employment",
            {"EMPREGADOR": "employer", "EMPREGADO": "employee"},
        ),
        (
            "TERMS OF SERVICE\nYou must pay us. You may use it. You will not copy it.",
            "service",
            {"you": "customer", "we": "provider"},
        ),
    ],
)
def test_type_and_roles(text, contract_type, roles):
    found = deal(text)
    assert (found.type, {each.label: each.role for each in found.sides}) == (contract_type, roles)


@pytest.mark.parametrize(
    ("text", "contract_type"),
    [
        ("住宅租赁合同\n商品房买卖合同\n卖方：____\n买方：____\n第一条 买方应付清房款。", "sale"),
        ("住宅租赁合同\n商品房买卖合同\n甲方：____\n乙方：____\n第一条 乙方应按月支付租金。", "lease"),
        ("技改贷款委托合同\n委托人：____\n受托人：____", "loan"),
        ("LICENSE AND DEVELOPMENT AGREEMENT\n1. Birch shall pay.", "licence"),
    ],
)
def test_a_title_that_could_mislead(text, contract_type):
    assert deal(text).type == contract_type


def test_a_label_is_found_with_either_ending():
    assert deal("保管合同\n存货方：____\n保管方：____\n第一条 保管方应妥善保管。", side="保管人").us.label == "保管方"


@pytest.mark.parametrize(
    "side", ["乙方", " 乙 ", "Party B", "卖方", "供应商", "seller", "远岫", "杭州远岫精密仪器有限公司"]
)
def test_a_side_is_found_however_it_is_named(side):
    assert (deal(SALE, side=side).us.label, deal(SALE, side=side).them.label) == ("乙方", "甲方")


@pytest.mark.parametrize("side", ["birch", "Birch, L.L.C.", "the Customer", "Birch LLC (Client)"])
def test_an_english_side(side):
    assert deal(SAAS, side=side).us.label == "Birch"


@pytest.mark.parametrize(("side", "words"), [("丙方", "no party “丙方”"), ("有限公司", "more than one")])
def test_a_side_that_does_not_fit_is_refused_with_the_parties(side, words):
    with pytest.raises(SideError, match=f"{words}.*青澜.*远岫"):
        _ = deal(SALE, side=side).us


OFFER = (
    "Dear Ann Lee,\nWe are glad to offer you the role of Analyst with Fir Labs, Inc.\nYour salary is $90,000 a year."
)


@pytest.mark.parametrize(
    ("side", "role"),
    [
        ("Ann Lee", "employee"),
        ("you", "employee"),
        ("employee", "employee"),
        ("Fir Labs", "employer"),
        ("we", "employer"),
    ],
)
def test_the_sides_of_an_offer_letter(side, role):
    found = deal(OFFER, side=side)
    assert found.us.role == role and {found.us.label, found.them.label} == {"Ann Lee", "Fir Labs, Inc."}


@pytest.mark.parametrize("side", ["LOCATÁRIA", "locataria", "locatario", "inquilino", "Inês"])
def test_a_portuguese_side(side):
    text = "CONTRATO DE LOCAÇÃO\nDe um lado Rui Prado, doravante LOCADOR, e de outro Inês Melo, doravante LOCATÁRIA."
    assert deal(text, side=side).us.name == "Inês Melo"


def test_a_brazilian_form_that_opens_with_the_company():
    found = deal(
        "CONTRATO DE EXPERIÊNCIA\nPelo presente instrumento, a empresa IPÊ MÓVEIS LTDA, com sede em Recife, "
        "denominada a seguir EMPREGADORA, e o(a) Sr.(a) RUI PRADO, domiciliado(a) em Olinda, "
        "doravante denominado(a) EMPREGADO(A)."
    )
    assert {each.role: each.name for each in found.sides} == {"employer": "IPÊ MÓVEIS LTDA", "employee": "RUI PRADO"}


def test_our_own_company_is_recognised():
    assert deal(SAAS, our_names=("Other Co", "ACME INC")).us.label == "Acme"
    assert deal(SAAS, our_names=("Acme Holdings",)).us is None
    assert deal(SAAS, our_names=("Acme", "Birch")).us is None


def test_the_user_corrects_the_role_and_the_type():
    corrected = deal(SAAS, side="Birch", role="licensor", contract_type="licence")
    assert (corrected.type, corrected.us.role, corrected.them.role) == ("licence", "licensor", "licensee")


@pytest.mark.parametrize(
    ("text", "kind", "quote"),
    [
        ("第一条 其他\n本合同一式两份。乙方不得将工作转包。", "subcontracting", "乙方不得将工作转包。"),
        ("第一条 不可抗力\n发生地震的，双方互不追究。", "force-majeure", "发生地震的，双方互不追究。"),
        (
            "CLÁUSULA 1ª - O prazo é de um ano. Fica eleito o foro de Recife.",
            "dispute-resolution",
            "Fica eleito o foro de Recife.",
        ),
        (
            "1. Misc. It is short. Each party shall indemnify the other.",
            "indemnity",
            "Each party shall indemnify the other.",
        ),
    ],
)
def test_a_provision_is_narrowed_to_its_sentence(text, kind, quote):
    found = deal(text)
    assert [found.document.quote(each.span) for each in found.provisions if each.kind == kind] == [quote]


def test_a_name_ends_at_its_bracket_where_a_quotation_mark_is_missing():
    found = deal('RESELLER AGREEMENT\nACME CORPORATION ("Acme)      "RESELLER"  BIRCH CORPORATION')
    assert "Acme" in [each.label for each in found.sides]
