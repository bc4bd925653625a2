"""What a rule writes, where it goes, and when it stays in the comment."""

import re

import pytest

from docx_ops import read
from review import Brief, edits_for, parse_playbook, review
from tests.review.contracts import document
from tests.review.playbooks import DAYS, PADDING, PREAMBLE, accepted, one_rule, reviewed, 首部
from tests.word import item, levels, word


@pytest.mark.parametrize(
    ("clause", "wording", "expected"),
    [
        ("The Buyer may, at any time, audit us.", "change: {at any time: }", "The Buyer may audit us."),
        ("It has an irrevocable right at any time.", "change: {irrevocable: }", "It has a right at any time."),
        ("AT ANY TIME THE BUYER MAY AUDIT.", "change: {at any time: once a year}", "ONCE A YEAR THE BUYER MAY AUDIT."),
        (
            "It shall pay $5 at any time.",
            "change: {'pay [<amount>]': twice <same>}",
            "It shall pay twice $5 at any time.",
        ),
        ("It may audit at any time. Pay up.", "delete: true", "Pay up."),
        ("It may audit at any time.", "delete: true", "Not used."),
        (
            "It may audit at any time. Pay up.",
            "add: <them> shall ask.",
            "It may audit at any time. Pay up. The Buyer shall ask.",
        ),
        (
            "It may audit at any time. Pay up.",
            "add: That needs notice.",
            "It may audit at any time. That needs notice. Pay up.",
        ),
    ],
)
def test_wording(clause, wording, expected):
    rule = f"about: {{says: at any time}}\npreferred: absent\nwording:\n  {wording}"
    assert accepted(reviewed(f"{PREAMBLE}1. {clause}", rule))[-1] == f"1. {expected}"


MISSING = """
rules:
  interest:
    {title: A, provision: payment, preferred: {mentions: interest}, wording: {heading: Rate, add: It bears interest.}}
  costs:
    {title: B, provision: payment, preferred: {mentions: costs}, wording: {heading: Costs, add: It bears costs.}}
  gifts:
    {title: C, provision: insurance, preferred: {mentions: gifts}, wording: {heading: Gifts, add: No gifts.}}
"""


def test_new_clauses_go_among_their_kin_and_number_on():
    text = f"{PREAMBLE}1. Payment\n1.1 Pay on time.\n2. General\n2.1 Headings. {PADDING}\nIN WITNESS WHEREOF we sign."
    result = reviewed(text, parse_playbook(MISSING))
    assert all(each.quote is None for each in result.findings if each.source == "playbook")
    assert [each[:24] for each in accepted(result)[2:]] == [
        *("1. Payment", "1.1 Pay on time.", "1.2 It bears interest.", "1.3 It bears costs."),
        *("2. General", "2.1 Headings. The headin", "2.2 Gifts. No gifts.", "IN WITNESS WHEREOF we si"),
    ]


def test_nothing_is_missing_from_an_excerpt():
    result = reviewed(f"{PREAMBLE}1. Pay on time.", parse_playbook(MISSING))
    assert {each.status for each in result.checklist} == {"not-applicable"}


def test_a_change_to_terms_that_are_only_a_copy_goes_on_the_cover():
    cover = "A copy of the Standard Terms is attached for convenience only.\nBy signing, each party agrees.\n"
    text = f"{PREAMBLE}{cover}1. Fees\n1.1 The Buyer shall pay within 90 days."
    lines = accepted(reviewed(text, DAYS))
    assert lines[-1].endswith("within 90 days.")
    assert re.fullmatch("In clause 1.1 of the Standard Terms, “.*90 days” is replaced with “.*30 days”.", lines[3])


def test_simplified_wording_stays_out_of_a_traditional_contract():
    rule = "about: {says: 随时}\npreferred: absent\nwording: {add: 但应提前通知。}"
    text = "買賣契約\n買方：某某貿易有限公司\n賣方：某某製造有限公司\n第一條 買方随时解除本契約，雙方應結算貨款。"
    (finding,) = [each for each in reviewed(text, rule, "seller").findings if each.source == "playbook"]
    assert finding.edits == ()


def test_a_bilingual_contract_is_not_changed_in_one_language():
    text = (
        f"{首部}第一条 甲方应在验收后90日内支付货款。\nThe Buyer shall pay the price within 90 days of the acceptance."
    )
    found = [each for each in review(document(text), Brief("乙方")).findings if each.source == "playbook"]
    assert [(edit.span.paragraph, edit.text) for each in found for edit in each.edits] == [(3, "30"), (4, "30")]


