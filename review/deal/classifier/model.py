"""The trained model: a linear score of each sentence's words for each kind, then trees that weigh it in context."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from review.deal.classifier.context import find_candidates
from review.deal.classifier.selection import Prices, select
from review.deal.classifier.sentences import Sentence
from review.deal.classifier.terms import Floats, Integers, weighted_terms

FILE = "model.npz"
TREE_DEPTH = 7
_BATCH = 256  # rows at a time, which bounds memory


@dataclass(frozen=True)
class Model:
    vocabulary: Integers
    rarity: Floats
    weights: NDArray[np.int8]  # a row to a term and a column to a kind, in units of `steps`
    steps: Floats
    intercepts: Floats
    habits: Floats  # of each kind: how often a contract has it, in how many sentences, and how long they are
    # The nodes of all trees. A node's children lie side by side, and a leaf is its own first child.
    roots: Integers
    features: Integers
    thresholds: Floats
    children: Integers
    leaves: Floats

    def find(self, sentences: Sequence[Sentence]) -> Iterator[tuple[int, int, float]]:
        """Sentence, kind and chance."""
        scores = np.vstack([self.scores(sentences[n : n + _BATCH]) for n in range(0, len(sentences), _BATCH)])
        candidates = find_candidates(sentences, scores, self.habits)
        rows = candidates.features
        chances = np.concatenate([self.chances(rows[n : n + _BATCH]) for n in range(0, len(rows), _BATCH)])
        return select(sentences, candidates, chances, Prices())

    def scores(self, sentences: Sequence[Sentence]) -> Floats:
        terms = weighted_terms(sentences, self.vocabulary, self.rarity)
        rows, starts = np.unique(terms.rows, return_index=True)
        sums = np.zeros((len(sentences), len(self.steps)), dtype=np.float32)
        sums[rows] = np.add.reduceat(self.weights[terms.columns] * terms.values[:, None], starts)
        return sums * self.steps + self.intercepts

    def chances(self, rows: Floats) -> Floats:
        nodes = np.tile(self.roots, (len(rows), 1))
        for _ in range(TREE_DEPTH):
            values = np.take_along_axis(rows, self.features[nodes], axis=1)
            nodes = self.children[nodes] + (values > self.thresholds[nodes])
        return np.asarray(1 / (1 + np.exp(-self.leaves[nodes].sum(axis=1))), dtype=np.float32)


@cache
def shipped() -> Model:
    with (files("review.deal.classifier") / FILE).open("rb") as file, np.load(file, allow_pickle=False) as arrays:
        return Model(**arrays)
