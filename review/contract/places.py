"""Names a place in a contract as a lawyer would cite it: clause 5.2(a), the preamble, the footer."""

from docx_ops import Span
from review.contract.clauses import Clause
from review.contract.contract import Contract
from review.language.markers import DIVISIONS
from review.language.script import is_chinese
from review.language.wording import Phrase, phrase, shortened

_MOST_LEVELS = 3


def place_of(contract: Contract, span: Span) -> Phrase:
    story = contract.document.paragraphs[span.paragraph].story
    chain = contract.outline.at(span.paragraph)
    if story != "body" or not chain:
        return phrase(f"places.{story}")
    if chain[-1].kind in ("preamble", "signature") and chain[0].kind != "annex":
        return phrase(f"places.{chain[-1].kind}" if len(contract.clauses) > 1 else "places.body")
    if chain[0].kind != "annex":
        return cite(chain)
    annex = phrase("places.as_written", label=chain[0].label or "")
    inner = [each for each in chain[1:] if each.marker]
    return phrase("places.in_annex", annex=annex, clause=cite(inner)) if inner else annex


def cite(chain: list[Clause]) -> Phrase:
    """From the last number that stands by itself, such as 5.2 or Article 7, down."""
    numbered = [each for each in chain if each.marker and each.label]
    if not numbered:
        return phrase("places.heading", heading=shortened(chain[-1].heading or ""))
    start = max((n for n, each in enumerate(numbered) if _stands_alone(each, numbered[:n])), default=0)
    first, *rest = [(each.label or "").strip(" .．、,，:：") for each in numbered[start : start + _MOST_LEVELS]]
    if is_chinese(first) or any(map(is_chinese, rest)):
        top = first if first.startswith("第") else f"第{first}条"
        return phrase(
            "places.as_written",
            label=top
            + "".join(
                f"第{each}{'项' if each[-1] in ')）' else '款'}" if each[0] != "第" else each for each in rest if each
            ),
        )
    steps = "".join(
        each if each.startswith(("(", "（")) else f" {each}" if len(each) > 6 else f"({each.rstrip(')）')})"
        for each in rest
    )
    if len(first) > 5 and first[0].isalpha():
        return phrase("places.as_written", label=first + steps)
    return phrase("places.clause", number=first, steps=steps)


def _stands_alone(clause: Clause, above: list[Clause]) -> bool:
    assert clause.marker
    only_divisions = all(each.marker and each.marker.style in DIVISIONS for each in above)
    return len(clause.marker.number) > 1 or (only_divisions and clause.marker.style == "article")
