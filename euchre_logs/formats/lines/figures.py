"""Settle what a log's figures count, by how they add up over the file, and which side each label means."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import Final, NamedTuple

from euchre_logs.formats.lines.gathering import FIRST, OTHER, SECOND
from euchre_logs.formats.lines.sides import ROLES
from euchre_logs.formats.lines.statements import Side, Statement

_STEPS: Final = (1, 2, 4)
_CLEAR_LEAD: Final = 0.5  # in lines that bear a reading out
_OPPOSITES: Final = ({"us", "them"}, {FIRST.label, SECOND.label})
# What a word for the unit is worth, in lines that bear a reading out.
_STATED: Final = {
    "gain": ("points", 99.0),
    "tricks": ("tricks", 99.0),
    "points": ("points", 1.3),
    "score": ("score", 1.3),
}


class Result(NamedTuple):
    """How a deal came out, so far as its cards and words show. `winners` and `makers` are sides."""

    makers: int | None
    winners: int | None
    points: int | None


class Told(NamedTuple):
    """Figures, with the tricks played before them; `midway` if the deal goes on after them."""

    statement: Statement
    tricks: int
    midway: bool
    result: Result


def _values(told: Told) -> dict[Side | None, int]:
    return dict(told.statement.figures)


def settle_meanings(figures: Sequence[Told]) -> tuple[dict[Hashable, str], set[Hashable]]:
    """For each wording, whether it gives "tricks", a deal's "points" or the running "score".

    With that, the wordings that name neither unit nor side, and that another meaning fits nearly as well.
    """
    by_shape: dict[Hashable, list[Told]] = defaultdict(list)
    for told in figures:
        by_shape[told.statement.shape].append(told)
    meanings, guessed = {}, set()
    for shape, series in by_shape.items():
        fits = _fits(series)
        meanings[shape], second, *_ = sorted(fits, key=fits.__getitem__, reverse=True)
        first = series[0].statement
        if not (first.unit or first.sides) and fits[meanings[shape]] - fits[second] < _CLEAR_LEAD:
            guessed.add(shape)
    return meanings, guessed


def _fits(series: list[Told]) -> dict[str, float]:
    first = series[0].statement
    both = len(first.figures) > 1
    # Figures that no meaning fits, line after line, are not what they seem.
    fits = {
        "points": 0.1 * (not both),
        "score": 0.1 * both,
        "tricks": 0.0,
        "unknown": (len(series) - 1) * 0.4,
    }
    if first.unit:
        meaning, worth = _STATED[first.unit]
        fits[meaning] += worth
    elif not both and (first.has("TAKE") or first.figures[0][0] is None):
        fits["tricks"] += (0.8 if first.has("TAKE") else 0.5) * len(series)
    for told, gains in zip(series, _gains(series), strict=True):
        values, points = sorted(_values(told).values()), told.result.points
        distinct = sorted(set(values) - {0})
        if not told.midway and len(distinct) == 1 and distinct[0] in _STEPS and (0 in values or not both):
            fits["points"] += 1 + 0.3 * (distinct[0] == points)
        steps = set(gains.values()) - {0}
        if (not steps and (told.midway or points is None)) or (len(steps) == 1 and steps <= set(_STEPS)):
            fits["score"] += (both or first.figures[0][0] is not None) * (1 + 0.3 * (steps == {points}))
        if len(values) > 1:
            fits["tricks"] += 1.4 * (
                sum(values) == (told.tricks or 5) and (told.tricks > 0 or first.unit == "tricks")
            )
        elif first.unit not in ("points", "score"):
            fits["tricks"] += 1 * (values[0] in (3, 5)) + 0.7 * (values[0] in (0, 1, 2, 4))
    return fits


def _gains(series: Sequence[Told]) -> Iterator[dict[Side | None, int]]:
    """What each side gained at each line, if the figures are a running score."""
    before: dict[Side | None, int] = {}
    for told in series:
        values = _values(told)
        if max(before.values(), default=0) >= 10 and sum(values.values()) <= max(_STEPS):
            before = {}
        yield {side: value - before.get(side, 0) for side, value in values.items()}
        before |= values


def settle_labels(
    figures: Sequence[Told], meanings: dict[Hashable, str], known: dict[str, int], has_a_first: bool
) -> dict[str, int | None]:
    """The side of each label that the log does not define; None where its figures contradict the usual one.

    "Team 1" and the first of two bare figures are as a rule the first player's side.
    """
    labels = [side.label for told in figures for side in _values(told) if side and not side.members]
    open_labels = [label for label in dict.fromkeys(labels) if label not in (*ROLES, OTHER.label)]
    favours = _favours(figures, meanings)
    sides: dict[str, int | None] = dict(known)
    for label in open_labels:
        if label not in sides:
            pair = _pair_of(label, [*known, *open_labels])
            given = next(((pair.index(each) + known[each]) % 2 for each in pair if each in known), None)
            votes = sum(
                favours[each, side] * (1 if side == at else -1)
                for at, each in enumerate(pair)
                for side in (0, 1)
            )
            numbered = has_a_first and len(label) == 1
            flipped = given if given is not None else votes < -numbered
            doubtful = has_a_first and label in (FIRST.label, SECOND.label) and votes == -1
            sides |= {each: None if doubtful else (at + flipped) % 2 for at, each in enumerate(pair)}
    return sides


def _pair_of(label: str, labels: list[str]) -> list[str]:
    """The label and its opposite, the one that is usually the first player's side first."""
    if label in ("us", "them"):
        return ["us", "them"]
    if label in (FIRST.label, SECOND.label):
        return [FIRST.label, SECOND.label]
    alike = [each for each in dict.fromkeys(labels) if not any(each in pair for pair in _OPPOSITES)]
    alike = [each for each in alike if (len(each) == 1) == (len(label) == 1)]
    if len(label) == 1:
        return sorted(alike)[:2] if len(alike) > 1 else {"2": ["1", "2"], "b": ["a", "b"]}.get(label, [label])
    return alike[:2] if label in alike[:2] else [label]


def _favours(figures: Sequence[Told], meanings: dict[Hashable, str]) -> Counter[tuple[str, int]]:
    """How many deals each label did best in, by the side that won the deal."""
    votes: dict[int, tuple[str, int]] = {}
    for shape, meaning in meanings.items():
        series = [told for told in figures if told.statement.shape == shape]
        for told, gains in zip(
            series, _gains(series) if meaning == "score" else map(_values, series), strict=True
        ):
            best = max(gains, key=gains.__getitem__)
            is_final = meaning == "tricks" or not told.midway
            wins = (
                is_final
                and gains[best] > (2 if meaning == "tricks" else 0)
                and min(gains.values()) < gains[best] + (len(gains) == 1)
            )
            if best and wins and told.result.winners is not None:
                votes[hash((id(told.result), best.label))] = best.label, told.result.winners
    return Counter(votes.values())
