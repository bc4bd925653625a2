"""The opening in which a contract introduces itself and its parties: "between A, a Delaware corporation, and B"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docx_ops import Span
from review.contract.text import Text
from review.language.lexicon import Lexicon
from review.language.prepared import compiled

_OPENING = 2000  # characters
_LONGEST_FRONT_MATTER = 40_000  # a cover and a table of contents
_LONGEST_LIST = 1800
_LONGEST_NAME = 140
_MOST_LISTS = 6
_FULL_LINE = 70
_BRACKETED = compiled(r"\((?:[^()]|\([^()]{0,80}\)){0,400}\)")
_ODD_START = r"\d{6,8}(?= [A-Z])|[a-z][a-z-]{2,20}(?=\.com\b|, [iI]nc\b)"  # 1234567 Ontario Limited; fir.com, inc.
_WORD = rf"(?:[A-ZÀ-Ú]|[a-z]{{1,3}}[A-Z]|\d+[A-Za-z¢-]|{_ODD_START})[\w&'’.+!/¢-]*"
_LATER_WORD = rf"(?:{_WORD}|\d{{1,4}}\b|\([A-Z][\w. ]{{1,18}}\)(?= +[A-Z])|\.(?=[A-Z ,])|-[A-Z]\w+)"
_LINK = r"(?:of(?: the)?|for|&|\+|de|do|da|dos|das|van|von|der|y)"
_JOINT = rf"(?: {{1,6}}(?:{_LINK} {{1,6}})?|, (?=[A-Z][a-z]+ & ))"  # Oak, Ash & Elm
_NAME = compiled(rf"{_WORD}(?:{_JOINT}{_LATER_WORD}){{0,9}}")
_ANOTHER = compiled(r"\)[,;]?\s+and\b")
_FULL_STOP = compiled(r"(?<=[a-zà-ú]{4})\.(?= |$)")


class Name(NamedTuple):
    """`span` stops at the end of the line, where a name in text from a PDF runs over it."""

    words: str
    span: Span


def opening_end(text: Text, cues: Lexicon) -> int:
    """The offset by which it has done so."""
    found = cues.introduces_itself.search(text.lower, 0, _LONGEST_FRONT_MATTER)
    return _OPENING + (found.start() if found else 0)


def name_at(text: Text, cues: Lexicon, offset: int) -> Name | None:
    """The name of a company or a person that starts here, with its legal form and without a title."""
    title = cues.before_a_name.match(text.lower, offset)
    start = title.end() if title else offset
    start += len("the ") * bool(cues.article_of_a_body_cased.match(text.cased, start))
    cased = _unwrapped(text, start, _LONGEST_NAME)
    found, lower = _NAME.match(cased), cased.lower()
    if not found:
        return None
    stops = (cues.after_a_name.search(lower, 1), _FULL_STOP.search(cased))
    end = min([found.end(), *(each.start() for each in stops if each)])
    while form := cues.rest_of_a_name.match(lower, end):
        end = form.end()
    words = " ".join(cased[:end].split())
    is_none = len(words) < 2 or cues.no_party_name.fullmatch(words.lower())
    return None if is_none else Name(words, text.span(start, start + end))


def listed_parties(text: Text, cues: Lexicon) -> list[tuple[Name, Span | None]]:
    """Each name and short name in the fullest list of parties, which a cover page may give more briefly."""
    starts = [each.end() for each in cues.between.finditer(text.lower, 0, opening_end(text, cues))]
    starts = [each for each in starts if not cues.another_deal.search(_words_before(text, each))]
    lists = [list(_listed(text, cues, each)) for each in starts[:_MOST_LISTS]]
    lists = [
        found
        for found in lists
        if any(short or cues.legal_form_at_end.search(name.words.lower()) for name, short in found)
        or (len(found) > 1 and all(" " in name.words for name, _ in found))
    ]
    return max(lists, key=lambda found: (min(2, len(found)), sum(bool(short) for _, short in found[:2])), default=[])


def _words_before(text: Text, offset: int) -> str:
    """Without the padding and underlining of a typed page."""
    return re.sub(r" [ -]{2,}", " ", text.lower[max(0, offset - 1000) : offset])[-250:]


def _unwrapped(text: Text, start: int, length: int) -> str:
    """With a space for each break that follows a full line."""

    def joined(found: re.Match[str]) -> str:
        at = start + found.start()
        is_full = at >= _FULL_LINE and "\n" not in text.cased[at - _FULL_LINE : at]
        return " " if is_full and text.cased[at - 1] not in ");:" else "\n"

    return re.sub("\n", joined, text.cased[start : start + length])


def _listed(text: Text, cues: Lexicon, start: int) -> Iterator[tuple[Name, Span | None]]:
    outside = _BRACKETED.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", _unwrapped(text, start, _LONGEST_LIST))
    stop = cues.end_of_parties_cased.search(outside)
    outside = outside[: stop.start() + 1 if stop else None].lower()
    names: list[Name] = []
    end = 0
    for joint in cues.next_party.finditer(outside):
        name = name_at(text, cues, start + joint.end()) if end <= joint.end() < len(outside) - 1 else None
        if name:
            name = _with_its_second_half(
                text, cues, name, is_not_alone=bool(names or _ANOTHER.search(outside, joint.end()))
            )
            name_end = text.start(name.span) - start + len(name.words)
            after = outside[name_end + _to_a_shared_name(text, cues, name) :]
            if _is_a_party(cues, name.words.lower(), outside[end : joint.end()], after, not names):
                names.append(name)
                end = name_end
    limits = [*(text.start(each.span) for each in names[1:]), start + len(outside) + 1]
    shorts = [_short_name(text, cues, text.end(name.span), limit) for name, limit in zip(names, limits, strict=False)]
    for n in reversed(range(1, len(names))):
        is_joint = cues.joint_party.fullmatch(text.between(names[n - 1].span, names[n].span))
        if n > 1 and is_joint and cues.shared_name.match(text.lower, text.end(names[n].span)):
            shorts[n - 1] = shorts[n]
    yield from zip(names, shorts, strict=True)


def _with_its_second_half(text: Text, cues: Lexicon, name: Name, *, is_not_alone: bool) -> Name:
    """Oak and Ash Ltd is one company, where the other party is named elsewhere in the list."""
    joint = cues.inside_a_name.match(text.lower, text.end(name.span))
    rest = name_at(text, cues, joint.end()) if joint and is_not_alone else None
    is_apart = cues.legal_form_at_end.search(name.words.lower()) or cues.an_address.search(name.words.lower())
    if not rest or rest.span.paragraph != name.span.paragraph or is_apart:
        return name
    whole = name.span.to(rest.span)
    return (
        Name(" ".join(text.cased_of(whole).split()), whole)
        if cues.legal_form_at_end.search(text.of(rest.span))
        else name
    )


def _to_a_shared_name(text: Text, cues: Lexicon, name: Name) -> int:
    """How far the brackets are in `Ann Lee and Bo Ray (together, "Tenant")`, which introduce both."""
    joint = cues.joint_party.match(text.lower, text.end(name.span))
    other = name_at(text, cues, joint.end()) if joint else None
    is_shared = other and cues.shared_name.match(text.lower, text.end(other.span))
    return text.end(other.span) - text.end(name.span) if other and is_shared else 0


def _is_a_party(cues: Lexicon, words: str, since: str, after: str, is_first: bool) -> bool:
    """Rather than part of an address or a description. `since` is what follows the party before."""
    if cues.not_a_party_after.search(since) or cues.places.fullmatch(words.rstrip(".")):
        return False
    if cues.legal_form_at_end.search(words) or (is_first and len(since) < 12):
        return True
    if " " not in words and cues.second_place.search(since):
        return False
    is_next = cues.plainly_next.search(since) and not cues.an_address.search(words)
    return bool(is_next and cues.introduced_as.match(after))


def _short_name(text: Text, cues: Lexicon, start: int, end: int) -> Span | None:
    for pattern in cues.each("short_name_cased"):
        for found in pattern.finditer(text.cased, start, end):
            span = text.span(*found.span("short"))
            if not cues.self_name.fullmatch(text.of(span)) and not cues.not_a_short_name.search(text.of(span)):
                return span
    return None
