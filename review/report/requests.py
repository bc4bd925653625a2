"""The table of requested changes (修改意见表). It is for the other side, so it is given nothing that is ours alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from docx_ops import Edit, Span
from docx_ops.convert.blocks import Composition, Prose, Run, Table, Words
from review.contract import Contract
from review.contract.places import place_of
from review.language.wording import phrase, say, sentences
from review.report.content import TAGS
from review.report.passages import passage, rewordings, title_of, without_proposal

_COLUMNS = {"number": 0.05, "clause": 0.1, "present": 0.25, "wanted": 0.26, "reason": 0.23, "reply": 0.11}


@dataclass(frozen=True, slots=True)
class Request:
    """Where something is absent, `span` is only where a reader would look."""

    span: Span
    is_absent: bool
    is_a_slip: bool
    edits: Sequence[Edit]
    reason: str


def requests_table(contract: Contract, requests: Iterable[Request]) -> Composition:
    """In the contract's language and order."""

    def word(key: str) -> str:
        return say(phrase(key if "." in key else f"requests.{key}"), contract.language)

    nothing, last = [Run(word("report.no_such_text"), "faint")], Span(len(contract.document.paragraphs), 0, 0)
    rows: list[tuple[Span, list[Words]]] = []
    for request in requests:
        changes = list(rewordings(contract, request.edits))
        for each in changes:
            clause, wanted = sentences((each.place,), contract.language), each.wanted or word("delete")
            rows.append((each.at, [clause, each.present or nothing, wanted, request.reason]))
        if changes or not request.reason:
            continue
        reason, proposed = without_proposal(request.reason, is_absent=request.is_absent)
        if request.is_absent:
            rows.append(
                (last, [word("report.new").capitalize(), nothing, proposed or word("report.please_add"), reason])
            )
        else:
            clause = sentences((place_of(contract, request.span),), contract.language)
            wanted = proposed or word("confirm" if request.is_a_slip else "report.to_agree")
            rows.append((request.span, [clause, passage(contract, request.span), wanted, reason]))
    rows.sort(key=lambda each: each[0])
    numbered = [[str(number), *cells, ""] for number, (_, cells) in enumerate(rows, 1)]
    table = Table([[*map(word, _COLUMNS)], *numbered], list(_COLUMNS.values()))
    body = table if rows else Prose(word("report.no_requests"))
    return Composition(
        word("title"), [body], TAGS[contract.language], [Run(title_of(contract) or "", "faint")], landscape=True
    )
