"""The wording that the standings share on a terminal and on the page."""

from datetime import datetime
from typing import Final

from euchre_logs.model.wording import count
from euchre_logs.season.season import SeasonGame, Slip
from euchre_logs.season.standings import Standing, Standings

MARK: Final = "*"
MARK_MEANS: Final = "This total rests on an error that is still to be settled."


def extent(standings: Standings) -> str:
    order = "points, then wins" if standings.by == "points" else "wins"
    games, nights = count(len(standings.games), "game"), count(len(standings.nights), "night")
    return f"{games} on {nights}, ranked by {order}"


def night_headings(standings: Standings) -> dict[str, str]:
    """Dates as "9 Jan", which leaves room for more nights, unless two would then be alike."""
    short = {night: _without_year(night) for night in standings.nights}
    return short if len(set(short.values())) == len(short) else {night: night for night in short}


def _without_year(night: str) -> str:
    try:
        day = datetime.strptime(night, "%Y-%m-%d")
    except ValueError:
        return night
    return f"{day.day} {day:%b}"


def rank_text(standings: Standings, row: Standing) -> str:
    shared = any(other.rank == row.rank and other is not row for other in standings.rows)
    return f"={row.rank}" if shared else str(row.rank)


def slip_place(game: SeasonGame, slip: Slip) -> str:
    return ", ".join(filter(None, [game.path, slip.place]))


def sides_text(game: SeasonGame) -> str:
    """As in "Ada & Bo 7, Cleo & Nora 5"."""
    return ", ".join(f"{' & '.join(side.players)} {side.points}" for side in game.sides)
