"""A review for our side, in the pane and the workspace."""

from base64 import b64decode

import pytest
from playwright.sync_api import expect

from bench.applying import PROFILES, judge
from docx_ops import read
from tests.supply_deal import BUYER, CLAUSES, CONTRACT, LAST, PAYMENT, PLAYBOOK, PRIVATE, WARRANTY
from tests.word import texts, view, word

pytestmark = pytest.mark.needs("chromium", "npm-tools")
expect.set_options(timeout=60_000)

PAY, FREE, QUICK = "Too little time to pay", "Repairs are not free", "Repairs have no deadline"
INSURED, AUDIT, SPARES = (
    "The Seller shall stay insured.",
    "The Buyer may audit the works.",
    "The Seller shall stock spares.",
)


@pytest.fixture
def key(new_user):
    return new_user(PLAYBOOK)


def choose(window, side):
    window.page.locator(".sides button", has_text=side).click()
    window.settle()
    return window


def added(window):
    now = window.word("texts()")
    return now[now.index(LAST) + 1 : -1]


def test_a_side_is_chosen_once_and_remembered(in_word, key):
    window = in_word(CONTRACT, key=key)
    expect(window.page.locator(".stance")).to_contain_text("neutral")
    choose(window, BUYER).press("Remember")
    expect(window.page.locator(".overview .banner")).to_contain_text("is remembered")
    following = in_word(CONTRACT, key=key)
    expect(following.page.locator(".stance")).to_contain_text("for Buyer")
    following.press("Dismiss", following.card(PAY))
    following.press("We accept the risk")
    following.press("Change…")
    dialog = following.page.get_by_role("dialog")
    dialog.get_by_text("Our companies").click()
    following.press(f"Remove {BUYER}")
    dialog.get_by_label("Governing law").fill("new york")
    following.press("Review again", dialog)
    following.press("Review again")
    expect(following.page.locator(".stance")).to_contain_text("Law: New York")
    assert "Dismissed" in following.card(PAY).inner_text()
    assert following.server.client(key).get("/api/v1/companies").json() == {"names": []}


def test_a_side_that_no_longer_fits_is_no_dead_end(in_word, key):
    window = choose(in_word(CONTRACT, key=key), "Seller")
    without_a_seller = "A lease between Ada Lettings Ltd (the “Landlord”) and Bo Shops Ltd (the “Tenant”)."
    other = in_word(word(without_a_seller, "1. The Tenant shall pay the Landlord."), key=key, url=window.options["url"])
    expect(other.page.locator(".banner.warning")).to_contain_text("no longer a party")
    other.word(f"type(0, 0, {len(without_a_seller)}, 'Nobody.')")
    other.word("type(1, 0, 37, 'Nothing.')")
    other.page.evaluate("async () => (await import('/static/app/briefing.js')).correct({side: 'Ada Lettings'})")
    expect(other.page.locator(".summary")).to_contain_text("not a party to this contract")
    other.press("Review without that choice")
    expect(other.page.locator(".stance")).to_contain_text("neutral")


def test_the_overview_leads_to_cards_and_words(in_word, key, violations):
    window = in_word(CONTRACT, key=key)
    found, panel = violations(window.page), window.page.locator(".panel")
    choose(window, "Buyer").press("Low 0")
    window.press("Negotiate first")
    window.press(PAY, panel)
    assert window.page.evaluate("document.activeElement.textContent") == PAY and "10 days" in window.word(
        "selectedText()"
    )
    found += violations(window.page)
    window.press("Key terms")
    window.press("4 May 2026", panel)
    assert window.word("selectedText()") == "4 May 2026"
    found += violations(window.page)
    window.press("Checklist")
    window.press("Notices may be spoken", panel)
    assert "in writing" in window.word("selectedText()")
    assert panel.locator("summary").all_inner_texts() == ["Not met 6", "Met 1", "Left to a model 1"]
    expect(panel.get_by_text("gifts")).to_be_hidden()
    found += violations(window.page)
    window.press("Change…")
    window.page.wait_for_selector("dialog")
    assert found + violations(window.page) == []


def test_a_fallback_is_stored_and_is_what_word_gets(in_word, key):
    window = choose(in_word(CONTRACT, key=key), "Buyer")
    window.card(PAY).get_by_label("Preferred wording").focus()
    window.page.keyboard.press("ArrowDown")
    window.settle()
    window.reopen()
    window.press("Apply", window.card(PAY))
    assert PAYMENT.replace("10", "30") in window.word("texts()")
    assert [each.text for each in read(window.docx()).remarks] == ["We pay monthly."]


