"""Logistic regression over named features, as tables of rounded weights."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from euchre_logs.prose.learnt.models import Classifier, Ranker

SEED = 1
LEAST_USES = 3
LEAST_WEIGHT = 0.04
# What the lexicon says of a clause carries over to new texts better than its words do, so it is shrunk less.
GRAMMAR, GRAMMAR_SCALE = ("bias", "verb ", "mood ", "mark ", "link "), 2


class Example(NamedTuple):
    """A label that is left out of `truth` is not learnt from it."""

    features: Sequence[str]
    truth: Mapping[str, bool]


class Choice(NamedTuple):
    """Options as their features, each with its value."""

    right: Mapping[str, float]
    wrong: Sequence[Mapping[str, float]]


def fit_classifiers(
    folds: Sequence[Sequence[Example]], labels: Iterable[str], strength: float
) -> list[Classifier]:
    """One that has not seen each fold in turn, and last one that has seen all."""
    examples = [example for fold in folds for example in fold]
    fold_of = np.repeat(range(len(folds)), list(map(len, folds)))
    columns = CountVectorizer(analyzer=lambda example: example.features, binary=True, min_df=LEAST_USES)
    matrix, names = columns.fit_transform(examples), columns.get_feature_names_out()
    scales = np.array([GRAMMAR_SCALE if name.startswith(GRAMMAR) else 1 for name in names])
    matrix = matrix @ diags(scales.astype(float))
    models: list[dict[str, dict[str, float]]] = [defaultdict(dict) for _ in range(len(folds) + 1)]
    for label in labels:
        told = np.array([label in example.truth for example in examples])
        truths = np.array([example.truth.get(label, False) for example in examples])
        for unseen, model in enumerate(models):
            rows = told & (fold_of != unseen)
            for feature, weight in _weights(names, matrix[rows], truths[rows], strength).items():
                model[feature][label] = weight * (GRAMMAR_SCALE if feature.startswith(GRAMMAR) else 1)
    return [dict(model) for model in models]


def fit_rankers(folds: Sequence[Sequence[Choice]], strength: float) -> list[Ranker]:
    """Likewise. Each wrong option less the right one is an example, and every other one is turned round."""
    options: list[Mapping[str, float]] = []
    pairs = []
    for fold, choices in enumerate(folds):
        for right, wrong in choices:
            pairs += [(fold, len(options), len(options) + at + 1) for at in range(len(wrong))]
            options += [right, *wrong]
    names, matrix = _matrix(options)
    fold_of, rights, wrongs = np.array(pairs).T
    signs = np.resize([1.0, -1.0], len(pairs))
    differences = diags(signs) @ (matrix[rights] - matrix[wrongs])
    subsets = [fold_of != unseen for unseen in range(len(folds) + 1) if len(folds) > 1 or unseen]
    return [_weights(names, differences[rows], signs[rows] > 0, strength) for rows in subsets]


def _matrix(options: Sequence[Mapping[str, float]]) -> tuple[list[str], csr_matrix]:
    columns: dict[str, int] = {}
    places = [columns.setdefault(name, len(columns)) for option in options for name in option]
    values = [value for option in options for value in option.values()]
    starts = np.cumsum([0, *map(len, options)], dtype=np.int32)
    return list(columns), csr_matrix((np.array(values, float), np.array(places, np.int32), starts))


def _weights(
    names: Iterable[str], matrix: csr_matrix, truths: np.ndarray, strength: float
) -> dict[str, float]:
    model = LogisticRegression(
        C=strength, fit_intercept=False, solver="liblinear", tol=1e-3, random_state=SEED
    )
    weights = zip(names, model.fit(matrix, truths).coef_[0].round(2).tolist(), strict=True)
    return {feature: weight for feature, weight in weights if abs(weight) >= LEAST_WEIGHT}
