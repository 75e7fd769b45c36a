"""Exact play with all cards open: an alpha-beta search over bitboards, compiled by numba.

A hand is an integer with a lane of bits for each suit, low card first, and trumps in the top lane, so
that of two cards that may take a trick the larger number does. There are always four places, and the
sides alternate. An empty hand sits out, which also serves for two and three players.
"""

from typing import Final

import numpy as np

from euchre_logs.analysis.compiling import Ints, compiled, count_bits, helper, leading_zeros, trailing_zeros

LANE_WIDTH: Final = 12
# The top bit of a lane stays clear, to stop carries.
LANE_CARDS: Final = LANE_WIDTH - 1
TRUMP_LANE: Final = 4
# A goal is a number of tricks for the makers, or this: three, with one of the first two among them.
NO_FAST_BREAK: Final = -3

_LANES: Final = [((1 << LANE_CARDS) - 1) << (lane * LANE_WIDTH) for lane in range(TRUMP_LANE + 1)]
_CARDS: Final = sum(_LANES)
_GUARDS: Final = _CARDS << 1 & ~_CARDS
_TRUMPS: Final = _LANES[TRUMP_LANE]
_SUIT_OF_BIT: Final = np.repeat(_LANES, LANE_WIDTH)
_KEEP_2, _KEEP_4, _KEEP_8 = (sum(lane >> step & lane for lane in _LANES) for step in (2, 4, 8))
_TOP_TRUMPS: Final = 7
_TOP_SHIFT: Final = TRUMP_LANE * LANE_WIDTH + LANE_CARDS - _TOP_TRUMPS


def _sure_trump_tricks() -> Ints:
    """By their top trumps and mine: how many of mine are left when each of theirs beats one that it can."""
    theirs, mine = np.divmod(np.arange(1 << 2 * _TOP_TRUMPS), 1 << _TOP_TRUMPS)
    ahead = sure = np.zeros_like(mine)
    for bit in reversed(range(_TOP_TRUMPS)):
        ahead = ahead + (mine >> bit & 1) - (theirs >> bit & 1)
        sure = np.maximum(sure, ahead)
    return sure


_SURE: Final = _sure_trump_tricks().astype(np.int8)


@helper
def _sure_tricks(one: int, partner: int, others: int) -> int:
    row = others >> _TOP_SHIFT << _TOP_TRUMPS
    return int(max(_SURE[np.uint64(row | one >> _TOP_SHIFT)], _SURE[np.uint64(row | partner >> _TOP_SHIFT)]))


@helper
def _suit_of(card: int) -> int:
    return int(_SUIT_OF_BIT[np.uint64(trailing_zeros(card))])


@helper
def _suits_in(cards: int) -> int:
    guards = (cards + _CARDS) & _GUARDS
    return guards - (guards >> LANE_CARDS)


@helper
def _at_or_below(cards: int) -> int:
    """In each suit, the highest of `cards` and all below it."""
    cards |= cards >> 1 & _CARDS
    cards |= cards >> 2 & _KEEP_2
    cards |= cards >> 4 & _KEEP_4
    return cards | cards >> 8 & _KEEP_8


@helper
def _above(cards: int) -> int:
    return -1 << (64 - leading_zeros(cards))


@helper
def _ruffs(hand: int) -> int:
    """The plain suits that a hand can trump."""
    return ~(_suits_in(hand) | _TRUMPS) if hand & _TRUMPS else 0


@helper
def _prefer(cards: int, liked: int) -> int:
    return cards & liked if cards & liked else cards


@helper
def _distinct(cards: int, gone: int) -> int:
    """The lowest of each run of cards that have no live card between them."""
    return cards & ~((cards << 1) + gone)


@helper
def _pick(cards: int, best: int, good: int) -> int:
    """The lowest card among the best, or else among the good, or else of all."""
    pool = cards & best if cards & best else _prefer(cards, good)
    return pool & -pool


@helper
def _cashable(a: int, b: int, c: int, d: int) -> int:
    """The tricks that `a` takes from the top, if that draws the other side's trumps."""
    tops = a & ~_at_or_below(b | c | d)
    draws = count_bits(tops & _TRUMPS) >= max(count_bits(b & _TRUMPS), count_bits(d & _TRUMPS))
    return count_bits(tops | a & _TRUMPS) if draws else 0


@helper
def _takes_last(a: int, b: int, c: int, d: int) -> bool:
    counting = _suit_of(a) | _TRUMPS
    return (a | c) & counting > (b | d) & counting