@pytest.mark.parametrize("profile", PROFILES)
def test_new_clauses_count_on_in_any_order(in_word, key, profile):
    window = choose(in_word(CONTRACT, key=key, profile=profile), "Buyer")
    for title in ("No spares", "No insurance", "No audit", QUICK, FREE):
        window.press("Apply", window.card(title))
    assert added(window) == [f"4.3 {SPARES}", f"4.4 {INSURED}", f"4.5 {AUDIT}"]
    assert f"{WARRANTY} Repairs take a week. Repairs are free." in window.word("texts()")
    for title in ("No spares", QUICK):
        window.press("Undo", window.card(title))
    assert (
        added(window) == [f"4.3 {INSURED}", f"4.4 {AUDIT}"] and f"4.5 {SPARES}" in window.card("No spares").inner_text()
    )
    assert f"{WARRANTY} Repairs are free." in window.word("texts()") and not window.state("state.troubles.size")
    for title in ("No audit", FREE, "No insurance"):
        window.press("Undo", window.card(title))
    assert view(window.docx()) == view(CONTRACT) and not read(window.docx()).remarks


@pytest.mark.needs("shared")
@pytest.mark.parametrize("profile", PROFILES)
def test_all_together_leave_no_gap_and_match_the_export(in_word, key, profile):
    window = choose(in_word(CONTRACT, key=key, profile=profile), "Buyer")
    window.press("Apply", window.card("No spares"))
    window.press("Dismiss", window.card("No audit"))
    window.press("We accept the risk")
    window.press("Apply all (")
    assert (added(window), judge(CONTRACT, window)) == ([f"4.3 {SPARES}", f"4.4 {INSURED}"], [])
    review = window.state("state.review.id")
    window.reopen()
    assert window.state("state.review.id") == review
    window.press("Review again")
    assert window.page.locator(".card.open").count() == 0
    window.press("Undo", window.card("No audit"))
    window.press("Apply", window.card("No audit"))
    assert added(window)[1:] == [f"4.4 {INSURED}", f"4.5 {AUDIT}"]


def test_a_reworded_clause_keeps_its_place_in_the_count(in_word, key):
    window = choose(in_word(CONTRACT, key=key), "Buyer")
    window.press("Apply", window.card("No spares"))
    window.press("Edit", window.card("No audit"))
    wording = window.page.locator("textarea").first
    wording.fill(wording.input_value().replace("works", "books"))
    window.press("Apply", window.card("No audit"))
    window.word(f"type({len(CLAUSES)}, 18, 23, 'inspect')")
    window.press("Undo", window.card("No spares"))
    assert "could not be renumbered" in window.card("No spares").inner_text()
    window.press("Apply", window.card("No insurance"))
    assert added(window) == [f"4.3 {SPARES}", "4.4 The Buyer may inspect the books.", f"4.5 {INSURED}"]


def test_a_private_finding_stays_out_of_the_document(in_word, key):
    window = choose(in_word(PRIVATE, key=key), "乙方")
    card = window.page.locator(".card", has_text="For our side only")
    expect(card.locator(".authorities")).to_contain_text("585")
    window.press("Noted", card)
    assert view(window.docx()) == view(PRIVATE) and "internal redline only" in window.page.inner_text(".cards")


def test_reports_in_the_pane(in_word, key):
    window = choose(in_word(CONTRACT, key=key), "Buyer")

    def export(kind):
        window.press("Export…")
        window.page.get_by_role("group", name="Internal").get_by_label(kind).check()
        window.press("Create")

    export("Report in Word")
    with window.page.expect_download() as download:
        export("Issues list")
    [opened] = map(b64decode, window.word("opened"))
    assert "pay late" in "".join(texts(opened)) and download.value.suggested_filename.endswith(".xlsx")


def test_the_workspace(visit, key, violations):
    page = visit(key)
    page.set_input_files("[type=file]", {"name": "a.docx", "mimeType": "application/zip", "buffer": CONTRACT})
    page.locator(".sides button", has_text="Buyer").click()
    for title in ("No spares", "No audit"):
        page.locator(".panel").wait_for()
        page.locator(".card .title", has_text=title).click()
        page.locator(".card[aria-current] .lead").click()
        expect(page.locator(".card[aria-current] .verdict")).to_be_visible()
    expect(page.locator(".sheet .added")).to_contain_text([f"4.3 {SPARES}", f"4.4 {AUDIT}"])
    page.get_by_role("button", name="Key terms").click()
    page.locator(".terms").get_by_role("button", name=BUYER).click()
    expect(page.locator(".sheet .pointed")).to_have_text(BUYER)
    assert violations(page) == []
    page.locator("[data-key=export]").click()
    page.get_by_label("Report as a web page").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Create").click()
    assert "pay late" in download.value.path().read_text(encoding="utf-8")
    page.get_by_role("link", name="All reviews").click()
    expect(page.locator(".history tbody th")).to_have_text(["a.docx · Buyer"])
