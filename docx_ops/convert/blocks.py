"""`Composition`: a new document as plain data, for a writer of any format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Look = Literal["plain", "strong", "faint", "old", "new", "high", "medium", "low"]
COLOURS: dict[Look, str] = {
    "faint": "666666", "old": "B3261E", "new": "1A56A8", "high": "B3261E", "medium": "9A5B00", "low": "3D6B4F",
}  # fmt: skip
BOLD: tuple[Look, ...] = ("strong", "high", "medium", "low")
SHADE, RULING = "F3F1EE", "C9C5BF"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")  # a file's name may hold any of them


class Run(NamedTuple):
    """`old` words are struck through and `new` ones underlined, so that they still differ in black and white."""

    text: str
    look: Look = "plain"


Words = str | Sequence[Run]


@dataclass(frozen=True, slots=True)
class Heading:
    words: Words
    level: Literal[1, 2] = 1


@dataclass(frozen=True, slots=True)
class Prose:
    words: Words


@dataclass(frozen=True, slots=True)
class Table:
    """`shares` divide the page's width among the columns. A row of labels heads each page."""

    rows: Sequence[Sequence[Words]]
    shares: Sequence[float]
    labels: Literal["row", "column"] = "row"


Block = Heading | Prose | Table


@dataclass(frozen=True, slots=True)
class Composition:
    """`banner` stands at the top of every page. `language` is a tag such as zh-CN."""

    title: str
    blocks: Sequence[Block]
    language: str
    banner: Words = ""
    landscape: bool = False


def runs_of(words: Words) -> list[Run]:
    runs = [Run(words)] if isinstance(words, str) else words
    return [Run(_UNPRINTABLE.sub("\ufffd", text.replace("\t", " ")), look) for text, look in runs if text]


def plain(words: Words) -> str:
    return "".join(each.text for each in runs_of(words))
