"""Their markup: what is listed, and what is exposed."""

import random
import re
from dataclasses import replace

import pytest

from addin_server.negotiation.changes_exports import answered
from bench.changes import exposed, listed, markups, with_a_change_of_ours
from bench.changes_planted import planted
from bench.converting import rendered
from docx_ops import Comment, DeleteParagraph, InsertParagraph, Replace, ZhupiError, accept_all, clean, read, redline
from docx_ops.pending import without
from review.changes import review_changes
from tests.review.markups import (
    LINES,
    all_rejected,
    among_our_lines,
    edits,
    effect,
    ours,
    reviewed,
    silently,
    texts,
    tracked,
)
from tests.word import field, item, levels, p, r, table, unzipped, word, zipped


def test_a_sentence_is_one_change_and_each_has_its_own_author():
    first = tracked(ours(), edits(ours(), ("10 days", "30 days"), ("each order", "any order")))
    second = tracked(first, edits(first, ("may inspect", "may not inspect")), "Their counsel")
    third = tracked(second, edits(second, ("crates", "boxes")), "Us")
    assert [each.authors for each in reviewed(third).changes] == [["Them"], ["Their counsel"]]


@pytest.mark.parametrize(("changes", "kinds"), [
    ([DeleteParagraph(5)], ["deleted"]),
    ([DeleteParagraph(7)], ["deleted"]),
    ([InsertParagraph(7, "7. The Buyer shall not resell."), InsertParagraph(7, "8. Prices may rise.")], ["added"] * 2),
    ([DeleteParagraph(3), InsertParagraph(6, LINES["en"][3])], ["moved"]),
])  # fmt: skip
@pytest.mark.parametrize("is_tracked", [True, False])
def test_whole_paragraphs_are_listed_and_can_be_undone(changes, kinds, is_tracked):
    received = tracked(ours(), changes) if is_tracked else silently(ours(), changes)
    markup = reviewed(received, ours())
    assert [(each.kind, each.tracked, each.authors) for each in markup.changes] == [
        (kind, is_tracked, ["Them"] * is_tracked) for kind in kinds
    ]
    assert texts(all_rejected(received, markup)) == LINES["en"]


def test_a_deleted_row_is_asked_for_in_words():
    sent = read(word(*map(p, LINES["en"]), table(["Flour", "10"], ["Free samples", "20"], ["Oats", "30"]), p("End")))
    (change,) = reviewed(tracked(sent, [DeleteParagraph(10), DeleteParagraph(11)]), sent).changes
    rejection = next(each for each in change.options if each.action == "reject")
    assert (change.authors, rejection.changes) == (["Them"], []) and "Free samples" in rejection.reply


def test_what_became_of_our_own_changes():
    sent = tracked(ours(), edits(ours(), ("10 days", "7 days"), ("$500", "$100"), ("crates", "boxes")), "Us", 1)
    assert reviewed(sent, sent).changes == []
    rejected = without(sent, lambda each: "00" in each.text)
    (change,) = reviewed(rejected, sent).changes
    assert (change.advice, change.tracked) == ("reject", False) and "rejected our change" in effect(change)
    assert change.title == "Our change, rejected" and "track" not in change.answer.reply
    (change,) = reviewed(silently(rejected, edits(rejected, ("$500", "$600"))), sent).changes
    assert "altered without tracking" in effect(change) and "Please track" in change.answer.reply
    assert [(each.kind, each.advice) for each in reviewed(read(accept_all(sent)), sent).changes] == [
        ("accepted", "accept")
    ] * 3
    (change,) = reviewed(tracked(sent, edits(sent, ("7 days", "9 days"))), sent).changes
    assert change.tracked and "9 days instead of 7 days" in effect(change)


def test_names_and_dates_taken_out_of_the_file_raise_no_alarm():
    sent = tracked(ours(), edits(ours(), ("10 days", "7 days")), "Us", 1)
    parts = unzipped(redline(sent, edits(sent, ("each order", "any order")), author="Them"))
    scrubbed = re.sub(rb'w:author="\w+" w:date="[^"]+"', b'w:author="Author"', parts["word/document.xml"])
    (change,) = reviewed(read(zipped(parts | {"word/document.xml": scrubbed})), sent).changes
    assert change.tracked and change.authors == ["Author"]


