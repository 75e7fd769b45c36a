"""The standings as JSON and CSV."""

import csv
from dataclasses import asdict, astuple
from typing import TextIO

from euchre_logs.formats.csv_writer import text_cell
from euchre_logs.report.machine import JSON_VERSION
from euchre_logs.report.text import safe_json
from euchre_logs.season.standings import Standings


def write_json(standings: Standings, out: TextIO) -> None:
    rows = (
        {"rank": row.rank, "name": row.name, **asdict(row.totals), "unresolved": row.unresolved}
        | {"nights": {night: asdict(row.nights[night]) for night in standings.nights if night in row.nights}}
        for row in standings.rows
    )
    errors = (
        {"path": game.path, "game": game.number, **slip._asdict(), "players": game.players}
        for game in standings.games
        for slip in game.slips
    )
    notes = (note._asdict() for note in standings.notes)
    out.write(f'{{"version": {JSON_VERSION}, "by": "{standings.by}", "games": {len(standings.games)}')
    out.write(f', "nights": {safe_json(standings.nights)}')
    for key, items in (("standings", rows), ("errors", errors), ("notes", notes)):
        out.write(f',\n "{key}": [' + ",".join(f"\n  {safe_json(item)}" for item in items) + "]")
    out.write("}\n")


def write_csv(standings: Standings, out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    nights = map(text_cell, standings.nights)
    writer.writerow(("rank", "name", "points", "against", "games", "wins", "unresolved", *nights))
    for row in standings.rows:
        mark = "yes" if row.unresolved else ""
        writer.writerow((row.rank, text_cell(row.name), *astuple(row.totals), mark, *standings.by_night(row)))
