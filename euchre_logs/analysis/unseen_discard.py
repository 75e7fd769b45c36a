"""The hands that a dealer may have bid on, where the five cards kept are known and the discard is not."""

from typing import NamedTuple

import numpy as np

from euchre_logs.analysis.history import History
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Exchange, Kitty
from euchre_logs.model.results import DealResult


class Supposition(NamedTuple):
    """The `hand` as dealt if this was the `discard`, and the `chance` that a dealer parts with that card."""

    discard: str
    hand: int
    chance: float


def suppositions(table: RuleTables, deal: DealResult, history: History, kept: int) -> list[Supposition]:
    """One for each card that the record puts nowhere else, the likeliest first."""
    deck, (bidding, _, call) = table.deck, history
    if not (bidding and call and table.dealer_picks_up(call, bidding.dealer)):
        return []
    up_card = deck.bit[bidding.up_card]
    # After any other change of cards, those kept do not tell which were dealt.
    may_have_swapped = table.rules.partners_best and call.alone and call.maker == bidding.dealer
    exchanges = (event for event in deal.deal.events if isinstance(event, Exchange))
    swapped = any(deal.dealer in (each.giver, each.taker) for each in exchanges)
    if swapped or may_have_swapped or not kept & up_card:
        return []
    placed = deck.mask(filter(is_known, _placed_cards(table, deal)))
    found = []
    for card in deck.cards_in(deck.everything & ~kept & ~placed):
        chance = table.strength[call.trump].discard_chance(np.array([kept]), np.array([deck.bit[card]]))
        found.append(Supposition(card, kept ^ up_card | deck.bit[card], float(chance[0])))
    return sorted(found, key=lambda each: -each.chance)


def _placed_cards(table: RuleTables, deal: DealResult) -> list[str]:
    cards = [card for hand in (*deal.hands.values(), *deal.hands_in_play.values()) for card in hand]
    for event in deal.deal.events:
        # A longer list of the kitty may have been written after the discard joined it.
        if isinstance(event, Kitty) and len(event.cards) <= table.rules.hidden_cards:
            cards += event.cards
    return cards
