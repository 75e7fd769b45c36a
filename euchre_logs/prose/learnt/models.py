"""Linear models over named features. `python -m training.prose` writes their weights."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

FOLDER = Path(__file__).parent / "weights"
# From this probability up, a reading may accuse a player.
SURE = 0.8
_SUREST = 1e-4

# A feature's weight for each thing that it speaks for or against.
Classifier: TypeAlias = Mapping[str, Mapping[str, float]]
# A feature's weight for any option that has it.
Ranker: TypeAlias = Mapping[str, float]
# How strongly an option has each feature.
Features: TypeAlias = dict[str, float]
_Option = TypeVar("_Option")


class Models(NamedTuple):
    """What a card and a clause say; who does it; a card's suit; trump; the search's steps; the seats."""

    cards: Classifier
    clauses: Classifier
    actors: Ranker
    suits: Ranker
    trumps: Ranker
    steps: Ranker
    seats: Ranker
    makers: Ranker
    holders: Ranker


@cache
def load_models() -> Models:
    return Models(_classifier("cards"), _classifier("clauses"), *map(_ranker, Models._fields[2:]))


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()]


def _classifier(name: str) -> Classifier:
    return {row[0]: dict(zip(row[1::2], map(float, row[2::2]), strict=True)) for row in _rows(name)}


def _ranker(name: str) -> Ranker:
    return {feature: float(weight) for feature, weight in _rows(name)}


def classify(model: Classifier, features: Iterable[str]) -> dict[str, float]:
    """The probability of each thing that the model knows, each by itself."""
    sums: dict[str, float] = defaultdict(float)
    for feature in dict.fromkeys(features):
        for label, weight in model.get(feature, {}).items():
            sums[label] += weight
    return {label: 1 / (1 + exp(-max(total, -30))) for label, total in sums.items()}


def score(model: Ranker, features: Iterable[str]) -> float:
    return sum(model.get(feature, 0) for feature in features)


def log_sum(scores: Sequence[float]) -> float:
    best = max(scores)
    return best + log(sum(exp(each - best) for each in scores))


def shares(scores: Sequence[float]) -> list[float]:
    """The probability of each of several options, of which one holds."""
    total = log_sum(scores)
    return [exp(each - total) for each in scores]


def chances(model: Ranker, options: Mapping[_Option, Features]) -> dict[_Option, float]:
    """The same, from the options' features."""
    scores = [sum(model.get(name, 0) * value for name, value in each.items()) for each in options.values()]
    return dict(zip(options, shares(scores), strict=True))


def strongest(evidence: Iterable[tuple[_Option, str, float]]) -> dict[_Option, Features]:
    """For any option, the highest value that is given to each of its features."""
    found: dict[_Option, Features] = defaultdict(dict)
    for option, feature, value in evidence:
        found[option][feature] = max(value, found[option].get(feature, 0))
    return found


def log_of(probability: float) -> float:
    return log(max(probability, _SUREST))


def log_odds(probability: float) -> float:
    return log_of(probability) - log_of(1 - probability)
