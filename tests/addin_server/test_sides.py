"""A review for our side, over the API."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from docx_ops import accept_all, read
from tests.supply_deal import BUYER, CLAUSES, CONTRACT, LAST, PLAYBOOK, PRIVATE
from tests.word import texts, word

PAY, INSURANCE, AUDIT, SPARES = (f"playbook/{each}" for each in ("time-to-pay", "insurance", "audit", "spares"))


@pytest.fixture(autouse=True)
def playbook(site):
    return site.playbook(PLAYBOOK, is_default=True)


def state(site, review):
    return site.call("GET", f"/{review}").json


def again(site, review, **choices):
    started = site.call("POST", f"/{review}/again", json=choices).json["id"]
    site.work()
    return started


def accepted(site, review):
    return texts(accept_all(read(site.call("GET", f"/{review}/docx?audience=counterparty").data)))


def everything_in(response):
    with ZipFile(BytesIO(response.data)) as package:
        return "".join(package.read(each).decode(errors="ignore") for each in package.namelist())


def test_each_guess_can_be_corrected(site):
    def taken_for(**fields):
        result = state(site, site.review(CONTRACT, **fields))["result"]
        return [*(result[each] for each in ("contract_type", "side", "role", "playbook")), result["law"]["place"]]

    assert taken_for()[:4] == ["sale", None, None, "Our buying"]
    assert taken_for(side="Quillfeather")[:3] == ["sale", "Buyer", "buyer"]
    corrected = taken_for(
        side="Buyer", role="landlord", contract_type="lease", governing_law="中国", playbook="general"
    )
    assert corrected == ["lease", "Buyer", "landlord", "General", "China"]


def test_choices_outlast_a_review_until_others_are_made(site):
    site.review(CONTRACT, document="deal", side="Seller")
    assert state(site, site.review(CONTRACT, document="deal", side="Landlord"))["code"] == "unknownSide"
    assert state(site, site.review(word(*CLAUSES, "Signed."), document="deal"))["result"]["side"] == "Seller"
    assert state(site, site.review(CONTRACT, document="another"))["result"]["side"] is None
    assert state(site, site.review(CONTRACT, document="deal", neutral="false"))["result"]["side"] is None


def test_an_earlier_choice_that_no_longer_fits_lapses(site, playbook):
    first = site.review(CONTRACT, document="deal", side="Marlowe", playbook=playbook)
    site.api("DELETE", f"/playbooks/{playbook}")
    assert state(site, again(site, first, playbook=playbook))["code"] == "unknownPlaybook"
    renamed = word(*(each.replace("Marlowe", "Harrow") for each in CLAUSES))
    later = state(site, site.review(renamed, document="deal"))
    assert (later["status"], later["lapsed"], later["result"]["side"]) == ("done", ["playbook", "side"], None)
    assert state(site, site.review(renamed, document="deal"))["lapsed"] == []


def test_our_companies_are_the_users_own(site):
    assert site.api("PATCH", "/companies", json={"add": [BUYER, BUYER, "Old"]}).json["names"] == [BUYER, "Old"]
    assert site.api("PATCH", "/companies", json={"remove": ["Old"]}).json["names"] == [BUYER]
    review = site.review(CONTRACT)
    assert [state(site, each)["result"]["side"] for each in (review, again(site, review, neutral=True))] == [
        "Buyer",
        None,
    ]
    assert site.api("GET", "/companies", token=site.token_for("another")).json["names"] == []
    assert site.api("PATCH", "/companies", json={"add": [f"Firm {n}" for n in range(100)]}).status_code == 429


def test_decisions_stay_unless_the_wording_is_now_anothers(site):
    first = site.review(CONTRACT, side="Buyer")
    site.decide(first, PAY, action="apply", fallback=0)
    site.decide(first, INSURANCE, action="apply")
    same = site.items(again(site, first, side="Buyer", governing_law="New York"))
    assert [same[PAY]["decision"][each] for each in ("action", "fallback")] == ["apply", 0]
    assert same[INSURANCE]["decision"]["action"] == "apply"
    assert site.items(again(site, first, side="Seller"))[INSURANCE]["decision"]["action"] == "open"


def test_the_chosen_fallback_is_exported_and_never_named(site):
    review = site.review(CONTRACT, side="Buyer")
    assert "within 60 days" in accepted(site, review)[5]
    assert site.decide(review, PAY, action="apply", fallback=1).status_code == 422
    site.decide(review, PAY, action="apply", fallback=0)
    assert "within 30 days" in accepted(site, review)[5]
    for file in (site.call("GET", f"/{review}/docx?audience=counterparty"), site.call("POST", f"/{review}/requests")):
        assert not any(each in everything_in(file) for each in ("Fallback", "60 days", "pay late"))


def test_new_clauses_are_numbered_in_turn_with_no_gap(site):
    review = site.review(CONTRACT, side="Buyer")
    assert site.items(review)[AUDIT]["finding"]["changes"][0]["numbers"][:8:7] == ["4.3", "4.10"]
    site.decide(review, AUDIT, action="dismiss", reason="Too small a deal")
    site.decide(review, SPARES, action="apply", turn=1)
    assert accepted(site, review)[-4:-1] == [
        LAST,
        "4.3 The Seller shall stock spares.",
        "4.4 The Seller shall stay insured.",
    ]


def test_a_private_finding_reaches_no_file_for_the_other_side(site):
    review = site.review(PRIVATE, side="乙方")
    card = site.items(review)["prc-penalty-excess"]["finding"]
    assert card["note"] == "" and card["authorities"][0].startswith("《民法典》") and "《民法典》" not in card["reason"]
    changes = [{"paragraph": 3, "start": 0, "end": 0, "text": "泄露"}]
    site.decide(review, "prc-penalty-excess", action="apply", changes=changes, comments={"counterparty": "泄露"})
    chosen = {"findings": [card["id"]]}
    redline = read(site.call("POST", f"/{review}/docx", json={**chosen, "audience": "counterparty"}).data)
    assert not redline.revisions and not redline.remarks
    assert not any(
        each in everything_in(site.call("POST", f"/{review}/requests", json=chosen)) for each in ("泄露", "5%")
    )
    assert len(read(site.call("POST", f"/{review}/docx", json=chosen).data).remarks) == 1


@pytest.mark.parametrize(
    ("kind", "media"), [("docx", "wordprocessingml"), ("html", "text/html"), ("xlsx", "spreadsheetml")]
)
def test_a_report_is_an_attachment_without_what_was_dismissed(site, kind, media):
    review = site.review(CONTRACT, side="Buyer")
    site.decide(review, AUDIT, action="dismiss", reason="Too small a deal")
    file = site.call("POST", f"/{review}/report", json={"kind": kind})
    assert media in file.content_type and file.headers["Content-Disposition"].startswith("attachment")
    said = file.text if kind == "html" else everything_in(file)
    assert "pay late" in said and "audit the works" not in said
