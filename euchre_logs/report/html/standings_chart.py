"""The geometry of the graph of a season: each player's place as it went on, in the units of its SVG."""

from math import ceil
from typing import Final, NamedTuple

from euchre_logs.season.season import SeasonGame
from euchre_logs.season.standings import Standings, rank_players

_LEFT: Final = 24
_RIGHT: Final = 232
_TOP: Final = 34
_ROW: Final = 24
_MOST_STAGES: Final = 6


class Place(NamedTuple):
    rank: int
    x: int
    y: int


class SeasonChart(NamedTuple):
    """`stage` is what the `ticks` count, and `lines` are by player, in the order of the standings."""

    stage: str
    ticks: dict[str, int]
    lines: dict[str, list[Place]]
    height: int


def season_chart(standings: Standings) -> SeasonChart | None:
    """None for a season of one stage. A long one is drawn at even steps back from its end."""
    stage, stages = _stages(standings)
    if len(stages) < 2:
        return None
    labels = list(stages)
    ends = range(len(labels), 0, -ceil(len(labels) / _MOST_STAGES))[::-1]
    chart = SeasonChart(
        stage, {}, {row.name: [] for row in standings.rows}, _TOP + _ROW * len(standings.rows) - 8
    )
    for step, end in enumerate(ends):
        x = chart.ticks[labels[end - 1]] = _LEFT + (_RIGHT - _LEFT) * step // (len(ends) - 1)
        rows = rank_players((game for label in labels[:end] for game in stages[label]), standings.by)
        for position, row in enumerate(rows):
            chart.lines[row.name].append(Place(row.rank, x, _TOP + _ROW * position))
    return chart


def _stages(standings: Standings) -> tuple[str, dict[str, list[SeasonGame]]]:
    """The games of each night; of a single night, those of each round, or else each game."""
    games = standings.games
    if len(standings.nights) > 1:
        return "night", {night: [game for game in games if game.night == night] for night in standings.nights}
    rounds = dict.fromkeys(game.round or "" for game in games)
    if all(rounds):
        return "round", {each: [game for game in games if game.round == each] for each in rounds}
    return "game", {str(number): [game] for number, game in enumerate(games, 1)}
