"""A cited statute that is no longer in force, and an article that it does not have."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from docx_ops import Edit, Replace, Span
from docx_ops.number_formats import chinese
from review.checks.rule import Problem, check, day_of
from review.deal import Deal
from review.language.script import is_chinese
from review.language.wording import Argument
from review.law import Statute, citation_phrase, cite, statutes
from review.law.mentions import STATE, Mention, find_mentions


@check("law-repealed", "medium")
def repealed_law(deal: Deal) -> Iterator[Problem]:
    for listed in _lists(deal):
        named, leads = {each.statute.id for each in listed if not each.articles}, True
        for mention in listed:
            statute, is_struck = mention.statute, False
            if statute.ended and statute.had_ended(day_of(deal)) and (heir := statute.heir(day_of(deal))):
                is_struck = heir.id in named and not mention.articles and not statute.partly_replaced
                fix = _struck(deal, mention, leads=leads) if is_struck else _renamed(deal, mention, heir)
                named |= {heir.id} if fix and not mention.articles else set()
                if not deal.cues.law_known_to_be_old.search(_around(deal, mention.span)):
                    yield replace(_repealed(mention, statute.ended, heir), fix=fix)
            leads &= is_struck


def _around(deal: Deal, span: Span) -> str:
    return f"{deal.text.lead(span)[-60:]}¤{deal.text.after(span, 80)}"


def _repealed(mention: Mention, ended: datetime.date, heir: Statute) -> Problem:
    statute, successor = mention.statute, statutes()[mention.statute.successor or heir.id]
    repeals_it = successor.last_article and successor.effective == ended and statute.status == "repealed"
    basis = (cite(statute.id), *([cite(successor.id, str(successor.last_article))] if repeals_it else []))
    details: dict[str, Argument] = {"law": citation_phrase(basis[0]), "ended": ended}
    details["heir"] = citation_phrase(cite(heir.id))
    kind = "partly" if statute.partly_replaced else "with_articles" if mention.articles else "repealed"
    return Problem(kind, mention.span, details=details, subject=statute.id, basis=basis)


def _lists(deal: Deal) -> list[list[Mention]]:
    """Laws that are named in one breath, with any that the catalogue lacks between them."""
    found: list[list[Mention]] = []
    for mention in find_mentions(deal):
        if found and deal.cues.law_list_gap.fullmatch(deal.text.between(found[-1][-1].span, mention.span)):
            found[-1].append(mention)
        else:
            found.append([mention])
    return found


def _struck(deal: Deal, mention: Mention, *, leads: bool) -> tuple[Edit, ...]:
    """With the comma before it, or the one after where no law that stays comes before."""
    span, cues = mention.span, deal.cues
    if leads:
        gap = cues.law_list_joint.match(deal.text.after(span, 12))
        return (Replace(span._replace(end=span.end + (gap.end() if gap else 0)), ""),)
    gaps = [each for each in cues.law_list_joint.finditer(deal.text.before(span, 12)) if each.end() == len(each.string)]
    return (Replace(span._replace(start=span.start - sum(len(each[0]) for each in gaps)), ""),)


def _renamed(deal: Deal, mention: Mention, heir: Statute) -> tuple[Edit, ...]:
    """With its articles' new numbers, if the catalogue has them all."""
    statute, name = mention.statute, deal.document.quote(mention.name)
    numbers = [
        statute.renumbered.get(each.number) if statute.successor == heir.id else None for each in mention.articles
    ]
    spans = (mention.span, *(each.span for each in mention.articles))
    has_parts = any(deal.cues.law_finer_part.search(_around(deal, each)) for each in spans)
    new_name = heir.title.removeprefix(STATE) if is_chinese(name) else next(iter(heir.english), None)
    if statute.partly_replaced or statute.status != "repealed" or has_parts or not all(numbers) or not new_name:
        return ()
    edits = [Replace(mention.name, new_name.upper() if name.isupper() else new_name)]
    for article, number in zip(mention.articles, filter(None, numbers), strict=True):
        in_words = is_chinese(deal.document.quote(article.span))
        edits.append(Replace(article.span, chinese(int(number)) if in_words else number))
    return tuple(edits)


@check("law-article-unknown", "medium")
def article_beyond_the_last(deal: Deal) -> Iterator[Problem]:
    for mention in (each for each in find_mentions(deal) if each.articles):
        statute = mention.statute.edition(day_of(deal))
        if statute.amended and day_of(deal) < statute.amended:  # it may have been longer then
            continue
        for article in (each for each in mention.articles if statute.has(each.number) is False):
            details: dict[str, Argument] = {"law": citation_phrase(cite(statute.id)), "number": article.number}
            number = article.span._replace(end=article.span.end + (deal.text.after(article.span, 1) == "条"))
            yield Problem(
                "unknown",
                min(mention.span, number).to(max(mention.span, number)),
                details={**details, "last": statute.last_article or 0},
                subject=f"{statute.id} {article.number}",
                basis=(cite(statute.id, article.number),),
            )
