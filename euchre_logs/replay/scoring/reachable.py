"""Whether any deals at all lead to a score, for a record that does not give the deals' own points."""

from functools import lru_cache
from itertools import combinations_with_replacement, product
from operator import sub
from typing import Final

from euchre_logs.model.wording import count
from euchre_logs.replay.game_state import SideFigures
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import Stake, deal_points, earns_token, renege_penalty, side_at_target

# A search that has tried this many scores gives the record the benefit of the doubt.
_MOST_TRIED: Final = 20_000


def why_unreachable(rules: Ruleset, score: SideFigures, deals: int | None, *, exactly: bool) -> str | None:
    """Why no game stands so after at most, or `exactly`, that many deals; None if one may."""
    in_deals = f"no game reaches that in {count(deals or 0, 'deal')}"
    if rules.auction:
        prizes = (rules.shoot, rules.big_pepper, rules.lone_bid, rules.set_penalty, rules.loner_renege)
        most = max(rules.tricks, rules.renege, *prizes)
        return in_deals if deals and max(map(abs, score)) > deals * most else None
    if min(score) < 0:
        return "no deal takes points away"
    gains = _gains(rules)
    if deals:
        may_stand_still = not (exactly and rules.stick_the_dealer)
        return (
            None
            if _adds_up(score, deals, gains | {(0,) * rules.sides} if may_stand_still else gains)
            else in_deals
        )
    if not rules.target or max(score) < rules.target:
        return None
    earlier = (tuple(map(sub, score, gain)) for gain in gains)
    may_pass_target = rules.win_by_two or rules.sides > 2  # where two sides can be level at it
    undecided = (each for each in earlier if min(each) >= 0 and side_at_target(rules, each) is None)
    if any(may_pass_target or max(each) < rules.target for each in undecided):
        return None
    return f"a game to {rules.target} is over before that"


@lru_cache(maxsize=16)
def _gains(rules: Ruleset) -> frozenset[SideFigures]:
    """The points by side that a deal in which trump is made can give."""
    sides, gains = range(rules.sides), set()
    tallies = [tuple(map(won.count, sides)) for won in combinations_with_replacement(sides, rules.tricks)]
    for maker, alone, defended in product(sides, {False, rules.loners}, {False, bool(rules.defend_alone)}):
        stake = Stake(maker, alone, defended)
        for taken, slow_start in product(tallies, (False, True)):
            points = deal_points(rules, stake, taken, slow_start)
            gains.add(points)
            if earns_token(rules, stake, taken[maker]):
                gains.add(tuple(value + (side == maker) for side, value in enumerate(points)))
        gains.add(tuple(renege_penalty(rules, alone) * (side != maker) for side in sides))
    return frozenset(gains)


def _adds_up(score: SideFigures, deals: int, gains: frozenset[SideFigures]) -> bool:
    """Whether the score is the sum of that many gains. Takes them off it, one deal at a time."""
    least, most, most_for_one = min(map(sum, gains)), max(map(sum, gains)), max(map(max, gains))
    waiting, tried = [(score, deals)], set[tuple[SideFigures, int]]()
    while waiting:
        rest, left = each = waiting.pop()
        in_range = (
            least * left <= sum(rest) <= most * left and 0 <= min(rest) <= max(rest) <= most_for_one * left
        )
        if in_range and each not in tried:
            if not left or len(tried) == _MOST_TRIED:
                return True
            tried.add(each)
            waiting += [(tuple(map(sub, rest, gain)), left - 1) for gain in gains]
    return False
