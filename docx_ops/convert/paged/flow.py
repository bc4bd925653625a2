"""Joins lines into paragraphs, and tables into one, across columns and pages."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise
from statistics import median
from string import ascii_lowercase

from docx_ops.convert.lines import CLOSES, LABEL, STARTS_AN_ITEM
from docx_ops.convert.paged.page import BOLD, HIDDEN, SUPERSCRIPTS, Grid, Line, Page, Passage, Piece, Table, is_wide

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*-?")
_BROKEN = re.compile(r"([^\W\d_]+)-$")
_RULED_OFF = re.compile(r"[-=\s]{3,}")
_ITEM = re.compile(r"[(（]([a-z]{1,4}|\d{1,2}|[一二三四五六七八九十])[)）]")
_FIRST_ITEM = re.compile(r"\([ai]\) [a-z]")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv")
_SERIES = (_ROMAN, ascii_lowercase, "一二三四五六七八九十", [str(n) for n in range(1, 100)])
_PAIRS = {pair for series in _SERIES for pair in pairwise(series)}
_FIGURE = re.compile(r"\W*[\d.,]+\W*")
_LEADERS = re.compile(r"(?:[.·…_]{4}|\t)\s*\d{1,3}$")
_CITES = re.compile(r"(?i:\b(?:sections?|clauses?|articles?|paragraphs?|schedule|exhibit|cláusula|art\.))$")
_DANGLES = re.compile(r"(?:,|\b(?:the|of|to|a|an|any|in|by|for|with|this|d[aeo]s?|o))$")
_LEFT_OPEN = re.compile(r"[(\[][^()\[\]]*$")
_ENDS_A_FIELD = re.compile(r"[:：] ?[_\xa0]{3,}$")
_GOES_ON = re.compile(r"[_\xa0a-z,.;()，。；、（）%元万年月日天个份]")  # after a blank
_CUT_IN_CHINESE = re.compile(r"[一-鿿]\n第\w{1,5}条[一-鿿]|[０-９]\n[０-９]")  # in a reference, or in a number
_BULLETS = "•●○◦▪➢"
_OPENS = re.compile(r"\d{1,3}(?:\.\d{1,3})*\t")
_DEEPEST_INDENT = 12  # ems
# The two halves of compounds, which keep their hyphen at the end of a line.
_FIRST_HALF = re.compile(
    "non|self|co|anti|cross|third|first|one|two|well|long|short|full|half|out|off|then|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)ty|ex|vice|pós|pré|aviso"
)
_SECOND_HALF = re.compile("se|l[oa]s?|lhes?|feira|free|based|related|party|up|off|time|wide|owned|paid|day|year|of")


class Flow:
    def __init__(self, pages: list[Page]) -> None:
        self._pages = pages
        lines = [each for page in pages for each in page.lines]
        self._size = median([each.size for each in lines] or [10])
        lefts = sorted(each.edges[0] for each in lines if not each.in_column) or [0]
        self._margin = lefts[len(lefts) // 4]
        self._widen(pages)
        wrapped = [
            (b.base - a.base) / b.size
            for a, b in pairwise(lines)
            if a.page == b.page and b.base > a.base and _is_full(a, b) and not _closes(a) and not _opens(b)
        ]
        self._pitch = median(wrapped) if len(wrapped) > 2 else min([*wrapped, 2]) if wrapped else 1.5
        ended = [(b.base - a.base) / b.size for a, b in pairwise(lines) if _closes(a) and not _is_full(a, b)]
        self._is_spaced = sum(not 0 < each <= self._pitch * 1.2 + 0.1 for each in ended) > 0.85 * len(ended) > 3
        self._words = Counter[str]()
        is_a_half = False
        for line in (each for page in pages for each in page.every_line()):
            words = _WORD.findall(line.text.lower())[is_a_half:]
            self._words.update(words)
            self._words.update("-".join(pair) for e in words if e.count("-") > 1 for pair in pairwise(e.split("-")))
            is_a_half = line.text.endswith("-")

    @staticmethod
    def _widen(pages: list[Page]) -> None:
        """A page of short lines does not show its right margin, but the others of its size do."""
        for width in {round(each.width) for each in pages}:
            lines = [n for page in pages if round(page.width) == width for n in page.lines if not n.in_column]
            ends = Counter(each.page for each in lines if each.right > each.edges[1] - 2 * each.size)
            shown = [each.edges[1] for each in lines if ends[each.page] > 2]
            usual = median(shown) if shown else width - 1.3 * min((each.left for each in lines), default=0)
            for line in (each for each in lines if ends[each.page] < 5):
                line.edges = line.edges[0], max(line.edges[1], usual)

    def body(self) -> list[Passage | Table]:
        parts: list[list[Line] | Grid] = []
        for page in self._pages:
            for n, block in enumerate(page.blocks):
                last = parts[-1] if parts else None
                if isinstance(block, Line):
                    last.append(block) if isinstance(last, list) else parts.append([block])
                elif n == 0 and isinstance(last, Grid) and _line_up(last, block):
                    _extend(last, block)
                else:
                    parts.append(block)
        found: list[Passage | Table] = []
        for part in parts:
            found += self.passages(part) if isinstance(part, list) else [self._table(part)]
        return found

    def _table(self, grid: Grid) -> Table:
        return Table(
            [[(box, self.passages(box.lines)) for box in row] for row in grid.rows], grid.widths, grid.is_ruled
        )

    def passages(self, lines: Iterable[Line]) -> list[Passage]:
        found: list[Passage] = []
        last, count, ruled = None, 0, 0.0
        for line in lines:
            if _RULED_OFF.fullmatch(line.text) and line.text.strip():  # a typewriter's underlining
                ruled = line.base - last.base if last and last.page == line.page else 0
                continue
            if last and self._continues(found[-1], last, line, count, ruled):
                self._join(found[-1].pieces, line)
                found[-1].centered &= _is_centered(line)
                found[-1].indent = self._indent(line) if count == 1 else found[-1].indent
                count += 1
            else:
                piece = Piece(line.text, line.looks, line.page)
                indents = self._indent(line), self._indent(line)
                found.append(Passage([piece], _is_centered(line), line.size > 1.25 * self._size, *indents))
                count = 1
            last, ruled = line, 0
        return found

    def _indent(self, line: Line) -> int:
        return 0 if line.in_column else round(min(_DEEPEST_INDENT, max(0, (line.left - self._margin) / self._size)))

    def _continues(self, passage: Passage, last: Line, line: Line, count: int, ruled: float) -> bool:
        """`count` lines of the passage end with `last`."""
        is_below = line.page == last.page and line.base > last.base
        step = (line.base - last.base - ruled) / max(line.size, last.size) if is_below else 0
        closes, opens, (left, right) = _closes(last), _opens(line), last.edges
        reach, is_near = (last.right - left) / max(1, right - left), step <= self._pitch * 1.2 + 0.1
        moved = line.edges[0] - left if line.in_column or last.in_column else 0
        shift = abs(line.left - moved - last.left) / line.size
        is_marked = line.text[0] in _BULLETS + SUPERSCRIPTS
        if is_marked or not 0.8 < line.size / last.size < 1.25 or _LEADERS.search(last.text[-12:]):
            return False
        if opens and last.looks[-1] & ~line.looks[0] & HIDDEN:  # the rest of a clipped paragraph is not in the file
            return False
        if is_near and _is_full(last, line) and (count == 1 or shift < 0.5) and _is_left_open(passage, line):
            return True
        if is_near and line.text[0].islower() and not opens and _LEFT_OPEN.search(last.text):
            return True  # a cell may be narrower than its lines show
        if last.text[-1] in ":：" and line.text[0] in "¥￥$€£" and _is_full(last, line):
            return True
        if _ENDS_A_FIELD.search("".join(each.text for each in passage.pieces[-3:])) and not _GOES_ON.match(line.text):
            return False
        if LABEL.match(line.text) and (closes or last.right < right - 1.5 * last.size or _is_a_field(last)):
            return False
        if not closes and not opens and not _is_a_field(last):  # a sentence that plainly goes on
            if line.text[0].islower() and reach > 0.6:
                return step < 2.2 * self._pitch
            if is_wide(last.text[-1]) and last.right > right - 1.5 * last.size and line.left <= last.left + 1:
                return step < 2.2 * self._pitch and last.left < left + (right - left) / 3
            if _DANGLES.search(last.text[-8:]) and reach > 0.7 and is_near:
                return True
        if not is_near or not _is_full(last, line) or (_is_centered(last) and _is_centered(line)):
            return False
        if _is_bold(last) != _is_bold(line) and (closes or (count == 1 and last.right < right - 3 * last.size)):
            return False
        if opens:  # "thirty⏎(30) days" and "Section⏎5.2 of" only look like new items
            if (
                self._is_spaced
                and is_below
                and (count > 1 or _FIRST_ITEM.match(line.text))
                and shift < 0.3
                and "\t" not in line.text
            ):
                return True
            runs_on = last.text[-1].islower() or last.text[-1] in ",，、第" or bool(_CITES.search(last.text[-12:]))
            is_cut = last.right > right - 1.5 * last.size and _CUT_IN_CHINESE.match(f"{last.text[-1]}\n{line.text}")
            runs_on = runs_on or bool(is_cut)
            return not closes and runs_on and (shift < 0.5 or count == 1) and last.right > right - 5 * last.size
        if count > 1 and shift > 0.9:
            return not closes and not is_below and shift < 5
        if closes and count == 1 and shift < 0.5 and is_wide(line.text[0]):
            return last.left < left + last.size and last.text[-1] != "。"  # or both lines have the first line's indent
        return "\t" not in line.text or not (closes or "\t" in last.text)

    def _join(self, pieces: list[Piece], line: Line) -> None:
        last, text = pieces[-1], line.text
        broken, rest = _BROKEN.search(last.text[-40:]), _WORD.match(text)
        around = last.text[-12:] + text[:12]
        is_tight = is_wide(last.text[-1]) or is_wide(text[0]) or (any(map(is_wide, around)) and " " not in around)
        is_tight |= last.text[-1] == text[0] == "_" or _cuts_a_citation(last.text, text)
        if broken and rest and not is_tight and self._is_one_word(broken[1], rest[0].partition("-")[0]):
            pieces[-1] = Piece(last.text[:-1], last.looks[:-1], last.page)
        elif not is_tight and not (last.text[-1] in "-/" and last.text[-2:-1].isalnum()):
            pieces.append(Piece(" ", bytes([last.looks[-1] & line.looks[0]]), last.page))
        pieces.append(Piece(text, line.looks, line.page))

    def _is_one_word(self, first: str, second: str) -> bool:
        """The contract's own spelling elsewhere decides, where there is one."""
        is_cased_alike = second.islower() or (first + second).isupper()
        first, second = first.lower(), second.lower()
        whole, compound = self._words[first + second], self._words[f"{first}-{second}"]
        if whole != compound:
            return whole > compound
        are_words = self._words[first] and self._words[second] and min(len(first), len(second)) > 2
        return is_cased_alike and not (are_words or _FIRST_HALF.fullmatch(first) or _SECOND_HALF.fullmatch(second))


