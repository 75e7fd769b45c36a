"""Figures by player and partnership as JSON and CSV."""

import csv
from typing import Final, TextIO

from euchre_logs.analysis.decisions import GRADE_NAMES
from euchre_logs.formats.csv_writer import text_cell
from euchre_logs.report.machine import JSON_VERSION
from euchre_logs.report.summary import side_name
from euchre_logs.report.text import safe_json
from euchre_logs.season.figures import Figures, Statistics, seat_calls

SEATS: Final = ("1", "2", "3", "4", "5", "dealer")
_RATIOS: Final = (
    *("games_won", "points", "points_against", "rule_errors"),
    *("calls", "made", "euchred", "marches", "loners", "lone_marches", "euchres"),
    *(seat_calls(bidding_round, seat) for bidding_round in (1, 2) for seat in SEATS),
)
_REVIEW_RATIOS: Final = ("loss", *GRADE_NAMES.values())
_PARTS: Final = ("count", "of", "rate")
_DIGITS: Final = 4


def write_json(statistics: Statistics, out: TextIO, reviewed: bool) -> None:
    out.write(f'{{"version": {JSON_VERSION}, "games": {statistics.games}, "deals": {statistics.deals}')
    for key, partnerships in (("players", False), ("partnerships", True)):
        rows = (
            {"name": side_name(names)}
            | ({"players": names} if partnerships else {})
            | {"games": figures.games, "deals": figures.deals}
            | {name: dict(zip(_PARTS, _parts(figures, name), strict=True)) for name in ratio_names(reviewed)}
            for names, figures in statistics.sorted(partnerships)
        )
        out.write(f',\n "{key}": [' + ",".join(f"\n  {safe_json(row)}" for row in rows) + "]")
    out.write("}\n")


def write_csv(statistics: Statistics, out: TextIO, reviewed: bool) -> None:
    writer, ratios = csv.writer(out, lineterminator="\n"), ratio_names(reviewed)
    columns = (name + suffix for name in ratios for suffix in ("", "_of", "_rate"))
    writer.writerow(("kind", "name", "games", "deals", *columns))
    for kind, partnerships in (("player", False), ("partnership", True)):
        for names, figures in statistics.sorted(partnerships):
            cells = (part for name in ratios for part in _parts(figures, name))
            writer.writerow((kind, text_cell(side_name(names)), figures.games, figures.deals, *cells))


def ratio_names(reviewed: bool) -> tuple[str, ...]:
    return _RATIOS + _REVIEW_RATIOS if reviewed else _RATIOS


def _parts(figures: Figures, name: str) -> tuple[float, int, float | None]:
    ratio = figures[name]
    return round(ratio.total, _DIGITS), ratio.of, None if ratio.rate is None else round(ratio.rate, _DIGITS)
