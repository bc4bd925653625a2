"""Trains the provision classifier on four fifths of CUAD: `python -m training.provisions`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import lightgbm
import numpy as np
from scipy import sparse
from sklearn.svm import LinearSVC

from bench.provisions import Labelled, Tally, cuad, summary, tally
from review.deal.classifier import KINDS, model
from review.deal.classifier.context import Candidates, find_candidates
from review.deal.classifier.selection import Prices, select
from review.deal.classifier.sentences import Sentence, split_sentences
from review.deal.classifier.terms import hashed_terms, weighted_terms

FOLDS = 5
LEAST_CONTRACTS = 4  # that a term must occur in, which also keeps the parties' names out of the model
FILING_HEADER = 1000  # characters
TREES = 300
TREE_SETTINGS = {
    "objective": "binary",
    "learning_rate": 0.05,
    "num_leaves": 31,
    "max_depth": model.TREE_DEPTH,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.4,
    "lambda_l2": 10,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_row_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass(frozen=True)
class Example:
    labelled: Labelled
    sentences: list[Sentence]
    quotes: list[str]
    truth: np.ndarray  # a row to a sentence and a column to a kind


def as_drafted(labelled: Labelled) -> Labelled:
    """As it was before it was filed with the SEC: the title comes first, on a line of its own, and not in capitals."""
    kind, start, end = min(labelled.labels, key=lambda each: each[1])
    before, title, after = labelled.text[:start], labelled.text[start:end], labelled.text[end:]
    if kind != "document-name" or len(before) > FILING_HEADER or not title.isascii():
        return labelled
    is_run_in = before.rstrip().lower().endswith("this")
    opening = f"{title.title()}\n\n{'This ' * is_run_in}{title * is_run_in}"
    shift = len(opening) - end
    others = [(name, first + shift, last + shift) for name, first, last in labelled.labels if first >= end]
    return Labelled(opening + after, [(kind, 0, len(title)), *others])


def example(labelled: Labelled) -> Example:
    contract = labelled.parse()
    text, sentences = "\n".join(each.text for each in contract.document.paragraphs), split_sentences(contract)
    # Conversion changes only white space, so the nth other character is the same one in both texts.
    source, converted = (np.flatnonzero([not c.isspace() for c in each]) for each in (labelled.text, text))
    assert len(source) == len(converted)
    starts, ends = np.array([(each.start, each.end) for each in sentences]).T
    truth = np.zeros((len(sentences), len(KINDS)), dtype=bool)
    for kind, start, end in labelled.labels:
        first, after = np.searchsorted(source, [start, end])
        truth[(starts <= converted[after - 1]) & (ends > converted[first]), KINDS.index(kind)] = True
    return Example(labelled, sentences, [text[each.start : each.end] for each in sentences], truth)


def vocabulary_of(examples: list[Example]) -> tuple[np.ndarray, np.ndarray]:
    hashes = [hashed_terms(each.sentences)[1] for each in examples]
    terms, sentences = np.unique(np.concatenate(hashes), return_counts=True)
    _, contracts = np.unique(np.concatenate([np.unique(each) for each in hashes]), return_counts=True)
    common = contracts >= LEAST_CONTRACTS
    rarity = np.log(sum(len(each.sentences) for each in examples) / sentences[common])
    return terms[common], rarity.astype(np.float32)


def fit_words(terms: sparse.csr_matrix, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Weights and intercepts."""
    machines = [
        LinearSVC(C=0.5, dual=True, tol=0.1, class_weight={0: 1, 1: 3}, random_state=0).fit(terms, column)
        for column in truth.T
    ]
    return np.vstack([each.coef_ for each in machines]).T, np.concatenate([each.intercept_ for each in machines])


def habits_of(examples: list[Example]) -> np.ndarray:
    counts = np.array([each.truth.sum(axis=0) for each in examples])
    lengths = sum(np.array([len(quote) for quote in each.quotes]) @ each.truth for each in examples)
    contracts, sentences = (counts > 0).sum(axis=0), counts.sum(axis=0)
    return np.column_stack([contracts / len(examples), sentences / contracts, lengths / sentences]).astype(np.float32)


