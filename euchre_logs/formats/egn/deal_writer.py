"""Write one deal as EGN: its initial state, its phases and its alternative lines."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeAlias

from euchre_logs.formats.egn.cards import CALLS, spell_card
from euchre_logs.formats.egn.line import BIDDING, PLAY
from euchre_logs.formats.refusal import RefusedError
from euchre_logs.model.cards import JOKER, SUITS, UNKNOWN, card_text, printed_suit
from euchre_logs.model.events import Bid, Discard, Event, Exchange, Hand, Note, Play, Trick, WhatIf
from euchre_logs.model.results import DealResult

Json: TypeAlias = dict[str, Any]

_LETTERS: Final = {trump: letter for letter, trump in CALLS.items()}
# The schema's limits.
_MAX_CALLS, _MAX_LIST, _MAX_EXCHANGES, _MAX_NOTES, _MAX_NOTE, _MAX_LINES = 16, 10, 4, 50, 1024, 50
_CLAIMS: Final = "claims of winners, points and scores"
_LOST: Final = {
    "kitty": "the kitty",
    "holding": "hands shown during a deal",
    "remark": "remarks",
    "unread": "text that was not understood",
    "farmers-hand": "who claimed a farmer's hand",
    **dict.fromkeys(("trick-winner", "trick-count", "points", "outcome", "score", "game-winner"), _CLAIMS),
}
_CLAIM_CODES: Final = (
    *("wrong-trick-winner", "wrong-trick-count", "wrong-points", "wrong-score", "wrong-game-winner"),
    "false-remark",
)


def write_deal(deal: DealResult, events: Sequence[Event], players: tuple[str, ...], lost: list[str]) -> Json:
    """What EGN has no place for is appended to `lost`."""
    dealer = players.index(deal.dealer or "")
    state: Json = {"dealer": dealer, "upCard": _card(_up_card(deal))}
    hands = {each.player: each.cards for each in reversed(events) if isinstance(each, Hand)}
    if hands:
        state["playerCards"] = [
            _cards(each for each in hands.get(name, ()) if each != UNKNOWN) for name in players
        ]
    lost += [_LOST[each.type] for each in events if each.type in _LOST]
    dropped = {each.span for each in events if each.type in (*_LOST, "contract")}
    if any(each.code in _CLAIM_CODES and each.span in dropped for each in deal.findings):
        lost.append(f"the wrong claim in deal {deal.number}")

    line = _LineWriter(players, lost, deal.up_card)
    implied = _implied_calls(deal, dealer, players)
    line.calls += implied
    line.add(events)
    if deal.alone and line.calls:
        line.bidding["isAlone"] = True
    written = {"initialState": state, "phases": line.phases()}
    alternatives = [
        alternative
        for each in events
        if isinstance(each, WhatIf) and (alternative := _alternative(each, line, len(implied), players, lost))
    ]
    if len(alternatives) > _MAX_LINES:
        lost.append(f"more than {_MAX_LINES} what-ifs in a deal")
    return written | ({"alternativeLines": alternatives[:_MAX_LINES]} if alternatives else {})


def _up_card(deal: DealResult) -> str:
    """An order names no suit, so an unknown up-card must show it."""
    card = deal.up_card or UNKNOWN
    return card[0] + deal.trump if card[1] == "?" and deal.call_round == 1 and deal.trump in SUITS else card


def _implied_calls(deal: DealResult, dealer: int, players: tuple[str, ...]) -> list[str]:
    """The passes before a named call that stands alone, and the call too if only its outcome is told."""
    turns = [turn for turn in deal.turns if turn.bid.action in ("pass", "order", "call")]
    if deal.maker and all(finding.code != "bid-out-of-turn" for finding in deal.findings):
        while len(turns) > 1 and turns[-1].bid.action == "pass" and turns[0].bid.action != "pass":
            turns.pop()  # after the call, a pass only declines to play alone
    if deal.up_card == JOKER and len(turns) == 1:
        return []
    if turns and (turns[0].bid.action == "pass" or not turns[0].bid.player):
        for seat, turn in enumerate(turns, dealer + 1):
            if turn.bid.player not in (None, players[seat % len(players)]):
                raise RefusedError(f"{turn.player} bids out of turn, and EGN would reseat the calls")
            if turn.bid.action != "pass":
                break
        if not deal.trump or any(turn.bid.action != "pass" for turn in turns):
            return []
    elif not turns and not deal.trump and not deal.maker:
        return []
    elif len(turns) > 1:
        raise RefusedError(f"{turns[1].player} bids after trump is made, and EGN would reseat the calls")
    if deal.maker is None or deal.call_round is None:
        raise RefusedError(
            "it is not known who made trump in which round, and EGN states trump only by a call"
        )
    passes = ["Pass"] * (
        (players.index(deal.maker) - dealer - 1) % len(players) + (deal.call_round - 1) * len(players)
    )
    if turns and turns[0].bid.action == "pass":
        raise RefusedError("the bids stop short of the call that made trump")
    return passes if turns else [*passes, "Order" if deal.call_round == 1 else _letter(deal.trump)]


def _alternative(
    what_if: WhatIf, played: "_LineWriter", implied: int, players: tuple[str, ...], lost: list[str]
) -> Json | None:
    line = _LineWriter(players, lost, None)
    try:
        line.add(Trick() if isinstance(each, Trick) else each for each in what_if.events)
        phases = line.phases()
    except RefusedError:
        phases = []
    if what_if.branch is None or not phases:
        lost.append("a what-if that has no known starting point, or no calls and cards that EGN knows")
        return None
    branch = max(what_if.branch, 0)
    if branch:
        branch += implied
    if branch > len(played.calls) and "aloneDefender" in played.bidding:
        branch -= 1
    return {"branchIndex": branch, "phases": phases}


def _card(card: str) -> str:
    if spelling := spell_card(card):
        return spelling
    raise RefusedError(f"{card_text(card)} is no card of EGN")


def _cards(cards: Iterable[str]) -> list[str]:
    spellings = list(map(_card, cards))
    if len(spellings) > _MAX_LIST:
        raise RefusedError(f"a hand or a trick has more than the {_MAX_LIST} cards that EGN holds")
    return spellings


def _letter(trump: str | None) -> str:
    if trump not in _LETTERS:
        raise RefusedError("low no-trump is called, and EGN has no such call")
    return _LETTERS[trump]


class _LineWriter:
    """Gathers the events of one line of play into EGN's two phases."""

    def __init__(self, players: tuple[str, ...], lost: list[str], up_card: str | None) -> None:
        self._players, self._lost = players, lost
        self._turned = printed_suit(up_card) if up_card else None
        self.calls: list[str] = []
        self.bidding: Json = {}
        self._tricks: list[list[str]] = []
        self._plays = 0
        self._call_notes: dict[str, list[str]] = {}
        self._play_notes: dict[str, list[str]] = {}
        self._exchanges: list[Json] = []

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Bid():
                    self._bid(event)
                case Discard(card) if card != UNKNOWN:
                    self.bidding["discard"] = _card(card)
                case Exchange():
                    self._exchange(event)
                case Trick(number):
                    skipped = min((number or 0) - len(self._tricks) - 1, _MAX_LIST)
                    self._tricks += [[] for _ in range(max(skipped, 0) + 1)]
                case Play(_, card):
                    self._tricks = self._tricks or [[]]
                    self._tricks[-1].append(card)
                    self._plays += 1
                case Note():
                    self._note(event)

    def phases(self) -> list[Json]:
        if (
            len(self.calls) > _MAX_CALLS
            or len(self._tricks) > _MAX_LIST
            or len(self._exchanges) > _MAX_EXCHANGES
        ):
            raise RefusedError("there are more calls, exchanges or tricks than EGN holds")
        phases = []
        bidding = self.bidding | _filled(cardExchanges=self._exchanges, callAnnotations=self._call_notes)
        if self.calls or bidding:
            phases.append(
                {"phaseNumber": 0, "type": BIDDING, "calls": self.calls, "isAlone": False} | bidding
            )
        if self._tricks:
            play = {"tricks": list(map(_cards, self._tricks))} | _filled(playAnnotations=self._play_notes)
            phases.append({"phaseNumber": 1, "type": PLAY} | play)
        return phases

    def _seat(self, player: str | None) -> int:
        if player not in self._players:
            raise RefusedError("it is not known who defends alone, or who exchanges cards")
        return self._players.index(player)

    def _bid(self, bid: Bid) -> None:
        if bid.action == "defend-alone":
            self.bidding["aloneDefender"] = self._seat(bid.player)
        elif bid.action == "pass":
            # A pass after the call declines to defend alone, which EGN shows by leaving it out.
            if set(self.calls) <= {"Pass"} or not bid.player:
                self.calls.append("Pass")
        elif bid.action in ("order", "call"):
            is_turned = bid.trump == self._turned
            if bid.action == "order":
                orders = is_turned or not bid.trump or not self._turned
            else:
                orders = is_turned and bid.trump is not None and len(self.calls) < len(self._players)
            self.calls.append("Order" if orders else _letter(bid.trump))
            self.bidding |= _filled(isAlone=bid.alone)
        else:
            raise RefusedError(f'EGN has no call "{bid.action}"')

    def _exchange(self, exchange: Exchange) -> None:
        if exchange.taker is not None:
            sender = {} if exchange.giver is None else {"sender": self._seat(exchange.giver)}
            self._exchanges.append(
                sender | {"receiver": self._seat(exchange.taker), "cards": _cards(exchange.cards)}
            )
        elif len(exchange.cards) == 1 and len(self.calls) > len(self._players):
            self.bidding["discard"] = _card(exchange.cards[0])
        elif set(exchange.cards) != {UNKNOWN}:
            self._lost.append("cards given up to the kitty")

    def _note(self, note: Note) -> None:
        """A note goes to the latest card or call, or to the first if it precedes them."""
        notes, count = (
            (self._play_notes, self._plays) if self._tricks else (self._call_notes, len(self.calls))
        )
        texts = notes.setdefault(str(max(count - 1, 0)), [])
        text = f"[{note.mark}] {note.text}".rstrip() if note.mark else note.text
        texts += [text[start : start + _MAX_NOTE] for start in range(0, len(text), _MAX_NOTE)]
        if len(texts) > _MAX_NOTES:
            self._lost.append(f"more than {_MAX_NOTES} notes on one card or call")
            del texts[_MAX_NOTES:]


def _filled(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
