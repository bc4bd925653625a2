"""A company's positions as data, and the reviewer that applies them."""

from review.playbook.loading import PlaybookError, parse_playbook
from review.playbook.schema import Playbook

__all__ = ["Playbook", "PlaybookError", "parse_playbook"]
