import pytest

from docx_ops import FileError, Span, package, read
from docx_ops.number_formats import spell
from tests.word import (
    THEIRS,
    deleted,
    edit,
    field,
    inserted,
    item,
    labels,
    levels,
    p,
    r,
    table,
    texts,
    unzipped,
    word,
    zipped,
)


def test_the_body_comes_first_and_then_the_other_stories():
    data = word(
        p("a", '<r><footnoteReference id="2"/></r>'),
        table(["b", table(["c"]) + p("d")]),
        "",
        main="renamed",
        header=p("head"),
        footer=p("foot"),
        footnotes=f'<footnote id="0" type="separator">{p("-")}</footnote><footnote id="2">{p("note")}</footnote>',
    )
    found = [(each.story, each.text) for each in read(data).paragraphs]
    assert found == [
        *(("body", each) for each in [*"abcd", ""]),
        ("header", "head"),
        ("footer", "foot"),
        ("footnote", "note"),
    ]


def test_cells_know_their_place_through_merges_and_deleted_rows():
    gone = f'<tr><trPr><del id="1" {THEIRS}/></trPr><tc>{p("gone")}</tc></tr>'
    merged = f'<tr><tc><tcPr><gridSpan val="2"/></tcPr>{p("a")}</tc><tc>{p("b")}</tc></tr>'
    assert [each.cell for each in read(word(f"<tbl>{gone}{merged}</tbl>")).paragraphs] == [(0, 0, 0, 2), (0, 0, 2, 1)]


def form_field(data):
    return f'<r><fldChar fldCharType="begin"><ffData>{data}</ffData></fldChar></r><r><fldChar fldCharType="end"/></r>'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("<r><t>a</t><tab/><br/><noBreakHyphen/><softHyphen/><t>b</t></r>", "a\t\n-b"),
        (field("PAGE", "3"), "3"),
        ('<r><sym font="Wingdings" char="F0FE"/><sym font="Wingdings 2" char="00A3"/></r>', "☑☐"),
        (r("R", '<rFonts ascii="Wingdings 2"/>'), "☑"),
        (form_field("<checkBox><default val='0'/><checked/></checkBox>".replace("'", '"')), "☒"),
        (form_field('<ddList><result val="1"/><listEntry val="no"/><listEntry val="yes"/></ddList>'), "yes"),
        (field("eq \\o\\ac(□,√)", "").replace('<r><fldChar fldCharType="separate"/></r>', ""), "☑"),
        (f"<r><ruby><rt>{r('hé')}</rt><rubyBase>{r('合')}</rubyBase></ruby></r>", "合"),
        ("<r><t>a<!-- aside -->b</t></r>", "ab"),
    ],
)
def test_text(content, text):
    assert texts(word(p(content))) == [text]


@pytest.mark.parametrize(
    ("block", "marks"),
    [
        (p(r("x", "<vanish/>")), ["hidden"]),
        (p(r("x", '<rStyle val="Secret"/>')), ["hidden"]),
        (p(r("x", '<rStyle val="Secret"/><vanish val="0"/>')), []),
        (p(r("x", '<color val="FEFEFE"/>')), ["white"]),
        (p(r("x", '<color val="000000"/><highlight val="black"/>')), ["white"]),
        (p(r("x", '<color val="FFFFFF"/>'), properties='<shd fill="003366"/>'), []),
        (table(['<tcPr><shd fill="003366"/></tcPr>' + p(r("x", '<color val="FFFFFF"/>'))]), []),
        (p(r("x", '<sz val="2"/>')), ["tiny"]),
        (p(r("x", '<sz val="16"/>')), []),
    ],
)
def test_concealed_text_is_read_and_marked(block, marks):
    (paragraph,) = read(word(block, styles='<style styleId="Secret"><rPr><vanish/></rPr></style>')).paragraphs
    assert (paragraph.text, [each.kind for each in paragraph.marks]) == ("x", marks)


def test_pending_changes_are_listed():
    found = [(e.kind, e.author, e.text, e.span) for e in read(word(p("a", deleted("b"), inserted("cd")))).revisions]
    assert found == [("deletion", "Them", "b", Span(0, 1, 1)), ("insertion", "Them", "cd", Span(0, 1, 3))]


