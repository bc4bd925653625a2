"""Thirty-eight ways in which other redliners fail, as their users reported them."""

from datetime import datetime, timedelta, timezone

import pytest
from lxml import etree

from docx_ops import DeleteParagraph, InsertParagraph, ProofError, Reply, accept_all, read, reject_all
from docx_ops.markup import Markup
from review import review
from tests.word import (
    THEIRS,
    R,
    W,
    deleted,
    edit,
    field,
    find,
    inserted,
    item,
    labels,
    levels,
    p,
    r,
    root,
    table,
    text_box,
    texts,
    unzipped,
    view,
    word,
    zipped,
)

DECIMAL = levels(("decimal", "%1."), ("decimal", "%1.%2"))
NOTE = '<r><footnoteReference id="2"/></r>'


def commented(*paragraphs, number=7):
    anchored = f'<commentRangeStart id="{number}"/>{r("Pay")}<commentRangeEnd id="{number}"/>'
    return word(
        p(anchored, f'<r><commentReference id="{number}"/></r>', " now."),
        comments=f'<comment id="{number}" {THEIRS}>{"".join(map(p, paragraphs))}</comment>',
    )


def test_01_our_words_inside_their_insertion_are_ours():
    after = edit(word(p(inserted("pay in ten days"))), ("ten", "five"))
    assert view(after) == "{+Them:pay in [-ten-]+}{+five+}{+Them: days+}¶"


def test_02_a_second_replacement_strikes_the_first():
    twice = edit(edit(word("in ten days"), ("ten", "five")), ("five", "two"))
    assert view(twice) == "in [-ten-]{+[-five-]+}{+two+} days¶"
    assert texts(accept_all(read(twice))) == ["in two days"]


def test_03_the_negotiation_so_far_survives():
    after = edit(word(p("a ", deleted("b"), inserted("c"), " d")), ("d", "e"))
    assert view(after) == "a [-Them:b-]{+Them:c+} [-d-]{+e+}¶"


@pytest.mark.parametrize(
    "damage",
    [
        lambda markup: setattr(markup.pieces[0].element, "text", "lost"),
        lambda markup: markup.elements[0].getparent().remove(markup.elements[0].getnext()),
        lambda markup: markup.pieces[0].element.getparent()[0].clear(),
        lambda markup: setattr(markup.elements[0].getnext()[0][0], "text", "far away"),
        lambda markup: setattr(markup.insertions[0][1], "text", "six"),
    ],
)
def test_04_output_that_is_wrong_is_never_returned(monkeypatch, damage):
    change = Markup.change
    monkeypatch.setattr(Markup, "change", lambda self, each: (change(self, each), damage(self)))
    with pytest.raises(ProofError, match="nothing was written"):
        edit(word(p(r("in ten days", "<b/>")), "next"), ("ten", "five"))


def test_05_new_ids_count_up_from_any_kind():
    after = edit(word(p('<bookmarkStart id="500" name="a"/>', "one", '<bookmarkEnd id="500"/>')), ("one", "two"))
    ids = find(after, "//w:ins/@w:id | //w:del/@w:id")
    assert len(set(ids)) == 2 and min(map(int, ids)) > 500


def test_06_a_deleted_clause_takes_its_number_with_it():
    after = edit(word(item("a"), item("b"), item("c"), numbering=DECIMAL), ("b", ""))
    assert view(after) == "a¶[-b-]-¶c¶"
    assert labels(accept_all(read(after))) == ["1.", "2."]


@pytest.mark.parametrize("after", [0, 1])
def test_07_a_rejected_paragraph_leaves_no_blank(after):
    changed = edit(word("a", "b"), InsertParagraph(after, "new"))
    assert view(changed) == ["a¶{+new+}+¶b¶", "a¶b+¶{+new+}¶"][after]
    assert texts(reject_all(read(changed))) == ["a", "b"]


