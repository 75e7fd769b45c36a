"""What is known of each hand: cards that are surely in it, and places for cards not yet seen."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from euchre_logs.replay.cards.half_known import Readings
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.rules.ranking import may_be

KITTY: Final = -1


class Hands(NamedTuple):
    """The hands at one point of a deal. Each sequence is by seat, with the kitty last.

    `known` and `vague` are the cards that no known play, gift or discard has used up. `vague` says no more
    than is certain: "?H" is a card that counts as a heart under every one of the seat's `readings`, and
    any other unseen card is "??".
    `lost` are the unknown cards given up before play, and `givers` those who gave a seat an unknown card.
    `doubts` counts cards that may not belong where they are, and `doubted_listings` has the finding that
    put a card's place in doubt. `free` counts the cards placed nowhere. `overfull` lists the seats that
    have shown more cards than a hand holds.
    """

    trump: str | None
    known: Sequence[Sequence[str]]
    vague: Sequence[Sequence[str]]
    readings: Sequence[Readings]
    lost: Sequence[Sequence[str]]
    givers: Sequence[Sequence[int]]
    doubts: Sequence[int]
    free: Mapping[str, int]
    doubted_listings: Mapping[str, PendingFinding]
    overfull: Sequence[int] = ()

    def candidates(self, seat: int | None, pattern: str) -> list[str]:
        """The cards that a seat's unknown card may be."""
        places = [*range(len(self.known))] if seat is None else [seat, *self.givers[seat]]
        cards = [card for place in places for card in self.known[place]]
        if any(self.vague[place] or self.doubts[place] for place in places):
            cards += [card for card, left in self.free.items() if left]
        return [card for card in cards if may_be(card, pattern, self.trump)]
