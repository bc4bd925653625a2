"""When wording may go in as a tracked change: only where what makes it right can be checked."""

from collections.abc import Iterable, Sequence

from docx_ops import Edit, Replace
from review.contract.figures import Figure
from review.deal.provisions import clauses_headed
from review.deal.statements import Statement
from review.language.lexicon import Lexicon
from review.language.phrases import MARKS
from review.language.prepared import compiled
from review.language.script import fold, is_chinese
from review.playbook.judging import Judge
from review.playbook.placing import RUN_IN
from review.playbook.schema import PLACEHOLDER, Rule, Wording

_LONGEST_AT_HOME, _LONGEST_ON_THE_SUBJECT, _LONGEST_ELSEWHERE = 600, 450, 300  # letters of a sentence
_LEEWAY_TO_ADD = 2  # times as long, where the sentence is left as it is and its end is sure
_NEARBY = 3  # sentences
_SHORTEST_ITEM = 80  # letters: a shorter item of a list is no sentence
_SHORT_CONTRACT, _LONG_CONTRACT = 6_000, 30_000  # letters
_ECHO_NEARBY, _ECHO_ANYWHERE, _ECHO_OF_AN_OPPOSITE, _FEWEST_ECHOED = 0.35, 0.5, 0.7, 3  # of a wording's stems
_STEM = compiled(r"(?<![a-zà-ú])([a-zà-ú]{4,5})[a-zà-ú]*|(?=([\u4e00-\u9fff]{2}))")
_FRACTION = compiled(r"\d ?/ ?\d|[¼½¾]")


def meets_its_conditions(judge: Judge, wording: Wording, statement: Statement | None) -> bool:
    statements = judge.deal.statements
    has_them = statements.having(wording.needs, [statement]) if statement else statements.mention(wording.needs)
    return bool(has_them or not wording.needs) and not statements.mention(wording.unless)


def can_change_figure(judge: Judge, rule: Rule, statement: Statement, figure: Figure, twins: Sequence[Figure]) -> bool:
    """Not part of a fraction, nor cited as "such 10-day period", nor repeated in what may be another sense."""
    deal, text = judge.deal, judge.deal.text
    if any(_frame(judge, each) != _frame(judge, figure) for each in twins):
        return False
    written = text.before(figure.span, 3) + text.of(figure.span) + text.after(figure.span, 3)
    is_referred_to = any(
        each.value == figure.value and deal.cues.that_figure.search(text.before(each.span, 24))
        for each in deal.periods
        if each.span.paragraph == figure.span.paragraph and each.span.start > figure.span.end
    )
    longest = _LONGEST_AT_HOME if _is_at_home(judge, rule, statement) else _LONGEST_ELSEWHERE
    return not (is_referred_to or _FRACTION.search(written)) and _letters(statement.text) <= longest


def _frame(judge: Judge, figure: Figure) -> list[str]:
    """The word that makes it a deadline or a threshold, such as "within" or 内."""
    text, cues = judge.deal.text, judge.deal.cues
    span = text.bracketed(figure.span)
    found = cues.frame_before.search(text.before(span, 40)), cues.frame_after.match(text.after(span, 4))
    return [each["word"] for each in found if each]


def can_reword(judge: Judge, rule: Rule, statement: Statement, edits: Sequence[Edit]) -> bool:
    """Words may be changed in a long sentence, but only one that is wholly understood is struck out or rewritten."""
    length = statement.span.end - statement.span.start
    if any(not isinstance(each, Replace) or each.span.end - each.span.start >= length for each in edits):
        return _is_understood(judge, rule, statement)
    is_the_one = _is_on_the_subject(judge, rule, statement) or _letters(statement.text) <= _LONGEST_ELSEWHERE
    return is_the_one and not _stays_unqualified(judge, statement, edits)


