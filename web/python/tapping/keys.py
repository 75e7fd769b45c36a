"""The keys of the pad. A tap names a key, and is looked up on the pad of the moment at which it is served."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, Literal, Self

from euchre_logs.model.cards import JOKER, TRUMP_NAMES, card_text
from tapping.steps import Events

MAIN: Final = "main"
_RANK_NAMES: Final = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


@dataclass(frozen=True)
class Key:
    """It enters `events`, and then shows `page`. One that does neither is a gap, which keeps a place.

    `spoken` is its name for a screen reader. `looks` are classes of the style sheet. A key that `repeats`
    may be meant twice in quick succession.
    """

    id: str
    label: str
    events: Events = ()
    page: str | None = None
    spoken: str | None = None
    looks: tuple[str, ...] = ()
    repeats: bool = False

    @property
    def is_live(self) -> bool:
        return bool(self.events or self.page)


@dataclass(frozen=True)
class Row:
    """`said` stands in for the keys of a player who is not asked."""

    keys: Sequence[Key]
    label: str = ""
    said: str = ""
    due: bool = False


@dataclass(frozen=True)
class Pad:
    """`extras` stand beside Undo, under the rows. `turn` is the player to act."""

    kind: Literal["cards", "bids", "choices"]
    prompt: str
    rows: Sequence[Row]
    extras: Sequence[Key] = field(default_factory=tuple)
    turn: str | None = None

    @property
    def keys(self) -> Iterator[Key]:
        yield from (key for row in self.rows for key in row.keys)
        yield from self.extras

    def after(self, implied: Events) -> Self:
        """The pad whose keys enter these events before their own."""

        def led(keys: Sequence[Key]) -> list[Key]:
            return [replace(key, events=implied + key.events) if key.events else key for key in keys]

        rows = [replace(row, keys=led(row.keys)) for row in self.rows]
        return replace(self, rows=rows, extras=led(self.extras))


def red(suit: str | None) -> tuple[str, ...]:
    return ("red",) if suit in ("H", "D") else ()


def card_name(card: str) -> str:
    """As it is said: "jack of hearts"."""
    if card == JOKER or "?" in card:
        return card_text(card).replace("?", "a card not seen")
    return f"{_RANK_NAMES.get(card[0], card[0])} of {TRUMP_NAMES[card[1]]}"
