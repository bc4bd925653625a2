"""The smallest edits that take a contract to a position. Those that are not sure to read well are only proposed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from docx_ops import DeleteParagraph, Edit, InsertParagraph, Replace, Span
from review.contract.figures import Figure
from review.contract.rewriting import rewritten
from review.deal.mirroring import as_proposed
from review.deal.statements import Hit, Statement
from review.language.prepared import compiled
from review.language.script import Language, is_chinese, is_traditional
from review.language.wording import Argument, Translations, phrase, say
from review.playbook.caution import can_add_clause, can_add_to, can_change_figure, can_reword, meets_its_conditions
from review.playbook.judging import Breach, Judge
from review.playbook.placing import RUN_IN
from review.playbook.schema import Rule, Wording

_FULL_STOPS = ("。", ".", '."', ".”", ".)", "。)", "。”")
_MOST_PLACES = 3  # that are tried for one added sentence
_FURTHEST_STOP, _FURTHEST_FROM_ITS_POINT = 30, 4  # sentences
_A_NUMBER = compiled(r"(?:(?:Section|SECTION|Article|ARTICLE) [\dA-Z]|\d{1,2}[.)]|\(?[a-zA-Z]{1,3}\)|[a-zA-Z]\.)")
_ANOTHER_INFINITIVE = compiled(r"(?:,| and| or) to [a-z]")
_NEXT_NUMBER = compiled(r"(?<=[.\"”]) +\d{1,2}(?:\.\d{1,2})*(?:\.|\.? [A-Z][A-Za-z ,/&'’-]{1,50}\.)$")


class Draft(NamedTuple):
    """`proposal` is wording that is not sure to fit. It goes in the comment."""

    edits: tuple[Edit, ...]
    proposal: tuple[Argument, ...] = ()


def draft(judge: Judge, rule: Rule, wording: Wording, breaches: Sequence[Breach]) -> Draft:
    sure, unsure, unmended = list[Edit](), list[Edit](), list[Statement | None]()
    for breach in breaches:
        hit, figure = breach.hit, None if wording.keep_figure else breach.figure
        if hit is None or (wording.heading and not (wording.change or figure)):
            unmended.append(None)
        elif hit.is_guessed:
            continue
        elif figure:
            twins = _twins(judge, hit, figure)
            fits = can_change_figure(judge, rule, hit.statement, figure, twins)
            changes = [edit for each in (figure, *twins) for edit in _new_figure(judge, breach, each)]
            fits = fits and len(changes) > len(twins)
            (sure if _is_sure(judge, wording, hit.statement, fits=fits) else unsure).extend(changes)
        elif (changes := list(_new_words(judge, wording, hit.statement))) or not wording.add:
            changes += _struck_words(judge, wording, hit.statement)
            fits = can_reword(judge, rule, hit.statement, changes)
            (sure if _is_sure(judge, wording, hit.statement, fits=fits) else unsure).extend(changes)
        else:
            unmended.append(hit.statement)
    drafts = [_new_sentence(judge, rule, wording, each) for each in list(dict.fromkeys(unmended))[:_MOST_PLACES]]
    added = next((each for each in drafts if each.edits), drafts[0] if drafts else Draft(()))  # once is enough
    edits = tuple(dict.fromkeys([*sure, *added.edits]))
    return Draft(edits, added.proposal or (() if edits else tuple(as_proposed(judge.deal, unsure))))


def _new_sentence(judge: Judge, rule: Rule, wording: Wording, statement: Statement | None) -> Draft:
    """After the statement, or as a new clause where there is none or the wording has a heading."""
    deal = judge.deal
    language = deal.language_at(statement.span) if statement else deal.language
    if not (wording.add and (text := _drafted(judge, wording.add, language))):
        return Draft(())
    stock = _in_language(wording.add, language) or ""
    if statement and not wording.heading:
        struck = list(_struck_words(judge, wording, statement))
        added = list(_added(judge, statement, text.upper() if _is_in_capitals(judge, statement) else text))
        edits = [*struck, *added] if added else []
        fits = can_add_to(judge, rule, statement, stock, struck)
    else:
        heading = _drafted(judge, wording.heading, language) if wording.heading else None
        edits = list(filter(None, [judge.body.new_clause(rule.provision, heading, text)]))
        fits = bool(edits) and can_add_clause(judge, rule, statement, stock)
    is_sure = _is_sure(judge, wording, statement, fits=fits and judge.vocabulary.has_terms_for(stock, language))
    if edits and is_sure and not deal.is_bilingual:  # a playbook's wordings are no translations of each other
        return Draft(tuple(edits))
    return Draft((), (phrase("playbook.proposal", text=text),))


def _is_sure(judge: Judge, wording: Wording, statement: Statement | None, *, fits: bool) -> bool:
    return judge.is_a_trial or (fits and meets_its_conditions(judge, wording, statement))


def _in_language(wording: Translations, language: Language) -> str | None:
    is_in_its_script = wording.everywhere and is_chinese(wording.texts[0][1]) == (language == "zh")
    return wording.has(language) or (wording.texts[0][1] if is_in_its_script else None)


def _drafted(judge: Judge, wording: Translations, language: Language, *, opens: bool = True) -> str | None:
    """Simplified and traditional characters are not mixed in one contract."""
    text = _in_language(wording, language)
    is_foreign = text and language == "zh" and judge.vocabulary.is_traditional and not is_traditional(text)
    return judge.vocabulary.filled(text, language, opens=opens) if text and not is_foreign else None


def _twins(judge: Judge, hit: Hit, figure: Figure) -> list[Figure]:
    """The same figure again for the same party, in its sentence or in a next one that says what follows a failure."""
    deal, statements = judge.deal, judge.deal.statements
    first, *rest = statements.all[hit.statement.number : hit.statement.number + 2]
    sequels = [each for each in rest if each.span.paragraph == first.span.paragraph]
    parties, twins = (statements.actor(hit), "unstated"), list[Figure]()
    for statement in (first, *(each for each in sequels if deal.cues.failing_that.search(each.text, each.lead))):
        for each in deal.counted_once(deal.figures_in(statement.span, figure.kind)):
            at = each.span.start - statement.span.start + statement.lead
            is_equal = (each.value, each.unit) == (figure.value, figure.unit) and not each.span.overlaps(figure.span)
            twins += [each] * (is_equal and statements.actor(Hit(statement, at, at + 1)) in parties)
    return twins


def _new_figure(judge: Judge, breach: Breach, figure: Figure) -> Iterator[Edit]:
    deal = judge.deal
    if breach.wanted is None:
        return
    nearby = figure.span._replace(start=max(0, figure.span.start - 30), end=figure.span.end + 20)
    has_its_amount_beside_it = figure.kind == "percent" and deal.figures_in(nearby, "amount")
    if not has_its_amount_beside_it and (edit := rewritten(deal, figure, breach.wanted, breach.unit)):
        is_in_capitals = deal.document.quote(edit.span).isupper() and edit.text.isascii()
        yield Replace(edit.span, edit.text.upper()) if is_in_capitals else edit


def _new_words(judge: Judge, wording: Wording, statement: Statement) -> Iterator[Edit]:
    deal, language = judge.deal, judge.deal.language_at(statement.span)
    places = {
        span: wording.change[phrase] for span, phrase in deal.statements.places(statement, wording.change).items()
    }
    for span, words in places.items():
        old, rest = deal.document.quote(span), deal.text.of(statement.span._replace(start=span.end))
        if old.lower().endswith(" to") and _ANOTHER_INFINITIVE.search(rest):  # "may assign and to develop" is broken
            words = re.sub(r"^may\b", "<same>", words)
        if words and (
            new := _drafted(judge, Translations(((language, words.replace("<same>", "\0")),)), language, opens=False)
        ):
            yield Replace(span, _in_the_case_of(judge, statement, span, new).replace("\0", old))
    if not places and wording.replace and (text := _drafted(judge, wording.replace, language)):
        yield Replace(statement.span, text)
    elif not places and wording.delete:
        yield _struck_sentence(judge, statement, language)


def _is_in_capitals(judge: Judge, statement: Statement) -> bool:
    sentence = judge.deal.document.quote(statement.span)
    return sum(map(str.isupper, sentence)) > sum(map(str.islower, sentence)) and not is_chinese(sentence)


def _in_the_case_of(judge: Judge, statement: Statement, span: Span, new: str) -> str:
    if _is_in_capitals(judge, statement):
        return new.upper()
    opens_it = span.start == statement.span.start and judge.deal.document.quote(span)[:1].isupper()
    return new[0].upper() + new[1:] if opens_it else new


def _struck_words(judge: Judge, wording: Wording, statement: Statement) -> Iterator[Edit]:
    """Each goes with the comma or conjunction that tied it to its list."""
    text, cues = judge.deal.text, judge.deal.cues
    places, runs = judge.deal.statements.places(statement, wording.change), list[Span]()
    for focus in (span for span, words in places.items() if not wording.change[words]):
        joins_the_last = runs and cues.list_joint.fullmatch(text.between(runs[-1], focus))
        runs[-1:] = [runs[-1].to(focus)] if joins_the_last else [*runs[-1:], focus]
    for run in runs:
        before, after = text.before(run, 16), text.after(run, 16)
        joint_before, joint_after = cues.list_joint_before.search(before), cues.list_joint.match(after)
        if joint_before:
            is_an_aside = cues.aside_before.search(before) and after.startswith(",")  # "may, at any time, audit"
            run = run._replace(start=run.start - len(joint_before[0]), end=run.end + bool(is_an_aside))
        elif joint_after and cues.first_item_before.search(before):
            run = run._replace(end=run.end + joint_after.end())
        elif before.endswith(" "):
            run = run._replace(start=run.start - 1)
        article = cues.article_before.search(
            text.before(run._replace(start=run.start + text.of(run).startswith(" ")), 4)
        )
        following = text.after(run, 2).strip()[:1]
        if article and following.isalpha():  # "an irrevocable licence" becomes "a licence"
            start = run.start + text.of(run).startswith(" ") - len(article[0])
            word = judge.deal.document.quote(run._replace(start=start))[0] + "n" * (following in "aeio")
            yield Replace(run._replace(start=start), word + " " * (not text.after(run, 1).isspace()))
        else:
            yield Replace(run, "")


def _struck_sentence(judge: Judge, statement: Statement, language: Language) -> Edit:
    """A numbered clause keeps its number, since others may be cited by theirs."""
    deal, span = judge.deal, statement.span
    before, ending = deal.text.before(span, 2), deal.document.quote(span)[-1]
    if len(deal.statements.within(span.paragraph, span.paragraph)) > 1:
        if before.endswith(";"):
            return Replace(span._replace(start=span.start - 1), ending)
        return Replace(span._replace(start=span.start - before.endswith(" ")), "")
    is_numbered = span.start > 0 or deal.document.paragraphs[span.paragraph].label
    return Replace(span, say(phrase("playbook.not_used"), language)) if is_numbered else DeleteParagraph(span.paragraph)


def _added(judge: Judge, statement: Statement, text: str) -> Iterator[Edit]:
    """After the sentence and any that carry it on, or the list that it opens. One that stands alone ends the clause."""
    deal, cues, is_zh = judge.deal, judge.deal.cues, is_chinese(text)
    following = deal.statements.all[statement.number : statement.number + _FURTHEST_STOP]
    is_proviso = cues.overrides.match(text.lower())
    if is_zh and is_proviso and cues.has_a_proviso.search(statement.text, statement.lead):
        text = text[is_proviso.end() :]  # one 但 is enough
    stands_alone = not (is_zh or is_proviso or cues.points_back.search(text.lower()))
    for each, after in zip(following, [*following[1:], None], strict=True):
        span, words = each.span, each.text
        is_last = after is None or after.span.paragraph != span.paragraph
        if statement.text.endswith(":") and after and (after.lead or not is_last):  # on to the list's last item
            continue
        number = _NEXT_NUMBER.search(deal.text.cased_of(span))  # in text from a PDF
        if each != statement and RUN_IN.search(deal.text.cased_of(span)[: number.start() if number else None]):
            return
        goes_on = after and not (is_last or number or _A_NUMBER.match(deal.text.cased_of(after.span)))
        if is_zh and words.endswith(";") and (is_last or is_proviso):  # the sentence or the list goes on
            joint = "，" if cues.overrides.match(text) else "；"
            yield Replace(Span(span.paragraph, span.end - 1, span.end - 1), joint + text.removesuffix("。"))
            return
        if after and goes_on and not is_proviso and (stands_alone or cues.refers_back.match(after.text, after.lead)):
            if stands_alone and each.number - statement.number >= _FURTHEST_FROM_ITS_POINT:
                return
            continue
        if words.endswith(_FULL_STOPS):
            stop, item = span.start + number.start() if number else span.end, deal.document.paragraphs[span.paragraph]
            ends_a_list = is_last and statement.text.endswith(":") and span.paragraph > statement.span.paragraph
            if ends_a_list and not (item.label or item.bullet or item.cell):
                yield InsertParagraph(span.paragraph, text)  # it speaks of all the items
            else:
                yield Replace(Span(span.paragraph, stop, stop), text if is_zh else f" {text}")
            return
        if is_last and not words.endswith((":", ",", ";", "、", " and", " or")):
            is_cut_off = (
                is_zh and after and not after.span.start and not deal.document.paragraphs[after.span.paragraph].label
            )
            is_a_sentence = cues.plain_ending.search(words) and not (each.lead or deal.is_ragged or is_cut_off)
            if is_a_sentence and (is_zh or deal.document.paragraphs[span.paragraph].cell):
                yield Replace(span._replace(start=span.end), f"。{text}" if is_zh else f". {text}")
            return
