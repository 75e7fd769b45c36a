"""Findings for what a record could hold, but a game in progress cannot: an event that is not due."""

from euchre_logs.model import events as e
from euchre_logs.model.cards import card_text, cards_text
from euchre_logs.model.findings import Code
from euchre_logs.model.wording import count, does, either, sentence, whom, whose
from euchre_logs.referee.position import Position
from euchre_logs.referee.turns import Due, bidding_state
from euchre_logs.replay.pending_findings import PendingFinding


def not_allowed(position: Position, event: e.Event, due: Due) -> PendingFinding:
    """The right player does the right kind of thing, but not one of those on offer."""
    player = position.setting.players[due.seat]
    if isinstance(event, e.Bid):
        faults = bidding_state(position.replayed).faults(due.seat, event) if due.task == "bid" else iter(())
        reason = next((fault.reason for fault in faults), "make a bid that is not open at this point")
        return _fault(position, event, "illegal-bid", does(player, reason), player)
    if isinstance(event, e.Exchange):
        fits = 0 < len(event.cards) <= due.cards
        reason = "what went under stays there" if fits else f"{count(due.cards, 'card')} must change hands"
        return _fault(position, event, "illegal-exchange", f"{_deed(position, event)}, but {reason}", player)
    code: Code = "illegal-discard" if event.type == "discard" else "card-not-held"
    return _fault(position, event, code, f"{_deed(position, event)}, but cannot have that card", player)


def not_due(position: Position, event: e.Event) -> PendingFinding:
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
        "name-trump": "name trump",
        "take-over": "take over or pass",
        "defend-alone": "defend alone or pass",
        "give": f"give up {count(first.cards, 'card')}",
        "take": f"take {count(first.cards, 'card')} from the kitty",
    }
    whose_turn = either(whose(players[due.seat]) for due in position.dues if due.task == first.task)
    return f"it is {whose_turn} turn to {tasks.get(first.task, first.task)}"
