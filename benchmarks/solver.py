"""The compiled solver beside an alpha-beta search in plain Python. Target: at least 90 times as fast.

Both find the points of the same random deals from the opening lead, and must agree. The plain search is
no straw man: it has bitboards, yes-or-no searches for three and five tricks, one card of each run, move
ordering and cut-offs for sure tricks.
"""

import time
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from benchmarks.commands import verdict
from euchre_logs.analysis.bidding import TrumpCall
from euchre_logs.analysis.layouts import Layouts, Place
from euchre_logs.analysis.table import Progress, RuleTables
from euchre_logs.rules.ruleset import Ruleset

TARGET = 90
BATCHES, ROUNDS = 40, 5
PLAIN_DEALS, COMPILED_DEALS = 50, 5000
CALL = TrumpCall(0, "S", ordered=False)
TABLE = RuleTables(Ruleset())

# The plain search numbers the cards from the lowest up, with trumps last.
_SUITS = [suit[::-1] for suit in reversed(TABLE.deck.suits(CALL.trump))]
_BIT = {card: 1 << index for index, card in enumerate(card for suit in _SUITS for card in suit)}
_SUIT_MASKS = [sum(_BIT[card] for card in suit) for suit in _SUITS]
_SUIT_OF = {bit: mask for mask in _SUIT_MASKS for bit in _BIT.values() if bit & mask}
_TRUMPS = _SUIT_MASKS[-1]


@cache
def _moves_in_suit(cards: int, live: int) -> tuple[int, ...]:
    """The lowest card of each run."""
    in_order = [bit for bit in _BIT.values() if bit & live]
    return tuple(
        bit for below, bit in zip([0, *in_order], in_order, strict=False) if bit & cards and not below & cards
    )


@cache
def _sure_tricks(mine: int, theirs: int) -> int:
    ahead = sure = 0
    for bit in reversed(_BIT.values()):
        ahead += bool(bit & mine) - bool(bit & theirs)
        sure = max(sure, ahead)
    return sure


def _moves(hand: int, suit: int, live: int) -> tuple[int, ...]:
    """From the lowest up, so trumps come last."""
    if hand & suit:
        return _moves_in_suit(hand & suit, live & suit)
    moves: tuple[int, ...] = ()
    for mask in _SUIT_MASKS:
        if hand & mask:
            moves += _moves_in_suit(hand & mask, live & mask)
    return moves


def _winner_first(cards: tuple[int, ...], beating: int) -> tuple[int, ...]:
    for index, card in enumerate(cards):
        if card & beating:
            return cards[index:] + cards[:index]
    return cards


def _takes(a: int, b: int, c: int, d: int, need: int, left: int) -> bool:
    """Can `a`, on lead, and `c` take `need` of the `left` tricks?"""
    if need <= 0:
        return True
    if left == 1:
        counting = _SUIT_OF[a] | _TRUMPS
        return (a | c) & counting > (b | d) & counting
    ours, theirs = (a | c) & _TRUMPS, (b | d) & _TRUMPS
    if _sure_tricks(a & _TRUMPS, theirs) >= need or _sure_tricks(c & _TRUMPS, theirs) >= need:
        return True
    if _sure_tricks(b & _TRUMPS, ours) > left - need or _sure_tricks(d & _TRUMPS, ours) > left - need:
        return False
    winning, losing = [], []
    for lead in _moves(a, 0, a | b | c | d):
        suit = _SUIT_OF[lead]
        threat = (b & suit or b & _TRUMPS) | (d & suit or d & _TRUMPS)
        (winning if lead | (c & suit or c & _TRUMPS) > threat else losing).append(lead)
    if winning and need == 1:
        return True
    leads = winning if need == left else winning + losing
    return any(_lead_succeeds(a, b, c, d, lead, need, left) for lead in leads)


def _lead_succeeds(a: int, b: int, c: int, d: int, lead: int, need: int, left: int) -> bool:
    suit, live, w = _SUIT_OF[lead], a | b | c | d, a ^ lead
    counting, seconds = suit | _TRUMPS, _moves(b, suit, live)
    thirds, fourths = _moves(c, suit, live), _moves(d, suit, live)
    our_top, their_top = max(lead, thirds[-1] & counting), fourths[-1] & counting
    for second in seconds if their_top > our_top else _winner_first(seconds, counting & -our_top):
        theirs, x = second & counting, b ^ second
        threat = theirs if theirs > their_top else their_top
        for third in _winner_first(thirds, counting & -threat) if threat > lead else thirds:
            ours, y = third if third & counting > lead else lead, c ^ third
            for fourth in _winner_first(fourths, counting & -ours) if ours > theirs else fourths:
                z, last = d ^ fourth, fourth & counting
                if ours > theirs and ours > last:
                    good = (
                        _takes(w, x, y, z, need - 1, left - 1)
                        if ours == lead
                        else _takes(y, z, w, x, need - 1, left - 1)
                    )
                elif theirs > last:
                    good = not _takes(x, y, z, w, left - need, left - 1)
                else:
                    good = not _takes(z, w, x, y, left - need, left - 1)
                if not good:
                    break
            else:
                break
        else:
            return False
    return True


def plain_points(deals: list[list[int]], leader: int) -> list[int]:
    """For seats 0 and 2, who made trump."""

    def reach(hands: list[int], tricks: int) -> bool:
        a, b, c, d = hands[leader:] + hands[:leader]
        return not _takes(a, b, c, d, 6 - tricks, 5) if leader % 2 else _takes(a, b, c, d, tricks, 5)

    return [-2 if not reach(hands, 3) else 2 if reach(hands, 5) else 1 for hands in deals]


def _seconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def main() -> None:
    layouts = Layouts([*[Place(0, 5)] * 4, Place(0, 4)], TABLE.deck.everything)
    points = np.array([TABLE.endings.margin(ending, 0, (0, 0)) for ending in TABLE.endings.all])
    rng, plain_time, compiled_time = np.random.default_rng(0), 0.0, 0.0
    for batch in range(BATCHES):
        hands, leader = layouts.draw(rng, COMPILED_DEALS)[:4], batch % 4
        deals = [
            [sum(_BIT[card] for card in TABLE.deck.cards_in(hand)) for hand in deal]
            for deal in hands.T[:PLAIN_DEALS].tolist()
        ]
        plain, compiled = (
            partial(plain_points, deals, leader),
            partial(TABLE.finish, CALL, hands, Progress(leader)),
        )
        if plain() != points[compiled()[0, :PLAIN_DEALS]].tolist():
            raise SystemExit("the two solvers disagree")
        # The two take turns, and the best round of each counts, so that the machine's noise does not.
        rounds = [(_seconds(plain), _seconds(compiled)) for _ in range(ROUNDS)]
        plain_time += min(each for each, _ in rounds)
        compiled_time += min(each for _, each in rounds)
    plain_rate, compiled_rate = BATCHES * PLAIN_DEALS / plain_time, BATCHES * COMPILED_DEALS / compiled_time
    ratio = compiled_rate / plain_rate
    print(f"Plain Python {plain_rate:9,.0f} deals a second, over {BATCHES * PLAIN_DEALS:,} deals")
    print(f"Compiled     {compiled_rate:9,.0f} deals a second, over {BATCHES * COMPILED_DEALS:,} deals")
    print(f"Ratio        {ratio:9.0f} {verdict(ratio >= TARGET)}")


if __name__ == "__main__":
    main()
