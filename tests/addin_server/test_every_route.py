"""Every route, as a stranger, another organisation, a colleague and a lower role. An unknown route fails."""

import re
from datetime import UTC, datetime
from io import BytesIO

import pytest

from addin_server.store.identity import holder_of
from addin_server.store.lessons import StoredLesson
from addin_server.web.routing import ROUTES
from tests.word import word

pytestmark = [pytest.mark.needs("shared"), pytest.mark.usefixtures("each_database")]
SECRET = "Quillfeather"
CONTRACT = word(f"1. Payment. The Customer shall pay {SECRET} within thirty (45) days.")
SELECTED = {"selection": {"first": {"index": 0}, "last": {"index": 0}}}

# Who may use each, beside the owner of the thing that it names.
ANYONE = """submit_review list_reviews search_reviews
    list_companies change_companies answer_question stream_answer list_conversations
    list_referrals get_profile set_profile list_calculators run_calculator submit_markup find_markup list_templates
    draft_form make_draft review_draft list_laws show_law search_law get_model list_lessons list_playbooks edit_draft
    import_draft try_draft list_precedents add_precedent search_precedents compare clean get_me list_shared_reviews
    create_batch list_batches sign_out"""
OWNER = """review_again change_annexes cancel_review delete_review review_markup_again get_review_trace
    ask_about_clause nearest_precedent similar_clauses insert_precedent get_shares share_review get_conversation
    export_memo delete_conversation rate_answer refer_question delete_referral add_to_batch get_batch
    export_batch_table export_batch delete_batch"""
IF_SHARED = """get_review get_events decide_findings get_redline export_redline export_requests export_report
    get_markup answer_changes export_answers export_issues"""
COLLEAGUES = "answer_referral export_template get_playbook"
EDITORS = """create_playbook save_playbook choose_default delete_playbook approve_wording delete_lesson add_template
    delete_template add_policy delete_policy delete_precedent"""
ADMINISTRATORS = "list_users change_user revoke_token export_audit verify_audit get_usage list_traces list_releases"
OR_ADMINISTRATORS = "get_trace"
GROUPS = (ANYONE, OWNER, OR_ADMINISTRATORS, IF_SHARED, COLLEAGUES, EDITORS, ADMINISTRATORS)
GROUP_OF = {name: group for group in GROUPS for name in group.split()}


@pytest.fixture
def things(law_at_home, site):
    """One of each kind, all of one administrator's."""
    site.token = site.token_for("owner", role="administrator")

    def sent(path, data=CONTRACT, name=f"{SECRET}.docx"):
        answer = site.api("POST", path, data={"file": (BytesIO(data), name)}).json
        site.work()
        return answer["id"]

    def asked(path, **body):
        return site.api("POST", path, json=body).json

    conversation = asked("/answers", question=f"{SECRET}房东不退押金怎么办")["conversation"]
    handbook = BytesIO(f"1. Leave. {SECRET} grants leave.".encode())
    policy = site.api("POST", "/law/policies", data={"file": (handbook, "handbook.txt")}).json["laws"][0]["id"]
    owner = next(each for each in site.api("GET", "/users").json["users"] if each["name"] == "owner")
    with site.store.reading() as connection:
        user = holder_of(connection, site.token).user
    with site.store.lessons(user, write=True) as kept:
        words = dict.fromkeys(("title", "quote", "answer"), f"{SECRET} shall pay on demand.")
        lesson = StoredLesson(id="a" * 16, created=datetime.now(UTC), document="d", action="dismissed", **words)
        kept.put(user.id, lesson.id, lesson)
    return {
        "review": (review := sent("/reviews")),
        "trace": site.call("GET", f"/{review}").json["trace"],
        "markup": sent("/changes"),
        "conversation": conversation,
        "turn": "1",
        "batch": asked("/batches", name=SECRET)["id"],
        "referral": asked(f"/conversations/{conversation}/turns/1/referral")["id"],
        "template": sent("/templates", word(f"{SECRET} and {{{{name}}}}")),
        "precedent": sent("/precedents", word(f"1. Payment. The Customer shall pay {SECRET} each invoice on receipt.")),
        "playbook": site.playbook(f"name: {SECRET}"),
        "policy": policy,
        "lesson": lesson.id,
        "user": owner["id"],
        "token": owner["api_tokens"][0]["id"],
        "name": "interest",
    }


