"""Rows as a spreadsheet, or as CSV. No text is ever read as a formula."""

import csv
import datetime
import io
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil
from unicodedata import east_asian_width

from docx_ops.convert.blocks import BOLD, COLOURS, RULING, SHADE, Words, plain, runs_of

Value = Words | int | Decimal | datetime.date | None
_LONGEST_CELL, _TALLEST_ROW, _LINE = 32_767, 409, 15  # Excel's limits, in characters and in points; a line's points
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


@dataclass(frozen=True, slots=True)
class Sheet:
    """`columns` are headings with their widths, in Latin letters. The first `frozen` of them stay in view."""

    name: str
    columns: Sequence[tuple[str, int]]
    rows: Sequence[Sequence[Value]]
    frozen: int = 1
    filters: bool = True


def to_xlsx(sheets: Sequence[Sheet], banner: str = "") -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.worksheet import Worksheet

    book, line = Workbook(), Side("thin", color=RULING)
    book.remove(book.worksheets[0])
    book.properties.creator = ""
    wrapped, border = Alignment(wrap_text=True, vertical="top"), Border(line, line, line, line)
    for content in sheets:
        sheet: Worksheet = book.create_sheet(content.name)
        headings, widths = zip(*content.columns, strict=True)
        for y, row in enumerate([headings, *content.rows], 1):
            for x, value in enumerate(row, 1):
                cell = sheet.cell(y, x)
                cell.alignment, cell.border = wrapped, border
                if isinstance(value, str | Sequence):
                    cell.value, runs = plain(value)[:_LONGEST_CELL] or None, runs_of(value)
                    if runs:
                        cell.data_type, cell.quotePrefix = "s", plain(value).startswith(_FORMULA_SIGNS)
                    if y == 1:
                        cell.font, cell.fill = Font("Calibri", 11, b=True), PatternFill("solid", SHADE)
                    elif len(runs) == 1 and runs[0].look in BOLD:
                        cell.font = Font("Calibri", 11, b=True, color=COLOURS.get(runs[0].look))
                else:
                    cell.value, cell.alignment = (
                        value,
                        Alignment("right" if isinstance(value, Decimal) else "center", "top"),
                    )
                    if isinstance(value, Decimal):
                        cell.number_format = "#,##0.00"
            lines = max(map(_lines, row, widths))  # only Excel works out a height that is left unsaid
            sheet.row_dimensions[y].height = min(_TALLEST_ROW, lines * _LINE + 5)
        for x, width in enumerate(widths, 1):
            sheet.column_dimensions[get_column_letter(x)].width = width
        sheet.freeze_panes = f"{get_column_letter(content.frozen + 1)}2"
        if content.filters:
            sheet.auto_filter.ref = sheet.dimensions
        sheet.print_title_rows, sheet.page_setup.orientation = "1:1", "landscape"
        sheet.page_setup.paperSize, sheet.page_setup.fitToHeight = 9, 0  # A4, and as many pages as it takes
        sheet.page_setup.fitToPage = True
        sheet.page_margins.left = sheet.page_margins.right = 0.4  # inches
        if sheet.oddHeader is not None:
            sheet.oddHeader.right.text = banner
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def to_csv(sheet: Sheet) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_field, row) for row in [[each for each, _ in sheet.columns], *sheet.rows])
    return buffer.getvalue().encode("utf-8-sig")


def _field(value: Value) -> object:
    if isinstance(value, str | Sequence):
        text = plain(value)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
    return f"{value:f}" if isinstance(value, Decimal) else value


def _lines(value: Value, width: int) -> int:
    text = plain(value)[:_LONGEST_CELL] if isinstance(value, str | Sequence) else ""
    lengths = (sum(2.1 if east_asian_width(sign) in "WF" else 1.05 for sign in each) for each in text.split("\n"))
    return sum(max(1, ceil(each / (width - 1))) for each in lengths)
