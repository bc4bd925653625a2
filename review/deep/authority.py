"""A model may cite only what the catalogue knows to be in force, and of the law that governs."""

from dataclasses import replace
from itertools import pairwise

from docx_ops import Span
from review.deal import Brief, Deal
from review.findings import Citation
from review.language.numerals import chinese_integer
from review.language.script import Language, fold
from review.law import cite
from review.law.catalogue import PLACES
from review.law.mentions import Mention, find_mentions
from review.llm.unfamiliar import CUES

_MOST_CITATIONS = 3


def citations_in(deal: Deal, words: str) -> tuple[Citation, ...]:
    cited = (one for each in _mentions(deal, words) if each.articles and _holds(deal, each) for one in _cited(each))
    return tuple(dict.fromkeys(cited))[:_MOST_CITATIONS]


def is_sound(deal: Deal, words: str) -> bool:
    """Whether every law and case in it is known, or is named by the contract itself."""
    named = [each for pattern in CUES.each("authority_cased") for each in pattern.finditer(fold(words))]
    mentions = _mentions(deal, words) if named else []
    known = [each.span for each in mentions]
    return all(_holds(deal, each) for each in mentions) and all(
        any(Span(0, *each.span()).overlaps(span) for span in known) or deal.full_text.count(each[0].lower())
        for each in named
    )


def _has_only_real_articles(deal: Deal, words: str) -> bool:
    """Each is a verified statute's, or else one of the contract's own clauses."""
    text = fold(words).lower()
    numbered = [each for pattern in CUES.each("numbered_authority") for each in pattern.finditer(text)]
    verified = [one.span for each in _mentions(deal, words if numbered else "") for one in each.articles]
    return all(
        any(map(Span(0, *each.span()).overlaps, verified))
        or deal.outline.numbered((chinese_integer(each["number"]) or 0,))
        or deal.full_text.count(each[0])
        for each in numbered
    )


def without_invented_law(deal: Deal, prose: str, language: Language) -> str:
    """A sentence that leans on anything else is left out."""
    line = " ".join(prose.split())
    stops = [0, *(each.end() for each in CUES.sentence_stop_cased.finditer(fold(line))), len(line)]
    sentences = [each for start, end in pairwise(stops) if (each := line[start:end].strip())]
    kept = [each for each in sentences if is_sound(deal, each) and _has_only_real_articles(deal, each)]
    return line if kept == sentences else ("" if language == "zh" else " ").join(kept)


def _cited(mention: Mention) -> list[Citation]:
    return [cite(mention.statute.id, each.number) for each in mention.articles] or [cite(mention.statute.id)]


def _holds(deal: Deal, mention: Mention) -> bool:
    place = PLACES.get(mention.statute.jurisdiction)
    is_ours = place is None or deal.law is None or deal.is_under(place)
    return is_ours and all(each.status == "verified" for each in _cited(mention))


def _mentions(deal: Deal, words: str) -> list[Mention]:
    """Read as a contract of one paragraph, by the same code that reads a contract's own citations."""
    if not words.strip():
        return []
    paragraph = replace(deal.document.paragraphs[0], text=words, label=None, marks=(), cell=None, in_contents=False)
    document = replace(deal.document, paragraphs=(paragraph,), revisions=(), remarks=(), cross_references=())
    return find_mentions(Deal(document, Brief(governing_law=deal.law.place if deal.law else None)))
