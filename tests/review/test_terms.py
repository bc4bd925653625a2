"""Key terms and governing law, from small contracts written for the purpose."""

# ruff: noqa: E501

import pytest

from review.deal import Deal
from review.deal.governing_law import find_law, place_named
from review.deal.terms import find_terms
from tests.review.contracts import contract, document

EN = 'This Services Agreement is made on 2 March 2026 between Alder Works Ltd ("Supplier") and Birch Inc. ("Buyer").\n'
ZH = "服务合同\n甲方：杭州青禾科技有限公司\n乙方：上海远川信息技术有限公司\n"
PT = (
    "CONTRATO DE PRESTAÇÃO DE SERVIÇOS\nAs partes celebram o presente contrato, que se rege pelas cláusulas a seguir.\n"
)
TWO_YEARS = EN + "The term of this Agreement is two (2) years.\n"
ZH_THREE_YEARS = ZH + "合同期限为三年。\n"


def terms(text):
    deal = Deal(document(text))
    return find_terms(deal, deal.law)


def shown(term):
    return term and " ".join(str(each) for each in (term.value, term.currency, term.unit) if each)


def table(*rows):
    lines = [f"| {each} |" for each in rows]
    return "\n" + "\n".join([lines[0], "|---" * (rows[0].count("|") + 1) + "|", *lines[1:]]) + "\n\n"


def cases(**by_term):
    rows = [(name, text, value) for name, pairs in by_term.items() for text, value in pairs]
    return pytest.mark.parametrize(("name", "text", "value"), rows, ids=[f"{row[0]}-{n}" for n, row in enumerate(rows)])


