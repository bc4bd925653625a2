"""Two versions as one redline."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.comparing import comparisons, judge_comparison, pairs_of, seeded_pairs
from bench.shared import DATA, tool
from docx_ops import ProofError, accept_all, read, reject_all
from docx_ops.align import align
from docx_ops.comparison import compare, marking
from docx_ops.comparison.rewording import changes
from docx_ops.diff import apply
from docx_ops.ooxml import attribute
from tests.word import (
    R,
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
    table,
    text_box,
    texts,
    view,
    word,
)

PAY = "The Buyer shall pay each invoice within thirty days."
LAW = "This Agreement is governed by the laws of England."
RISK = "Risk passes to the Buyer on delivery at the site."
END = "Either party may terminate on a month's notice."
NOTE = '<r><footnoteReference id="1"/></r>'


def compared(old, new, **options):
    """Every comparison here must also round-trip."""
    result = compare(read(old), read(new), author="Us", **options)
    for resolved, version in ((accept_all, new), (reject_all, old))[not options.get("spacing", True) :]:
        assert [*filter(None, texts(resolved(read(result.data))))] == [*filter(None, texts(version))]
    return result


def note(text):
    return f'<footnote id="1">{p(text)}</footnote>'


@pytest.mark.parametrize(
    "marked",
    [
        "Pay within [-thirty-]{+sixty+} days of a {+valid +}invoice.",
        "The fee is $[-1,000,000-]{+1,500,000+} a year.",
        "It ends on [-delivery of the equipment-]{+acceptance of the software+}, as agreed.",
        "See [-Section-]{+Clauses+} 4 [-hereof-]{+and 5+}.",
        "乙方应于[-三十-]{+三十五+}日内向[-甲方-]{+丙方+}支付货款。",
        "争议提交[-北京仲裁委员会仲裁-]{+甲方所在地人民法院诉讼+}解决。",
        "O prazo de [-experiência-]{+vigência+} é de {+até +}noventa dias.",
    ],
)
def test_a_rewording_is_marked_as_a_lawyer_would(marked):
    old, new = re.sub(r"\{\+.*?\+\}|\[-|-\]", "", marked), re.sub(r"\[-.*?-\]|\{\+|\+\}", "", marked)
    assert view(compared(word(old), word(new)).data) == f"{marked}¶"


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ([PAY, LAW], [PAY, RISK, LAW], f"{PAY}¶{{+{RISK}+}}+¶{LAW}¶"),
        ([PAY, RISK, LAW], [PAY, LAW], f"{PAY}¶[-{RISK}-]-¶{LAW}¶"),
        ([PAY, LAW], [PAY], f"{PAY}-¶[-{LAW}-]¶"),  # Word never removes the last mark
        ([PAY], [PAY, LAW], f"{PAY}+¶{{+{LAW}+}}¶"),
        ([f"{PAY} {RISK}", LAW], [PAY, RISK, LAW], f"{PAY}[- -]+¶{RISK}¶{LAW}¶"),
        ([PAY, RISK, LAW], [f"{PAY} {RISK}", LAW], f"{PAY}{{+ +}}-¶{RISK}¶{LAW}¶"),
        (
            ["甲方付款。乙方交货。丙方担保。"],
            ["甲方付款。", "", "乙方交货。", "丙方担保。"],
            "甲方付款。+¶+¶乙方交货。+¶丙方担保。¶",
        ),
        (
            [p("See ", field("REF a", "clause 2"), ".")],
            [p("See ", field("REF a", "clause 3"), ".")],
            "See <|clause [-2-]{+3+}>.¶",
        ),
        ([table(["Pump", "100"]), LAW], [table(["Pump", "120"]), LAW], f"Pump¶[-100-]{{+120+}}¶{LAW}¶"),
        ([p("a", text_box(p("Net 30")))], [p("a", text_box(p("Net 60")))], "a" + "Net [-30-]{+60+}¶" * 2 + "¶"),
    ],
)
def test_only_what_changed_is_marked(old, new, marked):
    assert view(compared(word(*old), word(*new)).data) == marked


@pytest.mark.needs("shared")
def test_rejecting_restores_the_formatting_too(tmp_path):
    old = word(p(r("Price. ", "<b/>"), f"{PAY} {RISK}"), table(["Pump", "100"]), LAW, END)
    new = word(f"Cost. {PAY}", RISK, table(["Pump", "120"], ["Valve", "5"]), f"{LAW} {END}")
    (tmp_path / "old.docx").write_bytes(old)
    (tmp_path / "redline.docx").write_bytes(compared(old, new).data)
    assert tool("check_redline").faults(tmp_path / "old.docx", tmp_path / "redline.docx") == []


@pytest.mark.parametrize("moved", [f"4. {PAY}", f"4. {PAY.replace('thirty', 'ninety')}"])
def test_a_moved_clause_is_a_move_and_shows_what_changed_on_the_way(moved):
    result = compared(word(f"1. {PAY}", LAW, RISK, END, "Signed"), word(LAW, RISK, END, moved, "Signed"))
    assert result.moves == 1 and "".join(find(result.data, "//w:moveFrom//w:t/text()")) == f"1. {PAY}"
    assert find(result.data, "//w:ins//w:t/text()") == ["4", "ninety"][: 1 + ("ninety" in moved)]
    assert not find(result.data, "//w:moveTo/w:del") and find(result.data, "//w:ins/w:del")
    assert len(set(find(result.data, "//w:moveFromRangeStart/@w:name | //w:moveToRangeStart/@w:name"))) == 1


def test_rows_come_and_go_as_rows():
    rows = ["Pump", "100"], ["Valve, brass", "5"], ["Hose", "7"]
    data = compared(word(table(*rows[:2]), LAW), word(table(rows[0], rows[2], ["Fitting on site", "9"]), LAW)).data
    assert (len(find(data, "//w:trPr/w:del")), len(find(data, "//w:trPr/w:ins")), len(find(data, "//w:tbl"))) == (
        1,
        2,
        1,
    )


def test_a_new_note_leaves_the_notes_and_their_ids_in_the_order_of_their_marks():
    old = word(p(LAW), p(PAY, NOTE), footnotes=note("Net of tax.") + note("Cited nowhere.").replace('"1"', '"2"'))
    notes = note("Net of tax.") + note("And Wales.").replace('"1"', '"7"')
    new = word(p(LAW, NOTE.replace("1", "7")), p(PAY, NOTE), footnotes=notes)
    package = read(compare(read(old), read(new), author="Us").data).package
    assert [attribute(each, "id") for each in package.document().iter("{*}footnoteReference")] == ["1", "2"]
    found = [(attribute(each, "id"), "".join(each.itertext())) for each in package.related_tree("footnotes")]
    assert found == [("1", "And Wales."), ("2", "Net of tax."), ("3", "Cited nowhere.")]


def test_headers_and_notes_are_compared_and_may_be_new():
    old = word(p(PAY, NOTE), header=p("Draft 1"), footnotes=note("Net of tax."))
    data = compared(old, word(p(PAY, NOTE), header=p("Draft 2"), footnotes=note("Net of duty."))).data
    assert (view(data, "header"), view(data, "footnotes")) == ("Draft [-1-]{+2+}¶", "Net of [-tax-]{+duty+}.¶")
    assert view(compared(word(PAY), old).data) == f"{PAY}{{+¹+}}¶"
    assert view(compared(old, word(PAY)).data) == f"{PAY}[-¹-]¶"


@pytest.mark.parametrize(
    "new",
    [
        [item(PAY, list_id=7), item(RISK, 1, 7), item(LAW, list_id=7), item(END, list_id=7)],
        [item(PAY, list_id=7), item(LAW, list_id=8), item(END, list_id=8)],
        [item(PAY, list_id=7), LAW, item(END, list_id=7)],
    ],
)
def test_clause_numbers_follow_the_new_version(new):
    forms = ("decimal", "%1."), ("lowerLetter", "(%2)")
    old = word(item(PAY), item(LAW), item(END), numbering=levels(*forms))
    new = word(*new, numbering=levels(*forms, number=7) + levels(("upperRoman", "%1."), number=8))
    redline = read(compared(old, new).data)
    assert (labels(accept_all(redline)), labels(reject_all(redline))) == (labels(new), labels(old))


def test_plain_text_has_no_styles_to_compare():
    old = word(
        p(r("Price list", "<b/>"), properties='<pStyle val="h"/>'), styles='<style styleId="h"><name val="h"/></style>'
    )
    result = compare(read(old), read(b"Price table", name="a.txt"), author="Us")
    assert result.restyled == 0 and find(result.data, "//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["table"]


def test_new_words_keep_their_emphasis_but_take_the_font_around_them():
    old = word(p(r("Acme Ltd pays.", '<sz val="20"/>')))
    data = compared(old, word(p("Acme Ltd (the ", r("Buyer", "<b/>"), ") pays."))).data
    assert find(data, "//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["Buyer"]
    assert find(data, "//w:ins/w:r[w:rPr/w:sz]/w:t/text()") == ["(the ", ") "]


def test_pending_changes_count_as_accepted_and_both_sides_keep_their_comments():
    old = edit(word(p("Pay in ", deleted("ten"), inserted("thirty"), " days.")), ("Pay", None, "Ours"))
    new = edit(word("Pay in thirty working days."), ("days", None, "Theirs"), author="Them")
    result = compared(old, new)
    assert view(result.data) == "⟦Pay⟧ in thirty {+working +}⟦days⟧.¶" and result.pending == (2, 0)
    assert [(each.author, each.text) for each in read(result.data).remarks] == [("Us", "Ours"), ("Them", "Theirs")]


def test_spacing_can_be_ignored():
    old, new = word("1.\tPay  in ten days. ", "", LAW), edit(word("1. Pay in five days.", LAW), ("days", None, "Why?"))
    assert compared(old, new).respaced == 3
    assert view(compared(old, new, spacing=False).data) == f"1.\tPay  in [-ten-]{{+five+}} ⟦days⟧. ¶¶{LAW}¶"


def test_a_link_that_leads_elsewhere_is_reported():
    link = f'<Relationship Id="l" Type="{R}/hyperlink" Target="https://example.com/v1" TargetMode="External"/>'
    old = word(p(f'<hyperlink r:id="l">{r("Terms")}</hyperlink>'), links=link)
    assert compared(old, old).relinked == ()
    new = word(p(field('HYPERLINK "https://example.com/v2"', "Terms")))
    assert compared(old, new).relinked == (("Terms", "https://example.com/v2"),)


def test_a_wrong_redline_is_never_returned(monkeypatch):
    monkeypatch.setattr(marking, "changes", lambda old, new: changes(old, new)[1:])
    with pytest.raises(ProofError, match="accepting it gives"):
        compare(read(word(PAY)), read(word(PAY.replace("thirty", "sixty"))), author="Us")


def test_a_paragraph_as_long_as_a_book_is_still_marked_by_words():
    old = " ".join(f"Clause {n} binds both parties." for n in range(4000))
    new = old.replace("Clause 3 binds", "Clause 3 frees").replace("Clause 3990 binds both parties. ", "")
    assert [(old[e.start : e.end].strip(), e.text) for e in changes(old, new)] == [
        ("binds", "frees"),
        ("Clause 3990 binds both parties.", ""),
    ]


def test_paragraphs_are_aligned_through_a_rewording():
    old, new = read(word(PAY, RISK, LAW)), read(word(PAY.replace("thirty", "ten"), LAW, END))
    assert align(old, new) == [(0, 0), (1, None), (2, 1), (None, 2)]


WORDING = st.lists(st.sampled_from(["the ", "Buyer ", "pays", " ", "1,000", ". ", "甲方", "三", "十", "日", "\t"])).map(
    "".join
)
PARAGRAPH = st.sampled_from([PAY, LAW, RISK, END, f"{PAY} {LAW}", f"{RISK} {END}", ""]) | WORDING
ROW = st.lists(st.lists(PARAGRAPH.map(p), min_size=1, max_size=3).map("".join), min_size=1, max_size=2)
BLOCK = PARAGRAPH | PARAGRAPH | st.lists(ROW, min_size=1, max_size=3).map(lambda rows: table(*rows) + p(""))


@given(WORDING, WORDING)
def test_any_rewording_gives_the_new_text(old, new):
    assert apply(old, changes(old, new)) == new


@settings(max_examples=60)
@given(*[st.lists(BLOCK, min_size=1, max_size=6)] * 2, st.booleans())
def test_any_two_documents_round_trip(old, new, spacing):
    redline = read(compared(word(*old), word(*new), spacing=spacing).data)
    assert not read(accept_all(redline)).revisions


@pytest.mark.needs("shared")
def test_real_files_round_trip(tmp_path):
    files = [each for each in sorted(DATA.glob("docx/*/*.docx")) if each.stat().st_size < 25_000][::6]
    for label, old, new in [*seeded_pairs(files, 0), *pairs_of(pairwise(files))]:
        found = judge_comparison(old, new, tmp_path / "a", by_others=False)
        assert found["round trip"] and found["structure"], label


@pytest.mark.needs("shared", "soffice", "pandoc", "npm-tools")
def test_other_programs_read_the_redline_as_we_do():
    (summary,) = comparisons("a lease", seeded_pairs([DATA / "contracts/zh/房屋租赁合同.docx"], 0), every=1)
    assert summary.count("1 of 1") == 7
