"""Carry a deal on from any point of the bidding to its end, in many layouts at once."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from euchre_logs.analysis.bidding import BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.compiling import Ints
from euchre_logs.analysis.endings import PASSED_OUT
from euchre_logs.analysis.habits import call_chances
from euchre_logs.analysis.table import RuleTables

# With open cards the defenders never lead or throw the wrong card. With hidden ones, this share of the loners
# that only such a card would let through take all five; see benchmarks/review_loners.py.
DEFENDERS_SLIP: Final = 0.15


@dataclass(frozen=True)
class Rollout:
    """Bids, discards and exchanges are made by habit from each player's own hand; only the play is solved.

    The seat `steady` always makes its likeliest bid, so that its choice now is not blamed for a whim later.
    """

    table: RuleTables
    bidding: BiddingModel
    rng: np.random.Generator
    steady: int | None = None

    def from_stage(self, stage: Stage, hands: Ints) -> Ints:
        """The number of the ending in each layout."""
        seat = self.bidding.speaker(stage)
        endings = np.full(hands.shape[1], PASSED_OUT)
        if seat is None:
            return self._from_call(stage.call, hands) if stage.call else endings
        chances = call_chances(self.table, self.bidding, stage, seat, hands[seat])
        by_move = np.array(list(chances.values()))
        if seat == self.steady:
            made = by_move.argmax(axis=0)
        else:
            made = (by_move[:-1].cumsum(axis=0) < self.rng.random(len(endings))).sum(axis=0)
        moves = self.bidding.moves(stage, seat)
        for index, action in enumerate(chances):
            if len(columns := np.flatnonzero(made == index)):
                endings[columns] = self.from_stage(moves[action], hands.take(columns, axis=1))
        return endings

    def from_discard(self, call: TrumpCall, hands: Ints) -> Ints:
        """The same once the dealer has five cards again."""
        if call.alone and self.table.rules.partners_best:
            strength, hands = self.table.strength[call.trump], hands.copy()
            gift = strength.best_cards(hands[self.table.rules.partners_of(call.maker)[0]])
            hands[call.maker] = strength.after_discard(hands[call.maker] | gift)
        lead = self.table.first_lead(call, self.bidding.dealer)
        endings = self.table.finish(call, hands, lead).ravel()
        if call.alone:
            slips = np.flatnonzero(self.rng.random(len(endings)) < DEFENDERS_SLIP)
            marches = self.table.near_marches(call, hands.take(slips, axis=1), lead.leader)
            endings[slips[marches]] = self.table.endings.ladders[call.stake][-1]
        return endings

    def _from_call(self, call: TrumpCall, hands: Ints) -> Ints:
        table, dealer = self.table, self.bidding.dealer
        if table.dealer_picks_up(call, dealer):
            up_card, hands = table.deck.bit[self.bidding.up_card], hands.copy()
            keep = up_card if table.rules.keep_upcard else 0
            hands[dealer] = table.strength[call.trump].after_discard(hands[dealer] | up_card, keep)
        return self.from_discard(call, hands)
