"""The `stats` command."""

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options
from euchre_logs.cli.output import complain, make_console, text_output
from euchre_logs.cli.review import Reviewing, Seed, Worlds, for_many_games
from euchre_logs.review.decisions import DEFAULT_WORLDS
from euchre_logs.stats.figures import Statistics, statistics_of, statistics_of_review

if TYPE_CHECKING:
    from euchre_logs.files.source import Source
    from euchre_logs.model.results import GameResult


class Style(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"


def stats(
    paths: options.Paths,
    style: Annotated[Style, typer.Option("--format", help="The kind of report.")] = Style.table,
    review: Annotated[bool, typer.Option("--review", help="Add the loss a decision, and the marks.")] = False,
    worlds: Worlds = DEFAULT_WORLDS,
    seed: Seed = 0,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Give figures by player and partnership.

    They are games won, calls by seat and round, euchres, marches, loners, points and rule errors.

    Only --review needs the extra "review". Exits with 2 if a file cannot be read; the others still count.

    Example: euchre-logs stats season/ --format csv -o season.csv
    """
    from euchre_logs.api.batch import Job
    from euchre_logs.cli.running import running
    from euchre_logs.model.wording import count
    from euchre_logs.report.stats_data import write_csv, write_json

    settings = make_settings(rules, rules_file, format_name, lang)
    keep = partial(_count, for_many_games(worlds, seed, jobs) if review else None)
    job = Job(settings, keep, repairs=False, task_size=1 if review else Job.task_size)
    status, totals = 0, Statistics()
    with text_output(output, [*paths, rules_file], data=style != Style.table) as out:
        with running(paths, job, jobs) as runs:
            for run in runs:
                for game in run.games:
                    totals.add(game)
                if run.problem is not None:
                    complain(f"{run.path}: {run.problem}")
                    status = 2
        for reason, games in totals.refusals.items():
            complain(f"{count(games, 'game')} not reviewed: {reason}")
        if style != Style.table:
            (write_json if style == Style.json else write_csv)(totals, out, review)
        elif totals.games:
            from euchre_logs.report.stats_table import print_statistics

            print_statistics(make_console(out), totals, review)
    raise typer.Exit(status)


def _count(reviewing: Reviewing | None, source: "Source", result: "GameResult") -> Statistics:
    statistics = statistics_of(result)
    if reviewing:
        statistics.add(statistics_of_review(reviewing.quietly(result)))
    return statistics
