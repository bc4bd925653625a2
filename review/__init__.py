"""Knows contracts and law. Knows no XML, and serves no HTTP."""

from review.audience import edits_for
from review.contract import Contract
from review.deal import Brief
from review.deep.model import Model
from review.findings import Finding
from review.llm.endpoint import Endpoint
from review.playbook import Playbook, parse_playbook
from review.reviewing import Review, review

__all__ = [
    "Brief",
    "Contract",
    "Endpoint",
    "Finding",
    "Model",
    "Playbook",
    "Review",
    "edits_for",
    "parse_playbook",
    "review",
]