def test_08_a_resolved_mark_joins_its_text_to_the_next():
    data = word(p("one ", properties=f'<rPr><del id="1" {THEIRS}/></rPr>'), "two")
    assert texts(data) == ["one two"]
    assert view(accept_all(read(data))) == "one two¶"
    assert texts(reject_all(read(data))) == ["one ", "two"]


def test_09_deleting_the_last_paragraph_takes_the_mark_before_it():
    after = edit(word(item("a"), "b", "c", numbering=DECIMAL), DeleteParagraph(1), DeleteParagraph(2))
    assert view(after) == "a-¶[-b-]-¶[-c-]¶"
    assert (texts(accepted := accept_all(read(after))), labels(accepted)) == (["a"], ["1."])


def test_10_a_deleted_table_has_each_row_marked():
    after = edit(word("x", table(["a", "b"], ["c", "d"]), "y"), *map(DeleteParagraph, range(1, 5)))
    assert len(find(after, "//w:tr/w:trPr/w:del")) == 2
    assert not find(accept_all(read(after)), "//w:tbl")
    assert texts(reject_all(read(after))) == list("xabcdy")


def test_11_splitting_a_run_keeps_its_children_in_order():
    run = "<r><t>one</t><tab/><t>two three</t><br/><drawing/><t>four</t></r>"
    assert view(edit(word(p(run)), ("two", "2"))) == "one\t[-two-]{+2+} three\n▣four¶"


def test_12_a_picture_inside_replaced_words_stays():
    after = edit(word(p("<r><t>a b</t><drawing/><t>c d</t></r>")), ("bc", "x"))
    assert view(accept_all(read(after))) == "a ▣x d¶"


def test_13_split_text_keeps_its_spaces():
    after = edit(word(p("<r><t>one two three</t></r>")), ("two", "2"))
    assert find(after, "//w:t/@xml:space | //w:delText/@xml:space") == ["preserve"] * 4


@pytest.mark.parametrize(
    ("quotation", "rewording", "expected"),
    [
        ("see 5.2 now", "now", "[-see <|5.2> -]now¶"),
        ("5.2", "5.3", "see [-<|5.2>-]{+5.3+} now¶"),
        ("5.2 now", "5.2 and 6 now", "see <|5.2> {+and 6 +}now¶"),
        ("5.2", "5.2,", "see <|5.2>{+,+} now¶"),
    ],
)
def test_14_fields_stay_balanced_in_both_views(quotation, rewording, expected):
    after = edit(word(p("see ", field("REF a \\r", "5.2"), " now")), (quotation, rewording))
    assert view(after) == expected
    assert not find(after, "//w:del//w:instrText")
    assert view(reject_all(read(after))) == "see <|5.2> now¶"


def test_15_an_unchanged_cross_reference_is_left_alone():
    after = edit(word(p("under ", field("REF a \\r", "7"), " only")), ("under 7 only", "per 7 alone"))
    assert view(after) == "[-under-]{+per+} <|7> [-only-]{+alone+}¶"


def test_16_splitting_a_wrapper_copies_no_marker():
    theirs = inserted('<bookmarkStart id="1" name="a"/>', "one two three", '<bookmarkEnd id="1"/>')
    after = edit(word(p(theirs)), ("two", "2"))
    assert len(find(after, "//w:bookmarkStart")) == len(find(after, "//w:bookmarkEnd")) == 1


def test_17_accepting_a_nested_deletion_leaves_no_empty_wrapper():
    after = edit(word(p("a ", inserted("b"), " c ", f"<hyperlink>{r('d')}</hyperlink>")), ("b", ""), ("d", ""))
    assert not find(accept_all(read(after)), "//w:ins | //w:del | //w:hyperlink")


def test_18_english_is_marked_by_whole_words():
    after = edit(word("The payment of $1,250.00 is due"), ("payment of $1,250.00", "payments of $1,750.00"))
    assert view(after) == "The [-payment-]{+payments+} of $[-1,250.00-]{+1,750.00+} is due¶"


