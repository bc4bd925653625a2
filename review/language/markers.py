"""The number that opens a clause: 第五条, （一）, 1.2, (a), Article IV, CLÁUSULA PRIMEIRA."""

import re
import unicodedata
from typing import NamedTuple

from docx_ops.number_formats import LARGEST_SPELLED, chinese, roman, spell
from review.language.number_words import cardinal
from review.language.numerals import chinese_integer, roman_value
from review.language.prepared import compiled
from review.language.script import LANGUAGES, basic_words

ZH_COUNT = "[一二三四五六七八九十百零〇壹贰叁肆伍陆柒捌玖拾]{1,6}"
DOTTED = r"\d{1,3}(?:\.\d{1,3}){1,5}"
DIVISIONS = ("part", "chapter", "division")  # articles are numbered straight through these
_KEYWORDS = {
    word: style for each in LANGUAGES for style, words in basic_words(each)["clause"].items() for word in words.split()
}
_LATIN_KEYWORD = "|".join(word for word in _KEYWORDS if word[0] < "\u2e80")
_NOT_A_QUANTITY = r"(?![\d%‰/]|[.:]\d|,| {0,9}(?:[%‰]|[万亿]?元|倍|million|billion|percent|times|x\b))"
_NOT_A_REFERENCE = r"(?![的之中所、,;。)(和及或至]|第.{1,4}[款项]|[规约]定的)"
_ZH = compiled(
    rf"第 ?(?P<number>{ZH_COUNT}|{DOTTED}|\d{{1,3}}) ?(?P<word>部分|[编章节条款])(?:[、,](?= ))?{_NOT_A_REFERENCE}"
)
_ZH_BEFORE_COMMA = compiled(rf"第(?P<number>{ZH_COUNT})条[、,](?!第)")
_KEYWORD = compiled(
    rf"(?i:(?P<word>{_LATIN_KEYWORD})) *(?P<number>{DOTTED}|\d{{1,3}}|(?<= )[^\W\d]+(?:[ -][^\W\d]+)?)[ªº°]?"
)
_AFTER_KEYWORD = compiled(r"\.?(?: *$| *[-–—:]|\.? +(?!\([^()]*\),? [a-z])[^a-zà-ú ]|(?<=\.)[A-Z])")
_DOTTED = compiled(rf"(?P<number>{DOTTED}){_NOT_A_QUANTITY}[.、]?")
_MAY_BE_A_MEASURE = compiled(
    r" *(?:[a-z]|[米吨升寸折克亩]|公[斤里升]|千[克米瓦]|平方|立方|小时|个[月百])"
)  # 4.2米, "4.2 per cent"
_SYMBOL = rf"\d{{1,3}}|{ZH_COUNT}|[a-z]{{1,6}}|[A-Z]{{1,6}}"
_ENCLOSED = compiled(rf"(?!\( [xX] \))(?P<open>\()? ?(?P<number>{_SYMBOL})[ªº°]? ?\)")  # ( x ) is a tick
_STOPPED = compiled(
    rf"(?P<number>{_SYMBOL})[ªº°]?(?: ?、|\.(?!\d{{1,3}}\b|[A-Za-z]\.|[a-z])"
    r"|(?<=[^\x00-\x7f]),|(?<=[\u4e00-\u9fff]):| ?[-–] (?!\d))"
)
_BARE = compiled(rf"(?P<number>\d{{1,2}}|{ZH_COUNT}) +(?=[A-Z\u4e00-\u9fff][^ ])")
_INITIALS = compiled(rf"_[_ ]{{2,80}}(?= (?:{_LATIN_KEYWORD.upper()}) )")  # lines to initial a page on
_CIRCLED = compiled("[①-⒛㈠-㈩]")


class Marker(NamedTuple):
    """`style` is shared by the members of one list. `start` to `end` is the number itself, within `length`."""

    style: str
    number: tuple[int, ...]
    start: int
    end: int
    length: int
    doubtful: bool = False  # a clause only if it fits the sequence: "2 Park Road" does not


def read_markers(text: str) -> list[Marker]:
    """Every reading of the start of a folded paragraph: "(i)" is the ninth letter and the first numeral."""
    initials = _INITIALS.match(text)
    indent = initials.end() + 1 if initials else len(text) - len(text.lstrip(" ["))
    text = text[indent : indent + 60]
    return [each._replace(start=each.start + indent, end=each.end + indent, length=each.length + indent)
            for each in _read(text)]  # fmt: skip


