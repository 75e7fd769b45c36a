"""How players tend to bid. This weighs the layouts, and bids for the others after a choice."""

import math
from typing import Final

import numpy as np

from euchre_logs.analysis.bidding import ORDER, PASS, BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.compiling import Floats, Ints
from euchre_logs.analysis.table import RuleTables
from euchre_logs.rules.ranking import SAME_COLOUR

# The strength at which half of all players call, by seat from the dealer's left; the dealer is last.
_TO_ORDER: Final = {2: (220, 150), 3: (280, 280, 240), 4: (240, 195, 255, 205)}
_TO_NAME: Final = {2: (160, 165), 3: (235, 255, 250), 4: (200, 170, 170, 170)}
_TO_GO_ALONE: Final = 295
# More where a march wins the game anyway; less where the other side is about to win it.
_NEEDLESS_LONER: Final = 100
_DESPERATE_LONER: Final = 50
_TO_DEFEND_ALONE: Final = 320
# The share of the up-card's points above those of a low trump that counts for or against an order.
_UP_CARD_SHARE: Final = 0.35
_LOW_TRUMP: Final = 50
# The dealer's opponents favour the turned-down suit's colour, and the dealer's side shuns it.
_NEXT_SUIT_POINTS: Final = 25
# So many points more make a call e times as likely against a pass.
_SPREAD: Final = 22.0
# People bluff and miscount, so no bid rules a hand out; a likely donation says little of the hand.
_SURPRISE: Final = 0.01
_DONATION: Final = 0.25
# Not quite zero, so that a stuck dealer always has a call.
_BARRED: Final = 1e-12


def call_chances(
    table: RuleTables, bidding: BiddingModel, stage: Stage, seat: int, hands: Ints
) -> dict[str, Floats]:
    """The chance of each of the speaker's moves, with each of the `hands`."""
    moves = bidding.moves(stage, seat)
    if stage.call:
        return _answer_chances(table, bidding, stage.call, seat, hands, list(moves))
    calls = {action: after.call for action, after in moves.items() if after.call}
    by_trump = {call.trump: call for call in calls.values()}
    appeal = {trump: _appeal(table, bidding, call, seat, hands) for trump, call in by_trump.items()}
    odds = {
        trump: appeal[trump] / _appeal_of(_threshold(table, bidding, call))
        for trump, call in by_trump.items()
    }
    if table.rules.must_hold_trump:
        for trump in odds:
            odds[trump][hands & table.cards_needed(bidding, trump) == 0] *= _BARRED
    share = 1 / sum(odds.values(), np.full(len(hands), float(PASS in moves)))
    chances = {PASS: share} if PASS in moves else {}
    for trump in by_trump:
        actions, chance = (
            [action for action, call in calls.items() if call.trump == trump],
            odds[trump] * share,
        )
        if len(actions) > 1:
            chances[actions[1]] = chance * _chance_above(appeal[trump], _to_go_alone(bidding, seat))
            chance -= chances[actions[1]]
        chances[actions[0]] = chance
    return chances


def bid_likelihood(
    table: RuleTables, bidding: BiddingModel, stage: Stage, seat: int, action: str, hands: Ints
) -> Floats:
    """How well each of the `hands` explains a bid that was made."""
    donates = action == ORDER and invites_donation(bidding, seat)
    likelihood = call_chances(table, bidding, stage, seat, hands)[action] + (
        _DONATION if donates else _SURPRISE
    )
    if table.rules.must_hold_trump and not stage.call and (call := bidding.moves(stage, seat)[action].call):
        likelihood[hands & table.cards_needed(bidding, call.trump) == 0] *= _BARRED
    return likelihood


def makers_likelihood(table: RuleTables, call: TrumpCall, hands: Ints) -> Floats:
    """The same, where the record tells too little to say from which seat or in which round."""
    needed = _TO_GO_ALONE if call.alone else _TO_NAME[table.rules.players][0]
    return _chance_above(np.exp(table.strength[call.trump].of(hands) / _SPREAD), needed) + _SURPRISE


def invites_donation(bidding: BiddingModel, seat: int) -> bool:
    """Whether the seat is so near to winning that it may order the dealer up only to stop a loner."""
    rules = bidding.rules
    own, dealers = (bidding.score[rules.side_of(each)] for each in (seat, bidding.dealer))
    return rules.loners and rules.target > 0 and own >= max(rules.target - 3, dealers + 2)


def _to_go_alone(bidding: BiddingModel, seat: int) -> float:
    rules = bidding.rules
    own, theirs = (rules.target - bidding.score[rules.side_of(each)] for each in (seat, seat + 1))
    if rules.target and own <= rules.march:
        return _TO_GO_ALONE + _NEEDLESS_LONER
    return _TO_GO_ALONE - (_DESPERATE_LONER if rules.target and theirs <= 2 else 0)


def _answer_chances(
    table: RuleTables, bidding: BiddingModel, call: TrumpCall, seat: int, hands: Ints, actions: list[str]
) -> dict[str, Floats]:
    needed = _to_go_alone(bidding, seat) if seat in table.rules.partners_of(call.maker) else _TO_DEFEND_ALONE
    alone = _chance_above(_appeal(table, bidding, call, seat, hands), needed)
    return dict(zip(actions, (1 - alone, alone), strict=True))


def _appeal(table: RuleTables, bidding: BiddingModel, call: TrumpCall, seat: int, hands: Ints) -> Floats:
    strength = table.strength[call.trump]
    if call.ordered and seat == bidding.dealer:
        hands = strength.after_discard(hands | table.deck.bit[bidding.up_card])
    return np.exp(strength.of(hands) / _SPREAD)


def _threshold(table: RuleTables, bidding: BiddingModel, call: TrumpCall) -> float:
    players = table.rules.players
    position = (call.maker - bidding.dealer - 1) % players
    with_dealer = 1 if table.rules.side_of(call.maker) == table.rules.side_of(bidding.dealer) else -1
    if not call.ordered:
        is_next = call.trump == SAME_COLOUR[bidding.turned]
        return _TO_NAME[players][position] + with_dealer * is_next * _NEXT_SUIT_POINTS
    gift = table.strength[call.trump].of_card[bidding.up_card] - _LOW_TRUMP
    return _TO_ORDER[players][position] - with_dealer * (call.maker != bidding.dealer) * _UP_CARD_SHARE * gift


def _appeal_of(strength: float) -> float:
    return math.exp(strength / _SPREAD)


def _chance_above(appeal: Floats, strength: float) -> Floats:
    return appeal / (appeal + _appeal_of(strength))
