"""Group the cues into tricks: a beam search for the likeliest reading."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_logs.prose.learnt.models import Ranker, shares
from euchre_logs.prose.resolve.play.cues import Cue
from euchre_logs.prose.resolve.play.rows import Due, Row
from euchre_logs.prose.resolve.play.steps import Rows, Step, Steps
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.rules.play import first_leaders

_BEAM = 10
_MARGIN = 9.0


class Reading(NamedTuple):
    """`step` is what it made of the latest cue, and `earlier` the reading up to that."""

    score: float
    rows: Rows
    step: Step | None = None
    earlier: "Reading | None" = None


def first_row(scene: Scene) -> Row:
    leaders = first_leaders(scene.rules, frozenset(scene.sitting_out), scene.dealer, scene.maker)
    return Row(1, Due(leaders[0], "rules") if leaders else Due(None, "nothing"))


def search(cues: Sequence[Cue], scene: Scene) -> list[Reading]:
    """The likeliest readings, the best first."""
    steps, weights = Steps(cues, scene), scene.models.steps
    readings = [Reading(0, (first_row(scene),))]
    for cue in cues:
        readings = _best(
            [
                Reading(reading.score + _score(step, weights), step.rows, step, reading)
                for reading in readings
                for step in steps.after(reading.rows, cue)
            ]
        )
    return readings


def _score(step: Step, weights: Ranker) -> float:
    return sum(weights.get(name, 0) * value for name, value in step.features)


def _best(readings: list[Reading]) -> list[Reading]:
    """Of those that stand at the same point, only the best can win."""
    readings.sort(key=lambda reading: -reading.score)
    kept: dict[object, Reading] = {}
    for reading in readings:
        if len(kept) == _BEAM or reading.score < readings[0].score - _MARGIN:
            break
        row = reading.rows[-1]
        turns = frozenset(turn[:2] for turn in row.turns)
        kept.setdefault((row.number, row.due, row.leader, turns, row.taken and row.taken.seat), reading)
    return list(kept.values())


def likeliest(cues: Sequence[Cue], scene: Scene) -> tuple[list[Row], dict[Cue, float]]:
    """The tricks, and how probable it is that each cue was taken rightly, given those before it."""
    reading, steps = search(cues, scene)[0], Steps(cues, scene)
    rows, odds = [row for row in reading.rows if row.is_begun], {}
    for cue in reversed(cues):
        assert reading.earlier
        assert reading.step
        options = list(steps.after(reading.earlier.rows, cue))
        weighed = zip(options, shares([_score(step, scene.models.steps) for step in options]), strict=True)
        odds[cue] = sum(share for step, share in weighed if _outcome(step) == _outcome(reading.step))
        reading = reading.earlier
    return rows, odds


def _outcome(step: Step) -> tuple[object, ...]:
    row = step.rows[-1]
    return row.number, row.lead and row.lead.seat, *(each.seat for each in step.adds)
