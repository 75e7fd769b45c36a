"""The `review` command."""

from typing import Annotated, Literal

import typer

from euchre_logs.api.commands.reviewing import Reviewing, for_many_games
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def review(
    paths: options.Paths,
    style: Annotated[Literal["full", "json"], typer.Option("--format", help="The kind of report.")] = "full",
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Judge only this player.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show the decisions without a mark too.")] = False,
    worlds: options.Worlds = Reviewing.worlds,
    seed: options.Seed = 0,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Judge each bid, discard and card, and mark the poor ones.

    A decision is judged by what its player could know, and by the chance of winning the game.

    Needs the extra "review". Exits with 0 whatever the marks, and with 2 if a file cannot be read.

    Example: euchre-logs review friday.euchre --player Ada
    """
    from euchre_logs.api.commands.review import review_files

    settings = make_settings(rules, rules_file, format_name, lang)
    reviewing = for_many_games(worlds, seed, jobs, player)
    raise typer.Exit(review_files(paths, settings, output, style, reviewing, everything, jobs))
