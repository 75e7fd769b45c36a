"""The `show` command."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from euchre_logs.api.inputs import STDIN, display_name
from euchre_logs.api.settings import Settings, make_settings
from euchre_logs.cli import options
from euchre_logs.cli.gauge import Gauge
from euchre_logs.cli.output import make_console, text_output
from euchre_logs.cli.progress import progress_bar
from euchre_logs.cli.review import Reviewing, Seed, Worlds
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.review.decisions import DEFAULT_WORLDS

if TYPE_CHECKING:
    from euchre_logs.files.source import Source
    from euchre_logs.model.results import GameResult


def show(
    path: options.OnePath,
    html: Annotated[bool, typer.Option("--html", help="Write one self-contained web page.")] = False,
    review: Annotated[bool, typer.Option("--review", help="With --html: mark poor decisions too.")] = False,
    worlds: Worlds = DEFAULT_WORLDS,
    seed: Seed = 0,
    reading: Annotated[
        bool, typer.Option("--reading", help="Print the text with what each part was taken to mean.")
    ] = False,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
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
    if path != STDIN and os.path.isdir(path):
        raise EuchreLogsError(f"{path}: this is a folder; show draws one file at a time")
    settings = make_settings(rules, rules_file, format_name, lang)
    try:
        with text_output(output, [path, rules_file], data=html) as out:
            if html:
                out.write(_page(path, settings, Reviewing(worlds, seed) if review else None))
            elif reading:
                _print_reading(out, path, settings)
            else:
                _print_replay(out, path, settings)
    except UnreadableError as error:
        raise EuchreLogsError(f"{display_name(path)}: {error}") from None


def _page(path: str, settings: Settings, reviewing: Reviewing | None) -> str:
    from euchre_logs.api.checking import open_record
    from euchre_logs.report.html.page import render_page

    source = open_record(path)
    results = list(_checked(source, settings))
    return render_page(source, results, [reviewing(result) for result in results] if reviewing else None)


def _print_reading(out: TextIO, path: str, settings: Settings) -> None:
    from euchre_logs.api.checking import format_of, open_record, read_options
    from euchre_logs.report.reading import print_reading

    source = open_record(path)
    print_reading(make_console(out), source, format_of(source, settings), read_options(settings))


def _print_replay(out: TextIO, path: str, settings: Settings) -> None:
    from euchre_logs.api.checking import format_of, open_record
    from euchre_logs.report.deals import print_game
    from euchre_logs.report.summary import Tally, summarise
    from euchre_logs.report.terminal import FullReport

    source, console = open_record(path), make_console(out)
    report, file = FullReport(console), Tally(source.name, format_of(source, settings))
    for result in _checked(source, settings, progress=not out.isatty()):
        print_game(console, result)
        game = summarise(result, source.line)
        file.add(game)
        report.game(file, game)
    report.end_file(file)


def _checked(source: "Source", settings: Settings, progress: bool = True) -> "Iterator[GameResult]":
    from euchre_logs.api.checking import check_source

    with progress_bar(progress) as bar:
        gauge = Gauge([source.name], bar)
        for result in check_source(source, settings):
            yield result
            gauge.game_done(source, result.game.span.line if result.game.span else 0)
