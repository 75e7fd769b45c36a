"""Read the auction of a Trickster record, and the contract that it claims."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from euchre_logs.formats.seats import COMPASS
from euchre_logs.formats.text_lines import joined
from euchre_logs.formats.trickster.record import LinePart, PbnTag, broken, seat_of
from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid, Contract, Event, Unread, UnreadTopic

PADDING: Final = ("-", "*", "+")
_STRAINS: Final[dict[str, Trump]] = {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "NT": "NT"}
_BID_HINT: Final = (
    'Known bids are "Pass", a suit symbol or "NT" with any "alone", and such as "4♣" or "♣Call2".'
)


class AuctionCell(NamedTuple):
    """What a cell says. `called` is the number of cards that a shooter asks of the partner."""

    passes: bool
    defends: bool
    level: int | None
    trump: Trump | None
    alone: bool
    called: int


def read_call(cell: LinePart) -> AuctionCell | None:
    tokens = cell.tokens("bid")
    if tokens is None:
        return None
    parts = {token.type: token.upper() for token in tokens}
    trump = _STRAINS.get(parts.get("STRAIN", ""))
    if parts.get("DIRECTION") == "↓" and trump:
        if trump != "NT":
            return None
        trump = "NT-low"
    level = int(parts["LEVEL"]) if "LEVEL" in parts else None
    return AuctionCell(
        "PASS" in parts, "DEFEND" in parts, level, trump, "ALONE" in parts, int(parts.get("CALL", "0")[-1])
    )


def first_seat(tag: PbnTag, about: UnreadTopic, events: list[Event]) -> int | None:
    """The seat that a tag names, such as that of the first column of its rows."""
    if tag.value.tokens("seat"):
        return seat_of(tag.value.text.strip())
    events.append(broken(tag.value, f"{tag.name} must name a seat: N, E, S or W", about))
    return None


def cards_called(tag: PbnTag | None) -> int:
    """The cards that the highest shoot asks for, which are the fewest; 0 if nobody shoots."""
    calls = [read_call(cell) for cell in (_cells(tag) if tag else ())]
    return min((call.called for call in calls if call and call.called), default=0)


def _cells(tag: PbnTag) -> Iterator[LinePart]:
    """A row with a cell too many has "alone" set apart from its suit, as a contract has."""
    for row in tag.rows:
        apart = next((at for at in range(1, len(row)) if row[at].text.lower() == "alone"), None)
        if apart and len(row) > len(COMPASS):
            suit, alone = row[apart - 1 : apart + 1]
            whole = LinePart(f"{suit.text} {alone.text}", joined(suit.span, alone.span))
            row = [*row[: apart - 1], whole, *row[apart + 1 :]]
        yield from row


def read_auction(tag: PbnTag, players: tuple[str, ...], bid_euchre: bool, defence: bool) -> list[Event]:
    """With `defence`, the defenders are asked whether they go alone, and their passes are no bids."""
    events: list[Event] = []
    first = first_seat(tag, "bids", events)
    if first is None:
        return events
    made, fewest = False, cards_called(tag)
    standing: tuple[str, AuctionCell] | None = None
    for turn, cell in enumerate(_cells(tag)):
        if cell.text in PADDING:
            continue
        player, call = players[(first + turn) % len(players)], read_call(cell)
        if call is None:
            events.append(Unread(cell.text, "this bid is not known", "bids", False, _BID_HINT, cell.span))
        elif call.passes:
            if not (made and defence):
                events.append(Bid(player, "pass", span=cell.span))
        elif call.defends or (made and call.alone and not call.trump):
            events.append(Bid(player, "defend-alone", span=cell.span))
        elif bid_euchre and call.trump and standing == (player, call._replace(trump=None)):
            events.append(Bid(player, "call", call.trump, span=cell.span))  # the bid repeated, to name trump
        elif call.called > fewest and not (standing and standing[1].called == fewest):
            reason = f"Call{fewest} outbids this, and the rules hold only one kind of shoot"
            events.append(Unread(cell.text, reason, "bids", span=cell.span))
        elif call.called:
            events.append(Bid(player, "shoot", call.trump, span=cell.span))
        elif call.level is not None or (bid_euchre and call.alone):
            events.append(
                Bid(player, "bid", call.trump, None if call.alone else call.level, call.alone, cell.span)
            )
        else:
            events.append(Bid(player, "call", call.trump, alone=call.alone, span=cell.span))
            made = not bid_euchre
        if call and not call.passes:
            standing = player, call
    return events


def read_claims(declarer: PbnTag | None, contract: PbnTag | None, players: tuple[str, ...]) -> list[Event]:
    """Each claim has its own line, and so its own event."""
    events: list[Event] = []
    if (
        declarer
        and declarer.text.strip(" -?")
        and (seat := first_seat(declarer, "other", events)) is not None
    ):
        events.append(Contract(maker=players[seat], span=declarer.value.span))
    if contract and contract.text.strip(" -?"):
        call = read_call(contract.value)
        if call is None or call.defends:
            events.append(Unread(contract.text, "this contract is not known", span=contract.value.span))
        elif not call.passes:
            events.append(
                Contract(call.trump, alone=call.alone or bool(call.called), span=contract.value.span)
            )
    return events
