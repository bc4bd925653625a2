"""Brackets and quotation marks that are never closed, or never opened."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from docx_ops import Replace, Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.language.prepared import compiled
from review.language.script import is_chinese

_CLOSERS = {"(": ")", "[": "]", "【": "】", "《": "》", "“": "”"}
_OPENERS = {closer: opener for opener, closer in _CLOSERS.items()}
_MARKS = compiled(r"[()\[\]【】《》“”\"]")
_LIST_ITEM = compiled(
    r"(?:(?:^|[\s:;,。.、)\"“\u4e00-\u9fff])(?:\d{1,2}(?:\.\d{1,2})*[ªº°]?|([a-z*])\1?|[ivx]{1,4})|(?:^|[\s:;,。.、])[一二三四五六七八九十]{0,2})\.?$"
)
_RUN_IN_ITEM = compiled(r"(?:[.:;] |  |\b(?:and|or) )(?:\d{1,2}|[a-z]|[ivx]{1,4})\) $")
_HALF_QUOTED = compiled(r"\(the ([\"“])[A-Z][A-Za-z ]{2,40}\)(?![\"”])")
_INTERVAL = compiled(r"[\[(] ?\d[\d.]{0,12}[%万]?, ?(?:\d[\d.]{0,12}[%万]?|\+?∞) ?[\])]")  # [80,90)
_DRAWN_TABLE = compiled(r".{0,80}[─│┃━]")  # its cells interleave
_WORDS_AFTER = compiled(r"[^\x00-\x7f。]{1,12}|(?:\s{0,9}[!-~]{1,20}){1,5}")
_WORDS_BEFORE = compiled(r"(?:[^\x00-\x7f。]{1,12}|(?<![!-~])(?:[!-~]{1,20} ){0,4}[!-~]{1,20} ?)$")
# A sentence may run on over a page break or through a list, and a template brackets whole clauses.
_REACH = {"(": 12, "[": 400, "【": 12, "《": 1, "“": 40}
# A double quotation mark, here |, that pairs with a single one or stands for an apostrophe.
_MISREAD = compiled(r"(?<!\w)\|[^\"“”]*[^\ss]['’](?!\w)|(?<!\w)['‘]\w[^\"“”]*\|(?!\w)|[a-z]\|s\b")
_DEBRIS = (
    r"\[ ?\*|\*\*\*",  # a redaction
    r"---",  # a drawn table
    r"\|(?:0|\wj) |\{[^}]*\||\|[^{]*\}",  # "(f)", "(d)" and a round bracket, as a scan reads them
    r"\d\d[a-z]{4}|[a-z][,:;'][a-z]{4}|&#?\d{3}| [.,]{2}|:::|[!`]['\w]",  # no words
)
_DAMAGE = compiled("|".join(_DEBRIS))
_ENDS_A_SENTENCE = compiled(r"(?:[.:;,?!。]|\b(?:and|or))[\"”’)\] ]*$")
_NEARBY = 60  # characters
_MOST_FAULTS = 12  # more means that the text was damaged in conversion


@check("bracket-unbalanced", "low")
def bracket_without_its_pair(contract: Contract) -> Iterator[Problem]:
    text = contract.text
    marks: dict[int, list[Span]] = defaultdict(list)
    bounds = {at for _, each in text.find(_INTERVAL) for at in (each.start(), each.end() - 1)}
    for span, _ in text.find(_MARKS):
        if not _DRAWN_TABLE.match(text.paragraphs[span.paragraph]) and text.start(span) not in bounds:
            marks[span.paragraph].append(span)
    waiting: dict[str, list[Span]] = defaultdict(list)
    unpaired: list[Span] = []
    for spans in marks.values():
        for span, mark in _left_over(contract, spans):
            opener = _OPENERS.get(mark)
            if opener is None:
                waiting[mark].append(span)
            elif waiting[opener] and _may_close(contract, waiting[opener][-1], span, opener):
                waiting[opener].pop()
            elif not (mark == ")" and _LIST_ITEM.search(text.before(span, 8))):
                unpaired.append(span)
    unpaired += (span for mark, spans in waiting.items() for span in spans if not _quotes_on(contract, span, mark))
    if len(unpaired) <= _MOST_FAULTS + len(text.cased) // 20_000:
        crowded = Counter(each.paragraph for each in unpaired if contract.is_ragged)
        sound = (
            each
            for each in unpaired
            if _HALF_QUOTED.match(text.cased, text.start(each) - len("(the "))
            or (crowded[each.paragraph] <= 2 and not _may_be_damage(contract, each))
        )
        yield from _problems(contract, sorted(sound))


def _may_be_damage(contract: Contract, mark: Span) -> bool:
    """Whether its pair may have been misread in a scan, taken out in a redaction, or left in another cell."""
    text = contract.text
    if not contract.document.converted:
        return False
    around = text.before(mark, _NEARBY) + "|" + text.after(mark, _NEARBY)
    if text.of(mark) in '"“”' and _MISREAD.search(around):
        return True
    if not contract.is_ragged or is_chinese(around):
        return False
    line = text.paragraphs[mark.paragraph]
    is_in_a_sentence = _ENDS_A_SENTENCE.search(line[-12:]) or len(line) - mark.end > _NEARBY
    return bool(_DAMAGE.search(around)) or not is_in_a_sentence


def _left_over(contract: Contract, spans: list[Span]) -> list[tuple[Span, str]]:
    """What one paragraph does not pair by itself. Straight and curly quotation marks may pair with each other."""
    line = contract.text.paragraphs[spans[0].paragraph]
    quotes = [each for each in spans if line[each.start] in '"“”']
    inches = [each for each in quotes if line[each.start] != "“" and line[each.start - 1 : each.start].isdecimal()]
    is_latin = not any(
        "\u4e00" <= line[each.start - 1 : each.start] <= "\u9fff" and line[each.start] != '"' for each in quotes
    )
    is_typed_twice = "''" in line or "’’" in line or "‘‘" in line  # two single marks for a double one
    if quotes and (half := _HALF_QUOTED.search(line)):
        spans = [each for each in spans if line[each.start] not in '"“”' or each.start == half.start(1)]
        is_latin = False  # that is the odd one, whatever the others look like
    settled = is_latin and (len(quotes) % 2 == 0 or bool(inches) or is_typed_twice)
    stacks: dict[str, list[Span]] = defaultdict(list)
    left: list[tuple[Span, str]] = []
    for span in spans:
        mark = line[span.start]
        if mark in '"“”' and settled:
            continue
        if mark == '"':
            before = line[span.start - 1 : span.start]
            mark = "“" if before in " ([" or (not before.isascii() and not stacks["“"]) else "”"
        if mark in _CLOSERS:
            stacks[mark].append(span)
        elif stacks[_OPENERS[mark]] and not _numbers_an_item(line, stacks[_OPENERS[mark]][-1], span):
            stacks[_OPENERS[mark]].pop()
        else:
            left.append((span, mark))
    return sorted(left + [(span, mark) for mark, stack in stacks.items() for span in stack])


def _numbers_an_item(line: str, opening: Span, closing: Span) -> bool:
    """The bracket of "b)" at the start of a later sentence closes nothing."""
    is_far = closing.start - opening.start > _NEARBY
    return is_far and bool(_RUN_IN_ITEM.search(line, closing.start - 8, closing.end + 1))


def _may_close(contract: Contract, opening: Span, closing: Span, mark: str) -> bool:
    if (
        mark == "("
        and contract.text.paragraphs[opening.paragraph].rstrip().endswith(("。", "."))
        and _LIST_ITEM.search(contract.text.before(closing, 8))
    ):
        return False
    return closing.paragraph - opening.paragraph <= _REACH[mark]


def _quotes_on(contract: Contract, span: Span, mark: str) -> bool:
    """A long quotation opens again in each paragraph and closes only in the last."""
    following = contract.text.paragraphs[span.paragraph + 1 : span.paragraph + 2]
    line = contract.text.paragraphs[span.paragraph]
    is_whole = not line[: span.start].strip() and len(re.findall('["“”]', line)) == 1 and len(line) > 100
    return (
        mark == "“"
        and is_whole
        and not contract.cues.means_word.search(line[:80].lower())
        and any(each.lstrip().startswith(("“", '"')) for each in following)
    )


def _problems(contract: Contract, unpaired: list[Span]) -> Iterator[Problem]:
    document, skip = contract.document, None
    for span, following in zip(unpaired, [*unpaired[1:], None], strict=False):
        mark, line = document.quote(span), document.paragraphs[span.paragraph].text
        folded = contract.text.cased_of(span)
        if span == skip:
            continue
        if following and (fix := _paired(contract, span, following)):
            skip, details = following, {"mark": mark, "wrong": document.quote(following)}
            yield Problem("mismatched", span.to(following), details=details, fix=fix)
            continue
        opens = folded in _CLOSERS or (folded == '"' and line[span.start - 1 : span.start] in " ([")
        yield Problem("unclosed" if opens else "unopened", _with_words(line, span, after=opens), details={"mark": mark})


def _paired(contract: Contract, first: Span, second: Span) -> tuple[Replace, ...]:
    """What makes a pair of two stray marks close together: a closing one of the wrong kind, or the two reversed."""
    opening, closing = contract.text.cased_of(first), contract.text.cased_of(second)
    if first.paragraph != second.paragraph or second.start - first.start >= 40:
        return ()
    if (opening, closing) == ("”", "“"):
        return Replace(first, "“"), Replace(second, "”")
    if opening in _CLOSERS and (closing == "“" if opening == "“" else closing in ")]】》"):
        mark = contract.document.quote(first)
        return (Replace(second, chr(ord(mark) + (2 if mark in "[［" else 1))),)
    return ()


def _with_words(line: str, mark: Span, *, after: bool) -> Span:
    """The mark and the few words that it opens or closes."""
    if after:
        words = _WORDS_AFTER.match(line, mark.end)
        return mark._replace(end=words.end() if words else mark.end)
    words = _WORDS_BEFORE.search(line[max(0, mark.start - 40) : mark.start])
    return mark._replace(start=mark.start - len(words[0]) if words else mark.start)
