"""What carries from one deal to the next: the score, whose deal it is, and whether the game is over."""

from typing import NamedTuple

from euchre_logs.model.span import Span
from euchre_logs.replay.pending_findings import PendingFinding

Score = tuple[int, ...]


class GameState(NamedTuple):
    """`scores` are those that the record allows, by side, and empty if the score is unknown.

    `excused` are scores that follow from the finding `cause`; with `adrift`, any score does.
    `dealers` may deal next, the likeliest first; empty for anybody. `over_at` is the deal after which the
    game was won by every reckoning, and `overrun` is the finding of play after it.
    """

    scores: tuple[Score, ...]
    tokens: Score | None
    excused: tuple[Score, ...] = ()
    cause: PendingFinding | None = None
    adrift: bool = False
    dealers: tuple[int, ...] = ()
    last_dealer: int | None = None
    deals_played: int = 0
    deal_winners: tuple[int, ...] | None = None
    winner: int | None = None
    over_at: tuple[int, Span | None] | None = None
    overrun: PendingFinding | None = None

    @property
    def score(self) -> Score | None:
        return self.scores[0] if len(self.scores) == 1 else None
