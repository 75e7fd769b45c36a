"""Rules on one event: the position after it, and what is wrong with it.

The replay's own finding comes first. But a record may leave out a pass, a discard or a whole bidding, so
the replay lets much pass that is simply not due. The referee does not.
"""

from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs.formats.native.meaning import nonsense
from euchre_logs.model import events as e
from euchre_logs.model.cards import is_known
from euchre_logs.model.wording import sentence
from euchre_logs.referee import offers
from euchre_logs.referee.position import Position
from euchre_logs.referee.refusals import not_allowed, not_due
from euchre_logs.referee.turns import Due, bidding_state
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.rules.bidding import Auction, turned_suit

_TASKS: Final[dict[str, tuple[str, ...]]] = {
    "bid": ("bid", "name-trump", "take-over", "defend-alone"),
    "discard": ("discard",),
    "exchange": ("give", "take"),
    "play": ("play",),
}


class Ruling(NamedTuple):
    position: Position
    fault: PendingFinding | None = None


def rule_on(position: Position, event: e.Event) -> Ruling:
    if isinstance(event, e.Bid | e.Play) and event.player is None and position.dues:
        event = replace(event, player=position.setting.players[position.dues[0].seat])
    due = next((due for due in position.dues if _answers(position, event, due)), None)
    if due and event.type == "bid":
        event = _as_offered(position, event)
    is_proposed = due is not None and _is_proposed(position, event, due)
    if due and is_proposed and _is_seen(event) and offers.rules_suffice(position, due):
        played_on = position.table.after(due.seat, event.card) if event.type == "play" else None
        return Ruling(position.after(event, played_on))
    if reason := nonsense(event, position.setting.players):
        return Ruling(position, PendingFinding("syntax", sentence(f"{event!r}: {reason}"), event.span))
    after = position.next_deal(event) if event.type == "dealer" else position.after(event)
    if position.number or event.type == "dealer" or event.type == "score":
        error = after.new_error(position)
        if error or is_proposed:
            return Ruling(after, error)
    if due:
        return Ruling(after, not_allowed(position, event, due))
    return Ruling(after, None if _may_come_unasked(position, event) else not_due(position, event))


def _answers(position: Position, event: e.Event, due: Due) -> bool:
    """Whether the event is of the kind that is due, and by the one from whom it is."""
    if due.task not in _TASKS.get(event.type, ()):
        return False
    player = position.setting.players[due.seat]
    if isinstance(event, e.Exchange):
        if due.task == "take":
            return (event.giver, event.taker) == (None, player)
        return event.giver == player and (
            due.taker == KITTY or event.taker == position.setting.name(due.taker)
        )
    return not isinstance(event, e.Bid | e.Play) or event.player == player


def _is_seen(event: e.Event) -> bool:
    return not isinstance(event, e.Play | e.Discard) or is_known(event.card)


def _is_proposed(position: Position, event: e.Event, due: Due) -> bool:
    if isinstance(event, e.Exchange):
        proposed = {each.cards[0] for each in offers.proposals(position, due) if each.type == "exchange"}
        seen = {card for card in event.cards if is_known(card)}
        return 0 < len(event.cards) <= due.cards and seen <= proposed
    return not _is_seen(event) or event in offers.proposals(position, due)


def _as_offered(position: Position, bid: e.Bid) -> e.Bid:
    """The bid in the spelling that is offered: calling the turned suit in round one is an order."""
    if bid.action == "pass":
        return bid
    state = bidding_state(position.replayed)
    if isinstance(state, Auction):
        for_all = bid.alone or bid.action in ("shoot", "big-pepper")
        if for_all and bid.tricks in (None, state.rules.tricks):
            return replace(bid, tricks=None, alone=bid.alone and bid.action != "shoot")
    elif bid.action in ("order", "call") and bid.trump:
        turned = turned_suit(state.rules, state.up_card)
        if state.round_of(bid) == 1 and not state.dealer_names_trump and turned in (None, bid.trump):
            return replace(bid, action="order", trump=None if turned else bid.trump)
    return bid


def _may_come_unasked(position: Position, event: e.Event) -> bool:
    """Whether an event that is nobody's turn is in place here."""
    if event.type == "dealer":
        return position.is_between_deals
    if not position.number:
        return event.type in ("score", "note")
    table = position.table
    match event:
        case e.Bid() | e.Discard() | e.Play():
            return False
        case e.UpCard():
            return position.lacks_up_card
        case e.FarmersHand():
            return offers.is_before_bidding(position)
        case e.Exchange():
            return offers.is_before_bidding(position) and _goes_under(position, event)
        case e.Trick():
            leads = any(due.task == "play" for due in position.dues) and not table.has_heading
            return leads and event.number in (None, table.number)
        case e.TrickWinner():
            return table.number > 1 and not table.has_heading
    return True


def _goes_under(position: Position, exchange: e.Exchange) -> bool:
    """The replay judges the cards, but would let the dealer use the one that still lies turned up."""
    setting, up_card = position.setting, position.replayed.bidding.up_card or ""
    uses_up_card = exchange.cards.count(up_card) == setting.deck.get(up_card)
    return setting.rules.go_under and bool(exchange.cards) and exchange.taker is None and not uses_up_card
