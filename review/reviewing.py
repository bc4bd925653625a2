"""The review: parse once, run every rule and the playbook, and keep only the edits that do no harm."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from docx_ops import Document, EditError, Replace
from docx_ops.plan import preview
from review.checks import RULES
from review.checks.rule import Rule
from review.deal import Brief, Deal
from review.findings import SEVERITIES, Finding, Severity
from review.language.script import is_traditional
from review.language.wording import Argument, Phrase, phrase, place_name
from review.playbook.joining import join
from review.playbook.loading import built_in, built_in_for, rules_of
from review.playbook.reviewer import Checked, apply_rules
from review.playbook.schema import Playbook

Progress = Callable[[int, int, Sequence[Finding]], None]  # steps done, their number, and the findings just settled
_PRIORITIES = 5


@dataclass(frozen=True, slots=True)
class Unreviewed:
    first: int
    last: int
    reason: Phrase


@dataclass(frozen=True, slots=True)
class Review:
    """Findings come most severe first, and then in reading order. `checklist` has every rule of the `playbook`."""

    contract: Deal
    findings: tuple[Finding, ...]
    not_reviewed: tuple[Unreviewed, ...] = ()
    playbook: Argument | None = None
    checklist: tuple[Checked, ...] = ()

    @property
    def risk(self) -> Severity:
        return self.findings[0].severity if self.findings else "low"

    @property
    def priorities(self) -> list[Finding]:
        """What to negotiate first: what the law forbids, and then the playbook's gravest points in its own order."""
        order = {f"playbook/{each.rule}": n for n, each in enumerate(self.checklist)}
        points = [each for each in self.findings if each.severity != "low" and (each.citations or each.check in order)]
        return sorted(points, key=lambda each: (SEVERITIES.index(each.severity), order.get(each.check, -1)))[
            :_PRIORITIES
        ]

    @property
    def stance(self) -> tuple[Phrase, ...]:
        """What the contract was taken for, for whom it was read, and under which law."""
        deal, us, law = self.contract, self.contract.us, self.contract.law
        contract_type = phrase(f"type.{deal.type}")
        said = [phrase("summary.neutral", type=contract_type)]
        if us:
            is_plain = us.role is None or self.contract.cues.tables["roles"].get(us.label.lower()) == us.role
            side = (
                us.label if is_plain else phrase("summary.side_and_role", side=us.label, role=phrase(f"role.{us.role}"))
            )
            said = [phrase("summary.for_side", type=contract_type, side=side)]
        if us and not us.role and deal.type != "other":
            said.append(phrase("summary.no_role"))
        if not deal.is_whole:
            said.append(phrase("summary.partial"))
        if law is None or law.assumed:
            said.append(phrase("summary.assumed_law", law=place_name(law.place)) if law else phrase("summary.no_law"))
        return tuple(said)

    @property
    def summary(self) -> tuple[Phrase, ...]:
        counts = {severity: sum(each.severity == severity for each in self.findings) for severity in SEVERITIES}
        fixed = sum(bool(each.edits) for each in self.findings)
        return *self.stance, phrase("summary.counts", **counts, fixed=fixed) if self.findings else phrase(
            "summary.clean"
        )


def review(
    document: Document,
    brief: Brief | None = None,
    playbook: Playbook | None = None,
    *,
    checks: Iterable[str] | None = None,
    progress: Progress | None = None,
) -> Review:
    """Runs every check and the playbook, by default the built-in one that fits. Given `checks`, it runs those alone.

    `progress` hears of each finding once, in its final form.
    """
    deal = Deal(document, brief or Brief())
    _ = deal.us  # a side that the contract lacks is the user's to correct, and no check's failure
    rules, last = [RULES[each] for each in (RULES if checks is None else checks)], max(0, len(document.paragraphs) - 1)
    gaps = [Unreviewed(min(each, last), min(each, last), phrase("general.embedded")) for each in document.embedded]
    findings, told, sound, steps = list[Finding](), set[str](), list[Rule](), len(rules) + 1

    def failed(name: str, error: Exception) -> None:
        """The rest of the review still arrives, and says what it lacks."""
        gaps.append(Unreviewed(0, last, phrase("general.failed", check=name, error=type(error).__name__)))

    for done, rule in enumerate(rules, 1):
        found: list[Finding] = []
        try:
            found = list(rule.review(deal))
            sound.append(rule)
        except Exception as error:
            failed(rule.name, error)
        findings += found
        if progress:
            settled = [each for each in found if each.quote is not None and not (each.edits or each.citations)]
            told |= {each.id for each in settled}
            progress(done, steps, settled)
    findings = [
        replace(each, edits=()) if each.citations and _would_not_match(deal, each) else each for each in findings
    ]
    findings, checklist = _without_harmful_fixes(deal, findings, sound), list[Checked]()
    if checks is None:
        playbook = playbook or built_in(built_in_for(deal))
        try:
            positions = rules_of(playbook, deal)
            checklist = apply_rules(deal, positions, playbook.approved, findings)
            findings, checklist = join(findings, checklist, positions)
        except Exception as error:
            failed("playbook", error)
    findings.sort(key=lambda each: (SEVERITIES.index(each.severity), each.quote is None, each.span))
    if progress:
        progress(steps, steps, [each for each in findings if each.id not in told])
    return Review(deal, tuple(findings), tuple(gaps), playbook.name if playbook else None, tuple(checklist))


def _would_not_match(deal: Deal, finding: Finding) -> bool:
    """Lawful wording is written in one language, and in simplified characters."""
    adds_words = any(
        isinstance(each, Replace) and len(each.text) > each.span.end - each.span.start + 2 for each in finding.edits
    )
    return deal.is_bilingual or (adds_words and is_traditional(deal.document.paragraphs[finding.span.paragraph].text))


def _without_harmful_fixes(deal: Deal, findings: list[Finding], rules: list[Rule]) -> list[Finding]:
    """Tries the fixes on a copy. One that clashes with another, or sets off a check, is left as a comment."""
    fixers = [each for each in findings if each.edits]
    trouble = _trouble(deal, findings, fixers, rules) if fixers else set()
    if trouble:
        fixers = [each for each in fixers if not trouble & {span.paragraph for span in (each.span, *each.repeats)}]
        if fixers and _trouble(deal, findings, fixers, rules):
            fixers = []
    kept = {each.id for each in fixers}
    return [each if each.id in kept else replace(each, edits=()) for each in findings]


def _trouble(deal: Deal, findings: list[Finding], fixers: list[Finding], rules: list[Rule]) -> set[int]:
    """The paragraphs where these fixes would make something newly wrong."""
    try:
        fixed = Deal(preview(deal.document, [edit for each in fixers for edit in each.edits]), deal.brief)
    except EditError:
        places = [each.span.paragraph for each in findings if each.edits]
        return {index for index in places if places.count(index) > 1} or set(places)
    known = {(each.check, span.paragraph) for each in findings for span in (each.span, *each.repeats)}
    after = (each for rule in rules for each in rule.review(fixed))
    new = [each for each in after if (each.check, each.span.paragraph) not in known]
    return {span.paragraph for each in new for span in (each.span, *each.related)}
