"""What a replay established. None is what the record does not settle; figures are by player."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid, Play
from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.span import Span

Ending: TypeAlias = Literal["played", "passed", "misdeal", "penalty"]


class Turn(NamedTuple):
    """A written bid, with who made it and in which round."""

    player: str | None
    bid: Bid
    round: int


@dataclass(slots=True)
class TrickResult:
    """`players[i]` made `plays[i]`, whether or not the record names them."""

    number: int
    plays: list[Play]
    players: list[str | None]
    winner: str | None = None
    span: Span | None = None


@dataclass(slots=True)
class DealResult:
    """`dealt` holds the hands that the record lists; `replay.hands.known_hands` adds what play showed.

    `unchecked` says what could not be checked, in phrases that follow "Not checked:".
    """

    number: int
    deal: Deal
    dealer: str | None = None
    up_card: str | None = None
    dealt: dict[str, tuple[str, ...]] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    trump: Trump | None = None
    maker: str | None = None
    call_round: int | None = None
    tricks_bid: int | None = None
    alone: bool = False
    lone_defender: str | None = None
    sitting_out: tuple[str, ...] = ()
    picked_up: bool = False
    discard: str | None = None
    ending: Ending = "played"
    tricks: list[TrickResult] = field(default_factory=list)
    makers_tricks: int | None = None
    euchred: bool | None = None
    points: dict[str, int] | None = None
    score_before: dict[str, int] | None = None
    score: dict[str, int] | None = None
    findings: list[Finding] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    plays_checked: int = 0
    plays_missing: int = 0
    complete: bool = True


@dataclass(slots=True)
class GameResult:
    """`findings` holds those of every deal too, in the order of the record. `winners` is empty until won."""

    number: int
    game: Game
    deals: list[DealResult]
    findings: list[Finding]
    score: dict[str, int] | None
    winners: tuple[str, ...]
    verdict: Verdict

    @property
    def plays_checked(self) -> int:
        return sum(deal.plays_checked for deal in self.deals)

    @property
    def plays_missing(self) -> int:
        return sum(deal.plays_missing for deal in self.deals)
