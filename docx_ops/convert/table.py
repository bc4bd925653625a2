"""A new Word file that holds one table under a title."""

from collections.abc import Sequence

from docx.enum.section import WD_ORIENT
from docx.oxml import OxmlElement
from docx.shared import Cm, Emu

from docx_ops.convert.text import blank_file, bytes_of

Runs = list[tuple[str, bool]]  # words, and whether they stand out
Cell = str | Runs


def table_to_docx(title: str, rows: Sequence[Sequence[Cell]], shares: Sequence[float]) -> bytes:
    """The first row heads each page. `shares` divide the page's width among the columns."""
    file = blank_file()
    page = file.sections[0]
    page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, Cm(29.7), Cm(21)
    page.left_margin = page.right_margin = Cm(2)
    file.add_heading(title)
    table = file.add_table(0, len(shares), "Table Grid")
    table.autofit = False
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Emu(int(Cm(25.7) * share))
    for n, texts in enumerate(rows):
        row = table.add_row()
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit" if n else "w:tblHeader"))
        for cell, content in zip(row.cells, texts, strict=True):
            for text, stands_out in [(content, False)] if isinstance(content, str) else content:
                run = cell.paragraphs[0].add_run(text)
                run.bold, run.underline = n == 0 or stands_out or None, stands_out or None
    return bytes_of(file)
