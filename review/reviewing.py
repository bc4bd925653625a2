"""The review: parse once, run every rule and the playbook, and then let a model add what they cannot see."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from docx_ops import Document
from review.checks import RULES
from review.checks.rule import Rule
from review.checks.trial import harmless, would_not_match
from review.deal import Brief, Deal
from review.deal.terms import KeyTerms
from review.deep.model import Model
from review.deep.outcome import Deepening
from review.findings import SEVERITIES, Finding, Severity, Unreviewed, by_gravity, tally_of
from review.language.wording import Argument, Phrase, phrase, place_name
from review.llm.endpoint import ModelError
from review.playbook.joining import join
from review.playbook.loading import built_in, built_in_for, rules_of
from review.playbook.reviewer import Checked, apply_rules
from review.playbook.schema import Playbook

if TYPE_CHECKING:
    from review.precedents.shelf import Shelf
    from review.precedents.template import OnTemplate

Progress = Callable[[int, int, Sequence[Finding]], None]  # steps done, their number, and the findings just settled
_PRIORITIES = 5


@dataclass(frozen=True, slots=True)
class Review:
    """Findings come most severe first, and then in reading order. `checklist` has every rule of the `playbook`."""

    contract: Deal
    findings: tuple[Finding, ...]
    not_reviewed: tuple[Unreviewed, ...] = ()
    playbook: Argument | None = None
    checklist: tuple[Checked, ...] = ()
    deepening: Deepening | None = None
    template: "OnTemplate | None" = None

    @property
    def terms(self) -> KeyTerms:
        return self.deepening.terms if self.deepening else self.contract.terms

    @property
    def risk(self) -> Severity:
        return self.findings[0].severity if self.findings else "low"

    @property
    def priorities(self) -> list[Finding]:
        """What to negotiate first: what the law forbids, the playbook's points in its own order, and the model's."""
        order = {f"playbook/{each.rule}": n for n, each in enumerate(self.checklist)}

        def rank(finding: Finding) -> int | None:
            if finding.check in order:
                return order[finding.check]
            if finding.source == "model":
                return len(order)
            return -1 if finding.citations else None

        points = [each for each in self.findings if each.severity != "low" and rank(each) is not None]
        asked = [each for each in points if each.check in order]
        points = [each for each in points if each.for_them or not _shares_words(each, asked)]  # a mere warning yields
        firsts = list[Finding]()
        for point in sorted(points, key=lambda each: (SEVERITIES.index(each.severity), rank(each))):
            if len(firsts) < _PRIORITIES and not _shares_words(point, firsts):
                firsts.append(point)
        return firsts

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
        return (*said, self.template.summary) if self.template else tuple(said)

    @property
    def summary(self) -> tuple[Argument, ...]:
        counts = {severity: sum(each.severity == severity for each in self.findings) for severity in SEVERITIES}
        tally = tally_of(counts, fixed=sum(each.has_wording for each in self.findings))
        has_gaps = not all(each.screened for each in self.not_reviewed)
        said = [*self.stance, tally if self.findings else phrase("summary.incomplete" if has_gaps else "summary.clean")]
        if self.deepening is None:
            return tuple(said)
        gist = [phrase("model.gist", text=self.deepening.summary)] if self.deepening.summary else []
        return *said, *self.deepening.coverage, *gist


def review(
    document: Document,
    brief: Brief | None = None,
    playbook: Playbook | None = None,
    *,
    model: Model | None = None,
    templates: "Shelf | None" = None,
    checks: Iterable[str] | None = None,
    progress: Progress | None = None,
) -> Review:
    """Runs every check and the playbook, by default the built-in one that fits. Given `checks`, it runs those alone.

    Then the `model` reads, if there is one. `progress` hears of each finding once, in its final form, and starts again
    from 0 when the model does. A contract on one of the `templates` is reviewed by what differs from it.
    """
    deal = Deal(document, brief or Brief())
    _ = deal.us  # a side that the contract lacks is the user's to correct, and no check's failure
    rules = [RULES[each] for each in (RULES if checks is None else checks)]
    work = _RulesAtWork(deal, progress, steps=len(rules) + 1)
    if templates and checks is None:
        work.recognise(templates)
    work.check(rules)
    if checks is None:
        playbook = playbook or built_in(built_in_for(deal))
        work.apply(playbook)
    result = work.finish(playbook.name if playbook else None)
    return deepened(result, model, playbook, progress) if model and playbook else result


class _RulesAtWork:
    """The steps of a review that need no model. One that fails leaves a gap, and the rest go on."""

    def __init__(self, deal: Deal, progress: Progress | None, steps: int) -> None:
        self._deal, self._progress, self._steps = deal, progress, steps
        self._template: OnTemplate | None = None
        self._gaps, self._sound = list(_unread(deal.document)), list[Rule]()
        self._faults, self._findings, self._checklist = list[Finding](), list[Finding](), list[Checked]()
        self._told = set[str]()

    def recognise(self, templates: "Shelf") -> None:
        with self._attempt("template"):
            self._template = templates.recognise(self._deal)

    def check(self, rules: Sequence[Rule]) -> None:
        for done, rule in enumerate(rules, 1):
            found = list[Finding]()
            with self._attempt(rule.name):
                found = list(rule.review(self._deal))
                self._sound.append(rule)
            self._faults += found
            self._tell(done, [each for each in found if each.quote is not None and not (each.edits or each.citations)])
        self._findings = self._with_harmless_edits(
            replace(each, edits=()) if each.citations and would_not_match(self._deal, each.edits) else each
            for each in self._faults
        )

    def apply(self, playbook: Playbook) -> None:
        with self._attempt("playbook"):
            positions = rules_of(playbook, self._deal)
            self._checklist = apply_rules(self._deal, positions, playbook.approved, self._findings)
            self._findings, self._checklist = join(self._findings, self._checklist, positions)

    def finish(self, playbook: Argument | None) -> Review:
        findings, checklist, template = self._findings, self._checklist, self._template
        if template:
            findings, checklist = template.kept(findings), _still_shown(checklist, template)
            findings += self._with_harmless_edits(template.departures(findings))
        findings.sort(key=by_gravity)
        self._tell(self._steps, [each for each in findings if each.id not in self._told])
        return Review(self._deal, tuple(findings), tuple(self._gaps), playbook, tuple(checklist), template=template)

    def _with_harmless_edits(self, findings: Iterable[Finding]) -> list[Finding]:
        findings = list(findings)
        safe = harmless(self._deal, self._faults, [each for each in findings if each.edits], self._sound)
        return [each if each.id in safe else replace(each, edits=()) for each in findings]

    def _tell(self, done: int, settled: Sequence[Finding]) -> None:
        self._told |= {each.id for each in settled}
        _keeping_to(self._template, self._progress)(done, self._steps, settled)

    @contextmanager
    def _attempt(self, step: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._gaps.append(_failure(self._deal.document, step, error))


def _shares_words(finding: Finding, others: Iterable[Finding]) -> bool:
    spans = (finding.span, *finding.repeats) if finding.quote else ()
    return any(span.overlaps(each.span) for each in others if each.quote for span in spans)


def _unread(document: Document) -> Iterator[Unreviewed]:
    """Embedded files, and pages of the original that gave no text."""
    last = max(0, len(document.paragraphs) - 1)
    yield from (Unreviewed(min(each, last), min(each, last), phrase("general.embedded")) for each in document.embedded)
    if document.unread_pages:
        yield Unreviewed(0, last, phrase("originals.unread", pages=tuple(map(str, document.unread_pages))))


def interrupted(result: Review) -> Review:
    """What the rules' review comes to if the model is stopped before its end."""
    return replace(
        result, not_reviewed=(*result.not_reviewed, _failure(result.contract.document, "", ModelError("stopped")))
    )


