"""The text in the editor, read as the game to go on with. It is the only state that tapping has."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from euchre_logs import EuchreLogsError, Game, Referee, UnreadableError, read
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format


class TapError(EuchreLogsError):
    """A tap that changes nothing, and why."""


@dataclass(frozen=True, eq=False)
class Record:
    """A text that `is_foreign` is in another format or cannot be read, and so is never written in."""

    text: str
    chosen: str
    games: tuple[Game, ...] = ()
    is_foreign: bool = False

    @property
    def game(self) -> Game:
        return self.games[-1]

    @cached_property
    def referee(self) -> Referee:
        """At the end of the last game. Whoever pushes or pops must leave it as it was."""
        return Referee.from_game(self.game)

    def rewritten(self, text: str) -> "Record":
        return record_of(text, self.chosen)


@lru_cache(maxsize=2)
def record_of(text: str, chosen: str) -> Record:
    if all(line.lstrip()[:1] in ("", "#") for line in text.split("\n")):
        return Record(text, chosen)
    try:
        found = detect_format(source_from_text(text))
        if found == "notation":
            return Record(text, chosen, _notation_games(text, chosen))
        return Record(text, chosen, tuple(read(text=text, rules=chosen, format=found)), is_foreign=True)
    except UnreadableError:
        return Record(text, chosen, is_foreign=True)


def _notation_games(text: str, chosen: str) -> tuple[Game, ...]:
    try:
        return tuple(read(text=text, rules=chosen, format="notation"))
    except UnreadableError:
        # Players and rules alone are no game to the reader, but they are one to go on with.
        games = read(text=f"{text}\nDeal\n", rules=chosen, format="notation")
        return tuple(replace(game, deals=()) for game in games)