def test_a_false_concession_and_a_change_under_our_name_are_exposed():
    doctored = silently(ours(), edits(ours(), ("$500", "$900")))
    (change,) = reviewed(tracked(doctored, edits(doctored, ("$900", "$700"))), ours()).changes
    assert not change.tracked and "from “500” to “900”" in effect(change)
    (change,) = reviewed(tracked(ours(), edits(ours(), ("$500", "$900")), "Us"), ours()).changes
    assert (change.advice, change.authors) == ("reject", ["Us"])


@pytest.mark.parametrize("look", ["<vanish/>", '<color val="FFFFFF"/>', "<strike/>"])
@pytest.mark.parametrize("parts", [(LINES["en"][7], " No refunds."), ("6. The goods are ", "packed in crates.")])
def test_concealed_words_are_exposed(look, parts):
    received = read(word(*map(p, LINES["en"][:7]), p(parts[0], r(parts[1], look))))
    (change,) = reviewed(received, ours()).changes
    assert (change.hidden, change.tracked, change.advice) == (True, False, "reject")
    assert reviewed(received, received).changes == []


@pytest.mark.needs("shared")
def test_planted_changes_are_exposed_in_a_real_markup_and_another_contract_is_refused():
    (theirs, sent, _, labels), (_, another, *_), *_ = markups()
    theirs, sent = with_a_change_of_ours(theirs, sent)
    tampered, plants = planted(theirs, random.Random(0))
    changes = listed(tampered, sent)
    assert exposed(changes, plants) == (plants, 0) and len(plants) > 6
    assert sum(bool(each.authors) for each in changes) == len(labels)
    with pytest.raises(ZhupiError, match="another contract"):
        review_changes(theirs, another, author="Us")


@pytest.mark.parametrize("make", [tracked, silently])
def test_new_numbers_go_with_the_clause_that_caused_them(make):
    numbers = [Replace(each.span._replace(end=1), str(each.index)) for each in ours().paragraphs[4:]]
    received = make(ours(), [InsertParagraph(3, "3. The Buyer shall not resell."), *numbers])
    markup = reviewed(received, ours())
    assert [each.kind for each in markup.changes] == ["added"] and "with it: 4" in effect(markup.changes[0])
    assert texts(all_rejected(received, markup)) == LINES["en"]


def with_margins(page="1", days="30", cell="10", note="Prices include tax."):
    mark = '<r><footnoteReference id="2"/></r>'
    return among_our_lines(
        p("1. Prices are fixed.", mark),
        table(["Flour", cell], ["Oats", "20"]),
        p("End"),
        footer=p(f"Claims lapse after {days} days. Page ", field("PAGE", page)),
        footnotes=f'<footnote id="2">{p(note)}</footnote>',
    )


@pytest.mark.parametrize(("changed", "found"), [
    ({"page": "12"}, []),
    ({"cell": "10 "}, []),
    ({"days": "10", "page": "2"}, [("30", "10")]),
    ({"cell": "20"}, [("10", "20")]),
    ({"note": "Prices exclude tax."}, [("include", "exclude")]),
])  # fmt: skip
def test_margins_cells_and_notes_are_compared_but_not_page_numbers(changed, found):
    assert [swap for each in listed(with_margins(**changed), with_margins()) for swap in each.untracked] == found


@pytest.mark.needs("soffice")
def test_saving_again_raises_nothing_and_a_pdf_hides_nothing(tmp_path):
    sent, files = with_margins(), [tmp_path / "same.docx", tmp_path / "changed.docx"]
    for path, each in zip(files, (sent, with_margins(days="10", cell="20")), strict=True):
        path.write_bytes(each.package.to_bytes())
    for kind in ("docx", "pdf"):
        same, changed = (listed(read(each), sent) for each in rendered(files, tmp_path / kind, kind))
        assert same == [] and [each.untracked for each in changed] == [(("10", "20"),), (("30", "10"),)]


def test_plain_text_is_compared_by_its_words():
    text = "\n\n".join(LINES["en"]).replace("order. ", "order.\n\n").replace("not sub", "sub").replace('"', "“")
    markup = reviewed(read(text.encode(), name="a.txt"), ours())
    assert [(each.tracked, each.before.strip()[-35:]) for each in markup.changes] == [(False, LINES["en"][5][-35:])]
    assert "not punctuation" in markup.caveats


