"""Add up figures by player over files."""

from functools import partial

from euchre_logs.api.batch import Job
from euchre_logs.api.commands.output import complain, input_paths, make_console, text_output
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.commands.running import running, tell_problem
from euchre_logs.api.settings import Settings
from euchre_logs.api.stats import game_statistics
from euchre_logs.files.source import Source
from euchre_logs.model.results import GameResult
from euchre_logs.model.wording import count
from euchre_logs.report.stats_data import write_csv, write_json
from euchre_logs.season.figures import Statistics


def report_statistics(
    paths: list[str],
    settings: Settings,
    output: str | None,
    style: str,
    reviewing: Reviewing | None,
    jobs: int,
) -> int:
    review = reviewing is not None
    keep = partial(_statistics, reviewing)
    job = Job(settings, keep, repairs=False, task_size=1 if review else Job.task_size)
    status, totals = 0, Statistics()
    with text_output(output, input_paths(paths, settings), data=style != "table") as out:
        with running(paths, job, jobs) as runs:
            for run in runs:
                for game in run.games:
                    totals.add(game)
                status = max(status, tell_problem(run))
        for reason, games in totals.refusals.items():
            complain(f"{count(games, 'game')} not reviewed: {reason}")
        if style != "table":
            (write_json if style == "json" else write_csv)(totals, out, review)
        elif totals.games:
            from euchre_logs.report.stats_table import print_statistics

            print_statistics(make_console(out), totals, review)
    return status


def _statistics(reviewing: Reviewing | None, source: Source, result: GameResult) -> Statistics:
    return game_statistics(result, reviewing.quietly if reviewing else None)
