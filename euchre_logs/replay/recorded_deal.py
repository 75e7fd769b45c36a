"""A deal's events, sorted by kind and not yet judged."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.span import Span
from euchre_logs.replay.pending_findings import PendingFinding

# Ten times what the longest variant needs. Some checks compare every event with every other.
_MOST_EVENTS: Final = 1000


def _cut_short(events: Sequence[e.Event]) -> list[e.Event]:
    judged: list[e.Event] = [event for event in events if event.type not in ("note", "what-if")]
    if len(judged) > _MOST_EVENTS:
        reason = f"this deal runs past {_MOST_EVENTS:,} bids, plays and claims, and the rest is not checked"
        hint = "If a new deal begins in it, say so there."
        judged.insert(_MOST_EVENTS, e.Unread("", reason, "deal", False, hint, judged[_MOST_EVENTS].span))
    return judged


class RecordedTrick(NamedTuple):
    """A trick as it is written. `gap`: text in or beside it was not understood."""

    number: int
    span: Span | None
    plays: tuple[e.Play, ...]
    cards: tuple[str, ...]
    claims: tuple[e.TrickWinner, ...]
    gap: bool


class WrittenTrick:
    """A trick as recorded, and what the replay has made of it.

    `cards` has "??" for a card in doubt, and `cause` is the finding that made it or the seats doubtful.
    Only a `sure` trick is evidence of who held what. `winners` are the seats that may have taken it, and
    `excused` those that later claims may credit with it because of `cause`.
    """

    __slots__ = (
        *("cards", "cause", "claims", "excused", "gap", "inferred", "number"),
        *("plays", "seats", "span", "sure", "winner", "winners"),
    )

    def __init__(self, number: int, span: Span | None) -> None:
        self.number = number
        self.span = span
        self.plays: list[e.Play] = []
        self.cards: list[str] = []
        self.claims: list[e.TrickWinner] = []
        self.gap = False  # text in or beside it was not understood
        self.seats: Sequence[int | None] = ()
        self.sure = False
        self.inferred = False
        self.winner: int | None = None
        self.winners: Sequence[int] = ()
        self.excused: Sequence[int] = ()
        self.cause: PendingFinding | None = None


class Moment(NamedTuple):
    """A point in a deal: after `plays` cards of the latest of `tricks` tricks."""

    tricks: int
    plays: int


class RecordedDeal:
    """`unread_about` holds the topics of the text that was not understood."""

    def __init__(self, events: Sequence[e.Event]) -> None:
        self.dealer: e.Dealer | None = None
        self.up: e.UpCard | None = None
        self.kitty: e.Kitty | None = None
        self.discard: e.Discard | None = None
        self.hands: dict[str, e.Hand] = {}
        self.listings: list[e.UpCard | e.Kitty | e.Hand] = []
        self.bids: list[e.Bid] = []
        self.contracts: list[e.Contract] = []
        self.exchanges: list[e.Exchange] = []
        self.late_exchanges: list[e.Exchange] = []
        self.tricks: list[WrittenTrick] = []
        self.holdings: list[tuple[Moment, e.Holding]] = []
        self.remarks: list[tuple[Moment, e.Remark]] = []
        self.claims: list[e.TrickCount | e.Points | e.Outcome] = []
        self.opening_scores: list[e.Score] = []
        self.scores: list[e.Score] = []
        self.game_winners: list[e.GameWinner] = []
        self.ending: e.Penalty | e.Misdeal | e.FarmersHand | None = None
        self.unread: list[e.Unread] = []
        self.unread_about: set[str] = set()
        self._gap_before = False
        self._sort(events if len(events) <= _MOST_EVENTS else _cut_short(events))

    def _sort(self, events: Sequence[Any]) -> None:
        trick = None
        for index, event in enumerate(events):
            kind = event.type
            if kind == "play":
                if trick is None:
                    trick = self._open_trick(None, event.span)
                trick.plays.append(event)
                trick.cards.append(event.card)
            elif kind == "trick":
                trick = self._open_trick(event.number, event.span)
            elif kind == "bid":
                self.bids.append(event)
            elif kind == "trick-winner":
                trick = trick or self._open_trick(None, event.span)
                trick.claims.append(event)
            else:
                self._file(event)
                if event is self.ending and kind != "penalty":
                    self._note_redeal(events[index + 1 :])
                if "deal" in self.unread_about:
                    self.unread += [later for later in events[index + 1 :] if later.type == "unread"]
                    return
        if not (self.bids or self.tricks or self.claims or self.ending or self.scores):
            self.scores, self.opening_scores = self.opening_scores, []

    def _note_redeal(self, later: Sequence[e.Event]) -> None:
        if first := next((event for event in later if event.type in ("bid", "play")), None):
            reason, hint = "the deal goes on after it was thrown in", "Start a new deal for the redeal."
            self._note_unread(e.Unread("", reason, "deal", False, hint, first.span))

    def _open_trick(self, number: int | None, span: Span | None) -> WrittenTrick:
        following = self.tricks[-1].number + 1 if self.tricks else 1
        trick = WrittenTrick(max(number or 0, following), span)
        trick.gap, self._gap_before = self._gap_before, False
        self.tricks.append(trick)
        return trick

    def _file(self, event: e.Event) -> None:
        if event.type == "hand" and event.player not in self.hands:
            self.hands[event.player] = event
            self.listings.append(event)
        elif event.type == "points" or event.type == "trick-count" or event.type == "outcome":
            self.claims.append(event)
        elif event.type == "score":
            begun = self.bids or self.tricks or self.claims or self.ending or self.contracts
            (self.scores if begun else self.opening_scores).append(event)
        elif event.type == "dealer" or event.type == "discard":
            self._only_one(event.type, event)
        elif event.type == "up-card" or event.type == "kitty":
            if self._only_one("up" if event.type == "up-card" else "kitty", event):
                self.listings.append(event)
        elif event.type == "hand" or event.type == "holding":
            self.holdings.append((self._now(), e.Holding(event.player, event.cards, event.span)))
        elif event.type == "remark":
            self.remarks.append((self._now(), event))
        elif event.type == "contract":
            self.contracts.append(event)
        elif event.type == "exchange":
            self.exchanges.append(event)
            self.late_exchanges += [event] * any(trick.plays for trick in self.tricks)
        elif event.type == "game-winner":
            self.game_winners.append(event)
        elif event.type == "penalty" or event.type == "misdeal" or event.type == "farmers-hand":
            self._only_one("ending", event)
        elif event.type == "unread":
            self._note_unread(event)

    def _only_one(self, attribute: str, event: e.Event) -> bool:
        earlier = getattr(self, attribute)
        if earlier is None:
            setattr(self, attribute, event)
        elif earlier != event:
            what = {"up": "up-card"}.get(attribute, attribute)
            reason = f"this deal already has another {what}"
            hint = "If a new deal begins here, say so before it."
            self._note_unread(e.Unread("", reason, "deal", True, hint, event.span))
        return earlier is None

    def _note_unread(self, event: e.Unread) -> None:
        self.unread.append(event)
        self.unread_about.add(event.about)
        if event.about == "play":
            if self.tricks:
                self.tricks[-1].gap = True
            # A bad line of a structured format is one trick; a sentence may also begin the next.
            self._gap_before = not (event.syntax and self.tricks)

    def _now(self) -> Moment:
        return Moment(len(self.tricks), len(self.tricks[-1].plays) if self.tricks else 0)
