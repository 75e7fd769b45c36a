"""Games and deals as a reader found them, unchecked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, TypeAlias

from euchre_logs.model.arguments import expect, tuple_of
from euchre_logs.model.events import Action, Aside, Claim, Event
from euchre_logs.model.findings import Code
from euchre_logs.model.span import Span

# Rules as stated, by option name: {"preset": "benny", "stick-the-dealer": True, "target": 7}.
StatedRules: TypeAlias = Mapping[str, bool | int | str]
_EVENTS: Final = Action | Claim | Aside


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
    """The events of one deal, in the order in which they happened."""

    events: tuple[Event, ...]
    span: Span | None = field(default=None, compare=False, repr=False)
    guesses: tuple[Guess, ...] = field(default=(), compare=False, repr=False)

    def __init__(
        self, events: Iterable[Event], span: Span | None = None, guesses: tuple[Guess, ...] = ()
    ) -> None:
        object.__setattr__(self, "events", tuple_of("Deal.events", events, _EVENTS, "an event"))
        object.__setattr__(self, "span", span)
        object.__setattr__(self, "guesses", guesses)
        expect("Deal.span", span, Span | None, "a Span")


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
    span: Span | None = field(default=None, compare=False, repr=False)
    used: tuple[Span, ...] = field(default=(), compare=False, repr=False)
    inferred: tuple[str, ...] = field(default=(), compare=False, repr=False)
    sentences: tuple[Span, ...] = field(default=(), compare=False, repr=False)
    rank_letters: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    if TYPE_CHECKING:

        def __init__(
            self,
            players: Iterable[str],
            deals: Iterable[Deal],
            rules: StatedRules | str = ...,
            tags: Mapping[str, str] = ...,
            events: Iterable[Event] = (),
            span: Span | None = None,
            used: tuple[Span, ...] = (),
            inferred: tuple[str, ...] = (),
            sentences: tuple[Span, ...] = (),
            rank_letters: Mapping[str, str] = ...,
        ) -> None: ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple_of("Game.players", self.players, str, "a name"))
        object.__setattr__(self, "deals", tuple_of("Game.deals", self.deals, Deal, "a Deal"))
        object.__setattr__(self, "events", tuple_of("Game.events", self.events, _EVENTS, "an event"))
        if isinstance(self.rules, str):
            from euchre_logs.rules.stated import parse_rules  # which itself imports this module

            object.__setattr__(self, "rules", parse_rules(self.rules))
        expect("Game.rules", self.rules, Mapping, 'a str such as "benny, target=7", or a dict')
        expect("Game.tags", self.tags, Mapping, 'a dict such as {"title": "Friday"}')
        for name in (*self.rules, *self.tags):
            expect("each key of Game.rules and Game.tags", name, str, "a str")
        for name, text in self.tags.items():
            expect(f"Game.tags[{name!r}]", text, str, "a str")
