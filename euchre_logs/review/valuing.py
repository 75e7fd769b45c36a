"""Try each option of a choice: in sampled layouts, and with hindsight in the true one."""

from typing import Final

import numpy as np

from euchre_logs.review.bidding import Stage
from euchre_logs.review.choices import Choice, Choices
from euchre_logs.review.compiling import Floats, Ints
from euchre_logs.review.hindsight import Hindsight
from euchre_logs.review.marks import Trial
from euchre_logs.review.rollout import Rollout
from euchre_logs.review.table import Progress

# A close call gets up to so many times the layouts.
CLOSE_CALL_FACTOR: Final = 8


def run_trial(choice: Choice, win_chances: Floats, worlds: int, rng: np.random.Generator) -> Trial:
    trial = Trial(*_sample(choice, worlds, rng), win_chances, [*choice.actions].index(choice.chosen))
    while trial.is_close and len(trial.weights) < CLOSE_CALL_FACTOR * worlds:
        trial = trial.extended(*_sample(choice, len(trial.weights), rng))
    return trial


def true_endings(choice: Choice, deal: Choices, hindsight: Hindsight) -> list[int | None]:
    bidding, _, call = deal.history
    endings = []
    for sequel in choice.actions.values():
        if isinstance(sequel, Stage):
            assert bidding
            endings.append(hindsight.from_stage(bidding, sequel, deal.at_bidding))
        elif isinstance(sequel, Progress):
            assert call
            endings.append(hindsight.from_play(call, [deal.at_play], sequel))
        else:
            assert call
            endings.append(hindsight.from_discard(call, choice.view.seat, sequel, deal.at_bidding))
    return endings


def _sample(choice: Choice, size: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    view = choice.view
    layouts, weights = view.layouts.draw_weighted(rng, size, view.likelihood)
    hands = layouts[: view.table.rules.players]
    bidding, _, call = view.history
    endings = []
    for sequel in choice.actions.values():
        if isinstance(sequel, Stage):
            assert bidding
            endings.append(Rollout(view.table, bidding, rng, view.seat).from_stage(sequel, hands))
        elif isinstance(sequel, Progress):
            assert call
            endings.append(view.table.finish(call, hands, sequel))
        else:
            assert bidding
            assert call
            hands[view.seat] = sequel
            endings.append(Rollout(view.table, bidding, rng).from_discard(call, hands))
    return np.array(endings), weights
