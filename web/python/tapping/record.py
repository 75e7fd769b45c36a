"""The text in the editor, read as the game to go on with. It is the only state that tapping has."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from euchre_logs import EuchreLogsError, Game, Referee, UnreadableError, read
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format


class TapError(EuchreLogsError):
    """A tap that changes nothing, and why."""


@dataclass(frozen=True)
class Record:
    text: str
    is_notation: bool
    games: tuple[Game, ...]

    @property
    def game(self) -> Game:
        return self.games[-1]

    @cached_property
    def referee(self) -> Referee:
        """At the end of the last game. Whoever pushes or pops must leave it as it was."""
        return Referee.from_game(self.game)


@lru_cache(maxsize=2)
def record_of(text: str) -> Record:
    """A text that cannot be read has no games."""
    try:
        found = detect_format(source_from_text(text))
        games = _notation_games(text) if found == "notation" else tuple(read(text=text, format=found))
    except UnreadableError:
        return Record(text, False, ())
    return Record(text, found == "notation", games)


def _notation_games(text: str) -> tuple[Game, ...]:
    try:
        return tuple(read(text=text, format="notation"))
    except UnreadableError:
        # Players and rules alone are no game to the reader, but they are one to go on with.
        return tuple(replace(game, deals=()) for game in read(text=f"{text}\nDeal\n", format="notation"))
