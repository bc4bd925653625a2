"""Annexes that a contract relies on and does not have."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.clauses import FILING_NUMBER
from review.contract.references import AnnexMention, annex_key
from review.language.lexicon import CUES
from review.language.prepared import compiled
from review.language.script import fold

Key = tuple[str, str]  # ("exhibit", "a")
_MID_SENTENCE_BEFORE = compiled(r"(?:[a-z,(\u4e00-\u9fff]|\b(?:IN|ON|TO|AS|OF|AND)) {0,2}$")
_MID_SENTENCE_AFTER = compiled(r"[\"”]?(?: ?[,.)]| +[a-z]{3}|[\u4e00-\u9fff])")
_PAGE_FOOTER = compiled(r"[ ,–-]{1,9}[Pp]age \d{1,3} *$")
_RUNNING_HEADER = compiled(r"(?:[A-Z]\w+ +){2,5}")
_MOST_NAMED_ALONE = 3
_SHORT_LINE = 60
_LETTERHEAD = 600  # characters


@check("attachment-missing", "medium")
def annex_that_is_absent(contract: Contract) -> Iterator[Problem]:
    if contract.is_an_annex or contract.amends_another:
        return  # its neighbours are in other files
    present = _present(contract)
    problems = [*_absent_by_number(contract, present), *_absent_by_title(contract)]
    if len({each.subject for each in problems}) > _MOST_NAMED_ALONE:
        firsts = {each.subject: each for each in reversed(problems)}
        names = tuple(each.details["name"] for each in problems if each is firsts[each.subject])
        problems = [
            replace(each, kind="several", details={"names": names}, subject="all")
            for each in sorted(firsts.values(), key=lambda each: each.span)
        ]
    yield from problems


def _key(word: str, key: str) -> Key:
    word = word.replace(" ", "")
    return next((same for same, words in CUES.listed("annex_synonyms").items() if word in words), word), key


def _present(contract: Contract) -> set[Key]:
    lines, mentions = contract.text.paragraphs, contract.annex_mentions
    annexes = [each for each in contract.clauses if each.kind == "annex"]
    any_is_filled = any(line.strip() for each in annexes for line in lines[each.first + 1 : each.last + 1])
    # Where some are attached, a title with another straight under it is only a line of their list.
    listed = {
        each.first
        for each in annexes[:-1]
        if any_is_filled
        and each.last == each.first
        and len(lines[each.first]) < _SHORT_LINE
        and not _PAGE_FOOTER.search(lines[each.first])
    }
    present = {
        _key(each.word, each.key)
        for each in mentions
        if each.span.paragraph not in listed and _is_a_title(contract, each)
    }
    to_come = (each for each in mentions if contract.cues.still_to_be_made.search(contract.text.before(each.span, 200)))
    present.update(_key(each.word, each.key) for each in to_come)
    alone = Counter(
        _key(each.word, each.key)
        for each in mentions
        if each.span.start == 0 and len(lines[each.span.paragraph]) < _SHORT_LINE
    )
    present.update(key for key, times in alone.items() if times > 1)  # once in a list, and once as a title
    for annex in (each for each in annexes if each.first not in listed):
        if found := contract.cues.match("annex_heading", fold(annex.label or "").lower().strip()):
            keys = [annex_key(found["id"])] if found["id"] else ["1", "a"]  # the only one needs no number
            present.update(_key(found["word"], each) for each in keys)
    present.update(_key(each.word, each.key) for each in _titles_in_both_languages(contract))
    return present | {(word, re.split(joint, key)[0]) for word, key in present for joint in (r"[-.(]", r"[-(]")}


def _titles_in_both_languages(contract: Contract) -> Iterator[AnnexMention]:
    """A title has its translation under or beside it, so only the pairs around it can make it a line of a list."""
    if not (translation := contract.translation):
        return
    opening = [
        (place.pair, each)
        for each in contract.annex_mentions
        if (place := translation.place_of(each.span))
        and place.own.size < 2 * _SHORT_LINE
        and place.own.spans[0][:2] == each.span[:2]
        and not _MID_SENTENCE_AFTER.match(contract.text.paragraphs[each.span.paragraph], each.span.end)
    ]
    pairs = {pair for pair, _ in opening}
    yield from (each for pair, each in opening if pairs.isdisjoint((pair - 1, pair + 1)))


def _absent_by_number(contract: Contract, present: set[Key]) -> Iterator[Problem]:
    for mention in contract.annex_mentions:
        key, span = _key(mention.word, mention.key), mention.span
        names_this_file = FILING_NUMBER.fullmatch(mention.name.split()[-1].lower()) or _heads_the_file(
            contract, mention
        )
        is_there = key in present or (key[0], re.split(r"[-(]", key[1])[0]) in present
        is_there = is_there or ("." in key[1] and any(key[1] == each for _, each in present))  # under another word
        if not is_there and not names_this_file and _is_relied_on(contract, span):
            yield Problem("absent", span, details={"name": mention.name}, subject=" ".join(key))


def _heads_the_file(contract: Contract, mention: AnnexMention) -> bool:
    """In capitals among the first words, it is the file's own label."""
    return contract.text.start(mention.span) < _SHORT_LINE and mention.name.isascii() and mention.name.isupper()