def _closes(line: Line) -> bool:
    return bool(CLOSES.search(line.text[-6:]))


def _opens(line: Line) -> bool:
    return bool(STARTS_AN_ITEM.match(f"{line.text[:60]} ") or _OPENS.match(line.text) or line.text[0] in _BULLETS)


def _is_left_open(passage: Passage, line: Line) -> bool:
    """Whether the line closes a bracket of the passage's, or is the next of the items that run within it."""
    text = "".join(each.text for each in passage.pieces[-30:])
    if _cuts_a_citation(text, line.text):
        return True
    if item := _ITEM.match(line.text):
        within = (each for each in _ITEM.finditer(text, 8) if not _CITES.search(text[: each.start()].rstrip()[-12:]))
        earlier = [each[1] for each in within if not text[each.start() - 1].isascii() or text[each.start() - 1] == " "]
        return bool(earlier) and (earlier[-1], item[1]) in _PAIRS
    if text[-1] in "/、" and line.text[0] in "□☐☑☒■":
        return text.count("（") > text.count("）")
    closes_it = "）" in line.text[:4] and "（" not in line.text[:4]  # "（见附件⏎一）" only looks like a new item
    return text[-20:].count("（") > text[-20:].count("）") and (closes_it or not _opens(line))


def _cuts_a_citation(before: str, after: str) -> bool:
    """As in "705(a)⏎(2)(B)"."""
    return bool(re.search(r"\d\(\w{1,4}\)$", before[-8:]) and re.match(r"\(\w{1,4}\)\(", after))


