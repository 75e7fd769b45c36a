"""How players tend to bid. This weighs the layouts, and bids for the others after a choice."""

from typing import Final

import numpy as np

from euchre_logs.review.bidding import Bidding, Call, Stage
from euchre_logs.review.compiling import Floats, Ints
from euchre_logs.review.table import Table
from euchre_logs.rules.ranking import SAME_COLOUR

# The strength at which half of all players call, by seat from the dealer's left; the dealer is last.
_TO_ORDER: Final = {2: (150, 160), 3: (215, 220, 220), 4: (225, 185, 240, 185)}
_TO_NAME: Final = {2: (135, 135), 3: (205, 205, 205), 4: (175, 175, 185, 175)}
_TO_GO_ALONE: Final = 265
_TO_DEFEND_ALONE: Final = 300
# The share of the up-card's points above those of a low trump that counts for or against an order.
_UP_CARD_SHARE: Final = 0.5
_LOW_TRUMP: Final = 50
# The dealer's opponents favour the turned-down suit's colour, and the dealer's side shuns it.
_NEXT_SUIT_POINTS: Final = 20
# So many points more make a call e times as likely against a pass.
_CALL_SPREAD: Final = 18.0
_ALONE_SPREAD: Final = 20.0
# Not quite zero, so that a stuck dealer always has a call.
_BARRED: Final = 1e-12


def call_chances(table: Table, bidding: Bidding, stage: Stage, seat: int, hands: Ints) -> dict[str, Floats]:
    """The chance of each of the speaker's moves, with each of the `hands`."""
    moves = bidding.moves(stage, seat)
    if stage.call:
        return _answer_chances(table, bidding, stage.call, seat, hands, list(moves))
    calls = {action: after.call for action, after in moves.items() if after.call}
    by_trump = {call.trump: call for call in calls.values()}
    strength = {trump: _strength(table, bidding, call, seat, hands) for trump, call in by_trump.items()}
    odds = {
        trump: np.exp((strength[trump] - _threshold(table, bidding, call)) / _CALL_SPREAD)
        * np.where(hands & table.cards_needed(bidding, trump), 1.0, _BARRED)
        for trump, call in by_trump.items()
    }
    total = sum(odds.values(), np.full(len(hands), float(len(calls) < len(moves))))
    chances = {action: 1 / total for action in moves if action not in calls}
    for action, call in calls.items():
        chances[action] = odds[call.trump] / total
        if sum(other.trump == call.trump for other in calls.values()) > 1:
            margin = (strength[call.trump] - _TO_GO_ALONE) / _ALONE_SPREAD
            chances[action] *= _logistic(margin if call.alone else -margin)
    return chances


def makers_chance(table: Table, call: Call, hands: Ints) -> Floats:
    """The chance of a call, where the record tells too little to say from which seat or in which round."""
    if call.alone:
        return _logistic((table.strength[call.trump].of(hands) - _TO_GO_ALONE) / _ALONE_SPREAD)
    return _logistic((table.strength[call.trump].of(hands) - _TO_NAME[table.rules.players][0]) / _CALL_SPREAD)


def _answer_chances(
    table: Table, bidding: Bidding, call: Call, seat: int, hands: Ints, actions: list[str]
) -> dict[str, Floats]:
    needed = _TO_GO_ALONE if seat in table.rules.partners_of(call.maker) else _TO_DEFEND_ALONE
    alone = _logistic((_strength(table, bidding, call, seat, hands) - needed) / _ALONE_SPREAD)
    return dict(zip(actions, (1 - alone, alone), strict=True))


def _strength(table: Table, bidding: Bidding, call: Call, seat: int, hands: Ints) -> Floats:
    strength = table.strength[call.trump]
    if call.ordered and seat == bidding.dealer:
        hands = strength.after_discard(hands | table.deck.bit[bidding.up_card])
    return strength.of(hands)


def _threshold(table: Table, bidding: Bidding, call: Call) -> float:
    players = table.rules.players
    position = (call.maker - bidding.dealer - 1) % players
    with_dealer = 1 if table.rules.side_of(call.maker) == table.rules.side_of(bidding.dealer) else -1
    if not call.ordered:
        is_next = call.trump == SAME_COLOUR[bidding.turned]
        return _TO_NAME[players][position] + with_dealer * is_next * _NEXT_SUIT_POINTS
    gift = table.strength[call.trump].of_card[bidding.up_card] - _LOW_TRUMP
    return _TO_ORDER[players][position] - with_dealer * (call.maker != bidding.dealer) * _UP_CARD_SHARE * gift


def _logistic(values: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(values / 2)
