"""`Model`: all that a review is given in order to use one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Event

from review.deep.lessons import Lesson
from review.deep.specialists import Specialist
from review.llm.endpoint import Endpoint
from review.llm.memory import Memory


@dataclass(frozen=True)
class Model:
    """`specialists` join the built-in ones, or replace those of their name. Setting `stop` ends every call."""

    endpoint: Endpoint
    memory: Memory = field(default_factory=Memory, kw_only=True)
    specialists: Sequence[Specialist] = field(default=(), kw_only=True)
    lessons: Sequence[Lesson] = field(default=(), kw_only=True)
    stop: Event = field(default_factory=Event, kw_only=True)
