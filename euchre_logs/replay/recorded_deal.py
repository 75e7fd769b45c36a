"""A deal's events, sorted by kind and not yet judged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.span import Span

# Ten times what the longest variant needs. Some checks compare every event with every other.
_MOST_EVENTS: Final = 1000

# The field of `RecordedDeal` for each type of event of which a deal has one, and of which it has any number.
_SINGLE: Final = {"dealer": "dealer", "up-card": "up", "kitty": "kitty", "discard": "discard"}
_SINGLE_ENDING: Final = dict.fromkeys(("penalty", "misdeal", "farmers-hand"), "ending")
_CLAIMS: Final = dict.fromkeys(("points", "trick-count", "outcome"), "claims")
_SEVERAL: Final = {"bid": "bids", "contract": "contracts", "game-winner": "game_winners", **_CLAIMS}


class RecordedTrick(NamedTuple):
    """A trick as it is written. `gap`: text in or beside it was not understood."""

    number: int
    span: Span | None
    plays: tuple[e.Play, ...]
    claims: tuple[e.TrickWinner, ...]
    gap: bool
    cards: tuple[str, ...]


class Moment(NamedTuple):
    """A point in a deal: after `plays` cards of the latest of `tricks` tricks."""

    tricks: int
    plays: int


@dataclass(frozen=True, init=False)
class RecordedDeal:
    """What a record says of one deal. The replay never changes it.

    Trick numbers always rise: `renumbered` holds the number given and the heading wherever that of a
    heading did not. `unread_about` holds the topics of the text that was not understood.
    """

    hands: Mapping[str, e.Hand]
    tricks: tuple[RecordedTrick, ...]
    unread_about: frozenset[str]
    dealer: e.Dealer | None = None
    up: e.UpCard | None = None
    kitty: e.Kitty | None = None
    discard: e.Discard | None = None
    ending: e.Penalty | e.Misdeal | e.FarmersHand | None = None
    listings: Sequence[e.UpCard | e.Kitty | e.Hand] = ()
    bids: Sequence[e.Bid] = ()
    contracts: Sequence[e.Contract] = ()
    exchanges: Sequence[e.Exchange] = ()
    late_exchanges: Sequence[e.Exchange] = ()
    renumbered: Sequence[tuple[int, e.Trick]] = ()
    holdings: Sequence[tuple[Moment, e.Holding]] = ()
    remarks: Sequence[tuple[Moment, e.Remark]] = ()
    claims: Sequence[e.TrickCount | e.Points | e.Outcome] = ()
    opening_scores: Sequence[e.Score] = ()
    scores: Sequence[e.Score] = ()
    game_winners: Sequence[e.GameWinner] = ()
    unread: Sequence[e.Unread] = ()

    def __init__(self, events: Sequence[e.Event]) -> None:
        vars(self).update(_Sorter().fields_of(events if len(events) <= _MOST_EVENTS else _cut_short(events)))


def _cut_short(events: Sequence[e.Event]) -> list[e.Event]:
    judged: list[e.Event] = [event for event in events if event.type not in ("note", "what-if")]
    if len(judged) > _MOST_EVENTS:
        reason = f"this deal runs past {_MOST_EVENTS:,} bids, plays and claims, and the rest is not checked"
        hint = "If a new deal begins in it, say so there."
        judged.insert(_MOST_EVENTS, e.Unread("", reason, "deal", False, hint, judged[_MOST_EVENTS].span))
    return judged


@dataclass(slots=True)
class _OpenTrick:
    number: int
    span: Span | None
    plays: list[e.Play]
    claims: list[e.TrickWinner]
    gap: bool

    def close(self) -> RecordedTrick:
        cards = tuple([play.card for play in self.plays])
        return RecordedTrick(self.number, self.span, tuple(self.plays), tuple(self.claims), self.gap, cards)


class _Sorter:
    """Sorts the events of one deal into the fields of a `RecordedDeal`."""

    def __init__(self) -> None:
        self.single: dict[str, e.Event] = {}
        self.several: dict[str, list[Any]] = defaultdict(list)
        self.hands: dict[str, e.Hand] = {}
        self.tricks: list[_OpenTrick] = []
        self.unread_about: set[str] = set()
        self.gap_before = False

    def fields_of(self, events: Sequence[e.Event]) -> dict[str, Any]:
        self._sort(events)
        return {
            **self.single,
            **self.several,
            "hands": self.hands,
            "tricks": tuple(map(_OpenTrick.close, self.tricks)),
            "unread_about": frozenset(self.unread_about),
        }

    def _sort(self, events: Sequence[Any]) -> None:
        trick, several = None, self.several
        for index, event in enumerate(events):
            kind = event.type
            if kind == "play" or kind == "trick-winner":
                trick = trick or self._open_trick(None, event.span)
                (trick.plays if kind == "play" else trick.claims).append(event)
            elif kind == "trick":
                trick = self._open_trick(event.number, event.span)
                if event.number not in (None, trick.number):
                    several["renumbered"].append((trick.number, event))
            elif kind in _SEVERAL:
                several[_SEVERAL[kind]].append(event)
            else:
                self._file(event)
                if kind in ("misdeal", "farmers-hand") and event is self.single["ending"]:
                    self._note_redeal(events[index + 1 :])
                if "deal" in self.unread_about:
                    several["unread"] += [later for later in events[index + 1 :] if later.type == "unread"]
                    return
        if "opening_scores" in several and not (self._has_begun() or "scores" in several):
            several["scores"] = several.pop("opening_scores")

    def _has_begun(self) -> bool:
        return bool(self.tricks or "ending" in self.single or self.several.keys() & {"bids", "claims"})

    def _note_redeal(self, later: Sequence[e.Event]) -> None:
        if first := next((event for event in later if event.type in ("bid", "play")), None):
            reason, hint = "the deal goes on after it was thrown in", "Start a new deal for the redeal."
            self._note_unread(e.Unread("", reason, "deal", False, hint, first.span))

    def _open_trick(self, number: int | None, span: Span | None) -> _OpenTrick:
        following = self.tricks[-1].number + 1 if self.tricks else 1
        self.tricks.append(_OpenTrick(max(number or 0, following), span, [], [], self.gap_before))
        self.gap_before = False
        return self.tricks[-1]

    def _file(self, event: e.Event) -> None:
        several = self.several
        if event.type == "hand" and event.player not in self.hands:
            self.hands[event.player] = event
            several["listings"].append(event)
        elif field := _SINGLE.get(event.type) or _SINGLE_ENDING.get(event.type):
            self._only_one(field, event)
        elif event.type == "score":
            begun = self._has_begun() or "contracts" in several
            several["scores" if begun else "opening_scores"].append(event)
        elif event.type == "hand" or event.type == "holding":
            several["holdings"].append((self._now(), e.Holding(event.player, event.cards, event.span)))
        elif event.type == "remark":
            several["remarks"].append((self._now(), event))
        elif event.type == "exchange":
            several["exchanges"].append(event)
            if any(trick.plays for trick in self.tricks):
                several["late_exchanges"].append(event)
        elif event.type == "unread":
            self._note_unread(event)

    def _only_one(self, field: str, event: e.Event) -> None:
        if field not in self.single:
            self.single[field] = event
            if field in ("up", "kitty"):
                self.several["listings"].append(event)
        elif self.single[field] != event:
            reason = f"this deal already has another {'up-card' if field == 'up' else field}"
            hint = "If a new deal begins here, say so before it."
            self._note_unread(e.Unread("", reason, "deal", True, hint, event.span))

    def _note_unread(self, event: e.Unread) -> None:
        self.several["unread"].append(event)
        self.unread_about.add(event.about)
        if event.about == "play":
            if self.tricks:
                self.tricks[-1].gap = True
            # A bad line of a structured format is one trick; a sentence may also begin the next.
            self.gap_before = not (event.syntax and self.tricks)

    def _now(self) -> Moment:
        return Moment(len(self.tricks), len(self.tricks[-1].plays) if self.tricks else 0)
