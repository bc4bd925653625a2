import pytest

from docx_ops import (
    Comment,
    DeleteParagraph,
    EditError,
    FileError,
    InsertParagraph,
    Replace,
    Reply,
    Span,
    accept_all,
    read,
    reject_all,
)
from tests.word import (
    THEIRS,
    edit,
    field,
    find,
    inserted,
    item,
    labels,
    levels,
    p,
    r,
    table,
    texts,
    unzipped,
    view,
    word,
    zipped,
)

LINK = f"<hyperlink>{r('our site', '<u/>')}</hyperlink>"
NOTE = '<r><footnoteReference id="2"/></r>'
NOTES = f'<footnote id="2">{p("A note")}</footnote>'
LOCK = '<documentProtection edit="readOnly" enforcement="1"/>'


@pytest.mark.parametrize(
    ("paragraph", "edits", "expected"),
    [
        (p("in t", "en da", "ys"), [("ten days", "two days")], "in [-ten-]{+two+} days¶"),
        (p("pay now"), [("pay", "promptly pay")], "{+promptly +}pay now¶"),
        (p("payment"), [Replace(Span(0, 3, 7), "able")], "[-payment-]{+payable+}¶"),
        (p("a b c d"), [("a b c", "x y c")], "[-a b-]{+x y+} c d¶"),
        (p("see ", LINK, " now"), [("see our", "visit my")], "[-see -]{+visit my+}_[-our-] site_ now¶"),
        (p("see ", LINK), [("site", "page")], "see _our [-site-]{+page+}_¶"),
        (p("see ", LINK), [("site", "site.")], "see _our site_{+.+}¶"),
        (p("one", NOTE, " two"), [("one two", "three")], "[-one-]¹[- two-]{+three+}¶"),
        (p(field("FORMTEXT", "name")), [("name", "Acme")], "<|[-name-]{+Acme+}>¶"),
        (p("a"), [("a", "a\tb\nc")], "a{+\tb\nc+}¶"),
        (p(), [Replace(Span(0, 0, 0), "new")], "{+new+}¶"),
        (p("𠀀 one"), [Replace(Span(0, 2, 5), "two")], "𠀀 [-one-]{+two+}¶"),
        (p("a b c"), [("a b", "x b"), ("b c", "b y")], "[-a-]{+x+} b [-c-]{+y+}¶"),
        (p("a b c d"), [("a b ", ""), ("b c ", "")], "[-a b c -]d¶"),
        (p("a b"), [("a", "x"), ("a b", "x b")], "[-a-]{+x+} b¶"),
        (p("in ten days"), [("ten", "two", "why")], "in ⟦[-ten-]{+two+}⟧ days¶"),
        (p("a b c"), [("a b", None, "one"), ("b c", None, "two")], "⟦a ⟦b⟧ c⟧¶"),
        (p(inserted("a b c")), [("b", None, "why")], "{+Them:a +}⟦{+Them:b+}⟧{+Them: c+}¶"),
        (p("a b"), [Replace(Span(0, 2, 2), "x "), Comment(Span(0, 2, 2), "why")], "a ⟦{+x +}⟧b¶"),
    ],
)
def test_markup(paragraph, edits, expected):
    assert view(edit(word(paragraph, footnotes=NOTES), *edits)) == expected


@pytest.mark.parametrize(
    ("paragraph", "quotation", "rewording", "formatting"),
    [
        (p("a ", r("bold", "<b/>"), " c"), "bold", "new", ["b"]),
        (p(r("Fees. ", "<b/>"), r("Pay", "<i/>")), "Pay", "Now Pay", ["i"]),
        (p("100m", r("2", '<vertAlign val="superscript"/>')), "m2", "m2 net", []),
        (p("a ", r("unseen", '<color val="FFFFFF"/>')), "unseen", "seen", []),
        (p(r("a", f'<i/><rPrChange id="1" {THEIRS}><rPr/></rPrChange>')), "a", "b", ["i"]),
    ],
)
def test_new_words_look_like_the_plain_text_around_them(paragraph, quotation, rewording, formatting):
    after = edit(word(paragraph), (quotation, rewording))
    assert [each.tag.rpartition("}")[2] for each in find(after, "//w:ins//w:rPr/*")] == formatting


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ([("30 days", "30 business days"), ("30 days", "30 calendar days")], "Two edits"),
        ([("30", "45"), ("30 days", "60 days")], "Two edits"),
        ([DeleteParagraph(0), ("Pay", "Please Pay")], "Two edits"),
        ([Replace(Span(0, 5, 99), "x")], "not a range"),
        ([DeleteParagraph(-1)], "no paragraph -1"),
        ([("Pay", "P\x07ay")], "U\\+0007"),
        ([("Pay", "x" * 60_000)], "limit"),
        ([Reply("9", "Yes")], "no comment 9"),
        ([("a", "b")], "more than once"),
        ([("60 days", "x")], "not in the document"),
    ],
)
def test_refusals(edits, reason):
    with pytest.raises(EditError, match=reason):
        edit(word("Pay in 30 days"), *edits)


