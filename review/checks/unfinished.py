"""Blanks left open and choices left unmade. A template has many of each, and each kind is one finding."""

import re
from collections.abc import Iterator
from itertools import permutations

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.choices import Choice

_MOST_TELLING_FIRST = ("note", "mark", "line")
_CONTEXT = 12


@check("placeholder", "medium")
def blank_left_open(contract: Contract) -> Iterator[Problem]:
    choices = [each.span for each in contract.choices if each.is_election]
    blanks = [
        each
        for each in contract.blanks
        if not any(each.span.overlaps(choice) for choice in choices[:200])
        and not (each.kind == "line" and _is_for_signing(contract, each.span))
    ]
    for blank in sorted(blanks, key=lambda each: _MOST_TELLING_FIRST.index(each.kind)):
        yield Problem(blank.kind, blank.span, details={"context": _context(contract, blank.span)}, subject="blanks")


def _context(contract: Contract, span: Span) -> str:
    line = contract.document.paragraphs[span.paragraph].text
    reach = _CONTEXT * (1 if not line.isascii() else 2)
    before = re.split(r"[。；，;]|_{2,}|\s{2,}", line[max(0, span.start - reach) : span.start].rstrip())[-1]
    after = re.split(r"[。；，;_]|\s{2,}", line[span.end : span.end + reach // 2])[0]
    if line.isascii():
        before, after = before.partition(" ")[2] + " " if span.start > reach else before + " ", after.rpartition(" ")[0]
    return f"{before}____{after}".strip()


def _is_for_signing(contract: Contract, span: Span) -> bool:
    """Lines for signatures and their dates are meant to be empty, and so are those of a form that is annexed."""
    text, chain = contract.text, contract.outline.at(span.paragraph)
    if any(each.kind == "signature" for each in chain):
        return True
    lead = text.before(span, 60).rstrip(" _")
    above = "\n".join(each[:60] for each in text.paragraphs[max(0, span.paragraph - 2) : span.paragraph]).lower()
    is_late = text.start(span) >= contract.signed_at or any(
        contract.cues.signature_label.search(each) for each in re.split(" *_+|\n", above)
    )
    annex = contract.outline.annex_at(span.paragraph)
    top = text.start(text.paragraph(annex.first)) if annex else contract.signed_at
    is_a_form = is_late and contract.cues.form_title.search(
        text.lower, top, top + 200 if annex else min(text.start(span), top + 50_000)
    )
    return bool(
        is_a_form
        or contract.cues.signature_label.search(lead)
        or (is_late and (contract.cues.signing_line.search(lead[-30:]) or not lead.strip()))
    )


@check("choice-unclear", "medium")
def nothing_chosen(contract: Contract) -> Iterator[Problem]:
    for choice in contract.choices:
        if choice.chosen or choice.answer == "/" or _is_for_later(contract, choice):
            continue
        if choice.answer:
            yield Problem("no_such_option", choice.span, details={"count": len(choice.options)})
        elif choice.is_election or len(choice.options) > 1:
            yield Problem("blank" if choice.is_election else "unticked", choice.span, subject="unmade")


def _is_for_later(contract: Contract, choice: Choice) -> bool:
    annex = contract.outline.annex_at(choice.span.paragraph)
    return bool(annex and contract.cues.form_title.search((annex.heading or "").lower()))


@check("choice-unclear", "medium")
def two_that_exclude_each_other(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.full_text, contract.cues
    for choice in contract.choices:
        chosen = [each.spans[0] for each in choice.chosen[:10]]
        if len(chosen) < 2:
            continue
        first = choice.options[0].spans[0]
        lead = (
            text.before(first, 100)
            or " ".join(text.paragraphs[max(0, first.paragraph - 1) : first.paragraph]).lower()[-200:]
        )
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
