"""What a drafter left to fill in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from docx_ops import Document, Span
from review.contract.text import INERT, Text
from review.language.lexicon import Lexicon
from review.language.prepared import compiled
from review.language.script import is_chinese

_RULE = compiled(r"_(?: ?_)*")
_VALUE = compiled(r"[\d零壹贰叁肆伍陆柒捌玖拾/]")
_YEAR_STUB = compiled(r"(?:^|\D)(?:19|20)\d? ?$")
_LABEL_END = compiled(r"[:,。;]")
_BRACKETED = compiled(r"\[(?:[A-Z][A-Za-z’']*(?: [A-Za-z’']+){0,4})\]")
_REDACTION = compiled(r"\[ *\]|\$? ?[x,.]+")  # where a published contract says that it leaves things out
_LONGEST_ENTRY = 80
_STUB = 2  # underscores


@dataclass(frozen=True, slots=True)
class Blank:
    span: Span
    kind: Literal["note", "mark", "line"]  # a note to the drafter, a mark such as [●] or TBD, or an empty line


def find_blanks(document: Document, text: Text, cues: Lexicon) -> list[Blank]:
    found = [Blank(span, "note") for span, _ in text.find(cues.each("drafting_note"))]
    found += [Blank(span, "mark") for span, _ in text.find(cues.each("blank_mark") + cues.each("blank_word"))]
    bracketed = text.find(_BRACKETED, cased=True)
    found += [Blank(span, "mark") for span, each in bracketed if cues.blank_noun.search(each[0].lower())]
    found += [Blank(span, "line") for span, _ in text.find(cues.each("blank_spaces"))]
    found += [Blank(span, "line") for span in _empty_rules(text, cues)]
    found += _formatted(document, text, cues)
    if any(_REDACTION.fullmatch(text.of(each.span)) for each in found) and any(text.find(cues.each("redaction"))):
        found = [each for each in found if not _REDACTION.fullmatch(text.of(each.span))]
    found = [each for each in found if each.kind == "line" or not _is_meant_to_stay(text, cues, each.span)]
    kept: list[Blank] = []
    for blank in sorted(found, key=lambda each: (each.span.paragraph, each.span.start, -each.span.end)):
        if not kept or not kept[-1].span.overlaps(blank.span):
            kept.append(blank)
    return kept


def _is_meant_to_stay(text: Text, cues: Lexicon, span: Span) -> bool:
    """An example, a box, a signature, something taken out on purpose, or the heading in "Section 3.1 [Amount]"."""
    names_a_heading = text.of(span)[1:2].isalpha() and re.search(r"\d\.\d+(?:\(\w\))? +$", text.before(span, 12))
    at = text.start(span)
    is_a_box = text.paragraphs[span.paragraph].strip() == "[]" and "[x]" in text.lower[max(0, at - 300) : at + 300]
    if is_a_box or cues.conformed_signature.search(text.before(span, 6)):
        return True
    return bool(names_a_heading or cues.example.search(text.before(span, 60)) or cues.taken_out.search(text.of(span)))


def _formatted(document: Document, text: Text, cues: Lexicon) -> Iterator[Blank]:
    for paragraph in document.paragraphs:
        for mark in paragraph.marks:
            span = Span(paragraph.index, mark.start, mark.end)
            if mark.kind == "prompt" and INERT not in text.of(span):
                yield Blank(span, "mark")
            elif mark.kind == "underline" and mark.end - mark.start > 2 and text.of(span).isspace():
                touches_entry = (
                    _VALUE.match(text.before(span, 1))
                    or _VALUE.match(text.after(span, 1))
                    or "_" in text.before(span, 1) + text.after(span, 1)
                )
                is_filled = touches_entry or _is_a_filled_field(text.paragraphs[span.paragraph], cues)
                if not is_filled and text.before(span, 40).strip() and not _touches_an_entry(text, span, cues):
                    yield Blank(span, "line")


def _is_a_filled_field(line: str, cues: Lexicon) -> bool:
    """One label with no colon, and then its entry among underlined spaces."""
    label = cues.field_label.match(line)
    entry = line[label.end() : label.end() + _LONGEST_ENTRY].strip() if label else ""
    is_printed = "  " in entry or ":" in entry or cues.form_word.match(entry) or cues.field_label.match(entry)
    return len(entry) > 1 and not is_printed


def _empty_rules(text: Text, cues: Lexicon) -> Iterator[Span]:
    """People type into a line of underscores and leave the rest of it standing."""
    rules = [span for span, _ in text.find(_RULE)]
    filled: set[Span] = set()
    for rule, following in zip(rules, [*rules[1:], None], strict=False):
        if following and following.paragraph == rule.paragraph and rule not in filled:
            entry = text.between(rule, following, _LONGEST_ENTRY).strip()
            if _is_entry(entry, text.before(rule, 3), rule, following, cues) or _is_typed_between(
                text, rule, following, cues
            ):
                filled.update((rule, following))
        if rule not in filled and rule.end - rule.start > 1 and not _touches_an_entry(text, rule, cues):
            yield rule


def _is_entry(entry: str, lead: str, first: Span, second: Span, cues: Lexicon) -> bool:
    if not entry or INERT in entry or ":" in entry or (_YEAR_STUB.search(entry) and "," in entry):
        return False
    if _VALUE.match(entry) and entry != "/":
        return not _YEAR_STUB.search(entry) or entry.isdecimal()
    if cues.form_word.match(entry) and (len(entry) < 5 or not lead.strip().endswith(":") or entry[0] in ",。;("):
        return False
    uneven = first.end - first.start != second.end - second.start
    return lead.strip().endswith(":") or (
        uneven
        and not _LABEL_END.search(entry)
        and not entry.isascii()
        and len(entry) < 16
        and not cues.form_ending.search(entry)
    )


def _is_typed_between(text: Text, first: Span, second: Span, cues: Lexicon) -> bool:
    """Chinese words between two stubs of a line, with no unit after them that the second could be waiting for."""
    entry, rest = text.between(first, second, _LONGEST_ENTRY), text.after(second, 1)
    are_stubs = max(each.end - each.start for each in (first, second)) <= _STUB
    is_printed = _LABEL_END.search(entry) or cues.form_word.match(entry) or cues.form_ending.search(entry)
    return are_stubs and len(entry) > 3 and is_chinese(entry) and not is_printed and not rest.isalpha()


def _touches_an_entry(text: Text, rule: Span, cues: Lexicon) -> bool:
    before, after = text.before(rule, _LONGEST_ENTRY), text.after(rule, _LONGEST_ENTRY)
    if (
        (not before.strip() or before.rstrip().endswith("."))
        and cues.footnote.match(after)
        and rule.end - rule.start > 9
    ):
        return True
    if (
        (not before.strip() or before.endswith("   "))
        and (not after.strip() or after.startswith(("  ", " *", "·", "•")))
        and not before.rstrip().endswith(":")
    ):
        return True  # a line by itself rules off a page, or takes a signature
    if (
        (not before.strip() and rule.end - rule.start > 50)
        or cues.not_applicable.match(after)
        or cues.not_applicable.search(before[-4:])
    ):
        return True
    if before[-1:].isalnum() and after[:1].isalnum() and (before[-1] + after[0]).isascii():
        return True  # inside a file name or an address
    if (before[-1:].isdecimal() and not _YEAR_STUB.search(before) and rule.start > 8) or after[:1].isdecimal():
        return True
    _, colon, entry = before.rpartition(":")
    typed_before = (
        bool(colon and entry.strip(" _"))
        and not after.strip(" 。;.")
        and not cues.form_ending.search(entry.strip())
        and not _LABEL_END.search(entry)
        and "_" not in entry.strip("_ ")
    )
    typed_after = (
        before.rstrip().endswith(":")
        and len(after.strip()) > 1
        and not after[0].isspace()
        and ":" not in after
        and "_" not in after.rstrip("_ ")
        and after[0] != "_"
        and not cues.form_word.match(after)
    )
    return typed_before or typed_after
