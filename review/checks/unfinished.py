"""Blanks left open and choices left unmade. A template has many of each, and each kind is one finding."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.choices import Choice
from review.language.prepared import compiled
from review.language.script import is_chinese

_MOST_TELLING_FIRST = ("note", "mark", "line")
_CONTEXT = 12
_UNCLOSED = compiled(r"[(（][^()（）_]*$")


@check("placeholder", "medium")
def blank_left_open(contract: Contract) -> Iterator[Problem]:
    elections: dict[int, list[Span]] = defaultdict(list)
    for choice in (each for each in contract.choices if each.is_election):
        elections[choice.span.paragraph].append(choice.span)
    signature = contract.cues.conformed_signature.search(contract.text.lower, contract.signed_at)
    blanks = [
        each
        for each in contract.blanks
        if not any(map(each.span.overlaps, elections[each.span.paragraph][:200]))
        and not _is_in_a_form(contract, each.span, strictly=each.kind != "line")
        and not (signature and _is_a_prompt_behind(contract, each.span, signature.start()))
        and not (each.kind == "line" and _is_for_signing(contract, each.span))
    ]
    for blank in sorted(blanks, key=lambda each: _MOST_TELLING_FIRST.index(each.kind)):
        yield Problem(blank.kind, blank.span, details={"context": _context(contract, blank.span)}, subject="blanks")


def _is_a_prompt_behind(contract: Contract, span: Span, signature: int) -> bool:
    """What follows the signatures of a signed copy, and still has prompts in brackets, is a specimen."""
    return contract.text.start(span) > signature > len(contract.text.lower) / 2 and contract.text.of(span)[:1] == "["


def _context(contract: Contract, span: Span) -> str:
    line = contract.document.paragraphs[span.paragraph].text
    has_words = not is_chinese(line[max(0, span.start - 40) : span.end + 40])
    reach = _CONTEXT * (2 if has_words else 1)
    before = re.split(r"[。；，;]|_{2,}|\s{2,}", line[max(0, span.start - reach) : span.start].rstrip())[-1]
    after = re.split(r"[。；，;_]|\s{2,}", line[span.end : span.end + reach // 2])[0]
    if has_words:  # none is cut in two
        before = f"{before.partition(' ')[2] if len(before) >= reach - 1 else before} "
        after = after.rpartition(" ")[0] if len(after) == reach // 2 else after
    elif len(before) == reach < span.start:
        before = f"……{before}"
    return _UNCLOSED.sub("", f"{before}____{after}").strip()


def _is_in_a_form(contract: Contract, span: Span, *, strictly: bool = False) -> bool:
    """An annexed notice or certificate is filled in when it is used. `strictly` asks that it call itself a specimen."""
    text, annex = contract.text, contract.outline.annex_at(span.paragraph)
    title = contract.cues.specimen_title if strictly else contract.cues.form_title
    top = text.start(text.paragraph(annex.first)) if annex else max(contract.signed_at, text.start(span) - 20_000)
    return bool(title.search(text.lower, top, top + 200 if annex else text.start(span)))


def _is_for_signing(contract: Contract, span: Span) -> bool:
    """Lines for signatures and their dates are meant to be empty."""
    text, cues, lead = contract.text, contract.cues, contract.text.before(span, 60).rstrip(" _/")
    if cues.signature_label.search(lead) or any(
        each.kind == "signature" for each in contract.outline.at(span.paragraph)
    ):
        return True
    if (
        not lead.endswith(":")
        and span.end - span.start > 12
        and cues.caption_of_a_signature.match(text.after(span, 120))
    ):
        return True
    above = "\n".join(each[:60] for each in text.paragraphs[max(0, span.paragraph - 2) : span.paragraph]).lower()
    is_near_a_signature = any(map(cues.signature_label.search, re.split(" *_+|\n", above)))
    is_late = is_near_a_signature or text.start(span) >= contract.signed_at
    return is_late and (not lead.strip() or bool(cues.signing_line.search(lead[-30:])))


@check("choice-unclear", "medium")
def nothing_chosen(contract: Contract) -> Iterator[Problem]:
    for choice in contract.choices:
        if choice.chosen or choice.answer == "/" or _is_in_a_form(contract, choice.span):
            continue
        if choice.answer:
            yield Problem("no_such_option", choice.span, details={"count": len(choice.options)})
        elif choice.is_election or (len(choice.options) > 1 and not _is_optional(contract, choice)):
            yield Problem("blank" if choice.is_election else "unticked", choice.span, subject="unmade")


@check("choice-unclear", "medium")
def two_that_exclude_each_other(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.full_text, contract.cues
    for choice in contract.choices:
        chosen = [each.spans[0] for each in choice.chosen[:10]]
        if len(chosen) < 2:
            continue
        first = choice.options[0].spans[0]
        lead = text.before(first, 100).strip() or "".join(_lines_above(contract, first, 1))[-200:]
        words = {span: cues.box.sub("", text.of(span)[:200]).strip(" ;,。") for span in chosen}
        pairs = [pair.pattern.split(" ≠ ") for pair in cues.each("exclusive")]
        opposed = (
            (a, b)
            for a, b in permutations(chosen, 2)
            for one, other in pairs
            if re.search(one, words[a]) and re.search(other, words[b]) and not re.search(other, words[a])
        )
        single = (
            not choice.is_election
            and (cues.only_one.search(lead) or cues.one_by_nature.search(lead))
            and not cues.several.search(lead)
        )
        if clash := (chosen[0], chosen[1]) if single else next(opposed, None):
            yield Problem("both", max(clash), (min(clash),), severity="high")


def _is_optional(contract: Contract, choice: Choice) -> bool:
    return any(contract.cues.optional.search(each[:300]) for each in _lines_above(contract, choice.span, 2))


def _lines_above(contract: Contract, span: Span, count: int) -> list[str]:
    """Empty paragraphs are only spacing, which a PDF does not keep."""
    above = contract.full_text.paragraphs[max(0, span.paragraph - 4 * count) : span.paragraph]
    return [each.lower() for each in above if each.strip()][-count:]