# fmt: off
@cases(
    agreement_date=[
        ("Dear Ann,\nWe offer you the role of Analyst, with a start date of May 4, 2026.\n" + "Welcome to the team. " * 20, None),
        (EN, "2026-03-02"),
        ("This Agreement is entered into this 5th day of June, 2025 by and between A Corp. and B LLC.", "2025-06-05"),
        ("This Agreement is made this fifth day of June, 2025 by the parties.", "2025-06-05"),
        ("This Agreement, dated May 4, 2026, replaces the Supply Agreement dated January 9, 2019.", "2026-05-04"),
        ("WHEREAS the parties entered into an agreement dated January 9, 2019, they agree as follows.", None),
        ("This Agreement is made on ________, 2026.\nDelivery is due by 9 May 2026.", None),
        ("This Agreement is made at Leeds on the third (3rd) day of March, A.D. 2026.", "2026-03-03"),
        ("This Agreement is made as of March 3,2026.", "2026-03-03"),
        ("This Agreement is made on 25.03.2026.", "2026-03-25"),
        ("This Agreement is made on 03/04/2026.", None),
        ("This Agreement is made on 03/04/2026. Delivery is due by 25/06/2026.", "2026-04-03"),
        ("This Agreement is made on 03/04/2026. Delivery is due by June 25, 2026.", "2026-03-04"),
        ("The parties agree to the above.\nBy: Ann Lee\nDate: May 2, 2026\nBy: Bo Tan\nDate: May 6, 2026", "2026-05-06"),
        (ZH + "签订日期：2026年3月18日", "2026-03-18"),
        (ZH + "鉴于双方于2023年5月1日签订的《框架协议》已到期。\n甲方（盖章）\n二〇二六年四月九日", "2026-04-09"),
        (ZH + "乙方应于2026年5月1日前交货。\n签订日期：____年__月__日", None),
        (ZH + "本合同自2026年4月1日起生效。", None),
        ("The parties agree to the above.\nBy: Ann Lee\nDate: 3/21/08", "2008-03-21"),
        ("This Agreement is made on March      5,\n\n7\n\n2026 by the parties.", "2026-03-05"),
        ("This Agreement is made on March\n\n7\n\n5, 2026 by the parties.", "2026-03-05"),
        ("In Confidence      Page 2  May 2004\nThe parties agree to the above.", None),
        ("This Agreement is entered into on -3- 5      March 2026.", "2026-03-05"),
        ("This Agreement is made this [15th] day of [August], 2012.", "2012-08-15"),
        ("This Agreement is made on August fifteenth, 2012.", "2012-08-15"),
        ("This Agreement is made on 15-Aug-12.", "2012-08-15"),
        ("Contents\nScope 1\nFees 2\nTHIS AGREEMENT is made on 1 October 2019\nThe parties hereto agree to each of the terms that follow, and each of them says that it has read them all with care and has taken such advice as it thought fit before it signed.", "2019-10-01"),
        (ZH + "甲方（盖章）  乙方（盖章）\n2025年6月18日    2025年6月18日", "2025-06-18"),
        (PT + "São Paulo, 10 de fevereiro de 2026.", "2026-02-10"),
    ],
    effective_date=[
        (EN + "This Agreement takes effect on 1 April 2026.", "2026-04-01"),
        (EN + "This Agreement is effective on the date first written above.", "2026-03-02"),
        (EN + table("Key Terms | ", "Effective Date | July 1, 2026"), "2026-07-01"),
        (EN + "The new prices are effective 1 May 2027.", None),
        (ZH + "本合同自2026年4月1日起生效。", "2026-04-01"),
        (ZH + "本合同自双方盖章之日起生效。\n签订时间：2026年3月18日", "2026-03-18"),
        (PT + "Este contrato entra em vigor em 1º de março de 2026.", "2026-03-01"),
    ],
    expiry_date=[
        (ZH + "开工日期：2026年3月1日；竣工日期：2026年5月29日。", "2026-05-29"),
        (EN + "The term of this Agreement is twelve (12) months from the date of the Agreement.", "2027-03-01"),
        (EN + "This Agreement starts on 1 May 2026 and continues for two years thereafter.", "2028-05-01"),
        (EN + "This Agreement starts on 1 April 2026 and continues for twenty-four (24) months.", "2028-03-31"),
        (EN + "This Agreement expires on the third anniversary of the date of this Agreement.", "2029-03-02"),
        (EN + "This Agreement remains in force until 31 December 2027.", "2027-12-31"),
        (EN + "The term of this Agreement is three years from the first commercial sale.", None),
        (EN + table("Start date | End date | Users", "1 May 2026 | 30 April 2027 | 40"), "2027-04-30"),
        (ZH + "试用期自2026年1月1日至2026年3月31日。合同期限自2026年1月1日起至2028年12月31日止。", "2028-12-31"),
        (ZH + "租赁期限为两年，自2026年3月1日起算。", "2028-02-29"),
        (ZH + "服务期限为一年，自验收合格之日起算。\n签订日期：2026年3月18日", None),
        (PT + "O contrato vigorará por 12 (doze) meses, com início em 01/03/2026.", "2027-02-28"),
    ],
    term=[
        (EN + "If you sign this Agreement, you have a period of seven (7) days in which you may revoke it.", None),
        (PT + "O LOCADOR aluga a sala comercial pelo prazo de 36 meses.", "36 month"),
        (TWO_YEARS, "2 year"),
        (EN + "The warranty lasts 12 months. This Agreement shall continue for eighteen months.", "18 month"),
        (EN + "This Agreement has an initial term of three years, and renews for further terms of one year.", "3 year"),
        (EN + "The duty of secrecy survives for five years after termination of this Agreement.", None),
        (EN + "The term runs from 1 January 2026 to 30 June 2027.", "18 month"),
        (table("Key Terms | ", "MNDA Term | [ ] Expires 1 year from Effective Date. [x] Expires 3 years from Effective Date."), "3 year"),
        (ZH + "质保期为24个月。本合同有效期为壹年。", "1 year"),
        (ZH + "服务期限自2026年1月1日至2026年12月31日。保密义务在终止后继续有效，期限为3年。", "1 year"),
        (ZH + "租期半年。", "6 month"),
        (ZH + "合同期限：☐ 一年 ☑ 三年", "3 year"),
        (ZH + "合同期限为____年，自2026年__月__日起。", None),
        (PT + "O prazo de vigência é de dois anos.", "2 year"),
    ],
    renewal=[
        (TWO_YEARS + "It renews automatically for successive one-year periods.", "1 year"),
        (TWO_YEARS + "It shall automatically renew for periods of the same length.", "2 year"),
        (TWO_YEARS + "The Term shall roll over for a further year unless either party objects.", "1 year"),
        (TWO_YEARS + "It shall automatically renew for three (3) additional years.", "3 year"),
        (TWO_YEARS + "The delivery date shall be extended by 10 days if Buyer is late.", None),
        (TWO_YEARS + "Buyer may renew it for a further 12 months.", None),
        (TWO_YEARS + "It will not automatically renew for another 12 months.", None),
        (ZH_THREE_YEARS + "期满前30日双方均无异议的，本合同自动续期一年。", "1 year"),
        (PT + "O contrato vigorará por 12 meses e será renovado automaticamente por igual período.", "12 month"),
    ],
    renewal_deadline=[
        (EN + "This Agreement ends on 31 December 2026. It renews automatically for one year unless either party "
         "gives sixty (60) days' written notice.", "2026-11-01"),
        (ZH + "合同期限自2026年1月1日至2026年12月31日。任何一方未在期满前一个月提出异议的，自动顺延一年。", "2026-11-30"),
    ],
)
def test_dates_and_lengths(name, text, value):
    assert shown(getattr(terms(text), name)) == value


