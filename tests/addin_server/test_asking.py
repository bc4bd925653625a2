"""The library and questions, through the commands and the routes."""

import io
import json
import sys
from pathlib import Path

import pytest

from bench.endpoint import Answer, consults, fault
from tests.addin_server.commands import objects
from tests.word import word

HANDBOOK = "员工手册\n第一条 出差住宿每晚不超过五百元，超出部分自理。\n第二条 借用飞艇须提前三日申请。\n"
DEPOSIT = word(
    "第一条 合同总价为人民币100000元。", "第二条 甲方应支付合同总价30%的定金。", "第三条 本合同适用中华人民共和国法律。"
)
with_law = pytest.mark.usefixtures("law_at_home")
pytestmark = pytest.mark.needs("shared")


def ask(site, question, token=None, **more):
    response = site.api("POST", "/answers", json={"question": question, **more}, token=token)
    assert response.status_code == 201, response.json
    return response.json


def stored_anywhere(tmp_path, words):
    return any(words.encode() in each.read_bytes() for each in (tmp_path / "home").rglob("*") if each.is_file())


def blobs(site):
    with site.store.reading() as connection:
        query = "select name from blobs where name not in ('audit-head', 'digest-key')"
        return connection.exec_driver_sql(query).scalars().all()


@pytest.mark.parametrize(
    "command",
    [("law", "search", "押金"), ("law", "show", "民法典585"), ("law", "list"), ("ask", "押金怎么退"), ("law", "embed")],
)
def test_with_no_library_each_command_says_how_to_get_one(zhupi, command):
    assert "zhupi law install" in "".join(zhupi(*command)[1:])


@with_law
def test_show_and_search_as_scripts_use_them(zhupi, monkeypatch):
    status, output, _ = zhupi("law", "show", "CLT", "Art.", "477", "§", "8º", "--json")
    (shown,) = objects(output)
    assert (status, shown["law"], shown["article"]) == (0, "br-clt", "477") and shown["text"][shown["mark"][0]] == "§"
    assert zhupi("law", "show", "民法典1300", "--json")[0] == 2
    assert "现由" not in zhupi("law", "show", "合同法114", "--as-of", "2019/6/1")[1]
    assert "2020-06-30" in zhupi("law", "show", "合同法114", "--as-of", "01/06/2019")[2]
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO("违约金过高\r\n\r\naviso prévio\r\n".encode("utf-8-sig")))
    )
    first, second = objects(zhupi("law", "search", "-", "--top", "3", "--json")[1])
    assert (first["query"], second["query"], len(first["results"])) == ("违约金过高", "aviso prévio", 3)
    assert {"law", "article", "text", "score"} <= set(first["results"][0])


@with_law
def test_a_policy_is_found_kept_encrypted_and_removed(zhupi, tmp_path):
    Path("手册.txt").write_bytes(HANDBOOK.encode("gbk"))
    assert zhupi("law", "add", "手册.txt")[0] == 0
    answer = json.loads(zhupi("ask", "出差住宿每晚不超过多少", "--json")[1])
    assert "五百元" in answer["answer"] and not stored_anywhere(tmp_path, "飞艇")
    assert zhupi("law", "remove", "员工手册")[0] == 0 and "飞艇" not in zhupi("law", "search", "借用飞艇")[1]


@with_law
def test_asking_resuming_and_referring_from_the_command_line(zhupi):
    answer = json.loads(zhupi("ask", "Quanto pago ao demitir quem ganha R$ 5.000, sem aviso?", "--json")[1])
    assert {"answer", "abstained", "citations", "calculation", "assumptions", "questions"} <= set(answer)
    assert answer["calculation"]["total"] == "6578.89" and "R$ 6.578,89" in answer["answer"]
    assert "39 dias" in zhupi("ask", "--resume", "last", "entrou em 10/03/2023 e sai em 15/12/2026")[1]
    assert "zhupi questions send" in zhupi("ask", "醉驾判几年")[1]
    referral = zhupi("questions", "send", "last")[1].split()[-1].rstrip(".")
    assert "醉驾" in zhupi("questions", "queue")[1] and zhupi("questions", "answer", referral, "请找刑事律师。")[0] == 0
    assert "请找刑事律师" in zhupi("ask", "请问醉驾判几年？")[1]
    assert zhupi("ask", "--resume", "nonesuch", "x")[0] == zhupi("ask", " ")[0] == 2


