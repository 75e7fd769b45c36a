"""Read one deal of EGN: its initial state, the line that was played, and the lines that were not."""

from typing import Final

from euchre_logs.formats.egn.cards import CALLS, Suits, suit_letter
from euchre_logs.formats.egn.fields import Fields, broken, is_kind, place, quoted, refusal
from euchre_logs.formats.egn.line import GameSetup, LineOfPlay, card_list, read_card
from euchre_logs.formats.json_positions import Node
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.events import (
    Bid,
    Dealer,
    Discard,
    Event,
    Exchange,
    Hand,
    Kitty,
    Note,
    Play,
    Trick,
    Unread,
    UpCard,
    WhatIf,
)

HAND_SIZE: Final = 5
_STAND_IN_TRUMP: Final = "S"
_STAND_IN_NOTE: Final = (
    "The scenario names no suit. Spades stand for its trump, clubs for next, and the red suits for green."
)


def read_deal(node: Node, table: GameSetup) -> list[Event]:
    if is_kind(node, str):
        raise refusal(node, "this deal is a packed EGN string; egn-convert turns the file into plain JSON")
    if not is_kind(node, dict):
        return [broken(node, f"a deal must be an object, not {quoted(node)}", "deal")]
    events: list[Event] = []
    fields = Fields(node, "the deal", events)
    fields.raw("dealNumber")
    state_node = fields.get("initialState", dict, "deal", required=True)
    state = Fields(state_node, "the initial state", events) if state_node else None
    line = LineOfPlay(fields.items("phases", "deal", required=True), table, events)
    up_card = state.raw("upCard") if state else None
    scenario = _Scenario(up_card.value if up_card else None, _suit_letters(node.value))
    suits = scenario.suits(line.calls)
    if state:
        _read_state(state, table, scenario.up_card_suits(line.calls), suits, events)
    if scenario.stands_in(line.calls):
        events.append(Note(_STAND_IN_NOTE, span=up_card.span if up_card else None))
    line.read(suits)
    for each in fields.items("alternativeLines", "other"):
        events += _alternative(each, line, scenario, table)
    fields.warn_of_unknown()
    return events


class _Scenario:
    """Settles what the bowers and a scenario's suit letters stand for, from the last call."""

    def __init__(self, up_card: object, letters: set[str | None]) -> None:
        self._turned = suit_letter(up_card)
        self._is_relative = bool(letters & set("TNG")) and not letters & set("SDC")

    def stands_in(self, calls: list[str]) -> bool:
        """Where no suit is named at all, any suit serves as trump, and no verdict depends on which."""
        unnamed = {("order", "T"), ("x", "N"), ("x", "G"), ("x", "H")}
        return self._is_relative and bool(calls) and (calls[-1], self._turned) in unnamed

    def suits(self, calls: list[str]) -> Suits:
        if self.stands_in(calls):
            return Suits(_STAND_IN_TRUMP, scenario=True)
        trump = self._turned if calls[-1:] == ["order"] else CALLS.get(calls[-1]) if calls else None
        # Where "h" is made trump it is no off-colour suit, and so is hearts.
        return Suits(trump, scenario=self._is_relative and trump != "H")

    def up_card_suits(self, calls: list[str]) -> Suits:
        """A "trump" that was turned down is not of the suit called after it."""
        return Suits() if self._turned == "T" and calls[-1:] != ["order"] else self.suits(calls)


def _suit_letters(value: object) -> set[str | None]:
    """The suits of all the cards in a deal, as written. A bower, written as one letter, has none."""
    if isinstance(value, dict):
        value = [each for name, each in value.items() if "nnotations" not in name]
    if isinstance(value, list):
        return {letter for each in value for letter in _suit_letters(each)}
    return {suit_letter(value)} if len(str(value).strip()) > 1 else set()


def _read_state(state: Fields, table: GameSetup, turned: Suits, suits: Suits, events: list[Event]) -> None:
    dealer = state.get("dealer", int, "dealer", required=True)
    if dealer and (name := table.player(dealer, "dealer", events)):
        events.append(Dealer(name, dealer.span))
    if up_card := state.get("upCard", str, "cards", required=True):
        card = read_card(up_card, turned, "cards", events)
        if card and card != UNKNOWN:
            events.append(UpCard(card, up_card.span))
    kitty = state.get("kitty", list, "cards")
    if kitty and (cards := card_list(kitty, suits, events)) and set(cards) != {UNKNOWN}:
        events.append(Kitty(cards, place(kitty)))
    for seat, hand in enumerate(state.items("playerCards", "cards")):
        cards = card_list(hand, suits, events)
        if set(cards) <= {UNKNOWN}:
            continue
        if seat < len(table.players):
            events.append(
                Hand(table.players[seat], cards + (UNKNOWN,) * (HAND_SIZE - len(cards)), place(hand))
            )
        else:
            events.append(
                broken(hand, f"there are more hands than the {len(table.players)} players", "cards")
            )
    state.warn_of_unknown()


def _alternative(node: Node, played: LineOfPlay, scenario: _Scenario, table: GameSetup) -> list[Event]:
    """The what-if, and its problems, which cast no doubt on what was played."""
    if not is_kind(node, dict):
        return [broken(node, f"an alternative line must be an object, not {quoted(node)}", "other")]
    events: list[Event] = []
    fields = Fields(node, "the alternative line", events)
    index = fields.get("branchIndex", int, "other", required=True)
    line = LineOfPlay(fields.items("phases", "other", required=True), table, events)
    fields.warn_of_unknown()
    branch = max(int(index.value), 0) if index else None
    line.read(
        scenario.suits(line.calls or played.calls),
        what_if=True,
        within_trick=played.is_within_trick(branch or 0),
    )
    if branch is not None and branch >= len(played.calls) and not line.calls:
        # A lone defender is one more bid to us, and no call to EGN.
        branch += played.defends_alone
    steps = tuple(each for each in events if isinstance(each, Bid | Discard | Exchange | Trick | Play | Note))
    problems = [
        Unread(each.text, each.reason, "other", each.syntax, each.hint, each.span)
        for each in events
        if isinstance(each, Unread)
    ]
    return [WhatIf(branch, steps, node.opening), *problems]
