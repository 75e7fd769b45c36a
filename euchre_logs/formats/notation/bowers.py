"""Find a deal's trump, so that R and L can be read."""

from collections.abc import Sequence

from euchre_logs.model.cards import JOKER, printed_suit
from euchre_logs.model.events import Bid, Contract, Event, Unread, UpCard
from euchre_logs.model.records import StatedRules


def stated_trump(events: Sequence[Event], rules: StatedRules) -> str | None:
    """None unless the record leaves no doubt."""
    if any(isinstance(event, Unread) and event.about == "bids" for event in events):
        return None
    bids = [event for event in events if isinstance(event, Bid)]
    offers = [bid for bid in bids if bid.action in ("bid", "shoot", "big-pepper")]
    stated: set[str | None] = {event.trump for event in events if isinstance(event, Contract)}
    stated |= {bid.trump for bid in bids if bid.action in ("order", "call")}
    if offers:
        best = max(offer.tricks or 0 for offer in offers)
        stated.add(offers[-1].trump if (offers[-1].tricks or best) == best else "doubtful")
    if any(bid.action == "order" for bid in bids):
        stated |= {_proposed(event.card, rules) for event in events if isinstance(event, UpCard)}
    stated.discard(None)
    return stated.pop() if len(stated) == 1 else None


def _proposed(up_card: str, rules: StatedRules) -> str | None:
    if up_card != JOKER:
        return printed_suit(up_card)
    suit = rules.get("joker-suit")
    return suit[0].upper() if isinstance(suit, str) else None