@pytest.mark.parametrize(
    ("formats", "items", "expected"),
    [
        ([("upperRoman", "Article %1"), ("decimalZero", "%1.%2", "<isLgl/>")], [0, 1], ["Article I", "1.01"]),
        ([("decimal", "%1"), ("lowerLetter", "(%2)")], [0, 1, 1, 0, 1], ["1", "(a)", "(b)", "2", "(a)"]),
        ([("decimal", "%1"), ("decimal", "%2", '<lvlRestart val="0"/>')], [0, 1, 0, 1], ["1", "1", "2", "2"]),
        ([("decimal", "%1"), ("decimal", "%1.%2")], [1, 0], ["1.1", "2"]),
        ([("bullet", "•")], [0], [None]),
    ],
)
def test_numbering(formats, items, expected):
    assert labels(word(*(item("x", each) for each in items), numbering=levels(*formats))) == expected


def test_a_list_style_leads_to_its_levels():
    linked = '<abstractNum abstractNumId="2"><numStyleLink val="L"/></abstractNum>'
    linked += '<num numId="2"><abstractNumId val="2"/></num>'
    styles = '<style styleId="L"><pPr><numPr><numId val="1"/></numPr></pPr></style>'
    data = word(
        item("a"), item("b", 0, 2), item("c", 0, 0), numbering=levels(("decimal", "%1.")) + linked, styles=styles
    )
    assert labels(data) == ["1.", "2.", None]


@pytest.mark.parametrize(
    ("count", "number_format", "spelled"),
    [
        (28, "lowerLetter", "bb"),
        (14, "upperRoman", "XIV"),
        (21, "ordinalText", "Twenty-first"),
        (112, "ordinal", "112th"),
        (101, "chineseCountingThousand", "一百零一"),
        (12, "chineseLegalSimplified", "壹拾贰"),
        (3, "ideographTraditional", "丙"),
        (21, "decimalEnclosedCircle", "21"),
        (10**9, "lowerLetter", "1000000000"),
    ],
)
def test_number_formats(count, number_format, spelled):
    assert spell(count, number_format) == spelled


def with_body(xml):
    return zipped(unzipped(word("a")) | {"word/document.xml": xml})


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (word("a")[:300], "cut short"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (b"\xd0\xcf\x11\xe0 old", r"\.doc"),
        (b"%PDF-1.7", "PDF"),
        (b"just words", "not a Word"),
        (zipped({"a.txt": "a"}), "not a Word"),
        (with_body("<workbook/>"), "not a Word"),
        (with_body("<a>"), "not well-formed"),
        (with_body('<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><a>&e;</a>'), "document type"),
        (word("<sdt>" * 300 + "</sdt>" * 300), "nested deeper"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_bad_files_get_one_clear_line(data, reason):
    with pytest.raises(FileError, match=reason):
        read(data, name="contract.docx")


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_SIZE", "MAX_XML_SIZE", "MAX_PARTS"])
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(package, limit, 3)
    with pytest.raises(FileError, match="limit"):
        read(word("a"))


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.docx").open("wb") as file:
        file.truncate(package.MAX_FILE_SIZE + 1)
    with pytest.raises(FileError, match="limit of 100 MB"):
        read(tmp_path / "big.docx")


def test_word_xml_reads_and_redlines_as_its_docx_does():
    data = word("Pay within ten days.", header=p("Draft"))
    parts = "".join(
        f'<k:part k:name="/{name}" k:contentType="application/xml"><k:xmlData>{xml.decode()}</k:xmlData></k:part>'
        for name, xml in unzipped(data).items()
        if not name.startswith("[")
    )
    flat = '<k:package xmlns:k="http://schemas.microsoft.com/office/2006/xmlPackage">{}</k:package>'.format
    assert texts(edit(flat(parts).encode(), ("ten", "five"))) == ["Pay within five days.", "Draft"]
    with pytest.raises(FileError, match="cannot be decoded"):
        read(flat('<k:part k:name="/a.png"><k:binaryData>a</k:binaryData></k:part>').encode())


def test_a_note_that_only_another_note_cites_is_on_no_page():
    mark = '<r><endnoteReference id="1"/></r>'
    notes = {
        "footnotes": f'<footnote id="1">{p("Shown.", mark)}</footnote>',
        "endnotes": f'<endnote id="1">{p("Never shown.")}</endnote>',
    }
    data = word(p("Terms", '<r><footnoteReference id="1"/></r>'), **notes)
    assert [each.text for each in read(data).paragraphs] == ["Terms", "Shown."]
