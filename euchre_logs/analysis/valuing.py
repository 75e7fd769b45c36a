"""Try each option of a choice: in sampled layouts, and with hindsight in the true one."""

from typing import Final

import numpy as np

from euchre_logs.analysis.bidding import Stage
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.compiling import Floats, Ints
from euchre_logs.analysis.hindsight import Hindsight
from euchre_logs.analysis.marks import Trial
from euchre_logs.analysis.rollout import Rollout
from euchre_logs.analysis.table import Progress
from euchre_logs.analysis.views import View
from euchre_logs.rules.scoring import Stake

# A close call gets up to so many times the layouts.
CLOSE_CALL_FACTOR: Final = 8
# The share of a point that is put down to the method, not to the player; see benchmarks/review_open_cards.py.
# A bid also rests on a guess at the others' bidding. A loner fares worst with open cards, as the defenders
# then never throw the wrong card.
_CARD_ALLOWANCE: Final = 0.1
_BID_ALLOWANCE: Final = 0.15
_LONER_ALLOWANCE: Final = 0.5


def run_trial(choice: Choice, win_chances: Floats, worlds: int, rng: np.random.Generator) -> Trial:
    chosen = [*choice.actions].index(choice.chosen)
    trial = Trial(*sample(choice, worlds, rng), win_chances, chosen, allowance(choice, win_chances))
    while trial.is_close and len(trial.weights) < CLOSE_CALL_FACTOR * worlds:
        trial = trial.extended(*sample(choice, len(trial.weights), rng))
    return trial


def allowance(choice: Choice, win_chances: Floats) -> float:
    """The loss that is not held against the chosen option."""
    return _allowance(choice) * _point_at_stake(choice.view, win_chances)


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


def _allowance(choice: Choice) -> float:
    if choice.kind in ("discard", "play"):
        return _CARD_ALLOWANCE
    return _LONER_ALLOWANCE if choice.calls(alone=True) else _BID_ALLOWANCE


def _point_at_stake(view: View, win_chances: Floats) -> float:
    """What a point is worth at this score: a third of the gap between making one and losing two."""
    endings = view.table.endings
    ladder = endings.ladders[Stake(view.seat)]
    made, euchred = (max(n for n in ladder if endings.all[n].tricks <= tricks) for tricks in (3, 2))
    return float(win_chances[made] - win_chances[euchred]) / 3


def sample(choice: Choice, size: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """The ending of each option in each of `size` layouts, and the layouts' weights."""
    view = choice.view
    layouts, weights = view.layouts.draw_weighted(rng, size, view.likelihood)
    hands = layouts[: view.table.rules.players]
    if plays := [sequel for sequel in choice.actions.values() if isinstance(sequel, Progress)]:
        return _after_plays(view, plays, hands), weights
    bidding, _, call = view.history
    assert bidding
    rollout, endings = Rollout(view.table, bidding, rng, view.seat), []
    for sequel in choice.actions.values():
        if isinstance(sequel, Stage):
            endings.append(rollout.from_stage(sequel, hands))
        elif call:
            hands[view.seat] = sequel
            endings.append(rollout.from_discard(call, hands))
    return np.array(endings), weights


def _after_plays(view: View, plays: list[Progress], hands: Ints) -> Ints:
    """Cards that touch are solved only once."""
    deck, call, (*_, gone, (*earlier, _)) = view.table.deck, view.history.call, plays[0]
    assert call
    played = deck.mask(gone)
    alike = [
        deck.lowest_alike(play.on_table[-1], call.trump, view.known[view.seat] & ~played, played)
        for play in plays
    ]
    distinct = list(dict.fromkeys(alike))
    endings = view.table.finish(
        call, hands, *(plays[0]._replace(on_table=(*earlier, card)) for card in distinct)
    )
    return endings[[distinct.index(card) for card in alike]]