def test_a_term_dressed_as_a_line_of_the_contents_is_exposed():
    def with_contents(line):
        style = '<style type="paragraph" styleId="T"><name val="toc 1"/></style>'
        return among_our_lines(p(line, properties='<pStyle val="T"/>'), p("1. Delivery"), styles=style)

    sent = with_contents("1. Delivery\t2")
    assert listed(with_contents("1. Delivery\t3"), sent) == []
    assert len(listed(with_contents("No refunds\t3"), sent)) == 1


@pytest.mark.parametrize(("pattern", "saved"), [
    (rb"T(\d\d:\d\d):00", rb"T\1:59"),
    (rb'w:author="\w+" w:date="[^"]+"', b'w:author="Author"'),
    (rb"2026-03-01", b"2026-02-28"),
])  # fmt: skip
def test_our_pending_changes_stay_ours_whatever_becomes_of_their_stamps(pattern, saved):
    changes = [*edits(ours(), ("10 days", "7 days")), InsertParagraph(4, "Fees are fixed."), DeleteParagraph(6)]
    sent = tracked(ours(), changes, "Us", 1)
    parts = unzipped(sent.package.to_bytes())
    xml = re.sub(pattern, saved, parts["word/document.xml"])
    assert xml != parts["word/document.xml"] and listed(read(zipped(parts | {"word/document.xml": xml})), sent) == []


def test_an_untracked_number_is_not_lost_in_another_change():
    received = silently(
        ours(), [InsertParagraph(3, "Time is not of the essence."), *edits(ours(), ("6. The", "7. The"))]
    )
    assert [each.kind for each in listed(received, ours())] == ["added", "renumbered"]


def test_an_open_change_of_theirs_that_they_accept_themselves_is_not_taken_for_ours():
    first = tracked(ours(), edits(ours(), ("crates", "sacks"), ("$500", "$900")))
    sent = read(answered(first, reviewed(first, ours()), "counterparty", "Us", False))
    assert "earlier round" in reviewed(sent, sent).caveats
    markup = reviewed(received := read(accept_all(sent)), sent)
    assert [(each.kind, each.advice) for each in markup.changes] == [("accepted", "accept"), ("earlier", "check")]
    markup.changes = markup.changes[1:]
    assert texts(all_rejected(received, markup)) == LINES["en"]
    (change,) = reviewed(without(sent, lambda each: each.text in ("crates", "sacks")), sent).changes
    assert (change.title, change.advice) == ("An earlier change, withdrawn", "check")


def test_our_comments_stay_ours_in_a_clean_copy():
    sent = tracked(ours(), [Comment(ours().paragraphs[7].span, "Not agreed.")], "Us")
    copy = read(clean(sent, comments=set()).data)
    markup = reviewed(tracked(copy, [Comment(ours().paragraphs[3].span, "Not agreed.")]), sent)
    assert [(each.author, each.clause) for each in markup.comments] == [("Them", "Clause 2")]


def printed(*blocks, **parts):
    return replace(among_our_lines(*blocks, **parts), converted=True)


def test_a_printed_note_is_not_looked_for_in_the_body():
    def blocks(note):
        body = p("1. Each mill follows the food safety policy.", '<r><footnoteReference id="2"/></r>')
        return {"footnotes": f'<footnote id="2">{p(note)}</footnote>'}, body

    parts, body = blocks("Attach the text of the food safety policy. Each mill follows the food safety policy today.")
    sent = among_our_lines(body, **parts)
    assert listed(printed(body, **parts), sent) == []
    assert len(listed(printed(body, **blocks("Each mill may ignore all of this.")[0]), sent)) > 0


def swaps(received, sent):
    return [(old.strip(), new.strip()) for each in listed(received, sent) for old, new in each.untracked]


NOTED = "Ask the mill whether it has ever held a licence for the storage of grain, and attach a copy of it."
CITING = '<r><footnoteReference id="2"/></r>'