def test_19_chinese_is_marked_by_short_phrases():
    sentence = "甲方应于验收合格后三十日内支付全部价款。"
    after = edit(word(sentence), (sentence, "乙方应于验收合格后六十日内支付剩余价款。"))
    assert view(after) == "[-甲方-]{+乙方+}应于验收合格后[-三十-]{+六十+}日内支付[-全部-]{+剩余+}价款。¶"


def test_20_times_are_local_with_utc_beside_them():
    after = edit(word("a"), ("a", "b", "why"), time=datetime(2026, 5, 8, 9, tzinfo=timezone(timedelta(hours=8))))
    assert find(after, "//w:ins/@w:date") == find(after, "//@w:date", "comments") == ["2026-05-08T09:00:00Z"]
    utc = "//@*[local-name()='dateUtc']"
    assert set(find(after, utc)) == set(find(after, utc, "commentsExtensible")) == {"2026-05-08T01:00:00Z"}


def test_21_every_ignorable_prefix_is_declared():
    for part in unzipped(edit(commented("old"), ("now", "soon", "why"))).values():
        element = etree.fromstring(part)
        ignorable = "".join(element.xpath("@*[local-name()='Ignorable']")).split()
        assert set(ignorable) <= set(element.nsmap)


def test_22_a_reply_is_anchored_too():
    after = edit(commented("Why?"), Reply("7", "Because."))
    assert view(after) == "⟦⟦Pay⟧⟧ now.¶"
    assert len(find(after, "//w:commentReference")) == 2


def test_23_paragraph_ids_stay_low():
    after = edit(commented("Why?"), Reply("7", "Because."), ("now", None, "One\nTwo"))
    ids = find(after, "//@*[local-name()='paraId']", "comments")
    assert len(set(ids)) == 4 and all(0 < int(each, 16) < 0x80000000 for each in ids)


def test_24_a_thread_hangs_on_the_parents_last_paragraph():
    after = edit(commented("First line", "Last line"), Reply("7", "Because."))
    last = find(after, "//w:comment[1]/w:p[2]/@*[local-name()='paraId']", "comments")
    parent, reply = (
        {etree.QName(k).localname: v for k, v in e.attrib.items()} for e in root(after, "commentsExtended")
    )
    assert [parent["paraId"]] == [reply["paraIdParent"]] == last
    assert [each.parent for each in read(after).remarks] == [None, "7"]


def test_25_comment_ids_are_new():
    remarks = read(edit(commented("old", number=0), ("now", None, "new"))).remarks
    assert len({each.id for each in remarks}) == 2 and [each.text for each in remarks] == ["old", "new"]


def test_26_a_comment_on_a_footer_is_anchored_in_the_body():
    after = edit(word("", "Title", footer=p("Fees double yearly")), ("double", "stay", "No."))
    assert (view(after), view(after, "footer")) == ("¶⟦Title⟧¶", "Fees [-double-]{+stay+} yearly¶")
    assert read(after).remarks[0].text == "[footer] “double”\nNo."


def test_27_pending_changes_are_read_as_accepted():
    moved = f'<moveFrom id="3" {THEIRS}>{r("gone ")}</moveFrom><moveTo id="4" {THEIRS}>{r(" here")}</moveTo>'
    assert texts(word(p(deleted("old"), inserted("new"), moved))) == ["new here"]


def test_28_content_controls_are_read_at_every_level():
    def control(xml):
        return f"<sdt><sdtPr/><sdtContent>{xml}</sdtContent></sdt>"

    cell = control("<tc>" + p(control(r("cell"))) + "</tc>")
    row = control(f"<tr>{cell}</tr>")
    assert texts(word(control(p("block")), f"<tbl>{row}</tbl>")) == ["block", "cell"]


def test_29_wrappers_are_transparent():
    date = f"<smartTag><smartTagPr/><customXml>{r('1 May')}</customXml></smartTag>"
    assert texts(word(p("on ", date, f'<fldSimple instr="PAGE">{r("3")}</fldSimple>'))) == ["on 1 May3"]