def test_a_second_review_does_not_ask_again():
    cover = "A copy of the Standard Terms is attached for convenience only.\nBy signing, each party agrees.\n"
    for opening in (PREAMBLE, PREAMBLE + cover):
        text = f"{opening}1. Fees\n1.1 The Buyer shall pay within 90 days."
        assert reviewed("\n".join(accepted(reviewed(text, DAYS))), DAYS).checklist[0].status == "met"


def test_words_that_often_end_the_body_do_not_where_the_articles_count_on():
    text = f"{PREAMBLE}1. Goods\nSigned for on arrival.\n2. Payment\n2.1 Pay on time. {PADDING}\nIN WITNESS we sign."
    assert "2.2 Rate. It bears interest." in accepted(reviewed(text, parse_playbook(MISSING)))


def test_a_long_contract_with_a_clause_on_the_subject_gets_the_wording_in_a_comment():
    text = f"{PREAMBLE}1. Payment\n1.1 Pay on time.\n2. General\n" + "".join(f"2.{n} {PADDING}\n" for n in range(1, 20))
    result = reviewed(text, parse_playbook(MISSING))
    assert not any("It bears" in each for each in accepted(result))
    assert "It bears interest." in str(edits_for(result.contract.document, result.findings, "counterparty", "en"))


def test_a_new_clause_stays_out_of_the_notes_that_open_a_form():
    text = f"{首部}填写说明\n一、付款\n应写明付款的方式。\n二、其他\n未用的条款应注明。\n"
    text += f"一、标的\n{'货物应当完好。' * 120}\n"
    rule = "provision: payment\npreferred: {mentions: 利息}\nwording: {heading: 利息, add: 迟延的应付利息。}"
    lines = accepted(reviewed(f"{text}二、付款\n货到付款。", rule, "乙方"))
    assert lines[-2:] == ["货到付款。", "迟延的应付利息。"]


def test_a_chinese_name_does_not_make_an_english_contract_long():
    text = f"{PREAMBLE}1. Payment\n1.1 Pay 某某 on time.\n2. General\n"
    text += "".join(f"2.{n} {PADDING}\n" for n in range(1, 8))
    assert "1.2 It bears interest." in accepted(reviewed(text, parse_playbook(MISSING)))


def outcome(text, rule, side="Supplier"):
    """The words that go in as a tracked change, and those that the other side reads in the comment."""
    finding = reviewed(text, rule, side).checklist[0].finding
    return "".join(each.text for each in finding.edits).strip(), finding.note


AUDIT = "provision: audit-rights\nabout: {says: may … enter}\npreferred: absent\nwording:\n  add: %s"
LIMIT = "Notwithstanding the foregoing, <them> shall give reasonable advance warning of inspections."
FILLER = "".join(f"{n}. {PADDING}\n" for n in range(2, 6))


@pytest.mark.parametrize(
    ("clause", "wording", "is_tracked"),
    [
        ("The Buyer may enter the works to audit them.", LIMIT, True),
        ("The Buyer may enter the prize draw each year.", LIMIT, False),
        ("The Buyer may in its sole discretion enter the works to audit them.", LIMIT, False),
        (
            "The Buyer may in its sole discretion enter the works to audit.",
            f"{LIMIT}\n  change: {{in its sole discretion: }}",
            True,
        ),
        ("“Audit” means a visit on which the Buyer may enter the works.", LIMIT, False),
        ("The Buyer may enter the works to audit. Inspections need reasonable warning.", LIMIT, False),
        ("Acme Ltd may enter the works to audit them.", LIMIT, False),
        ("The Buyer may enter the works to audit them.", "That does not extend to <premises>.", False),
        ("The Buyer may enter the works to audit them.", f"{LIMIT}\n  needs: books", False),
        ("The Buyer may enter the works to audit its books.", f"{LIMIT}\n  needs: books", True),
        ("The Buyer may enter the works to audit them.", f"{LIMIT}\n  unless: headings", False),
    ],
)
def test_wording_that_is_not_sure_to_fit_goes_in_the_comment(clause, wording, is_tracked):
    tracked, note = outcome(f"{PREAMBLE}1. {clause}\n{FILLER}", AUDIT % wording)
    assert (bool(tracked), "Proposed wording" in note) == (is_tracked, not is_tracked)


@pytest.mark.parametrize(
    "clause",
    [
        "It bears interest at 2-1/2% until it is paid.",
        "It shall object within 10 days, and such 10-day period is strict.",
    ],
)
def test_a_figure_is_not_swapped_where_other_words_depend_on_it(clause):
    rule = "about: {says: [at ~ <percent>, within <period>]}\npreferred: {percent: at most 1, days: at least 15}"
    assert outcome(f"{PREAMBLE}1. {clause}", rule)[0] == ""


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("Each party pays within ten days.", "No party or third party has a defence for thirty days."),
        (
            "Each Party pays for labor within ten (10) days.",
            "No Party or third party has a defense for thirty (30) days.",
        ),
        ("Each party pays within 10 days.", "No party or third party has a defence for 30 days."),
    ],
)
def test_wording_is_written_as_the_contract_writes(style, expected):
    wording = "No party or third party has a defence for thirty days."
    assert outcome(f"{PREAMBLE}1. The Buyer may enter to audit the books. {style}", AUDIT % wording)[0] == expected


