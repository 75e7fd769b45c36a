"""The standings for a terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import Final

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from euchre_logs.report.layout import hanging, print_lines, table_lines
from euchre_logs.report.standings_words import (
    MARK,
    MARK_MEANS,
    extent,
    night_headings,
    rank_text,
    sides_text,
    slip_place,
)
from euchre_logs.report.styles import styled
from euchre_logs.season.standings import Standings

_GUTTER: Final = 2


def print_standings(console: Console, standings: Standings) -> None:
    print_lines(console, _lines(console, standings))


def _lines(console: Console, standings: Standings) -> Iterator[Text]:
    rows = standings.rows
    names = ["Player", *(f"{row.name} {MARK}" if row.unresolved else row.name for row in rows)]
    ranks = _figures("Rank", [rank_text(standings, row) for row in rows])
    totals = zip(*(astuple(row.totals) for row in rows), strict=True)
    nights = zip(*map(standings.by_night, rows), strict=True)
    tables = [[ranks, names, *map(_figures, ("Points", "Against", "Games", "Wins"), totals)]]
    # The nights that do not fit go on in further tables.
    for column in map(_figures, night_headings(standings).values(), nights):
        if sum(max(map(cell_len, each)) + _GUTTER for each in [*tables[-1], column]) > console.width:
            tables.append([ranks, names])
        tables[-1].append(column)
    yield from hanging(console, Text(), styled(extent(standings), "bold"))
    for columns in tables:
        yield Text()
        yield from table_lines(console, zip(*columns, strict=True))
    yield Text()
    yield from hanging(console, Text(), f"Under each night are its {standings.by}.")
    for note in standings.notes:
        yield from hanging(console, Text("Note: ", "bold"), note.message)
    if any(row.unresolved for row in rows):
        yield from hanging(console, Text(f"{MARK} "), MARK_MEANS)
    for game in (game for game in standings.games if game.slips):
        yield Text()
        for slip in game.slips:
            yield from hanging(console, Text(), styled(f"{slip_place(game, slip)}: {slip.code}", "bold red"))
            yield from hanging(console, Text("  "), slip.message)
        yield from hanging(console, Text("  "), f"Counted as {sides_text(game)}.")


def _figures(heading: str, values: Sequence[object]) -> list[str]:
    """A column set to the right. A night that a player missed is a dash."""
    cells = [heading, *("-" if value is None else str(value) for value in values)]
    width = max(map(cell_len, cells))
    return [" " * (width - cell_len(cell)) + cell for cell in cells]
