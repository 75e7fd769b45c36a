"""Logistic regression over named features, as tables of rounded weights."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scipy.sparse import vstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from euchre_logs.prose.learnt.models import Classifier, Ranker

SEED = 1
LEAST_USES = 3
LEAST_WEIGHT = 0.04


class Example(NamedTuple):
    """A label that is left out of `truth` is not learnt from it."""

    features: Sequence[str]
    truth: Mapping[str, bool]


class Choice(NamedTuple):
    right: Mapping[str, float]
    wrong: Sequence[Mapping[str, float]]


def fit_classifier(examples: Sequence[Example], labels: Iterable[str], strength: float) -> Classifier:
    uses = Counter(feature for example in examples for feature in set(example.features))
    columns = DictVectorizer()
    matrix = columns.fit_transform(
        {feature: 3 if feature == "bias" else 1 for feature in example.features if uses[feature] >= LEAST_USES}
        for example in examples
    )
    model: dict[str, dict[str, float]] = defaultdict(dict)
    for label in labels:
        rows = [at for at, example in enumerate(examples) if label in example.truth]
        truths = [examples[at].truth[label] for at in rows]
        for feature, weight in _weights(columns, matrix[rows], truths, strength).items():
            model[feature][label] = round(weight * 3, 2) if feature == "bias" else weight
    return dict(model)


def fit_ranker(choices: Sequence[Choice], strength: float) -> Ranker:
    """Each wrong option against the right one is an example, both ways round."""
    columns = DictVectorizer()
    matrix = columns.fit_transform(
        {name: choice.right.get(name, 0) - wrong.get(name, 0) for name in (*choice.right, *wrong)}
        for choice in choices
        for wrong in choice.wrong
    )
    matrix.eliminate_zeros()
    truths = [True] * matrix.shape[0] + [False] * matrix.shape[0]
    return _weights(columns, vstack([matrix, -matrix]), truths, strength / 2)


def _weights(columns: DictVectorizer, matrix, truths: Sequence[bool], strength: float) -> dict[str, float]:
    if len(set(truths)) < 2:
        return {"bias": -3}
    fitted = LogisticRegression(C=strength, fit_intercept=False, solver="liblinear", tol=1e-3, random_state=SEED)
    matrix = matrix.tocsr()
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    weights = zip(columns.feature_names_, fitted.fit(matrix, truths).coef_[0], strict=True)
    return {feature: round(float(weight), 2) for feature, weight in weights if abs(weight) >= LEAST_WEIGHT}