@cases(
    annual_value=[
        (PT + "O valor mensal passa de R$ 1.000,00 para R$ 1.100,00.", "13200 BRL"),
        (ZH + "第三条 租金及押金\n3.1 月租金为1,000元。", "12000 CNY"),
        (ZH + "3.1 月服务费为人民币2,000元。", "24000 CNY"),
        (ZH + "第二条 租金和押金：月租金4000元，押金8000元。", "48000 CNY"),
        (EN + "Buyer shall pay a licence fee of $40,000 a year plus $2,000 a month for support.", "64000 USD"),
        (EN + "Buyer shall pay $24,000 per year, plus $2,000 per month for hosting.", "48000 USD"),
        (EN + "The annual fee is $120,000, payable in monthly instalments of $10,000.", "120000 USD"),
        (EN + "The annual fee is $120,000, payable quarterly.", "120000 USD"),
        (EN + "The fee is Seven Thousand Five Hundred Dollars per quarter.", "30000 USD"),
        (EN + "The fee is five thousand pounds (£5,000) per month.", "60000 GBP"),
        (EN + "The fee is $30 per user per month for 200 users.", "72000 USD"),
        (EN + "The fee is $30 per user per month.", None),
        (EN + "Supplier shall carry insurance of $2,000,000 per year. The annual fee is $9,000.", "9000 USD"),
        (EN + "Under the previous agreement the fee was $80,000 a year. The fee is now $95,000 a year.", "95000 USD"),
        (EN + "This Agreement replaces one that had an annual fee of $70,000. The annual fee is $82,000.", "82000 USD"),
        (EN + "The annual fee is increased from $70,000 to $82,000.", "82000 USD"),
        (EN + "The annual fee, which includes service credits, is $48,000.", "48000 USD"),
        (EN + "Unless otherwise agreed, Buyer shall pay $5,000 per month.", "60000 USD"),
        (EN + "Administration (annual fee, payable monthly) $18,000.", "18000 USD"),
        (EN + "Support charges shall not exceed $900 per month.", None),
        (EN + table("Item | Monthly fee | Annual fee", "Hosting | $1,000 | $12,000", "Help | $500 | $6,000"), "18000 USD"),
        (ZH + "租金为15000元/月，物业管理费每月800元。租金按季度支付，每期45000元。", "189600 CNY"),
        (ZH + table("项目 | 费用 | 计费周期", "平台使用费 | 40,000元 | 每年", "运维费 | 2,000元 | 每月"), "64000 CNY"),
        (EN + "The annual fee is $999999999999999999999999 billion.", None),
        (EN + "The rent is $3,000 per month and the security deposit is $6,000.", "36000 USD"),
        (EN + "The monthly fee is $1,000. Expenses are reimbursed up to $500 per month.", "12000 USD"),
        (EN + "The fee is $1,000 a month plus €500 a month.", None),
        (EN + "Fees:\n☐ Basic: $500 per month\n☒ Plus: $900 per month", "10800 USD"),
        (EN + "The total fee for the three-year term is $90,000.", "30000 USD"),
        (EN + "Schedule 1\n" + table("Item | Fee | Billing", "Platform | $18,000 | Annual", "Support | $500 | Monthly", "Set-up | $4,000 | One-time"), "24000 USD"),
        (EN + table("Service | Annual fee (USD)", "Hosting | 30,000", "Support | 6,000", "Total | 36,000"), "36000 USD"),
        (ZH + "月租金为人民币捌仟元整（¥8,000.00），押金16,000元。", "96000 CNY"),
        (ZH + "服务费每年4万元，另按每月2000元支付运维费。", "64000 CNY"),
        (ZH + "乙方月工资为12000元，试用期工资为每月9600元。", "144000 CNY"),
        (ZH + "房屋面积200平方米，租金为每月每平方米80元。", "192000 CNY"),
        (EN + "Buyer subscribes for 150 seats at EUR 40 per seat per month.", "72000 EUR"),
        (EN + "The list price is $4,000 per month, but Buyer shall pay a discounted fee of $3,000 per month.", "36000 USD"),
        (EN + "The fee is $9,000 every three months.", "36000 USD"),
        (EN + "The fee is $3,000 per month. From June the fee shall be increased to $8,000 per month.", None),
        (EN + "The fee is $3,000 per month. The hosting fee is $[***] per month.", None),
        (EN + "Monthly fees      $1,000      $1,500      $2,000", None),
        (EN + "The principal sum is $750,000. Buyer shall make monthly payments of $14,000.", None),
        (EN + "Each month Buyer shall pay $30 per screen, " + "wherever it may stand, " * 15 + "and $5 for a key.", None),
        (ZH + "甲方订购80个账号，每个账号每月100元。", "96000 CNY"),
        (ZH + "月租金为______元。", None),
        (PT + "O empregado receberá o salário de R$ 3.500,00 (três mil e quinhentos reais) por mês.", "42000 BRL"),
    ],
    total_value=[
        (ZH + "原价15万元，折后价12万元。", "120000 CNY"),
        (ZH + "本合同包干价为39.8万元。", "398000 CNY"),
        ("借款合同\n乙方向甲方借款人民币80000元。乙方另付咨询费共计3000元。", "80000 CNY"),
        (TWO_YEARS + "The fee is $2,000 per month, plus a one-time set-up fee of $5,000.", "53000 USD"),
        (TWO_YEARS + "The annual fee is $10,000. The total contract value is $19,000.", "19000 USD"),
        (TWO_YEARS + table("Period | Fee", "Year 1 | $10,000", "Year 2 | $12,000"), "22000 USD"),
        (TWO_YEARS + "The annual fee is $10,000, and increases each year by 5%.", None),
        (EN + "The fee is $2,000 per month.", None),
        (TWO_YEARS + "Exhibit A\nPlatform: $40,000 per year.\nImplementation (one-time): $15,000.", "95000 USD"),
        (EN + "The value of this contract is USD 1,250,000.", "1250000 USD"),
        (EN + "The total amount payable under this Agreement shall not exceed $180,000.", "180000 USD"),
        (EN + "Buyer shall pay a one-time fee of $9,000 and a royalty of 4%.", None),
        (PT + "A vigência é de 24 meses. O valor mensal é de R$ 10.000,00, mais taxa única de R$ 5.000,00.", "245000 BRL"),
        (EN + "Buyer shall pay a fixed fee of $1.2 million.", "1200000 USD"),
        (EN + "The purchase price is two hundred fifty thousand dollars, of which $50,000 is due on signing.", "250000 USD"),
        (EN + "Supplier's total liability for fees shall not exceed $500,000.", None),
        (EN + "All sums are in Canadian dollars. The contract price is $70,000.", "70000 CAD"),
        (EN + table("Item | Qty | Unit price | Amount", "Pump | 2 | $700 | $1,400", "Total | | | $1,400"), "1400 USD"),
        (EN + "The Contract Sum is €1.25 million. Buyer shall make an advance payment of €125,000.", "1250000 EUR"),
        (EN + table("Milestone | Fee (USD)", "Design | 10,000", "Build | 35,000"), "45000 USD"),
        (EN + table("Milestone | Fee (USD)", "Design | 10,000", "Build | To be agreed"), None),
        (EN + "The opening order has an aggregate cost of from $5,000 to $10,000.", None),
        (EN + "The shares may be bought back. The purchase price is $1.00.", None),
        (ZH + "合同总价为8万元。本项目总投资额为5000万元，由甲方支付。", "80000 CNY"),
        (ZH + "乙方注册资本500万元。合同总价为人民币叁拾陆万元整，其中预付款10万元。", "360000 CNY"),
        (ZH + "原合同总价为80万元。本合同总价为95万元。", "950000 CNY"),
        (ZH + "违约金为合同总价的10%，即人民币5万元。", None),
        (ZH_THREE_YEARS + "年服务费为12万元，另付一次性实施费3万元。", "390000 CNY"),
        (ZH + "附件一\n" + table("名称 | 数量 | 金额（万元）", "主机 | 2 | 30", "合计 | | 30"), "300000 CNY"),
        (ZH + "借款金额为人民币伍拾万元整。", "500000 CNY"),
        (PT + "O valor total do contrato é de R$ 84.000,00 (oitenta e quatro mil reais).", "84000 BRL"),
    ],
    liability_cap=[
        (EN + "Supplier's total liability shall not exceed one million dollars ($1,000,000).", "1000000 USD"),
        (EN + "Each party's liability is limited to the fees paid in the last 12 months.", "the fees paid in the last 12 months"),
        (EN + "Liability is capped at the greater of $50,000 and the fees paid.", "the greater of $50,000 and the fees paid"),
        (EN + "The maximum aggregate liability of Supplier is €2,000,000.", "2000000 EUR"),
        (EN + "Limitation of Liability\n9.1 Nothing limits liability for fraud.", None),
        (EN + "Supplier's liability shall not exceed [●].", None),
        (EN + table("Key Terms | ", "General Cap Amount | $250,000"), "250000 USD"),
        (ZH + "乙方的累计赔偿责任不超过人民币100万元。", "1000000 CNY"),
        (ZH + "乙方的赔偿责任以合同总价为限。", "合同总价"),
        (PT + "A responsabilidade da contratada fica limitada a R$ 50.000,00.", "50000 BRL"),
    ],
    penalty=[
        (ZH + "迟付的，每日按欠款的万分之三收取滞纳金。擅自解约的，支付违约金5000元。", "5000 CNY"),
        (ZH + "逾期付款的，每日按欠款的万分之三收取滞纳金。", "每日按欠款的万分之三"),
        (EN + "Supplier shall pay liquidated damages of $500 per day of delay.", "$500 per day of delay"),
        (EN + "Supplier shall pay Buyer $20,000 as liquidated damages.", "20000 USD"),
        (EN + "Liquidated damages for delay are €1,500 per day.", "€1,500 per day"),
        (EN + "Overdue sums bear a late charge of 1.5% per month.", None),
        (ZH + "乙方每延期一天，应支付违约金2000元。", "每延期一天，应支付违约金2000元"),
        (ZH + "违约方应支付违约金5万元。", "50000 CNY"),
        (ZH + "乙方逾期的，每日按合同总价的万分之五向甲方支付违约金。", "每日按合同总价的万分之五"),
        (ZH + "违约方应支付违约金____元。", None),
        (PT + "A infração sujeita a parte a multa de 10% do valor do contrato.", "10% do valor do contrato"),
    ],
)
def test_money(name, text, value):
    assert shown(getattr(terms(text), name)) == value


