"""Hands as sets of bits, one for each card of the deck, and what they are under each trump."""

from collections.abc import Iterable
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from euchre_logs.analysis.compiling import Ints, compiled, trailing_zeros
from euchre_logs.analysis.solver import LANE_CARDS, LANE_WIDTH, TRUMP_LANE
from euchre_logs.model.cards import SUITS, printed_suit
from euchre_logs.rules.ranking import JOKER_SUIT, powers_under, suits_under
from euchre_logs.rules.ruleset import Ruleset


@compiled("void(int64[::1], int64[::1], int64[:])")
def _translate(hands: Ints, bit_for: Ints, out: Ints) -> None:
    for row in range(len(hands)):
        rest, translated = hands[row], 0
        while rest:
            translated |= bit_for[trailing_zeros(rest)]
            rest &= rest - 1
        out[row] = translated


class Deck:
    def __init__(self, rules: Ruleset) -> None:
        self.cards = rules.deck
        self.bit = {card: 1 << index for index, card in enumerate(self.cards)}
        self.everything = self.mask(self.cards)
        self.trumps: tuple[str, ...] = (*SUITS, *["NT"] * rules.notrump, *["NT-low"] * rules.notrump_low)
        self._suits = {trump: self._sort_into_suits(trump) for trump in self.trumps}
        self._solver_bits = {trump: self._place_in_lanes(trump) for trump in self.trumps}

    def mask(self, cards: Iterable[str]) -> int:
        return sum(self.bit[card] for card in set(cards))

    def cards_in(self, mask: int) -> list[str]:
        return [card for card in self.cards if self.bit[card] & mask]

    def printed(self, suit: str) -> int:
        return self.mask(card for card in self.cards if printed_suit(card) == suit)

    def suits(self, trump: str) -> list[list[str]]:
        """Each suit from its highest card down: the trumps, then the others. At no-trump the joker is one."""
        return self._suits[trump]

    def suit_like(self, card: str, trump: str) -> int:
        """The cards that count as the same suit as this one."""
        return next(self.mask(suit) for suit in self.suits(trump) if card in suit)

    def lowest_alike(self, card: str, trump: str, hand: int, gone: int) -> str:
        """The lowest card of the hand that no card of another hand separates from this one."""
        suit = next(suit for suit in self.suits(trump) if card in suit)
        run = takewhile(lambda each: self.bit[each] & (hand | gone), suit[suit.index(card) :])
        return [each for each in run if self.bit[each] & hand][-1]

    def holds_trump_trick(self, hands: Ints, against: Ints, trump: str) -> NDArray[np.bool_]:
        """Whether each hand has a low trump to spare for each one `against` it that beats its best."""
        bits = np.array([self.bit[card] for card in self.suits(trump)[0]], np.int64)[:, None]
        own = hands & bits != 0
        higher = (against & bits != 0) & (own.cumsum(axis=0) == 0)
        return np.array(higher.sum(axis=0) < own.sum(axis=0))

    def for_solver(self, hands: Ints, trump: str, out: Ints) -> None:
        _translate(hands, self._solver_bits[trump], out)

    def solver_mask(self, cards: Iterable[str], trump: str) -> int:
        return sum(int(self._solver_bits[trump][self.cards.index(card)]) for card in cards)

    def _sort_into_suits(self, trump: str) -> list[list[str]]:
        top = trump if trump in SUITS else JOKER_SUIT
        counts_as = suits_under(trump)
        return [
            sorted(
                (card for card in self.cards if counts_as[card] == suit),
                key=powers_under(trump, suit).__getitem__,
                reverse=True,
            )
            for suit in (top, *(suit for suit in SUITS if suit != top))
        ]

    def _place_in_lanes(self, trump: str) -> Ints:
        bits = {
            card: 1 << ((TRUMP_LANE - lane) * LANE_WIDTH + LANE_CARDS - 1 - depth)
            for lane, suit in enumerate(self.suits(trump))
            for depth, card in enumerate(suit)
        }
        return np.array([bits[card] for card in self.cards], np.int64)
