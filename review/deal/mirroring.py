"""A change to a bilingual contract is made in both versions, or else only proposed."""

from collections.abc import Sequence
from dataclasses import replace

from docx_ops import Edit, Replace, Span
from review.contract.figures import Figure
from review.contract.particulars import LanguageVersion, agree
from review.contract.rewriting import rewritten
from review.contract.text import Text
from review.contract.translation import Place
from review.deal.deal import Deal
from review.findings import Finding
from review.language.script import fold
from review.language.wording import Argument, phrase

_OF_ONE_LANGUAGE = ("bracket-unbalanced", "party-mismatch")  # slips of typing, which the other version cannot share


def in_both_languages(deal: Deal, finding: Finding) -> Finding:
    has_wording = finding.has_wording
    if not (has_wording or finding.fallbacks) or not deal.is_bilingual or finding.check in _OF_ONE_LANGUAGE:
        return finding
    edits = _mirrored(deal, finding.edits)
    fallbacks = (replace(each, edits=_mirrored(deal, each.edits)) for each in finding.fallbacks)
    finding, dropped = replace(finding, edits=edits, fallbacks=tuple(e for e in fallbacks if e.edits)), finding.edits
    if edits or not has_wording:
        return finding
    said = (*as_proposed(deal, dropped), phrase("bilingual.change_both"))
    return replace(finding, for_us=(*finding.for_us, *said), for_them=finding.for_them and (*finding.for_them, *said))


def is_one_sided(deal: Deal, edits: Sequence[Edit]) -> bool:
    return deal.is_bilingual and len(_mirrored(deal, edits)) != len(edits)


def _mirrored(deal: Deal, edits: Sequence[Edit]) -> tuple[Edit, ...]:
    """With those that the other version needs. None at all, if any of them cannot be made."""
    placed = [
        (each, place)
        for each in edits
        if isinstance(each, Replace) and deal.translation and (place := deal.translation.place_of(each.span))
    ]
    changed = {(place.pair, place.language) for _, place in placed}
    pairs = [pair for pair, _ in changed]
    lone = [(each, place) for each, place in placed if pairs.count(place.pair) == 1]
    twins = [
        _renumbered(deal, each, place) if _is_in_the_number(each, place) else _twin(deal, each, place)
        for each, place in lone
        if not _is_in_the_number(each, place) or (place.counterpart and place.counterpart.number == place.own.number)
    ]
    return (*edits, *filter(None, twins)) if len(placed) == len(edits) and all(twins) else ()


def _is_in_the_number(edit: Replace, place: Place) -> bool:
    first = place.own.spans[0]
    return edit.span.paragraph == first.paragraph and edit.span.end <= first.start + place.own.number_length


def _renumbered(deal: Deal, edit: Replace, place: Place) -> Replace | None:
    """Where the other version's number is typed in the same characters."""
    if not place.counterpart:
        return None
    first, old = place.counterpart.spans[0], deal.document.quote(edit.span)
    typed = deal.document.quote(first)[: place.counterpart.number_length]
    start = first.start + typed.find(old)
    return Replace(first._replace(start=start, end=start + len(old)), edit.text) if typed.count(old) == 1 else None


def _twin(deal: Deal, edit: Replace, place: Place) -> Replace | None:
    """Only for a change of one figure and nothing else, where the other version states that figure once."""
    translation = deal.translation
    if not (translation and place.counterpart and translation.pairs[place.pair].is_sure):
        return None
    old = [each for each in place.own.particulars.figures if each.span.overlaps(edit.span)]
    twins = [each for each in place.counterpart.particulars.figures if old and agree(each, old[0])]
    written = _as_parsed(deal, old[0]) if len(old) == len(twins) == 1 else None
    theirs, wanted = written and _as_parsed(deal, twins[0]), _applied(deal, [edit], place.own.spans)
    if not (written and theirs):
        return None
    for new in LanguageVersion(Text([fold(wanted)]), place.language).within(Span(0, 0, len(wanted))).figures:
        own = rewritten(deal, written, new.value, new.unit) if new.kind == written.kind else None
        if own and _applied(deal, [own], place.own.spans) == wanted:
            return rewritten(deal, theirs, new.value, new.unit)
    return None


def _as_parsed(deal: Deal, figure: Figure) -> Figure | None:
    """`rewritten` works on the contract's own figures, which know their restatements."""
    found = (each for each in (*deal.periods, *deal.figures) if each.span.overlaps(figure.span) and each.readings)
    is_plain = figure.in_words and "(" not in deal.text.of(figure.span) + deal.text.after(figure.span, 2)
    return next((e for e in found if (e.kind, e.unit) == (figure.kind, figure.unit)), figure if is_plain else None)


def _applied(deal: Deal, edits: Sequence[Replace], spans: Sequence[Span]) -> str:
    """What the one of the `spans` that holds these edits would say."""
    span = [spans[0], *(each for each in spans if each[:2] <= edits[0].span[:2])][-1]
    text, pieces, at = deal.document.paragraphs[span.paragraph].text, list[str](), span.start
    for each in sorted(edits, key=lambda each: each.span):
        pieces, at = [*pieces, text[at : each.span.start], each.text], each.span.end
    return "".join([*pieces, text[at : span.end]]).strip()


def as_proposed(deal: Deal, edits: Sequence[Edit]) -> list[Argument]:
    """The first sentence that was to be changed, as it would have read."""
    changes = [each for each in edits if isinstance(each, Replace)]
    if not changes:
        return []
    sentence = deal.full_text.sentence(changes[0].span._replace(start=max(0, changes[0].span.start - 1)))
    inside = [changes[0], *(each for each in changes[1:] if each.span.overlaps(sentence))]
    words = _applied(deal, inside, [sentence])
    return [phrase("bilingual.proposal", text=words)] if len(words) > 1 else []
