"""What a deal scores, and when a game is won."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from euchre_logs.rules.ruleset import Ruleset

Special: TypeAlias = Literal["shoot", "big-pepper"]
LONE_DEFENCE_POINTS = 4
TOKENS_PER_POINT = 4


class Stake(NamedTuple):
    """What the makers undertook. `bid` is the tricks promised in an auction."""

    maker: int
    alone: bool = False
    lone_defender: bool = False
    bid: int | None = None
    special: Special | None = None


def tricks_needed(rules: Ruleset, stake: Stake) -> int:
    if rules.auction:
        return rules.tricks if stake.alone or stake.special else stake.bid or rules.min_bid
    return rules.tricks if stake.alone and rules.alone_must_march else rules.tricks // 2 + 1


def deal_points(
    rules: Ruleset, stake: Stake, taken: Sequence[int], lost_first_two: bool = False
) -> tuple[int, ...]:
    """Points by side, from tricks by side. `lost_first_two`: the defenders took the first two tricks."""
    makers = rules.side_of(stake.maker)
    made = taken[makers] >= tricks_needed(rules, stake)
    points = list(taken)
    if rules.auction:
        points[makers] = _auction_points(rules, stake, taken[makers], made)
    elif made:
        points = [0] * rules.sides
        if taken[makers] == rules.tricks:
            points[makers] = rules.loner_march if stake.alone else rules.march
        elif not (rules.fast_break and lost_first_two and taken[makers] == rules.tricks - 2):
            points[makers] = 1
    else:
        points = [_euchre_points(rules, stake, taken[makers])] * rules.sides
        points[makers] = 0
    return tuple(points)


def special_prize(rules: Ruleset, kind: str | None) -> int:
    """What a bid for every trick wins or loses: a shoot, big pepper, or else a lone bid. 0 forbids it."""
    return rules.shoot if kind == "shoot" else rules.big_pepper if kind == "big-pepper" else rules.lone_bid


def _auction_points(rules: Ruleset, stake: Stake, taken: int, made: bool) -> int:
    if stake.special or stake.alone:
        prize = special_prize(rules, stake.special)
        return prize if made else -prize
    return taken if made else -(rules.set_penalty or tricks_needed(rules, stake))


def _euchre_points(rules: Ruleset, stake: Stake, makers_tricks: int) -> int:
    """Where several bonuses apply, the largest counts."""
    points = rules.loner_euchred if stake.alone else 2
    if makers_tricks == 0 and rules.super_euchre != 2:
        points = max(points, rules.super_euchre) if stake.alone else rules.super_euchre
    return max(points, LONE_DEFENCE_POINTS) if stake.lone_defender else points


def earns_token(rules: Ruleset, stake: Stake, makers_tricks: int) -> bool:
    return rules.four_trick_tokens and not stake.alone and makers_tricks == 4


def renege_penalty(rules: Ruleset, anyone_alone: bool) -> int:
    return rules.loner_renege if anyone_alone else rules.renege


def leading_side(score: Sequence[int]) -> int | None:
    best = max(score)
    return score.index(best) if score.count(best) == 1 else None


def side_at_target(
    rules: Ruleset, score: Sequence[int], deal_winners: Sequence[int] | None = None
) -> int | None:
    """The side that has won by its score. In an auction game it must be among the last deal's winners."""
    if not rules.target or max(score) < rules.target:
        return None
    if rules.auction and deal_winners is not None:
        side = max(deal_winners, key=score.__getitem__, default=None)
    else:
        side = leading_side(score)
    if side is None or score[side] < rules.target:
        return None
    if rules.win_by_two and any(
        score[side] - other < 2 for rival, other in enumerate(score) if rival != side
    ):
        return None
    return side
