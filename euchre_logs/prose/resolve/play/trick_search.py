"""Group the cues into tricks: a beam search for the likeliest reading, which also says how sure it is.

The readings form a lattice, weighed as a conditional random field.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp
from typing import NamedTuple

from euchre_logs.prose.learnt.models import Ranker, log_sum
from euchre_logs.prose.resolve.play.cues import Cue
from euchre_logs.prose.resolve.play.rows import Due, Row
from euchre_logs.prose.resolve.play.steps import Rows, Step, Steps
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.rules.play import first_leaders

_BEAM = 8
_MARGIN = 7.0
_LEAST_TRICK = 0.3


class Way(NamedTuple):
    """A step from one reading of the cues so far. `mass` is the log of the summed odds up to its end."""

    earlier: "Reading"
    step: Step
    mass: float


@dataclass(slots=True, eq=False)
class Reading:
    """The `ways` that come to the same point, the likeliest first. `rows` are the tricks by that one."""

    rows: Rows
    ways: Sequence[Way] = ()
    mass: float = 0


def first_reading(scene: Scene) -> Reading:
    leaders = first_leaders(scene.rules, frozenset(scene.sitting_out), scene.dealer, scene.maker)
    return Reading((Row(1, Due(leaders[0], "rules") if leaders else Due(None, "nothing")),))


def read_on(readings: Sequence[Reading], cue: Cue, steps: Steps, weights: Ranker) -> list[Reading]:
    """Every reading that takes in one more cue, the likeliest first."""
    meeting: dict[object, list[Way]] = defaultdict(list)
    for reading in readings:
        for step in steps.after(reading.rows, cue):
            gain = sum(weights.get(name, 0) * value for name, value in step.features)
            meeting[_point(step.rows)].append(Way(reading, step, reading.mass + gain))
    ranked = (sorted(ways, key=lambda way: -way.mass) for ways in meeting.values())
    later = [Reading(ways[0].step.rows, ways, log_sum([way.mass for way in ways])) for ways in ranked]
    return sorted(later, key=lambda reading: -reading.mass)


def _point(rows: Rows) -> tuple[object, ...]:
    """All that bears on how the rest will be read."""
    row = rows[-1]
    turns = frozenset(turn[:2] for turn in row.turns)
    before = [len(each.turns) for each in rows[-2:-1] if len(row.turns) == 1]
    return row.number, row.due, row.leader, turns, row.taken and row.taken.seat, *before


def best_of(readings: Sequence[Reading]) -> list[Reading]:
    return [each for each in readings[:_BEAM] if each.mass > readings[0].mass - _MARGIN]


def likely_steps(last: Sequence[Reading]) -> Iterator[list[tuple[Step, float]]]:
    """For each cue from the last back to the first, the steps that it may be, with their probabilities."""
    total = log_sum([reading.mass for reading in last])
    shares = {reading: exp(reading.mass - total) for reading in last}
    while ways := [(way, odds * exp(way.mass - to.mass)) for to, odds in shares.items() for way in to.ways]:
        yield [(way.step, odds) for way, odds in ways]
        shares = defaultdict(float)
        for way, odds in ways:
            shares[way.earlier] += odds


def likeliest(cues: Sequence[Cue], scene: Scene) -> tuple[list[Row], dict[Cue, float]]:
    """The tricks; and for each cue, the probability that it is what they take it for."""
    steps, readings = Steps(cues, scene), [first_reading(scene)]
    for cue in cues:
        readings = best_of(read_on(readings, cue, steps, scene.models.steps))
    reading, odds = readings[0], {}
    for cue, options in zip(reversed(cues), likely_steps(readings), strict=True):
        reading, taken, _ = reading.ways[0]
        odds[cue] = sum(share for step, share in options if step.outcome == taken.outcome)
    rows = [row for row in readings[0].rows if row.is_begun]
    # Among many faint readings the best one may still be unlikely, and no trick opens on that.
    if rows and not rows[-1].taken and all(odds[turn.mention] < _LEAST_TRICK for turn in rows[-1].turns):
        rows.pop()
    return rows, odds
