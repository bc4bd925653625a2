"""Roles, sharing, limits and the audit log."""

import json
from io import BytesIO

import pytest
from sqlalchemy import delete, update

from addin_server.store.tables import audit, blobs
from addin_server.web import gate
from tests.addin_server.test_serving import EXAMPLE
from tests.word import word

pytestmark = pytest.mark.usefixtures("each_database")
CONTRACT = word("1. Payment. Quillfeather shall pay within thirty (45) days.", "2. Tax. The Customer bears all taxes.")


def log(site):
    return [(e["actor"], e["action"], e["subject"], e["outcome"]) for e in site.api("GET", "/audit").json["entries"]]


def test_a_new_user_is_a_reviewer_until_promoted_and_can_be_shut_out(site, zhupi):
    token = zhupi("token", "create", "Ana")[1].strip()

    def add_template():
        form = {"file": (BytesIO(EXAMPLE), "a.docx"), "template": "true"}
        return site.api("POST", "/precedents", token=token, data=form).status_code

    assert add_template() == 403
    assert site.api("PATCH", "/users/ana", json={"role": "editor"}).json["role"] == "editor" and add_template() == 201
    assert zhupi("user", "set", "ANA", "--disable")[1] == "ana: disabled.\n" and add_template() == 401
    assert "is disabled" in zhupi("token", "create", "ana")[2]
    assert site.api("PATCH", "/users/local", json={"role": "editor"}).status_code == 409


def test_one_token_is_revoked_and_a_namesake_elsewhere_keeps_theirs(site, zhupi):
    first = site.token_for("ana")
    listed = next(
        each for each in map(json.loads, zhupi("user", "list", "--json")[1].splitlines()) if each["api_tokens"]
    )
    second, namesake = site.token_for("ana"), zhupi("token", "create", "ana", "--organisation", "Other")[1].strip()

    def statuses():
        return [site.call("GET", "", token=each).status_code for each in (first, second, namesake)]

    zhupi("token", "revoke", "ana", "--id", listed["api_tokens"][0]["id"])
    assert statuses() == [401, 200, 200]
    zhupi("token", "revoke", "ana")
    assert statuses() == [401, 401, 200]


def test_a_review_is_shared_on_purpose_and_taken_back(site):
    ana, review = site.token_for("ana"), site.review(CONTRACT)
    site.token_for("bo", "another firm")
    assert site.call("PUT", f"/{review}/shares", json={"colleagues": ["bo"]}).status_code == 404
    site.call("PUT", f"/{review}/shares", json={"colleagues": ["Ana"]})
    (shared,) = site.api("GET", "/shared-reviews", token=ana).json["reviews"]
    assert (shared["id"], shared["owner"]) == (review, "local")
    finding = site.items(review)["amount-mismatch"]["finding"]["id"]
    site.call("PATCH", f"/{review}/decisions", token=ana, json={finding: {"action": "comment"}})
    assert site.items(review)["amount-mismatch"]["decision"]["action"] == "comment"
    assert ("ana", "decide_findings", review, "200") in log(site)
    site.call("PUT", f"/{review}/shares", json={"colleagues": []})
    assert site.call("GET", f"/{review}", token=ana).status_code == 404


@pytest.mark.parametrize(
    ("limit", "colleague"), [(("user", "set", "ana"), 200), (("organisation", "set", "default"), 429)]
)
def test_requests_past_the_rate_wait(site, zhupi, monkeypatch, limit, colleague):
    now = [1000.0]
    monkeypatch.setattr(gate, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    ana, bo, other = site.token_for("ana"), site.token_for("bo"), site.token_for("ana", "another firm")
    assert "at most 3 requests a minute" in zhupi(*limit, "--requests", "3")[1]
    answers = [site.call("GET", "", token=each) for each in (ana, ana, ana, ana, bo, other)]
    assert [each.status_code for each in answers] == [200, 200, 200, 429, colleague, 200]
    now[0] += int(answers[3].headers["Retry-After"])
    assert [site.call("GET", "", token=ana).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("limit", [("user", "set", "local"), ("organisation", "set", "default")])
def test_past_the_months_budget_the_rules_still_review(open_site, scripted, zhupi, limit):
    site = open_site(llm_base_url=scripted.url, llm_model="m")
    site.review(CONTRACT, depth="thorough")
    spent = site.api("GET", "/users").json["users"][0]["spent"]
    assert spent > 0 and ("local", "call_model") in {each[:2] for each in log(site)}
    zhupi(*limit, "--tokens", f"{spent + 10:,}")
    other = word("1. Fees. The Customer shall pay ten (11) dollars.", "2. Risk. The Customer bears all risk of loss.")
    result = site.call("GET", f"/{site.review(other, depth='thorough')}").json["result"]
    assert result["usage"]["calls"] == 0 and result["findings"] and "budget" in result["not_reviewed"][0]["reason"]


def test_the_log_holds_reads_exports_decisions_and_refusals_and_outlives_the_review(site, zhupi):
    review = site.review(CONTRACT, "Quillfeather.docx")
    for _ in range(3):
        site.call("GET", f"/{review}")
    site.decide(review, "amount-mismatch", action="dismiss", reason="Quillfeather agreed")
    site.call("GET", f"/{review}/docx")
    site.call("GET", f"/{review}/docx")
    site.call("GET", f"/{review}", token=site.token_for("ana"))
    site.call("GET", "/Quillfeather")
    site.call("DELETE", f"/{review}")
    actions = [
        "submit_review",
        "get_review",
        "get_events",
        "decide_findings",
        "get_redline",
        "get_redline",
        "get_review",
        "delete_review",
    ]
    entries = [each for each in log(site) if each[2] == review]
    assert [each[1] for each in entries] == actions and entries[-2] == ("ana", "get_review", review, "404")
    exported = zhupi("audit", "export")[1]
    assert ":dismiss" in exported and "Quillfeather" not in exported and zhupi("audit", "verify")[0] == 0


@pytest.mark.parametrize(
    ("tampering", "problem"),
    [
        (update(audit).filter_by(number=2).values(actor="ana"), "Entry 2 does not match"),
        (delete(audit).filter_by(number=2), "Entry 2 is missing"),
        (delete(audit).where(audit.c.number > 2), "3 is missing"),
        (delete(blobs).filter_by(name="audit-head"), "Entry 1 does not match"),
    ],
)
def test_tampering_shows_though_the_log_goes_on(site, zhupi, tampering, problem):
    for _ in range(4):
        site.submit(CONTRACT)
    with site.store.writing() as connection:
        connection.execute(tampering)
    assert zhupi("audit", "verify")[0] == 1
    site.submit(CONTRACT)
    assert problem in site.api("GET", "/audit/integrity").json["problem"]
