"""What is known of each hand: cards that are surely in it, and places for cards not yet seen."""

from collections.abc import Container
from typing import Final

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.replay.cards.deck_check import listed_cards
from euchre_logs.replay.table import Table
from euchre_logs.rules.ranking import may_be

KITTY: Final = -1


class Hands:
    """Each list is by seat, with the kitty last.

    `known` and `vague` ("??", "?H") are the cards that no known play, gift or discard has used up.
    `lost` are the unknown cards given up before play, and `givers` those who gave a seat an unknown card.
    `doubts` counts cards that may not belong where they are. `free` counts the cards placed nowhere.
    """

    def __init__(self, table: Table) -> None:
        setting, record = table.setting, table.record
        places = range(len(setting.players) + 1)
        self.trump = table.trump
        self.known: list[list[str]] = [[] for _ in places]
        self.vague = [[UNKNOWN] * table.rules.tricks for _ in places]
        self.vague[KITTY] = [UNKNOWN] * table.rules.hidden_cards
        self.lost: list[list[str]] = [[] for _ in places]
        self.givers: list[list[int]] = [[] for _ in places]
        self.doubts = [0] * len(places)
        self.free = setting.deck.copy()
        self.overfull: int | None = None  # a seat that has shown more cards than a hand holds
        for listing in record.listings:
            if listing.type != "up-card":
                seat = setting.seat_of[listing.player] if listing.type == "hand" else KITTY
                self._list(seat, listed_cards(table, listing), table.doubted_listings)

    def _list(self, seat: int, cards: tuple[str, ...], doubted: Container[str]) -> None:
        size, free = len(self.vague[seat]), self.free
        known = self.known[seat] = [card for card in cards if card in free and card not in doubted]
        for card in known:
            free[card] -= 1
        partial = [card for card in cards if card not in free and "?" in card and card != UNKNOWN]
        self.vague[seat] = partial + [UNKNOWN] * (size - len(known) - len(partial))
        self.doubts[seat] = max(len(cards) - size, 0)

    def add(self, seat: int, card: str) -> None:
        """Put a card that lay face up into a hand."""
        if self.free.get(card):
            self.free[card] -= 1
            self.known[seat].append(card)
        else:
            self.vague[seat].append(UNKNOWN if is_known(card) else card)

    def take(self, seat: int, card: str, asked: tuple[int, ...] = ()) -> bool:
        """Take a known card from a hand, or from one that gave it an unknown card; False if none has it."""
        known = self.known[seat]
        if card in known:
            known.remove(card)
            return True
        vague = self.vague[seat]
        if vague and self.free.get(card):
            # Partly known places come first in the list, and are the better fit.
            for pattern in vague:
                if pattern == UNKNOWN or self._fits(card, pattern):
                    vague.remove(pattern)
                    self.free[card] -= 1
                    return True
        givers = self.givers[seat]
        for giver in dict.fromkeys(givers):
            if giver not in (seat, *asked) and self.take(giver, card, (seat, *asked)):
                givers.remove(giver)
                return True
        return False

    def reveal(self, seat: int, card: str) -> bool:
        """Learn that a hand holds a card; False if it cannot."""
        held = self.take(seat, card)
        if held:
            self.known[seat].append(card)
        return held

    def doubt(self, card: str) -> None:
        """A finding rests on where this card was placed, so it is no longer evidence there."""
        for known, vague in zip(self.known, self.vague, strict=True):
            if card in known:
                known.remove(card)
                vague.append(UNKNOWN)
                self.free[card] += 1

    def candidates(self, seat: int | None, pattern: str) -> list[str]:
        """The cards that a seat's unknown card may be."""
        places = [*range(len(self.known))] if seat is None else [seat, *self.givers[seat]]
        cards = [card for place in places for card in self.known[place]]
        if any(self.vague[place] or self.doubts[place] for place in places):
            cards += [card for card, left in self.free.items() if left]
        return [card for card in cards if may_be(card, pattern, self.trump)]

    def _fits(self, card: str, pattern: str) -> bool:
        # A hand is listed before trump is made, so its "?D" may be the left bower of hearts.
        return may_be(card, pattern, self.trump) or may_be(card, pattern, "NT")