def can_add_to(judge: Judge, rule: Rule, statement: Statement, wording: str, struck: Sequence[Edit]) -> bool:
    """Not to a definition, nor flatly against words left standing, nor beside a sentence that speaks of the same."""
    deal, cues = judge.deal, judge.deal.cues
    is_gainsaid = cues.overrides.match(wording.lower()) and (
        _stays_unqualified(judge, statement, struck)
        or (not struck and _is_echoed(cues, wording, [statement], _ECHO_OF_AN_OPPOSITE))
    )
    around = deal.statements.all[max(0, statement.number - _NEARBY) : statement.number + _NEARBY + 1]
    nearby = (each for each in around if each != statement and each.span.paragraph == statement.span.paragraph)
    return not (
        is_gainsaid
        or (statement.lead and _letters(statement.text[statement.lead :]) < _SHORTEST_ITEM)
        or cues.defines.search(deal.text.of(statement.span))
        or not _is_understood(judge, rule, statement, leeway=1 if deal.is_ragged else _LEEWAY_TO_ADD)
        or _names_another(judge, statement, wording)
        or _is_echoed(cues, wording, nearby, _ECHO_NEARBY)
    )


def can_add_clause(judge: Judge, rule: Rule, statement: Statement | None, wording: str) -> bool:
    """The point may be covered in words that the rule does not know, or in the contract that this one belongs to."""
    deal = judge.deal
    if statement:
        return not (deal.is_an_annex or judge.is_ancillary)
    if _length(judge) > _LONG_CONTRACT and any(clauses_headed(deal, kind) for kind in rule.provision[:1]):
        return False
    return not _is_echoed(deal.cues, wording, deal.statements.all, _ECHO_ANYWHERE)


def _stays_unqualified(judge: Judge, statement: Statement, edits: Sequence[Edit]) -> bool:
    """Whether words such as "in its sole discretion" would be left standing."""
    words = (statement.span_of(*each.span()) for each in judge.deal.cues.unqualified.finditer(statement.text))
    return any(not any(isinstance(edit, Replace) and edit.span.overlaps(each) for edit in edits) for each in words)


def _is_understood(judge: Judge, rule: Rule, statement: Statement, leeway: int = 1) -> bool:
    """Phrases meet by chance, so in all but a short contract a heading or the provision's own words must agree."""
    written = judge.deal.text.cased_of(statement.span)
    if RUN_IN.search(written.rpartition(" ")[0]) or (judge.deal.is_ragged and written[0].islower()):
        return False  # two sentences, or the end of one
    letters = _letters(statement.text)
    if _is_at_home(judge, rule, statement):
        return letters <= _LONGEST_AT_HOME * leeway
    if statement in judge.of_kinds(rule.provision):
        return letters <= _LONGEST_ON_THE_SUBJECT * leeway
    is_in_a_form = judge.deal.document.paragraphs[statement.span.paragraph].cell is not None
    is_plain = is_in_a_form or not rule.provision or is_chinese(statement.text) or _length(judge) <= _SHORT_CONTRACT
    return is_plain and letters <= _LONGEST_ELSEWHERE


def _names_another(judge: Judge, statement: Statement, wording: str) -> bool:
    """The sentence calls a side by another name than the wording would, or speaks of a third party to the deal."""
    language, written = judge.deal.language_at(statement.span), judge.deal.text.of(statement.span)
    names = (
        judge.vocabulary.filled(f"<{side}>", language, opens=False) or ""
        for side in ("us", "them")
        if f"<{side}>" in wording and MARKS[side] in statement.text[statement.lead :]
    )
    return any(fold(each).lower().removeprefix("the ") not in written for each in names if each.isascii())


def _is_on_the_subject(judge: Judge, rule: Rule, statement: Statement) -> bool:
    return _is_at_home(judge, rule, statement) or statement in judge.of_kinds(rule.provision)


def _is_at_home(judge: Judge, rule: Rule, statement: Statement) -> bool:
    chain = judge.deal.outline.at(statement.span.paragraph)
    return any(each in chain for kind in rule.provision for each in clauses_headed(judge.deal, kind))


def _is_echoed(cues: Lexicon, wording: str, statements: Iterable[Statement], share: float) -> bool:
    """Whether one of them has that share of the wording's telling words."""
    words = cues.untelling.sub(" ", fold(PLACEHOLDER.sub(" ", wording)).lower())
    stems = {latin or han for latin, han in _STEM.findall(words)}
    enough = max(_FEWEST_ECHOED, share * len(stems))
    return any(sum(stem in each.text for stem in stems) >= enough for each in statements)


def _letters(text: str) -> int:
    return len(text) * (3 if is_chinese(text) else 1)


def _length(judge: Judge) -> int:
    return len(judge.deal.text.cased) * (3 if judge.deal.language == "zh" else 1)
