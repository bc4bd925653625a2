"""Whatever the document and the edits: rejecting gives the original, and accepting gives what was asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench import labels, redlines
from bench.random_edits import random_edits
from bench.shared import DATA, tool, word_files
from docx_ops import accept_all, read, redline, reject_all
from docx_ops.diff import Change, apply, as_whole_words, differences
from tests.word import THEIRS, deleted, field, inserted, p, r, table, view, word

words = st.text("ab 1,合同三十", min_size=1, max_size=8)
runs = st.builds(r, words, st.sampled_from(["", "<b/>"]))
inline = st.one_of(
    runs,
    st.builds(inserted, runs),
    st.builds(deleted, words),
    st.builds(field, st.sampled_from(["REF a \\r", "FORMTEXT"]), words),
    st.builds("<hyperlink>{}</hyperlink>".format, runs),
    st.builds("<sdt><sdtContent>{}</sdtContent></sdt>".format, st.one_of(runs, st.builds(inserted, runs))),
    st.just("<r><t>a</t><tab/><drawing/><t>b</t></r>"),
)
marks = st.sampled_from(["", "", "", f'<rPr><ins id="1" {THEIRS}/></rPr>', f'<rPr><del id="2" {THEIRS}/></rPr>'])
paragraphs = st.builds(lambda content, mark: p(*content, properties=mark), st.lists(inline, max_size=5), marks)
blocks = st.one_of(paragraphs, paragraphs, st.builds(lambda a, b: table([a, b]), paragraphs, paragraphs))
files = st.builds(lambda body, last: word(*body, last), st.lists(blocks, max_size=4), paragraphs)


def said(data):
    return [each.text for each in read(data).paragraphs if each.text]


@given(files, st.integers(0, 999))
def test_edit_then_accept(data, seed):
    edits, wanted = random_edits(read(data), seed)
    accepted = accept_all(read(redline(read(data), edits, author="Us")))
    assert said(accepted) == wanted and not read(accepted).revisions


@given(files, st.integers(0, 999))
def test_edit_then_reject(data, seed):
    edits = [
        each for each in random_edits(read(data), seed)[0] if "omment" not in repr(each).replace("comment=None", "")
    ]
    assert view(reject_all(read(redline(read(data), edits, author="Us")))) == view(reject_all(read(data)))


@given(st.text("ab 1.'合三", max_size=20), st.text("ab 1.'合三", max_size=20))
def test_narrowing_a_rewording_keeps_its_effect(old, new):
    assert apply(old, as_whole_words(old, differences(old, Change(0, len(old), new)))) == new


@pytest.mark.needs("shared")
def test_every_real_file_passes_the_independent_check(tmp_path):
    paths = word_files()
    assert len(paths) > 200
    for path in paths:
        document = read(path)
        edits, wanted = random_edits(document, seed=1)
        (tmp_path / "out.docx").write_bytes(saved := redline(document, edits, author="Us"))
        assert tool("check_redline").faults(path, tmp_path / "out.docx") == [], path
        assert said(saved) == wanted, path


@pytest.mark.needs("shared", "pandoc", "npm-tools")
@pytest.mark.parametrize(
    "name",
    [
        "adeu/multi_author",
        "adeu/comments_threads",
        "docxodus/DD001-DenseBookmarkXrefFootnote",
        "docx2python/strict",
        "open-xml-sdk/Comment025",
        "poi-tl/iterable_payment",
        "python-mammoth/text-box",
    ],
)
def test_the_schema_and_pandoc_agree(name):
    assert redlines.faults(DATA / "docx" / f"{name}.docx") == []


@pytest.mark.needs("shared")
def test_the_integrity_checker_finds_nothing_new(tmp_path):
    from ooxml_integrity import check

    for path in DATA.glob("docx/adeu/*.docx"):
        (tmp_path / "out.docx").write_bytes(redline(read(path), random_edits(read(path), 2)[0], author="Us"))
        assert {each.code for each in check(tmp_path / "out.docx")} <= {each.code for each in check(path)}, path


@pytest.mark.needs("shared", "soffice")
def test_numbers_are_those_that_libreoffice_shows():
    names = ["en/uk-gov-Core-Terms-v3.0.2", "en/nvca-source", "zh/项目合同"]
    documents = [read(DATA / "contracts" / f"{each}.docx") for each in names]
    lines = labels.rendered({str(n): accept_all(each) for n, each in enumerate(documents)})
    pairs = [pair for n, each in enumerate(documents) for pair in labels.compared(each, lines[str(n)])]
    assert len(pairs) > 150 and [each for each in pairs if each[0] != each[1]] == []


@pytest.mark.needs("shared")
@pytest.mark.filterwarnings("ignore:.*numbering format not implemented")
def test_a_second_reader_finds_no_word_that_we_miss():
    from docx2python import docx2python

    for path in [*DATA.glob("contracts/zh/*.docx"), *DATA.glob("contracts/pt/*.docx")]:
        ours = "".join(each.text for each in read(path).paragraphs)
        with docx2python(path) as theirs:
            runs = [
                run.text
                for table in theirs.document_pars
                for row in table
                for cell in row
                for par in cell
                for run in par.runs
            ]
        assert [each for each in runs if each.isalpha() and each not in ours] == [], path
