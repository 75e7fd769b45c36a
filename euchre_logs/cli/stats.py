"""The `stats` command."""

from typing import Annotated, Literal

import typer

from euchre_logs.api.commands.reviewing import Reviewing, for_many_games
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def stats(
    paths: options.Paths,
    style: Annotated[
        Literal["table", "json", "csv"], typer.Option("--format", help="The kind of report.")
    ] = "table",
    review: Annotated[bool, typer.Option("--review", help="Add the loss a decision, and the marks.")] = False,
    worlds: options.Worlds = Reviewing.worlds,
    seed: options.Seed = 0,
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
    from euchre_logs.api.commands.stats import report_statistics

    settings = make_settings(rules, rules_file, format_name, lang)
    reviewing = for_many_games(worlds, seed, jobs) if review else None
    raise typer.Exit(report_statistics(paths, settings, output, style, reviewing, jobs))
