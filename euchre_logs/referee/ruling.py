"""Rules on one event: the position after it, and what is wrong with it.

The replay's own finding comes first. But a record may leave out a pass, a discard or a whole bidding, so
the replay lets much pass that is simply not due, and that is reported here.
"""

from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.cards import card_text, cards_text, is_known
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import count, does, either, sentence, whom, whose
from euchre_logs.referee import offers
from euchre_logs.referee.position import Position
from euchre_logs.referee.turns import Due, bidding_state
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.rules.bidding import Auction, turned_suit

_TASKS: Final[dict[str, tuple[str, ...]]] = {
    "bid": ("bid", "take-over", "defend-alone"),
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
    after = position.next_deal(event) if event.type == "dealer" else position.after(event)
    if position.number or event.type == "dealer" or event.type == "score":
        error = after.new_error(position)
        if error or is_proposed:
            return Ruling(after, error)
    if due:
        return Ruling(after, _not_allowed(position, event, due))
    return Ruling(after, None if _may_come_unasked(position, event) else _not_due(position, event))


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
        return 0 < len(event.cards) <= due.cards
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
    table, bidding = position.table, position.replayed.bidding
    match event:
        case e.Bid() | e.Play():
            return False
        case e.UpCard():
            return position.lacks_up_card
        case e.Discard():  # a dealer who sits out may discard or not
            is_pending = bidding.picked_up and not (
                position.replayed.record.discard or position.replayed.tricks
            )
            return bool(is_pending) and bidding.dealer in table.out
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


def _not_allowed(position: Position, event: e.Event, due: Due) -> PendingFinding:
    """The right player does the right kind of thing, but not one of those on offer."""
    player = position.setting.players[due.seat]
    if isinstance(event, e.Bid):
        faults = bidding_state(position.replayed).faults(due.seat, event) if due.task == "bid" else iter(())
        reason = next((fault.reason for fault in faults), "make a bid that is not open at this point")
        return _fault(position, event, "illegal-bid", does(player, reason), player)
    if isinstance(event, e.Exchange):
        message = f"{_deed(position, event)}, but {count(due.cards, 'card')} must change hands"
        return _fault(position, event, "illegal-exchange", message, player)
    code: Code = "illegal-discard" if event.type == "discard" else "card-not-held"
    return _fault(position, event, code, f"{_deed(position, event)}, but cannot have that card", player)


def _not_due(position: Position, event: e.Event) -> PendingFinding:
    codes: dict[str, Code] = {
        "dealer": "wrong-dealer",
        "bid": "bid-out-of-turn",
        "farmers-hand": "illegal-bid",
        "discard": "illegal-discard",
        "exchange": "illegal-exchange",
        "play": "play-out-of-turn",
        "trick-winner": "wrong-trick-winner",
    }
    code = codes.get(event.type, "syntax")
    if position.is_between_deals and position.state.over_at:
        code = "play-after-game"
    message = f"{_deed(position, event)}, but {_what_is_due(position)}"
    return _fault(position, event, code, message, getattr(event, "player", None))


def _fault(
    position: Position, event: e.Event, code: Code, message: str, player: str | None
) -> PendingFinding:
    in_play = event.type == "play" and any(due.task == "play" for due in position.dues)
    return PendingFinding(
        code,
        sentence(message),
        event.span,
        trick=position.table.number if in_play else None,
        player=player,
        help='See legal_actions() and awaited() for what may come now. Give "??" for a card not seen.',
    )


def _deed(position: Position, event: e.Event) -> str:
    player = getattr(event, "player", None) or "A player"
    match event:
        case e.Play():
            return does(player, f"play {card_text(event.card)}")
        case e.Bid():
            return does(player, "pass" if event.action == "pass" else "bid")
        case e.Dealer():
            return does(player, "deal")
        case e.UpCard():
            return f"{card_text(event.card)} is turned up"
        case e.Discard():
            dealer = position.setting.name(position.replayed.bidding.dealer)
            return does(dealer or "The dealer", f"discard {card_text(event.card)}")
        case e.Exchange():
            gift = f"give {cards_text(event.cards) or 'nothing'} to {whom(event.taker or 'the kitty')}"
            return does(event.giver or "The kitty", gift)
        case e.FarmersHand():
            return does(player, "claim a farmer's hand")
        case e.TrickWinner():
            return f"The trick is given to {whom(player)}"
    return f"A {type(event).__name__} is pushed"


def _what_is_due(position: Position) -> str:
    if position.lacks_up_card:
        return "no card is turned up yet"
    if not position.dues:
        if position.state.over_at:
            return "the game is over"
        return (
            "the deal is over, and the next begins with its Dealer" if position.number else "nobody has dealt"
        )
    first, players = position.dues[0], position.setting.players
    tasks = {
        "take-over": "take over or pass",
        "defend-alone": "defend alone or pass",
        "give": f"give up {count(first.cards, 'card')}",
        "take": f"take {count(first.cards, 'card')} from the kitty",
    }
    whose_turn = either(whose(players[due.seat]) for due in position.dues if due.task == first.task)
    return f"it is {whose_turn} turn to {tasks.get(first.task, first.task)}"