def test_30_a_text_box_is_read_once_and_edited_in_both_copies():
    data = word(p("Body", text_box(p("Boxed words"))))
    assert [(each.story, each.text) for each in read(data).paragraphs] == [("body", "Body"), ("textbox", "Boxed words")]
    assert view(edit(data, ("Boxed", "New"))).count("[-Boxed-]{+New+} words") == 2


def test_31_chinese_numbers_are_computed():
    formats = levels(
        ("chineseCountingThousand", "第%1条"), ("chineseCounting", "（%2）"), ("decimalEnclosedCircle", "%3")
    )
    data = word(*[item("a")] * 11, item("b", 1), item("c", 2), numbering=formats)
    assert labels(data)[-4:] == ["第十条", "第十一条", "（一）", "①"]


def test_32_list_and_level_are_inherited_separately():
    styles = (
        '<style styleId="A"><pPr><numPr><numId val="1"/></numPr></pPr></style>'
        '<style styleId="B"><basedOn val="A"/><pPr><numPr><ilvl val="1"/></numPr></pPr></style>'
    )
    paragraphs = [p("x", properties=f'<pStyle val="{each}"/>') for each in "ABB"]
    assert labels(word(*paragraphs, styles=styles, numbering=DECIMAL)) == ["1.", "1.1", "1.2"]


def test_33_a_restart_is_honoured_at_its_own_level():
    restart = (
        '<num numId="2"><abstractNumId val="1"/><lvlOverride ilvl="1"><startOverride val="5"/></lvlOverride></num>'
    )
    items = item("a"), item("b", 1), item("c", 1, 2), item("d", 1, 2), item("e", 0, 2)
    assert labels(word(*items, numbering=DECIMAL + restart)) == ["1.", "1.1", "1.5", "1.6", "2."]


def test_34_a_cross_reference_is_judged_by_its_bookmark():
    target = p('<bookmarkStart id="1" name="fees"/>', "Fees", properties='<numPr><numId val="1"/></numPr>')
    data = word(item("Scope"), target, p("See Section ", field("REF fees \\r \\h", "1"), "."), numbering=DECIMAL)
    (finding,) = review(read(data)).findings
    assert "is now clause 2" in finding.message("en")


def test_35_a_dangling_relationship_is_no_obstacle():
    links = "".join(
        f'<Relationship Id="{k}" Type="{R}/{k}" Target="gone.xml"/>' for k in ("image", "comments", "header")
    )
    assert [each.text for each in read(edit(word("a", links=links), ("a", "b", "why"))).remarks] == ["why"]


def test_36_strict_files_are_read_and_stay_strict():
    strict = "http://purl.oclc.org/ooxml/wordprocessingml/main"
    parts = {
        name: data.replace(W.encode(), strict.encode()).replace(
            R.encode(), b"http://purl.oclc.org/ooxml/officeDocument/relationships"
        )
        for name, data in unzipped(word(item("ten days"), numbering=DECIMAL)).items()
    }
    after = edit(zipped(parts), ("ten", "five", "why"))
    assert (texts(after), labels(after)) == (["five days"], ["1."])
    assert not any(W.encode() in each for each in unzipped(after).values())


def test_37_spaces_without_xml_space_are_read_and_left_as_they_were():
    data = word(p("<r><t>one two </t></r><r><t>three</t></r>"))
    assert texts(data) == ["one two three"]
    assert find(edit(data, ("one", "1")), "//w:t[not(@xml:space)]/text()") == [" ", "three"]


def test_38_a_quotation_is_found_over_curly_quotes_and_a_note_mark():
    data = word(p("the “Buyer’s”", NOTE, " fee"), footnotes=f'<footnote id="2">{p("Note")}</footnote>')
    assert view(edit(data, ('"Buyer\'s"  fee', None, "why"))) == "the ⟦“Buyer’s”¹ fee⟧¶"
