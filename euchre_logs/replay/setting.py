"""What stays the same through a game: the rules, who sits where, and the deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle

from euchre_logs.model.cards import Trump
from euchre_logs.rules.bidding import allowed_trumps
from euchre_logs.rules.ruleset import Ruleset


class UnknownPlayerError(Exception):
    """An event names somebody who is not at the table."""


class _Seats(dict[str, int]):
    def __missing__(self, name: str) -> int:
        raise UnknownPlayerError(name)


class Setting:
    """Seats count clockwise from 0, in the order of `players`."""

    def __init__(self, rules: Ruleset, players: tuple[str, ...]) -> None:
        self.rules = rules
        self.players = players
        self.seats = range(len(players))
        self.seat_of = _Seats(zip(players, self.seats, strict=True))
        self.deck = dict(Counter(rules.deck))

    def name(self, seat: int | None) -> str | None:
        return None if seat is None else self.players[seat]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def trumps(self) -> list[Trump]:
        """All that may be called."""
        return allowed_trumps(self.rules)

    def side_of(self, player: str) -> int:
        return self.seat_of[player] % self.rules.sides

    def sides_of(self, players: Iterable[str]) -> set[int]:
        return {self.side_of(player) for player in players}

    def members(self, side: int) -> tuple[str, ...]:
        return self.players[side :: self.rules.sides]

    def side_name(self, side: int) -> str:
        return " & ".join(self.members(side))

    def by_player(self, figures: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.players, cycle(figures), strict=False))
