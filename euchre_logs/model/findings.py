"""What is wrong with a record, where, and what would mend it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from euchre_logs.model.cells import Row
from euchre_logs.model.events import Event
from euchre_logs.model.span import Span

Severity: TypeAlias = Literal["error", "warning"]
Verdict: TypeAlias = Literal["valid", "incomplete", "invalid", "unreadable"]
Code: TypeAlias = Literal[
    "syntax",
    "card-not-in-deck",
    "hand-size",
    "duplicate-card",
    "card-not-held",
    "impossible-deal",
    "wrong-dealer",
    "bid-out-of-turn",
    "illegal-bid",
    "illegal-discard",
    "illegal-exchange",
    "renege",
    "wrong-leader",
    "play-out-of-turn",
    "trick-size",
    "wrong-trick-winner",
    "wrong-trick-count",
    "wrong-points",
    "wrong-score",
    "wrong-game-winner",
    "play-after-game",
    "false-remark",
    "unread",
    "upcard-buried",
]


@dataclass(frozen=True, slots=True)
class Related:
    """A second place: the proof of a finding, or something that merely follows from it.

    `card` is the card that proves it, if one does.
    """

    message: str
    span: Span | None
    card: str | None = field(default=None, compare=False, repr=False)


# An event of a deal, and those that take its place.
Change: TypeAlias = tuple[Event, tuple[Event, ...]]


class Edit(NamedTuple):
    """`text` takes the place of what stands at `span`, which lies within one line and may be empty."""

    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Repair:
    """A small change, confirmed by replay, after which the finding is gone.

    `card` is what `player` probably played or held; `rules` is a house rule, as `--rules` takes it.
    `edits`, all of them together, write it into the record's text; `changes` are the same in events.
    """

    message: str
    trick: int | None = None
    player: str | None = None
    card: str | None = None
    rules: str | None = None
    span: Span | None = None
    edits: tuple[Edit, ...] = field(default=(), compare=False)
    changes: tuple[Change, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that is wrong with a record, or was not understood.

    `game`, `deal` and `trick` count from 1. `written` and `actual` are the two sides of a wrong claim.
    `suspects` are the places of which one is probably miswritten. In a score sheet, `sheet` and `cell`
    name the place, and `rows` are those that disagree, under their header.
    """

    code: Code
    message: str
    span: Span | None
    severity: Severity = "error"
    game: int | None = None
    deal: int | None = None
    trick: int | None = None
    player: str | None = None
    help: str = ""
    written: str | None = None
    actual: str | None = None
    related: tuple[Related, ...] = ()
    repairs: tuple[Repair, ...] = ()
    suspects: tuple[Span, ...] = field(default=(), compare=False, repr=False)
    sheet: str | None = None
    cell: str | None = None
    rows: tuple[Row, ...] = field(default=(), compare=False, repr=False)
