"""Figures by player and partnership as tables for a terminal, each rate beside its counts."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from euchre_logs.analysis.decisions import GRADE_NAMES
from euchre_logs.model.wording import count
from euchre_logs.report.stats_data import SEATS
from euchre_logs.report.styles import styled
from euchre_logs.report.summary import side_name
from euchre_logs.season.figures import Figures, Ratio, Statistics, seat_calls

_NAME_WIDTH: Final = 10


def _share(ratio: Ratio) -> str:
    return "-" if ratio.rate is None else f"{ratio.total:.0f}/{ratio.of} {ratio.rate:4.0%}"


def _mean(ratio: Ratio) -> str:
    return "-" if ratio.rate is None else f"{ratio.total:.0f}/{ratio.of} {ratio.rate:5.2f}"


class _Column(NamedTuple):
    heading: str
    cell: Callable[[Figures], str]
    is_known: Callable[[Figures], bool]


def _column(heading: str, name: str, text: Callable[[Ratio], str] = _share) -> _Column:
    return _Column(heading, lambda figures: text(figures[name]), lambda figures: figures[name].of > 0)


def print_statistics(console: Console, statistics: Statistics, reviewed: bool) -> None:
    """A table, column or row for which the records settle nothing is left out."""
    console.print(f"{count(statistics.games, 'game')}, {count(statistics.deals, 'deal')}", style="bold")
    rows = statistics.sorted(partnerships=False) + statistics.sorted(partnerships=True)
    for title, columns in _sections(reviewed):
        filled = [column for column in columns if any(map(column.is_known, statistics.figures.values()))]
        known = [row for row in rows if any(column.is_known(row[1]) for column in filled)]
        for fitting in _split_to_fit(filled, statistics, console.width):
            console.print()
            console.print(_table(title, fitting, known))
    console.print()
    console.print("Each rate is over the games, deals or calls in which the record settles it.", style="dim")


def _sections(reviewed: bool) -> Iterator[tuple[str, list[_Column]]]:
    yield (
        "Results",
        [
            _Column("Games", lambda figures: str(figures.games), lambda figures: figures.games > 0),
            _column("Won", "games_won"),
            _column("Points a deal", "points", _mean),
            _column("Against", "points_against", _mean),
            _column("Rule errors", "rule_errors", lambda ratio: f"{ratio.total:.0f}"),
        ],
    )
    yield "Calls", [_column(name.capitalize(), name) for name in ("calls", "made", "euchred", "marches")]
    yield (
        "Alone, defence",
        [_column("Loners", "loners"), _column("Lone marches", "lone_marches"), _column("Euchres", "euchres")],
    )
    for bidding_round in (1, 2):
        yield (
            f"Calls, round {bidding_round}",
            [
                _column(
                    f"Seat {seat}" if seat.isdigit() else seat.capitalize(), seat_calls(bidding_round, seat)
                )
                for seat in SEATS
            ],
        )
    if reviewed:
        yield "Review", _review_columns()


def review_table(statistics: Statistics) -> Table:
    """Of the players alone: a review may be of one of them, and then says nothing of a partnership."""
    return _table("", _review_columns(), statistics.sorted(partnerships=False))


def _review_columns() -> list[_Column]:
    return [
        _column("Decisions", "loss", lambda ratio: str(ratio.of)),
        _column("Loss a decision", "loss", lambda ratio: "-" if ratio.rate is None else f"{ratio.rate:.2%}"),
        *(_column(mark, name, lambda ratio: f"{ratio.total:.0f}") for mark, name in GRADE_NAMES.items()),
    ]


def _split_to_fit(columns: list[_Column], statistics: Statistics, width: int) -> Iterator[list[_Column]]:
    """Large counts take a second table, so that no figure is cut short."""
    fitting: list[_Column] = []
    used = _NAME_WIDTH
    for column in columns:
        needed = 3 + max(map(len, (column.heading, *map(column.cell, statistics.figures.values()))))
        if fitting and used + needed > width:
            yield fitting
            fitting, used = [], _NAME_WIDTH
        fitting.append(column)
        used += needed
    if fitting:
        yield fitting


def _table(title: str, columns: list[_Column], rows: list[tuple[tuple[str, ...], Figures]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(title, overflow="fold")
    for column in columns:
        table.add_column(column.heading, justify="right", no_wrap=True)
    for names, figures in rows:
        name = styled(side_name(names), "bold" if len(names) > 1 else "")
        table.add_row(name, *(Text(column.cell(figures)) for column in columns))
    return table
