"""The task pane, as a lawyer meets it."""

from base64 import b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.applying import pane_server
from docx_ops import read
from tests.word import deleted, p, texts, view, word

pytestmark = pytest.mark.needs("chromium", "npm-tools")

EXAMPLES = Path(__file__).parents[2] / "examples"
EXAMPLE = (EXAMPLES / "services-agreement.docx").read_bytes()
PAYMENT = "1. Payment. The Customer shall pay within thirty (45) days. It may not set off."
CLAUSES = [PAYMENT, "2. Cap. Liability is limited to [●]."]
FAULTY = word(*CLAUSES)
WORDS, BLANK, NAME = "Words and figures differ", "Left blank", "Party's name"


def locked(kind):
    return word(*CLAUSES, settings=f'<documentProtection edit="{kind}" enforcement="1"/>')


def remarks(window):
    return [each.text for each in read(window.docx()).remarks]


def badges(window):
    return window.page.locator(".card .badge").all_inner_texts()


def correct(window):
    window.press("Edit", window.card(WORDS))
    wording = window.page.get_by_label("Wording")
    assert wording.input_value() == "The Customer shall pay within thirty (45) days."
    wording.fill(wording.input_value().replace("45", "30"))


def test_opening_the_pane_reviews_the_document(in_word):
    window = in_word(EXAMPLE)
    assert badges(window) == ["High"] * 4 + ["Medium"] * 3 + ["Low"] * 2 and window.word("openFiles") == 0
    assert window.card(NAME).locator("del, ins").all_inner_texts() == ["Delete:\nAnalytic", "Insert:\nAnalytics"]
    window.card(NAME).click()
    window.settle()
    assert window.word("selectedText()") == "Larkfield Analytic Ltd"
    window.press("High 4")
    window.press("Apply all (")
    assert len(remarks(window)) == 4 and "Review complete · 5 still open" in window.page.inner_text(".summary")
    window.press("High 4")
    window.page.get_by_label("Show").select_option("open")
    assert badges(window) == ["Medium"] * 3 + ["Low"] * 2


def test_a_comment_is_for_the_other_side_unless_the_lawyer_says_not(in_word):
    window = in_word(FAULTY)
    window.press("Comment", window.card(WORDS))
    window.page.get_by_label("Comments for").select_option("internal")
    window.press("Comment", window.card(BLANK))
    theirs, ours = remarks(window)
    assert theirs.endswith("Please confirm which is intended.") and ours.startswith("[Internal] Medium")
    assert not read(window.docx()).revisions


def test_the_wording_can_be_edited_first(in_word):
    window = in_word(FAULTY)
    correct(window)
    window.page.get_by_role("radio", name="Our side only").check()
    window.page.get_by_role("textbox", name="Comment").fill("We would take 60.")
    window.page.get_by_role("radio", name="The other side").check()
    window.press("Save")
    assert view(window.docx()) == view(FAULTY)
    window.press("Apply", window.card(WORDS))
    assert "thirty ([-Lawyer:45-]⟦{+Lawyer:30+}⟧) days" in view(window.docx())
    assert [each.endswith("We have corrected it; please confirm.") for each in remarks(window)] == [True]


def test_decisions_survive_closing_the_pane_and_reviewing_again(in_word):
    window = in_word(EXAMPLE)
    window.press("Apply", window.card(NAME))
    window.press("Comment", window.card(WORDS))
    window.press("Dismiss", window.card(BLANK))
    window.page.get_by_label("Another reason").fill("Filled in at signing")
    window.press("Dismiss", window.card(BLANK))
    window.reopen()
    assert window.page.locator(".card .verdict").all_inner_texts() == [
        "Comment added",
        "Tracked change made",
        "Dismissed: Filled in at signing",
    ]
    window.word("addParagraph(0, 'Draft')")
    window.reopen()
    assert "8 findings" in window.page.inner_text(".summary")
    assert window.page.locator(".card .verdict").all_inner_texts() == [
        "Comment added",
        "Dismissed: Filled in at signing",
    ]
    window.press("Undo", window.card(WORDS))
    assert len(remarks(window)) == 1


