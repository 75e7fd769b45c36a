"""The events of a record. They check shape only, so an illegal play is representable.

Actions move the state of the table. Claims are only compared with it. Asides do neither.
A `player` is a name from `Game.players`, or None where the record does not say who.
A list is taken for a tuple, and the events that programs make from lists tell type checkers so.
"""

from collections.abc import Iterable
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from euchre_logs.model.cards import Card, Suit, Trump
from euchre_logs.model.shape import shape
from euchre_logs.model.span import Span

# A span belongs to one file, not to the game: it is left out of comparisons and of JSON.
Place: TypeAlias = Annotated[SkipJsonSchema[InstanceOf[Span] | None], Field(exclude=True)]
Mark: TypeAlias = Literal["??", "?", "?!", "!?", "!", "!!"]
BidAction: TypeAlias = Literal[
    "pass", "order", "call", "bid", "shoot", "big-pepper", "defend-alone", "take-over"
]
RemarkKind: TypeAlias = Literal[
    "void", "suit-count", "follows", "trumps", "throws-off", "right-bower", "left-bower", "tally"
]
UnreadTopic: TypeAlias = Literal["play", "bids", "cards", "dealer", "score", "deal", "game", "other"]


def _not_a_flag(tricks: object) -> object:
    """`Bid(player, "call", "H", True)` means a loner, and would pass for a bid of one trick."""
    if isinstance(tricks, bool):
        raise ValueError("a number is wanted; a loner is given as alone")
    return tricks


@shape
class Dealer:
    player: str
    span: Place = field(default=None, compare=False)
    type: Literal["dealer"] = "dealer"


@shape
class UpCard:
    card: Card
    span: Place = field(default=None, compare=False)
    type: Literal["up-card"] = "up-card"


