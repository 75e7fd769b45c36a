"""A trick as the replay has judged it."""

from collections.abc import Iterable
from typing import NamedTuple

from euchre_logs.model.events import Play, TrickWinner
from euchre_logs.model.span import Span
from euchre_logs.replay.pending_findings import PendingFinding


class PlayedTrick(NamedTuple):
    """A `RecordedTrick` with its seats and its winner.

    `cards` has "??" for a card in doubt, and `cause` is the finding that made it or the seats doubtful.
    Only a `sure` trick is evidence of who held what; `inferred` seats rest on who won the trick before.
    `winners` are the seats that may have taken it, and `excused` those that later claims may credit with it
    because of `cause`.
    """

    number: int
    span: Span | None
    plays: tuple[Play, ...]
    claims: tuple[TrickWinner, ...]
    gap: bool
    cards: tuple[str, ...]
    cause: PendingFinding | None = None
    seats: tuple[int | None, ...] = ()
    sure: bool = False
    inferred: bool = False
    winner: int | None = None
    winners: tuple[int, ...] = ()
    excused: tuple[int, ...] = ()

    def card_of(self, seat: int) -> str | None:
        """The card that a seat is sure to have played in this trick, if any."""
        return self.cards[self.seats.index(seat)] if self.sure and seat in self.seats else None

    # Every trick is seated and won, and `_replace` takes twice as long as building it anew.
    def seated(self, seats: tuple[int | None, ...], sure: bool) -> "PlayedTrick":
        """This trick with its seats, and no winner yet."""
        number, span, plays, claims, gap, cards, cause = self[:7]
        return PlayedTrick(number, span, plays, claims, gap, cards, cause, seats, sure)

    def won_by(self, winner: int | None, winners: tuple[int, ...]) -> "PlayedTrick":
        """This trick with its winner."""
        number, span, plays, claims, gap, cards, cause, seats, sure, inferred, _, _, excused = self
        return PlayedTrick(
            number, span, plays, claims, gap, cards, cause, seats, sure, inferred, winner, winners, excused
        )

    def excusing(self, seats: tuple[int, ...], cause: PendingFinding) -> "PlayedTrick":
        """This trick, once a finding shows that the table may have given it to these seats."""
        return self._replace(excused=self.excused + seats, cause=self.cause or cause)


def plays_seen(tricks: Iterable[PlayedTrick]) -> int:
    """The number of plays of which both card and seat are known."""
    return len([play for trick in tricks if trick.sure for play in trick.plays if "?" not in play.card])
