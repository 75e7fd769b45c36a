"""Replay whatever a function of many games is given: paths, folders, a text, or games."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Final, TypeAlias

from euchre_logs.api.arguments import FilePath, path_of, source_of
from euchre_logs.api.built_games import check_built
from euchre_logs.api.checking import check_source, open_record
from euchre_logs.api.inputs import expand
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.arguments import expect, wrong_type
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult

Records: TypeAlias = FilePath | Game | Iterable[FilePath | Game]
# Stands for the name of a file where games come from a program.
BUILT: Final = "<games>"


def results_of(
    records: Records | None, text: str | None, settings: Settings, *, sheets: bool = False
) -> Iterator[tuple[str, GameResult]]:
    """Each game's result, without repairs, and the name of its file. A file counts once, however it is named.

    `sheets` takes the .csv and .tsv files in folders too.
    """
    if (records is None) == (text is None):
        raise TypeError("give either paths or games, or text=")
    if records is None:
        yield from _results_in(source_of(None, text), settings)
        return
    numbers, seen = count(1), set[str]()
    for record in _each(records):
        if isinstance(record, Game):
            yield BUILT, check_built(record, settings.rules, next(numbers), repairs=False)
            continue
        for path in expand([path_of(record)], sheets=sheets or settings.wants_sheets):
            if (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                yield from _results_at(path, settings)


def _each(records: Records) -> Iterator[FilePath | Game]:
    if isinstance(records, str | os.PathLike | Game):
        yield records
        return
    # An open file is an iterable of str too, and its lines are no paths.
    if isinstance(records, bytes | Mapping) or hasattr(records, "read") or not isinstance(records, Iterable):
        raise wrong_type("records", records, "a path, a Game, or an iterable of them")
    for index, record in enumerate(records):
        expect(f"records[{index}]", record, str | os.PathLike | Game, "a path or a Game")
        yield record


def _results_at(path: str, settings: Settings) -> Iterator[tuple[str, GameResult]]:
    try:
        yield from _results_in(open_record(path), settings)
    except UnreadableError as error:
        raise UnreadableError(f"{path}: {error}") from None


def _results_in(source: Source, settings: Settings) -> Iterator[tuple[str, GameResult]]:
    return ((source.name, result) for result in check_source(source, settings, repairs=False))
