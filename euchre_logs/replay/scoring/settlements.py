"""The ways in which a deal may have ended, so far as its bids and tricks tell."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.rules.scoring import Special, Stake, deal_points, earns_token, special_prize, tricks_needed

# Tricks by side, and whether the makers lost the first two.
Tally = tuple[tuple[int, ...], bool]


class Settlement(NamedTuple):
    """Figures are by side. `taken`, `makers` and `made` are None where no tricks decide the points."""

    points: tuple[int, ...]
    taken: tuple[int, ...] | None = None
    makers: int | None = None
    made: bool | None = None
    token: bool = False

    @property
    def deal_winners(self) -> list[int]:
        if self.makers is None:
            return [side for side, points in enumerate(self.points) if points > 0]
        return [side for side in range(len(self.points)) if (side == self.makers) == self.made]


def no_score(deal: ReplayedDeal) -> Settlement:
    return Settlement((0,) * deal.setting.rules.sides)


def excused_settlements(deal: ReplayedDeal) -> Iterator[tuple[PendingFinding, list[Settlement]]]:
    """Each finding in turn, with what follows from the winners that the table took for true up to it."""
    if deal.findings.loose:
        yield deal.findings.loose, [*settlements(deal, [], any_contract=True), no_score(deal)]
        return
    causes = []
    for cause in dict.fromkeys(trick.cause for trick in deal.tricks if trick.excused):
        if cause:
            causes.append(cause)
            takers = [
                (*each.winners, *(each.excused if each.cause in causes else ())) for each in deal.tricks
            ]
            yield cause, settlements(deal, takers)


def settlements(
    deal: ReplayedDeal, takers: Sequence[Sequence[int]], any_contract: bool = False
) -> list[Settlement]:
    """`takers` gives the seats that may have taken each recorded trick."""
    rules, found = deal.setting.rules, []
    for stake in _stakes(deal, any_contract):
        makers, needed = rules.side_of(stake.maker), tricks_needed(rules, stake)
        for taken, slow_start in _tallies(deal, takers, makers):
            points = deal_points(rules, stake, taken, slow_start)
            token = earns_token(rules, stake, taken[makers])
            found.append(Settlement(points, taken, makers, taken[makers] >= needed, token))
    if deal.bidding.maker is None and deal.bidding.trump is None and _may_be_unplayed(deal):
        found.append(no_score(deal))
    return found if len(found) == 1 else list(dict.fromkeys(found))


def _may_be_unplayed(deal: ReplayedDeal) -> bool:
    """Whether a deal with no call may give nothing. Where the dealer is stuck, it must be unfinished."""
    record = deal.record
    finished = record.claims or (record.scores and not (record.listings or record.bids))
    return not deal.tricks and (bool(record.unread) or not (finished and deal.setting.rules.stick_the_dealer))


def _stakes(deal: ReplayedDeal, any_contract: bool) -> Iterator[Stake]:
    rules, bidding = deal.setting.rules, deal.bidding
    unsure = any_contract or "bids" in deal.record.unread_about
    makers = range(rules.sides) if bidding.maker is None or any_contract else [bidding.maker]
    if bidding.alone is None or any_contract:
        alone = [False, True] if rules.loners or bidding.alone else [False]
    else:
        alone = [bidding.alone]
    if rules.auction:
        yield from _auction_stakes(deal, makers, alone, unsure)
        return
    defended = bidding.lone_defender is not None or any(
        bid.action == "defend-alone" for bid in deal.record.bids
    )
    may_defend = (
        (unsure or bidding.call is None) and bidding.sitting_out != frozenset() and rules.defend_alone
    )
    for maker, lone in product(makers, alone):
        yield Stake(maker, lone, defended)
        if any_contract or (may_defend and (lone or rules.defend_alone == "any")):
            yield Stake(maker, lone, not defended)


def _auction_stakes(
    deal: ReplayedDeal, makers: Iterable[int], alone: list[bool], unsure: bool
) -> Iterator[Stake]:
    rules, bidding = deal.setting.rules, deal.bidding
    for maker in makers:
        if bidding.tricks_bid is not None:
            yield Stake(maker, bool(bidding.alone), bid=bidding.tricks_bid, special=bidding.special)
        if bidding.tricks_bid is None or unsure:
            if False in alone:
                yield from (Stake(maker, bid=bid) for bid in range(rules.min_bid, rules.tricks + 1))
            specials: list[Special | None] = ["shoot", "big-pepper", None]
            for special in specials:
                lone = special != "big-pepper"
                if lone in alone and (special_prize(rules, special) or (alone == [True] and not special)):
                    yield Stake(maker, lone, special=special)


def _tallies(deal: ReplayedDeal, takers: Sequence[Sequence[int]], makers: int) -> Iterable[Tally]:
    rules, sides = deal.setting.rules, deal.setting.rules.sides
    if len(takers) == rules.tricks and set(map(len, takers)) == {1}:
        won = [seats[0] % sides for seats in takers]
        return [(tuple(map(won.count, range(sides))), makers not in won[:2])]
    recorded = zip(deal.tricks, takers, strict=False)
    by_number = {trick.number: {rules.side_of(seat) for seat in seats} for trick, seats in recorded}
    tallies = {((0,) * sides, rules.fast_break)}
    for number in range(1, rules.tricks + 1):
        tallies = {
            ((*taken[:side], taken[side] + 1, *taken[side + 1 :]), slow and (number > 2 or side != makers))
            for taken, slow in tallies
            for side in by_number.get(number) or range(sides)
        }
    return sorted(tallies)
