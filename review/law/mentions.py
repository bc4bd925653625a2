"""Finds the statutes that a contract cites, and the articles that it cites of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from docx_ops import Span
from review.deal import Deal
from review.deal.governing_law import PRC
from review.language.lexicon import any_of
from review.language.numerals import chinese_integer
from review.language.script import fold, is_chinese
from review.law.catalogue import Statute, statutes

STATE = "中华人民共和国"
_SHORTEST_ALIAS = 3  # "CF" is too often something else
_REACH = 120


@dataclass(frozen=True, slots=True)
class Article:
    span: Span  # of the number alone
    number: str


@dataclass(frozen=True, slots=True)
class Mention:
    """`span` is the whole title, with its brackets or its country; `name` is the part that tells it from other laws."""

    statute: Statute
    span: Span
    name: Span
    articles: tuple[Article, ...]


def find_mentions(deal: Deal) -> list[Mention]:
    kept: list[Mention] = []
    found = (*_in_chinese(deal), *_chinese_laws_in_english(deal), *_in_latin_letters(deal))
    for statute, span, name in sorted(found, key=lambda each: (each[1][:2], -each[1].end)):
        if not kept or not kept[-1].span.overlaps(span):
            kept.append(Mention(statute, span, name, tuple(_articles(deal, span))))
    return kept


_Found = tuple[Statute, Span, Span]


@cache
def _by_name() -> dict[str, Statute]:
    """A title that two editions share means the later one."""
    editions = sorted(statutes().values(), key=lambda each: each.status != "superseded")
    return {fold(name).removeprefix(STATE): each for each in editions for name in (each.title, *each.aliases)}


@cache
def _chinese_names() -> re.Pattern[str]:
    return re.compile(any_of(filter(is_chinese, _by_name())))


def _in_chinese(deal: Deal) -> Iterator[_Found]:
    """Taiwan has a 公司法 too, so a name without its country counts only under mainland law."""
    text, cues = deal.text, deal.cues
    for name, found in text.find(_chinese_names(), cased=True) if "zh" in deal.languages else ():
        statute, opening = _by_name()[found[0]], cues.law_statute_opening.search(text.before(name, 16))
        if opening is None or not (opening["state"] or statute.jurisdiction != "CN" or deal.is_under(PRC)):
            continue
        closing = (cues.law_statute_closing if opening["bracket"] else cues.law_bare_statute_end).match(
            text.after(name, 12)
        )
        if closing:
            start = name.start - len(opening["bracket"] or "") - len(opening["state"] or "")
            yield statute, name._replace(start=start, end=name.end + closing.end()), name


@cache
def _by_english_name() -> dict[str, Statute]:
    return {name.lower(): each for each in statutes().values() if each.jurisdiction == "CN" for name in each.english}


def _chinese_laws_in_english(deal: Deal) -> Iterator[_Found]:
    text, cues = deal.text, deal.cues
    if "en" not in deal.languages or not any(each.search(text.lower) for each in cues.each("law_china_named")):
        return
    for words, statute in _by_english_name().items():
        for name, _ in text.find(re.compile(re.escape(words))):
            before, after = (
                cues.law_china_before.search(text.before(name, 40)),
                cues.law_china_after.match(text.after(name, 50)),
            )
            span = name._replace(
                start=name.start - len(before[0] if before else ""), end=name.end + (after.end() if after else 0)
            )
            is_whole_name = before or cues.law_before_a_title.search(text.before(name, 20))  # not the Data Security Law
            if (before or after) and is_whole_name and text.cased_of(name)[0].isupper():
                yield statute, span, name


def _in_latin_letters(deal: Deal) -> Iterator[_Found]:
    text = deal.text
    for words, statute in _by_name().items():
        if len(words) >= _SHORTEST_ALIAS and not is_chinese(words) and words in text.cased:
            for span, _ in text.find(re.compile(rf"{re.escape(words)}(?![A-Za-z\d])"), cased=True):
                if not text.before(span, 1).isalnum() or is_chinese(text.before(span, 1)):
                    yield statute, span, span


def _articles(deal: Deal, title: Span) -> Iterator[Article]:
    text, cues = deal.text, deal.cues
    before = text.before(title, _REACH)
    if found := cues.law_articles_before.search(before):
        start = text.start(title) - len(before)
    elif found := cues.law_articles_after.match(text.after(title, _REACH)):
        start = text.end(title)
    else:
        return
    for each in cues.law_cited_number.finditer(cues.law_article_part.sub(lambda part: " " * len(part[0]), found[0])):
        digits, _, letter = each[0].replace(".", "").partition("-")
        if (number := chinese_integer(digits)) is not None:
            span = text.span(start + found.start() + each.start(), start + found.start() + each.end())
            yield Article(span, f"{number}-{letter.upper()}" if letter else str(number))