@pytest.mark.parametrize(
    ("action", "is_same"),
    [("texts()", True), ("rejectAll()", False), ("type(2, 8, 9, '')", False), ("type(0, 16, 24, 'Supplier')", False)],
)
def test_reopening_reviews_again_only_what_has_changed(in_word, action, is_same):
    window = in_word(word(*CLAUSES, p("3. Fee 1.5% ", deleted("net "), "a year.")))
    correct(window)
    window.press("Apply", window.card(WORDS))
    review = window.state("state.review.id")
    window.word(action)
    window.press("Export…")
    assert (window.page.locator("dialog .trouble").count() == 0) == is_same
    window.reopen()
    assert (window.state("state.review.id") == review) == is_same
    assert ("Tracked change made" in window.page.inner_text(".cards")) == is_same


def test_typed_wording_outlasts_a_look_at_something_else(in_word):
    window = in_word(FAULTY)
    correct(window)
    window.press("Medium 1")
    window.press("Edit", window.card(BLANK))
    window.press("Medium 1")
    window.press("Edit", window.card(WORDS))
    assert "(30)" in window.page.get_by_label("Wording").input_value()


def test_each_repeat_can_be_visited(in_word):
    window = in_word(word(*CLAUSES, "3. Fee. The fee is [●]."))
    window.press("1 of 2 ›")
    assert window.word("selection()") == {"paragraph": 2, "start": 19, "end": 22}


def test_an_unsaved_document_keeps_its_decisions_too(in_word):
    window = in_word(word("An unsaved draft", *CLAUSES), url="")
    window.press("Dismiss", window.card(BLANK))
    window.press("Not an error")
    window.press("Review again")
    assert "Dismissed: Not an error" in window.card(BLANK).inner_text()


def test_a_review_goes_by_the_name_that_the_document_has_now(in_word):
    window = in_word(FAULTY)
    window.word("saveAs('/Deals/second draft.docx')")
    window.press("Review again")
    assert window.state("state.review.file") == "second draft.docx"


@pytest.mark.parametrize("version", ["1.1", "1.9"])
def test_a_selection_is_reviewed_by_itself(in_word, version):
    window = in_word(FAULTY, wordApi=version)
    window.press("Review selection")
    assert "Select some text" in window.page.inner_text(".banner.error")
    window.word("select(1, 3, 1, 12)")
    window.press("Review selection")
    assert badges(window) == ["Medium"] and "1 finding in the selection" in window.page.inner_text(".summary")


def test_an_older_word_gets_the_redline_as_a_new_document(in_word):
    window = in_word(EXAMPLE, wordApi="1.3")
    window.card(NAME).click()
    window.press("Apply", window.card(NAME))
    assert window.word("selectedText()") == "Larkfield Analytic Ltd" and view(window.docx()) == view(EXAMPLE)
    window.press("Redline and reports…")
    window.press("Create")
    [opened] = map(b64decode, window.word("opened"))
    assert "[-Zhupi:Analytic-]{+Zhupi:Analytics+}" in view(opened) and len(read(opened).remarks) == 1


def test_the_oldest_gets_a_download(in_word):
    window = in_word(EXAMPLE, wordApi="1.1", url="https://files.example/Deals/Master%20100%25+1.docx?web=1")
    window.press("Redline and reports…")
    with window.page.expect_download() as download:
        window.press("Create")
    assert download.value.suggested_filename == "Master 100%+1.redline.docx"
    assert len(read(download.value.path()).remarks) == 9


def test_a_web_view_that_cannot_run_the_pane_links_to_the_workspace(in_word, server):
    page = in_word(FAULTY).page
    page.add_init_script("delete window.HTMLDialogElement")
    page.route("**/pane.js", lambda route: route.abort())
    page.reload()
    assert page.get_by_role("link").evaluate("(link) => link.href") == server.link


@pytest.mark.parametrize("profile", ["windows", "web"])
def test_a_locked_form_offers_a_working_copy_or_a_list(in_word, profile):
    window = in_word(locked("forms"), profile=profile)
    if profile == "windows":  # its file does not show the lock
        window.press("Apply all (")
        assert window.page.inner_text(".tally p") == "2 not applied."
    correct(window)
    window.press("Apply", window.card(WORDS))
    for offer in ("Working copy", "List of changes"):
        window.press(offer)
        window.press("Create")
    copy, listed = map(b64decode, window.word("opened"))
    assert "{+Zhupi:30+}" in view(copy) and not read(copy).locked and PAYMENT.replace("45", "30") in texts(listed)
    assert view(window.docx()) == view(FAULTY)


