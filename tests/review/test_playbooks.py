"""How a playbook is read, and what its rules decide."""

import re
from pathlib import Path

import pytest

from review import Brief, parse_playbook, review
from review.checks import RULES
from review.deal import Deal
from review.language.phrases import PhraseError, matcher
from review.language.script import is_chinese
from review.language.wording import has_wording, say
from review.playbook import PlaybookError
from review.playbook.examples import try_examples
from review.playbook.loading import BUILT_IN, built_in, built_in_text, rules_of
from tests.review.contracts import document
from tests.review.playbooks import DAYS, PREAMBLE, accepted, one_rule, reviewed, 首部


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_examples(name):
    trials = list(try_examples(built_in(name)))
    assert [(each.rule, each.example, say(each.fault, "en")) for each in trials if each.fault] == []
    assert {each.rule for each in trials} == set(built_in(name).rules)


@pytest.mark.parametrize(("court", "is_raised"), [("合同签订地", True), ("被告住所地", False)])
def test_the_signing_place_matters_only_where_disputes_go_there(court, is_raised):
    text = (
        "采购合同\n甲方：成都青禾食品有限公司\n地址：成都市武侯区\n乙方：宁波远帆包装有限公司\n地址：宁波市鄞州区\n"
        f"第一条 争议提交{court}人民法院解决。\n第二条 本合同签订地为宁波。"
    )
    raised = {each.check for each in review(document(text), Brief("甲方")).findings}
    assert ("playbook/their-signing-place" in raised) == is_raised


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_rules_are_complete(name):
    playbook = parse_playbook(
        built_in_text(name).replace("\nextends: general", "").replace("\nswitch off:", "\napproved:")
    )
    assert playbook.rules == built_in(name).rules  # and so every phrase is sound
    playbook = built_in(name)
    assert set(playbook.switch_off) <= set(rules_of(built_in(playbook.extends)) if playbook.extends else ())
    for key, rule in playbook.rules.items():
        assert rule.examples.pass_ and rule.examples.fail and rule.provision, key
        assert rule.reason and rule.note and rule.title.has("en" if rule.law != "China" else "zh"), key
        assert all(each in RULES or has_wording(each) for each in rule.covered_by), key
        assert all(each.status == "verified" for each in rule.basis), key


@pytest.mark.parametrize("name", [each for each in BUILT_IN if each != "brazil-employment"])
def test_every_chinese_playbook_asks_for_an_address_for_service(name):
    assert any("notices" in each.provision and each.law == "China" for each in rules_of(built_in(name)).values())


@pytest.mark.parametrize(
    ("clause", "status", "severity", "fallbacks"),
    [
        ("The Buyer shall pay within 30 days.", "met", None, 0),
        ("The Buyer shall pay within twenty business days.", "met", None, 0),
        ("The Buyer shall pay within two (2) months.", "fallback", "low", 1),
        ("The Buyer shall pay within 75 days.", "not-met", "medium", 2),
        ("The Buyer shall pay within 120 days.", "not-met", "high", 2),
        ("The Buyer shall pay within ____ days.", "met", None, 0),
        ("The Supplier shall pay within 120 days.", "not-applicable", None, 0),
        ("The Buyer need not pay within 120 days.", "not-applicable", None, 0),
    ],
)
def test_a_rule_ends_in_one_of_four_ways(clause, status, severity, fallbacks):
    (checked,) = reviewed(f"{PREAMBLE}1. {clause}", DAYS).checklist
    assert (checked.status, checked.finding and checked.finding.severity) == (status, severity)
    assert len(checked.finding.fallbacks if checked.finding else ()) == fallbacks


@pytest.mark.parametrize(
    ("text", "is_raised"),
    [
        ("1. The Buyer may terminate at any time.", True),
        ("1. The Buyer reserves the right to terminate at any time.", True),
        ("1. The Buyer may:\n(a) inspect the goods; and\n(b) terminate at any time.", True),
        ("1. The Supplier may terminate at any time by notice to the Buyer.", False),
        ("1. Either party may terminate at any time.", False),
        ("1. The Buyer may not terminate at any time.", False),
        ("1. Neither the Buyer nor its agent may terminate at any time.", False),
        ("第一条 甲方有权随时解除合同。", True),
        ("第一条 合同解除：甲方有权随时解除合同。", True),
        ("第一条 甲方的权利\n（1）有权检查货物；\n（2）有权随时解除合同。", True),
        ("第一条 甲方逾期付款的，乙方有权随时解除合同。", False),
        ("第一条 甲方违约的，经通知甲方，双方有权随时解除合同。", False),
        ("第一条 除甲方有权随时解除的情形外，合同继续有效。", False),
        ("第一条 □甲方有权随时解除合同。\n☑合同不得解除。", False),
    ],
)
def test_conditions_know_who_and_respect_denials(text, is_raised):
    rule = "about: {says: [may … terminate at any time, 有权随时解除], by: them}\npreferred: absent"
    result = reviewed((首部 if is_chinese(text) else PREAMBLE) + text, rule, "seller")
    assert (result.checklist[0].status == "not-met") == is_raised


