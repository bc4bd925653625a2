"""Which sentences to show for a kind: enough that none of it is likely to be left out, and no more."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from review.deal.classifier.context import Candidates
from review.deal.classifier.kinds import OPENING_KINDS
from review.deal.classifier.sentences import Sentence
from review.deal.classifier.terms import Floats

_LEAST_LENGTH = 100  # characters: even a short line costs the reader a look
_LEAST_CHANCE, _LEAST_IN_THE_OPENING, _LEAST_FOR_A_HEADING = 0.03, 0.08, 0.15
_LIKELY = 0.5  # such a sentence is shown however many others its kind has


class Prices(NamedTuple):
    """In units of one provision found whole. Chosen by cross-validation."""

    false_alarm: float = 0.6
    character: float = 0.00005


def select(
    sentences: Sequence[Sentence], candidates: Candidates, chances: Floats, prices: Prices
) -> Iterator[tuple[int, int, float]]:
    """Sentence, kind and chance, for the set of each kind's sentences that has the highest expected worth."""
    lengths = np.array([each.end - each.start + _LEAST_LENGTH for each in sentences])
    floors = np.array([_LEAST_FOR_A_HEADING if each.is_heading else _LEAST_CHANCE for each in sentences])
    is_opening = candidates.kinds < OPENING_KINDS
    credible = chances >= np.where(is_opening, _LEAST_IN_THE_OPENING, floors[candidates.sentences])
    for kind in np.unique(candidates.kinds[credible]):
        of_kind = credible & (candidates.kinds == kind)
        rows, chance = candidates.sentences[of_kind], chances[of_kind].astype(float)
        present = (chance.max() + 1 - np.prod(1 - chance)) / 2  # between wholly dependent and independent
        risk = -np.log1p(-(chance / present).clip(max=0.999))
        cost = prices.character * lengths[rows]
        order = np.argsort(-risk / cost, kind="stable")
        whole = np.exp(np.cumsum(risk[order]) - risk.sum())
        worth = present * whole - (1 - present) * prices.false_alarm - np.cumsum(cost[order])
        shown = chance >= _LIKELY
        if worth.max() > 0:
            shown[order[: worth.argmax() + 1]] = True
        for row, each in zip(rows[shown], chance[shown], strict=True):
            yield int(row), int(kind), float(each)
