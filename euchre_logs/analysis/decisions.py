"""What a review finds. Light types, so that a report can use them without loading the solver."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from euchre_logs.model.cards import card_text
from euchre_logs.model.span import Span

Kind: TypeAlias = Literal["bid", "alone", "discard", "play"]
Grade: TypeAlias = Literal["?!", "?", "??"]

DEFAULT_WORLDS: Final = 500
GRADE_NAMES: Final[dict[Grade, str]] = {"?!": "dubious", "?": "mistake", "??": "blunder"}


@dataclass(frozen=True, slots=True)
class Alternative:
    """One thing that the player could have done.

    `action` is a card ("JD") or the words of a bid ("pass", "order alone", "hearts"). `hindsight` and
    `expected` are the deal's points for the player's side less the other side's; `error` is the standard
    error of `expected`. `win_chance` is that of winning the game, from 0 to 1.
    """

    action: str
    hindsight: int | None
    expected: float
    error: float
    win_chance: float


@dataclass(frozen=True, slots=True)
class Situation:
    """What the player saw. `score` is by side, their own first; `trump` is None during the bidding.

    A card of the `hand` that the record does not give is "??".
    """

    hand: tuple[str, ...]
    score: tuple[int, ...] | None
    dealer: str | None
    up_card: str | None
    trump: str | None
    maker: str | None
    alone: bool
    on_table: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tip:
    """Advice on a clear loss that is too small for a mark. `reason` names the `better` action in words."""

    better: str
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice and its judgement. `trick` is None before the play; "alone" answers another's call.

    `loss` is the chance of winning given up against the best option, `loss_error` its standard error, and
    `worlds` the number of layouts behind both. `reason` and `better` come only with a `mark`; `reason` is
    complete in itself, and names the better choice. A `tip` comes only without one. `span` is the bid or card
    in the record. `possible_discards` are those over which a dealer's bid was judged, if the true one is not
    known.
    """

    game: int
    deal: int
    trick: int | None
    player: str
    kind: Kind
    chosen: str
    options: tuple[Alternative, ...]
    mark: Grade | None = None
    reason: str | None = None
    better: str | None = None
    loss: float = 0.0
    loss_error: float = 0.0
    worlds: int = 0
    span: Span | None = None
    situation: Situation | None = None
    tip: Tip | None = None
    possible_discards: tuple[str, ...] = ()

    @property
    def advice(self) -> str | None:
        """The sentences of the mark or of the tip."""
        return self.tip.reason if self.tip else self.reason

    def option(self, action: str) -> Alternative:
        return next(option for option in self.options if option.action == action)

    def action_text(self, action: str) -> str:
        """One of this decision's actions, as a player writes it."""
        return card_text(action) if self.kind in ("discard", "play") else action


@dataclass(frozen=True, slots=True)
class Skipped:
    """What was not judged, and why. No `deal` means the whole game; no `player`, everybody."""

    game: int
    deal: int | None
    player: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Standing:
    """Score and chance of winning by player after `deal`, where 0 is the start of the game."""

    deal: int
    score: dict[str, int]
    win_chance: dict[str, float]


@dataclass(frozen=True, slots=True)
class GameReview:
    """`sides` groups partners. `standings` leaves out deals after which the score is not known.

    `assumptions` are sentences on what the record left open and the review had to suppose.
    """

    game: int
    sides: tuple[tuple[str, ...], ...]
    decisions: tuple[Decision, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    standings: tuple[Standing, ...] = ()
    assumptions: tuple[str, ...] = ()

    @property
    def refusal(self) -> str | None:
        """Why the whole game was skipped, if it was."""
        return next((each.reason for each in self.skipped if each.deal is None), None)
