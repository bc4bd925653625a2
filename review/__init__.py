"""Knows contracts and law. Knows no XML, and serves no HTTP."""

from review.audience import edits_for
from review.contract import Contract
from review.deal import Brief
from review.findings import Finding
from review.playbook import Playbook, parse_playbook
from review.reviewing import Review, review

__all__ = ["Brief", "Contract", "Finding", "Playbook", "Review", "edits_for", "parse_playbook", "review"]
