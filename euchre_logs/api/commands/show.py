"""Draw one file: on the terminal, as a page, or as it was read."""

from collections.abc import Iterator
from typing import TextIO

from euchre_logs.api.checking import check_source, format_of, open_record, read_options
from euchre_logs.api.commands.gauge import Gauge
from euchre_logs.api.commands.output import make_console, text_output
from euchre_logs.api.commands.progress import progress_bar
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.inputs import display_name
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.results import GameResult
from euchre_logs.report.summary import Tally, summarise


def show_file(
    path: str, settings: Settings, output: str | None, html: bool, reading: bool, reviewing: Reviewing | None
) -> None:
    try:
        with text_output(output, [path, settings.rules_file], data=html) as out:
            if html:
                out.write(_page(path, settings, reviewing))
            elif reading:
                _print_reading(out, path, settings)
            else:
                _print_replay(out, path, settings)
    except UnreadableError as error:
        raise EuchreLogsError(f"{display_name(path)}: {error}") from None


def _page(path: str, settings: Settings, reviewing: Reviewing | None) -> str:
    from euchre_logs.report.html.page import render_page

    source = open_record(path)
    results = list(_checked(source, settings))
    return render_page(source, results, [reviewing(result) for result in results] if reviewing else None)


def _print_reading(out: TextIO, path: str, settings: Settings) -> None:
    from euchre_logs.report.reading import print_reading

    source = open_record(path)
    print_reading(make_console(out), source, format_of(source, settings), read_options(settings))


def _print_replay(out: TextIO, path: str, settings: Settings) -> None:
    from euchre_logs.report.deals import print_game
    from euchre_logs.report.terminal import FullReport

    source, console = open_record(path), make_console(out)
    report, file = FullReport(console), Tally(source.name, format_of(source, settings))
    for result in _checked(source, settings, progress=not out.isatty()):
        print_game(console, result)
        game = summarise(result, source.line)
        file.add(game)
        report.game(file, game)
    report.end_file(file)


def _checked(source: Source, settings: Settings, progress: bool = True) -> Iterator[GameResult]:
    with progress_bar(progress) as bar:
        gauge = Gauge([source.name], bar)
        for result in check_source(source, settings):
            yield result
            gauge.game_done(source, result.game.span.line if result.game.span else 0)
