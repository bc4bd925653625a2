"""Tables as rows of cells."""

from collections import defaultdict
from dataclasses import dataclass

from docx_ops import Document, Span
from review.contract.figures import Figure
from review.contract.text import Text


@dataclass(frozen=True, slots=True)
class Entry:
    """One cell. `span` is its first paragraph with text, and `text` all of them, folded."""

    span: Span
    text: str
    column: int
    width: int
    figures: tuple[Figure, ...]

    def covers(self, column: int) -> bool:
        return self.column <= column < self.column + self.width


Row = list[Entry]
Table = list[Row]


def find_tables(document: Document, text: Text, figures: dict[int, list[Figure]]) -> list[Table]:
    cells = defaultdict(list)
    for paragraph in document.paragraphs:
        if paragraph.cell:
            cells[paragraph.cell].append(paragraph.span)
    tables: dict[int, dict[int, Row]] = defaultdict(lambda: defaultdict(list))
    for cell, spans in cells.items():
        written = " ".join(text.of(each) for each in spans).strip()
        inside = tuple(figure for each in spans for figure in figures.get(each.paragraph, ()))
        first = next((each for each in spans if each.end), spans[0])
        tables[cell.table][cell.row].append(Entry(first, written, cell.column, cell.width, inside))
    return [list(rows.values()) for rows in tables.values()]
