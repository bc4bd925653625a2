"""Joins a playbook's findings to those of the checks."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from docx_ops import DeleteParagraph, Edit, Replace, Span
from review.findings import SEVERITIES, Finding
from review.language.wording import Phrase
from review.playbook.reviewer import Checked
from review.playbook.schema import Rule


def join(
    findings: list[Finding], checklist: list[Checked], rules: dict[str, Rule]
) -> tuple[list[Finding], list[Checked]]:
    """A point that a check has made is not made again, and where two edits want the same words the first has them."""
    joined, shown = {each.id: each for each in findings}, defaultdict[str, list[Finding]](list)
    taken = [edit for each in findings for edit in each.edits]
    raised = [(each.rule, finding) for each in checklist for finding in each.findings]
    for name, finding in sorted(raised, key=lambda each: SEVERITIES.index(each[1].severity)):
        fallbacks = tuple(each for each in finding.fallbacks if not _clash(each.edits, taken))
        finding = replace(finding, edits=() if _clash(finding.edits, taken) else finding.edits, fallbacks=fallbacks)
        if made := next((each for each in joined.values() if _covers(each, finding, rules[name].covered_by)), None):
            finding = (
                made
                if made.edits or made.source != "rule"
                else replace(made, edits=finding.edits, fallbacks=fallbacks, mends=False)
            )
        joined[finding.id] = finding
        shown[name].append(finding)
        taken += finding.edits
    return list(joined.values()), [replace(each, findings=tuple(shown[each.rule])) for each in checklist]


def _covers(made: Finding, finding: Finding, names: tuple[str, ...]) -> bool:
    """`names` are checks, or a check's kind of problem, as in essential-missing.disputes."""
    kind = made.for_us[0].key if isinstance(made.for_us[0], Phrase) else None
    places = {each.paragraph for each in (made.span, *made.repeats)}
    is_same_place = finding.span.paragraph in places or None in (made.quote, finding.quote)
    return bool(made.for_them) and is_same_place and not {made.check, kind}.isdisjoint(names)


def _clash(edits: Iterable[Edit], others: list[Edit]) -> bool:
    def reach(edit: Edit) -> Span | None:
        whole = Span(edit.paragraph, -1, 10**9) if isinstance(edit, DeleteParagraph) else None
        return edit.span if isinstance(edit, Replace) else whole

    return any(
        one.overlaps(other) for one in filter(None, map(reach, edits)) for other in filter(None, map(reach, others))
    )
