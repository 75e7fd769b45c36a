"""The donation: an order that gives the dealer's side a euchre, so that it cannot go alone."""

from euchre_logs.analysis.bidding import ORDER
from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.habits import invites_donation


def may_donate(choice: Choice, action: str) -> bool:
    bidding = choice.view.history.bidding
    return bidding is not None and action == ORDER and invites_donation(bidding, choice.view.seat)


def trump_stopper(choice: Choice) -> list[str]:
    """The player's top cards in the turned suit, if they are sure of a trick against any loner in it."""
    view, bidding = choice.view, choice.view.history.bidding
    assert bidding
    deck, own = view.table.deck, []
    for depth, card in enumerate(deck.suits(bidding.turned)[0], 1):
        if deck.bit[card] & view.known[view.seat]:
            own.append(card)
        if len(own) > depth - len(own):
            return own
    return []
