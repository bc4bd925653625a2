"""Scans and photos, through the real OCR. The pages are small, since a full one takes seconds."""

import io
import socket

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from docx_ops import FileError, read
from docx_ops.convert.paged import pictures
from docx_ops.convert.paged.page import DOUBTFUL, Passage, Piece
from docx_ops.convert.paged.writing import write
from review import review
from tests.pdfs import at, cells, converted, lines, pdf, picture, said, table

if pictures.has_ocr():
    from docx_ops.convert.paged import ocr
    from docx_ops.convert.paged.cleaning import cleaned

pytestmark = pytest.mark.needs("ocr")
TEXT = ["The Customer shall pay in thirty (45) days.", "The Supplier shall deliver the goods."]
ROWS = [("Desk", "200"), ("Lamp", "150")]


def drawn(content, crop=(100, 250, 1200, 480)):
    return pdfium.PdfDocument(pdf(content))[0].render(200 / 72).to_pil().convert("RGB").crop(crop)


def saved(image, kind="PNG", **options):
    image.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("OCR asked for the network"))


@pytest.mark.parametrize("turn", [90, 267])
def test_a_page_is_righted(turn):
    page = drawn(lines(*TEXT)).rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert said(converted(saved(page))) == TEXT


def test_small_print_at_the_edge_leaves_the_body_and_a_heading_there_stays():
    page = at(70, 112, "ARTICLE 5") + lines(*TEXT * 2, y=136) + at(70, 350, "Supply terms, page copy", 7)
    document = converted(saved(drawn(page, (100, 270, 1200, 1000))))
    assert (said(document)[0], said(document, "footer")) == ("ARTICLE 5", ["Supply terms, page copy"])


def test_each_frame_of_a_tiff_is_a_page_and_a_table_is_a_table():
    document = converted(saved(drawn(table(*ROWS)), "TIFF", save_all=True, append_images=[drawn(lines(*TEXT))]))
    assert cells(document) == ROWS
    assert [each.page for each in review(document).findings if each.check == "amount-mismatch"] == [2]


def test_a_photo_is_turned_as_its_camera_says():
    (exif := Image.Exif())[0x112] = 6
    [(_, _, frame)] = pictures._frames(saved(Image.new("RGB", (300, 200)), "JPEG", exif=exif))
    assert frame.shape == (300, 200, 3)


def test_a_seal_goes_and_red_print_stays():
    page = drawn(lines(*TEXT) + at(70, 230, "No refund is given.", style=".9 0 0 rg"), (100, 200, 1000, 700))
    plain, seal = cleaned(np.asarray(page)), Image.new("RGB", page.size, "white")
    ImageDraw.Draw(seal).ellipse((300, 30, 560, 290), outline=(225, 50, 60), width=9)
    stamped = cleaned(np.minimum(np.asarray(page), np.asarray(seal)))
    assert stamped[plain == 255].min() > 240 and stamped[plain < 100].max() < 128 and (stamped[400:] < 128).any()


@pytest.mark.parametrize(("words_outside", "shape"), [(False, (702, 500)), (True, (900, 700))])
def test_a_sheet_is_cut_from_the_desk_but_not_from_its_own_shadow(words_outside, shape):
    pen = ImageDraw.Draw(photo := Image.new("RGB", (700, 900), (110, 110, 110)))
    pen.polygon([(150, 100), (550, 100), (600, 800), (100, 800)], fill="white")
    pen.text((20, 830), TEXT[0] * words_outside, "black", font_size=30)
    assert cleaned(np.asarray(photo)).shape == pytest.approx(shape, abs=15)


def test_scanned_pages_take_their_place_and_a_scanners_wrong_text_is_not_believed():
    image = picture(drawn(lines(*TEXT), (0, 0, 1653, 2339)).convert("L"))
    wrong = lines("The Cust0rner sha11 pay ln thlrty (30) davs.", style="3 Tr")
    assert said(converted(pdf(image + wrong, lines("Signed.")))) == [*TEXT, "Signed."]


def test_a_figure_is_in_doubt_sooner_than_a_bracket():
    text, looks = ocr._tidied("总价(5,0元)", [1, 0.7, 0.6, 0.7, 0.7, 1, 1, 0.3])
    assert (text, [each for each, look in zip(text, looks, strict=True) if look]) == ("总价（5,0元）", [*"价5,）"])


@pytest.mark.parametrize("in_doubt", [True, False])
def test_a_finding_on_a_doubtful_character_says_so_and_corrects_nothing(in_doubt):
    text = "买方支付总价30%的定金，即人民币贰拾万元整（¥250,000）。"
    looks = bytes(DOUBTFUL * (in_doubt and each == "5") for each in text)
    document = read(write([Passage([Piece(text, looks, 3)])], [], [], {}, []))
    [finding] = [each for each in review(document).findings if each.check == "amount-mismatch"]
    assert finding.doubtful == ("第3页" in finding.message("zh")) == in_doubt
    assert not (in_doubt and finding.edits) and "扫描" not in finding.note


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: saved(Image.new("1", (12_000, 12_000))), "million pixels"),
        (lambda: saved(Image.effect_noise((99, 99), 50))[:-900], "cut short"),
        (lambda: saved(Image.new("L", (400, 400), 255)), "No text"),
        (lambda: saved(dot := Image.new("1", (1, 1)), "TIFF", save_all=True, append_images=[dot] * 500), "500 scanned"),
        (lambda: pdf(*[picture()] * 501), "500 scanned"),
    ],
)
def test_what_cannot_be_read_is_named(data, message):
    with pytest.raises(FileError, match=message):
        converted(data())


@pytest.mark.parametrize(("mark", "notes"), [("23", ["As the bank publishes it."]), ("", [])])
def test_a_footnote_leaves_the_body_if_its_mark_is_there(mark, notes):
    body = lines(f"Interest accrues at the base rate{mark} until payment.", TEXT[1])
    document = converted(saved(drawn(body + at(70, 200, "23 As the bank publishes it.", 9), (100, 250, 1200, 750))))
    assert [each.strip() for each in said(document, "footnote")] == notes and "rate until" in said(document)[0]
