"""Their changes, in the workspace and in the pane."""

import pytest
from playwright.sync_api import expect

from docx_ops import read
from tests.addin_server.test_changes import SENT, THEIRS
from tests.review.markups import texts

pytestmark = pytest.mark.needs("chromium", "npm-tools")


def choose(page, label, data):
    page.get_by_label(label).set_input_files({"name": "a.docx", "mimeType": "application/zip", "buffer": data})


def test_a_lawyer_answers_their_markup(visit, violations):
    page = visit()
    page.get_by_role("link", name="Their changes").click()
    choose(page, "The file that came back", THEIRS)
    choose(page, "The version that we sent", SENT)
    page.get_by_placeholder("or a company's name").fill("Acme")
    page.get_by_role("button", name="Review their changes").click()
    expect(page.get_by_role("alert")).to_contain_text("Its parties are")
    page.get_by_placeholder("or a company's name").fill("")
    page.get_by_role("button", name="Review their changes").click()
    page.get_by_role("button", name="We are Buyer").click()
    first, second = page.locator(".changes .card").nth(0), page.locator(".changes .card").nth(1)
    expect(first).to_contain_text("More time for them")
    expect(second).to_contain_text("changed without tracking")
    assert violations(page) == []
    first.get_by_label("Accept", exact=True).check()
    first.get_by_role("textbox").fill("Fine <b>")
    second.get_by_label("Counter in my own words").check()
    second.get_by_label("How the passage should read").fill("The Buyer shall pay a handling fee of $600.")
    with page.expect_download():
        page.get_by_role("button", name="Issues list for the business").click()
    page.get_by_role("link", name="All reviews").click()
    page.reload()
    page.get_by_role("link", name="a.docx").first.click()
    expect(first.get_by_role("textbox")).to_have_value("Fine <b>")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Redline to send").click()
    out = read(saved.value.path())
    assert (
        "30 days" in out.paragraphs[2].text
        and out.paragraphs[4].text == "3. The Buyer shall pay a handling fee of $600."
    )
    assert out.remarks[0].text == "Fine <b>"


def test_in_word_the_open_document_is_their_markup(in_word, violations):
    window = in_word(THEIRS)
    page = window.page
    window.press("Their changes")
    choose(page, "The version that we sent", SENT)
    page.get_by_placeholder("or a company's name").fill("Buyer")
    window.press("Review their changes")
    expect(page.locator(".changes .card")).to_have_count(2, timeout=60_000)
    assert violations(page) == []
    window.press("Clause 3 · Changed without tracking")
    assert "$900" in window.word("selectedText()")
    window.press("Write all answers into the document")
    expect(page.get_by_text("All the answers are in the document.")).to_be_visible()
    written = read(window.docx())
    assert texts(written) == texts(read(SENT)) and len(written.remarks) == 2
    assert "=Them" in {each.author for each in written.revisions}
    assert not any("More time" in each.text for each in written.remarks)
    page.locator(".changes .card").nth(1).get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Write into the document")).to_have_count(1)
    assert "$900" in read(window.docx()).paragraphs[4].text
    window.reopen()
    page = window.page
    window.press("Their changes")
    expect(page.get_by_text("In the document.", exact=True)).to_have_count(1)
    expect(page.get_by_text("has been edited since")).to_have_count(0)
    window.press("‹ Review")
    expect(page.get_by_role("button", name="Their changes", exact=True)).to_be_focused()
