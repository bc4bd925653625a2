"""Which sentences to show for a kind: enough that none of it is likely to be left out, and no more."""

from collections.abc import Iterator, Sequence

import numpy as np

from review.deal.classifier.context import Candidates
from review.deal.classifier.sentences import Sentence
from review.deal.classifier.terms import Floats

# Both are in units of one provision found whole, and were chosen by cross-validation.
FALSE_ALARM = 0.6
CHARACTER = 0.00006
_LEAST_LENGTH = 100  # characters: even a short line costs the reader a look


def select(
    sentences: Sequence[Sentence],
    candidates: Candidates,
    chances: Floats,
    false_alarm: float = FALSE_ALARM,
    character: float = CHARACTER,
) -> Iterator[tuple[int, int, float]]:
    """Sentence, kind and chance, for the set of each kind's sentences that has the highest expected worth."""
    lengths = np.array([each.end - each.start for each in sentences])
    for kind in np.unique(candidates.kinds):
        of_kind = candidates.kinds == kind
        rows, chance = candidates.sentences[of_kind], chances[of_kind].astype(float).clip(1e-6, 0.999)
        present = (chance.max() + 1 - np.prod(1 - chance)) / 2  # between wholly dependent and independent
        risk = -np.log1p(-(chance / present).clip(max=0.999))
        cost = character * (lengths[rows] + _LEAST_LENGTH)
        order = np.argsort(-risk / cost, kind="stable")
        whole = np.exp(np.cumsum(risk[order]) - risk.sum())
        worth = present * whole - (1 - present) * false_alarm - np.cumsum(cost[order])
        if worth.max() > 0:
            for each in order[: worth.argmax() + 1]:
                yield int(rows[each]), int(kind), float(chance[each])
