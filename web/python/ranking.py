"""The standings of the games in one record."""

from dataclasses import astuple
from typing import Any

from records import Record, settings_for, source_of

from euchre_logs.api.checking import check_source
from euchre_logs.api.settings import Settings
from euchre_logs.api.standings import game_of_season
from euchre_logs.files.source import Source
from euchre_logs.report.standings_words import MARK, MARK_MEANS, extent, rank_text
from euchre_logs.report.text import safe
from euchre_logs.season.standings import Standings, standings_of


def standings(record: Record) -> dict[str, Any]:
    """A row's `figures` are its points, points against, games and wins."""
    table = standings_in(source_of(record), settings_for(record))
    rows = [
        {
            "rank": rank_text(table, row),
            "name": safe(f"{row.name} {MARK}" if row.unresolved else row.name),
            "figures": astuple(row.totals),
        }
        for row in table.rows
    ]
    notes = [safe(note.message) for note in table.notes]
    if any(row.unresolved for row in table.rows):
        notes.insert(0, f"{MARK} {MARK_MEANS}")
    return {"extent": extent(table), "rows": rows, "notes": notes}


def standings_in(source: Source, settings: Settings) -> Standings:
    results = check_source(source, settings, repairs=False)
    return standings_of([game_of_season(source.name, result) for result in results])
