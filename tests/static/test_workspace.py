"""The browser workspace."""

import pytest
from playwright.sync_api import expect

from bench.server import token_for
from docx_ops import read
from tests.word import p, table, view, word

pytestmark = pytest.mark.needs("chromium", "npm-tools")
expect.set_options(timeout=60_000)

PAYMENT = "1. Payment. The Customer shall pay within thirty (45) days."
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)<\u2215script>"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()


def drop(page, files):
    page.wait_for_selector(".drop")
    page.evaluate(
        """(files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.from(data)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [[name, list(data)] for name, data in files.items()],
    )


def test_from_an_example_to_the_redline_and_back(visit):
    page = visit()
    press(page, "Services agreement (English)")
    expect(page.locator(".pending")).to_have_text("4 high findings need your decision")
    assert "key=" not in page.url
    words = page.locator(".sheet mark", has_text="Larkfield Analytic Ltd")
    words.click()
    card = page.locator(".card[aria-current]")
    expect(card).to_contain_text("Party's name")
    top = "document.querySelector('{}').getBoundingClientRect().top".format
    page.wait_for_function(f"Math.abs({top('.card[aria-current]')} - {top('[data-active]')}) < 12")
    press(card, "Apply")
    expect(page.locator(".sheet ins")).to_contain_text("Analytics")
    press(page, "Redline and reports…")
    with page.expect_download() as download:
        press(page, "Create")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "services-agreement.redline.docx"
    assert "[-Zhupi:Analytic-]{+Zhupi:Analytics+}" in view(data) and len(read(data).remarks) == 1
    page.get_by_role("link", name="All reviews").click()
    expect(page.locator(".history:visible")).to_contain_text("8 to decide")
    page.reload()
    page.get_by_role("link", name="services-agreement.docx").click()
    expect(page.locator(".sheet ins")).to_contain_text("Analytics")


def test_several_files_join_the_list_and_can_be_deleted(visit):
    page = visit()
    drop(page, {"a.docx": word(PAYMENT), "~$a.docx": b"lock", "b.pdf": b"%PDF-1.7", "c.txt": b"All is well."})
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(["Review complete", "Failed", "1 to decide"])
    press(page, "Delete a.docx")
    press(page.get_by_role("dialog"), "Delete")
    expect(page.locator("tbody th")).to_have_text(["c.txt", "b.pdf"])
    page.get_by_role("link", name="b.pdf").click()
    expect(page.locator(".summary")).to_contain_text("damaged or cut short")


def test_html_in_the_text_and_the_name_is_shown_as_text(visit):
    page = visit()
    cells = table(["a <b>cell</b>", "a <script>alert(3)</script>"])
    drop(page, {f"{MARKUP}.docx": word(f"{PAYMENT} {MARKUP}", cells, header=p(" "), footer=p("Draft"))})
    expect(page.locator(".sheet h2")).to_have_text(["Footer"])
    expect(page.locator(".sheet td")).to_have_text(["a <b>cell</b>", "a <script>alert(3)</script>"])
    expect(page.locator(".file")).to_have_text(f"{MARKUP}.docx")
    page.get_by_role("link", name="All reviews").click()
    press(page, f"Delete {MARKUP}.docx")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    assert page.locator("body img, body script").count() == 1  # the logo


def test_a_stranger_is_asked_for_a_token(visit, violations):
    page = visit("stale")
    page.get_by_label("Token").fill("a guess")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_have_text("That token was not accepted.")
    assert violations(page) == []
    page.get_by_label("Token").fill(f" {visit.token}\u3000")
    press(page, "Sign in")
    expect(page.locator(".drop")).to_be_visible()


def test_a_long_review_shows_its_time_left_and_can_be_stopped(visit):
    page = visit()
    clauses = "\n\n".join(f"{n}. Payment. Pay within thirty (45) days of 30 February 2027." for n in range(1, 15_000))
    page.set_input_files("[type=file]", {"name": "long.txt", "mimeType": "text/plain", "buffer": clauses.encode()})
    expect(page.locator(".progress")).to_contain_text("left")
    press(page, "Stop")
    expect(page.locator(".summary")).to_contain_text("Stopped before the end")


@pytest.mark.parametrize(
    ("locale", "scheme", "width"), [("en-GB", "light", 1280), ("zh-CN", "dark", 1280), ("zh-CN", "light", 360)]
)
def test_it_is_accessible(visit, violations, locale, scheme, width):
    page = visit(locale=locale, color_scheme=scheme, viewport={"width": width, "height": 800})
    page.locator(".examples button").nth(int(locale == "zh-CN")).click()
    page.wait_for_selector(".pending")
    found = violations(page)
    page.locator("[data-key=all]").click()
    page.wait_for_selector(".tally p")
    found += violations(page)
    page.locator("nav a").first.click()
    page.wait_for_selector(".history table")
    assert found + violations(page) == []


def test_annexes_are_added_to_the_contract_on_show(visit, violations):
    page = visit()
    drop(page, {"a.docx": word("Supply Agreement", "1. Fees. The Customer shall pay the fees in Schedule 1.")})
    expect(page.locator(".card", has_text="Schedule 1")).to_have_count(1)
    press(page, "Add annexes…")
    annex = {"name": "fees.docx", "mimeType": "application/octet-stream", "buffer": word("Schedule 1", PAYMENT)}
    page.get_by_label("Files to add").set_input_files(annex)
    assert violations(page) == []
    press(page.get_by_role("dialog"), "Review again")
    expect(page.locator(".sheet h2")).to_have_text("fees.docx")
    expect(page.locator(".card")).to_contain_text("thirty (45)")
    press(page, "Redline and reports…")
    with page.expect_download() as download:
        press(page, "Create")
    assert download.value.suggested_filename == "a.redline.zip"


def test_a_review_is_shared_with_a_colleague(visit, server, violations):
    ana, bo = (token_for(server.store(), each, "sharing firm") for each in ("ana", "bo"))
    page = visit(ana)
    drop(page, {"a.docx": word(PAYMENT)})
    press(page, "Share…")
    page.get_by_label("bo", exact=True).check()
    assert violations(page) == []
    with page.expect_response("**/shares"):
        press(page, "Save")
    theirs = visit(bo)
    expect(theirs.locator(".history:visible")).to_contain_text("Shared with you")
    theirs.get_by_role("link", name="a.docx").click()
    expect(theirs.locator(".card", has_text="thirty (45)")).to_be_visible()


def test_the_language_is_chosen_and_errors_follow_it(visit, violations):
    page = visit(viewport={"width": 800, "height": 800})
    page.get_by_label("Language").select_option("pt")
    expect(page.get_by_role("heading", name="Revise um contrato")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="Acervo").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Adicionar modelos").click()
    chooser.value.set_files({"name": "a.docx", "mimeType": "a/b", "buffer": word("Olá")})
    expect(page.get_by_text("a.docx: O texto é curto demais para entrar no acervo.")).to_be_visible()
