"""The chance of winning the game from a score, between equal sides."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from euchre_logs.analysis.bidding import BiddingModel
from euchre_logs.analysis.endings import TRICKS, Ending
from euchre_logs.analysis.layouts import Layouts, Place
from euchre_logs.analysis.rollout import Rollout
from euchre_logs.analysis.table import RuleTables
from euchre_logs.rules.scoring import TOKENS_PER_POINT, side_at_target

_TRIAL_DEALS: Final = 6000
# The dealer's side scores in 60% of solved deals, but in two of three real ones. This factor closes the gap.
_DEALERS_EDGE: Final = 1.3
# A longer game is judged as if only so many points or deals were left.
FARTHEST_POINTS: Final = 15
FARTHEST_DEALS: Final = 8
# Where ties play on, a game that gets so far past the target goes to the side ahead.
_OVERTIME: Final = 6


class State(NamedTuple):
    """Between two deals. `score` and `tokens` are by side. `deals_left` counts only without a target."""

    score: tuple[int, ...]
    tokens: tuple[int, ...]
    dealer: int | None
    deals_left: int = FARTHEST_DEALS

    def after(self, ending: Ending) -> "State":
        sides = len(self.score)
        score = [before + points for before, points in zip(self.score, ending.points, strict=True)]
        tokens = list(self.tokens)
        if ending.stake and ending.token:
            makers = ending.stake.maker % sides
            point, tokens[makers] = divmod(tokens[makers] + 1, TOKENS_PER_POINT)
            score[makers] += point
        dealer = None if self.dealer is None else (self.dealer + 1) % sides
        return State(tuple(score), tuple(tokens), dealer, self.deals_left - 1)


class Prospects:
    def __init__(self, table: RuleTables) -> None:
        self._table = table
        self._rules = table.rules
        self._known: dict[State, tuple[float, ...]] = {}

    def chances(self, state: State) -> tuple[float, ...]:
        """By side. A tie at the end counts as an equal share."""
        return self._chances(self._within_reach(state))

    def after_each_ending(self, state: State) -> list[tuple[float, ...]]:
        near = self._within_reach(state)
        return [self._chances(near.after(ending)) for ending in self._table.endings.all]

    @cached_property
    def frequencies(self) -> dict[int, float]:
        """How often each ending comes when seat 0 deals, from deals that are bid by habit and solved."""
        table, rng = self._table, np.random.default_rng(0)
        # The suits are alike, so one of them can stand for every up-card.
        up_cards = table.deck.cards_in(table.deck.printed("S"))
        tally: Counter[int] = Counter()
        for up_card in up_cards:
            places = [Place(0, TRICKS)] * self._rules.players
            places.append(Place(table.deck.bit[up_card], self._rules.hidden_cards))
            hands = Layouts(places, table.deck.everything).draw(rng, _TRIAL_DEALS // len(up_cards))
            bidding = BiddingModel(self._rules, 0, up_card, "S", table.deck.trumps, (0,) * self._rules.sides)
            tally.update(Rollout(table, bidding, rng).from_stage(bidding.start, hands).tolist())
        return {number: count / tally.total() for number, count in sorted(tally.items())}

    def _within_reach(self, state: State) -> State:
        """A state with the same gaps between the sides that is near enough to the end to work out."""
        target, (*_, second, best) = self._rules.target, sorted(state.score)
        shift = max(target - FARTHEST_POINTS - best, 0) + min(target - second, 0) if target else 0
        score = tuple(max(points, best - FARTHEST_POINTS) + shift for points in state.score)
        dealer = None if state.dealer is None else self._rules.side_of(state.dealer)
        return State(score, state.tokens, dealer, min(state.deals_left, FARTHEST_DEALS))

    def _chances(self, state: State) -> tuple[float, ...]:
        # Drop what cannot matter, so that more states are the same.
        if self._rules.target:
            state = State(state.score, state.tokens, state.dealer)
        else:
            state = State(tuple(points - min(state.score) for points in state.score), *state[1:])
        if state not in self._known:
            self._known[state] = self._work_out(state)
        return self._known[state]

    def _work_out(self, state: State) -> tuple[float, ...]:
        rules, best = self._rules, max(state.score)
        ended = state.deals_left <= 0 or (rules.target and best >= rules.target + _OVERTIME)
        if ended or side_at_target(rules, state.score) is not None:
            return tuple((points == best) / state.score.count(best) for points in state.score)
        total = [0.0] * rules.sides
        for share, following in self._followers(state):
            for side, chance in enumerate(self._chances(following)):
                total[side] += share * chance
        return tuple(part / sum(total) for part in total)

    def _followers(self, state: State) -> Iterator[tuple[float, State]]:
        if state.dealer is None:
            return ((1.0, state._replace(dealer=side)) for side in range(self._rules.sides))
        return ((share, state.after(ending)) for ending, share in self._outcomes[state.dealer].items())

    @cached_property
    def _outcomes(self) -> list[dict[Ending, float]]:
        """By the dealer's side: the share of each way to score. With a target, blank deals only delay it."""
        by_dealer: list[dict[Ending, float]] = []
        for dealer in range(self._rules.sides):
            shares: dict[Ending, float] = {}
            for number, share in self.frequencies.items():
                ending = self._table.endings.all[number]
                if any(ending.points) or not self._rules.target:
                    gain, edge = _as_dealt_by(ending, dealer), self._rules.partners and ending.points[0]
                    shares[gain] = shares.get(gain, 0.0) + share * (_DEALERS_EDGE if edge else 1)
            by_dealer.append(shares)
        return by_dealer


def _as_dealt_by(ending: Ending, dealer: int) -> Ending:
    """What the ending gives when another side than 0 deals, and nothing else about it."""
    points = tuple(ending.points[side - dealer] for side in range(len(ending.points)))
    if ending.stake and ending.token:
        return Ending(
            ending.stake._replace(maker=(ending.stake.maker + dealer) % len(points)), points, token=True
        )
    return Ending(None, points)
