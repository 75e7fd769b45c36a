"""The exact result of a choice in the one true layout, where bids, discards and exchanges are best too."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from euchre_logs.analysis.bidding import BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.endings import PASSED_OUT
from euchre_logs.analysis.table import Progress, RuleTables

Hands = tuple[int, ...]


class Hindsight:
    """Each method gives the number of an ending, or None if a hand that it needs is 0, for not known."""

    def __init__(self, table: RuleTables, tokens: tuple[int, ...]) -> None:
        self._table = table
        self._tokens = tokens
        self._contracts: dict[tuple[TrumpCall, Hands], int | None] = {}

    def from_stage(self, bidding: BiddingModel, stage: Stage, hands: Hands) -> int | None:
        seat = bidding.speaker(stage)
        if seat is None:
            return self._from_call(bidding, stage.call, hands) if stage.call else PASSED_OUT
        if not hands[seat]:
            return None
        moves = self._table.open_moves(bidding, stage, seat, hands[seat])
        return self._best(seat, [self.from_stage(bidding, after, hands) for after in moves.values()])

    def from_discard(self, call: TrumpCall, dealer: int, kept: int, hands: Hands) -> int | None:
        table, hands = self._table, with_hand(hands, dealer, kept)
        layouts = [hands]
        if call.alone and table.rules.partners_best:
            own, partners = hands[call.maker], hands[table.rules.partners_of(call.maker)[0]]
            if not (own and partners):
                return None
            swaps = product(self._cards(own), self._cards(partners))
            layouts += [with_hand(hands, call.maker, own ^ given ^ taken) for given, taken in swaps]
        return self.from_play(call, layouts, table.first_lead(call, dealer))

    def from_play(self, call: TrumpCall, layouts: Sequence[Hands], progress: Progress) -> int | None:
        """In the one of the `layouts` that suits the makers best."""
        out = call.sitting_out(self._table.rules)
        if not all(hand for seat, hand in enumerate(layouts[0]) if seat not in out):
            return None
        return int(self._table.finish(call, np.array(layouts, np.int64).T.copy(), progress).max())

    def _from_call(self, bidding: BiddingModel, call: TrumpCall, hands: Hands) -> int | None:
        if (call, hands) not in self._contracts:
            self._contracts[call, hands] = self._with_best_discard(bidding, call, hands)
        return self._contracts[call, hands]

    def _with_best_discard(self, bidding: BiddingModel, call: TrumpCall, hands: Hands) -> int | None:
        table, dealer = self._table, bidding.dealer
        if not (table.dealer_picks_up(call, dealer) and hands[dealer]):
            return self.from_discard(call, dealer, hands[dealer], hands)
        six = hands[dealer] | table.deck.bit[bidding.up_card]
        discards = self._cards(hands[dealer] if table.rules.keep_upcard else six)
        return self._best(dealer, [self.from_discard(call, dealer, six ^ card, hands) for card in discards])

    def _best(self, seat: int, endings: list[int | None]) -> int | None:
        known = [number for number in endings if number is not None]
        if len(known) < len(endings):
            return None
        side, table = self._table.rules.side_of(seat), self._table.endings
        return max(known, key=lambda number: table.margin(table.all[number], side, self._tokens))

    def _cards(self, hand: int) -> list[int]:
        return [bit for bit in self._table.deck.bit.values() if bit & hand]


def with_hand(hands: Hands, seat: int, hand: int) -> Hands:
    return (*hands[:seat], hand, *hands[seat + 1 :])
