"""Counts tokens without a tokenizer, since each model has its own."""

import re

_WIDE = re.compile("[\u2e80-\uffff]")
_PIECES = re.compile(r"[^\W\d_]{1,8}|\d{1,3}|[^\w\s]{1,2}|_{1,8}|\n+")
_TEMPLATE = 300  # what a server may wrap around the messages
_SMALLEST_CONTEXT = 1000


def estimate(text: str) -> int:
    narrow, wide = _WIDE.subn(" ", text)
    return wide * 4 // 5 + len(_PIECES.findall(narrow))


def at_most(text: str) -> int:
    """No token is shorter than a byte."""
    return len(text.encode(errors="replace")) + _TEMPLATE


def was_cut(text: str, counted: int) -> bool:
    """Whether a server read less than it was sent: fewer tokens than words, or just as many as a context holds."""
    if counted < _SMALLEST_CONTEXT:
        return False
    is_a_round_size = any(abs(counted - 2**n) <= 8 for n in range(10, 21))
    fewest = len(text.split()) * 0.9 + len(_WIDE.findall(text)) * 0.2
    return counted < fewest or (is_a_round_size and counted < estimate(text))
