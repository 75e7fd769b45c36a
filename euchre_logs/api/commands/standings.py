"""Rank the players of many files."""

import os
from dataclasses import replace

from euchre_logs.api.batch import Job
from euchre_logs.api.commands.output import complain, files_to_read, make_console, text_output
from euchre_logs.api.commands.running import running, tell_problem
from euchre_logs.api.settings import Settings
from euchre_logs.api.standings import game_of_season
from euchre_logs.files.source import Source
from euchre_logs.model.results import GameResult
from euchre_logs.report.standings_data import write_csv, write_json
from euchre_logs.season.season import SeasonGame
from euchre_logs.season.standings import Measure, standings_of


def report_standings(
    paths: list[str], settings: Settings, output: str | None, style: str, by: Measure | None, jobs: int
) -> int:
    # A file that is named twice, or also by its folder, is read once.
    files = list({os.path.realpath(path): path for path in files_to_read(paths, sheets=True)}.values())
    status, games = 0, list[SeasonGame]()
    with running(files, Job(settings, _season_game, repairs=False), jobs) as runs:
        for run in runs:
            games += run.games
            status = max(status, tell_problem(run))
    if not games:
        complain("no game was read, so there are no standings")
        return 2
    standings = standings_of(_without_folders(games) if style == "html" else games, by)
    with text_output(output, [*files, settings.rules_file], data=style != "table") as out:
        if style == "json":
            write_json(standings, out)
        elif style == "csv":
            write_csv(standings, out)
            for note in standings.notes:
                complain(note.message)
        elif style == "html":
            from euchre_logs.report.html.standings_page import render_standings

            out.write(render_standings(standings))
        else:
            from euchre_logs.report.standings_table import print_standings

            print_standings(make_console(out), standings)
    return status


def _without_folders(games: list[SeasonGame]) -> list[SeasonGame]:
    """The page is sent round, so its paths leave out the folders that all files share."""
    shared = os.path.commonpath({os.path.dirname(os.path.abspath(game.path)) for game in games})
    return [replace(game, path=os.path.relpath(game.path, shared)) for game in games]


def _season_game(source: Source, result: GameResult) -> SeasonGame:
    return game_of_season(source.name, result)
