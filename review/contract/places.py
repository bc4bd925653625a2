"""Names a place in a contract as a lawyer would cite it: clause 5.2(a), the preamble, the footer."""

from bisect import bisect_right

from docx_ops import Span
from review.contract.clauses import Clause
from review.contract.contract import Contract
from review.language.markers import DIVISIONS
from review.language.script import is_chinese
from review.language.wording import Phrase, phrase, shortened

_MOST_LEVELS = 3


def place_of(contract: Contract, span: Span) -> Phrase:
    story = contract.document.paragraphs[span.paragraph].story
    chain = _holders(contract, span)
    if story != "body" or not chain:
        return phrase(f"places.{story}")
    if chain[0].kind in ("preamble", "signature"):
        return phrase(f"places.{chain[0].kind}" if len(contract.clauses) > 1 else "places.body")
    if chain[0].kind != "annex":
        return cite(chain)
    annex = phrase("places.as_written", label=chain[0].label or "")
    inner = [each for each in chain[1:] if each.marker]
    return phrase("places.in_annex", annex=annex, clause=cite(inner)) if inner else annex


def _holders(contract: Contract, span: Span) -> list[Clause]:
    """In text from a PDF, the clause that a paragraph opens with may have ended long before the span."""
    chain = contract.outline.at(span.paragraph)
    position = bisect_right(contract.thread, span[:2], key=lambda each: each[0][:2])
    main = contract.thread[position - 1][1] if position else None
    if main is None or not main.marker or not chain:
        return chain
    below = [each for each in chain if each.first > main.first]
    if any(not each.marker for each in below):
        return chain
    return [*(each for each in chain[:1] if each.kind == "annex"), main, *below]


def cite(chain: list[Clause]) -> Phrase:
    """From the last number that stands by itself, such as 5.2 or Article 7, down."""
    numbered = [each for each in chain if each.marker and each.label]
    if not numbered:
        return _by_heading(chain[-1])
    start = max((n for n, each in enumerate(numbered) if _stands_alone(each, numbered[:n])), default=0)
    first, *rest = [(each.label or "").strip(" .．、,，:：") for each in numbered[start : start + _MOST_LEVELS]]
    cited = _in_chinese(first, rest) if any(map(is_chinese, (first, *rest))) else _in_latin(first, rest)
    if first.endswith((")", "）")) and chain[0].heading and not chain[0].marker:  # every heading may have an (a)
        return phrase("places.in_annex", annex=_by_heading(chain[0]), clause=cited)
    return cited


def _by_heading(clause: Clause) -> Phrase:
    return phrase("places.heading", heading=shortened(clause.heading or ""))


def _in_chinese(first: str, rest: list[str]) -> Phrase:
    """Such a number is cited in Chinese, whatever the reader's language."""
    units = ["条", *["款"] * len(rest)]
    steps = (
        each if each[0] == "第" else f"第{_without_a_lone_bracket(each)}{'项' if each[-1] in ')）' else unit}"
        for each, unit in zip((first, *rest), units, strict=True)
        if each
    )
    return phrase("places.as_written", label="".join(steps))


def _without_a_lone_bracket(label: str) -> str:
    return label if label[0] in "(（" else label.rstrip(")）")


def _in_latin(first: str, rest: list[str]) -> Phrase:
    steps = "".join(map(_step, rest))
    if len(first) > 5 and first[0].isalpha():
        return phrase("places.as_written", label=first + steps)
    return phrase("places.clause", number=_without_a_lone_bracket(first) if first else first, steps=steps)


def _step(label: str) -> str:
    if label.startswith(("(", "（")) or "①" <= label <= "⒛":
        return label
    return f", {label}" if len(label) > 6 or label.startswith("§") else f"({label.rstrip(')）')})"


def _stands_alone(clause: Clause, above: list[Clause]) -> bool:
    assert clause.marker
    only_divisions = all(each.marker and each.marker.style in DIVISIONS for each in above)
    return len(clause.marker.number) > 1 or (only_divisions and clause.marker.style == "article")