@cases(
    payment_days=[
        (ZH + "乙方应于每期开始前7日内支付租金。", None),
        (EN + "Buyer shall pay each undisputed invoice within forty-five (45) days of receipt.", "45 day"),
        (EN + "Payment terms: Net 60.", "60 day"),
        (EN + "Supplier shall refund sums paid within 10 days.", None),
        (EN + "Buyer shall pay each invoice within thirty (45) days.", None),
        (ZH + "甲方应在收到发票后15个工作日内支付服务费。", "15 working day"),
        (PT + "O pagamento será feito em até 30 (trinta) dias da nota fiscal.", "30 day"),
    ],
    termination_notice_days=[
        (EN + "Either party may terminate on 10 days' notice if the other is in breach. Buyer may terminate for "
         "convenience on ninety days' written notice.", "90 day"),
        (EN + "Either party may terminate this Agreement by giving three (3) months' notice.", "90 day"),
        (EN + "A party may terminate if a breach is not cured within 30 days after notice.", None),
        (TWO_YEARS + "It renews for one year unless a party gives 60 days' notice of non-renewal.", None),
        (ZH + "任何一方提前三十日书面通知对方，可以解除本合同。", "30 day"),
        (ZH + "乙方逾期超过15日的，甲方有权解除合同。", None),
        (PT + "Qualquer parte poderá rescindir este contrato mediante aviso prévio de 60 (sessenta) dias.", "60 day"),
    ],
    forum=[
        (EN + "The parties submit to the courts of England and Wales.", "courts of England and Wales"),
        (EN + "Disputes go to arbitration at the Singapore International Arbitration Centre.", "Singapore International Arbitration Centre"),
        (ZH + "争议按第2种方式解决：（1）提交北京仲裁委员会仲裁；（2）向甲方所在地人民法院起诉。", "甲方所在地人民法院"),
        (EN + "The place of jurisdiction is Munich.", "Munich"),
        (EN + "Disputes go to the courts of Geneva and the Parties waive any objection.", "courts of Geneva"),
        (ZH + "发生争议，可申请房管部门调解或人民法院裁决。", None),
        (ZH + "争议提交______仲裁委员会仲裁。", None),
        (PT + "Fica eleito o foro da Comarca de Belo Horizonte para dirimir dúvidas.", "foro da Comarca de Belo Horizonte"),
    ],
)
def test_notice_and_disputes(name, text, value):
    assert shown(getattr(terms(text), name)) == value


