"""Builds a `Document` from a package: every story, in reading order."""

import re
from dataclasses import dataclass, replace
from itertools import count

from docx_ops.boxes import boxes_in, is_painted
from docx_ops.comments import read_remarks
from docx_ops.document import (
    Cell,
    Document,
    Mark,
    Paragraph,
    Source,
    Span,
    Story,
)
from docx_ops.errors import FileError
from docx_ops.inline import Line
from docx_ops.landmarks import Landmarks
from docx_ops.numbering import ListItem, Numbering
from docx_ops.ooxml import (
    FLOW,
    PICTURES,
    Element,
    Vocabulary,
    attribute,
    child,
    descend,
    integer,
    is_needed,
    is_on,
    is_set,
    is_struck,
    name,
    neighbour,
    value,
)
from docx_ops.package import Package
from docx_ops.styles import WHITE, Styles, fill_of

MAX_PARAGRAPHS = 200_000
_ROWS, _CELLS = frozenset({"tr"}), frozenset({"tc"})
_CONTENTS_FIELD = re.compile(r"\s*TOC\b", re.IGNORECASE)
_CONTENTS_STYLE = re.compile(r"toc ?\d|contents \d|目录 ?\d")


@dataclass(frozen=True, slots=True)
class _Place:
    """What the paragraphs of one container have in common."""

    story: Story
    part: str
    background: str | None
    host: Span | None = None
    cell: Cell | None = None


def read_package(package: Package) -> Document:
    return _Reader(package).read()


class _Reader:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.w = Vocabulary(package.document())
        self.styles = Styles(package.related_tree("styles"), self.w)
        self.numbering = Numbering(package.related_tree("numbering"), self.styles)
        self.paragraphs: list[Paragraph] = []
        self.embedded: list[int] = []
        self.positions: dict[str, dict[Element, int]] = {}
        self.open_fields: tuple[bool, ...] = ()
        self.contents_depth: int | None = None  # how many fields are open around a table of contents
        self.tables = count()
        self.landmarks = Landmarks()
        self.pictures: list[tuple[Element, _Place]] = []
        self.sections: list[tuple[Element, int]] = []  # each with the paragraph that it starts at
        self.section_start = 0

    def read(self) -> Document:
        root = self.package.document()
        body = child(root, "body")
        page = attribute(child(root, "background"), "color")
        place = _Place("body", self.package.main, page if page and page != "auto" else WHITE)
        if body is not None:
            self._story(body, place)
            self._end_section(child(body, "sectPr"))
        body_length = len(self.paragraphs)
        self._margins(place)
        cited = dict(self.landmarks.note_marks)  # the standard allows no mark inside a note
        self._notes("footnote", place, cited)
        self._notes("endnote", place, cited)
        self._text_boxes()
        _settle_hosts(self.paragraphs, body_length)
        protection = child(self.package.related_tree("settings"), "documentProtection")
        allowed = attribute(protection, "edit")
        return Document(
            paragraphs=tuple(self.paragraphs),
            revisions=tuple(self.landmarks.revisions),
            remarks=read_remarks(self.package, self.landmarks.comment_spans(self.paragraphs)),
            cross_references=self.landmarks.cross_references(),
            embedded=tuple(self.embedded),
            pages=tuple(self.landmarks.pages),
            unread_pages=tuple(self.landmarks.unread_pages),
            protection=allowed if is_set(protection, "enforcement") and allowed != "none" else None,
            package=self.package,
        )

    def _story(self, container: Element, place: _Place) -> None:
        if place.part not in self.positions:
            elements = self.package.tree(place.part).iter(self.w.p)
            self.positions[place.part] = {element: n for n, element in enumerate(elements)}
            if len(self.positions[place.part]) > MAX_PARAGRAPHS:
                raise FileError(f"The document has more than the limit of {MAX_PARAGRAPHS:,} paragraphs.")
        self.open_fields, self.contents_depth = (), None
        self._blocks(container, place)

    def _blocks(self, container: Element, place: _Place) -> None:
        joined: list[Element] = []
        for block in descend(container, FLOW):
            kind = name(block)
            if kind == "tbl":
                self._table(block, place)
            elif kind == "altChunk":
                self.embedded.append(len(self.paragraphs))
            else:
                joined.append(block)
                struck = is_struck(block)
                if not struck or neighbour(block) is None:
                    self._paragraph(joined, place, gone_if_empty=struck and not is_needed(joined[0], block))
                    joined = []

    def _table(self, table: Element, place: _Place) -> None:
        number, properties = next(self.tables), child(table, "tblPr")
        painted = self.styles.table_paints(value(properties, "tblStyle"))
        rows = (row for row in descend(table, _ROWS) if child(row, "trPr", "del") is None)
        for row_number, row in enumerate(rows):
            may_be_painted = painted if row_number == 0 else painted - {"firstRow"}
            behind = fill_of(child(properties, "shd")) or (None if may_be_painted else place.background)
            column = integer(value(row, "trPr", "gridBefore")) or 0
            for cell in descend(row, _CELLS):
                own = child(cell, "tcPr")
                if child(own, "cellDel") is None:
                    width = integer(value(own, "gridSpan")) or 1
                    background = fill_of(child(own, "shd")) or behind
                    where = Cell(number, row_number, column, width)
                    self._blocks(cell, _Place(place.story, place.part, background, place.host, where))
                    column += width

    def _paragraph(self, elements: list[Element], place: _Place, *, gone_if_empty: bool) -> None:
        open_fields, line = self.open_fields, Line(elements, self.open_fields)
        self.open_fields = line.open_fields
        if gone_if_empty and not line.text:
            return
        index = len(self.paragraphs)
        properties = child(elements[-1] if line.last_with_text is None else line.last_with_text, "pPr")
        form = self.styles.paragraph_format(properties)
        marks = self.styles.marks(line.runs, form.style, form.fill or place.background)
        section = child(properties if len(elements) == 1 else child(elements[-1], "pPr"), "sectPr")
        item = ListItem()
        if form.list_id and _shows_its_number(line, marks, properties, section):
            item = self.numbering.advance(form, place.story if place.story == "textbox" else place.part)
        pictures = len(self.pictures)
        self.landmarks.take_from(line, index, place.host)
        for kind, element, start, end in line.others:
            if kind in PICTURES:
                self.pictures.append((element, replace(place, host=place.host or Span(index, start, end))))
            elif kind == "sdt" and start < end and _is_a_prompt(element):
                marks.append(Mark("prompt", start, end))
        positions = self.positions[place.part]
        self.paragraphs.append(
            Paragraph(
                index=index,
                story=place.story,
                text=line.text,
                source=Source(place.part, tuple(positions[each] for each in elements), open_fields),
                label=item.label,
                bullet=item.bullet,
                list_level=item.level,
                outline_level=form.outline_level,
                centered=form.centered,
                in_contents=self._in_contents(line) or bool(_CONTENTS_STYLE.match(form.style_name)),
                holds_more=section is not None or len(self.pictures) > pictures,
                cell=place.cell,
                marks=tuple(marks),
                host=place.host,
            )
        )
        if place.story == "body":
            self._end_section(section)

    def _in_contents(self, line: Line) -> bool:
        if any(_CONTENTS_FIELD.match(code) for code in line.opened_codes):
            self.contents_depth = len(line.open_fields)
        elif self.contents_depth is not None and len(line.open_fields) < self.contents_depth:
            self.contents_depth = None  # the closing paragraph is often the contract's first
        return self.contents_depth is not None

    def _end_section(self, section: Element | None) -> None:
        if section is not None:
            self.sections.append((section, self.section_start))
            self.section_start = len(self.paragraphs)

    def _margins(self, body: _Place) -> None:
        first_shown: dict[str, int] = {}
        for section, start in self.sections:
            for reference in section.iter(self.w.headerReference, self.w.footerReference):
                link = next((text for key, text in reference.attrib.items() if key.endswith("}id")), "")
                first_shown.setdefault(link, start)
        links = list(self.package.links(body.part))
        stories: tuple[Story, ...] = ("header", "footer")
        for story in stories:
            parts = {part: first_shown.get(link, 0) for link, kind, part in links if kind == story}
            for part in sorted(parts, key=lambda each: (parts[each], each)):
                self._story(self.package.tree(part), _Place(story, part, body.background, Span(parts[part], 0, 0)))

    def _notes(self, story: Story, body: _Place, cited: dict[tuple[str, str | None], Span]) -> None:
        part = self.package.related(f"{story}s")
        for note in self.package.tree(part).iterchildren(self.w[story]) if part else ():
            host = cited.get((f"{story}Reference", attribute(note, "id")))
            if host is not None and attribute(note, "type") in (None, "normal"):
                self._story(note, _Place(story, str(part), body.background, host))

    def _text_boxes(self) -> None:
        for picture, place in self.pictures:  # grows while it is read, if a box holds a box
            boxes = boxes_in(picture)
            background = None if boxes and is_painted(picture) else place.background
            for box, copy in boxes:
                first = len(self.paragraphs)
                self._story(box, _Place("textbox", place.part, background, place.host))
                if copy is not None:
                    self._pair_with_fallback(first, box, copy)

    def _pair_with_fallback(self, first: int, box: Element, copy: Element) -> None:
        own, twins = list(box.iter(self.w.p)), list(copy.iter(self.w.p))
        if [Line([each]).text for each in own] != [Line([each]).text for each in twins]:
            return
        for paragraph in self.paragraphs[first:]:
            source = paragraph.source
            shift = self.positions[source.part][twins[0]] - self.positions[source.part][own[0]]
            fallback = source._replace(positions=tuple(each + shift for each in source.positions))
            self.paragraphs[paragraph.index] = replace(paragraph, source=source._replace(fallback=fallback))


