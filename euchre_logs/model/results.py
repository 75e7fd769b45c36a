"""What a replay established. None is what the record does not settle; figures are by player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from euchre_logs.model.cards import UNKNOWN, Trump, is_known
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
    """`dealt` holds the hands that the record lists; `hands` adds what play showed.

    `received` and `given_up` are the cards that entered and left each hand before the first lead.
    `unchecked` says what could not be checked, in phrases that follow "Not checked:".
    """

    number: int
    deal: Deal
    players: tuple[str, ...] = ()
    hand_size: int = 5
    dealer: str | None = None
    up_card: str | None = None
    dealt: dict[str, tuple[str, ...]] = field(default_factory=dict)
    received: dict[str, list[str]] = field(default_factory=dict)
    given_up: dict[str, list[str]] = field(default_factory=dict)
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

    @property
    def hands(self) -> dict[str, tuple[str, ...]]:
        """Each hand as dealt, so far as it is listed or was shown, with "??" for the rest."""
        return {player: self._as_dealt(player) for player in self.players}

    @property
    def hands_in_play(self) -> dict[str, tuple[str, ...]]:
        """The same at the first lead: after the pick-up, the discard and any exchange."""
        return {player: self._at_first_lead(player) for player in self.players}

    def _played(self, player: str) -> Counter[str]:
        return Counter(
            play.card
            for trick in self.tricks
            for play, who in zip(trick.plays, trick.players, strict=True)
            if who == player and is_known(play.card)
        )

    def _as_dealt(self, player: str) -> tuple[str, ...]:
        listed = self.dealt.get(player, ())
        if listed and all(map(is_known, listed)):
            return listed
        received = self.received.get(player, ())
        if not all(map(is_known, received)):  # any card that was played may be the one received
            return listed or self._filled(Counter())
        shown = self._played(player) + _known(self.given_up.get(player, ())) - Counter(received)
        return self._filled(_known(listed) | shown)

    def _at_first_lead(self, player: str) -> tuple[str, ...]:
        given_up, played = self.given_up.get(player, ()), self._played(player)
        if played.total() >= self.hand_size or not all(map(is_known, given_up)):
            return self._filled(played)
        kept = _known((*self.dealt.get(player, ()), *self.received.get(player, ()))) - Counter(given_up)
        return self._filled(played | kept)

    def _filled(self, cards: Counter[str]) -> tuple[str, ...]:
        return (*cards.elements(), *[UNKNOWN] * self.hand_size)[: self.hand_size]


def _known(cards: Iterable[str]) -> Counter[str]:
    return Counter(filter(is_known, cards))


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
