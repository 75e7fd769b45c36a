"""Try each option of a choice: in sampled layouts, and with hindsight in the true one."""

from typing import Final, NamedTuple

import numpy as np

from euchre_logs.analysis.bidding import Stage
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.compiling import Floats, Ints
from euchre_logs.analysis.donation import may_donate, trump_stopper
from euchre_logs.analysis.hindsight import Hands, Hindsight, with_hand
from euchre_logs.analysis.marks import Trial, pooled
from euchre_logs.analysis.rollout import Rollout
from euchre_logs.analysis.table import Progress
from euchre_logs.analysis.views import View
from euchre_logs.rules.scoring import Stake

# A close call gets up to so many times the layouts.
CLOSE_CALL_FACTOR: Final = 8


class _Leeway(NamedTuple):
    """In points: the `allowance` that comes off a loss before grading, and the least loss for a `tip`."""

    allowance: float
    tip: float


# What is put down to the method, not to the player; see benchmarks/review_open_cards.py.
_CARD: Final = _Leeway(0.1, 0.05)
# This lead is chosen to spare the defenders a guess later, which open cards spare them anyway.
_LEAD_AGAINST_LONER: Final = _Leeway(0.1, 0.2)
# A bid also rests on a guess at the others' bidding.
_BID: Final = _Leeway(0.15, 0.15)
# For a loner, and a donation that stops one: how often the defenders slip is known only on average.
_LONER: Final = _Leeway(0.5, 0.5)


def run_trial(choice: Choice, win_chances: Floats, worlds: int, rng: np.random.Generator) -> Trial:
    if supposed := choice.suppositions:
        cases = [run_trial(choice.supposing(each.hand), win_chances, worlds, rng) for each in supposed]
        return pooled(cases, [each.chance for each in supposed])
    chosen = [*choice.actions].index(choice.chosen)
    tip_from = _leeway(choice).tip * _point_at_stake(choice.view, win_chances)
    trial = Trial(*sample(choice, worlds, rng), win_chances, chosen, allowance(choice, win_chances), tip_from)
    while trial.is_close and len(trial.weights) < CLOSE_CALL_FACTOR * worlds:
        trial = trial.extended(*sample(choice, len(trial.weights), rng))
    return trial


def allowance(choice: Choice, win_chances: Floats) -> float:
    """The loss that is not held against the chosen option."""
    return _leeway(choice).allowance * _point_at_stake(choice.view, win_chances)


def true_endings(choice: Choice, deal: Choices, hindsight: Hindsight) -> list[int | None]:
    bidding, _, call = deal.history
    endings = []
    for sequel in choice.actions.values():
        if isinstance(sequel, Stage):
            assert bidding
            found = {hindsight.from_stage(bidding, sequel, hands) for hands in _true_hands(choice, deal)}
            endings.append(found.pop() if len(found) == 1 else None)
        elif isinstance(sequel, Progress):
            assert call
            endings.append(hindsight.from_play(call, [deal.at_play], sequel))
        else:
            assert call
            endings.append(hindsight.from_discard(call, choice.view.seat, sequel, deal.at_bidding))
    return endings


def _true_hands(choice: Choice, deal: Choices) -> list[Hands]:
    """At the bidding: one set for each hand that the player may have held."""
    supposed = [with_hand(deal.at_bidding, choice.view.seat, each.hand) for each in choice.suppositions]
    return supposed or [deal.at_bidding]


def _leeway(choice: Choice) -> _Leeway:
    if choice.kind in ("bid", "alone"):
        stops_a_loner = may_donate(choice, choice.chosen) and not trump_stopper(choice)
        return _LONER if choice.calls(alone=True) or stops_a_loner else _BID
    call, sequel = choice.view.history.call, choice.actions[choice.chosen]
    opens = isinstance(sequel, Progress) and not sequel.gone and len(sequel.on_table) == 1
    return _LEAD_AGAINST_LONER if opens and call and call.alone and call.maker != choice.view.seat else _CARD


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
    seed, endings = rng.integers(2**63), []
    for sequel in choice.actions.values():
        # The same luck for each option, so that equal discards get equal values.
        rollout = Rollout(view.table, bidding, np.random.default_rng(seed), view.seat)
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
