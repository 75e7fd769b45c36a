"""The hands of a deal that stops early, where the play cannot yet show them."""

from dataclasses import replace

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Hand, Holding, Play, Trick
from euchre_logs.model.results import DealResult


def with_holdings(deal: DealResult) -> DealResult:
    """The deal, with a whole hand that is shown before any card has changed hands taken as dealt."""
    dealt = dict(deal.dealt)
    for event in deal.deal.events:
        if event.type in ("discard", "exchange", "trick", "play"):
            break
        if isinstance(event, Holding):
            cards = tuple(card for card in event.cards if is_known(card) and card != deal.up_card)
            if len(cards) == deal.hand_size:
                dealt[event.player] = cards
    return replace(deal, dealt=dealt)


def hand_at_first_lead(deal: DealResult, player: str) -> set[str]:
    """The cards known to be in it: those that were dealt and kept, played, or said to be held."""
    cards, in_play = set(deal.hands_in_play[player]), False
    given_up = deal.given_up.get(player, [])
    for event in deal.deal.events:
        in_play = in_play or isinstance(event, Trick | Play)
        if isinstance(event, Hand | Holding) and event.player == player:
            # Any card of an earlier listing may be the one that was put away unseen.
            as_kept = in_play or (deal.up_card in event.cards and len(event.cards) <= deal.hand_size)
            if as_kept or all(map(is_known, given_up)):
                cards.update(card for card in event.cards if card not in given_up)
    return set(filter(is_known, cards))
