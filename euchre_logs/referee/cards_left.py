"""The cards still to be played, as far as they are known, and which of them a seat may play next.

This carries the replay's hands on from card to card, and asks the replay's matching whether a layout fits.
"""

from collections.abc import Mapping
from typing import NamedTuple

from euchre_logs.replay.cards.matching import can_fill


class Hand(NamedTuple):
    """A seat's `known` cards and its number of `unseen` ones. It has given up `lost` of these, face down.

    `voids` are the suits that it has failed to follow.
    """

    known: tuple[str, ...]
    unseen: int = 0
    lost: int = 0
    voids: frozenset[str] = frozenset()

    def after(self, card: str, suit: str, led: str | None) -> "Hand":
        voids = self.voids if led in (None, suit) else self.voids | {led}
        if card in self.known:
            return Hand(_without(self.known, card), self.unseen, self.lost, voids)
        return Hand(self.known, self.unseen - 1, self.lost, voids)


class CardsLeft(NamedTuple):
    """`hands` has None for a seat whose plays only a replay can judge. `free` cards are placed nowhere."""

    suits: Mapping[str, str]
    hands: tuple[Hand | None, ...]
    free: tuple[str, ...] = ()

    def after(self, seat: int, card: str, lead: str | None) -> "CardsLeft":
        suits, hands, free = self
        hand = hands[seat]
        assert hand is not None
        left = hand.after(card, suits[card], lead and suits[lead])
        free = free if card in hand.known else _without(free, card)
        return CardsLeft(suits, (*hands[:seat], left, *hands[seat + 1 :]), free)

    def playable(self, seat: int, lead: str | None) -> list[str]:
        """The cards after which some layout still fits. Of those that are alike, one is tried."""
        suits, hand = self.suits, self.hands[seat]
        assert hand is not None
        led, free = lead and suits[lead], self.free if hand.unseen else ()
        masks: dict[str, int] = {}
        for bit, card in enumerate(free):
            masks[suits[card]] = masks.get(suits[card], 0) | 1 << bit
        others = [each for at, each in enumerate(self.hands) if free and each and at != seat]
        taken = [place for each in others for place in self._places(each, masks)]

        def fits(card: str) -> bool:
            if suits[card] in hand.voids:
                return False
            places = self._places(hand.after(card, suits[card], led), masks) + taken
            if card not in hand.known:
                places.append(masks[suits[card]])
            return can_fill(places, ())

        legal: list[str] = []
        for cards in (hand.known, [card for card in free if card not in hand.known]):
            one_of_each = {suits[card]: card for card in cards}
            fitting = {suit for suit, card in one_of_each.items() if fits(card)}
            legal += [card for card in dict.fromkeys(cards) if suits[card] in fitting]
        return legal

    def _places(self, hand: Hand, masks: Mapping[str, int]) -> list[int]:
        """For each unseen card that a hand must still play, the free cards that it may be."""
        if not hand.voids:
            return []  # it can take whatever the others leave
        given_up = len([card for card in hand.known if self.suits[card] in hand.voids])
        if given_up > hand.lost:
            return [0]  # a renege, which no card can mend
        allowed = sum([mask for suit, mask in masks.items() if suit not in hand.voids])
        return [allowed] * (hand.unseen - hand.lost + given_up)


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
