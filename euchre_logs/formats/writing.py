"""What a writer is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TextIO, TypeAlias

from euchre_logs.model.results import GameResult

Warn: TypeAlias = Callable[[str], None]
# Each game comes with the name of its source.
Writer: TypeAlias = Callable[[Iterable[tuple[str, GameResult]], TextIO, Warn], None]


@dataclass(frozen=True)
class GameByGame:
    """A writer that renders each game by itself, so that several processes can share the work."""

    render: Callable[[str, GameResult, Warn], str]
    head: str = ""
    separator: str = ""
    tail: str = ""

    def __call__(self, games: Iterable[tuple[str, GameResult]], out: TextIO, warn: Warn) -> None:
        out.write(self.head)
        for index, (name, result) in enumerate(games):
            out.write((self.separator if index else "") + self.render(name, result, warn))
        out.write(self.tail)