def test_a_neutral_review_says_so_and_takes_no_side():
    result = review(document(f"{PREAMBLE}1. The Buyer may terminate this Agreement at any time."))
    assert not result.findings and "neutral" in say(result.summary[0], "en")


def test_a_company_overrides_switches_off_and_approves():
    text = f"{PREAMBLE}1. All fees are non-refundable.\n2. The Supplier may increase the fees.\n"
    text += "3. Invoices are due within 20 days. A disputed amount may be held."

    def outcome(extra):
        found = reviewed(text, parse_playbook(f"extends: built-in\n{extra}"), "Buyer").findings
        return {each.check.removeprefix("playbook/"): each.severity for each in found}

    assert outcome("") == {"forfeiture": "high", "price-rise": "high", "time-to-pay": "low"}
    own = "approved: ALL FEES ARE NON REFUNDABLE\nswitch off: price-rise\n"
    assert outcome(own + "rules: {time-to-pay: {severity: high, preferred: {days: at least 60}}}") == {
        "time-to-pay": "high"
    }


def test_a_plain_sentence_is_left_to_a_model():
    (checked,) = reviewed(PREAMBLE, parse_playbook("rules:\n  gifts: No gifts to our staff.")).checklist
    assert (checked.status, checked.finding) == ("needs-model", None)


def test_a_point_that_a_check_makes_is_made_once_with_the_playbooks_wording():
    text = f"{首部}第一条 乙方逾期交货的，每日按合同总价的1%向甲方支付违约金。"
    result = review(document(text), Brief("乙方"))
    rates = [each for each in result.findings if "1%" in each.message("zh") and each.for_them]
    assert len(rates) == 1 and rates[0].edits


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: A\nextends: purchse", 2, "Did you mean “purchase”?"),
        ("extends: general\nswitch off:\n  - forfeiture\n  - forfieture", 4, "Did you mean “forfeiture”?"),
        (
            "rules:\n  a:\n    title: A\n    preferred: absent\n    provision: payment\n    severty: low",
            6,
            "“severity”",
        ),
        ("rules:\n  a:\n    title: A\n    provision: payment\n    preferred:\n      days: 30", 6, "at most 30"),
        ("rules:\n  a:\n    title: A\n    preferred: absent\n    about:\n      says: (pay", 6, "do not pair up"),
        ("rules:\n  a:\n    title: A\n    preferred: absent", 2, "needs a “provision”"),
        ("rules:\n  a:\n    preferred: absent\n    provision: payment", 2, "“title” is missing"),
        ("rules:\n  a: One.\n  a: Two.", 3, "given twice"),
        ("rules:\n\ta: One.", 2, "not tabs"),
        ("name: A\nrules:\n  a:\n    title: Note: this\n", 4, "not valid YAML"),
        ("extends: general\nrules:\n  low-cap: high", 3, "is a built-in rule"),
        ("extends: general\nrules:\n  late-intrest:\n    severity: low", 3, "“late-interest”?"),
        ("rules:\n  a: {title: A, ask: B, law: New Yrok}", 2, "“New York”?"),
        ("rules:\n  a: {title: A, preferred: absent, about: {says: Provider may suspend}}", 2, "<them> for “Provider”"),
        ("rules:\n  a: See clause #4 of our policy", 2, "quotation marks"),
        ("a: &a [1]\nb: *a", 2, "quotation marks"),
        ("a: " + "[" * 50, 1, "nested deeper"),
        ("- a list", 1, "starts with fields"),
        ("name: A\nextends: [general]", 2, "not a built-in"),
        ("name: A\nrules: {a: {title: A, ask: B, basis: cn-civil-code 9999}}", 2, "has no article 9999"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, words):
    with pytest.raises(PlaybookError) as raised:
        parse_playbook(text, "ours.yaml")
    assert any(each.line == line and words in each.message for each in raised.value.mistakes), raised.value
    assert str(raised.value).startswith("ours.yaml, line ")


