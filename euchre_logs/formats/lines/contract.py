"""The bidding of a deal, from whatever a log tells of it: every bid, some, or only how it ended."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from euchre_logs.formats.lines.notes import CALLS, PASSES, DealNotes
from euchre_logs.formats.lines.statements import DEALER, Statement
from euchre_logs.model import events as e
from euchre_logs.model.cards import Trump, printed_suit
from euchre_logs.rules.ranking import SAME_COLOUR, left_bower, right_bower


class Terms(NamedTuple):
    """What a deal was played under, so far as the log says."""

    dealer: str | None
    up_card: str | None
    trump: Trump | None
    maker: str | None
    alone: bool


def read_bidding(deal: DealNotes, players: Sequence[str], dealer: str | None) -> tuple[Terms, list[e.Event]]:
    """`dealer` is the one that the log names, or whose turn it is."""
    up = _up_card(deal)
    up_card = meant_card(up.cards[0].value, None) if up else None
    calls = _calls(deal, dealer)
    trump = next(filter(None, (_suit(each, up_card) for each in calls)), None)
    maker = next((_named(each, dealer) for each in calls if each.player), None)
    alone = bool(deal.of_kind("alone", "sits_out")) or (_one_short(deal) and not deal.of_kind("not_alone"))
    told_passes = [each for plays, each in deal.told if each.kind in (*PASSES, "thrown_in") and not plays]
    # Where passes are written, the naming of the maker is the call that ends them.
    call = next(
        (each for each in calls if each.kind not in ("trump", "maker") or (told_passes and each.player)), None
    )
    bids = _passes(deal, told_passes, call, players, dealer)
    if call:
        maker = _named(call, dealer) or maker or _seat_of_call(call, len(bids), players, dealer)
        turned_down = len(bids) >= len(players) or any(each.kind != "pass" for each in told_passes)
        other_suit = trump and up_card and trump != printed_suit(up_card) and call.kind == "alone"
        takes_the_card = call.kind != "call" and not (_suit(call, up_card) or turned_down or other_suit)
        orders = takes_the_card and (call.kind != "maker" or not trump) and bool(up_card or not trump)
        said = None if orders else _suit(call, up_card) or trump
        bids += [e.Bid(maker, "order" if orders else "call", said, None, alone, call.span)] * bool(
            maker or bids
        )
        trump = said or trump or (printed_suit(up_card) if up_card and orders else None)
    events: list[e.Event] = [e.UpCard(up_card, up.line.span(up.cards[0]))] if up and up_card else []
    events += bids
    is_bid = bool(bids) and bids[-1].action != "pass"
    for each in calls:
        suit, player = _suit(each, up_card), None if each.kind == "pick_up" else _named(each, dealer)
        if (suit or player) and not (each is call and is_bid):
            events.append(e.Contract(suit, player, None if is_bid else alone, each.span))
    for each in deal.of_kind("defends_alone"):
        events.append(e.Bid(_named(each, dealer), "defend-alone", span=each.span))
    return Terms(dealer, up_card, trump, maker, alone), events


def meant_card(card: str, trump: str | None) -> str:
    """The card, or the jack that a bower is."""
    if card in ("R", "L"):
        return (right_bower if card == "R" else left_bower)(trump) or "J?"
    return card


def _named(each: Statement, dealer: str | None) -> str | None:
    return dealer if each.player == DEALER else each.player


def _up_card(deal: DealNotes) -> Statement | None:
    told = [
        *deal.of_kind("up_card", "up_card_down"),
        *deal.of_kind("dealer", "turned_down", "order", "pick_up"),
    ]
    return next((each for each in told if each.cards), None)


def _calls(deal: DealNotes, dealer: str | None) -> list[Statement]:
    """The statements that say who made trump, or what, the most telling first."""
    calls = deal.of_kind(*CALLS)
    # Going alone is the call only where nothing else is.
    named = any(each.player for each in calls)
    calls += (each for each in deal.of_kind("alone") if each.has("SUIT") or (each.player and not named))
    # A dealer who takes the card up may only do as ordered.
    makers = {_named(each, dealer) for each in calls if each.kind != "pick_up"} - {None}
    obeying = (None, dealer) if makers - {dealer} else (None,) if makers else ()
    return [each for each in calls if each.kind != "pick_up" or _named(each, dealer) not in obeying]


def _suit(each: Statement, up_card: str | None) -> Trump | None:
    suit = each.value_of("SUIT")
    if suit == "next":
        return SAME_COLOUR.get(printed_suit(up_card) or "") if up_card else None
    return cast("Trump | None", suit)


def _one_short(deal: DealNotes) -> bool:
    """Whether every trick lacks one card, as when the maker is alone, and no lone defender explains it."""
    sizes = [len(trick.plays) for trick in deal.tricks if trick.plays]
    return (
        len(sizes) > 1
        and not any(trick.unread for trick in deal.tricks)
        and deal.rules.loners
        and set(sizes) == {deal.rules.players - 1 - bool(deal.of_kind("defends_alone"))}
    )


def _seat_of_call(call: Statement, passes: int, players: Sequence[str], dealer: str | None) -> str | None:
    if dealer and (passes or call.kind != "pick_up"):
        counted = passes or call.kind == "order"
        return players[(players.index(dealer) + 1 + passes) % len(players)] if counted else None
    return dealer


def _passes(
    deal: DealNotes, told: list[Statement], call: Statement | None, players: Sequence[str], dealer: str | None
) -> list[e.Bid]:
    """The passes as written, with those that "all pass", "turned down" or a silent second round imply.

    None are given where only some are written, since the gaps would be bids out of turn.
    """
    seats, was_made = len(players), deal.is_made or bool(deal.plays)
    if was_made and (call is None or dealer is None):
        return []
    bids: list[e.Bid] = []
    for each in told:
        # A dealer's "pass, and turns it down" and an "all pass" after four passes say nothing new.
        goal = len(bids) + 1 if each.kind == "pass" else seats
        if not was_made and each.kind in ("all_pass", "thrown_in") and each is told[-1]:
            goal = 2 * seats
        passer = _named(each, dealer) if each.kind == "pass" else None
        bids += [e.Bid(passer, "pass", span=each.span)] * (goal - len(bids))
    caller = _named(call, dealer) if call else None
    if not (caller and dealer and bids):
        return bids
    missing = (players.index(caller) - players.index(dealer) - 1 - len(bids)) % seats
    if len(bids) == seats:
        return bids + [e.Bid(None, "pass", span=told[-1].span)] * missing
    in_turn = all(
        players[(players.index(dealer) + at) % seats] == bid.player for at, bid in enumerate(bids, 1)
    )
    is_whole = not deal.of_kind("prompt") and all(bid.player for bid in bids)
    return bids if is_whole or (not missing and (in_turn or not deal.of_kind("prompt"))) else []