def test_a_document_locked_to_tracked_changes_takes_ours(in_word):
    window = in_word(locked("trackedChanges"), profile="mac")
    correct(window)
    window.press("Apply", window.card(WORDS))
    assert "{+Lawyer:30+}" in view(window.docx())


@pytest.mark.parametrize("profile", ["windows", "web"])
def test_a_failed_getfileasync_falls_back_on_the_body(in_word, profile):
    window = in_word(EXAMPLE, profile=profile, switches={"getFileFails": 1})
    window.press("Apply", window.card(NAME))
    assert "whole file" in window.page.inner_text(".banner") and "{+Lawyer:Analytics+}" in view(window.docx())


def test_a_server_that_goes_away_and_comes_back(in_word, tmp_path):
    with pane_server(tmp_path, "--http") as server:
        window = in_word(FAULTY, on=server)
        window.page.evaluate("navigator.serviceWorker.ready")
        server.stop()
        window.press("Comment", window.card(WORDS))
        assert "decisions will be saved" in window.page.inner_text(".banner") and len(remarks(window)) == 1
        fresh = window.context.new_page()
        fresh.goto(window.page.url)
        assert "server is not running" in fresh.inner_text("h1")
        server.start()
        expect(window.page.locator(".banner")).to_have_count(0, timeout=60_000)
        assert server.client().get("/api/v1/reviews").json()["reviews"][0]["complete"]
        server.stop()
        window.press("Review again")
        assert "zhupi serve" in window.page.inner_text(".banner") and "Comment added" in window.card(WORDS).inner_text()


def test_html_is_shown_as_text(in_word):
    markup = "<img src=x onerror=alert(1)><script>alert(2)</script>"
    window = in_word(word(f"1. {markup}. Pay within thirty (45) days {markup}"), url=f"C:\\{markup[:28]}.docx")
    window.press("Dismiss", window.card(WORDS))
    window.page.get_by_label("Another reason").fill(markup)
    window.page.keyboard.press("Enter")
    window.settle()
    assert markup in window.page.inner_text(".card")
    window.press("Undo")
    assert (
        "<img src=x" in window.page.inner_text("blockquote")
        and window.page.locator("body img, body script").count() == 0
    )


def test_the_keyboard_is_enough(in_word):
    window = in_word(EXAMPLE)

    def keys(*pressed):
        for each in pressed:
            window.page.keyboard.press(each)
        window.settle()
        return window.page.evaluate("document.activeElement.textContent")

    before_the_cards = window.page.locator(":is(.top, .overview) :is(button, select)").count()
    assert keys(*["Tab"] * (before_the_cards + 1), *["ArrowDown"] * 3, "Enter") == NAME and window.word(
        "selectedText()"
    ).startswith("Larkfield")
    assert keys("Tab", "Tab", "Tab", "Enter") == "Undo" and len(remarks(window)) == 1
    assert keys("Enter") == "Apply" and remarks(window) == []
    assert keys("Tab", "Tab", "Tab", "Enter") == "Not an error"
    assert keys("Escape") == "Apply"


@pytest.mark.parametrize(
    ("language", "name", "first"),
    [("en-US", "services-agreement", "Dates conflict"), ("zh-CN", "采购合同", "大小写不一致")],
)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_state_is_accessible(in_word, violations, language, name, first, theme):
    window = in_word((EXAMPLES / f"{name}.docx").read_bytes(), language=language, theme=theme)
    page = window.page
    assert page.inner_text(".title") == first and page.get_attribute("html", "data-theme") == theme
    window.word("type(WordDouble.texts().findIndex((each) => /Larkfield Analytic |精密仪表/.test(each)), 0, 0, 'x')")
    found = violations(page)
    steps = [".card .actions :nth-child(2)", ".card form .subtle", ".card .actions :nth-child(3)", ".reasons button"]
    for step in [*steps, "[data-key=selection]", "[data-key=all]", ".tally button", "[data-key=export]"]:
        page.locator(step).first.click()
        window.settle()
        found += violations(page)
    assert found == []