def test_new_paragraphs_are_numbered_with_their_neighbours():
    data = word(item("a"), item("b"), numbering=levels(("lowerLetter", "(%1)")))
    after = edit(data, InsertParagraph(0, "one", "why"), InsertParagraph(0, "two"), InsertParagraph(1, "three"))
    assert list(zip(labels(after), texts(after), strict=True)) == [
        ("(a)", "a"), ("(b)", "one"), ("(c)", "two"), ("(d)", "b"), ("(e)", "three"),
    ]  # fmt: skip
    assert read(after).remarks[0].span == Span(1, 0, 3)


def test_a_section_break_is_neither_copied_nor_lost():
    data = word(p("a", properties="<sectPr/>"), "b")
    assert len(find(edit(data, InsertParagraph(0, "new")), "//w:p[2]//w:sectPr | //w:p[1]//w:sectPr")) == 1
    assert view(edit(data, DeleteParagraph(0))) == "[-a-]¶b¶"


def test_clearing_a_cell_keeps_its_row():
    assert texts(accept_all(read(edit(word(table(["TBD", ""]), "x"), ("TBD", ""))))) == ["", "", "x"]


def test_the_paragraph_between_two_tables_stays():
    after = edit(word(table(["a"]), "gap", table(["b"]), "end"), ("gap", ""))
    assert texts(accept_all(read(after))) == ["a", "", "b", "end"]


def test_a_note_goes_with_its_paragraph_and_only_then():
    data = word(p("Clause", NOTE), "Next", footnotes=NOTES)
    assert texts(edit(data, ("Clause", "Term"))) == ["Term", "Next", "A note"]
    gone = edit(data, DeleteParagraph(0))
    assert view(gone, "footnotes") == "[-A note-]¶"
    assert not find(accept_all(read(gone)), "//w:footnote", "footnotes")
    assert texts(reject_all(read(gone))) == texts(data)


def test_an_equation_is_edited_as_an_equation():
    after = edit(word(p("<m:oMath><m:r><m:t>x+365</m:t></m:r></m:oMath>")), ("365", "360"))
    assert texts(after) == ["x+360"] and not find(after, "//w:t")


def test_the_same_edits_again_add_nothing():
    edits = [("30 days", "30 days net", "why"), InsertParagraph(0, "New.", "because")]
    once = edit(word("Pay in 30 days", "End"), *edits)
    twice = edit(once, *edits)
    assert view(twice) == view(once) and len(read(twice).remarks) == 2


def test_untouched_parts_keep_their_bytes():
    data = word("a", styles='<style  styleId="x" />', header=p("h"))
    before, after = unzipped(data), unzipped(edit(data, ("a", "b")))
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


def test_the_lock_stays_unless_asked():
    data = word("a", settings=LOCK)
    assert read(edit(data, ("a", "b"))).locked
    assert not read(edit(data, ("a", "b"), unlock=True)).locked


def test_a_template_saved_as_a_document_is_declared_as_one():
    parts = unzipped(word("a"))
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"document.main", b"template.main")
    assert b"document.main" in unzipped(edit(zipped(parts), ("a", "b")))["[Content_Types].xml"]


def test_macros_stay_and_need_their_own_suffix():
    link = (
        '<Relationship Id="v" Type="http://schemas.microsoft.com/office/2006/relationships/vbaProject" Target="v.bin"/>'
    )
    data = zipped(unzipped(word("a", links=link)) | {"word/v.bin": b"code"})
    saved = unzipped(edit(data, ("a", "b")))
    assert read(data).suffix == ".docm" and saved["word/v.bin"] == b"code"
    assert b"macroEnabled" in saved["[Content_Types].xml"]
    with pytest.raises(FileError, match=r"\.docm"):
        edit(data, ("a", "b"), suffix=".docx")


def test_rejecting_undoes_a_change_of_format():
    changed = r("a", f'<b/><rPrChange id="1" {THEIRS}><rPr><i/></rPr></rPrChange>')
    document = read(word(p(changed)))
    assert [len(find(reject_all(document), f"//w:{each}")) for each in ("b", "i", "rPrChange")] == [0, 1, 0]
    assert [len(find(accept_all(document), f"//w:{each}")) for each in ("b", "i", "rPrChange")] == [1, 0, 0]


def test_the_last_paragraph_keeps_its_page_break_when_one_follows_it():
    data = word(p("One"), p("Two", properties="<pageBreakBefore/>"))
    assert texts(accept_all(read(edit(data, InsertParagraph(1, "Three"))))) == ["One", "Two", "Three"]
