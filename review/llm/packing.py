"""Many questions of one kind: packed into few calls, and each cached and failed by itself."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationInfo, create_model, field_validator

from docx_ops import Span
from review.llm.endpoint import ModelError
from review.llm.fencing import fenced
from review.llm.gateway import Gateway, Task, UnusableError
from review.llm.replies import Shape, salvaged
from review.llm.tokens import at_most, estimate

LARGEST_PACK = 5000  # tokens; a model reads more than this less closely
_LEAST_ROOM, _MOST_ROOM = 700, 4000
_MENDED_BY_HALVING = ("cut_off", "refused")
_MOST_HALVINGS = 2


class Entry(Shape):
    """One thing that a model says about the question with this `id`."""

    id: int

    @field_validator("id")
    @classmethod
    def _was_asked(cls, number: int, info: ValidationInfo) -> int:
        if info.context and number not in info.context:
            raise ValueError(f"the ids run from 1 to {len(info.context)}")
        return number


E = TypeVar("E", bound=Entry)


class Note(NamedTuple):
    """Fenced background, sent once in a call however many want it, and not at all beside the question `at`."""

    text: str
    at: Span | None = None


@dataclass(frozen=True, eq=False)
class Question:
    """`at` orders those of a call. `gist` stands for its text and label in the cache."""

    tag: str
    text: str
    at: Span
    notes: tuple[Note, ...] = ()
    label: str = ""
    gist: str | None = None
    aside: str = ""  # fenced, and shown after it

    @cached_property
    def size(self) -> int:
        return estimate(self.shown(1))

    def shown(self, number: int) -> str:
        return fenced(self.tag, self.text, id=number, at=self.label) + self.aside


@dataclass(frozen=True)
class Outcome(Generic[E]):
    """With an `error`, the entries are what could be saved of a bad reply, and there may have been more."""

    question: Question
    entries: list[E] = field(default_factory=list)
    error: ModelError | None = None


async def ask_each(
    gateway: Gateway, task: Task[E], questions: Sequence[Question], hear: Callable[[list[Outcome[E]]], None]
) -> None:
    """The first questions go first. `hear` is told of each once, a call at a time."""
    await _Packer(gateway, task, questions, hear).ask()


@cache
def _listed(entry: type[Entry]) -> type[Any]:
    return create_model("Entries", __base__=Shape, items=(list[entry], ...))  # type: ignore[valid-type]


class _Packer(Generic[E]):
    def __init__(
        self, gateway: Gateway, task: Task[E], questions: Sequence[Question], hear: Callable[[list[Outcome[E]]], None]
    ) -> None:
        self._gateway, self._entry, self._hear = gateway, task.shape, hear
        self._task: Task[Any] = replace(task, shape=_listed(task.shape))
        self._keys = {
            each: gateway.key(self._task, each.gist or each.text, each.aside, *(note.text for note in each.notes))
            for each in questions
        }
        self._fixed = task.prompt.text + task.opening

    async def ask(self) -> None:
        known = self._gateway.recall(self._task, self._keys.values())
        if remembered := [(each, known[key]) for each, key in self._keys.items() if key in known]:
            self._hear([Outcome(each, list(map(self._entry.model_validate, said))) for each, said in remembered])
        waiting = [each for each, key in self._keys.items() if key not in known]
        await asyncio.gather(*map(self._ask, self._packs(waiting)))

    def _packs(self, questions: list[Question]) -> Iterator[list[Question]]:
        """Of even size, since the longest call is the one that is waited for. Notes and the reply need room too."""
        largest = max(1, min(LARGEST_PACK, (self._gateway.endpoint.context - estimate(self._fixed)) * 2 // 5))
        total = sum(each.size for each in questions)
        share, so_far = total / max(1, -(-total // largest)), 0
        packs: dict[int, list[Question]] = {}
        for each in questions:
            packs.setdefault(int((so_far + each.size / 2) // share), []).append(each)
            so_far += each.size
        yield from packs.values()

    async def _ask(self, pack: list[Question], halvings: int = 0) -> None:
        numbered = dict(enumerate(sorted(pack, key=lambda each: each.at), 1))
        present = {each.at for each in pack}
        notes = dict.fromkeys(note.text for each in numbered.values() for note in each.notes if note.at not in present)
        text = "\n".join([*notes, *(each.shown(n) for n, each in numbered.items())])
        # Half a pack keeps the room of the whole.
        room = min(
            _MOST_ROOM, self._gateway.endpoint.context // 4, _LEAST_ROOM + (sum(e.size for e in pack) << halvings)
        )
        try:
            reply, lookups = await self._gateway.ask_afresh(self._task, text, room, numbered)
        except ModelError as error:
            is_mendable = error.fault in _MENDED_BY_HALVING and halvings < _MOST_HALVINGS
            could_fit = error.fault == "too_long" or (error.fault == "budget" and self._has_budget())
            if len(pack) > 1 and (is_mendable or could_fit):
                halves = pack[: len(pack) // 2], pack[len(pack) // 2 :]
                await asyncio.gather(*(self._ask(each, halvings + is_mendable) for each in halves))
                return
            if error.fault == "cut_off" and not halvings:
                await self._ask(pack, _MOST_HALVINGS + 1)
                return
            saved = salvaged(error.text, self._entry) if isinstance(error, UnusableError) else []
            self._hear(_outcomes(numbered, list(map(self._gateway.restored, saved)), error))
            return
        outcomes = _outcomes(numbered, reply.items, None)
        answers = {self._keys[each.question]: [one.model_dump() for one in each.entries] for each in outcomes}
        self._gateway.remember(answers, lookups)
        self._hear(outcomes)

    def _has_budget(self) -> bool:
        return self._gateway.caller.ledger.left > at_most(self._fixed) + 3 * _LEAST_ROOM


def _outcomes(numbered: dict[int, Question], entries: list[E], error: ModelError | None) -> list[Outcome[E]]:
    distinct = list(dict.fromkeys(entries))
    return [Outcome(question, [each for each in distinct if each.id == n], error) for n, question in numbered.items()]