@pytest.mark.parametrize(("text", "names"), [
    (EN, ["Alder Works Ltd", "Birch Inc."]),
    ("This Lease is between Landlord, Ann Lee (“Landlord”), and Tenant, Tom Ash (“Tenant”).", ["Ann Lee", "Tom Ash"]),
    ("This Agreement is between Oak B.V. (“Oak”), of 4 Kade, Delft, The Netherlands, and Fir Corporation (“Fir”).", ["Oak B.V.", "Fir Corporation"]),
    ("Ann Lee\n9 Elm Street\nDear Ms Lee,\nWe offer you the position of Analyst at Fir Labs, Inc.", ["Ann Lee", "Fir Labs, Inc."]),
    ("This Agreement is between Oak & Ash, L.P., a Texas partnership at 9 Elm Street, Austin, and Mary J. Okoro.", ["Oak & Ash, L.P.", "Mary J. Okoro"]),
    ('This Agreement is between Fir LLC, a subsidiary of Pine Corp. ("Fir"), and Bank of Larch ("Bank").', ["Fir LLC", "Bank of Larch"]),
    ('This Agreement is between Fir LLC (the "Company") and ____________ ("Employee").', ["Fir LLC"]),
    ("Fir Holdings Inc.\nMay 2, 2026\nYew Capital LLC\nDear Sirs:\nYou have asked for information.", ["Fir Holdings Inc.", "Yew Capital LLC"]),
    (table("Order Form | ", "Provider | Fir Cloud, Inc.", "Customer | Yew Foods GmbH"), ["Fir Cloud, Inc.", "Yew Foods GmbH"]),
    (ZH, ["杭州青禾科技有限公司", "上海远川信息技术有限公司"]),
    (table("甲方 | 杭州青禾科技有限公司", "乙方 | 上海远川信息技术有限公司"), ["杭州青禾科技有限公司", "上海远川信息技术有限公司"]),
    ("供方：________ 合同编号：________\n需方：________ 签订地点：________", []),
    ('This Agreement is between Fir LLC ("Fir") and Elm Life and Annuity Corporation ("Elm").', ["Fir LLC", "Elm Life and Annuity Corporation"]),
    ('This Agreement is between Fir plc ("Fir") and Elm Limited ("Elm"), each incorporated in England and Wales.', ["Fir plc", "Elm Limited"]),
    ('THIS AGREEMENT is made BETWEEN Fir GmbH of Kassel ("the Seller") AND Elm Limited of Leeds ("the Buyer").', ["Fir GmbH", "Elm Limited"]),
    ('THIS AGREEMENT IS BETWEEN FIR, INC., A DELAWARE CORPORATION ("FIR"), AND ELM LLC, AN OHIO LIMITED LIABILITY COMPANY.', ["FIR, INC.", "ELM LLC"]),
    ('This Operating Agreement of Fir Taprooms LLC (the "Company") is adopted by Elm, Inc. ("Elm").', ["Fir Taprooms LLC", "Elm, Inc."]),
    ('This Agreement is between fir.com, inc. ("Fir") and Oak, Ash & Elm GmbH & Co. KG ("Oak").', ["fir.com, inc.", "Oak, Ash & Elm GmbH & Co. KG"]),
    ("Party A: Fir (Beijing) Co., Ltd. Address: 1 Long Road\nParty B: Elm Ltd. Address: 2 Short Road", ["Fir (Beijing) Co., Ltd.", "Elm Ltd."]),
    ("甲方：________\n乙方：________", []),
    ("Pelo presente contrato, de um lado Ipê Comércio Ltda., com sede em Recife, doravante denominada EMPREGADORA, e de "
     "outro lado João da Silva, brasileiro, doravante denominado EMPREGADO.", ["Ipê Comércio Ltda.", "João da Silva"]),
])
def test_parties(text, names):
    assert [each.value for each in terms(text).parties] == names


