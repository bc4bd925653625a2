"""Takes running headers, footers and page numbers out of the body. Their words are kept, once, to be reviewed."""

import re
from collections import defaultdict
from statistics import median

from docx_ops.convert.paged.page import RIM, Line, Page, Passage, Piece

_NUMBER = r"(?:\d{1,4}|[ivx]{1,6})"
_NAMED = (
    rf"\b(?:page|p[áa]gina|p[áa]g\.|fls?\.)[\s|]*{_NUMBER}(?:\s*(?:of|de|/)\s*(?:\d+|$))?\b"
    r"|第\s*\d+\s*[页頁]|[,，/]?\s*共\s*\d+\s*[页頁]"
)
_BARE = rf"[-–—]?\s*(?:[A-Z]-)?{_NUMBER}(?:\s*(?:/|of|de)\s*\d{{1,4}})?\s*[-–—]?"
_PAGE_NUMBER = re.compile(rf"(?:\s*(?:{_NAMED}))+|{_BARE}", re.IGNORECASE)
_NUMBER_WITHIN = re.compile(rf"{_NAMED}|^{_BARE}\t|(?:\t|\s[|·–-]\s){_BARE}$", re.IGNORECASE)
_NAMES_ITS_PAGE = re.compile(r"page \d+ of(?: \d+)?$|第\s*\d+\s*[页頁]\W*(?:共|$)", re.IGNORECASE)
_PAGE_OF_A_PART = re.compile(rf"[A-Z][\w .]{{2,24}}(?:, | [-–—] )(?:Page|P[áa]gina) {_NUMBER}")  # "Exhibit B, Page 2"
_MOST_LINES, _MARGIN = 6, 0.16  # the last is a share of the page's height


def take_margins(pages: list[Page]) -> tuple[list[Passage], list[Passage]]:
    sizes = [each.size for page in pages for each in page.lines]
    header, footer = (_take(pages, median(sizes or [10]), from_top=each) for each in (True, False))
    for page in pages:
        page.blocks = [each for each in page.blocks if not (isinstance(each, Line) and _is_adrift(each, page))]
        for each in page.asides:
            header.setdefault(each.text, Passage([each]))
    return list(header.values()), list(footer.values())


def _is_adrift(line: Line, page: Page) -> bool:
    """The number of a page that was printed again on pages of another length."""
    left, right = line.edges
    return (
        len(line.text) < 16
        and not line.in_column
        and bool(_PAGE_NUMBER.fullmatch(line.text))
        and not line.text.isupper()
        and line.left > left + 0.3 * (right - left)
        and all(each is line or abs(each.base - line.base) > 1.9 * line.size for each in page.lines)
    )


def _key(line: Line) -> str:
    return "".join(_NUMBER_WITHIN.sub("", line.text).lower().split())


def _take(pages: list[Page], size: float, *, from_top: bool) -> dict[str, Passage]:
    def depth(base: float, page: Page) -> float:
        return base if from_top else page.height - base

    outer = {page.number: sorted(page.lines, key=lambda e: depth(e.base, page))[: _MOST_LINES + 1] for page in pages}
    seen = defaultdict[str, dict[int, float]](dict)
    for page in pages:
        for line in outer[page.number][:_MOST_LINES]:
            seen[_key(line)].setdefault(page.number, depth(line.base, page))

    def repeats(line: Line, page: Page) -> bool:
        places, at = seen[_key(line)], depth(line.base, page)
        near = sum(abs(places.get(page.number + step, -99) - at) < 0.6 * size for step in (-2, -1, 1, 2))
        is_usual = len(places) >= max(3, 0.6 * len(pages)) and not from_top and line.size < size
        is_a_title = line.size > 1.4 * size and len(places) < 0.6 * len(pages)
        return is_usual or (at < _MARGIN * page.height and near > 0 and not is_a_title)

    kept: dict[str, Passage] = {}
    for page in pages:
        lines, count = outer[page.number], 0
        tables = [each for each in page.blocks if not isinstance(each, Line)]
        inmost = min((depth(n.base, page) for e in tables for row in e.rows for b in row for n in b.lines), default=1e9)
        for n, line in enumerate(lines[:_MOST_LINES]):
            at = depth(line.base, page)
            gap = min(inmost, depth(lines[n + 1].base, page) if n + 1 < len(lines) else 1e9) - at
            is_on_the_rim = at < RIM * page.height
            is_a_number = bool(_PAGE_NUMBER.fullmatch(line.text)) and (not from_top or at < _MARGIN * page.height)
            is_a_number |= at < _MARGIN * page.height and not from_top and bool(_PAGE_OF_A_PART.fullmatch(line.text))
            is_small_print = is_on_the_rim and line.size < (0.9 if from_top else 0.95) * size
            is_paged = is_on_the_rim and not from_top and bool(_NAMES_ITS_PAGE.search(line.text))
            is_stranded = (
                is_on_the_rim and len(pages) == 1 and gap > 4 * size and (not from_top or line.size < 1.05 * size)
            )
            if at > inmost or not (is_a_number or repeats(line, page) or is_small_print or is_stranded or is_paged):
                break
            is_alone = len(page.blocks) == n + 1 and not (is_a_number or is_on_the_rim)
            if not is_alone and (
                gap > 1.7 * size or is_a_number or (is_on_the_rim and not is_small_print and gap > 1.4 * size)
            ):
                count = n + 1
        taken = sorted(lines[:count], key=lambda each: each.base)
        page.blocks = [each for each in page.blocks if not any(each is line for line in taken)]
        _keep([each for each in taken if _key(each) and not _PAGE_NUMBER.fullmatch(each.text)], kept)
    return kept


def _keep(lines: list[Line], kept: dict[str, Passage]) -> None:
    last = None
    for line in (each for each in lines if _key(each) not in kept):
        gone = {n for found in _NUMBER_WITHIN.finditer(line.text) for n in range(*found.span())}
        left = [n for n in range(len(line.text)) if n not in gone]
        piece = Piece("".join(line.text[n] for n in left), bytes(line.looks[n] for n in left), line.page)
        kept[_key(line)] = Passage([piece])
        if last and last[0].right + line.lead + line.size > line.edges[1] and "\t" not in last[0].text:
            last[1].pieces += [Piece(" ", b"\0", line.page)] * line.text[0].isascii() + [piece]
            kept[_key(line)].pieces, last = [], (line, last[1])
        else:
            last = line, kept[_key(line)]
