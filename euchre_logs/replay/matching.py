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
    if start is None:
        return False
    greedy: tuple[list[int], list[int]] | None = start
    for choice in choices:
        if greedy:
            greedy = next(filter(None, (search.narrowed(*greedy, each) for each in choice)), None)
    if greedy:
        return True
    viable = [[each for each in choice if search.narrowed(*start, each)] for choice in choices]
    return search.descend(*start, sorted(viable, key=len))


class _Search:
    def __init__(self) -> None:
        self.trials = 0
        self.tried = 0

    def descend(self, masks: list[int], cards: list[int], choices: Sequence[Choice]) -> bool:
        if not choices:
            return True
        states = (self.narrowed(masks, cards, narrowing) for narrowing in choices[0])
        return any(state and self.descend(*state, choices[1:]) for state in states)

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