def _is_a_prompt(control: Element) -> bool:
    """One that was filled in with tracking on still says that it shows its prompt."""
    return is_on(child(control, "sdtPr", "showingPlcHdr")) and control.find(".//{*}ins") is None


def _shows_its_number(line: Line, marks: list[Mark], properties: Element | None, section: Element | None) -> bool:
    """Word skips a paragraph that is only a section break, or is hidden along with its mark."""
    if section is not None and not line.text:
        return False
    all_hidden = not line.text or Mark("hidden", 0, len(line.text)) in marks
    return not (all_hidden and is_on(child(properties, "rPr", "vanish")))


def _settle_hosts(paragraphs: list[Paragraph], body_length: int) -> None:
    """Widens each host from a point to words that a comment can sit on."""
    with_text: list[Paragraph | None] = [None] * (body_length + 1)  # the next paragraph that has some
    for each in reversed(paragraphs[:body_length]):
        with_text[each.index] = each if each.text.strip() else with_text[each.index + 1]
    for paragraph in paragraphs[body_length:] if body_length else ():
        point = paragraph.host or Span(0, 0, 0)
        index = min(point.paragraph, body_length - 1)
        is_note = paragraph.story in ("footnote", "endnote")
        host = ((None if is_note else with_text[index]) or paragraphs[index]).span
        if host.paragraph == point.paragraph and point.end:
            word = paragraphs[index].text[max(0, point.end - 20) : point.end].rstrip().rpartition(" ")
            host = Span(index, max(0, point.end - 20) + len(word[0]) + len(word[1]), point.end)
        paragraphs[paragraph.index] = replace(paragraph, host=host)
