"""The opening in which a contract introduces itself and its parties: "between A, a Delaware corporation, and B"."""

import re
from collections.abc import Iterator

from docx_ops import Span
from review.contract.text import Text
from review.language.lexicon import Lexicon

_OPENING = 2000  # characters
_LONGEST_FRONT_MATTER = 40_000  # a cover and a table of contents
_LONGEST_LIST = 1800
_MOST_LISTS = 6
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]{0,80}\)){0,400}\)")
_WORD = r"(?:[A-ZÀ-Ú]|[a-z]{1,3}[A-Z]|\d+[A-Za-z¢-])[\w&'’.+!/¢-]*"
_LATER_WORD = rf"(?:{_WORD}|\d{{1,4}}\b|\([A-Z][\w. ]{{1,18}}\)(?= +[A-Z])|\.(?=[A-Z ,]))"
_JOINT = r"(?: {1,3}(?:(?:of(?: the)?|for|&|\+|de|do|da|dos|das|van|von|der|y) {1,3})?)"
_NAME = re.compile(rf"{_WORD}(?:{_JOINT}{_LATER_WORD}){{0,9}}")
_FULL_STOP = re.compile(r"(?<=[a-zà-ú]{4})\.(?= |$)")


def opening_end(text: Text, cues: Lexicon) -> int:
    """The offset by which it has done so."""
    found = cues.introduces_itself.search(text.lower, 0, _LONGEST_FRONT_MATTER)
    return _OPENING + (found.start() if found else 0)


def name_at(text: Text, cues: Lexicon, offset: int) -> Span | None:
    """The name of a company or a person that starts here, with its legal form and without a title."""
    title = cues.before_a_name.match(text.lower, offset)
    start = title.end() if title else offset
    found = _NAME.match(text.cased, start)
    if not found:
        return None
    end = found.end()
    if stop := cues.after_a_name.search(text.lower, start + 1, end + 1):
        end = min(end, stop.start())
    if stop := _FULL_STOP.search(text.cased, start, end + 1):
        end = min(end, stop.start())
    while form := cues.rest_of_a_name.match(text.lower, end, start + 120):
        end = form.end()
    span = text.span(start, end)
    return None if span.end - span.start < 2 or cues.no_party_name.fullmatch(text.of(span)) else span


def listed_parties(text: Text, cues: Lexicon) -> list[tuple[Span, Span | None]]:
    """Each name and short name in the fullest list of parties, which a cover page may give more briefly."""
    starts = [each.end() for each in cues.between.finditer(text.lower, 0, opening_end(text, cues))]
    starts = [each for each in starts if not cues.another_deal.search(text.lower, max(0, each - 250), each)]
    lists = [list(_listed(text, cues, each)) for each in starts[:_MOST_LISTS]]
    return max(lists, key=lambda found: (min(2, len(found)), any(short for _, short in found)), default=[])


def _listed(text: Text, cues: Lexicon, start: int) -> Iterator[tuple[Span, Span | None]]:
    passage = text.cased[start : start + _LONGEST_LIST]
    outside = _BRACKETED.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", passage)
    stop = cues.end_of_parties_cased.search(outside)
    outside = outside[: stop.start() if stop else None].lower()
    names: list[Span] = []
    for joint in cues.next_party.finditer(outside):
        at = start + joint.end()
        name = None if names and at < text.end(names[-1]) else name_at(text, cues, at)
        since = outside[text.end(names[-1]) - start : joint.end()] if names else outside[: joint.end()]
        if name and _is_a_party(text, cues, name, since, is_first=not names):
            names.append(name)
    ends = [*map(text.start, names[1:]), start + len(outside) + 1]
    for name, end in zip(names, ends, strict=False):
        yield name, _short_name(text, cues, text.end(name), end)


def _is_a_party(text: Text, cues: Lexicon, name: Span, since: str, *, is_first: bool) -> bool:
    """Rather than part of an address or a description. `since` is what follows the party before."""
    words, after = text.of(name), text.lower[text.end(name) : text.end(name) + 60]
    if cues.not_a_party_after.search(since) or cues.places.fullmatch(words.rstrip(".")):
        return False
    if cues.legal_form_at_end.search(words) or (is_first and len(since) < 12):
        return True
    is_next = cues.plainly_next.search(since) and not cues.an_address.search(words)
    return bool(is_next and (cues.introduced_as.match(after) or len(since) < 8))


def _short_name(text: Text, cues: Lexicon, start: int, end: int) -> Span | None:
    for pattern in cues.each("short_name_cased"):
        for found in pattern.finditer(text.cased, start, end):
            span = text.span(*found.span("short"))
            if not cues.self_name.fullmatch(text.of(span)) and not cues.not_a_short_name.search(text.of(span)):
                return span
    return None