@pytest.mark.parametrize(("old", "new"), [("ever", "never"), ("Ask", "Tell"), ("copy", "list"), ("whether", "")])
@pytest.mark.parametrize("is_a_note", [True, False])
def test_a_word_changed_in_a_printed_note_is_one_change(old, new, is_a_note):
    body, note = p("1. Each mill is insured.", CITING), NOTED.replace(old, new)
    sent = among_our_lines(body, footnotes=f'<footnote id="2">{p(NOTED)}</footnote>')
    received = printed(body, footnotes=f'<footnote id="2">{p(note)}</footnote>')
    assert swaps(received if is_a_note else printed(p("1. Each mill is insured."), p(f"1 {note}")), sent) == [
        (old, new)
    ]


@pytest.mark.parametrize("block", [p, lambda text: table([text])])
@pytest.mark.parametrize(("old", "new"), [("licence", ""), ("", "storage")])
def test_a_word_that_a_header_or_a_note_has_too_has_not_moved_there(block, old, new):
    parts = {"header": p("Grain storage and licence terms"), "footnotes": f'<footnote id="2">{p(NOTED)}</footnote>'}
    was, now = ((p("Mills", CITING), block(f"Each mill pays the {each} fee in May.")) for each in (old, new))
    assert swaps(printed(*now, **parts), among_our_lines(*was, **parts)) == [(old, new)]


def test_a_reworded_cell_is_found_where_the_page_joined_it_to_the_next():
    def rows(*labels):
        return [table([p(f"Address\t{{mill_{n}_email}}") + p(each)]) + p(f"Mill {n}") for n, each in enumerate(labels)]

    label = "Use email or postal address"
    sent = among_our_lines(*(table([p("Address") + p(label), f"{{mill_{n}_email}}"]) + p(f"Mill {n}") for n in (0, 1)))
    assert swaps(printed(*rows(label, label)), sent) == []
    assert swaps(printed(*rows(label, label.replace("email", "fax"))), sent) == [("email", "fax")]


@pytest.mark.parametrize(
    ("last", "found"), [("2. Sacks are returned.", []), ("No sacks are returned.", [("3.", "No")])]
)
def test_a_printed_number_may_follow_the_clauses_before_it(last, found):
    clauses = ["Grain is weighed.", "Flour is sifted twice.", "Sacks are returned."]
    sent = among_our_lines(*map(item, clauses), numbering=levels(("decimal", "%1.")))
    received = printed(p(f"1. {clauses[0]}"), p(f"2. {clauses[1]}"), p(last))
    assert [(old[:2], new[:2]) for old, new in swaps(received, sent)] == found


def test_both_sides_of_a_paragraph_that_was_replaced_in_silence_are_named():
    old, new = "Signed in two copies before two witnesses.", "All claims are waived."
    assert swaps(among_our_lines(p(new), p(), p()), among_our_lines(p(), p(), p(old))) == [(old, new)]


@pytest.mark.parametrize(("lines", "is_same"), [
    (["Supply terms, edition", "4.1"], True),
    (["Supply terms, edition 4.1", "NUMPAGES3"], True),
    (["Supply terms, edition", "4.2"], False),
    (["Supply terms, edition 4.1", "No refunds"], False),
])  # fmt: skip
def test_a_printed_header_may_run_over(lines, is_same):
    sent = among_our_lines(header=p("Supply terms, edition 4.1"))
    assert (listed(printed(header="".join(map(p, lines))), sent) == []) == is_same


def test_printed_contents_need_no_page_numbers():
    headings = ["Delivery", "Payment", "Warranty", "Insurance", "Disputes"]
    style = '<style type="paragraph" styleId="T"><name val="toc 1"/></style>'
    body = [block for each in headings for block in (p(f"The next part is on {each.lower()}."), p(each))]
    sent = among_our_lines(*(p(f"{each}\t2", properties='<pStyle val="T"/>') for each in headings), *body, styles=style)
    assert listed(printed(*map(p, headings), *body), sent) == []


def test_our_word_file_of_a_pdf_is_compared_in_full_when_it_comes_back_marked_up():
    sent = replace(ours(), converted=True)
    received = replace(tracked(ours(), edits(ours(), ("$500", "$900"))), converted=True)
    assert "not punctuation" not in reviewed(received, sent).caveats


def test_a_paragraph_added_in_print_is_named_as_added():
    lines = [p(each) for each in LINES["en"][2:]]
    (change,) = listed(printed(*lines[:2], p("No refunds are made."), *lines[2:]), among_our_lines(*lines))
    assert (change.kind, change.untracked) == ("added", (("", "No refunds are made."),))
