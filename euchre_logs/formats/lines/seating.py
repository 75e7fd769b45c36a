"""Seat the players, by all that the log shows of their order and of who partners whom."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise, permutations
from typing import Final, NamedTuple

from euchre_logs.formats.lines.cast import Roster
from euchre_logs.formats.lines.notes import DealNotes
from euchre_logs.formats.seats import COMPASS
from euchre_logs.rules.ruleset import Ruleset

# A list of the players outweighs a few plays out of turn, and gives way to a whole deal of them.
_LISTED: Final = 3
_PARTNERS: Final = 8
_NUMBERED: Final = 0.5


class Seating(NamedTuple):
    """`settled` is False where another order fits the log as well, and would change what it says.

    Players who are listed or numbered have a first, whose side is as a rule "Team 1".
    """

    players: tuple[str, ...]
    as_listed: bool
    has_a_first: bool
    settled: bool


def seat_players(
    cast: Roster, deals: Sequence[DealNotes], partners: set[tuple[str, ...]], rules: Ruleset
) -> Seating:
    names = _all_seats(cast, rules.players)
    follows = _who_follows_whom(deals)
    for weight, order in ((_LISTED, cast.listed), (_NUMBERED, _by_label(names, cast))):
        for pair in pairwise([*order, *order[:1]]):
            follows[pair] += weight  # type: ignore[assignment]
    together = {pair for side in partners for pair in combinations(side, 2)} if rules.partners else set()
    rivals = best_orders(names, follows, together)
    unnamed = any(play.player is None for deal in deals for trick in deal.tricks for play in trick.plays)
    settled = not cast.names or len({order if unnamed else frozenset(order[::2]) for order in rivals}) == 1
    return Seating(
        rivals[0], list(rivals[0]) == cast.listed, bool(cast.listed or _by_label(names, cast)), settled
    )


def best_orders(
    names: Sequence[str], follows: Counter[tuple[str | None, str | None]], together: set[tuple[str, str]]
) -> list[tuple[str, ...]]:
    """The orders round the table that best fit who follows whom, and who are partners."""

    def fit(order: tuple[str, ...]) -> float:
        in_turn = sum(follows[pair] for pair in pairwise([*order, order[0]]))
        return in_turn + _PARTNERS * sum((order.index(a) - order.index(b)) % 2 == 0 for a, b in together)

    fits = {order: fit(order) for others in permutations(names[1:]) for order in [(names[0], *others)]}
    best = max(fits.values())
    return [order for order in fits if fits[order] == best]


def _all_seats(cast: Roster, seats: int) -> list[str]:
    """The first is the one whose side a bare score gives first."""
    names = cast.listed or _by_label(cast.names, cast) or cast.names
    if seats == len(COMPASS) and {name.title() for name in names} <= set(COMPASS):
        return names + [name for name in COMPASS if name not in map(str.title, names)]
    return names + [f"Seat {seat + 1}" for seat in range(len(names), seats)]


def _by_label(names: list[str], cast: Roster) -> list[str]:
    """The players in the order of their numbers or of the compass; nothing if they have neither."""
    compass = [name.casefold() for name in COMPASS]
    places = {
        name: int(alias[-1]) if alias[-1].isdecimal() else "nesw".index(alias[0])
        for alias, name in ({name.casefold(): name for name in names} | cast.aliases).items()
        if alias[-1].isdecimal() or alias in (*compass, *"nesw")
    }
    return sorted(names, key=places.__getitem__) if len(set(places.values())) == len(names) else []


def _who_follows_whom(deals: Sequence[DealNotes]) -> Counter[tuple[str | None, str | None]]:
    follows: Counter[tuple[str | None, str | None]] = Counter()
    follows.update(pairwise(deal.facts.get("dealer") for deal in deals))
    for deal in deals:
        passes = [each.player for each in deal.of_kind("pass")]
        follows.update(pairwise([deal.facts.get("dealer"), *passes]))
        for at, trick in enumerate(deal.tricks):
            players = [play.player for play in trick.plays]
            players[:1] = [trick.leader] if trick.leader else players[:1]
            if len(players) == deal.rules.players and all(players):
                players.append(players[0])
            if len(players) > deal.rules.players or not (deal.alone or len(trick.plays) < deal.rules.players):
                follows.update(
                    pairwise([deal.facts.get("dealer")] * (at == 0 and not trick.by_seat) + players)
                )
            else:
                follows.update(dict.fromkeys(pairwise(players), 0.4))
    return follows
