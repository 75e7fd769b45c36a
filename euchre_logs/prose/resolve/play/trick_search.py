"""Group the cues into tricks: a beam search for the likeliest reading, which also says how sure it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from euchre_logs.prose.learnt.models import Ranker, shares
from euchre_logs.prose.resolve.play.cues import Cue
from euchre_logs.prose.resolve.play.rows import Due, Row
from euchre_logs.prose.resolve.play.steps import Step, Steps
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.rules.play import first_leaders

_BEAM = 10
_MARGIN = 8.0


@dataclass(slots=True, eq=False)
class Reading:
    """`step` is what it made of the latest cue, and `earlier` is the reading up to that.

    `rivals` read the text otherwise, came to the same point, and scored less.
    """

    score: float
    step: Step
    earlier: "Reading | None" = None
    rivals: list["Reading"] = field(default_factory=list)

    def chain(self) -> Iterator["Reading"]:
        """From the latest cue back to the first."""
        reading = self
        while reading.earlier:
            yield reading
            reading = reading.earlier

    @property
    def point(self) -> tuple[object, ...]:
        """All that bears on how the rest will be read."""
        row = self.step.rows[-1]
        turns = frozenset(turn[:2] for turn in row.turns)
        return row.number, row.due.seat, row.leader, turns, row.taken and row.taken.seat


def first_reading(scene: Scene) -> Reading:
    leaders = first_leaders(scene.rules, frozenset(scene.sitting_out), scene.dealer, scene.maker)
    return Reading(0, Step((Row(1, Due(leaders[0], "rules") if leaders else Due(None, "nothing")),), []))


def read_on(readings: Sequence[Reading], cue: Cue, steps: Steps, weights: Ranker) -> list[Reading]:
    return [
        Reading(
            reading.score + sum(weights.get(name, 0) * value for name, value in step.features), step, reading
        )
        for reading in readings
        for step in steps.after(reading.step.rows, cue)
    ]


def best_of(readings: Sequence[Reading]) -> list[Reading]:
    """The best first. Of those that stand at the same point, only the best can win."""
    ranked = sorted(readings, key=lambda reading: -reading.score)
    kept: dict[object, Reading] = {}
    for reading in ranked:
        if reading.score < ranked[0].score - _MARGIN:
            break
        if (point := reading.point) in kept:
            kept[point].rivals.append(reading)
        elif len(kept) < _BEAM:
            kept[point] = reading
    return list(kept.values())


def likeliest(cues: Sequence[Cue], scene: Scene) -> tuple[list[Row], dict[Cue, float]]:
    """The tricks; and for each cue, its odds against the best reading that takes it otherwise."""
    steps, readings = Steps(cues, scene), [first_reading(scene)]
    for cue in cues:
        readings = best_of(read_on(readings, cue, steps, scene.models.steps))
    best = readings[0]
    best.rivals += readings[1:]
    chain, odds = list(best.chain()), dict.fromkeys(cues, 1.0)
    for back, reading in enumerate(chain):
        for rival in reading.rivals:
            share = shares([reading.score, rival.score])[0]
            for at, other in enumerate(rival.chain(), back):
                if other is chain[at]:
                    break
                if _outcome(other.step) != _outcome(chain[at].step):
                    odds[cues[-1 - at]] = min(odds[cues[-1 - at]], share)
    return [row for row in best.step.rows if row.is_begun], odds


def _outcome(step: Step) -> list[tuple[int, int]]:
    return [(step.rows[-1].number, each.seat) for each in step.adds]
