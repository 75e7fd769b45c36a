"""Rank the options of the player whose turn it is."""

from euchre_logs.analysis.hints import Hint, PositionError
from euchre_logs.api.checking import open_record
from euchre_logs.api.commands.output import make_console, text_output
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.hinting import hint_at
from euchre_logs.api.inputs import display_name, is_folder
from euchre_logs.api.position import Position
from euchre_logs.api.settings import Settings
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.report.hint_json import hint_json
from euchre_logs.report.hint_terminal import print_hint


def give_hint(
    path: str | None,
    position: Position,
    settings: Settings,
    output: str | None,
    style: str,
    worlds: int,
    seed: int,
) -> None:
    if path is None and not position.is_given:
        raise EuchreLogsError('give a record, or a position: --hand "JH JD AH KS 9C" --up 10H --seat 1')
    if path is not None and position.is_given:
        raise EuchreLogsError(
            "a record gives the position, so --hand, --up, --seat, --round and --score cannot"
        )
    Reviewing()  # loads the solver, with a word if it must be compiled
    with text_output(output, [path, settings.rules_file], data=style == "json") as out:
        hint = (
            hint_at(position, settings, worlds, seed)
            if path is None
            else _for_file(path, settings, worlds, seed)
        )
        if style == "json":
            out.write(hint_json(hint))
        else:
            print_hint(make_console(out), hint)


def _for_file(path: str, settings: Settings, worlds: int, seed: int) -> Hint:
    if is_folder(path):
        raise EuchreLogsError(f"{path}: this is a folder; hint takes one record")
    try:
        return hint_at(open_record(path), settings, worlds, seed)
    except (UnreadableError, PositionError) as error:
        raise EuchreLogsError(f"{display_name(path)}: {error}") from None