def fit_trees(pairs: list[tuple[Example, Candidates]]) -> lightgbm.Booster:
    features = np.vstack([found.features for _, found in pairs])
    truth = np.concatenate([each.truth[found.sentences, found.kinds] for each, found in pairs])
    return lightgbm.train(TREE_SETTINGS, lightgbm.Dataset(features, truth), TREES)


def tree_arrays(booster: lightgbm.Booster) -> dict[str, np.ndarray]:
    nodes = [each["tree_structure"] for each in booster.dump_model()["tree_info"]]
    roots, children = np.arange(len(nodes)), []
    for index, node in enumerate(nodes):  # which grows as we go
        children.append(index if "leaf_value" in node else len(nodes))
        nodes += [node[side] for side in ("left_child", "right_child") if side in node]
    return {
        "roots": roots,
        "features": np.array([each.get("split_feature", 0) for each in nodes]),
        "thresholds": np.array([each.get("threshold", np.inf) for each in nodes], dtype=np.float32),
        "children": np.array(children),
        "leaves": np.array([each.get("leaf_value", 0) for each in nodes], dtype=np.float32),
    }


def cross_validate(pairs: list[tuple[Example, Candidates]]) -> Iterator[str]:
    """The figures at the shipped prices of a false alarm and a character, and on either side of them."""
    trees = [fit_trees([each for n, each in enumerate(pairs) if n % FOLDS != fold]) for fold in range(FOLDS)]
    chances = [trees[n % FOLDS].predict(found.features) for n, (_, found) in enumerate(pairs)]
    for alarm, length in ((1, 1), (0.7, 1), (1.4, 1), (1, 0.5), (1, 2)):
        prices, counts = Prices(Prices().false_alarm * alarm, Prices().character * length), Tally()
        for (each, found), chance in zip(pairs, chances, strict=True):
            chosen = sorted(select(each.sentences, found, chance, prices))
            counts += tally(each.labelled, ((KINDS[kind], each.quotes[row]) for row, kind, _ in chosen))
        yield "false alarm {:g}, character {:g}".format(*prices)
        yield from (f"    {line}" for line in summary(counts))


def train() -> None:
    examples = [example(each if n % 3 else as_drafted(each)) for n, each in enumerate(cuad(held_out=False))]
    sentences = [sentence for each in examples for sentence in each.sentences]
    sizes = [len(each.sentences) for each in examples]
    vocabulary, rarity = vocabulary_of(examples)
    rows, columns, values = weighted_terms(sentences, vocabulary, rarity)
    terms = sparse.csr_matrix((values, (rows, columns)), shape=(len(sentences), len(vocabulary)), dtype=float)
    truth, habits = np.vstack([each.truth for each in examples]), habits_of(examples)

    # The trees must learn from scores like those of a new contract, so each comes from weights that never saw it.
    folds, scores = np.repeat(np.arange(len(examples)) % FOLDS, sizes), np.zeros(truth.shape, dtype=np.float32)
    for fold in range(FOLDS):
        weights, intercepts = fit_words(terms[folds != fold], truth[folds != fold])
        scores[folds == fold] = terms[folds == fold] @ weights + intercepts
    by_contract = zip(examples, np.split(scores, np.cumsum(sizes)[:-1]), strict=True)
    pairs = [(each, find_candidates(each.sentences, own, habits)) for each, own in by_contract]
    print(*cross_validate(pairs), sep="\n")

    weights, intercepts = fit_words(terms, truth)
    steps, trees = np.abs(weights).max(axis=0) / 127, fit_trees(pairs)
    trained = model.Model(
        vocabulary=vocabulary,
        rarity=rarity,
        weights=np.ascontiguousarray(np.round(weights / steps), dtype=np.int8),
        steps=steps.astype(np.float32),
        intercepts=intercepts.astype(np.float32),
        habits=habits,
        **tree_arrays(trees),
    )
    sample = pairs[0][1].features
    assert np.allclose(trained.chances(sample), trees.predict(sample), atol=0.01)
    np.savez_compressed(Path(model.__file__).with_name(model.FILE), **vars(trained))


if __name__ == "__main__":
    train()
