"""A `Report` laid out as an opinion (审查意见书), for Word and for HTML alike."""

from collections import Counter
from collections.abc import Iterator

from docx_ops.convert.blocks import Block, Composition, Heading, Prose, Run, Table, Words
from review.findings import SEVERITIES, tally_of
from review.language.wording import phrase, sentences
from review.report.content import TAGS, Point, Report

_LABELLED = (0.19, 0.81)
_MOST_LISTED = 12  # of the rules that came out one way; a playbook has its gravest first


def opinion(report: Report) -> Composition:
    particulars = [*report.particulars, (report.word("date"), report.word("day", day=report.day))]
    sections = {
        "conclusion": _conclusion(report),
        "first": _first(report),
        "terms": _terms(report),
        "substance": _points(report, slips=False),
        "slips": _points(report, slips=True),
        "checklist": _checklist(report),
        "not_reviewed": _not_reviewed(report),
    }
    blocks: list[Block] = [Table(particulars, _LABELLED, "column")]
    numbers = iter(report.word("section_numbers").split())
    for name, section in sections.items():
        if content := list(section):
            blocks += [Heading(report.word("section", number=next(numbers), title=report.word(name))), *content]
    return Composition(report.word("title"), blocks, TAGS[report.language], [Run(report.word("internal"), "high")])


def _conclusion(report: Report) -> Iterator[Block]:
    counts = {severity: sum(each.severity == severity for each in report.points) for severity in SEVERITIES}
    fixed = sum(bool(each.wording or each.proposal) for each in report.points)
    found = tally_of(counts, fixed=fixed) if report.points else phrase("summary.clean")
    yield Prose([Run(report.word("overall"), "strong"), *report.rated(report.risk)])
    yield Prose(sentences((report.stance, found), report.language))
    if grave := tuple(str(n) for n, each in report.numbered if each.is_a_slip and each.severity == "high"):
        yield Prose(report.word("grave_slips", numbers=grave))


def _first(report: Report) -> Iterator[Block]:
    rows: list[list[Words]] = [
        [str(number), point.title, point.clause, report.rated(point.severity)] for number, point in report.first
    ]
    if rows:
        headings = [*map(report.word, ("requests.number", "point", "clause", "risk"))]
        yield Table([headings, *rows], (0.08, 0.55, 0.24, 0.13))


def _terms(report: Report) -> Iterator[Block]:
    if report.terms:
        yield Table([[*map(report.word, ("term", "agreed", "clause"))], *report.terms], (0.24, 0.52, 0.24))


def _points(report: Report, *, slips: bool) -> Iterator[Block]:
    points = [(number, point) for number, point in report.numbered if point.is_a_slip == slips]
    if next((each.is_a_slip for _, each in report.numbered if each.wording), None) is slips:  # before the first use
        before, old, between, new, after = report.word("legend").split("|")
        yield Prose(
            [Run(before, "faint"), Run(old, "old"), Run(between, "faint"), Run(new, "new"), Run(after, "faint")]
        )
    for number, point in points:
        yield Heading(f"{number}. {point.title}", 2)
        yield Table([(report.word(name), words) for name, words in _rows(report, point) if words], _LABELLED, "column")


def _rows(report: Report, point: Point) -> list[tuple[str, Words]]:
    return [
        ("risk", report.rated(point.severity)),
        ("clause", point.clause),
        ("text", point.passage),
        ("why", point.reason),
        ("wording", report.suggestion(point, point.wording) or point.proposal),
        ("fallback", report.fallbacks(point)),
        ("basis", report.basis(point)),
    ]


def _checklist(report: Report) -> Iterator[Block]:
    """A rule is titled by its fault, so one that is met is a fault that was looked for and not found."""
    if counts := Counter[str](status for _, status in report.checklist):
        statuses = ("met", "fallback", "not-met")
        yield Prose(report.word("checked", **{each.replace("-", "_"): counts[each] for each in statuses}))
    rows = [
        (report.word(f"list_{status}"), _titles(report, status))
        for status in ("not-met", "fallback", "met")
        if counts[status]
    ]
    if rows:
        yield Table(rows, _LABELLED, "column")


def _titles(report: Report, status: str) -> str:
    titles = [title for title, each in report.checklist if each == status]
    listed, more = report.word("between_titles").join(titles[:_MOST_LISTED]), len(titles) - _MOST_LISTED
    return report.word("and_more", titles=listed, count=more) if more > 0 else listed


def _not_reviewed(report: Report) -> Iterator[Block]:
    yield from map(Prose, report.not_reviewed)
    if unasked := [title for title, status in report.checklist if status == "needs-model"]:
        yield Table([[report.word("left_to_a_reader")], *([each] for each in unasked)], (1,))
    yield Prose(report.word("limits"))
