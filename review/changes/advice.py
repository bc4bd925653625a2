"""Accept, counter or reject. A change is accepted only where all of it is understood, and is else left to a lawyer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from docx_ops import Edit, Replace, Span
from review.changes.change import Change
from review.changes.counters import answers_all, counters_to, edited, keeps_within
from review.changes.effects import Effects, effects_of
from review.changes.particulars import plainly
from review.changes.reasons import (
    MOST_EFFECTS,
    SEEMS_GOOD,
    UNJUDGED,
    Reason,
    fault_alone,
    gist_of,
    joined,
    one_each,
    reason_of,
    swap_in_words,
    warnings_of,
)
from review.changes.versions import meets
from review.findings import SEVERITIES, Citation, Fallback, Finding, Severity
from review.language.script import fold
from review.language.wording import Argument, Phrase, phrase
from review.playbook.judging import Judge
from review.playbook.loading import rules_of
from review.playbook.schema import Playbook, Rule
from review.report.content import is_a_slip
from review.reviewing import Review

Action = Literal["accept", "counter", "reject", "check"]
ACTIONS: tuple[Action, ...] = ("reject", "counter", "check", "accept")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
_MEASURES = {"period": ("days", "months"), "percent": ("percent",), "amount": ("amount",)}


@dataclass(frozen=True, slots=True)
class Advice:
    """`reasons`, the shorter `gist` and the names of `counters` are ours alone. `faults` may go to them."""

    change: Change
    action: Action
    severity: Severity
    reasons: tuple[Reason, ...]
    gist: tuple[Argument, ...] = ()
    counters: tuple[Fallback, ...] = ()
    faults: tuple[Argument, ...] = ()
    citations: tuple[Citation, ...] = ()
    by_playbook: bool = False
    is_trivial: bool = False
    model: str | None = None
    prompt: str | None = None

    @property
    def edits(self) -> tuple[Edit, ...]:
        if self.action == "counter":
            return self.counters[0].edits
        return self.change.undo if self.action == "reject" else ()

    def judged(self) -> "Advice":
        return replace(self, reasons=tuple(each for each in self.reasons if each not in (UNJUDGED, SEEMS_GOOD)))


class Adviser:
    """Weighs each change by what the reviews of the two versions find there, and by what moved."""

    def __init__(self, before: Review, after: Review, playbook: Playbook | None, changes: Sequence[Change]) -> None:
        self._before, self._after, self._playbook = before, after, playbook
        self._old, self._new = _by_paragraph(before.findings), _by_paragraph(after.findings)
        self._explained, self._remaining = set[str](), {each.id for each in after.findings}
        known = {each.id for each in before.findings}
        self._lost = [each for each in after.findings if each.quote is None and each.id not in known]
        self._traced = {each.id for change in changes for each in self._faults_in(change)}

    def advise(self, change: Change) -> Advice:
        if change.kind == "accepted":
            return Advice(change, "accept", "low", one_each(phrase("changes.ours_accepted")), is_trivial=True)
        if change.kind == "earlier":
            said = phrase("changes.earlier", words=tuple(map(swap_in_words, change.swaps[:MOST_EFFECTS])))
            return Advice(change, "check", "medium", one_each(said), (said,))
        advice, received = self._on_the_merits(change), self._after.contract.document
        warnings = list(warnings_of(change, bool(advice.judged().reasons)))
        if change.undo and all(isinstance(each, Replace) and received.doubts(each.span) for each in change.undo):
            advice, warnings = replace(advice, action="check"), [phrase("changes.doubtful")]
        elif change.undoing == "rejected" and not change.concealed:
            severity = min(advice.severity, "medium", key=SEVERITIES.index)
            answer: Action = "counter" if advice.action == "counter" and not change.authors else "reject"
            advice = replace(advice.judged(), action=answer, severity=severity, is_trivial=False)
        elif change.concealed or (change.is_silent and not advice.is_trivial):
            action: Action = "check" if advice.action == "accept" and not change.concealed else "reject"
            advice = replace(advice.judged(), action=action, severity="high", is_trivial=False)
        follows = [phrase("changes.renumbered", count=change.renumbered)] * bool(change.renumbered)
        return replace(advice, reasons=(*one_each(*warnings), *advice.reasons, *one_each(*follows)))

    def elsewhere(self) -> list[Finding]:
        """Faults that their changes have caused in other clauses, such as a reference that now leads nowhere."""
        known = {each.id for each in self._before.findings} | self._explained
        more = Counter(each.check for each in self._after.findings)
        more.subtract(each.check for each in self._before.findings)
        fresh = (each for each in self._after.findings if each.id not in known and more[each.check] > 0)
        return [replace(each, edits=(), fallbacks=()) for each in fresh]

    def _on_the_merits(self, change: Change) -> Advice:
        before, after = self._before.contract, self._after.contract
        old, new = ("\n".join(map(d.document.quote, s)) for d, s in ((before, change.old), (after, change.new)))
        if change.kind == "concealed":
            return Advice(change, "reject", "high", ())
        if change.kind == "renumbered":
            return Advice(change, "check", "low", (), is_trivial=True)
        if change.kind != "moved" and _bare(old) == _bare(new):
            is_trivial = all(_bare(a) == _bare(b) for a, b in change.untracked)
            return Advice(
                change, "accept", "low", one_each(phrase("changes.cosmetic")) * is_trivial, is_trivial=is_trivial
            )
        earlier = list(_at(self._old, change.old))
        caused = self._caused(change, earlier)
        self._explained |= {each.id for each in caused}
        effects = effects_of(change, before, after)
        harms, gains, others = (effects.bearing(each) for each in ("harm", "gain", "unknown"))
        grave = [each for each in caused if each.severity != "low" or not _is_tolerable(each)]
        is_adverse = len(harms) > len(gains) or (bool(harms) and phrase("changes.negation") in others)
        mended = self._mended(change, earlier)
        told = grave or [each for each in caused if not is_adverse or each.source == "rule"]
        is_a_trade = (effects.now_mutual or not harms) and _is_a_trade(grave, mended, gains, effects.now_mutual)
        moved = joined((*harms, *others, *(gains if is_a_trade or not grave else ())))[:MOST_EFFECTS]
        advice = Advice(
            change,
            "check",
            "medium",
            (*one_each(*moved), *(reason_of(each, change) for each in told)),
            gist_of(grave, joined(harms) or moved),
            by_playbook=any(each.source == "playbook" for each in told),
        )
        if is_a_trade:
            won = one_each(*(phrase("changes.mends", title=each.title) for each in mended))
            return replace(advice, reasons=(*advice.reasons, *won, UNJUDGED))
        if grave:
            return self._against(advice, grave, earlier, effects)
        if not harms and self._is_our_own_fix(change, earlier, new):
            return _accepted(advice, moved, phrase("changes.as_we_would"))
        if rule := self._playbook and effects.only_figures and after.us and self._rule_allowing(change, effects):
            return replace(
                _accepted(advice, moved, phrase("changes.within_playbook", title=rule.title)), by_playbook=True
            )
        if effects.only_figures and effects.is_certain and gains and not (harms or others or caused):
            return _accepted(advice, moved, phrase("changes.favours_us"))
        if is_adverse:
            return replace(advice, action="reject")
        if change.kind == "moved":
            return replace(advice, reasons=(*one_each(phrase("changes.was_moved")), *advice.reasons, UNJUDGED))
        if not caused and (plain := plainly(change, old, new, after.cues)):
            return replace(advice, severity=plain[0], reasons=(*one_each(plain[1]), *advice.reasons), gist=(plain[1],))
        if gains and effects.is_small and not (harms or others or caused):
            return replace(advice, severity="low", reasons=(*advice.reasons, SEEMS_GOOD))
        return replace(advice, reasons=(*advice.reasons, UNJUDGED))

    def _caused(self, change: Change, earlier: Sequence[Finding]) -> list[Finding]:
        """What is found in the new words and was not in the old, or not so gravely, and what has gone missing."""
        beside = (self._before.contract.document.paragraphs[each.paragraph].span for each in change.old)
        shifted = (
            each for each in _at(self._old, beside) if each.id not in self._remaining
        )  # to another sentence of the clause
        was = {each.check: SEVERITIES.index(each.severity) for each in [*shifted, *reversed(earlier)]}
        found = [
            each
            for each in _at(self._new, change.new)
            if SEVERITIES.index(each.severity) < was.get(each.check, 9)
            and (change.is_whole or each.check != "numbering-broken")  # a neighbour's going caused that
        ]
        if change.undo and all(isinstance(each, Replace) for each in change.undo):
            others = self._traced - {each.id for each in self._faults_in(change)}
            found = [each for each in found if each.id not in others]  # a sum spans clauses, and one figure broke it
        held = {
            f"playbook/{e.rule}" for e in self._before.checklist if e.span and any(map(e.span.overlaps, change.old))
        }
        return [*found, *(each for each in self._lost if each.check in held)]

    def _faults_in(self, change: Change) -> list[Finding]:
        """The slips that lie in the very words that it changed."""
        words = (each.span for each in change.undo if isinstance(each, Replace))
        return [each for each in _at(self._new, words) if is_a_slip(each.check, each.citations)]

    def _mended(self, change: Change, earlier: Sequence[Finding]) -> list[Finding]:
        """What the old words fell short in, or lacked, and the new ones do not."""
        still = {each.check for each in _at(self._new, change.new)} | {each.check for each in self._lost}
        met = {f"playbook/{e.rule}" for e in self._after.checklist if e.span and any(map(e.span.overlaps, change.new))}
        lacked = (each for each in self._before.findings if each.quote is None and each.check in met)
        gone = (each for each in (*earlier, *lacked) if each.id not in self._remaining and each.check not in still)
        return [each for each in gone if each.source == "playbook" and change.new]

    def _against(self, advice: Advice, grave: list[Finding], earlier: Sequence[Finding], effects: Effects) -> Advice:
        """A counter is advised only where it answers all that they changed."""
        is_all_slips = all(is_a_slip(each.check, each.citations) for each in grave)
        unmet = {each.check for each in earlier}  # we would be asking for more than we had offered
        change, texts = advice.change, (self._before.contract, self._after.contract)
        counters = tuple(one for e in grave if e.check not in unmet for one in counters_to(change, e, effects, *texts))
        is_one_figure = effects.only_figures and len(effects.figures) == 1
        is_narrow = any(answers_all(change, one.edits) for each in grave for one in each.fallbacks)
        can_counter = counters and len(grave) == 1 and (is_one_figure or is_narrow)
        is_harmless = is_all_slips and not effects.bearing("harm")
        return replace(
            advice,
            action="check" if is_harmless else "counter" if can_counter and not is_all_slips else "reject",
            severity="high" if any(each.severity == "high" for each in grave) else "medium",
            reasons=(*advice.reasons, *[UNJUDGED] * is_harmless),
            counters=counters,
            faults=tuple(part for each in grave if each.source == "rule" for part in fault_alone(each.for_them)),
            citations=tuple(dict.fromkeys(one for each in grave for one in each.citations)),
        )

    def _is_our_own_fix(self, change: Change, earlier: Sequence[Finding], new: str) -> bool:
        before = self._before.contract.document
        fixes = (each.edits for each in earlier if keeps_within(each.edits, change.old))
        return any(
            _bare("\n".join(edited(before, each, edits) for each in change.old)) == _bare(new) for edits in fixes
        )

    @cached_property
    def _rules(self) -> tuple[dict[str, Rule], Judge]:
        assert self._playbook
        return rules_of(self._playbook, self._after.contract), Judge(self._after.contract, self._playbook.approved)

    def _rule_allowing(self, change: Change, effects: Effects) -> Rule | None:
        """One that limits the very figure that moved, and is content with it. A default playbook concedes nothing."""
        figure, (rules, judge) = effects.figures[0][1], self._rules
        for each in self._after.checklist if len(effects.figures) == 1 else ():
            rule, is_here = rules[each.rule], each.span and any(map(each.span.overlaps, change.new))
            limits = rule.preferred.limits if rule.preferred else {}
            if (
                is_here
                and each.status in ("met", "fallback")
                and any(n.startswith(_MEASURES[figure.kind]) for n in limits)
            ):
                hit = judge.verdict(rule).evidence
                if hit and judge.deal.statements.figure(hit, figure.kind) == figure:
                    return rule
        return None


def _accepted(advice: Advice, moved: Sequence[Phrase], why: Phrase) -> Advice:
    return replace(advice, action="accept", severity="low", reasons=one_each(*moved, why))


def _is_a_trade(grave: Sequence[Finding], mended: Sequence[Finding], gains: Sequence[Phrase], now_mutual: bool) -> bool:
    """It falls short of a position, but gives as much as it takes. What the law forbids is never traded."""
    if not grave or any(each.source != "playbook" for each in grave):
        return False
    worst, best = (min((SEVERITIES.index(e.severity) for e in side), default=9) for side in (grave, mended))
    return best <= worst or ((bool(gains) or now_mutual) and worst > 0)


def _is_tolerable(finding: Finding) -> bool:
    is_fallback = any(isinstance(each, Phrase) and each.key == "playbook.within_fallback" for each in finding.for_us)
    return is_fallback or is_a_slip(finding.check, finding.citations)


def _bare(text: str) -> str:
    """Spaces between digits or letters part them, and so are kept."""
    words = "".join(each if each.isascii() else f" {each} " for each in fold(text).translate(_PLAIN_QUOTES))
    return " ".join("".join(each if each.isalnum() else f" {each} " for each in words).split())


def _by_paragraph(findings: Iterable[Finding]) -> dict[int, list[tuple[Span, Finding]]]:
    found = defaultdict[int, list[tuple[Span, Finding]]](list)
    for each in (each for each in findings if each.quote is not None):
        for span in (each.span, *each.repeats, *each.related):
            found[span.paragraph].append((span, each))
    return found


def _at(findings: dict[int, list[tuple[Span, Finding]]], spans: Iterable[Span]) -> Iterable[Finding]:
    found = {each.id: each for span in spans for place, each in findings[span.paragraph] if meets(place, span)}
    return sorted(found.values(), key=lambda each: SEVERITIES.index(each.severity))
