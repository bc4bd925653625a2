import textwrap

import pytest

from docx_ops import FileError, read

CHINESE = [
    "采购合同",
    "第一条 甲方向乙方采购办公家具一批，合同总价为人民币100,000.00元，包含运输和安装的全部费用，乙方不得另行收费。",
    "第二条 甲方应于验收合格后三十日内付清全部价款，乙方应在收款前开具增值税专用发票，收款账户如下：详见附件。",
    "第三条 本合同自双方盖章之日起生效，一式两份，双方各执一份，具有同等法律效力，未尽事宜由双方另行协商确定。",
]
ENGLISH = [
    "SUPPLY AGREEMENT",
    "1. Payment. The Customer shall pay each undisputed invoice within thirty (30) days after it receives the invoice, "
    "and late amounts bear interest as set out in Section 2.1 of this Agreement until they are paid in full.",
    "2. Term. This Agreement starts on the date of the last signature and runs for twelve (12) months, unless either "
    "party ends it sooner by written notice to the other.",
]


def paragraphs(data, name="a.txt"):
    return [each.text for each in read(data, name=name).paragraphs]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
def test_encodings_and_line_ends(encoding, line_end):
    assert paragraphs(line_end.join(CHINESE).encode(encoding)) == CHINESE


@pytest.mark.parametrize(
    ("text", "encoding"), [("A rescisão é válida após o aviso.", "cp1252"), ("本契約自雙方簽字之日起生效。", "big5")]
)
def test_older_encodings(text, encoding):
    assert paragraphs(text.encode(encoding)) == [text]


@pytest.mark.parametrize("width", range(50, 101, 5))
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_hard_wrapped_english(width, gap):
    assert paragraphs(gap.join(textwrap.fill(each, width) for each in ENGLISH).encode()) == ENGLISH


@pytest.mark.parametrize("width", range(20, 41, 3))
def test_hard_wrapped_chinese(width):
    lines = [each[start : start + width] for each in CHINESE for start in range(0, len(each), width)]
    assert paragraphs("\n".join(lines).encode()) == CHINESE


def test_markdown():
    source = "# Use C#\n\n**Fees.** Call 138****5678 on ____ or\nwrite to us.\n\n"
    source += "- one\n\n1. a\n1. b\n\n| A | B |\n|---|---|\n| 1 | 2 |\n"
    document = read(source.encode(), name="a.md")
    assert [each.text for each in document.paragraphs] == [
        "Use C#", "Fees. Call 138****5678 on ____ or write to us.", "one", "1. a", "2. b", "A", "B", "1", "2", "",
    ]  # fmt: skip
    assert document.paragraphs[0].outline_level == 0 and document.paragraphs[8].cell == (0, 1, 1, 1)


def test_text_that_begins_like_a_zip():
    assert paragraphs(b"PKF Accountants") == ["PKF Accountants"]


@pytest.mark.parametrize(("data", "reason"), [(b" \n\n", "empty"), (bytes(range(32)) * 9, "not text")])
def test_what_is_not_text(data, reason):
    with pytest.raises(FileError, match=reason):
        paragraphs(data)


def test_stray_control_characters():
    assert paragraphs(f"\x1b[31m{ENGLISH[1]}\x1b[0m\x00".encode()) == [ENGLISH[1]]
