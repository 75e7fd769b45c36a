"""Games and deals as a reader found them, unchecked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from euchre_logs.model.events import Event
from euchre_logs.model.findings import Code
from euchre_logs.model.span import Span

# Rules as stated, by option name: {"preset": "benny", "stick-the-dealer": True, "target": 7}.
StatedRules: TypeAlias = Mapping[str, bool | int | str]


@dataclass(frozen=True, slots=True)
class Guess:
    """A reading that the text does not make certain, and that must therefore accuse nobody.

    Where `errors` or more of the deal's errors have one of `codes` and a place or proof among `places`
    (either left empty: any), `instead`, which holds an `Unread`, is put in the place of `event`.
    With `if_lost_at`, that happens only once the deal is left unread from that event on.
    """

    event: Event
    instead: tuple[Event, ...]
    places: frozenset[Span] = frozenset()
    codes: frozenset[Code] = frozenset()
    errors: int = 1
    if_lost_at: Event | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    events: tuple[Event, ...]
    span: Span | None = field(default=None, compare=False)
    guesses: tuple[Guess, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Game:
    """`players` sit clockwise. `events` are those before the first deal, such as a starting score.

    `used` is text that the reader understood though no event's span covers it, such as a list of players.
    `inferred` says, a phrase each, what the reader took for the players, dealer or trump without being told.
    Only prose has `sentences`, and `rank_letters`: by rank, how its language writes a card.
    """

    players: tuple[str, ...]
    deals: tuple[Deal, ...]
    rules: StatedRules = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    span: Span | None = field(default=None, compare=False)
    used: tuple[Span, ...] = field(default=(), compare=False)
    inferred: tuple[str, ...] = field(default=(), compare=False)
    sentences: tuple[Span, ...] = field(default=(), compare=False)
    rank_letters: Mapping[str, str] = field(default_factory=dict, compare=False)
