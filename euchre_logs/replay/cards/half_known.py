"""Half-known cards, such as "?H" and "A?": which of them a hand may still hold.

The ace of clubs, played from "A? ?C", may have been either. So each reading is kept, and none is chosen.
"""

from collections import Counter
from functools import reduce
from operator import and_

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.rules.ranking import left_bower, may_be

# The half-known cards that a hand has left, sorted, under each way to explain the cards seen from it.
Readings = frozenset[tuple[str, ...]]
UNBOUND: Readings = frozenset({()})


def is_half_known(card: str) -> bool:
    return "?" in card and card != UNKNOWN


def may_stand_for(written: str, card: str, trump: str | None) -> bool:
    """Whether a listed card may be this known one: "?D" or "?H" the left bower of hearts."""
    return may_be(card, written, trump) or may_be(card, written, "NT")


def may_be_same(first: str, second: str, trump: str | None) -> bool:
    """Whether two written cards, each known or not, may be one card."""
    if is_known(first) or is_known(second):
        return (
            may_stand_for(first, second, trump) if is_known(second) else may_stand_for(second, first, trump)
        )
    return all("?" in pair or pair[0] == pair[1] for pair in zip(first, second, strict=True))


def hidden_bower(written: str, trump: str | None) -> str:
    """The jack that a listed "?D" may be though it would not count as a diamond; empty if there is none."""
    jack = f"J{written[1]}"
    return jack if written[0] == "?" and (trump is None or jack == left_bower(trump)) else ""


def accounting_for(readings: Readings, card: str, trump: str | None) -> Readings:
    """The readings once a card is seen: any half-known card that fits may have been it."""
    after: set[tuple[str, ...]] = set()
    for left in readings:
        fitting = [at for at, written in enumerate(left) if may_stand_for(written, card, trump)]
        after.update([left[:at] + left[at + 1 :] for at in fitting] or [left])
    return frozenset(after)


def surely_left(readings: Readings) -> list[str]:
    """The half-known cards that every reading leaves in the hand."""
    return sorted(reduce(and_, map(Counter, readings)).elements())
