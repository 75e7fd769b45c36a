"""Group lines into games and deals. Only their keys are looked at, so it is cheap enough to do ahead."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from euchre_logs.files import limits
from euchre_logs.files.source import Source
from euchre_logs.formats.notation.keys import NOTE, TAG_KEYS, KeyedLine, keyed_lines
from euchre_logs.formats.notation.titles import is_title

SETUP_KEYS: Final = ("rules", "players")
_TAGS: Final = frozenset((*TAG_KEYS, "tag")) - {"game"}
_OF_THE_GAME: Final = _TAGS | {"game", *SETUP_KEYS}
# Before the first deal, these open none.
_BEFORE_A_DEAL: Final = frozenset(("score", "winner", "unread", NOTE, ""))
_PLAYED: Final = frozenset(("bids", "trick", "contract", "tricks", "points", "misdeal", "penalty", "farmer"))
_AGAIN: Final = re.compile(r"\s*again\b", re.IGNORECASE)


@dataclass
class GameLines:
    """`header` holds the game's own lines. `inherited` are the Rules and Players of earlier games."""

    inherited: list[KeyedLine]
    header: list[KeyedLine] = field(default_factory=list)
    deals: list[list[KeyedLine]] = field(default_factory=list)

    def setup(self, key: str) -> list[KeyedLine]:
        """The Rules or Players lines that hold for this game."""
        own = [line for line in self.header if line.key == key]
        return own or [line for line in self.inherited if line.key == key]

    def lines(self) -> list[KeyedLine]:
        return sorted(self.header + [line for deal in self.deals for line in deal])


def needs_new_deal(key: str, earlier_keys: set[str]) -> bool:
    """A second Dealer or Up line after the play shows that a Deal line was left out."""
    if earlier_keys.isdisjoint(_PLAYED) or earlier_keys.isdisjoint(("dealer", "up")):
        return False
    return key in earlier_keys or not earlier_keys.isdisjoint(("points", "score"))


class _Grouper:
    def __init__(self, inherited: list[KeyedLine]) -> None:
        self._start(inherited)

    def _start(self, inherited: list[KeyedLine]) -> None:
        self.game = GameLines(inherited)
        self._header_keys: set[str] = set()
        self._deal_keys: set[str] = set()
        self._setup_length = 0
        # Tags after a deal wait, since they may head the next game.
        self._tags: list[KeyedLine] = []

    def add(self, line: KeyedLine) -> GameLines | None:
        """Returns the game before, if the line starts another."""
        key, game = line.key, self.game
        if key in _OF_THE_GAME:
            return self._add_header(line)
        if self._tags:
            self.settle_tags()
        # A list of nothing but points gives a deal a line.
        lists_points = key == "points" and self._deal_keys - {"score"} == {"points"}
        if (
            key == "deal"
            or lists_points
            or (
                (
                    key in ("dealer", "up")
                    and needs_new_deal(key, self._deal_keys)
                    and not _AGAIN.match(line.text, line.body)
                )
                if game.deals
                else key not in _BEFORE_A_DEAL
            )
        ):
            game.deals.append([])
            self._deal_keys = set()
        (game.deals[-1] if game.deals else game.header).append(line)
        self._deal_keys.add(key)
        return None

    def settle_tags(self) -> None:
        self.game.header += self._tags
        self._tags = []

    def _add_header(self, line: KeyedLine) -> GameLines | None:
        key, finished = line.key, None
        if key in _TAGS and self.game.deals:
            self._tags.append(line)
            return None
        if self._starts_game(key):
            if key == "game" and self._header_keys.isdisjoint(tag.key for tag in self._tags):
                self.settle_tags()
            finished, tags = self.game, self._tags
            self._start([line for key in SETUP_KEYS for line in finished.setup(key)])
            self.game.header += tags
            self._header_keys = {tag.key for tag in tags}
        self.game.header.append(line)
        self._header_keys.add(key)
        self._setup_length += len(line.text) if key in SETUP_KEYS else 0
        if self._setup_length > limits.MAX_SETUP:
            raise limits.setup_too_long(line.number)
        return finished

    def _starts_game(self, key: str) -> bool:
        deals, repeated = self.game.deals, key in self._header_keys
        if key == "game":
            return repeated or bool(deals)
        if not deals:
            return repeated and key == "players"
        # "Dealer:" may well stand above "Players:".
        return repeated or len(deals) > 1 or not self._deal_keys.isdisjoint(_PLAYED | {"score", "winner"})


def game_lines(source: Source) -> Iterator[GameLines]:
    grouper = _Grouper(list(keyed_lines(source.inherited)))
    first = lines = characters = 0
    for line in keyed_lines(source.lines()):
        if not first and source.first_line == 1 and is_title(line):
            continue
        if finished := grouper.add(line):
            yield finished
            first = lines = characters = 0
        first, lines, characters = first or line.number, lines + 1, characters + len(line.text)
        if lines > limits.MAX_DEALS or characters > limits.MAX_TEXT:
            limits.check_game_size(first, deals=len(grouper.game.deals), events=lines, characters=characters)
    if first:
        grouper.settle_tags()
        yield grouper.game
