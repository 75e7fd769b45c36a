"""What carries from one deal to the next: the score, whose deal it is, and whether the game is over."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from euchre_logs.model.span import Span
from euchre_logs.replay.pending_findings import PendingFinding

SideFigures = tuple[int, ...]


class Uneven(NamedTuple):
    """A finding that has left partners with different scores, and how far apart on each side."""

    finding: PendingFinding
    apart: SideFigures


class GameState(NamedTuple):
    """Where a game stands between two deals."""

    scores: tuple[SideFigures, ...]  # those that the record allows; empty if the score is unknown
    tokens: SideFigures | None
    excused: Mapping[SideFigures, PendingFinding] = MappingProxyType({})  # false scores, each with its cause
    adrift: PendingFinding | None = None  # a finding from which any score may follow
    uneven: Uneven | None = None
    dealers: tuple[int, ...] = ()  # who may deal next, the likeliest first; empty for anybody
    last_dealer: int | None = None
    deals_played: int = 0
    from_the_start: bool = False  # the record began at no score, and no deal of it is lost
    deal_winners: tuple[int, ...] | None = None
    winner: int | None = None
    over_at: tuple[int, Span | None] | None = None  # the deal after which the game is over by every score
    overrun: PendingFinding | None = None  # the finding of play after that

    @property
    def score(self) -> SideFigures | None:
        return self.scores[0] if len(self.scores) == 1 else None
