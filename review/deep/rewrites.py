"""Turns a model's new wording into small edits, or says why it must stay a comment."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from rapidfuzz.distance import Indel

from docx_ops import DeleteParagraph, Edit, EditError, Replace, Span
from docx_ops.diff import Change, differences
from docx_ops.plan import Plan
from review.checks.trial import would_not_match
from review.deep.authority import is_sound
from review.deep.dossier import Dossier
from review.deep.grounding import Quoted
from review.language.script import detect, fold, is_chinese, squeezed
from review.language.wording import phrase, say
from review.llm.masking import PLACEHOLDER
from review.llm.unfamiliar import CUES

Flaw = Literal["reference", "placeholder", "language", "check", "place", "law", "remark", "detail", "secret"]
_STOPS = ".;,:。；，：、"
_UNFINISHED = re.compile(
    r"[\[【{<«][^\]】}>»]*[\]】}>»]|__|\.\.\.|…|\b(?:TB[DC]|X{1,4}|N/A)\b|[X×某]{2}|https?:|www\.|\*\*"
)
_ALIKE = str.maketrans("“”‘’–—。、", "\"\"''--.,")
_BRACKETS = {"(": ")", "（": "）", "“": "”", "[": "]"}
_BREAK = re.compile(r"[，。；：]|[,.;:](?= |$)")
_NEAREST, _SURPLUS = 6, 1.2  # a word that the rewrite lacks counts against a wider span
_LONGEST = 3000  # characters


class HeldBackError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


def edits_of(dossier: Dossier, quoted: Quoted, quotation: str, rewrite: str, taken: Sequence[Edit]) -> list[Replace]:
    """`taken` are the edits of other findings. What the checks make of the result is tried later, many at a time."""
    deal, paragraph = dossier.deal, dossier.document.paragraphs[quoted.span.paragraph]
    if CUES.no_rewrite.fullmatch(_bare(rewrite)):
        return []
    if CUES.a_remark.match(_bare(rewrite)) and not (strikes(rewrite) or CUES.a_remark.match(_bare(quotation))):
        raise HeldBackError("remark")
    if not is_sound(deal, rewrite):
        raise HeldBackError("law")
    if not quoted.is_whole or len(rewrite) > _LONGEST:
        raise HeldBackError("place")
    if strikes(rewrite):
        span, new = _struck(dossier, quoted.span)
    else:
        span, new = _fitted(
            dossier, quoted.span, quotation, re.sub(r"\s*\n\s*", " " * (not is_chinese(rewrite)), rewrite)
        )
    old = dossier.document.quote(span)
    changes = [
        each for each in differences(paragraph.text, Change(*span[1:3], new)) if not _is_cosmetic(paragraph.text, each)
    ]
    edits = [Replace(Span(span.paragraph, each.start, each.end), each.text) for each in changes]
    if any(
        each[0] not in paragraph.text
        for each in (*PLACEHOLDER.finditer(new), *_UNFINISHED.finditer(fold(new)))
        if each[0] not in fold(old)
    ):
        raise HeldBackError("placeholder")
    kept = iter(_details(dossier, old))
    if not all(each in kept for each in _details(dossier, new)):  # the model cannot tell one account from another
        raise HeldBackError("detail")
    language = deal.language_at(span)
    is_foreign = new and (
        is_chinese(new) != is_chinese(old) or detect(new, language) not in (language, detect(old, language))
    )
    if edits and (is_foreign or would_not_match(deal, edits)):
        raise HeldBackError("language")
    if any(_breaks_a_reference(dossier, each) for each in edits):
        raise HeldBackError("reference")
    if edits and (dossier.words(span) != old or _collides(dossier, span, edits, taken)):
        raise HeldBackError("place")
    return edits


def strikes(rewrite: str) -> bool:
    return bool(CUES.strike_it.fullmatch(_bare(rewrite)))


def _bare(words: str) -> str:
    return fold(words).lower().strip(" .。\"“”'[]()【】")


def _details(dossier: Dossier, text: str) -> list[str]:
    places = (each for each in dossier.mask.places(text) if each.kind not in ("company", "person", "name"))
    return [squeezed(text[each.start : each.end]) for each in places]


def _fitted(dossier: Dossier, span: Span, quotation: str, rewrite: str) -> tuple[Span, str]:
    """The words that the rewrite stands for. A model often quotes a phrase, and rewrites its sentence."""
    text, start = dossier.document.paragraphs[span.paragraph].text, dossier.number_length(span.paragraph)
    label = dossier.document.paragraphs[span.paragraph].label
    rewrite = rewrite.removeprefix(f"{label} ") if label and not span.start else rewrite
    new = squeezed(rewrite)
    start = start if span.start >= start and not new.startswith(squeezed(text[:start]) or "-") else 0
    first = _edge(text, span.start, start, squeezed(text[span.start : span.end]), new)
    last = len(text) - _edge(
        text[::-1], len(text) - span.end, 0, squeezed(text[span.start : span.end])[::-1], new[::-1]
    )
    first, last = max(
        ((a, b) for a in (first, *_breaks(text, start, first)) for b in (last, *_breaks(text, last, len(text)))),
        key=lambda each: Indel.similarity(old := squeezed(text[each[0] : each[1]]), new) - len(old) * _SURPLUS,
    )
    first += len(text[first:last]) - len(text[first:last].lstrip())
    return _with_its_punctuation(text, Span(span.paragraph, first, last), quotation, rewrite)


def _edge(text: str, at: int, limit: int, old: str, new: str) -> int:
    """Moved back over the words before it that the rewrite begins with, and the quotation does not."""
    for start in range(max(limit, at - len(new) * 2), at):
        before = squeezed(text[start:at])
        is_a_start = text[start].isalnum() and not (text[start].isascii() and text[max(0, start - 1) : start].isalnum())
        if is_a_start and len(before) > 1 and new.startswith(before) and not old.startswith(before):
            return start
    return at


def _breaks(text: str, start: int, end: int) -> list[int]:
    """Where a phrase may begin or end, near both ends of this stretch."""
    found = [start, *(each.end() for each in _BREAK.finditer(text, start, end)), len(text[:end].rstrip())]
    return sorted({each for each in (*found[:_NEAREST], *found[-_NEAREST:]) if start <= each <= end})


def _with_its_punctuation(text: str, span: Span, quotation: str, rewrite: str) -> tuple[Span, str]:
    """No mark at either end is doubled or lost, whether or not the model copied it."""
    lead, tail = _marks(rewrite), _marks(rewrite[::-1])[::-1]
    leads = (
        each for each in (lead, _marks(quotation)) if _is_same(text[max(0, span.start - len(each)) : span.start], each)
    )
    start = span.start - max(map(len, leads), default=0)
    end = span.end - len(_marks(text[span.start : span.end][::-1]))
    closing = _marks(text[end:])
    if closing[:1] in _BRACKETS.values() and closing[0] in _marks(quotation[::-1]) and not tail:
        end += 1
    elif closing and tail:
        rewrite += closing[-1] * (closing[-1] in _STOPS and tail[-1] not in _STOPS)
        end += len(closing)
    elif tail and tail[-1] in _STOPS and quotation.endswith(tail[-1]) and text[end:].strip():
        rewrite = rewrite[:-1]  # it closed a phrase that goes on
    return span._replace(start=start, end=end), rewrite


def _marks(text: str) -> str:
    """The punctuation at its start."""
    return "".join(takewhile(lambda each: unicodedata.category(each)[0] in "PS" and each not in "%‰_", text))


def _struck(dossier: Dossier, span: Span) -> tuple[Span, str]:
    """A sentence goes with its full stop. A clause keeps its number, so that none of the others moves."""
    paragraph, sentence = dossier.document.paragraphs[span.paragraph], dossier.deal.full_text.sentence(span)
    text, start = paragraph.text, dossier.number_length(span.paragraph)
    if not squeezed(text[start : span.start] + text[span.end :]) and (start or paragraph.label):
        return span._replace(end=len(text)), say(phrase("playbook.not_used"), dossier.deal.language_at(span))
    if not squeezed(text[max(start, sentence.start) : span.start] + text[span.end : sentence.end]):
        rest = text[sentence.end :]
        first = max(start, sentence.start) if rest.strip() else len(text[: sentence.start].rstrip())
        return Span(span.paragraph, first, len(text) - len(rest.lstrip())), ""
    if span.start and _BRACKETS.get(text[span.start - 1]) == text[span.end : span.end + 1]:
        span = span._replace(start=span.start - 1, end=span.end + 1)
    before, after = text[: span.start].rstrip("$¥€£ "), text[span.end :]
    is_set_off = before.endswith((",", "，")) and after[:1] in tuple(_STOPS)
    if after.startswith(",") and CUES.before_an_aside.search(before):
        return span._replace(start=len(before) - 1, end=span.end + 1), ""
    opens = not before or before[-1] in ".。;；"
    if opens:
        return span._replace(end=len(text) - len(after.lstrip(",， "))), ""
    return span._replace(start=len(before) - is_set_off), ""


def _is_same(one: str, other: str) -> bool:
    return re.sub(r"[\s_]+", "", fold(one).translate(_ALIKE).lower()) == re.sub(
        r"[\s_]+", "", fold(other).translate(_ALIKE).lower()
    )


def _is_cosmetic(text: str, change: Change) -> bool:
    return _is_same(text[change.start : change.end], change.text)


def _breaks_a_reference(dossier: Dossier, edit: Replace) -> bool:
    """It changes a clause's number, takes a term's definition, or empties a clause that another relies on."""
    deal, span = dossier.deal, edit.span
    if span.start < dossier.number_length(span.paragraph):
        return True
    lost = (each for each in deal.definitions if each.span.overlaps(span) and each.term not in edit.text)
    if any(each.kind != "quoted" and deal.full_text.count(fold(each.term).lower()) > 1 for each in lost):
        return True
    is_emptied = edit.text.rstrip(_STOPS) == say(phrase("playbook.not_used"), deal.language_at(span)).rstrip(_STOPS)
    targets = (one.first for each in deal.references for one in deal.outline.numbered(each.number))
    return is_emptied and span.paragraph in {*targets, *(each.target for each in deal.document.cross_references)}


def _collides(dossier: Dossier, span: Span, edits: list[Replace], taken: Sequence[Edit]) -> bool:
    if DeleteParagraph(span.paragraph) in taken:
        return True
    others = [each for each in taken if isinstance(each, Replace) and each.span.paragraph == span.paragraph]
    try:
        Plan(dossier.document, edits)
    except EditError:
        return True
    return any(each.span.start <= span.end and span.start <= each.span.end for each in others)
