"""The donation: an order that gives the dealer's side a euchre, so that it cannot go alone."""

import numpy as np

from euchre_logs.analysis.bidding import ORDER
from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.habits import invites_donation


def may_donate(choice: Choice, action: str) -> bool:
    bidding = choice.view.history.bidding
    return bidding is not None and action == ORDER and invites_donation(bidding, choice.view.seat)


def trump_stopper(choice: Choice) -> list[str]:
    """The player's cards in the turned suit, if they are sure of a trick against any loner in it."""
    view, bidding = choice.view, choice.view.history.bidding
    assert bidding
    deck, hand = view.table.deck, view.known[view.seat]
    if not deck.holds_trump_trick(np.array([hand]), np.array([~hand]), bidding.turned)[0]:
        return []
    return [card for card in deck.suits(bidding.turned)[0] if deck.bit[card] & hand]
