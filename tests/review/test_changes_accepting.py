"""A wrong "accept" costs money. Each clause is changed both ways at [old>new], and read from both sides."""

import re

import pytest

from docx_ops import Replace, Span, read
from review import Brief
from review.changes import review_changes
from tests.review.markups import LINES, effect, reviewed, tracked
from tests.word import p, word

OPENINGS = {
    "en": (LINES["en"][:2], "Buyer", "Seller"),
    "zh": (LINES["zh"][:3], "甲方", "乙方"),
    "pt": (["Contrato de Compra e Venda", "COMPRADOR: Amieiro Alimentos Ltda.", "VENDEDOR: Bétula Moinhos Ltda."],
           "COMPRADOR", "VENDEDOR"),
}  # fmt: skip
# Who gains by the change: the buyer (b) or the seller (s), in capitals where that side must accept it. Nobody may
# accept a change that it loses by, or one that cuts both ways (-).
CLAUSES = {
    "en": """
B The Seller shall deliver the goods within [10>5] days of each order.
S The Buyer shall pay each invoice within [60>30] days.
B If the goods are lost, the Seller shall refund the price within [20>7] days.
B Within [30>10] days of termination, the Seller shall return the tools.
B The Seller shall pay the Buyer a penalty of $[500>900].
S The Seller may terminate this Agreement on [60>30] days' notice.
B The Seller shall:|(a) deliver the samples within [9>4] days.
s The Buyer shall send an order, and the Seller delivers within [5>15] days.
s The Buyer may require the Seller to repair the goods within [5>15] days.
s The Buyer may demand that refunds arrive within [5>15] days.
s The Buyer shall ensure the Seller is ready within [5>15] days.
s The Buyer shall be repaid within [5>15] days.
s The Buyer shall get its deposit back within [5>15] days.
s The Buyer shall be entitled to delivery within [5>15] days.
s The Buyer shall pay a premium for delivery within [5>15] days.
s The Seller shall accept returns within [30>5] days of delivery.
s The Seller shall repair any defect within [24>6] months of delivery.
s The Seller shall keep the offer open within [90>30] days of signing.
s The Seller shall refund the price, keeping $[100>900].
s The Seller shall refund all but $[100>900].
s The Seller shall pay $10 for every $[100>900] of sales.
s The Buyer shall pay [70>20]% on acceptance and the rest on signing.
s The Buyer may require the Seller to:|(a) collect the waste within [5>15] days.
s The Seller's customers may claim from the Buyer within [5>50] days.
- The Buyer or the Seller may terminate on [30>5] days' notice.
- The Buyer and the Seller shall respond within [5>15] days.
- The Seller shall pay a penalty of $[500>900], and vice versa.
- Either party shall pay within [5>15] days.
- The Seller [shall>may] clean the crates.
- The Seller shall bear all taxes[>, except duties].
""",
    "zh": """
B 乙方应在收到订单后[10>5]日内交货。
S 甲方应于验收合格后[30>10]日内向乙方支付货款。
S 甲方应在乙方开票前提供资料，乙方在收到资料后[5>15]个工作日内交付样品。
B 合同终止后[六十>十]日内，乙方应将模具退还甲方。
B 乙方应在[45>15]天内返还甲方所支付的价款。
B 乙方应向甲方支付违约金[1000>2000]元。
B 乙方擅自换料的，应按总价的[5>10]%向甲方支付违约金。
- 甲方或乙方违约的，应向对方支付违约金[1000>2000]元。
B 甲方有权提前[30>10]日通知乙方解除合同。
B 乙方应：|（1）在[9>4]日内提交样品。
s 甲方有权要求乙方在[5>15]日内整改。
s 甲方有权要求在[5>15]日内退款。
s 甲方应督促乙方于[5>15]日内完成安装。
s 甲方应提出申请，由乙方在[5>15]日内办理。
s 甲方应在[5>15]日内收到退款。
s 甲方有权在[5>15]日内获得赔偿。
s 乙方应在合同终止后[5>1]年内承担保密义务。
s 乙方应在交货后[90>30]日内免费维修。
s 乙方应在售出后[30>7]日内接受退货。
s 乙方应退还货款，但可留存[100>900]元。
s 甲方应在验收后支付总价的[70>20]%，其余于签约时付清。
s 甲方应下单，乙方支付运费[900>100]元。
s 甲方有权要求乙方：|（1）在[5>15]日内清运废料。
- 甲方或乙方有权提前[30>5]日通知解除合同。
- 甲方、乙方应在[5>15]日内答复。
- 乙方应支付违约金[1000>2000]元，反之亦然。
- 违约方应支付[1000>2000]元的违约金。
- 乙方[不得>可以]更换产地。
""",
    "pt": """
B O VENDEDOR deverá entregar os produtos em até [10>5] dias.
S O COMPRADOR pagará o preço no prazo de [60>30] dias.
B O VENDEDOR pagará ao COMPRADOR multa de R$ [500>900],00.
B O COMPRADOR poderá rescindir este contrato com aviso prévio de [60>30] dias.
s O COMPRADOR deverá emitir o pedido, e o VENDEDOR entregará em até [5>15] dias.
s O COMPRADOR poderá exigir do VENDEDOR a troca em até [5>15] dias.
s O COMPRADOR poderá exigir a troca no prazo de [5>15] dias.
s O COMPRADOR deverá receber o reembolso em até [5>15] dias.
s O COMPRADOR terá direito à entrega em [5>15] dias.
s O VENDEDOR deverá manter sigilo no prazo de [5>1] anos.
s O VENDEDOR deverá aceitar devoluções em até [30>7] dias.
s O VENDEDOR deverá reembolsar o preço, retendo R$ [100>900],00.
s O COMPRADOR pagará [70>20]% na entrega e o saldo na assinatura.
- O COMPRADOR ou o VENDEDOR poderá rescindir com aviso prévio de [30>5] dias.
- O VENDEDOR pagará multa de R$ [500>900],00, e vice-versa.
- O VENDEDOR [não poderá>poderá] mudar a origem.
""",
}
CHANGE = re.compile(r"\[(.*)>(.*)\]")


