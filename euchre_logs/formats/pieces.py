"""Cut a large file into runs of whole games, which processes can read independently."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias, TypeVar

from euchre_logs.files.source import Source
from euchre_logs.files.storage import Stored
from euchre_logs.model.errors import UnreadableError

NumberedLine: TypeAlias = tuple[int, str]
_Part = TypeVar("_Part")


class Piece(NamedTuple):
    """`source` has the file's name and line numbers. `first_game` counts from 1 in the file."""

    source: Source
    first_game: int


class GameText(NamedTuple):
    """A game's lines, and the earlier lines that it depends on."""

    lines: Sequence[NumberedLine]
    inherited: tuple[NumberedLine, ...] = ()


def stretches(
    source: Source, parts: Iterable[_Part], first_line: Callable[[_Part], int]
) -> Iterator[tuple[_Part, _Part | None, Iterator[NumberedLine]]]:
    """Share out all the lines: each part comes with the next, and with the lines up to that one's first.

    The lines must be used up in turn. If `parts` fails, the last part still comes, with no lines.
    """
    lines, remaining = source.lines(), iter(parts)
    held: list[NumberedLine] = []

    def before(end: int | None) -> Iterator[NumberedLine]:
        for line in chain([held.pop()] if held else (), lines):
            if end is not None and line[0] >= end:
                held.append(line)
                return
            yield line

    part = next(remaining, None)
    while part is not None:
        try:
            following = next(remaining, None)
        except UnreadableError:
            yield part, None, iter(())
            raise
        yield part, following, before(None if following is None else first_line(following))
        part = following


def gather(source: Source, games: Iterable[GameText], size: int) -> Iterator[Piece]:
    """Pieces of about `size` characters, which leave out no line between the games.

    If `games` fails, the games before the failure still come.
    """
    run: list[NumberedLine] = []
    length, first_game, inherited = 0, 1, source.inherited
    found = stretches(source, games, lambda game: game.lines[0][0])
    for number, (game, following, stretch) in enumerate(found, 1):
        lines = list(stretch) or game.lines
        run += lines
        length += sum(len(text) for _, text in lines)
        if length >= size or following is None:
            yield Piece(_source_of(run, source.name, inherited), first_game)
            run, length, first_game = [], 0, number + 1
            inherited = following.inherited if following else ()


def _source_of(lines: Sequence[NumberedLine], name: str, inherited: tuple[NumberedLine, ...]) -> Source:
    first = last = lines[0][0]
    parts = []
    for number, text in lines:
        parts.append("\n" * (number - last) + text)
        last = number
    stored = Stored(io.BytesIO("".join(parts).encode()))
    return Source(name, stored, "utf-8", first_line=first, inherited=inherited)
