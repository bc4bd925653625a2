"""The review: parse once, run every rule, and keep only the fixes that do no harm."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from docx_ops import Document, EditError
from docx_ops.plan import preview
from review.checks import RULES
from review.checks.rule import Rule
from review.deal import Deal
from review.findings import SEVERITIES, Finding, Severity
from review.language.wording import Phrase, phrase

Progress = Callable[[int, int, Sequence[Finding]], None]  # steps done, their number, and the findings just settled


@dataclass(frozen=True, slots=True)
class Unreviewed:
    first: int
    last: int
    reason: Phrase


@dataclass(frozen=True, slots=True)
class Review:
    """Findings come most severe first, and then in reading order."""

    contract: Deal
    findings: tuple[Finding, ...]
    not_reviewed: tuple[Unreviewed, ...] = ()

    @property
    def risk(self) -> Severity:
        return self.findings[0].severity if self.findings else "low"

    @property
    def summary(self) -> Phrase:
        counts = {severity: sum(each.severity == severity for each in self.findings) for severity in SEVERITIES}
        fixed = sum(bool(each.edits) for each in self.findings)
        return phrase("general.summary", **counts, fixed=fixed) if self.findings else phrase("general.clean")


def review(document: Document, *, checks: Iterable[str] | None = None, progress: Progress | None = None) -> Review:
    """Runs the checks named, or all of them. `progress` hears of each finding once, in its final form."""
    contract, rules = Deal(document), [RULES[each] for each in (RULES if checks is None else checks)]
    last = max(0, len(document.paragraphs) - 1)
    findings: list[Finding] = []
    gaps = [Unreviewed(min(each, last), min(each, last), phrase("general.embedded")) for each in document.embedded]
    sound, steps = [], len(rules) + 1
    for done, rule in enumerate(rules, 1):
        found: list[Finding] = []
        try:
            found = list(rule.review(contract))
            sound.append(rule)
        except Exception as error:  # the rest of the review still arrives, and says what it lacks
            gaps.append(Unreviewed(0, last, phrase("general.failed", check=rule.name, error=type(error).__name__)))
        findings += found
        if progress:
            progress(done, steps, [each for each in found if not each.edits])
    on_trial = {each.id for each in findings if each.edits}
    findings = _without_harmful_fixes(document, findings, sound)
    if progress:
        progress(steps, steps, [each for each in findings if each.id in on_trial])
    findings.sort(key=lambda each: (SEVERITIES.index(each.severity), each.span))
    return Review(contract, tuple(findings), tuple(gaps))


def _without_harmful_fixes(document: Document, findings: list[Finding], rules: list[Rule]) -> list[Finding]:
    """Tries the fixes on a copy. One that clashes with another, or sets off a check, is left as a comment."""
    fixers = [each for each in findings if each.edits]
    trouble = _trouble(document, findings, fixers, rules) if fixers else set()
    if trouble:
        fixers = [each for each in fixers if not trouble & {span.paragraph for span in (each.span, *each.repeats)}]
        if fixers and _trouble(document, findings, fixers, rules):
            fixers = []
    kept = {each.id for each in fixers}
    return [each if each.id in kept else replace(each, edits=()) for each in findings]


def _trouble(document: Document, findings: list[Finding], fixers: list[Finding], rules: list[Rule]) -> set[int]:
    """The paragraphs where these fixes would make something newly wrong."""
    try:
        fixed = Deal(preview(document, [edit for each in fixers for edit in each.edits]))
    except EditError:
        places = [each.span.paragraph for each in findings if each.edits]
        return {index for index in places if places.count(index) > 1} or set(places)
    known = {(each.check, span.paragraph) for each in findings for span in (each.span, *each.repeats)}
    after = (each for rule in rules for each in rule.review(fixed))
    new = [each for each in after if (each.check, each.span.paragraph) not in known]
    return {span.paragraph for each in new for span in (each.span, *each.related)}
