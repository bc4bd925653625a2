"""The law that governs a contract: the one that it names, or the one that its signs point to."""

from dataclasses import dataclass

from docx_ops import Span
from review.contract import Contract

PRC, BRAZIL = "China", "Brazil"


@dataclass(frozen=True, slots=True)
class GoverningLaw:
    """`place` is bare and in English. `span` is None where the law was assumed, or set by the user."""

    place: str
    span: Span | None = None
    assumed: bool = False


def find_law(contract: Contract) -> GoverningLaw | None:
    for span, found in contract.text.find(contract.cues.each("governing_law")):
        if place := contract.cues.places.search(found["place"]):
            return GoverningLaw(contract.cues.tables["places"][place[0]].title(), span)
    assumed = {"zh": PRC, "pt": BRAZIL}.get(contract.language)
    return GoverningLaw(assumed, assumed=True) if assumed else None
