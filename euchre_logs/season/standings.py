"""Players ranked over a season."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from euchre_logs.season.season import (
    SeasonGame,
    Side,
    nights_of,
    with_nights_apart,
    with_one_spelling,
    without_repeats,
)
from euchre_logs.season.season_notes import Note, notes_on

Measure: TypeAlias = Literal["points", "wins"]


@dataclass
class Totals:
    """`against` adds up the points of the best other side in each game."""

    points: int = 0
    against: int = 0
    games: int = 0
    wins: int = 0

    def add(self, game: SeasonGame, side: Side) -> None:
        self.points += side.points
        self.against += max((other.points for other in game.sides if other is not side), default=0)
        self.games += 1
        self.wins += side.won

    def of(self, measure: Measure) -> int:
        return self.points if measure == "points" else self.wins


@dataclass
class Standing:
    """One player's row. `unresolved` says that a game of theirs has an error."""

    name: str
    rank: int = 0
    totals: Totals = field(default_factory=Totals)
    nights: dict[str, Totals] = field(default_factory=dict)
    unresolved: bool = False


@dataclass(frozen=True)
class Standings:
    """`games` are those that count."""

    by: Measure
    rows: list[Standing]
    nights: list[str]
    games: list[SeasonGame]
    notes: list[Note]

    def by_night(self, row: Standing) -> list[int | None]:
        """What the player is ranked by, for each night; None for one that they missed."""
        return [row.nights[night].of(self.by) if night in row.nights else None for night in self.nights]


def standings_of(recorded: Sequence[SeasonGame], by: Measure | None = None) -> Standings:
    """Without `by`, the commoner kind of game decides: points for fixed rounds, else wins."""
    games, repeats = without_repeats(with_one_spelling(recorded))
    games = with_nights_apart(games)
    by = by or ("points" if 2 * sum(game.fixed for game in games) > len(games) else "wins")
    return Standings(by, rank_players(games, by), nights_of(games), games, notes_on(games, repeats))


def rank_players(games: Iterable[SeasonGame], by: Measure) -> list[Standing]:
    rows: dict[str, Standing] = {}
    for game in games:
        for side in game.sides:
            for player in side.players:
                row = rows.setdefault(player, Standing(player))
                row.totals.add(game, side)
                row.nights.setdefault(game.night, Totals()).add(game, side)
                row.unresolved |= bool(game.slips)
    return _ranked(list(rows.values()), by)


def _ranked(rows: list[Standing], by: Measure) -> list[Standing]:
    """Equals share a rank, and the next is skipped: 1, 2, 2, 4."""

    def merit(row: Standing) -> tuple[int, int]:
        return -row.totals.of(by), -row.totals.wins

    rows.sort(key=lambda row: (merit(row), -row.totals.points, row.name.casefold(), row.name))
    ranks: dict[tuple[int, int], int] = {}
    for place, row in enumerate(rows, 1):
        row.rank = ranks.setdefault(merit(row), place)
    return rows
