"""Cut a large file into runs of whole games, which processes can read independently."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from euchre_logs.formats.source import Source
from euchre_logs.formats.storage import Stored
from euchre_logs.model.errors import UnreadableError

NumberedLine: TypeAlias = tuple[int, str]


class Piece(NamedTuple):
    """`source` has the file's name and line numbers. `first_game` counts from 1 in the file."""

    source: Source
    first_game: int


class GameText(NamedTuple):
    """A game's lines, and the earlier lines that it depends on."""

    lines: Sequence[NumberedLine]
    inherited: tuple[NumberedLine, ...] = ()


def gather(source: Source, games: Iterable[GameText], size: int) -> Iterator[Piece]:
    """Pieces of about `size` characters. If `games` fails, the games before the failure still come."""
    run: list[GameText] = []
    length, first_game = 0, 1
    try:
        for game in games:
            run.append(game)
            length += sum(len(text) for _, text in game.lines)
            if length >= size:
                yield _piece(source, run, first_game)
                run, length, first_game = [], 0, first_game + len(run)
    except UnreadableError:
        if run:
            yield _piece(source, run, first_game)
        raise
    if run:
        yield _piece(source, run, first_game)


def _piece(source: Source, run: Sequence[GameText], first_game: int) -> Piece:
    first = last = run[0].lines[0][0]
    parts = []
    for game in run:
        for number, text in game.lines:
            parts.append("\n" * (number - last) + text)
            last = number
    stored = Stored("".join(parts).encode())
    return Piece(
        Source(source.name, stored, "utf-8", first_line=first, inherited=run[0].inherited), first_game
    )
