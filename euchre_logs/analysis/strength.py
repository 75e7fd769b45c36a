"""How good a hand looks to a player under one trump, in points of which about 100 make a trick.

This stands in for the judgement of the other players. It never values the choice under review.
"""

import math
from typing import Final

import numpy as np

from euchre_logs.analysis.compiling import Floats, Ints, compiled, count_bits, helper, trailing_zeros
from euchre_logs.analysis.deck import Deck
from euchre_logs.model.cards import SUITS

# From the highest card of a suit down; the last figure holds for all lower cards.
_TRUMP_POINTS: Final = (100, 82, 66, 58, 52, 48, 46)
_PLAIN_POINTS: Final = (45, 14, 6, 3, 1, 0)
_NO_TRUMP_POINTS: Final = (80, 34, 14, 6, 2, 0)
# For each suit that the hand lacks, times its trumps, up to two.
_VOID_POINTS: Final = 7
# A discard that leaves this many points less is made e times less often.
_DISCARD_SPREAD: Final = 10.0


@helper
def _void_points(hand: int, suits: Ints) -> int:
    voids = 0
    for index in range(1, len(suits)):
        voids += hand & suits[index] == 0
    return voids * _VOID_POINTS * min(count_bits(hand & suits[0]), 2)


@helper
def _card_points(hand: int, points: Ints) -> int:
    total = 0
    while hand:
        total += points[trailing_zeros(hand)]
        hand &= hand - 1
    return total


@compiled("void(int64[::1], int64[::1], int64[::1], float64[::1])")
def _rate(hands: Ints, points: Ints, suits: Ints, out: Floats) -> None:
    for row in range(len(hands)):
        out[row] = _card_points(hands[row], points) + _void_points(hands[row], suits)


@compiled("void(int64[::1], int64, int64[::1], int64[::1], int64[::1])")
def _drop_worst(hands: Ints, keep: int, points: Ints, suits: Ints, out: Ints) -> None:
    for row in range(len(hands)):
        rest, best = hands[row] & ~keep, -1000
        while rest:
            kept = hands[row] ^ (rest & -rest)
            gain = _void_points(kept, suits) - points[trailing_zeros(rest)]
            if gain > best:
                best, out[row] = gain, kept
            rest &= rest - 1


@compiled("void(int64[::1], int64[::1], int64[::1], int64[::1], float64[::1], float64[::1])")
def _discard_chance(kept: Ints, discards: Ints, points: Ints, suits: Ints, odds: Floats, out: Floats) -> None:
    for row in range(len(kept)):
        rest = hand = kept[row] | discards[row]
        total = chosen = 0.0
        while rest:
            card = rest & -rest
            appeal = odds[_void_points(hand ^ card, suits) - points[trailing_zeros(rest)] + _TRUMP_POINTS[0]]
            total += appeal
            chosen += appeal * (card == discards[row])
            rest ^= card
        out[row] = chosen / total


_DISCARD_ODDS: Final = np.array([math.exp(gain / _DISCARD_SPREAD) for gain in range(2 * _TRUMP_POINTS[0])])


class Strength:
    def __init__(self, deck: Deck, trump: str) -> None:
        plain = _PLAIN_POINTS if trump in SUITS else _NO_TRUMP_POINTS
        self.of_card = {
            card: scale[min(depth, len(scale) - 1)]
            for index, suit in enumerate(deck.suits(trump))
            for scale in [plain if index else _TRUMP_POINTS]
            for depth, card in enumerate(suit)
        }
        self._points = np.array([self.of_card[card] for card in deck.cards], np.int64)
        self._suits = np.array([deck.mask(suit) for suit in deck.suits(trump)], np.int64)

    def of(self, hands: Ints) -> Floats:
        out = np.empty(len(hands))
        _rate(hands, self._points, self._suits, out)
        return out

    def after_discard(self, hands: Ints, keep: int = 0) -> Ints:
        """Each hand less the card that it misses least, which is not `keep`."""
        out = np.empty_like(hands)
        _drop_worst(hands, keep, self._points, self._suits, out)
        return out

    def best_cards(self, hands: Ints) -> Ints:
        out = np.empty_like(hands)
        _drop_worst(hands, 0, -self._points, self._suits[:1], out)
        return hands ^ out

    def discard_chance(self, kept: Ints, discards: Ints) -> Floats:
        out = np.empty(len(kept))
        _discard_chance(kept, discards, self._points, self._suits, _DISCARD_ODDS, out)
        return out