@pytest.mark.parametrize(("text", "place", "assumed"), [
    ("Fir Inc. is organized under the laws of Delaware. This Agreement is governed by the laws of the State of New York.", "New York", False),
    ("This Agreement is governed by English law.", "England and Wales", False),
    ("The laws of the Commonwealth of Virginia shall govern this Agreement.", "Virginia", False),
    ("THIS AGREEMENT IS GOVERNED BY THE LAWS (WITHOUT REGARD TO CONFLICTS) OF THE STATE OF IOWA.", "Iowa", False),
    ("This Agreement is governed by the law that applies to contracts made in the State of Utah.", "Utah", False),
    ("This Agreement is made in Ohio and is governed by the laws of that State.", "Ohio", False),
    ("This Agreement is governed by applicable law, and the courts of Texas hear disputes.", None, None),
    ("This Agreement is governed by the laws of the PRC.", "China", False),
    ("This Agreement is governed by the laws of the Republic of China.", "Taiwan", False),
    ("This Agreement is governed by the laws of the Republic of Estonia.", "Estonia", False),
    ("This Agreement is governed by the laws of the Province of Ontario, Canada.", "Ontario", False),
    (table("Key Terms | ", "Governing Law | Delaware"), "Delaware", False),
    ("This Agreement is governed by the laws of the State of ________.", None, None),
    ("Fir Inc. is a company incorporated under the laws of Ireland.", None, None),
    ("本合同适用中国法律（不含港澳台）。", "China", False),
    ("本合同适用中华人民共和国（不包括香港、澳门及台湾地区）法律。", "China", False),
    ("本合同受中华人民共和国香港特别行政区法律管辖。", "Hong Kong", False),
    ("The laws of the State of New York govern.", "New York", False),
    ("This Agreement is governed by the laws of the\n\n12\n\nState of      Kansas.", "Kansas", False),
    ("The rights of the parties shall be determined in accordance with Nevada law.", "Nevada", False),
    ("The applicable law is Norwegian.", "Norway", False),
    ("Supplier shall pay taxes under the laws of Canada and any other jurisdiction.", None, None),
    ("This Agreement is governed by the laws of the State of ____, and the courts of Texas hear disputes.", None, None),
    ("It is governed by the laws of [State], without regard to the conflicts of law provisions of such jurisdiction.\n(g) The parties agree that for United States federal tax it is stock.", None, None),
    ("本協議受香港特別行政區法律管轄。", "Hong Kong", False),
    ("本合同适用蒙古国法律。", "蒙古国", False),
    ("甲方应支付价款人民币5万元。", "China", True),
    ("甲方应按时交货。", "China", True),
    ("甲方应支付价款5万美元。", None, None),
    ("甲方應於簽約後給付價金新臺幣五萬元。", None, None),
    ("雙方應依約履行義務。", None, None),
    ("甲方地址：香港九龙弥敦道1号。甲方应按时交货。", None, None),
    ("Este contrato é regido pelas leis da República Federativa do Brasil.", "Brazil", False),
    ("O salário do empregado será pago nos termos da CLT.", "Brazil", True),
    ("O salário do trabalhador será de 1.200 euros, nos termos do Código do Trabalho.", None, None),
])
def test_governing_law(text, place, assumed):
    law = find_law(contract(text))
    assert (law and law.place, law and law.assumed) == (place, assumed)
    assert shown(terms(text).governing_law) == (None if assumed else place)


