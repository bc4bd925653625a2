"""Knows contracts and law. Knows no XML, and serves no HTTP."""

from review.audience import edits_for
from review.contract import Contract
from review.findings import Finding
from review.reviewing import Review, review

__all__ = ["Contract", "Finding", "Review", "edits_for", "review"]