@with_law
def test_a_question_set_fails_when_an_answer_breaks(zhupi):
    good = "- {question: 试用期最长多久, points: [[六个月, 6个月]], articles: 劳动合同法19}\n"
    good += "- {question: 醉驾判几年, abstain: true}\n"
    for text, status, said in (
        (good, 0, "2 of 2"),
        (good.replace("法19", "法47"), 1, "missing article: cn-labor-contract-law 47"),
        (good.replace("[六个月, 6个月]", "九年"), 1, "missing point: 九年"),
        (good.replace("points", "point"), 2, "Did you mean points"),
        (good.replace("法19", "法999"), 2, "no article"),
        ("- question: 试用期", 2, "needs points"),
    ):
        Path("set.yaml").write_text(text, encoding="utf-8")
        got, *printed = zhupi("eval", "set.yaml")
        assert got == status and said in " ".join("".join(printed).split()), printed


@with_law
def test_the_stream_tells_statements_and_then_the_answer(open_site, scripted):
    scripted.script, site = consults, open_site(llm_base_url=scripted.url, llm_model="m")
    response = site.api("POST", "/answers/stream", json={"question": "房东不退押金怎么办"})
    start, *statements, last = objects("\n".join(filter(None, response.text.splitlines())))
    assert (response.mimetype, start["type"], last["type"]) == ("application/x-ndjson", "start", "answer")
    assert [each["statement"] for each in statements] == last["answer"]["statements"] != []
    assert site.api("POST", "/answers/stream", json={"question": "x", "conversation": "none"}).status_code == 404


@with_law
def test_the_cache_is_one_users_and_goes_with_the_conversation(open_site, scripted, tmp_path):
    scripted.script, site = consults, open_site(llm_base_url=scripted.url, llm_model="m")
    first, again = ask(site, "房东不退押金怎么办"), ask(site, "请问房东不退押金怎么办？")
    other = ask(site, "房东不退押金怎么办", site.token_for("other"))
    assert [each["usage"]["calls"] for each in (first, again, other)] == [3, 0, 3]
    assert site.api("GET", f"/conversations/{other['conversation']}").status_code == 404
    site.api("PUT", f"/conversations/{first['conversation']}/turns/1/rating", json={"helpful": True})
    for each, token in ((first, None), (again, None), (other, site.token_for("other"))):
        assert site.api("DELETE", f"/conversations/{each['conversation']}", token=token).status_code == 204
    assert blobs(site) == [] and not stored_anywhere(tmp_path, "房东不退")


@with_law
def test_a_conversation_on_a_contract_goes_with_its_review_and_heeds_its_choice(open_site, scripted):
    scripted.script, site = consults, open_site(llm_base_url=scripted.url, llm_model="m")
    review = site.review(DEPOSIT, depth="off")
    answer = ask(site, "本合同的定金合法吗", review=review)
    assert answer["clauses"][0]["paragraph"] == 1 and scripted.asked == []
    assert (
        site.api(
            "POST", "/answers", json={"question": "定金", "review": review}, token=site.token_for("other")
        ).status_code
        == 404
    )
    site.call("DELETE", f"/{review}")
    assert site.api("GET", "/conversations").json["conversations"] == [] == blobs(site)


@with_law
def test_deleting_a_conversation_on_a_contract_takes_its_calls_too(open_site, scripted):
    scripted.script, site = consults, open_site(llm_base_url=scripted.url, llm_model="m")
    review = site.review(DEPOSIT)
    before, answer = blobs(site), ask(site, "本合同的定金合法吗", review=review)
    assert len(site.api("GET", f"/traces/{answer['trace']}").json["calls"]) == 3
    site.api("DELETE", f"/conversations/{answer['conversation']}")
    assert {each.partition("/")[0] for each in set(blobs(site)) ^ set(before)} <= {"attached", "used"}


@with_law
def test_standing_facts_carry_over(site):
    ask(site, "I am a lawyer and I work in Shenzhen. What is overtime paid at?")
    answer = ask(site, "What is the maximum probation period?")
    assert site.api("GET", "/profile").json == {"company": "", "city": "Shenzhen", "role": "lawyer"}
    assert answer["style"] == "lawyer" and answer["citations"][0]["law"].startswith("cn-")


