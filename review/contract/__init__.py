"""One parse of a document, which every reviewer queries."""

from review.contract.contract import Contract

__all__ = ["Contract"]
