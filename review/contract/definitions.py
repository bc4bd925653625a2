"""Defined terms, and the capitalised phrases that use them or look as if they should."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from docx_ops import Document, Span
from review.contract.clauses import Clause
from review.contract.text import Text
from review.language.lexicon import Lexicon
from review.language.prepared import compiled

_DOUBLE_QUOTED = (
    r"[“\"](?<![A-Za-z\d.,]\") ?(?:the (?=[A-Z]))?(?P<term>[^\s“”\"][^“”\"\n]{0,119}?)[,.;:]? ?(?:[”\"]|''|’’)"
)
_SINGLE_QUOTED = r"[‘'](?<!\w')(?P<single>[A-Z][^‘’'\n]{1,50})[’'](?!\w)"
_QUOTED = compiled(f"{_DOUBLE_QUOTED}|{_SINGLE_QUOTED}")
_CAPITALISED = compiled(r"[A-ZÀ-Ú](?<![\w-].)[\w-]*(?: {1,30}[A-ZÀ-Ú][\w-]*){0,7}")
_UNQUOTED_NAME = compiled(r"\((?:the )?([A-Z][\w-]+(?: +[A-Z][\w-]+){0,4})\)")
_LEADING = compiled(r" {0,20}(?:\{[^{}]{1,60}\}(?=[A-Z]))?")  # a template's tag too
_IRREGULAR_PLURALS = {"ies": "y", "ões": "ão", "ais": "al"}
_LONGEST_LABEL = 50


@dataclass(frozen=True)
class Definition:
    """How a term is introduced: `"X" means`, in passing as `(the "X")`, as a label or heading, or merely in quotes."""

    term: str
    span: Span
    kind: Literal["means", "passing", "label", "quoted"]

    @cached_property
    def key(self) -> str:
        return term_key(self.term)


def term_key(term: str) -> str:
    """The same for singular and plural, whatever the capitals and hyphens."""
    words = term.lower().replace("(s)", "").replace("-", " ").split()
    return " ".join(_singular(word) for word in words)


def _singular(word: str) -> str:
    if word[-3:] in _IRREGULAR_PLURALS:
        return word[:-3] + _IRREGULAR_PLURALS[word[-3:]]
    if word.endswith(("sses", "xes", "ches")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


def find_definitions(document: Document, text: Text, clauses: tuple[Clause, ...], cues: Lexicon) -> list[Definition]:
    found = [
        Definition(each[1], text.span(*each.span(1)), "label") for _, each in text.find(_UNQUOTED_NAME, cased=True)
    ]
    found += [*_in_quotes(document, text, cues), *_opening_paragraphs(document, text, clauses, cues)]
    for _, each in text.find(cues.each("definition_in_a_sentence")):
        found.append(Definition(each["term"], text.span(*each.span("term")), "means"))
    for _, each in text.find(cues.each("definition_unquoted")):
        span = text.span(*each.span("term"))
        if not text.cased_of(span).islower():
            found.append(Definition(text.cased_of(span), span, "passing"))
    return sorted(found, key=lambda each: each.span)


def _in_quotes(document: Document, text: Text, cues: Lexicon) -> Iterator[Definition]:
    previous: Definition | None = None
    for quoted, found in text.find(_QUOTED, cased=True):
        span = text.span(*found.span(found.lastgroup or 0))
        term, cell = text.cased_of(span), document.paragraphs[span.paragraph].cell
        fills_a_cell = (
            cell is not None and cell.column == 0 and len(text.paragraphs[span.paragraph].strip()) <= len(found[0]) + 1
        )
        is_alternative = (
            previous
            and previous.kind == "passing"
            and cues.between_two_names.fullmatch(text.between(previous.span, span))
        )
        if fills_a_cell or cues.means_after.match(text.after(quoted, 120)):
            previous = Definition(term, span, "means")
        elif is_alternative or cues.called_before.search(text.before(quoted, 130)):
            previous = Definition(term, span, "passing")
        else:
            previous = Definition(term, span, "quoted")
        yield previous


def _opening_paragraphs(
    document: Document, text: Text, clauses: tuple[Clause, ...], cues: Lexicon
) -> Iterator[Definition]:
    """Terms with no quotation marks: "Fees means", "Fees:", the label of a cover-page row, a heading."""
    opened = {each.first: each for each in clauses}
    for paragraph in document.paragraphs:
        clause, line = opened.get(paragraph.index), text.paragraphs[paragraph.index]
        start = clause.marker.length if clause and clause.marker and clause.typed else 0
        start = leading.end() if (leading := _LEADING.match(line, start)) else start
        head = line[start : start + 2 * _LONGEST_LABEL]
        found = cues.match("definition_opening", head.lower()) if cues.defining_verb.search(head) else None
        if found and _is_term(head[: found.end("term")], cues):
            yield Definition(
                head[: found.end("term")],
                Span(paragraph.index, start, start + found.end("term")),
                "means"
                if head.isascii() or (len(found["term"]) <= 6 and _in_a_glossary(text, clauses, paragraph.index, cues))
                else "label",
            )
            continue
        label = head.partition(":")[0].strip(" .")
        if clause and clause.heading and clause.heading in head:
            label = clause.heading
        if 1 < len(label) <= _LONGEST_LABEL and not re.search("[。;“]", label):
            is_entry = (
                re.match(r": +[a-z\d]", head[len(label) :])
                and _in_a_glossary(text, clauses, paragraph.index, cues)
                and _is_term(label, cues)
            )
            yield Definition(label, Span(paragraph.index, start, start + len(label)), "means" if is_entry else "label")


def _in_a_glossary(text: Text, clauses: tuple[Clause, ...], paragraph: int, cues: Lexicon) -> bool:
    position = bisect_right(clauses, paragraph, key=lambda each: each.first) - 1
    nearest = (
        [clauses[each] for each in (position, clauses[position].parent) if each is not None] if position >= 0 else []
    )
    is_announced = any(cues.glossary_lead_in.search(text.paragraphs[e.first][:120].lower()) for e in nearest[:1])
    return is_announced or any(cues.glossary.search((each.heading or "").lower()) for each in nearest)


def _is_term(words: str, cues: Lexicon) -> bool:
    if not words.isascii():
        return not cues.local_scope.search(words) and not cues.no_term.search(words)
    return (
        all(word[0].isupper() or cues.inside_a_term.fullmatch(word) for word in words.split())
        and not cues.determiner.match(words.lower().split()[0] + " ")
        and not cues.no_term.search(words.lower())
    )


def capitalised_phrases(text: Text) -> dict[str, list[int]]:
    """Each run of capitalised words, and the offsets where it stands."""
    found: dict[str, list[int]] = defaultdict(list)
    for each in _CAPITALISED.finditer(text.cased):
        found[each[0]].append(each.start())
    return found