@compiled("boolean(int64, int64, int64, int64, int64, int64, int64, int64)")
def _takes(a: int, b: int, c: int, d: int, need: int, left: int, forced: int, breakers: int) -> bool:  # noqa: C901
    """Can `a`, on lead, and `c` take `need` of the `left` tricks against `b` and `d`?

    A hand plays its `forced` card to this trick. `breakers` is 1 if this side also succeeds by taking
    the deal's first two tricks, -1 if the other does. A whole trick is one call, because calls cost most.
    """
    if breakers and left == 3:
        if breakers > 0 and need == 1:
            return True
        breakers = 0
    ours, theirs = a | c, b | d
    masters, ruffed = ours & ~_at_or_below(theirs), _ruffs(b) | _ruffs(d)
    winners = masters & ~ruffed
    winning_leads = winners | _suits_in(c & winners) | _ruffs(c) & ~ruffed
    gone = _CARDS & ~(ours | theirs)
    leads = _distinct(_prefer(a, forced), gone)
    if not forced | breakers:
        if (need == 1 and a & winning_leads) or _cashable(a, b, c, d) >= need:
            return True
        if need == left:
            leads &= winning_leads | _ruffs(c)
    our_spare, their_spare = ~(_TRUMPS | masters), ~_TRUMPS & _at_or_below(ours)

    while leads:
        lead = _pick(leads, winners & ~_TRUMPS, winning_leads)
        leads ^= lead
        suit = _suit_of(lead)
        counting = suit | _TRUMPS
        seconds = _distinct(_prefer(_prefer(b, forced), suit), gone)
        all_thirds = _distinct(_prefer(_prefer(c, forced), suit), gone)
        may_follow = _prefer(_prefer(d, forced), suit)
        fourth_best = _distinct(may_follow, gone) & counting
        # Each follower first tries the cheapest card that secures the trick, unless the partner does so.
        threat = lead | all_thirds & counting
        second_likes = 0 if fourth_best > threat else counting & _above(threat)
        while True:
            second = _pick(seconds, second_likes, their_spare)
            seconds ^= second
            their_best = second & counting
            threat = their_best | fourth_best
            thirds, third_likes = all_thirds, 0 if lead > threat else counting & _above(threat)
            while True:
                third = _pick(thirds, third_likes, our_spare)
                thirds ^= third
                our_best = max(lead, third & counting)
                best = max(our_best, their_best)
                fourths = _distinct(may_follow, gone | (lead | second | third) ^ best)
                fourth_likes = counting & -best if best == our_best else 0
                while True:
                    fourth = _pick(fourths, fourth_likes, their_spare)
                    fourths ^= fourth
                    top = max(best, fourth & counting)
                    won = top == our_best
                    w, x, y, z = a ^ lead, b ^ second, c ^ third, d ^ fourth
                    if not won:
                        w, x, y, z = x, y, z, w
                    if top & (c | d):
                        w, x, y, z = y, z, w, x
                    wanted = need - 1 if won else left - need
                    if wanted <= 0:
                        made = True
                    elif left == 2:
                        made = _takes_last(w, x, y, z)
                    elif not breakers and _sure_tricks(w, y, x | z) >= wanted:
                        made = True
                    elif not breakers and _sure_tricks(x, z, w | y) >= left - wanted:
                        made = False
                    else:
                        # A bare 0 would compile a second copy of this function, which breaks the cache.
                        unforced = int(np.int64(0))
                        made = _takes(w, x, y, z, wanted, left - 1, unforced, breakers if won else -breakers)
                    good = made == won
                    if not (good and fourths):
                        break
                if good or not thirds:
                    break
            if not (good and seconds):
                break
        if good:
            return True
    return False


@compiled("void(int64[:, ::1], int64, int64, int64, int64, int64[::1], int64[::1])")
def solve(hands: Ints, leader: int, left: int, taken: int, forced: int, goals: Ints, reached: Ints) -> None:
    """For each row of four hands, count into `reached` the ascending `goals` that places 0 and 2 reach.

    They have `taken` tricks, and `left` are to come. Cards on the table are in the hands, and `forced`.
    """
    makers_lead = leader & 1 == 0
    for row in range(len(hands)):
        a, b = hands[row, leader], hands[row, (leader + 1) & 3]
        c, d = hands[row, (leader + 2) & 3], hands[row, (leader + 3) & 3]
        reached[row] = 0
        for goal in goals:
            short = abs(goal) - taken
            need = short if makers_lead else left - short + 1
            breakers = 0 if goal != NO_FAST_BREAK or left < 3 else -1 if makers_lead else 1
            plain = not forced | breakers
            if need <= 0 or (plain and _sure_tricks(a, c, b | d) >= need):
                made = True
            elif need > left or (plain and _sure_tricks(b, d, a | c) > left - need):
                made = False
            else:
                made = (
                    _takes_last(a, b, c, d) if left == 1 else _takes(a, b, c, d, need, left, forced, breakers)
                )
            if made != makers_lead:
                break
            reached[row] += 1