def _absent_by_title(contract: Contract) -> Iterator[Problem]:
    headings = " ".join(fold(each.heading or "") for each in contract.clauses if each.kind == "annex")
    for span, found in list(contract.text.find(contract.cues.each("annex_by_title")))[:100]:
        title = found["title"]
        only_cited = contract.full_text.lower.count(title) == contract.full_text.lower.count(f"《{title}》")
        if only_cited and span.start > 3 and title not in headings:
            yield Problem("absent", span, details={"name": contract.words(span)}, subject=title)


def _is_relied_on(contract: Contract, span: Span) -> bool:
    """An annex that is the form of another agreement mentions that agreement's annexes."""
    text, annex = contract.text, contract.outline.annex_at(span.paragraph)
    if annex is None or contract.cues.own_annex.search(f"{text.before(span, 12)}|{text.after(span, 30)}"):
        return True
    opening = " ".join(each[:200] for each in text.paragraphs[annex.first : annex.first + 3]).lower()
    title = f"{fold(annex.heading or '').lower() or opening}"[: _SHORT_LINE * 2]
    return not (contract.cues.other_instrument.search(title) or contract.cues.opens_an_instrument.search(opening))


def _heads_rows(contract: Contract, index: int) -> bool:
    """In a table, a title is in the first row, or has a row to itself among rows of several cells."""
    paragraphs = contract.document.paragraphs
    if (cell := paragraphs[index].cell) is None or cell.row == 0:
        return True
    near = {each.cell for each in paragraphs[max(0, index - 20) : index + 20] if each.cell and each.text.strip()}
    filled = Counter(each.row for each in near if each.table == cell.table)
    return filled[cell.row] == 1 and filled[cell.row + 1] > 0 and max(filled.values()) > 1


def _is_a_title(contract: Contract, mention: AnnexMention) -> bool:
    """A title in a table or a header, or run into other text; or an annex that says "this Exhibit C"."""
    text, span = contract.text, mention.span
    line, paragraph = text.paragraphs[span.paragraph], contract.document.paragraphs[span.paragraph]
    before = line[max(0, span.start - 30) : span.start]
    is_a_page_footer = not before and _PAGE_FOOTER.fullmatch(line, span.end)
    ends_a_title = (
        span.start < 30 and before.isupper() and before.endswith(("- ", "– ")) and line[span.start + 1].isupper()
    )
    if is_a_page_footer or ends_a_title or contract.cues.this_annex.search(before.lower()):
        return True
    if paragraph.cell or paragraph.story != "body":
        return not before.strip() and len(line) < 100 and _heads_rows(contract, span.paragraph)
    is_mid_sentence = _MID_SENTENCE_BEFORE.search(before) or _MID_SENTENCE_AFTER.match(line, span.end)
    if (
        not contract.is_ragged
        and any(each.marker for each in contract.outline.at(span.paragraph)[-1:])
        and not contract.outline.annex_at(span.paragraph)
    ):
        return False  # one line of a clause's list of annexes
    follows_a_legend = re.search(r"(?:[a-z]\.|[A-Z][a-z]+|[*-]{5}) +$", before) and not _MID_SENTENCE_AFTER.match(
        line, span.end
    )
    if contract.is_ragged and text.cased_of(span).isupper() and follows_a_legend:
        return True
    follows_a_header = (
        follows_a_legend and _RUNNING_HEADER.fullmatch(line, 0, span.start) and len(line) < 2 * _SHORT_LINE
    )
    if contract.is_ragged and follows_a_header and text.start(span) >= contract.signed_at:
        return True
    is_above_the_title = text.start(span) < 200 and (span.start < 30 or text.cased_of(span).isupper())
    is_above_the_title |= text.start(span) < _LETTERHEAD and len(line.strip()) <= span.end - span.start + 1
    return (is_above_the_title or text.start(span) >= contract.signed_at) and not is_mid_sentence
