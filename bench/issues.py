"""Reviews for a named side against the issues that a lawyer would raise.

An issue counts as raised where a finding has its topic and lies in its clause, or has its topic where either is about
something absent. One finding raises one issue. A flagged clause counts as right where it holds an expected issue.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.shared import DATA
from docx_ops import Replace, Span, ZhupiError, read
from review import Brief, Finding, Review, review
from review.contract.places import place_of
from review.deep.topics import topics_of
from review.language.wording import say
from review.playbook.loading import built_in, built_in_for, rules_of

LABELLED = Path(__file__).with_name("labelled")
_EMPTY_STEMS = {"missin", "clause", "provis", "their", "right", "rights", "agains", "stated", "agreem", "withou"}
_PROOFREADING = (
    "placeholder",
    "choice-unclear",
    "numbering",
    "bracket",
    "definition",
    "identifier",
    "reference",
    "copies",
)


@dataclass(frozen=True)
class Issue:
    paragraphs: frozenset[int]
    topics: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Outcome:
    raised: list[Issue]
    missed: list[Issue]
    flagged: int
    idle: list[Finding]  # the first in each flagged clause that holds no expected issue


def points(result: Review) -> list[Finding]:
    """Blanks and slips of drafting are left out, as the lists of issues leave them out."""
    return [each for each in result.findings if not each.check.startswith(_PROOFREADING)]


def compare(result: Review, issues: list[Issue]) -> Outcome:
    deal, findings = result.contract, points(result)
    rules = rules_of(built_in(built_in_for(deal)))

    def clause(paragraph: int) -> int:
        """The first paragraph of its numbered clause, down to the second level."""
        chain = [each for each in deal.outline.at(paragraph) if each.marker][:2]
        return chain[-1].first if chain else paragraph

    def raises(finding: Finding, issue: Issue) -> bool:
        places = {clause(each.paragraph) for each in (finding.span, *finding.repeats, *finding.related)}
        is_there = finding.quote is None or not issue.paragraphs or places & set(map(clause, issue.paragraphs))
        return bool(is_there) and not topics_of(finding, rules).isdisjoint(issue.topics)

    raised: list[Issue] = []
    for finding in sorted(findings, key=lambda each: each.quote is None):
        raised += [each for each in issues if each not in raised and raises(finding, each)][:1]
    expected = {clause(paragraph) for each in issues for paragraph in each.paragraphs}
    flagged = {clause(each.span.paragraph): each for each in reversed(findings) if each.quote is not None}
    idle = [finding for first, finding in flagged.items() if first not in expected]
    return Outcome(raised, [each for each in issues if each not in raised], len(flagged), idle)


def chinese(name: str) -> Iterator[tuple[str, Review, list[Issue]]]:
    for line in (LABELLED / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        issues = [
            Issue(frozenset(each["paragraphs"]), tuple(each["topics"]), each["issue"]) for each in record["issues"]
        ]
        yield record["file"], for_side(DATA / "contracts" / record["file"], record["side"]), issues


def freeform() -> Iterator[tuple[Review, list[dict[str, str]]]]:
    folder = DATA / "reviews" / "freeform"
    contracts = sorted((folder / "contracts").iterdir(), key=lambda each: each.name.lower())
    for contract, truth in zip(contracts, sorted((folder / "ground_truth").iterdir()), strict=True):
        labels = json.loads(truth.read_text(encoding="utf-8"))
        yield for_side(contract, labels["gt_metadata"]["representing_party"]), labels["ground_truth"]


def _by_clause(result: Review, expected: list[dict[str, str]]) -> Outcome:
    """These labels give a clause's number and no topic, so any finding in the clause raises its issue.

    One about a missing clause is raised by a finding about something absent whose title shares a word with it.
    """
    deal, findings = result.contract, points(result)

    def number(finding: Finding, span: Span) -> str:
        cited = re.search(r"\d+(?:\.\d+)?", say(place_of(deal, span), "en"))
        is_there = finding.quote is not None or any(
            isinstance(each, Replace) and each.span.end > each.span.start for each in finding.edits
        )
        return cited[0] if cited and is_there else ""

    def stems(text: str) -> set[str]:
        return {each[:6] for each in re.findall("[a-z]{5,}", text.lower())} - _EMPTY_STEMS

    flagged = {number(each, span): each for each in findings for span in (each.span, *each.repeats)}
    flagged.pop("", None)
    absent = {stem for each in findings if each.quote is None for stem in stems(say(each.title, "en"))}
    raised, missed, cited = list[Issue](), list[Issue](), set[str]()
    for each in expected:
        numbers = set(re.findall(r"\d+\.\d+", each["clause"]))
        cited |= numbers
        is_raised = numbers & flagged.keys() if numbers else stems(each["issue"]) & absent
        (raised if is_raised else missed).append(Issue(frozenset(), (), each["issue"]))
    return Outcome(raised, missed, len(flagged), [finding for each, finding in flagged.items() if each not in cited])


def for_side(path: Path, side: str) -> Review:
    """A side that cannot be found leaves the review neutral, and so counts against it."""
    try:
        return review(read(path), Brief(side))
    except ZhupiError:
        return review(read(path))


def tally(name: str, outcomes: Iterable[Outcome]) -> str:
    done = list(outcomes)
    raised, missed = sum(len(each.raised) for each in done), sum(len(each.missed) for each in done)
    flagged = sum(each.flagged for each in done)
    right = flagged - sum(len(each.idle) for each in done)
    return (
        f"{name}: {raised} of {raised + missed} issues raised ({raised / (raised + missed):.0%}); "
        f"{right} of {flagged} flagged clauses hold one ({right / max(flagged, 1):.0%})"
    )


def measure() -> Iterator[str]:
    yield tally("freeform", (_by_clause(*each) for each in freeform()))
    for name in ("zh-development", "zh-held-out"):
        yield tally(name, (compare(result, issues) for _, result, issues in chinese(name)))
