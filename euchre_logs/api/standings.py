"""`standings` as a function, and its results."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import get_args

from euchre_logs.api.arguments import Rules, settings_of
from euchre_logs.api.records import Records, results_of
from euchre_logs.model.arguments import expect
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import GameResult
from euchre_logs.report.descriptions import cell_text
from euchre_logs.season.season import SeasonGame, Slip, season_game
from euchre_logs.season.standings import Measure, standings_of


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One player's row. `unresolved` says that a game of theirs has an error.

    `nights` gives what the player is ranked by, or None for a night that they missed.
    """

    rank: int
    name: str
    points: int
    against: int
    games: int
    wins: int
    unresolved: bool
    nights: Mapping[str, int | None]


@dataclass(frozen=True, kw_only=True)
class Standings:
    """`games` is how many count. `errors` and `notes` say what is to be settled, and what is in doubt."""

    by: Measure
    rows: tuple[Standing, ...]
    games: int
    nights: tuple[str, ...]
    errors: tuple[str, ...]
    notes: tuple[str, ...]


def standings(
    records: Records | None = None,
    *,
    text: str | None = None,
    by: Measure | None = None,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Standings:
    """Rank the players. Without `by`, rounds of fixed length rank by points, and other games by wins."""
    settings = settings_of(rules, format, lang, columns)
    expect("by", by, str | None, '"points" or "wins"')
    if by not in (None, *get_args(Measure)):
        raise ValueError(f'by must be "points" or "wins", not {by!r:.40}')
    results = results_of(records, text, settings, sheets=True)
    table = standings_of([game_of_season(path, result) for path, result in results], by)
    rows = (
        Standing(
            rank=row.rank,
            name=row.name,
            **asdict(row.totals),
            unresolved=row.unresolved,
            nights=dict(zip(table.nights, table.by_night(row), strict=True)),
        )
        for row in table.rows
    )
    errors = (
        f"{game.path}, {slip.place or f'game {game.number}'}: {slip.code}: {slip.message}"
        for game in table.games
        for slip in game.slips
    )
    return Standings(
        by=table.by,
        rows=tuple(rows),
        games=len(table.games),
        nights=tuple(table.nights),
        errors=tuple(errors),
        notes=tuple(note.message for note in table.notes),
    )


def game_of_season(path: str, result: GameResult) -> SeasonGame:
    errors = (finding for finding in result.findings if finding.severity == "error")
    return season_game(path, result, (Slip(each.code, _place(each), each.message) for each in errors))


def _place(finding: Finding) -> str:
    return cell_text(finding) or (f"line {finding.span.line}" if finding.span else "")