def _read(text: str) -> list[Marker]:
    if found := _ZH.match(text):
        return _keyworded(found["word"], found["number"], found.start("number"), found.end())
    if (found := _ZH_BEFORE_COMMA.match(text)) and (value := chinese_integer(found["number"])):
        return [Marker("article", (value,), *found.span("number"), found.end(), doubtful=True)]
    if found := _KEYWORD.match(text):
        start = found.start("number")
        for number in dict.fromkeys([found["number"], re.split("[ -]", found["number"])[0]]):
            end = found.end() if number == found["number"] else start + len(number)
            if _AFTER_KEYWORD.match(text, end) and (markers := _keyworded(found["word"], number, start, end)):
                return [each._replace(length=end + text.startswith(".", end)) for each in markers]
        return []
    if found := _DOTTED.match(text):
        return [
            _dotted(found["number"], 0, found.end())._replace(
                doubtful=bool(_MAY_BE_A_MEASURE.match(text, found.end("number")))
            )
        ]
    if _CIRCLED.match(text):
        kind = unicodedata.name(text[0]).split()
        return [Marker(kind[0] + kind[1][0] * (kind[1] == "IDEOGRAPH"), (int(unicodedata.numeric(text[0])),), 0, 1, 1)]
    if found := _ENCLOSED.match(text) or _STOPPED.match(text) or _BARE.match(text):
        shape = "{}." if found.re is not _ENCLOSED else "({})" if found["open"] else "{})"
        length = len(found[0].rstrip(" -–")) if found.re is not _ENCLOSED else found.end()
        return [
            Marker(shape.format(kind), (value,), *found.span("number"), length, doubtful=found.re is _BARE)
            for kind, value in ordinals(found["number"])
        ]
    return []


def _dotted(number: str, start: int, length: int) -> Marker:
    path = tuple(int(each) for each in number.split("."))
    path = path[:-1] if path[1:] == (0,) else path  # "2.0" heads 2.1
    return Marker("1." if len(path) == 1 else f"dotted{len(path)}", path, start, start + len(number), length)


def _keyworded(word: str, number: str, start: int, length: int) -> list[Marker]:
    if "." in number:
        return [_dotted(number, start, length)]
    if (style := _KEYWORDS.get(word.lower())) is None:  # a pattern that ignores case takes a dotless ı for an i
        return []
    value = chinese_integer(number) or roman_value(number) or cardinal(re.split("[ -]", number.lower()))
    if number.lower() in ("único", "unico"):
        value = 1
    elif value is None and style == "part" and len(number) == 1:
        value = ordinals(number)[0][1] if number.isascii() else None
    return [Marker(style, (value,), start, start + len(number), length)] if value else []


def ordinals(symbol: str) -> list[tuple[str, int]]:
    """Each kind of list that a symbol can belong to, named by its first member, and its place there."""
    if symbol.isdecimal():
        return [("1", int(symbol))]
    if not symbol.isascii():
        value = chinese_integer(symbol)
        return [("一", value)] if value else []
    found = []
    if len(set(symbol)) == 1 and len(symbol) <= 3:
        found.append(("a", ord(symbol[0].lower()) - ord("a") + 1 + 26 * (len(symbol) - 1)))
    if value := roman_value(symbol):
        found.append(("i", value))
    return [(kind if symbol.islower() else kind.upper(), place) for kind, place in found]


def respell(symbol: str, style: str, number: tuple[int, ...]) -> str | None:
    """Another number written the way `symbol` is. None for words, which would need more than a swap."""
    if symbol[0].isdecimal():
        padded = len(last := symbol.rpartition(".")[2]) > 1 and last.startswith("0")
        digits = ".".join([*map(str, number[:-1]), f"{number[-1]:0{2 if padded else 1}}"])
        return digits if symbol.count(".") == digits.count(".") else None
    if not 0 < number[-1] <= LARGEST_SPELLED:
        return None
    if not symbol.isascii():
        return chinese(number[-1]) if symbol[0] in "一二三四五六七八九十" else None
    if style.strip("().") in ("a", "A"):
        spelled = spell(number[-1], "lowerLetter")
    elif roman_value(symbol):
        spelled = roman(number[-1])
    else:
        return None
    return spelled if symbol.islower() else spelled.upper()
