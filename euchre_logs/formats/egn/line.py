"""Read a line of play from EGN's phases: the calls, the exchanges, the tricks and their annotations."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Final, cast

from euchre_logs.files.source import NOTE_MARK
from euchre_logs.formats.egn.cards import CALLS, CARD_HINT, Suits
from euchre_logs.formats.egn.fields import Fields, broken, is_kind, place, quoted
from euchre_logs.formats.json_positions import Node
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.events import (
    Bid,
    Contract,
    Discard,
    Event,
    Exchange,
    Mark,
    Note,
    Play,
    Trick,
    UnreadTopic,
)
from euchre_logs.model.records import StatedRules

BIDDING: Final = "EUCHRE_BIDDING"
PLAY: Final = "TRICK_PLAY"
_MARKED: Final = re.compile(r"\s*(?:\[([?!]{1,2})\])?(.*)", re.DOTALL)
_CALL_HINT: Final = 'A call is "Pass", "Order", a suit ("s", "h", "d", "c") or "n" for no-trump.'


@dataclass(frozen=True)
class GameSetup:
    players: tuple[str, ...]
    rules: StatedRules

    def player(self, seat: Node, about: UnreadTopic, events: list[Event]) -> str | None:
        if 0 <= seat.value < len(self.players):
            return self.players[int(seat.value)]
        reason = f"there is no seat {quoted(seat)}: the seats are 0 to {len(self.players) - 1}"
        events.append(broken(seat, reason, about))
        return None


def read_card(node: Node, suits: Suits, about: UnreadTopic, events: list[Event]) -> str | None:
    card = suits.card(node.value)
    if card is None:
        events.append(broken(node, f"{quoted(node)} is not a card", about, CARD_HINT))
    return card


def card_list(node: Node, suits: Suits, events: list[Event]) -> tuple[str, ...]:
    """What is not a card is reported, and keeps its place as an unknown one."""
    if node.value is not None and not is_kind(node, list):
        events.append(broken(node, f"cards must be in a list, not {quoted(node)}", "cards"))
    return tuple(read_card(each, suits, "other", events) or UNKNOWN for each in node.items())


class LineOfPlay:
    """`calls` can be had before the cards are read, since trump decides what a card means."""

    def __init__(self, phases: list[Node], table: GameSetup, events: list[Event]) -> None:
        self._table, self._events = table, events
        found = self._phases_by_type(phases)
        self._bidding, self._play = found.get(BIDDING), found.get(PLAY)
        self._calls = self._bidding.items("calls", "bids", required=True) if self._bidding else []
        self._tricks = self._play.items("tricks", "deal", required=True) if self._play else []
        self.calls = [str(call.value).strip().lower() for call in self._calls]
        self._sizes = [len(trick.value) if is_kind(trick, list) else 0 for trick in self._tricks]
        self.defends_alone = False

    def is_within_trick(self, branch: int) -> bool:
        """Whether the point after so many calls and cards lies in the middle of a trick."""
        played, full = branch - len(self.calls), max(self._sizes, default=0)
        return played > 0 and played not in accumulate(self._sizes) and full > 0 and played % full > 0

    def read(self, suits: Suits, *, what_if: bool = False, within_trick: bool = False) -> None:
        """A what-if's tricks are not counted from the deal's first, and its first may be the rest of one."""
        alone = [phase.flag("isAlone", "deal") for phase in (self._bidding, self._play) if phase]
        if self._bidding:
            self._read_bidding(self._bidding, suits, any(alone))
        if any(alone) and not self.calls:
            self._events.append(Contract(alone=True, span=next(each.span for each in alone if each)))
        if self._play:
            self._read_play(self._play, suits, what_if, within_trick)

    def _phases_by_type(self, phases: list[Node]) -> dict[str, Fields]:
        found: dict[str, Fields] = {}
        for node in phases:
            if not is_kind(node, dict):
                self._events.append(broken(node, f"a phase must be an object, not {quoted(node)}", "deal"))
                continue
            phase = Fields(node, "the phase", self._events)
            phase.raw("phaseNumber")
            kind = phase.get("type", str, "deal", required=True)
            if kind and kind.value not in (BIDDING, PLAY):
                reason = f'the type of a phase is "{BIDDING}" or "{PLAY}", not {quoted(kind)}'
                self._events.append(broken(kind, reason, "deal"))
            elif kind and found.setdefault(kind.value, phase) is not phase:
                self._events.append(broken(kind, f"there is a second phase of type {quoted(kind)}", "deal"))
        return found

    def _read_bidding(self, phase: Fields, suits: Suits, alone: bool) -> None:
        events = self._events
        exchanges = [
            exchange
            for node in phase.items("cardExchanges", "cards")
            if (exchange := self._exchange(node, suits))
        ]
        # The kitty is only ever taken from before the bidding, by going under for as many cards.
        for exchange in exchanges:
            if exchange.giver is None:
                given_up = (UNKNOWN,) * len(exchange.cards)
                events += [exchange, Exchange(exchange.taker, None, given_up, exchange.span)]
        notes = self._notes(phase, "callAnnotations", "calls_annotations")
        for index, (node, call) in enumerate(zip(self._calls, self.calls, strict=True)):
            if call == "pass":
                events.append(Bid(None, "pass", span=node.span))
            elif call == "order":
                events.append(Bid(None, "order", alone=alone, span=node.span))
            elif call in CALLS:
                events.append(Bid(None, "call", CALLS[call], alone=alone, span=node.span))
            else:
                events.append(broken(node, f"{quoted(node)} is not a call", "bids", _CALL_HINT))
            events += notes.pop(index, ())
        events += [note for rest in notes.values() for note in rest]
        self._read_lone_defender(phase, alone)
        self._read_discard(phase, suits, [each for each in exchanges if each.giver is not None])
        phase.warn_of_unknown()

    def _read_lone_defender(self, phase: Fields, alone: bool) -> None:
        seat = phase.get("aloneDefender", int, "deal")
        if seat is None or seat.value == -1:
            return
        # The field counts only under its rule, against a loner, unless the tricks show that it was meant.
        sat_out = 0 < max(self._sizes, default=0) < len(self._table.players) - alone
        meant = sat_out or (alone and self._table.rules.get("defend-alone"))
        if meant and (name := self._table.player(seat, "deal", self._events)):
            self._events.append(Bid(name, "defend-alone", span=seat.span))
            self.defends_alone = True

    def _read_discard(self, phase: Fields, suits: Suits, passed: list[Exchange]) -> None:
        node = phase.get("discard", str, "cards")
        card = read_card(node, suits, "cards", self._events) if node and node.value else None
        if node and card and len(passed) == 1 and "order" not in self.calls:
            # No card was taken up, so this is the one that a loner gave up for the partner's best.
            passed.append(Exchange(passed[0].taker, None, (card,), node.span))
        elif node and card:
            self._events.append(Discard(card, node.span))
        self._events += passed

    def _exchange(self, node: Node, suits: Suits) -> Exchange | None:
        events = self._events
        if not is_kind(node, dict):
            events.append(broken(node, f"an exchange must be an object, not {quoted(node)}", "cards"))
            return None
        before = len(events)
        fields = Fields(node, "the exchange", events)
        seats = fields.get("sender", int, "cards"), fields.get("receiver", int, "cards", required=True)
        giver, taker = (self._table.player(seat, "cards", events) if seat else None for seat in seats)
        listed = fields.get("cards", list, "cards", required=True)
        understood = len(events) == before
        fields.warn_of_unknown()
        cards = card_list(listed, suits, events) if listed else ()
        return Exchange(giver, taker, cards, place(node)) if understood and cards else None

    def _read_play(self, phase: Fields, suits: Suits, what_if: bool, within_trick: bool) -> None:
        events = self._events
        lead = phase.get("initialLead", int, "other")
        leader = self._table.player(lead, "other", events) if lead else None
        notes = self._notes(phase, "playAnnotations", "tricks_annotations")
        index = 0
        for number, trick in enumerate(self._tricks, 1):
            if not is_kind(trick, list):
                events.append(broken(trick, f"a trick must be a list of cards, not {quoted(trick)}", "deal"))
            elif trick.value and not (within_trick and number == 1):
                events.append(Trick(None if what_if else number, place(trick)))
            for node in trick.items():
                card = read_card(node, suits, "other", events) or UNKNOWN
                events.append(Play(leader if number == 1 and index == 0 else None, card, node.span))
                events += notes.pop(index, ())
                index += 1
        events += [note for rest in notes.values() for note in rest]
        phase.warn_of_unknown()

    def _notes(self, phase: Fields, name: str, name_in_1_0: str) -> dict[int, list[Event]]:
        """Annotations by the index of their call or card, less our own."""
        name = name if phase.raw(name) else name_in_1_0
        annotations = phase.get(name, dict, "other")
        notes: dict[int, list[Event]] = {}
        for key, texts in annotations.members().items() if annotations else ():
            if not re.fullmatch("[0-9]{1,9}", key):
                reason = f'the keys of "{name}" must be numbers, counted from 0'
                self._events.append(broken(texts.key or texts, reason, "other"))
                continue
            for node in texts.items() if is_kind(texts, list) else [texts]:
                if not is_kind(node, str):
                    self._events.append(broken(node, f"a note must be a string, not {quoted(node)}", "other"))
                elif node.value.strip() and not node.value.startswith(NOTE_MARK):
                    notes.setdefault(int(key), []).append(_note(node))
        return dict(sorted(notes.items()))


def _note(node: Node) -> Note:
    mark, text = cast(re.Match[str], _MARKED.match(node.value)).groups()
    return Note(text.strip(), cast(Mark | None, mark), node.span)
