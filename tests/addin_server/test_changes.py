"""Their markup, through the command and the API."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook

from docx_ops import Comment, Replace, Reply, Span, read, redline
from tests.addin_server.commands import objects
from tests.review.markups import edits, ours, silently

SENT = ours().package.to_bytes()
_DOCTORED = silently(ours(), edits(ours(), ("$500", "$900")))
THEIRS = redline(_DOCTORED, edits(_DOCTORED, ("10 days", "30 days")), author="=Them")


@pytest.fixture
def files(zhupi):
    Path("sent.docx").write_bytes(SENT)
    Path("theirs.docx").write_bytes(THEIRS)


def test_the_command_saves_the_redline_and_the_issues_list(zhupi, files):
    status, output, _ = zhupi(
        "review", "theirs.docx", "--changes", "--sent", "sent.docx", "--side", "Buyer", "--json", "--report", "xlsx"
    )
    (result,) = objects(output)
    assert status == 0 and [each["tracked"] for each in result["changes"]] == [True, False]
    assert {each["id"] for each in result["changes"]} == {each["id"] for each in result["findings"]}
    assert [each.text for each in read(result["output"]).paragraphs] == [each.text for each in ours().paragraphs]
    assert result["reports"] == ["theirs.internal-issues.docx", "theirs.internal-issues.xlsx"]
    rows = list(load_workbook(result["reports"][1]).worksheets[0].iter_rows(min_row=2))
    assert [(row[3].value, row[3].data_type) for row in rows] == [("Not tracked", "s"), ("=Them", "s")]


def test_no_issues_list_is_saved_beside_the_copy_to_send(zhupi, files):
    options = ("--side", "Buyer", "--audience", "counterparty", "--fail-on", "medium", "--report", "requests")
    status, output, _ = zhupi("review", "theirs.docx", "--changes", *options)
    assert status == 1 and "More time for them" in output and "which was not given" in output
    assert sorted(each.name for each in Path().glob("theirs.*.*")) == ["theirs.redline.docx", "theirs.requests.docx"]
    assert "We cannot accept this change." in [each.text for each in read(Path("theirs.requests.docx")).paragraphs]


def test_their_reply_is_shown_with_the_comment_that_it_answers(zhupi):
    Path("sent.docx").write_bytes(sent := redline(ours(), [Comment(Span(2, 0, 2), "Is this right?")], author="Us"))
    reply = Reply(read(sent).remarks[0].id, "No.")
    Path("theirs.docx").write_bytes(redline(read(sent), [reply], author="Them"))
    output = zhupi("review", "theirs.docx", "--changes", "--sent", "sent.docx", "--report", "xlsx")[1]
    said = "Them: “No.”, in reply to “Is this right?”"
    assert said in output and load_workbook("theirs.internal-issues.xlsx").worksheets[0]["G2"].value == said


@pytest.mark.parametrize("options", [(), ("--changes",)])
def test_a_colleagues_internal_comment_stops_the_copy_to_send(zhupi, options):
    Path("a.docx").write_bytes(redline(read(THEIRS), [Comment(Span(2, 0, 2), "Internal: 20 will do.")], author="Bo"))
    status, _, errors = zhupi("review", "a.docx", "--audience", "counterparty", "--lang", "zh", *options)
    assert status == 2 and "批注“Internal: 20 will do.”疑似内部意见" in errors and not Path("a.redline.docx").exists()


def test_what_a_file_already_held_is_pointed_out(zhupi):
    held = [Comment(Span(2, 0, 2), "20 will do."), Replace(Span(4, 0, 0), "[Note to client: ask for less] ")]
    Path("a.docx").write_bytes(redline(ours(), held, author="Bo"))
    _, output, errors = zhupi("review", "a.docx", "--audience", "counterparty")
    assert "by Bo, are still in it" in errors and "internal note: “[Note to client" in errors
    assert "Tracked changes by Bo" in output
    assert "still in it" not in zhupi("review", "a.docx")[2]


@pytest.mark.parametrize(("options", "error"), [
    (("--sent", "gone.docx"), "--sent gone.docx: There is no such file"),
    (("--sent", "sent.docx", "-o", "sent.docx"), "is an input"),
    (("--side", "Landlord Co"), "Landlord Co"),
])  # fmt: skip
def test_mistakes_are_named(zhupi, files, options, error):
    status, _, errors = zhupi("review", "theirs.docx", "--changes", *options)
    assert status == 2 and error in errors and Path("sent.docx").read_bytes() == SENT


def submit(site, **fields):
    fields = {"file": THEIRS, "sent": SENT, "side": "Buyer", **fields}
    parts = {key: (io.BytesIO(e), "a.docx") if isinstance(e, bytes) else e for key, e in fields.items()}
    started = site.api("POST", "/changes", data=parts)
    assert started.status_code == 202 and site.api("GET", f"/changes/{started.json['id']}").status_code == 409
    site.work()
    return started.json["id"]


def test_the_api_keeps_the_lawyers_answers(site):
    review = submit(site, lang="zh")
    first, second = site.api("GET", f"/changes/{review}").json["changes"]
    assert "对方的期限" in first["effects"][0] and first["answer"]["reply"].isascii()
    answers = {
        first["id"]: {"option": 0, "reply": "Fine by us."},
        second["id"]: {"wording": second["before"].replace("500", "600")},
    }
    assert site.api("PATCH", f"/changes/{review}/answers", json=answers).status_code == 200
    for each in (review, submit(site)):
        out = read(site.api("GET", f"/changes/{each}/docx?audience=counterparty").data)
        assert (
            "30 days" in out.paragraphs[2].text
            and out.paragraphs[4].text == "3. The Buyer shall pay a handling fee of $600."
        )
        assert out.remarks[0].text == "Fine by us."
    assert (
        load_workbook(io.BytesIO(site.api("GET", f"/changes/{review}/issues?kind=xlsx").data)).worksheets[0].max_row
        == 3
    )
    listed = site.call("GET", "").json["reviews"][0]
    assert listed["is_markup"] and listed["complete"] and sum(listed["counts"].values()) == 2
    assert site.call("GET", f"/{review}").json["result"]["side"] == "Buyer"


def test_answers_given_for_one_side_are_not_kept_for_the_other(site):
    review = submit(site)
    first = site.api("GET", f"/changes/{review}").json["changes"][0]
    site.api("PATCH", f"/changes/{review}/answers", json={first["id"]: {"option": 0}})
    again = site.api("POST", f"/changes/{review}/again", json={"side": "Seller"}).json["id"]
    site.work()
    changes = site.api("GET", f"/changes/{again}").json["changes"]
    assert [(each["decided"], each["tracked"]) for each in changes] == [(False, True), (False, False)]


def test_the_api_refuses_what_does_not_fit(site):
    review = submit(site)
    key = site.api("GET", f"/changes/{review}").json["changes"][0]["id"]
    wrong = [{"nothing": {"option": 0}}, {key: {"option": 99}}, {key: {}}, {key: {"option": 0, "reply": "\0"}}]
    assert [site.api("PATCH", f"/changes/{review}/answers", json=e).status_code for e in wrong] == [404, 422, 422, 422]
    assert site.call("GET", f"/{review}/docx").status_code == 409
    assert site.api("GET", f"/changes/{site.review(SENT)}").status_code == 404
    assert site.api("GET", f"/changes/{review}", token=site.token_for("another")).status_code == 404
    assert "version that we sent" in site.call("GET", f"/{submit(site, sent=b'nonsense')}").json["error"]
    site.call("DELETE", f"/{review}")
    assert site.api("GET", f"/changes/{review}/issues").status_code == 404