def call(site, things, route, token):
    things = things | ({"review": things["markup"]} if "/changes/" in route.path else {})
    bodies = {
        "ask_about_clause": SELECTED | {"action": "explain"},
        "similar_clauses": SELECTED,
        "insert_precedent": SELECTED | {"precedent": things["precedent"], "clause": 0},
        "share_review": {"colleagues": []},
        "rate_answer": {"helpful": True},
        "answer_referral": {"answer": "Sue."},
        "save_playbook": {"text": "name: Ours", "version": 1},
        "choose_default": {"is_default": False},
        "search_reviews": {"words": SECRET},
        "search_precedents": {"query": "payment"},
        "search_law": {"query": "grants leave"},
        "answer_question": {"question": "Who grants leave?", "review": things["review"]},
        "stream_answer": {"question": "Who grants leave?", "conversation": things["conversation"]},
        **{each: {"template": things["template"]} for each in ("draft_form", "make_draft", "review_draft")},
    }
    path = re.sub(r"<(\w+)>", lambda found: things[found[1]], route.path)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    name = route.handler.__name__
    content = (
        {"data": {"file": (BytesIO(CONTRACT), "a.docx")}} if name == "add_to_batch" else {"json": bodies.get(name)}
    )
    with site.client.open(path, method=route.method, headers=headers, **content) as answer:
        return answer.status_code, SECRET.encode() in answer.data


def test_every_route(site, things):
    assert {each.handler.__name__ for each in ROUTES} == set(GROUP_OF)
    foreigner = site.token_for("owner", "another firm", role="administrator")
    reviewer, editor, administrator = (site.token_for(e, role=e) for e in ("reviewer", "editor", "administrator"))
    friend = site.token_for("friend", role="reviewer")
    for each in ("review", "markup"):
        site.call("PUT", f"/{things[each]}/shares", json={"colleagues": ["friend"]})
    wrong = []

    def expect(route, who, token, *statuses):
        status, is_told = call(site, things, route, token)
        if (
            (statuses and status not in statuses)
            or status >= 500
            or (is_told and (who in ("foreigner", "administrator") or status > 400))
        ):
            wrong.append((route.handler.__name__, who, status, is_told))

    for route in ROUTES:
        group = GROUP_OF[route.handler.__name__]
        for token in (None, "guess", "é"):
            expect(route, "stranger", token, 401)
        expect(route, "foreigner", foreigner, *[404] * ("<" in route.path and group != ANYONE))
        if group in (OWNER, IF_SHARED):
            expect(route, "administrator", administrator, 404)
            expect(route, "friend", friend, 404 if group == OWNER else route.status)
        if group == OR_ADMINISTRATORS:
            expect(route, "friend", friend, 404)
            expect(route, "administrator", administrator, 200)
        if group in (EDITORS, ADMINISTRATORS):
            expect(route, "reviewer", reviewer, 403)
        if group == ADMINISTRATORS:
            expect(route, "editor", editor, 403)
    # The things were really there: their owner reaches each, and deletes them last.
    ours = [each for each in ROUTES if "<" in each.path and GROUP_OF[each.handler.__name__] != ANYONE]
    for route in sorted(
        ours, key=lambda each: (each.method == "DELETE", "token" in each.path, each.path < "/api/v1/d")
    ):
        expect(route, "owner", site.token, 409 if route.path.endswith("/clause") else route.status)  # no model is set
    assert wrong == []
