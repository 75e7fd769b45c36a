"""Logistic regression over named features, as tables of rounded weights."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, diags
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from euchre_logs.prose.learnt.models import Classifier, Ranker

SEED = 1
LEAST_USES = 3
LEAST_WEIGHT = 0.05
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
    """Likewise, by multinomial logistic regression, whose options differ from choice to choice."""
    choices = [choice for fold in folds for choice in fold]
    names, matrix = _matrix([option for right, wrong in choices for option in (right, *wrong)])
    sizes = np.array([1 + len(choice.wrong) for choice in choices])
    fold_of = np.repeat(range(len(folds)), list(map(len, folds)))
    is_common = matrix.getnnz(axis=0) >= LEAST_USES
    matrix, names = matrix[:, is_common], list(compress(names, is_common))
    subsets = [fold_of != unseen for unseen in range(len(folds) + 1) if len(folds) > 1 or unseen]
    fitted = (_fit_choices(matrix[np.repeat(kept, sizes)], sizes[kept], strength) for kept in subsets)
    return [rounded(zip(names, weights, strict=True)) for weights in fitted]


def _fit_choices(options: csr_matrix, sizes: np.ndarray, strength: float) -> np.ndarray:
    """Each choice has so many rows of `options`, the right one first."""
    rights = np.cumsum(sizes) - sizes

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = options @ weights
        totals = np.logaddexp.reduceat(scores, rights)
        errors = np.exp(scores - np.repeat(totals, sizes))
        errors[rights] -= 1
        penalty = weights / strength
        return (totals - scores[rights]).sum() + weights @ penalty / 2, options.T @ errors + penalty

    return minimize(loss, np.zeros(options.shape[1]), jac=True, method="L-BFGS-B", tol=1e-5).x


def rounded(weights: Iterable[tuple[str, float]]) -> dict[str, float]:
    return {feature: round(float(weight), 2) for feature, weight in weights if abs(weight) >= LEAST_WEIGHT}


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
    return rounded(zip(names, model.fit(matrix, truths).coef_[0], strict=True))
