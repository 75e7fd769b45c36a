"""Write the games of many runs in one format."""

import io
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple, TextIO

from euchre_logs.api.batch import FileRun, Job
from euchre_logs.api.settings import Settings, one_of
from euchre_logs.files.source import Source
from euchre_logs.formats.refusal import RefusedError
from euchre_logs.formats.registry import CSV_WRITERS, WRITERS, load_writer
from euchre_logs.formats.writing import GameByGame
from euchre_logs.model.arguments import expect
from euchre_logs.model.errors import ConversionWarning, EuchreLogsError, UnreadableError
from euchre_logs.model.results import GameResult
from euchre_logs.report.descriptions import place_text


class Converted(NamedTuple):
    """A game's `text`; or its `result`, for a format that is not written game by game."""

    warnings: list[str]
    text: str = ""
    result: GameResult | None = None


class OutputForm(NamedTuple):
    """A format, and for CSV what a row stands for."""

    name: str
    rows: str | None


def output_form(to: str, rows: str | None) -> OutputForm:
    expect("to", to, str, 'a str such as "json"')
    expect("rows", rows, str | None, 'a str such as "deal"')
    name = one_of(to, WRITERS, "output format")
    if rows is not None and name != "csv":
        raise EuchreLogsError(f"only csv has a choice of rows, and {name} has none; leave it out")
    return OutputForm(name, None if rows is None else one_of(rows, CSV_WRITERS, "kind of row"))


def conversion(settings: Settings, to: OutputForm) -> Job[Converted]:
    return Job(settings, partial(_keep, to), repairs=False)


def _keep(to: OutputForm, source: Source, result: GameResult) -> Converted:
    return convert_game(to, source.name, result)


def convert_game(to: OutputForm, name: str, result: GameResult) -> Converted:
    doubts = [
        f"{place_text(name, finding.span)}: not understood: {finding.message}"
        for finding in result.findings
        if finding.code in ("syntax", "unread")
    ]
    writer = load_writer(*to)
    if isinstance(writer, GameByGame):
        return Converted(doubts, writer.render(name, result, doubts.append))
    return Converted(doubts, result=result)


def text_of(run: FileRun[Converted], to: OutputForm) -> str:
    """For a public function, whose caller gets the warnings."""
    out, messages = io.StringIO(newline=""), list[str]()
    try:
        write_runs([run], to, out, messages.append)
    except RefusedError as refusal:
        raise EuchreLogsError("\n".join([str(refusal), *messages])) from None
    if run.problem is not None:
        raise UnreadableError(run.problem)
    for message in messages:
        warnings.warn(message, ConversionWarning, stacklevel=3)
    return out.getvalue()


def write_runs(
    runs: Iterable[FileRun[Converted]], to: OutputForm, out: TextIO, warn: Callable[[str], None]
) -> bool:
    """Returns whether there was a game. Without one, nothing is written."""
    games = _games(runs, warn)
    first = next(games, None)
    if first is None:
        return False
    writer = load_writer(*to)
    if isinstance(writer, GameByGame):
        out.write(writer.head + first[1].text)
        out.writelines(writer.separator + game.text for _, game in games)
        out.write(writer.tail)
    else:
        writer(((path, game.result) for path, game in chain([first], games) if game.result), out, warn)
    return True


def _games(
    runs: Iterable[FileRun[Converted]], warn: Callable[[str], None]
) -> Iterator[tuple[str, Converted]]:
    for run in runs:
        for game in run.games:
            for warning in game.warnings:
                warn(warning)
            yield run.path, game
