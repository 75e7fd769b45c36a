"""Whether every place can get a different card, under choices that narrow what the places may take."""

from collections.abc import Sequence
from typing import Final, TypeAlias

# A place's mask has a bit for each card that it may take. A narrowing is (place, mask) pairs.
Narrowing: TypeAlias = Sequence[tuple[int, int]]
Choice: TypeAlias = Sequence[Narrowing]

_MOST_TRIALS: Final = 20_000


class UndecidedError(Exception):
    """The search was stopped before it had an answer."""


def can_fill(masks: list[int], choices: Sequence[Choice]) -> bool:
    """Whether one narrowing can be picked from each choice so that a full matching remains."""
    search = _Search()
    start = search.narrowed(masks, [0] * len(masks), ())
    return start is not None and search.descend(*start, list(choices))


class _Search:
    def __init__(self) -> None:
        self.trials = 0
        self.tried = 0

    def descend(self, masks: list[int], cards: list[int], choices: list[Choice]) -> bool:
        """Branches on the choice where taking the first fit gets stuck, as that is where the conflict is."""
        stuck_at = self._first_fit(masks, cards, choices)
        if stuck_at is None:
            return True
        rest = choices[:stuck_at] + choices[stuck_at + 1 :]
        states = (self.narrowed(masks, cards, narrowing) for narrowing in choices[stuck_at])
        return any(state and self.descend(*state, rest) for state in states)

    def _first_fit(self, masks: list[int], cards: list[int], choices: list[Choice]) -> int | None:
        for index, choice in enumerate(choices):
            state = next(filter(None, (self.narrowed(masks, cards, each) for each in choice)), None)
            if state is None:
                return index
            masks, cards = state
        return None

    def narrowed(
        self, masks: list[int], cards: list[int], narrowing: Narrowing
    ) -> tuple[list[int], list[int]] | None:
        """The new masks and a card for each place, mended from the old matching; None if there is none."""
        self.trials += 1
        if self.trials > _MOST_TRIALS:
            raise UndecidedError
        masks = masks.copy()
        for place, mask in narrowing:
            masks[place] &= mask
        if 0 in masks:
            return None
        cards = [card & mask for card, mask in zip(cards, masks, strict=True)]
        for place in range(len(masks)):
            self.tried = 0
            if not cards[place] and not self._augment(masks, cards, place):
                return None
        return masks, cards

    def _augment(self, masks: list[int], cards: list[int], place: int) -> bool:
        if unused := masks[place] & ~sum(cards):
            cards[place] = unused & -unused
            return True
        while untried := masks[place] & ~self.tried:
            card = untried & -untried
            self.tried |= card
            if self._augment(masks, cards, cards.index(card)):
                cards[place] = card
                return True
        return False