@shape
class Kitty:
    """The undealt cards, less the up-card."""

    cards: tuple[Card, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["kitty"] = "kitty"

    if TYPE_CHECKING:

        def __init__(self, cards: Iterable[Card], span: Span | None = None) -> None: ...


@shape
class Hand:
    """A whole hand as dealt, with "??" for cards not given. A dealer's that holds the up-card is as kept."""

    player: str
    cards: tuple[Card, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["hand"] = "hand"

    if TYPE_CHECKING:

        def __init__(self, player: str, cards: Iterable[Card], span: Span | None = None) -> None: ...


@shape
class Bid:
    """One turn of the bidding.

    `order` accepts the turned suit; with a `trump`, the record also said which suit that was. `call`
    names a suit (None: not known), and is an order where it names the turned suit in round one.
    `bid` promises `tricks`, or all of them if `alone`.
    """

    player: str | None
    action: BidAction
    trump: Trump | None = None
    tricks: Annotated[int, BeforeValidator(_not_a_flag)] | None = None
    alone: bool = False
    span: Place = field(default=None, compare=False)
    type: Literal["bid"] = "bid"


@shape
class Discard:
    """The dealer's discard after taking the up-card."""

    card: Card
    span: Place = field(default=None, compare=False)
    type: Literal["discard"] = "discard"


@shape
class Exchange:
    """Cards that change hands before play. None is the kitty."""

    giver: str | None
    taker: str | None
    cards: tuple[Card, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["exchange"] = "exchange"


@shape
class Trick:
    """Opens a trick. A `number` that skips ahead says that tricks before it are not recorded."""

    number: int | None = None
    span: Place = field(default=None, compare=False)
    type: Literal["trick"] = "trick"


@shape
class Play:
    player: str | None
    card: Card
    span: Place = field(default=None, compare=False)
    type: Literal["play"] = "play"


@shape
class Penalty:
    """The table's ruling, which ends the deal: the side awarded, the points and the offence."""

    side: tuple[str, ...]
    points: int
    offence: str = ""
    span: Place = field(default=None, compare=False)
    type: Literal["penalty"] = "penalty"


@shape
class Misdeal:
    span: Place = field(default=None, compare=False)
    type: Literal["misdeal"] = "misdeal"


@shape
class FarmersHand:
    """A claim to a new deal for a hand of nines and tens."""

    player: str
    span: Place = field(default=None, compare=False)
    type: Literal["farmers-hand"] = "farmers-hand"


@shape
class Figure:
    """A number for a side, which is named by one or more of its players."""

    side: tuple[str, ...]
    value: int


@shape
class TrickWinner:
    """Claims the open trick for a player or, with `side`, only for that player's side."""

    player: str
    side: bool = False
    span: Place = field(default=None, compare=False)
    type: Literal["trick-winner"] = "trick-winner"


@shape
class TrickCount:
    """Claims the tricks that sides took in the whole deal."""

    figures: tuple[Figure, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["trick-count"] = "trick-count"


@shape
class Points:
    """Claims the deal's points. A side left out scored 0."""

    figures: tuple[Figure, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["points"] = "points"


@shape
class Outcome:
    """Claims that `side` won the deal, that the makers were `euchred`, or a `march` by `side` or by them."""

    side: tuple[str, ...] = ()
    euchred: bool | None = None
    march: bool | None = None
    span: Place = field(default=None, compare=False)
    type: Literal["outcome"] = "outcome"


@shape
class Score:
    """In a deal, claims the score after it. Before the first, the starting score; unknown if empty."""

    figures: tuple[Figure, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["score"] = "score"


@shape
class GameWinner:
    side: tuple[str, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["game-winner"] = "game-winner"


@shape
class Contract:
    """Claims how the bidding ended, and stands in for what the bids leave open."""

    trump: Trump | None = None
    maker: str | None = None
    alone: bool | None = None
    span: Place = field(default=None, compare=False)
    type: Literal["contract"] = "contract"


@shape
class Holding:
    """Shows some or all of the cards that a player has at this point of the deal."""

    player: str
    cards: tuple[Card, ...]
    span: Place = field(default=None, compare=False)
    type: Literal["holding"] = "holding"


@shape
class Remark:
    """Claims something of this point of the deal.

    `void`: `player` has no `suit` left. `suit-count`: `player` has `count` of `suit`.
    `follows`, `trumps`, `throws-off`: the latest play (by `player`, if given) is of the suit led,
    is a trump, or is not of the suit led. `right-bower`, `left-bower`: `card` is that.
    `tally`: `player`'s side has `count` tricks so far.
    """

    kind: RemarkKind
    player: str | None = None
    suit: Suit | None = None
    card: Card | None = None
    count: int | None = None
    span: Place = field(default=None, compare=False)
    type: Literal["remark"] = "remark"


@shape
class Note:
    """A comment on the event before it."""

    text: str
    mark: Mark | None = None
    span: Place = field(default=None, compare=False)
    type: Literal["note"] = "note"


@shape
class WhatIf:
    """A line that was not played. It leaves the real one after `branch` bids and plays."""

    branch: int | None
    events: tuple[Annotated[Bid | Discard | Exchange | Trick | Play | Note, Field(discriminator="type")], ...]
    span: Place = field(default=None, compare=False)
    type: Literal["what-if"] = "what-if"


@shape
class Unread:
    """Text that was not understood: an error if it breaks a format's `syntax`, else a warning.

    `about` says what it may have held, and so what can no longer be judged: plays of the open trick,
    bids, listed or exchanged cards, the dealer, points or score, the rest of the deal, the rest of
    the game (its rules or players), or nothing else.
    """

    text: str
    reason: str
    about: UnreadTopic = "other"
    syntax: bool = False
    hint: str = ""
    span: Place = field(default=None, compare=False)
    type: Literal["unread"] = "unread"


Action: TypeAlias = (
    Dealer | UpCard | Kitty | Hand | Bid | Discard | Exchange | Trick | Play | Penalty | Misdeal | FarmersHand
)
Claim: TypeAlias = (
    TrickWinner | TrickCount | Points | Outcome | Score | GameWinner | Contract | Holding | Remark
)
Aside: TypeAlias = Note | WhatIf | Unread
Event: TypeAlias = Annotated[Action | Claim | Aside, Field(discriminator="type")]