def _is_a_field(line: Line) -> bool:
    """A line of a form or a signature block."""
    return bool(LABEL.match(line.text)) and (line.text[-1] in "_\xa0" or "\t" in line.text or len(line.text) < 22)


def _is_bold(line: Line) -> bool:
    return all(look & BOLD for look in line.looks[:: max(1, len(line.looks) // 8)])


def _is_full(last: Line, line: Line) -> bool:
    """Whether the next word would not have fitted."""
    left, right = last.edges
    slack = 0.6 * last.size if _closes(last) or is_wide(last.text[-1]) else max(last.size, 0.06 * (right - left))
    return last.right + line.lead + slack > right


def _is_centered(line: Line) -> bool:
    before, after = line.left - line.edges[0], line.edges[1] - line.right
    return min(before, after) > 3 * line.size and abs(before - after) < 2.5 * line.size


def _line_up(grid: Grid, more: Grid) -> bool:
    """Gives both the same columns, if they are one table. A page of merged cells shows only some of its lines."""
    if not (grid.is_ruled and more.is_ruled):
        return len(grid.widths) == len(more.widths) and grid.is_ruled == more.is_ruled
    fewer, most = sorted((grid, more), key=lambda each: len(each.widths))
    lines = [0, *accumulate(most.widths)]
    places = [next((n for n, x in enumerate(lines) if abs(x - at) < 3), -1) for at in (0, *accumulate(fewer.widths))]
    if places[-1] != len(most.widths) or any(a >= b for a, b in pairwise(places)):
        return False
    for row in fewer.rows if len(fewer.widths) < len(most.widths) else ():
        for box, (first, end) in zip(row, pairwise([0, *accumulate(each.span for each in row)]), strict=True):
            box.span = places[end] - places[first]
    fewer.widths = most.widths
    return True


def _are_figures(*lines: Line) -> bool:
    return all(_FIGURE.fullmatch(each.text[:30]) for each in lines)


def _runs_on(last: Line, line: Line) -> bool:
    return len(last.text) > 8 and _is_full(last, line) and not _closes(last) and not _opens(line)


def _extend(grid: Grid, more: Grid) -> None:
    """A repeated row of headings goes, and a row that the page cut in two is made whole."""
    texts = [[[line.text for line in box.lines] for box in each.rows[0]] for each in (grid, more)]
    rows = more.rows[texts[0] == texts[1] :]
    if rows and [box.span for box in rows[0]] == [box.span for box in grid.rows[-1]]:
        pairs = [(a, b) for a, b in zip(grid.rows[-1], rows[0], strict=True) if b.lines]
        is_cut = any(a.lines and len(a.lines[-1].text) > 15 and b.lines[0].text[0].islower() for a, b in pairs)
        if not all(a.lines for a, _ in pairs) or any(_are_figures(a.lines[-1], b.lines[0]) for a, b in pairs):
            is_cut = False
        elif not rows[0][0].lines or all(_runs_on(a.lines[-1], b.lines[0]) for a, b in pairs):
            is_cut = True
        if is_cut:
            for above, below in pairs:
                above.lines += below.lines
            rows = rows[1:]
    grid.rows += rows
