"""Pages, of a PDF or a scan, as a Word file.

`pdf` and `ocr` find the words, `tables`, `columns` and `layout` order each page, `margins` and `notes` take out what is
not the body, `flow` makes paragraphs, `contents` finds a table of contents among them, and `writing` saves them.
"""

from collections.abc import Callable

from docx_ops.convert.paged.contents import show_contents
from docx_ops.convert.paged.flow import Flow
from docx_ops.convert.paged.margins import take_margins
from docx_ops.convert.paged.notes import take_notes
from docx_ops.convert.paged.pdf import pdf_pages
from docx_ops.convert.paged.pictures import picture_pages
from docx_ops.convert.paged.writing import write
from docx_ops.errors import FileError


def paged_to_docx(kind: str, data: bytes, progress: Callable[[int, int], None], *, quickly: bool = False) -> bytes:
    found = (pdf_pages if kind == "pdf" else picture_pages)(data, progress, quickly=quickly)
    pages = sorted(found, key=lambda each: each.number)
    header, footer = take_margins(pages)
    if not any(each.blocks for each in pages):
        raise FileError("No text was found on any page. If it is a scan or a photo, ask for a sharper one.", "noText")
    notes, flow = take_notes(pages), Flow(pages)
    footnotes = {place: flow.passages(lines) for place, lines in notes.items()}
    return write(
        show_contents(flow.body()), header, footer, footnotes, [each.number for each in pages if each.is_unread]
    )
