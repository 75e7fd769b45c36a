"""Draw layouts of the unseen cards that fit what one player knows.

The layouts that fit are counted and numbered, so a random number gives each the same chance, and none
has to be thrown away however tight the voids are.
"""

import math
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from euchre_logs.analysis.compiling import Floats, Ints, compiled

# Candidates drawn for each layout that is solved: at first, and at most.
_FIRST_POOL: Final = 3
_LARGEST_POOL: Final = 48


class Place(NamedTuple):
    """A hand or a pile: the cards `known` to be in it, `room` for unseen ones, and those `barred` from it."""

    known: int
    room: int
    barred: int = 0


@compiled("void(int64[::1], int64[::1], int64[::1], int64[::1], int64[:, ::1])")
def _count(cards: Ints, rooms: Ints, strides: Ints, barred: Ints, ways: Ints) -> None:
    """A state is the room left in each place. `ways[state, p]` counts layouts with the next card in 0..p."""
    ways[0, len(rooms) - 1] = 1
    left = np.zeros(len(rooms), np.int64)
    undealt = 0
    for state in range(1, len(ways)):
        place = 0
        while left[place] == rooms[place]:
            undealt -= left[place]
            left[place] = 0
            place += 1
        left[place] += 1
        undealt += 1
        total = 0
        for place in range(len(rooms)):
            if left[place] and not barred[place] & cards[undealt - 1]:
                total += ways[state - strides[place], len(rooms) - 1]
            ways[state, place] = total


@compiled("void(int64[::1], int64[::1], int64[::1], int64[:, ::1], int64[::1], int64[:, ::1])")
def _deal(cards: Ints, strides: Ints, rows: Ints, ways: Ints, numbers: Ints, out: Ints) -> None:
    """Add the numbered layouts to `out`. Going card by card lets the processor overlap the layouts."""
    states = np.full(len(numbers), len(ways) - 1)
    for index in range(len(cards) - 1, -1, -1):
        for column in range(len(numbers)):
            state, number = np.uint64(states[column]), numbers[column]
            place = before = 0
            for candidate in range(len(strides) - 1):
                passed = number >= ways[state, candidate]
                place += passed
                before = max(before, ways[state, candidate] * passed)
            numbers[column] = number - before
            states[column] -= strides[np.uint64(place)]
            out[np.uint64(rows[np.uint64(place)]), column] |= cards[index]


class Layouts:
    """All ways to fill the places with the deck's other cards. A batch has a row for each place."""

    def __init__(self, places: Sequence[Place], deck: int) -> None:
        self._known = np.array([[place.known] for place in places], np.int64)
        unseen = deck & ~sum(place.known for place in places)
        self._cards = np.array(
            [1 << bit for bit in range(unseen.bit_length()) if unseen >> bit & 1], np.int64
        )
        self._rows = np.array([row for row, place in enumerate(places) if place.room], np.int64)
        rooms, barred = np.array([places[row][1:] for row in self._rows], np.int64).T.copy()
        self._strides = np.cumprod(rooms + 1) // (rooms + 1)
        self._ways = np.zeros((math.prod(rooms + 1), len(rooms)), np.int64)
        if min(rooms) > 0 and sum(rooms) == len(self._cards):
            _count(self._cards, rooms, self._strides, barred, self._ways)
        self.count = int(self._ways[-1, -1])

    def numbered(self, numbers: Ints) -> Ints:
        out = np.repeat(self._known, len(numbers), axis=1)
        _deal(self._cards, self._strides, self._rows, self._ways, numbers.copy(), out)
        return out

    def draw(self, rng: np.random.Generator, size: int) -> Ints:
        return self.numbered(rng.integers(self.count, size=size))

    def draw_weighted(
        self, rng: np.random.Generator, size: int, likelihood: Callable[[Ints], Floats]
    ) -> tuple[Ints, Floats]:
        """`size` layouts and their weights, which add up to the number of equal layouts that they are worth.

        Solving costs far more than drawing, so many are drawn and the unlikely ones are thinned out.
        """
        pool = self.draw(rng, _FIRST_POOL * size)
        weights = likelihood(pool)
        while _worth(weights) < size / 2 and len(weights) < _LARGEST_POOL * size:
            more = self.draw(rng, len(weights))
            pool, weights = np.hstack((pool, more)), np.concatenate((weights, likelihood(more)))
        chosen, weights = _thin(rng, weights, size)
        return np.ascontiguousarray(pool[:, chosen]), weights * (_worth(weights) / weights.sum())


def _worth(weights: Floats) -> float:
    return float(weights.sum() ** 2 / np.square(weights).sum())


def _thin(rng: np.random.Generator, weights: Floats, size: int) -> tuple[Ints, Floats]:
    """Keep the heavy layouts as they are, and the light ones by lot at a common weight, without bias."""
    ascending = np.sort(weights)
    # The common weight if the 0, 1, 2... heaviest are kept; the first that fits is the one.
    levels = np.cumsum(ascending)[: -size - 1 : -1] / np.arange(size, 0, -1)
    level = levels[np.argmax(ascending[: -size - 1 : -1] <= levels)]
    marks = np.cumsum(np.minimum(weights / level, 1))
    chosen = np.searchsorted(marks[:-1], np.arange(size) + rng.random())
    return chosen, np.maximum(weights[chosen], level)
