"""What a company made of earlier findings, as examples for clauses that are like those."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from review.language.script import fold

_UNIT = re.compile(r"[\u4e00-\u9fff]|[^\W\d_\u4e00-\u9fff]+")
_LIKE_ENOUGH = 0.5  # of the lesson's pairs of words
_MOST = 2


@dataclass(frozen=True)
class Lesson:
    """`answer` is why it was dismissed, or the wording that was put instead. All names are blanked out."""

    action: Literal["dismissed", "reworded"]
    title: str
    quote: str
    answer: str

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        return _pairs(self.quote)

    @property
    def example(self) -> str:
        done = "We dismissed it" if self.action == "dismissed" else "We reworded it to"
        return f"On “{self.quote}” a review raised “{self.title}”. {done}: {self.answer}"


def lessons_for(text: str, lessons: Sequence[Lesson]) -> list[Lesson]:
    pairs = _pairs(text) if lessons else set()
    likeness = {each: len(each.pairs & pairs) / len(each.pairs) for each in lessons if each.pairs}
    return sorted((each for each in likeness if likeness[each] >= _LIKE_ENOUGH), key=lambda each: -likeness[each])[
        :_MOST
    ]


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(_UNIT.findall(fold(text).lower())))