@with_law
def test_a_colleagues_answer_reaches_the_asker_and_others_without_details(site):
    colleague, third, stranger = site.token_for("li"), site.token_for("wang"), site.token_for("li", "elsewhere")
    asked = ask(site, "员工张伟醉驾判几年")
    site.api("POST", f"/conversations/{asked['conversation']}/turns/1/referral")
    assert site.api("GET", "/referrals", token=stranger).json["referrals"] == []
    (waiting,) = site.api("GET", "/referrals", token=colleague).json["referrals"]
    site.api("PUT", f"/referrals/{waiting['id']}/answer", json={"answer": "张伟应找刑事律师。"}, token=colleague)
    assert site.api("PUT", f"/referrals/{waiting['id']}/answer", json={"answer": "x"}, token=third).status_code == 409
    assert (
        site.api("GET", f"/conversations/{asked['conversation']}").json["turns"][0]["referral"]["answer"]
        == "张伟应找刑事律师。"
    )
    reused = ask(site, "员工李娜醉驾判几年", third)
    assert reused["author"] == "colleague" and "张伟" not in json.dumps(
        [reused, site.api("GET", "/referrals", token=third).json], ensure_ascii=False
    )
    assert ask(site, "员工李娜醉驾判几年", stranger)["abstained"]


@with_law
def test_a_vote_feeds_the_ranking_and_can_be_taken_back(site):
    def first():
        return site.api("POST", "/law/search", json={"query": "房东不退押金怎么办"}).json["results"][0]["article"]

    before, path = (
        first(),
        f"/conversations/{ask(site, '房东不退押金怎么办', style='lawyer')['conversation']}/turns/1/rating",
    )
    site.api("PUT", path, json={"helpful": False})
    assert first() != before
    site.api("PUT", path, json={"helpful": None})
    assert first() == before


@with_law
def test_a_policy_is_its_organisations_alone(site):
    added = site.api("POST", "/law/policies", data={"file": (io.BytesIO(HANDBOOK.encode()), "手册.txt")}).json["laws"][
        0
    ]
    for token, is_found in ((site.token_for("li"), True), (site.token_for("li", "elsewhere"), False)):
        assert ("飞艇须" in site.api("POST", "/law/search", json={"query": "借用飞艇"}, token=token).text) == is_found
    assert site.api("DELETE", "/law/policies/cn-civil-code").status_code == 403
    assert site.api("DELETE", f"/law/policies/{added['id']}").status_code == 204 and blobs(site) == []


@with_law
def test_vectors_from_the_endpoint_get_a_masked_question_and_may_fail(zhupi, scripted, monkeypatch):
    def embeds(asked):
        return Answer({"data": [{"index": n, "embedding": [1, len(e)]} for n, e in enumerate(asked.body["input"])]})

    monkeypatch.setenv("ZHUPI_LLM_BASE_URL", scripted.url)
    monkeypatch.setenv("ZHUPI_LLM_EMBEDDING_MODEL", "vectors")
    scripted.script = embeds
    laws = json.loads(zhupi("law", "list", "--json")[1])["laws"]
    zhupi("law", "remove", *(each["id"] for each in laws if each["id"] != "cn-housing-lease-interp"))
    assert "Made" in zhupi("law", "embed")[1]
    status, output, errors = zhupi("law", "search", "电话13912345678的房东要求腾房")
    assert (status, errors) == (0, "") and "13912345678" not in scripted.asked[-1].raw.decode()
    scripted.script = lambda asked: fault(401, "no")
    status, output, errors = zhupi("law", "search", "房东要求腾房")
    assert status == 0 and "租赁" in output and "仅按关键词" in errors


@with_law
def test_a_reviews_model_can_search_the_law_and_is_held_to_its_text(open_site, scripted):
    def script(asked):
        if len(asked.body["messages"]) == 2:
            return Answer(tools=[("search_law", {"query": "定金上限"})])
        said = "《民法典》第586条规定上限为20%。《民法典》第587条规定可得5倍赔偿。"
        return Answer({"quote": "30%的定金", "explanation": said})

    site = open_site(llm_base_url=scripted.url, llm_model="m")
    review, scripted.script = site.review(DEPOSIT), script
    edge = {"index": 1, "text": "第二条 甲方应支付合同总价30%的定金。"}
    item = site.call(
        "POST", f"/{review}/clause", json={"action": "explain", "selection": {"first": edge, "last": edge}}
    ).json
    assert "百分之二十" in scripted.asked[-1].text and item["finding"]["reason"] == "《民法典》第586条规定上限为20%。"
