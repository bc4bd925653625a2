"""A `Report` laid out as an issues list: a row to a point, and a second sheet for the deal."""

from review.report.content import Report
from review.report.sheets import Sheet, Value

_WIDTHS = {
    "requests.number": 7, "risk": 9, "point": 26, "clause": 15, "kind": 13, "priority": 10, "text": 48, "why": 48,
    "wording": 48, "fallback": 40, "basis": 24, "answer": 24,
}  # fmt: skip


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
            point.why,
            report.suggestion(point, point.wording, marked=False),
            report.fallbacks(point, marked=False),
            report.basis(point),
            None,
        ]
        for number, point in report.numbered
    ]
    deal: list[list[Value]] = [
        *([*each, None] for each in report.particulars),
        [report.word("date"), report.word("day", day=report.day), None],
        [report.word("risk"), report.rated(report.risk), None],
        [report.word("conclusion"), report.stance, None],
        *map(list, report.terms),
        [report.word("not_reviewed"), "\n".join([*report.not_reviewed, report.word("limits")]), None],
    ]
    columns = [(report.word("term"), 26), (report.word("agreed"), 80), (report.word("clause"), 22)]
    return [
        Sheet(report.word("issues"), [(report.word(name), width) for name, width in _WIDTHS.items()], rows, frozen=3),
        Sheet(report.word("overview"), columns, deal, filters=False),
    ]
