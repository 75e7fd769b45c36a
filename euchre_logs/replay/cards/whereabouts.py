"""Says why a player cannot have a card: where the record puts it instead."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_logs.model.cards import card_text
from euchre_logs.model.events import Event, Hand, Holding, Play
from euchre_logs.model.wording import whom, whose
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.played_trick import PlayedTrick


class Whereabouts(NamedTuple):
    """Where a card is. `reason` continues "…, but"; `event` is the place that shows it."""

    reason: str
    event: Event | None


def whereabouts(
    tracker: HandTracker,
    card: str,
    player: str,
    tricks: Sequence[PlayedTrick] = (),
    before: Play | None = None,
) -> Whereabouts:
    record, text = tracker.record, card_text(card)
    if record.discard and record.discard.card == card:
        return Whereabouts(f"the dealer discarded {text}", record.discard)
    for exchange in reversed(record.exchanges):
        if card in exchange.cards and exchange.taker != player:
            return Whereabouts(f"{text} was given to {whom(exchange.taker or 'the kitty')}", exchange)
    if card == tracker.bidding.up_card:
        fate = (
            "was turned down"
            if tracker.bidding.picked_up is False
            else "is the up-card, which only the dealer gets"
        )
        return Whereabouts(f"{text} {fate}", record.up)
    if record.kitty and card in record.kitty.cards:
        return Whereabouts(f"{text} is in the kitty", record.kitty)
    shown: list[Hand | Holding] = [*record.hands.values(), *(holding for _, holding in record.holdings)]
    for hand in shown:
        if card in hand.cards and hand.player != player:
            return Whereabouts(f"{text} is in {whose(hand.player)} hand", hand)
    for trick in tricks:
        for play in trick.plays:
            if play.card == card and play is not before and trick.seats:
                return Whereabouts(f"{text} was played in trick {trick.number}", play)
    return Whereabouts(f"{whose(player)} hand has no {text}", record.hands.get(player))
