"""`Report`: what a report says, whatever its format."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from docx_ops.convert.blocks import Run
from review.findings import SEVERITIES, Citation, Severity
from review.language.script import LANGUAGES, Language, basic_words
from review.language.wording import Argument, phrase, say
from review.law import citation_text
from review.playbook.judging import Status
from review.report.passages import Rewording, without_proposal

TAGS: dict[Language, str] = {each: basic_words(each).get("tag", each) for each in LANGUAGES}
# These checks cite no law, and yet they bear on what is agreed and not on how it is written.
_OF_SUBSTANCE = ("essential-missing", "hidden-text", "footer-clause", "instruction-text", "term-conflict")


def is_a_slip(check: str, citations: Sequence[Citation]) -> bool:
    """A fault of drafting, which either side would want mended, and no point to negotiate."""
    return not (citations or "/" in check or check in _OF_SUBSTANCE)


@dataclass(frozen=True, slots=True)
class Point:
    """A finding, as the lawyer left it. `passage` is empty where something is absent."""

    id: str
    check: str
    title: str
    severity: Severity
    clause: str
    passage: Sequence[Run]
    why: str
    wording: Sequence[Rewording]
    fallbacks: Sequence[tuple[str, Sequence[Rewording]]]
    citations: Sequence[Citation]

    @property
    def is_a_slip(self) -> bool:
        return is_a_slip(self.check, self.citations)

    @property
    def reason(self) -> str:
        return self._parted[0]

    @property
    def proposal(self) -> list[Run]:
        """Wording that was not sure enough to fit to be a tracked change."""
        return self._parted[1]

    @property
    def _parted(self) -> tuple[str, list[Run]]:
        return (self.why, []) if self.wording else without_proposal(self.why, is_absent=not self.passage)


@dataclass(frozen=True, slots=True)
class Report:
    """`particulars` and `terms` are rows that start with their label. `priorities` are ids of points."""

    language: Language
    day: datetime.date
    particulars: Sequence[tuple[str, str]]
    stance: str
    terms: Sequence[tuple[str, str, str]]
    points: Sequence[Point]
    priorities: Sequence[str]
    checklist: Sequence[tuple[str, Status]]
    not_reviewed: Sequence[str]

    @property
    def risk(self) -> Severity:
        return min((each.severity for each in self.points), key=SEVERITIES.index, default="low")

    @property
    def numbered(self) -> list[tuple[int, Point]]:
        """Those to negotiate first, the rest of substance, and then slips. The numbers are the same in every format."""
        ranks = {each: n for n, each in enumerate(self.priorities)}

        def order(point: Point) -> tuple[bool, int, int]:
            return point.is_a_slip, ranks.get(point.id, len(ranks)), SEVERITIES.index(point.severity)

        return list(enumerate(sorted(self.points, key=order), 1))

    @property
    def first(self) -> list[tuple[int, Point]]:
        return [(number, point) for number, point in self.numbered if point.id in self.priorities]

    def word(self, key: str, /, **arguments: Argument) -> str:
        return say(phrase(key if "." in key else f"report.{key}", **arguments), self.language)

    def rated(self, severity: Severity) -> list[Run]:
        return [Run(self.word(f"severity.{severity}").capitalize(), severity)]

    def basis(self, point: Point) -> str:
        return "\n".join(
            self.word(f"citation_{each.status}", citation=citation_text(each, self.language))
            for each in point.citations
        )

    def suggestion(self, point: Point, wording: Sequence[Rewording], *, marked: bool = True) -> list[Run]:
        """Each change on its own line, after its place where that is not the point's. Unmarked, the old words go."""
        runs: list[Run] = []
        for each in wording:
            place = say(each.place, self.language)
            label = Run(self.word("at", place=place) if not self._is_at(point, place) else "", "faint")
            words = each.marked if marked else each.wanted or [Run(self.word("requests.delete"))]
            runs += [Run("\n" if runs else ""), label, *words]
        return runs

    def _is_at(self, point: Point, place: str) -> bool:
        on_a_page = self.word("originals.on_page", place=place, page="\0").partition("\0")[0]
        return point.clause.lower() == place.lower() or point.clause.lower().startswith(on_a_page.lower())

    def fallbacks(self, point: Point, *, marked: bool = True) -> list[Run]:
        runs: list[Run] = []
        for name, wording in point.fallbacks:
            heading = Run(f"{name[:1].upper()}{name[1:]}\n", "strong")
            runs += [Run("\n" if runs else ""), heading, *self.suggestion(point, wording, marked=marked)]
        return runs