def test_a_clause_is_not_added_where_other_words_may_say_it():
    rule = (
        "provision: payment\npreferred: {mentions: bears interest}\nwording: {add: Overdue sums bear yearly interest.}"
    )
    text = f"{PREAMBLE}1. Payment\n1.1 %s\n{FILLER}"
    assert outcome(text % "The Buyer shall pay on time.", rule)[0] == "1.2 Overdue sums bear yearly interest."
    assert outcome(text % "Yearly interest runs on overdue sums.", rule)[0] == ""


def test_a_letter_of_intent_lacks_nothing():
    text = PREAMBLE.replace("SUPPLY AGREEMENT", "LETTER OF INTENT") + FILLER
    assert {each.status for each in reviewed(text, parse_playbook(MISSING)).checklist} == {"not-applicable"}


@pytest.mark.parametrize(
    ("ending", "last_lines"),
    [
        ("二、交货\n货到即交。\n本合同一式两份。", ["三、利息：迟延的应付利息。", "本合同一式两份。"]),
        ("二、本合同一式两份。", ["二、本合同一式两份。", "三、利息：迟延的应付利息。"]),
        ("二、份数\n本合同一式两份。", ["本合同一式两份。", "三、利息：迟延的应付利息。"]),
        ("二、其他\n未尽事宜另议。\n本合同一式两份。", ["利息：迟延的应付利息。", "本合同一式两份。"]),
        ("二、本合同于北京由双方代表签字。", ["二、本合同于北京由双方代表签字。"]),
        ("二、交货\n货到即交。\n起草要点\n此类交易很常见。", ["起草要点", "此类交易很常见。"]),
    ],
)
def test_a_new_article_follows_the_last_one_but_not_the_closing_words(ending, last_lines):
    rule = "provision: interest\npreferred: {mentions: 利息}\nwording: {heading: 利息, add: 迟延的应付利息。}"
    lines = accepted(reviewed(f"{首部}一、标的\n{'货物应当完好。' * 120}\n{ending}", rule, "乙方"))
    assert lines[-len(last_lines) :] == last_lines


@pytest.mark.parametrize(("first", "is_placed"), [("货到即交。", True), ("份数见第3条。", False)])
def test_a_new_article_goes_before_one_on_copies_that_word_numbers(first, is_placed):
    rule = "provision: interest\npreferred: {mentions: 利息}\nwording: {heading: 利息, add: 迟延的应付利息。}"
    articles = map(item, (first, "货物应当完好。" * 120, "本合同一式两份。"))
    contract = read(word(*首部.split(), *articles, numbering=levels(("decimal", "第%1条"))))
    lines = accepted(review(contract, Brief("乙方"), one_rule(rule)))
    assert lines[-2 if is_placed else -1] == "利息：迟延的应付利息。"


def test_whole_years_are_asked_for_as_years():
    rule = "about: {says: 保密期限~<period>}\npreferred: {months: at least 120}"
    result = reviewed(f"{首部}第一条 保密期限为24个月。", rule, "乙方")
    assert "不少于10年" in result.checklist[0].finding.message("zh")
    assert accepted(result)[-1] == "第一条 保密期限为10年。"


INTEREST = "provision: %s\npreferred: {mentions: 利息}\nwording: {heading: 利息, add: %s}"
GOODS = f"{首部}一、标的\n{'货物应当完好。' * 120}\n"


@pytest.mark.parametrize(
    ("articles", "kinds", "before", "new"),
    [
        ("二、付款\n1.货到付款。\n2.汇入下列账户。\n户名：某某\n三、其他\n1.另议。", "payment", "户名：某某", "3."),
        ("二、付款\n１．货到付款。\n２．不收现金。\n三、其他\n１．另议。", "late-payment", "２．不收现金。", "３．"),
        (
            "二、甲方违约责任\n1.照价赔偿。\n三、乙方违约责任\n1.免费更换。\n四、其他\n1.另议。",
            "liquidated-damages",
            "1.免费更换。",
            "2.",
        ),
        (
            "二、违约责任\n1.误期赔偿\n（1）按日计算。\n2.照价赔偿。\n三、其他\n1.另议。",
            "[cap-on-liability, indemnity, liquidated-damages]",
            "2.照价赔偿。",
            "3.",
        ),
    ],
)
def test_a_new_clause_ends_the_article_that_suits_it(articles, kinds, before, new):
    lines = accepted(reviewed(GOODS + articles, INTEREST % (kinds, "<us>不付利息。"), "乙方"))
    assert lines[lines.index(before) + 1] in (f"{new}乙方不付利息。", f"{new}利息：乙方不付利息。")


