"""`Provision`: the words of a contract that settle one kind of matter."""

from dataclasses import dataclass

from docx_ops import Span


@dataclass(frozen=True, slots=True)
class Provision:
    """`kind` is in lower case with hyphens, and `score` runs from 0 to 1."""

    kind: str
    score: float
    span: Span
