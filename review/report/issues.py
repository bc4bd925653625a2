"""A `Report` laid out as an issues list: a row to a point, and a sheet each for the deal and the checklist."""

from collections.abc import Sequence

from review.report.content import Report
from review.report.sheets import Sheet, Value

_WIDTHS = {
    "requests.number": 8, "risk": 11, "point": 26, "clause": 14, "kind": 13, "priority": 11, "text": 42, "why": 42,
    "wording": 46, "fallback": 36, "basis": 20, "answer": 20,
}  # fmt: skip
_OUTCOMES = {each: f"list_{each}" for each in ("not-met", "fallback", "met", "needs-model")}


def issues_list(report: Report) -> list[Sheet]:
    ranks = {point.id: rank for rank, (_, point) in enumerate(report.first, 1)}
    rows: list[list[Value]] = [
        [
            number,
            report.rated(point.severity),
            point.title,
            point.clause,
            report.word("kind_slip" if point.is_a_slip else "kind_substance"),
            ranks.get(point.id),
            point.passage,
            point.reason,
            report.suggestion(point, point.wording, marked=False) or point.proposal,
            report.fallbacks(point, marked=False),
            report.basis(point),
            None,
        ]
        for number, point in report.numbered
    ]
    deal: list[Sequence[Value]] = [
        *((*each, None) for each in report.particulars),
        [report.word("date"), report.word("day", day=report.day), None],
        [report.word("risk"), report.rated(report.risk), None],
        [report.word("conclusion"), report.stance, None],
        *report.terms,
        [report.word("not_reviewed"), "\n".join([*report.not_reviewed, report.word("limits")]), None],
    ]
    checked = [(title, report.word(_OUTCOMES[status])) for title, status in report.checklist if status in _OUTCOMES]
    columns = [(report.word("term"), 26), (report.word("agreed"), 80), (report.word("clause"), 22)]
    return [
        Sheet(report.word("issues"), [(report.word(name), width) for name, width in _WIDTHS.items()], rows, frozen=3),
        Sheet(report.word("overview"), columns, deal, filters=False),
        Sheet(report.word("checklist"), [(report.word("point"), 70), (report.word("outcome"), 24)], checked),
    ]