def test_a_new_article_does_not_come_between_the_items_of_the_last():
    text = f"{GOODS}二、交货\n1.货到即交。\n2.运费另计。\n3.包装见下表"
    assert accepted(reviewed(text, INTEREST % ("interest", "应付利息。"), "乙方"))[-2:] == [
        "2.运费另计。",
        "3.包装见下表",
    ]


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("甲方可以扣款；乙方应当整改。", ["甲方可以扣款，但须经确认；乙方应当整改。"]),
        ("甲方可以扣款，但应通知。", ["甲方可以扣款，但应通知。须经确认。"]),
        ("甲方可以扣款，包括：\n（1）运费；\n（2）杂费。", ["（2）杂费。", "但须经确认。"]),
    ],
)
def test_a_chinese_proviso_is_joined_to_what_it_qualifies(clause, expected):
    rule = "about: {says: 扣款}\npreferred: absent\nwording: {add: 但须经确认。}"
    lines = accepted(reviewed(f"{首部}第一条 {clause}", rule, "乙方"))
    assert [each.removeprefix("第一条 ") for each in lines[-len(expected) :]] == expected
    assert reviewed("\n".join(lines), rule, "乙方").checklist[0].status == "met"


def test_a_sentence_goes_before_the_next_clauses_number_and_heading():
    text = f"{PREAMBLE}1. The Buyer may enter to audit the books.   1.2 Non-Use. It keeps them safe."
    assert "inspections.   1.2 Non-Use. It" in accepted(reviewed(text, AUDIT % LIMIT))[-1]


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("The Buyer shall pay within 90 days. If it does not pay within 90 days, it is in default.", "3030"),
        ("The Buyer shall pay within 90 days, and the Supplier shall deliver within 90 days.", "30"),
        ("The Buyer shall pay within 90 days. The Buyer shall collect within 90 days.", "30"),
        ("The Buyer shall pay within 90 days, and interest runs after 90 days.", ""),
    ],
)
def test_a_period_that_is_given_twice_changes_twice_or_not_at_all(clause, expected):
    rule = "about: {says: shall pay within <period>, by: them}\npreferred: {days: at most 30}"
    assert outcome(f"{PREAMBLE}1. {clause}", rule)[0] == expected


def test_the_cover_cites_a_clause_as_the_terms_cite_their_own():
    cover = "A copy of the Standard Terms is attached for convenience only.\nBy signing, each party agrees.\n"
    terms = (
        "1. Fees\n1.1 The Buyer shall pay within 90 days.\n1.2 Section 1.1 displaces Clause 7 and Clause 9 of the Code."
    )
    assert accepted(reviewed(PREAMBLE + cover + terms, DAYS))[3].startswith("In Section 1.1 ")


@pytest.mark.parametrize(
    ("style", "wording", "expected"),
    [
        ("Each Partner pays.", "No party is liable.", "No Partner is liable."),
        ("It pays $5 (the “Contract Sum”).", "It costs 1% of <price>.", "It costs 1% of the Contract Sum."),
        ("The Discloser agrees with the Discloser’s bank.", "Ask <discloser>.", "Ask the Discloser."),
    ],
)
def test_wording_takes_the_contracts_own_terms(style, wording, expected):
    assert outcome(f"{PREAMBLE}1. The Buyer may enter to audit the books. {style}", AUDIT % wording)[0] == expected


@pytest.mark.parametrize(
    ("style", "wording", "expected"),
    [
        ("各方签字，各方盖章。", "双方均应守约。", "各方均应守约。"),
        ("租赁物件完好，租赁物件已交。", "<premises>应投保。", "租赁物件应投保。"),
        ("买方验收，买方付款，买方签字，买方提货。乙方发货。", "<them>应通知<us>。", "买方应通知卖方。"),
    ],
)
def test_chinese_wording_takes_the_contracts_own_terms(style, wording, expected):
    rule = f"about: {{says: 扣款}}\npreferred: absent\nwording: {{add: {wording}}}"
    assert outcome(f"{首部}第一条 {style}\n第二条 可以扣款。", rule, "乙方")[0] == expected


def test_a_right_keeps_the_to_that_a_later_verb_needs():
    rule = "about: {says: may assign}\npreferred: absent\nwording: {change: {'[may] assign': 'may, with consent,'}}"
    result = reviewed(f"{PREAMBLE}1. The Buyer is entitled to assign it and to copy it.", rule)
    assert accepted(result)[-1] == "1. The Buyer is entitled to, with consent, assign it and to copy it."
