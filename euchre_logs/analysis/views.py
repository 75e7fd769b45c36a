"""What one player knew at one moment, and so which layouts fit and how likely each is.

A view is built from that player's own cards and from what all saw. Nothing else of the record reaches
the sampling, so the expected values cannot depend on the hidden hands.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

import numpy as np

from euchre_logs.analysis.compiling import Floats, Ints
from euchre_logs.analysis.endings import TRICKS
from euchre_logs.analysis.habits import bid_likelihood, makers_likelihood
from euchre_logs.analysis.history import History
from euchre_logs.analysis.layouts import Layouts, Place
from euchre_logs.analysis.table import RuleTables

# The rows of a batch of layouts that follow those of the seats.
DISCARD: Final = -3
UNDER: Final = -2
KITTY: Final = -1
_CARDS_UNDER: Final = 3


@dataclass(frozen=True)
class View:
    """`known` and `voids` are by row. Once `in_play`, the seats' rows are the hands at the first lead."""

    table: RuleTables
    seat: int
    history: History
    known: Mapping[int, int]
    went_under: bool = False
    in_play: bool = False
    voids: Mapping[int, int] = field(default_factory=dict)

    @cached_property
    def layouts(self) -> Layouts:
        everything = self.table.deck.everything
        usual = Layouts(self._places(follow_up_card=True), everything)
        return usual if usual.count else Layouts(self._places(follow_up_card=False), everything)

    def likelihood(self, layouts: Ints) -> Floats:
        """How well each layout explains the others' bids and the dealer's discard."""
        table, (bidding, said, call) = self.table, self.history
        weights = np.ones(layouts.shape[1])
        if bidding is None:
            return makers_likelihood(table, call, layouts[call.maker]) if call else weights
        for stage, seat, action, _ in said:
            if seat != self.seat:
                hands = layouts[seat] | layouts[DISCARD] if seat == bidding.dealer else layouts[seat]
                weights *= bid_likelihood(table, bidding, stage, seat, action, hands)
        if call and self._discarded:
            weights *= table.strength[call.trump].discard_chance(layouts[bidding.dealer], layouts[DISCARD])
        return weights

    @property
    def _discarded(self) -> bool:
        bidding, _, call = self.history
        return bool(self.in_play and bidding and call and self.table.dealer_picks_up(call, bidding.dealer))

    def _places(self, follow_up_card: bool) -> Sequence[Place]:
        """A card that was taken up is in one of few places, unless `follow_up_card` is off."""
        table, bidding = self.table, self.history.bidding
        sizes = dict.fromkeys(range(table.rules.players), TRICKS)
        sizes |= {DISCARD: int(self._discarded), UNDER: self.went_under * _CARDS_UNDER, KITTY: 0}
        known = {row: self.known.get(row, 0) for row in sizes}
        barred = {row: self.voids.get(row, 0) for row in sizes}
        barred[UNDER] = table.deck.mask(card for card in table.deck.cards if card[0] not in "9T")
        up_card = table.deck.bit[bidding.up_card] & ~sum(known.values()) if bidding else 0
        if not self._discarded:
            known[KITTY] |= up_card
        elif follow_up_card:
            for row in sizes.keys() - self._rows_for_up_card():
                barred[row] |= up_card
        rooms = {row: max(size - known[row].bit_count(), 0) for row, size in sizes.items()}
        rooms[KITTY] = len(table.deck.cards) - sum(known.values()).bit_count() - sum(rooms.values())
        return [Place(known[row], rooms[row], barred[row]) for row in sizes]

    def _rows_for_up_card(self) -> set[int]:
        rules, (bidding, _, call) = self.table.rules, self.history
        rows = set() if rules.keep_upcard else {DISCARD}
        if bidding and call:
            rows.add(bidding.dealer)
            if call.alone and rules.partners_best and bidding.dealer in rules.partners_of(call.maker):
                rows.add(call.maker)
        return rows