def test_a_failing_example_is_reported():
    (trial,) = try_examples(one_rule("about: {says: at any time}\npreferred: absent\nexamples: {fail: At no time.}"))
    assert "should fail" in say(trial.fault, "en")


@pytest.mark.parametrize("phrase", ["(a|)", "a [b] [c]", "<nobody>", "a" + " … a" * 7, "a" * 601])
def test_a_bad_phrase_is_refused(phrase):
    with pytest.raises(PhraseError):
        matcher(phrase)


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/playbooks.md").read_text(encoding="utf-8")
    trials = list(try_examples(parse_playbook(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1])))
    assert [each.accepted for each in trials if each.rule == "warranty-length" and not each.fault] == [
        *(None, "The warranty period is two years.", "The warranty period is two (2) years.")
    ]


def test_a_change_to_a_shared_name_is_made_to_this_contracts_rule():
    ours = parse_playbook("extends: built-in\nrules: {penalty-cap: {severity: low}, deadlock: {severity: low}}")
    rules = rules_of(ours, Deal(document("房屋租赁合同")))
    assert rules["penalty-cap"] == built_in("lease").rules["penalty-cap"].model_copy(update={"severity": "low"})
    assert "deadlock" not in rules


def test_a_limit_tests_the_figure_that_its_phrase_names():
    rule = "about: {says: renews … notice of <period>}\npreferred: at most 30 days\nprovision: renewal-term"
    text = f"{PREAMBLE}1. It renews for one-year terms unless there is notice of 120 days."
    assert accepted(reviewed(text, rule))[-1] == "1. It renews for one-year terms unless there is notice of 30 days."


def test_the_other_partys_cap_is_not_ours():
    rule = "about: {says: “shall indemnify”, by: us}\npreferred: {capped: true}"
    text = f"{PREAMBLE}1. The Supplier shall indemnify the Buyer. The %s's liability shall not exceed $1,000."
    assert [reviewed(text % each, rule).checklist[0].status for each in ("Buyer", "Supplier")] == ["not-met", "met"]


def test_a_rate_after_a_sentence_about_both_parties_is_not_taken_for_ours():
    text = f"{首部}第一条 如乙方迟延交货，甲方应同意延期。罚金按每日1%计算。\n"
    text += "第二条 甲方应按时付款。罚金按每日2%计算。"
    result = reviewed(text, "about: {says: 罚金~<percent>, by: us}\npreferred: absent", "甲方")
    assert ["2%" in each.quote for each in result.findings if each.source == "playbook"] == [True]


@pytest.mark.parametrize("clause", ["It lasts 18 months.", "It lasts 18 months. Then it ends.", "It lasts for ever."])
def test_a_short_sentence_is_no_mere_heading(clause):
    (checked,) = reviewed(f"{PREAMBLE}1. {clause}", "about: {says: lasts}\npreferred: absent").checklist
    assert checked.status == "not-met"


@pytest.mark.parametrize(
    ("text", "about"),
    [
        (f"{首部}第一条 乙方有权追索欠款。每延期一日甲方按万分之五向乙方支付违约金。", "{says: 支付违约金, by: us}"),
        (f"{PREAMBLE}1. The Buyer may not make any kind of lifetime transfer.", "{says: may … transfer}"),
    ],
)
def test_a_payee_is_no_payer_and_a_ban_no_right(text, about):
    assert reviewed(text, f"about: {about}\npreferred: absent", "seller").checklist[0].status == "met"


@pytest.mark.parametrize("text", ["extends: GENERAL", "extends:\xa0general", "name:\nextends：ｇｅｎｅｒａｌ"])
def test_a_playbook_is_read_as_people_type_it(text):
    assert parse_playbook(text).extends == "general"


def test_one_figure_takes_one_place_among_the_priorities():
    result = reviewed(f"{首部}第一条 乙方逾期交货的，每逾期一日，按货款的千分之五支付违约金。", None, "乙方")
    points = {"playbook/daily-penalty", "playbook/penalty-cap", "prc-penalty-excess"}
    assert points <= {each.check for each in result.findings}
    assert points & {each.check for each in result.priorities} == {"playbook/daily-penalty"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_is_named_in_every_language(name):
    assert all(map(built_in(name).name.has, ("en", "zh", "pt")))