@pytest.mark.parametrize("is_undone", [False, True])
@pytest.mark.parametrize("language", CLAUSES)
def test_only_a_plain_gain_is_accepted(language, is_undone):
    opening, *sides = OPENINGS[language]
    lines, changes, rows = list(opening), [], {}
    for n, row in enumerate(CLAUSES[language].strip().splitlines(), 1):
        *lead, last = f"{n}. {row[2:]}".split("|")
        found = CHANGE.search(last)
        old, new = found.groups()[:: -1 if is_undone else 1]
        lines += [*lead, CHANGE.sub(old, last)]
        changes.append(Replace(Span(len(lines) - 1, found.start(), found.start() + len(old)), new))
        rows[len(lines) - 1] = row
    received, wrong = tracked(read(word(*map(p, lines))), changes), []
    for side, letter in zip(sides, "sb" if is_undone else "bs", strict=True):
        advice = review_changes(received, None, Brief(side), author="Us").advice.values()
        actions = {each.change.at.paragraph: each.action for each in advice}
        assert actions.keys() == rows.keys()
        for at, row in rows.items():
            if row[0] != letter and (actions[at] == "accept") != (row[0] == letter.upper()):
                wrong.append((actions[at], side, row))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize(("clause", "said", "unsaid"), [
    ("甲方应提供发票，乙方在收到发票后[5>15]日内退款。", "More time for them", "favour"),
    ("乙方应在[十>六十]日内按实际发生的数量结算。", "More time for them", "judgment"),
    ("货物为散装。[>甲方应赔偿对方的损失，且不得解除本合同。]", "“不得解除本合同”", "“对方的"),
    ("货物为散装。[乙方未按时交货的，有权要求乙方赔偿。>]", "A right for us is gone", "for them"),
    ("Goods are loose.[ Any approval must be in writing.>]", "", "no longer needs"),
    ("Goods are loose.[> The Seller may mark them “as is.”]", "A new right for them", ".”"),
])  # fmt: skip
def test_the_reason_names_the_right_party_and_words(clause, said, unsaid):
    opening, side, _ = OPENINGS["en" if clause[0].isascii() else "zh"]
    found = CHANGE.search(clause)
    sent = read(word(*map(p, [*opening, CHANGE.sub(found[1], clause)])))
    span = Span(len(opening), found.start(), found.start() + len(found[1]))
    (change,) = reviewed(tracked(sent, [Replace(span, found[2])]), side=side).changes
    assert said in effect(change) and unsaid not in effect(change)
