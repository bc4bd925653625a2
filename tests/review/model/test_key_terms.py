from decimal import Decimal

import pytest

from bench.endpoint import Answer
from review import Model
from review.deal import Deal
from review.deep.dossier import Dossier
from review.deep.terms import fill_terms
from tests.model_deal import in_turn
from tests.review.contracts import document

TEXT = """\
1. The initial term of this Agreement is two (2) years.
2. There are 40 desks. Every desk costs $25, and the bill comes once a month.
3. Moving in costs $500.
4. Whoever wants out may walk away once 6 weeks have passed since saying so.
5. The tenant keeps the kitchen tidy."""
DESKS = {"field": "price", "quote": "Every desk costs $25", "value": 25, "per": "month", "count": 40}
MOVING = {"field": "price", "quote": "$500", "value": "500", "per": "once"}
NOTICE = {"field": "termination_notice_days", "quote": "once 6 weeks have passed", "value": "6"}


def filled(server, *answers, text=TEXT):
    server.script = in_turn(*(each if isinstance(each, Answer) else Answer(each) for each in answers))
    dossier = Dossier(Deal(document(text)), Model(server.endpoint(small_model="small")))
    return dossier.gateway.run(fill_terms(dossier))[0]


def test_the_model_gives_parts_and_code_multiplies(scripted):
    terms = filled(scripted, {"terms": [DESKS, MOVING, NOTICE, NOTICE | {"field": "term"}]})
    assert (terms.annual_value.value, terms.total_value.value, terms.total_value.currency) == (12_000, 24_500, "USD")
    assert (terms.termination_notice_days.value, terms.termination_notice_days.model) == (42, "small")
    assert (terms.term.value, terms.term.model) == (Decimal(2), None)
    (asked,) = scripted.asked
    assert (
        "kitchen" not in asked.text and "term (" not in asked.text and "tools" not in asked.body and asked.tokens < 600
    )


@pytest.mark.parametrize("wrong", [{"value": 1000}, {"count": 41}, {"quote": "Every chair costs $25"}, {"per": "day"}])
def test_a_charge_that_is_not_in_the_text_gives_no_sum(scripted, wrong):
    terms = filled(scripted, {"terms": [DESKS | wrong, MOVING | {"per": "year"}]})
    assert terms.annual_value is None and terms.total_value is None


def test_only_a_field_in_doubt_gets_the_tools(scripted):
    looking = Answer(tools=[("read", {"name": "Clause 4"})])
    terms = filled(scripted, {"terms": [DESKS], "unsure": ["termination_notice_days"]}, looking, {"terms": [NOTICE]})
    assert terms.termination_notice_days.value == 42 and ["tools" in each.body for each in scripted.asked] == [0, 1, 1]
    assert "walk away" in scripted.asked[2].body["messages"][-1]["content"] and "price (" not in scripted.asked[1].text


def test_with_nothing_to_find_nothing_is_asked(scripted):
    assert (
        filled(scripted, {}, text="1. The tenant keeps the kitchen tidy.").annual_value is None and not scripted.asked
    )
