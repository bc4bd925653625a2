"""`Index`: what can be told of each entry of a library, given a question."""

import datetime
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from review.language.lexicon import CUES
from review.language.script import Language, unaccented
from review.law.search.guide import pointers
from review.law.search.learned import Learned, shipped
from review.law.search.postings import Field, Floats, Posting, rarity
from review.law.search.terms import HAN, terms
from review.law.shelves import CASES, words_of

if TYPE_CHECKING:
    from review.law.library import Edition, Library

Mask = NDArray[np.bool_]
Places = NDArray[np.intp]
Weights = Mapping[str, float]
_USUAL_DEMAND = 1.5
_KEPT = 10_000  # entries
_SMALL_LAW = 50  # articles, added to each law so that one question does not make a short one look popular


class Aside:
    """A field whose texts stand beside the entries: one may serve many entries, or none."""

    def __init__(self, field: Field, keys: Iterable[object], keys_of_entries: Iterable[object]) -> None:
        at = {each: n for n, each in enumerate(keys)}
        self.field, self.of_entries = field, np.array([at.get(each, field.size) for each in keys_of_entries], np.intp)

    def spread(self, values: Iterable[float] | Floats) -> Floats:
        given = np.asarray(values if isinstance(values, np.ndarray) else list(values), dtype=np.float32)
        return np.pad(given, (0, 1))[self.of_entries]

    def scores(self, wanted: Weights) -> Floats:
        return self.spread(self.field.scores(wanted))


@cache
def _guide() -> Field:
    return Field.of(terms(each.words) for each in pointers().values())


class Index:
    def __init__(self, library: "Library") -> None:
        self.library = library
        self.rows = [row for shelf in library.shelves for row in shelf.rows]
        self._laws = [None if e.law == CASES else shelf.laws[e.law] for shelf in library.shelves for e in shelf.rows]
        self._keys = [(law.id if law else "", row.number) for law, row in zip(self._laws, self.rows, strict=True)]
        self.lengths = np.array([each.length for each in self.rows], np.float32)
        self.text = Field(self._postings, self.lengths)
        above = [f"{law.title if law else ''}\n{row.headings}" for law, row in zip(self._laws, self.rows, strict=True)]
        distinct = dict.fromkeys(above)
        self.headings = Aside(
            Field.of(terms(CUES.search_formal_words.sub(" ", each)) for each in distinct), distinct, above
        )
        self.guide = Aside(_guide(), pointers(), self._keys)
        guided = {law for law, _ in pointers()}
        self.unguided = np.array([law not in guided for law, _ in self._keys], bool)
        self._pointers = [*(each.words for each in pointers().values()), ""]
        self.words = lru_cache(maxsize=_KEPT)(self._words)
        self.allowed = lru_cache(maxsize=32)(self._allowed)
        self.rarity = lru_cache(maxsize=100_000)(self._rarity)
        self.teach(shipped())

    def teach(self, learned: Learned) -> None:
        keys, demand = [" ".join(each) for each in self._keys], self.guide.spread(e.demand for e in pointers().values())
        demand[self.unguided] = _USUAL_DEMAND
        self.weights, self.questions = (
            learned.weights,
            Aside(Field.of(learned.questions.values()), learned.questions, keys),
        )
        asked, size = Counter[str](), Counter(law for law, _ in self._keys)
        for key, count in learned.answered.items():
            asked[key.partition(" ")[0]] += count
        self.priors: dict[str, Floats] = {
            "guided": np.minimum(demand, 1),
            "demand": demand / 3,
            "answered": np.log1p(np.array([learned.answered.get(each, 0) for each in keys], np.float32)),
            "law_answered": np.array([asked[law] / (size[law] + _SMALL_LAW) for law, _ in self._keys], np.float32),
            "length": np.log1p(self.lengths) / 5,
        }

    def by_the_guide(self, wanted: Weights, by_text: Floats) -> Floats:
        """A law that the guide does not know, such as a company's own, speaks for itself."""
        return np.where(self.unguided, by_text, self.guide.scores(wanted))

    def edition_at(self, position: int) -> "Edition":
        law, number = self._keys[position]
        return next(each for each in self.library.editions[law] if each.positions.get(number) == position)

    def _words(self, position: int) -> str:
        """Its own and the guide's."""
        return unaccented(
            f"{words_of(self.library.entry(position))}\n{self._pointers[self.guide.of_entries[position]]}"
        )

    def _postings(self, term: str) -> Posting:
        found: list[Posting] = [each.postings(term) for each in self.library.shelves]
        if len(found) == 1:
            return found[0]
        places = [each + start for (each, _), start in zip(found, self.library.starts, strict=False)]
        return np.concatenate(places), np.concatenate([counts for _, counts in found])

    def holding(self, term: str) -> int:
        """How many texts have it, the guide's among them: a lay word is no rarer for being in no statute."""
        return len(self.text.postings(term)[0]) + len(self.guide.field.postings(term)[0])

    def _rarity(self, term: str) -> float:
        if len(term) == 1 and HAN.match(term):
            return rarity(sum(each.characters.get(term, 0) for each in self.library.shelves), len(self.rows))
        return rarity(self.holding(term), len(self.rows) + self.guide.field.size)

    def weighed(self, text: str) -> dict[str, float]:
        return {term: self.rarity(term) * count**0.5 for term, count in Counter(terms(text)).items()}

    @cached_property
    def languages(self) -> dict[Language, Mask]:
        spoken = {
            n: each.language for each in self.library.cases.values() for n in [self.library.case_positions[each.id]]
        }
        listed = np.array([law.language if law else spoken.get(n, "") for n, law in enumerate(self._laws)])
        return {each: listed == each for each in ("zh", "pt", "en") if each in listed}

    def _allowed(self, day: datetime.date, jurisdiction: str, laws: tuple[str, ...], status: str, kind: str) -> Mask:
        library, mask = self.library, np.zeros(len(self.rows), bool)

        def is_there(place: str) -> bool:
            return not (jurisdiction and place) or jurisdiction in (place, place.partition("-")[0])

        for edition in library.each_edition() if kind != "cases" else ():
            law, standing = edition.law, library.standing(edition, day)
            if is_there(law.jurisdiction) and (not laws or law.id in laws):
                places = np.fromiter(edition.positions.values(), np.intp)
                in_force = ~self._repealed[places] & (standing == "in_force")
                mask[places] = True if status == "any" else in_force == (status == "in_force")
        for case in library.cases.values() if kind != "statutes" else ():
            is_about = not laws or any(law in laws for law, _ in case.cited)
            mask[library.case_positions[case.id]] = (
                is_about and is_there(case.jurisdiction) and (case.date or day) <= day
            )
        return mask

    @cached_property
    def _repealed(self) -> Mask:
        return np.array([each.repealed for each in self.rows], bool)