def deepened(result: Review, model: Model, playbook: Playbook | None, progress: Progress | None = None) -> Review:
    """A model only adds. Whatever becomes of it, the rules' findings stay as they are."""
    from review.deep.deepening import Deepener  # a review with no model has no use for all that this loads

    deepener, gaps, template = None, list(result.not_reviewed), result.template
    model = replace(model, paragraphs=template.paragraphs) if template else model
    sound = [rule for name, rule in RULES.items() if all(each.step != name for each in gaps)]
    try:
        deepener = Deepener(
            result.contract, model, playbook or built_in(built_in_for(result.contract)), result.findings, sound
        )
        deepener.run(_keeping_to(template, progress))
    except Exception as error:
        gaps.append(_failure(result.contract.document, "model", error))
    if deepener is None:
        return replace(result, not_reviewed=tuple(gaps))
    found = template.kept(deepener.findings) if template else deepener.findings
    checklist = [deepener.checked.get(each.rule, each) for each in result.checklist]
    return replace(
        result,
        findings=tuple(sorted([*result.findings, *found], key=by_gravity)),
        not_reviewed=(*gaps, *deepener.gaps),
        checklist=tuple(_still_shown(checklist, template) if template else checklist),
        deepening=deepener.outcome,
    )


def _keeping_to(template: "OnTemplate | None", progress: Progress | None) -> Progress:
    if template is None or progress is None:
        return progress or (lambda *heard: None)
    return lambda done, steps, found: progress(done, steps, template.kept(found))


def _still_shown(checklist: Sequence[Checked], template: "OnTemplate") -> list[Checked]:
    """A rule that only the template's own wording fails goes with its findings."""
    shown = (replace(each, findings=tuple(template.kept(each.findings))) for each in checklist)
    return [each for each, before in zip(shown, checklist, strict=True) if each.findings or not before.findings]


def _failure(document: Document, name: str, error: Exception) -> Unreviewed:
    """The rest of the review still arrives, and says what it lacks."""
    failed = phrase("general.failed", check=name, error=type(error).__name__)
    reason = error.reason if isinstance(error, ModelError) else failed
    return Unreviewed(0, max(0, len(document.paragraphs) - 1), reason, step=name)
