"""The keys of the pad. A tap names a key, and is looked up on the pad of the moment at which it is served."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, Self

from euchre_logs.model.cards import JOKER, TRUMP_NAMES, card_text
from tapping.steps import Events

MAIN: Final = "main"
_RANK_NAMES: Final = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


@dataclass(frozen=True)
class Key:
    """It enters `events`, and then shows `page`. One that does neither is a gap, which keeps a place.

    `spoken` is its name for a screen reader. `looks` are classes of the style sheet. A key that `repeats`
    may be meant twice in quick succession. One that `rewrites` takes back the last action first.
    """

    id: str
    label: str
    events: Events = ()
    page: str | None = None
    spoken: str | None = None
    looks: tuple[str, ...] = ()
    repeats: bool = False
    rewrites: bool = False

    @property
    def is_live(self) -> bool:
        return bool(self.events or self.page)

    def after(self, implied: Events) -> Self:
        """The key that enters these events before its own."""
        return replace(self, events=implied + self.events) if self.events else self


@dataclass(frozen=True)
class Row:
    """`said` stands in for the keys of a player who is not asked."""

    keys: Sequence[Key]
    label: str = ""
    said: str = ""
    due: bool = False

    def after(self, implied: Events) -> Self:
        return replace(self, keys=[key.after(implied) for key in self.keys])


@dataclass(frozen=True)
class Pad:
    """`extras` stand beside Undo, under the rows. `turn` is the player to act."""

    kind: Literal["cards", "bids", "auction", "choices"]
    prompt: str
    rows: Sequence[Row]
    extras: Sequence[Key] = ()
    turn: str | None = None
    hint: str = ""

    @property
    def keys(self) -> Iterator[Key]:
        yield from (key for row in self.rows for key in row.keys)
        yield from self.extras

    def after(self, implied: Events) -> Self:
        return replace(
            self,
            rows=[row.after(implied) for row in self.rows],
            extras=[key.after(implied) for key in self.extras],
        )


def choices(prompt: str, rows: Sequence[Row], *extras: Key) -> Pad:
    return Pad("choices", prompt, [row for row in rows if row.keys], extras)


def red(suit: str | None) -> tuple[str, ...]:
    return ("red",) if suit in ("H", "D") else ()


def card_name(card: str) -> str:
    """As it is said: "jack of hearts"."""
    if card == JOKER or "?" in card:
        return card_text(card).replace("?", "a card not seen")
    return f"{_RANK_NAMES.get(card[0], card[0])} of {TRUMP_NAMES[card[1]]}"
