"""Read OpenSpiel's serialised states of Euchre: a deal as a list of action numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, takewhile
from typing import Final, NamedTuple

from lark import Token, Tree, UnexpectedInput

from euchre_logs.files.limits import check_game_size
from euchre_logs.files.source import Source
from euchre_logs.formats.grammars import load_parser
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.seats import COMPASS
from euchre_logs.formats.text_lines import joined, line_span, plain_lines
from euchre_logs.model.cards import UNKNOWN, Suit
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.events import Bid, Dealer, Discard, Event, Hand, Play, Trick, Unread, UpCard
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.span import Span
from euchre_logs.rules.ruleset import Value

_SUITS: Final[tuple[Suit, ...]] = ("C", "D", "H", "S")
_CARDS: Final = tuple(rank + suit for rank in "9TJQKA" for suit in _SUITS)
_PASS, _ALONE, _WITH_PARTNER = 24, 29, 30
_CARD: Final = range(_PASS), "a card, 0 to 23"
_SEAT: Final = range(4), "the dealer, 0 to 3"
_BID: Final = range(_PASS, _ALONE), "a bid, 24 to 28"
_CHOICE: Final = range(_ALONE, _WITH_PARTNER + 1), "29 (alone) or 30 (with partner)"
_HAND_SIZE: Final = 5
_NEWEST: Final = 1
_LONGEST_LINE: Final = 1000
_UNKNOWN_LINE: Final = Tree[Token]("unknown", [])
_PARAMETERS: Final[dict[str, tuple[str, Value]]] = {
    "stick_the_dealer": ("stick-the-dealer", True),
    "allow_lone_defender": ("defend-alone", "any"),
}


class _Action(NamedTuple):
    """`number` is None for a line that is no number."""

    number: int | None
    text: str
    span: Span


@dataclass
class _State:
    span: Span
    rules: dict[str, Value] = field(default_factory=lambda: {"stick-the-dealer": True, "keep-upcard": True})
    problems: list[Event] = field(default_factory=list)
    actions: list[_Action] = field(default_factory=list)
    headings: list[Span] = field(default_factory=list)


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    for state in _states(source):
        if not state.actions:
            raise UnreadableError(f"the OpenSpiel state at line {state.span.line} holds no action")
        events = _Decoder(state.actions, "defend-alone" in state.rules).events()
        deal = Deal(events, joined(state.actions[0].span, state.actions[-1].span))
        span = joined(state.span, state.actions[-1].span)
        yield Game(COMPASS, (deal,), state.rules, {}, tuple(state.problems), span, used=tuple(state.headings))


def _states(source: Source) -> Iterator[_State]:
    state, section, heading = None, "", Span(1, 1, 1, 1)
    for number, line in plain_lines(source):
        text = line.strip()
        if text.startswith("#"):
            continue
        tree, span = _parse(text) if len(text) < _LONGEST_LINE else _UNKNOWN_LINE, line_span(number, line)
        if tree.data == "section":
            section, heading = text.lower(), span
            if state and section == "[state]":
                state.headings.append(span)
        elif section == "[game]":
            if state:
                yield state
            state, section = _begin(tree, text, span), "[state]"
            state.headings.append(joined(heading, span))
        elif section == "[state]" and state:
            state.actions.append(_Action(int(text) if tree.data == "action" else None, text, span))
            check_game_size(state.span.line, events=len(state.actions))
        elif tree.data == "version" and (version := int(str(tree.children[0]))) > _NEWEST:
            raise UnreadableError(
                f"OpenSpiel's serialisation {version} is newer than {_NEWEST}, the latest that is read;"
                " upgrade euchre-logs"
            )
    if state is None:
        raise UnreadableError(
            "this is no serialised OpenSpiel state, and a printed one can leave out trump;"
            " save the text that pyspiel.serialize_game_and_state(game, state) gives"
        )
    yield state


@lru_cache(maxsize=256)
def _parse(text: str) -> Tree[Token]:
    try:
        return load_parser("openspiel.lark", maybe_placeholders=False).parse(text)
    except UnexpectedInput:
        return _UNKNOWN_LINE


def _begin(tree: Tree[Token], text: str, span: Span) -> _State:
    name = re.split(r"[\s(]", text, maxsplit=1)[0][:60]
    if name.lower() != "euchre":
        raise UnreadableError(f'this is a state of OpenSpiel\'s game "{name}"; only "euchre" is read')
    state = _State(span)
    if tree.data != "game":
        hint = "Write them as in euchre(stick_the_dealer=False)."
        state.problems.append(Unread(text, "the game's parameters cannot be read", "game", True, hint, span))
    for parameter in tree.find_data("parameter"):
        key, value = (str(each).lower() for each in parameter.children)
        if key not in _PARAMETERS or value not in ("true", "false"):
            reason = f"the parameter {key}={value} is not known, and may change the rules"
            state.problems.append(Unread(text, reason, "game", span=span))
        elif value == "true":
            state.rules.update([_PARAMETERS[key]])
        else:
            state.rules.pop(_PARAMETERS[key][0], None)
    return state


class _Stop(Exception):
    """The actions have run out, or one of them has no meaning where it stands."""


class _Decoder:
    """What a number means depends on the phase, which follows from the numbers before it."""

    def __init__(self, actions: list[_Action], lone_defenders: bool) -> None:
        self._actions, self._lone_defenders = actions, lone_defenders
        self._next = 0
        self._events: list[Event] = []

    def events(self) -> tuple[Event, ...]:
        with suppress(_Stop):
            dealer, span = self._take(_SEAT)
            self._events.append(Dealer(COMPASS[dealer], span))
            self._deal(dealer)
            self._play(self._bid(dealer))
        return tuple(self._events)

    def _take(self, expected: tuple[range, str]) -> tuple[int, Span]:
        if self._next == len(self._actions):
            raise _Stop
        number, text, span = self._actions[self._next]
        if number is None or number not in expected[0]:
            hint = "What follows it is not read, since a number's meaning rests on those before it."
            self._events.append(Unread(text, f"expected {expected[1]}", "deal", True, hint, span))
            raise _Stop
        self._next += 1
        return number, span

    def _deal(self, dealer: int) -> None:
        actions = islice(self._actions, self._next, self._next + 4 * _HAND_SIZE)
        count = len(list(takewhile(lambda action: action.number in _CARD[0], actions)))
        dealt = [self._take(_CARD) for _ in range(count)]
        for turn in range(min(4, count)):
            own = dealt[turn::4]
            cards = tuple(_CARDS[number] for number, _ in own) + (UNKNOWN,) * (_HAND_SIZE - len(own))
            self._events.append(Hand(COMPASS[(dealer + turn) % 4], cards, joined(own[0][1], own[-1][1])))
        number, span = self._take(_CARD)
        self._events.append(UpCard(_CARDS[number], span))

    def _bid(self, dealer: int) -> int:
        """Returns how many players take part in the tricks."""
        turn = 1
        number, span = self._take(_BID)
        while number == _PASS:
            self._events.append(Bid(COMPASS[(dealer + turn) % 4], "pass", span=span))
            turn += 1
            number, span = self._take(_BID)
        call = Bid(COMPASS[(dealer + turn) % 4], "call", _SUITS[number - _PASS - 1], span=span)
        at = len(self._events)
        self._events.append(call)
        discard = []
        try:
            if turn <= 4:
                number, span = self._take(_CARD)
                discard.append(Discard(_CARDS[number], span))
            alone = self._take(_CHOICE)[0] == _ALONE
            self._events[at] = replace(call, alone=alone)
            return 4 - alone - self._defend(dealer + 1 + turn % 2)
        finally:
            # OpenSpiel has the discard made before anybody goes alone; a table settles the bids first.
            self._events += discard

    def _defend(self, first: int) -> bool:
        """The defenders are asked in turn from the dealer's left, until one of them goes alone."""
        for seat in (first, first + 2) if self._lone_defenders else ():
            number, span = self._take(_CHOICE)
            if number == _ALONE:
                self._events.append(Bid(COMPASS[seat % 4], "defend-alone", span=span))
                return True
        return False

    def _play(self, trick_size: int) -> None:
        for played in range(len(self._actions) - self._next):
            number, span = self._take(_CARD)
            if played % trick_size == 0:
                self._events.append(Trick(played // trick_size + 1, span))
            self._events.append(Play(None, _CARDS[number], span))
