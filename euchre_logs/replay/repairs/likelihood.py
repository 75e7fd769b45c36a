"""What makes one slip of a card likelier than another."""

from collections.abc import Sequence
from itertools import pairwise

from euchre_logs.model.cards import RANKS
from euchre_logs.rules.ranking import SAME_COLOUR


def likeness(written: str, meant: str) -> float:
    """How easily one card is written for another: most of all for its twin in the same colour."""
    if written[0] == meant[0]:
        return 3 if SAME_COLOUR.get(written[1]) == meant[1] else 2
    if written[1] == meant[1]:
        return 2 if abs(RANKS.find(written[0]) - RANKS.find(meant[0])) == 1 else 1.5
    return 1


def disorder(cards: Sequence[str]) -> int:
    """0 for a hand that is listed suit by suit, with its ranks all rising or all falling."""
    steps = [
        RANKS.find(one[0]) - RANKS.find(other[0]) for one, other in pairwise(cards) if one[1] == other[1]
    ]
    broken_suits = len(cards) - len(steps) - len({card[1] for card in cards})
    return broken_suits + min(sum(step >= 0 for step in steps), sum(step <= 0 for step in steps))