@pytest.mark.parametrize(("typed", "place"), [
    ("PRC", "China"), ("中国", "China"), ("CN", "China"), ("brasil", "Brazil"), ("new york", "New York"),
    ("State of Delaware", "Delaware"), ("香港特别行政区", "Hong Kong"), ("Indiana", "Indiana"), ("New England", "New England"),
    (" Atlantis ", "Atlantis"),
])
def test_a_typed_place_is_made_bare(typed, place):
    assert place_named(typed) == place
# fmt: on


def test_a_term_points_at_its_words():
    text = TWO_YEARS + "Buyer shall pay $40,000 a year plus $2,000 a month."
    found, quote = terms(text), document(text).quote
    assert quote(found.term.span) == "two (2) years"
    assert quote(found.annual_value.span) == "$40,000 a year plus $2,000"


def test_a_date_in_ragged_text_points_at_its_words():
    text = "This      Agreement is      made on March      5, 2026 by the parties."
    assert document(text).quote(terms(text).agreement_date.span).split() == ["March", "5,", "2026"]


def test_a_label_in_a_blank_form_is_no_name():
    lines = contract("供方：________ 合同编号：________\n需方：（公章）").party_lines
    assert [each.name for each in lines] == [None, None]


def test_a_statute_with_a_short_name_is_no_party():
    assert contract('The Delaware General Corporation Law (the "DGCL") applies to the company.').parties == []


def test_a_bilingual_contract_counts_each_charge_once():
    found = terms(
        "本合同期限为两年。月服务费为人民币5,000元。乙方的赔偿责任不超过10万元。\n"
        "The term of this Agreement is two years. The monthly fee is RMB 5,000. The liability is capped at RMB 100,000."
    )
    assert list(map(shown, (found.total_value, found.liability_cap))) == ["120000 CNY", "100000 CNY"]


def test_a_term_beyond_the_calendar_has_no_end():
    assert terms("This Agreement starts on 1 May 2026 and continues for 1.37 years.").expiry_date is None
