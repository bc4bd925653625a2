"""What the second stage knows of a sentence and a kind: its neighbours, its rivals, its place and its shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from review.deal.classifier.kinds import OPENING_KINDS
from review.deal.classifier.sentences import Sentence
from review.deal.classifier.terms import Floats, Integers

_HOPELESS = -2.0
_PLAUSIBLE = -0.8
_ALWAYS = 3  # a kind's best sentences are candidates whatever they score
_OPENING = 25  # so are the first sentences, for the title, the parties and the dates


class Candidates(NamedTuple):
    sentences: Integers
    kinds: Integers
    features: Floats


def find_candidates(sentences: Sequence[Sentence], scores: Floats, habits: Floats) -> Candidates:
    """`scores` has a row to a sentence and a column to a kind, and `habits` a row to a kind."""
    count = len(sentences)
    padded = np.pad(scores, ((8, 8), (0, 0)), constant_values=_HOPELESS)
    order = np.argsort(-padded, axis=0, kind="stable")
    ranks = np.argsort(order, axis=0)[8:-8]
    leaders = np.take_along_axis(padded, order[:5], axis=0)
    chosen = (scores > _PLAUSIBLE) | (ranks < _ALWAYS) | (np.maximum(padded[7:-9], padded[9:-7]) > 0)
    chosen[:_OPENING, :OPENING_KINDS] = True
    rows, kinds = np.nonzero(chosen)

    own, best = scores[rows, kinds], order[0, kinds] - 8
    before, after = (padded[rows[:, None] + 8 + way * np.arange(1, 9), kinds[:, None]] for way in (-1, 1))
    earlier = np.maximum.accumulate(padded, axis=0)[rows + 7, kinds]
    rivals = scores[rows]
    rivals[np.arange(len(rows)), kinds] = _HOPELESS
    shapes = np.pad(_shapes(sentences), ((1, 1), (0, 0)))
    sections = np.cumsum([each.is_heading for each in sentences])
    section_best = np.full((sections[-1] + 1, scores.shape[1]), _HOPELESS, dtype=np.float32)
    np.maximum.at(section_best, sections, scores)
    columns: list[ArrayLike] = [
        own,
        kinds,
        habits[kinds],
        ranks[rows, kinds],
        leaders.T[kinds],
        own - leaders[0, kinds],
        own - earlier,
        rows - best,
        np.abs(sections[rows] - sections[best.clip(0, count - 1)]),
        section_best[sections[rows], kinds],
        *(each for side in (before, after) for each in (side[:, :2], side[:, :4].max(axis=1), side.mean(axis=1))),
        rivals.max(axis=1),
        own - rivals.max(axis=1),
        scores[rows],
        rows,
        rows / count,
        np.full(len(rows), count),
        *(shapes[rows + step] for step in range(3)),
    ]
    return Candidates(rows, kinds, np.column_stack(columns).astype(np.float32))


def _shapes(sentences: Sequence[Sentence]) -> Floats:
    return np.array(
        [
            (len(each.words), each.is_heading, each.words.isupper(), each.words[:1].islower(), each.words[-1:] == ".")
            for each in sentences
        ],
        dtype=np.float32,
    )
