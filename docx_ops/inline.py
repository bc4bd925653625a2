"""One walk over a paragraph's runs. The reader and the writer share it, so they agree on every offset."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from docx_ops.ooxml import ADDED, NAMES, REMOVED, Element, attribute, child, integer, is_on, value
from docx_ops.symbols import in_font, symbol

_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
_NO_TEXT_INSIDE = frozenset({"pPr", "sdtPr", "sdtEndPr", "rubyPr", "rt", "proofErr", "m:ctrlPr", "rPr", "m:rPr"})
_OVERLAID = re.compile(r"\s*eq\s+\\o\s*(?:\\ac\s*)?\((.),\s*([^()]{1,9})\)", re.IGNORECASE)
_SYMBOL_FIELD = re.compile(r'\s*symbol\s+(\d{1,3})\s+\\f\s+"?([^"\\]+)', re.IGNORECASE)
_PROMPT_FIELD = re.compile(r"\s*macrobutton\s+\S+\s+(.+)", re.IGNORECASE)
_MARKERS = frozenset({"bookmarkStart", "commentRangeStart", "commentRangeEnd"})


@dataclass(slots=True)
class Piece:
    """A child of a run, and the characters it gives. `depth` counts the fields and wrappers around it."""

    element: Element
    start: int
    end: int
    depth: int


@dataclass(slots=True)
class Field:
    begin: Element | None  # None if it began in an earlier paragraph
    start: int
    in_result: bool = False
    code: str = ""
    end: int = 0
    closer: Element | None = None


class Line:
    """The text of one paragraph, or of several that deleted marks join, with pending changes accepted."""

    def __init__(self, paragraphs: Iterable[Element], open_fields: tuple[bool, ...] = ()) -> None:
        self._pieces: list[tuple[Element, int, int, int]] = []
        self.runs: list[tuple[Element | None, int, int]] = []  # formatting, start, end
        self.fields: list[Field] = []  # those that end here
        self.others: list[tuple[str, Element, int, int]] = []  # markers, pictures, note marks and wrappers
        self.last_with_text: Element | None = None
        self._open = [Field(None, 0, in_result) for in_result in open_fields]
        self._in_code = not all(open_fields)
        self._texts: list[str] = []
        self._length = 0
        for paragraph in paragraphs:
            before = self._length
            self._walk(paragraph, 0)
            if self._length > before:
                self.last_with_text = paragraph
        self.text = "".join(self._texts)

    @property
    def pieces(self) -> list[Piece]:
        """Made on request, since reading does not need them."""
        return [Piece(*each) for each in self._pieces]

    @property
    def open_fields(self) -> tuple[bool, ...]:
        """Fields that go on into the next paragraph, as a table of contents does."""
        return tuple(field.in_result for field in self._open)

    @property
    def opened_codes(self) -> list[str]:
        return [field.code for field in self._open if field.begin is not None]

    def _walk(self, container: Element, depth: int) -> None:
        for element in container:
            kind = NAMES[element.tag]
            if kind == "r" or kind == "m:r":
                self._run(element, depth)
            elif kind in _NO_TEXT_INSIDE:
                continue
            elif kind in REMOVED or kind in _MARKERS:
                self.others.append((kind, element, self._length, self._length))
            elif kind == "mc:AlternateContent" and len(element):
                self._walk(element[0], depth + 1)
            else:
                start = self._length
                self._walk(element, depth + (kind not in ADDED))
                self.others.append((kind, element, start, self._length))

    def _run(self, run: Element, depth: int) -> None:
        first, formatting = self._length, None
        for element in run:
            kind = NAMES[element.tag]
            if kind == "rPr":
                formatting = element
                continue
            nesting, start = len(self._open), self._length
            if kind == "t" or kind == "m:t":
                text = "" if self._in_code else element.text or ""
                if len(text) < 3 or not text.isprintable():  # a tick-box may be a letter in Wingdings
                    text = in_font(attribute(child(formatting, "rFonts"), "ascii"), text)
            elif kind == "m:rPr":
                continue
            elif kind == "ruby" or kind in ADDED:  # an equation's run holds its own w:ins
                self._walk(element, depth + 1) if kind == "ruby" else self._run(element, depth)
                continue
            else:
                text = self._special(kind, element)
                nesting = min(nesting, len(self._open))
            self._length = start + len(text)
            self._pieces.append((element, start, self._length, depth + nesting))
            self._texts.append(text)
        if self._length > first:
            self.runs.append((formatting, first, self._length))

    def _special(self, kind: str, element: Element) -> str:
        if kind == "fldChar":
            return self._field_character(element)
        if self._in_code:
            if kind == "instrText":
                self._open[-1].code += element.text or ""
            return ""
        if kind == "sym":
            return _symbol(element)
        if kind not in _CHARACTERS:
            self.others.append((kind, element, self._length, self._length))
        return _CHARACTERS.get(kind, "")

    def _field_character(self, element: Element) -> str:
        kind, shown = attribute(element, "fldCharType"), ""
        if kind == "begin":
            shown = "" if self._in_code else _form_value(child(element, "ffData"))
            self._open.append(Field(element, self._length))
        elif self._open and kind == "separate":
            self._open[-1].in_result = True
        elif self._open and kind == "end":
            field = self._open.pop()
            shown = "" if field.in_result or not all(each.in_result for each in self._open) else _drawn_by(field.code)
            field.end, field.closer = self._length + len(shown), element
            self.fields.append(field)
        self._in_code = not all(field.in_result for field in self._open[-8:])
        return shown


def _symbol(element: Element) -> str:
    try:
        return symbol(attribute(element, "font"), int(attribute(element, "char") or "", 16))
    except ValueError:
        return "\ufffd"


def _drawn_by(code: str) -> str:
    """Some fields have no result, and Word draws them from their code. Chinese forms tick a box this way."""
    if found := _OVERLAID.match(code):
        return "☑" if found[1] in "□☐" else found[2]
    if found := _SYMBOL_FIELD.match(code):
        return symbol(found[2], int(found[1]))
    return found[1].rstrip() if (found := _PROMPT_FIELD.match(code)) else ""


def _form_value(form: Element | None) -> str:
    """A legacy tick-box or drop-down keeps its value in the field's data, not in a result."""
    if (box := child(form, "checkBox")) is not None:
        state = child(box, "checked")
        return "☒" if is_on(child(box, "default") if state is None else state) else "☐"
    if (choices := child(form, "ddList")) is not None:
        entries = [attribute(each) or "" for each in choices if NAMES[each.tag] == "listEntry"]
        chosen = integer(value(choices, "result") or value(choices, "default")) or 0
        return entries[chosen] if 0 <= chosen < len(entries) else ""
    return ""
