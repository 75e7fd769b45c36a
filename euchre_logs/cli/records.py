"""The commands that read records. Each imports its work only when it runs, which keeps start-up short."""

from typing import Annotated, Literal

import typer

from euchre_logs import EuchreLogsError
from euchre_logs.api import choices
from euchre_logs.api.commands.reviewing import Reviewing, for_many_games
from euchre_logs.api.inputs import is_folder
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def validate(
    paths: options.Paths,
    style: Annotated[
        Literal["full", "concise", "json"], typer.Option("--format", help="The kind of report.")
    ] = "full",
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on warnings too.")] = False,
    statistics: Annotated[
        bool, typer.Option("--statistics", help="Count the findings by code, with one example each.")
    ] = False,
    max_errors: Annotated[
        int | None,
        typer.Option(
            "--max-errors", metavar="N", min=1, help="Show only the first N errors, and count the rest."
        ),
    ] = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Check records for illegal plays, wrong winners and bad scores.

    Exits with 0 if no error is found, 1 if one is, and 2 if a file cannot be read.

    Example: euchre-logs validate friday.euchre --rules stick-the-dealer
    """
    from euchre_logs.api.commands.validate import validate_files

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    raise typer.Exit(validate_files(paths, settings, output, style, strict, jobs, statistics, max_errors))


def annotate(
    paths: options.Paths,
    in_place: Annotated[
        bool, typer.Option("--in-place", "-i", help="Rewrite the files, which may be several, or folders.")
    ] = False,
    strip: Annotated[bool, typer.Option("--strip", help="Take the notes out again.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Also mark poor decisions: ?!, ? and ??.")] = False,
    seed: options.Seed = 0,
    output: options.Output = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
) -> None:
    """Give a log back with each mistake noted where it stands.

    Your own text is not changed, and notes from an earlier run are replaced. The exit code is 0 whatever
    the log holds, and 2 if a file could not be read or written.

    A sheet gets a column of notes. A workbook is copied to -o, with its cells coloured and commented.

    Example: euchre-logs annotate --in-place friday.euchre
    """
    if strip and review:
        raise EuchreLogsError("--strip takes notes out and --review puts them in; choose one")
    if in_place and output is not None:
        raise EuchreLogsError("--in-place and --output both say where to write; choose one")
    if not in_place and (len(paths) > 1 or is_folder(paths[0])):
        raise EuchreLogsError("one file is annotated at a time; add --in-place to rewrite several")
    from euchre_logs.api.commands.annotate import annotate_files

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    reviewer = Reviewing(seed=seed) if review else None
    raise typer.Exit(annotate_files(paths, settings, output, in_place, strip, reviewer))


def convert(
    paths: options.Paths,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="FORMAT",
            help="json, jsonl, notation, egn or csv.",
            autocompletion=choices.writer_names,
        ),
    ],
    rows: Annotated[
        Literal["play", "deal", "game"] | None,
        typer.Option("--rows", help="With csv: what a row stands for. The default is a play."),
    ] = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Write records in another format. Illegal games convert too.

    What was not understood, or does not fit the format, is said on standard error. Exits with 2 if a file
    could not be converted; the others still are.

    Example: euchre-logs convert season/ --to csv -o season.csv
    """
    from euchre_logs.api.commands.convert import convert_files
    from euchre_logs.api.converting import output_form

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    raise typer.Exit(convert_files(paths, settings, output, output_form(to, rows), jobs))


def show(
    path: options.OnePath,
    html: Annotated[bool, typer.Option("--html", help="Write one self-contained web page.")] = False,
    review: Annotated[bool, typer.Option("--review", help="With --html: mark poor decisions too.")] = False,
    worlds: options.Worlds = Reviewing.worlds,
    seed: options.Seed = 0,
    reading: Annotated[
        bool, typer.Option("--reading", help="Print the text with what each part was taken to mean.")
    ] = False,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
) -> None:
    """Draw the replay: hands, bids, tricks and the score sheet.

    Exits with 0 whatever the record holds, and with 2 if it cannot be read.

    Example: euchre-logs show friday.euchre --html -o friday.html
    """
    if html and reading:
        raise EuchreLogsError("--html and --reading are two different views; choose one")
    if review and not html:
        raise EuchreLogsError("--review needs --html; on a terminal, use the command review")
    if is_folder(path):
        raise EuchreLogsError(f"{path}: this is a folder; show draws one file at a time")
    from euchre_logs.api.commands.show import show_file

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    show_file(path, settings, output, html, reading, Reviewing(worlds, seed) if review else None)


def review(
    paths: options.Paths,
    style: Annotated[Literal["full", "json"], typer.Option("--format", help="The kind of report.")] = "full",
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Judge only this player.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Show every decision, with every option.")
    ] = False,
    worlds: options.Worlds = Reviewing.worlds,
    seed: options.Seed = 0,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Judge each bid, discard and card, and mark the poor ones.

    A decision is judged by what its player could know, and by the chance of winning the game.

    Needs the extra "review". Exits with 0 whatever the marks, and with 2 if a file cannot be read.

    Example: euchre-logs review friday.euchre --player Ada
    """
    from euchre_logs.api.commands.review import review_files

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    reviewing = for_many_games(worlds, seed, jobs, player)
    raise typer.Exit(review_files(paths, settings, output, style, reviewing, everything, jobs))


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
    columns: options.Columns = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Give figures by player and partnership.

    They are games won, calls by seat and round, euchres, marches, loners, points and rule errors.

    Only --review needs the extra "review". Exits with 2 if a file cannot be read; the others still count.

    Example: euchre-logs stats season/ --format csv -o season.csv
    """
    from euchre_logs.api.commands.stats import report_statistics

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    reviewing = for_many_games(worlds, seed, jobs) if review else None
    raise typer.Exit(report_statistics(paths, settings, output, style, reviewing, jobs))


def standings(
    paths: options.Paths,
    by: Annotated[
        Literal["points", "wins"] | None,
        typer.Option("--by", help="What to rank by, if not by the kind of game."),
    ] = None,
    style: Annotated[
        Literal["table", "json", "csv", "html"], typer.Option("--format", help="The kind of report.")
    ] = "table",
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Rank the players of a season, from sheets or any records.

    Rounds of fixed length rank by points and then wins, and games to a target by wins.

    Exits with 0 whatever errors the games hold, and with 2 if a file cannot be read; the others still count.

    Example: euchre-logs standings season/ --format html -o standings.html
    """
    from euchre_logs.api.commands.standings import report_standings

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    raise typer.Exit(report_standings(paths, settings, output, style, by, jobs))
