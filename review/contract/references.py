"""Where a contract points at its own clauses and annexes, and where at somebody else's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from docx_ops import Span
from review.contract.clauses import Clause
from review.contract.text import Text
from review.language.lexicon import Lexicon
from review.language.markers import ordinals
from review.language.number_words import cardinal
from review.language.numerals import chinese_integer, roman_value
from review.language.prepared import compiled

Scope = Literal["own", "unsaid", "foreign"]
_STEP = compiled(r"\d+(?:\.\d+)*|[a-z]+|[一二三四五六七八九十]+")
_LONGEST_LIST = 40
_NEARBY = 3  # paragraphs


@dataclass(frozen=True, slots=True)
class Reference:
    """In "Section 5.2(a) (Fees)" are the number (5, 2), the step "a" and the name "Fees"."""

    span: Span
    word: str
    number: tuple[int, ...]
    number_span: Span
    steps: tuple[str, ...] = ()
    name: str | None = None
    scope: Scope = "unsaid"


@dataclass(frozen=True, slots=True)
class AnnexMention:
    span: Span
    word: str
    key: str
    name: str  # "Exhibit C", though the words were "Exhibits A, B and C"


def find_references(text: Text, clauses: tuple[Clause, ...], cues: Lexicon) -> list[Reference]:
    """References in one list share the scope that its beginning or its end gives."""
    labels = {each.first: each.marker.length for each in clauses if each.marker and each.typed}
    lists: list[list[Reference]] = []
    for span, found in text.find(cues.each("reference")):
        if span.start < labels.get(span.paragraph, 0) or (
            text.before(span, 1).isalpha() and found[0].isascii() and text.before(span, 3) != "sub"
        ):
            continue
        members = list(_members(text, cues, span, found))
        if lists and members and cues.reference_gap.fullmatch(text.between(lists[-1][-1].span, span, 40)):
            lists[-1] += members
        elif members:
            lists.append(members)
    scoped = [
        replace(each, scope=scope) for members in lists for scope in [_scope(text, cues, members)] for each in members
    ]
    foreign = {each.number for each in scoped if each.scope == "foreign" and each.number[0] > 20}
    return [
        replace(each, scope="foreign") if each.scope == "unsaid" and each.number in foreign else each for each in scoped
    ]


def _members(text: Text, cues: Lexicon, span: Span, first: re.Match[str]) -> Iterator[Reference]:
    word, found, start = first["word"] or "条", first, first.start()
    for _ in range(_LONGEST_LIST):
        group = "number" if found["number"] else "bare"
        number_span = text.span(*found.span(group))
        written = text.cased_of(number_span)
        number = _number(written)
        if number is None:
            return
        lettered = [written[-1]] if written[0].isdecimal() and written[-1].islower() else []  # "6b"
        steps = (*lettered, *_STEP.findall(found["tail"]))
        if steps and "." in steps[0]:  # 第三条第3.2款
            number, steps, number_span = _number(steps[0]) or number, steps[1:], text.span(*found.span("tail"))
        name, end = _name(text, cues, found.end())
        yield Reference(text.span(start, end), word, number, number_span, steps, name)
        more = cues.match("reference_more", text.lower, end)
        if more is None or not (first[0].startswith(f"{word}s") or "." in more["number"] or more["tail"]):
            return
        found, start = more, more.start("number")


def _number(written: str) -> tuple[int, ...] | None:
    if written[0].isdecimal():
        if written[-1].isupper():
            return None  # a statute's Section 409A, or a clause put in later
        number = tuple(map(int, re.findall(r"\d+", written)))
        return number[:-1] if number[1:] == (0,) else number
    value = (
        chinese_integer(written)
        or (written.isupper() and roman_value(written))
        or cardinal(re.split("[ -]", written.lower()))
    )
    return (value,) if value else None


def _name(text: Text, cues: Lexicon, position: int) -> tuple[str | None, int]:
    found = cues.match("named_after", text.lower, position)
    if found is None or found.lastgroup is None:
        return None, position
    name = text.cased[slice(*found.span(found.lastgroup))].strip(" .,")
    is_heading = (
        name and not name[0].islower() and not cues.not_a_heading.search(name.lower()) and found.lastgroup != "quoted"
    )
    return name if is_heading else None, found.end()


def _scope(text: Text, cues: Lexicon, members: list[Reference]) -> Scope:
    before, after = text.before(members[0].span, 50), text.after(members[-1].span, 80)
    if not after.strip():  # a page break may have cut the sentence
        after = " " + " ".join(text.paragraphs[members[-1].span.paragraph + 1 :][:1]).lower()[:80]
    if cues.own_before.search(before) or cues.own_after.match(after):
        return "own"
    return "foreign" if cues.foreign_before.search(before) or cues.foreign_after.match(after) else "unsaid"


def annex_key(written: str) -> str:
    """One key for 附件一 and 附件1, for Annex II and Annex 2. A lone letter stays a letter, but for I."""
    written = written.lower().replace(" ", "")
    if lettered := re.fullmatch(r"(\d+|[a-z]+(?=[-(]))[-(]?([a-z])\)?", written):  # 1A, I-A and I(a)
        return f"{annex_key(lettered[1])}-{lettered[2]}"
    readings = dict(ordinals(written)) if written.isalpha() or written.isdecimal() else {}
    value = (
        cardinal([written])
        or readings.get("1")
        or readings.get("一")
        or (readings.get("i") if len(written) > 1 or written in "iv" else None)
    )
    return str(value or written)


def find_annex_mentions(text: Text, cues: Lexicon) -> Iterator[AnnexMention]:
    """Once "Schedule B of the Plan" is named, a bare "Schedule B" just after it is the Plan's too."""
    foreign: dict[str, int] = {}  # the paragraph that last named it so
    for span, first in text.find(cues.each("annex_mention")):
        written = text.cased[slice(*first.span("id"))]
        is_ordinary_word = written.isascii() and written.islower() and written[0].isalpha()  # "schedule a meeting"
        if is_ordinary_word or (first[0].isascii() and text.before(span, 1).isalpha()):
            continue
        word = text.cased[slice(*first.span("word"))] + " " * first["word"].isascii()
        members, end = [AnnexMention(span, first["word"], annex_key(written), word + written)], first.end()
        while len(members) < _LONGEST_LIST and (more := cues.match("annex_list_gap", text.lower, end)):
            if text.cased[slice(*more.span("id"))].islower() or more["id"].isdecimal() != written.isdecimal():
                break
            members.append(
                AnnexMention(
                    text.span(*more.span("id")), first["word"], annex_key(more["id"]), word + more["id"].upper()
                )
            )
            end = more.end()
        if cues.foreign_annex_after.match(text.lower, end) or cues.foreign_annex_before.search(text.before(span, 24)):
            foreign[members[0].name] = span.paragraph
        elif not span.start or span.paragraph - foreign.get(members[0].name, -_NEARBY) >= _NEARBY:
            yield from members
