"""Retrace a replayed deal's bidding through the tree of what could have been said."""

from typing import NamedTuple

from euchre_logs.analysis.bidding import PASS, STAY, BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.cards import JOKER, is_known, printed_suit
from euchre_logs.model.results import DealResult
from euchre_logs.model.span import Span


class MadeBid(NamedTuple):
    """A bid, written or implied. An implied one has the `span` of the call."""

    stage: Stage
    seat: int
    action: str
    span: Span | None


class History(NamedTuple):
    """Without the dealer or the up-card there is no `bidding`, though the final `call` may be known."""

    bidding: BiddingModel | None
    said: tuple[MadeBid, ...]
    call: TrumpCall | None


def retrace(table: RuleTables, deal: DealResult, score: tuple[int, ...]) -> History:
    bidding, call = _bidding(table, deal, score), None
    if deal.trump and deal.maker:
        ordered = bidding.turned == deal.trump if bidding else bool(deal.picked_up)
        defender = deal.players.index(deal.lone_defender) if deal.lone_defender else None
        call = TrumpCall(deal.players.index(deal.maker), deal.trump, ordered, bool(deal.alone), defender)
    if bidding is None:
        return History(None, (), call)
    calls = [turn for turn in deal.turns if turn.bid.action in ("order", "call")]
    said, stage = [], bidding.start
    while (seat := bidding.speaker(stage)) is not None:
        moves = bidding.moves(stage, seat)
        written = [
            turn.bid
            for turn in deal.turns
            if turn.player == deal.players[seat] and turn.round == bidding.round(stage)
        ]
        if stage.call and call:
            action = STAY if seat not in (call.maker, call.lone_defender) else [*moves][-1]
            written = [bid for bid in written if bid.action in ("take-over", "defend-alone")]
        elif call:
            action = _towards(_first_call(table, deal, call), moves)
        elif deal.ending == "passed" or (written and written[0].action == "pass"):
            action = PASS
        else:
            break
        if action not in moves:
            return History(None, (), call)
        said.append(
            MadeBid(stage, seat, action, written[0].span if written else calls[0].bid.span if calls else None)
        )
        stage = moves[action]
    return History(bidding, tuple(said), call)


def _bidding(table: RuleTables, deal: DealResult, score: tuple[int, ...]) -> BiddingModel | None:
    if not (deal.dealer and deal.up_card and is_known(deal.up_card)):
        return None
    rules = table.rules
    blind = deal.up_card == JOKER and not rules.joker_suit
    proposed = rules.joker_proposes
    turned = deal.trump if blind else printed_suit(deal.up_card) or proposed
    if turned is None:
        return None
    return BiddingModel(
        rules, deal.players.index(deal.dealer), deal.up_card, turned, table.deck.trumps, score, blind
    )


def _first_call(table: RuleTables, deal: DealResult, call: TrumpCall) -> TrumpCall:
    """The call as it was made, before anybody answered it alone."""
    if any(turn.bid.action == "take-over" for turn in deal.turns):
        return TrumpCall(table.rules.partners_of(call.maker)[0], call.trump, call.ordered)
    return call._replace(lone_defender=None)


def _towards(call: TrumpCall, moves: dict[str, Stage]) -> str:
    return next((action for action, after in moves.items() if after.call == call), PASS)
