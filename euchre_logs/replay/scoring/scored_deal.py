"""Scores a replayed deal: checks its claims, and takes the game's state past it."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_logs.model.span import Span
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import FindingLog, Findings
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.claims import check_claims
from euchre_logs.replay.scoring.game_end import check_game_winner, check_not_over, note_game_over
from euchre_logs.replay.scoring.scorekeeper import Scorekeeper
from euchre_logs.replay.scoring.settlements import Settlement


class ScoredDeal(NamedTuple):
    """A deal in its game. `settlements` are the ways in which it may have ended.

    `findings` are all of the deal's: those of `replayed`, and those of its claims and scores.
    """

    replayed: ReplayedDeal
    settlements: Sequence[Settlement]
    before: GameState
    after: GameState
    findings: Findings

    def leaving_unchecked(self, what: str) -> "ScoredDeal":
        return self._replace(findings=self.findings._replace(unchecked=(*self.findings.unchecked, what)))


def score_deal(deal: ReplayedDeal, state: GameState, number: int, span: Span | None) -> ScoredDeal:
    record, log = deal.record, FindingLog(deal.findings)
    keeper = Scorekeeper(deal.setting, state, log)
    for claim in record.opening_scores:
        if number == 1 and keeper.state.score is not None and not any(keeper.state.score):
            keeper.start_at(claim)
        else:
            keeper.check_score(claim)
    before = keeper.state
    if record.bids or record.tricks or record.claims or record.listings or record.dealer:
        keeper.state = check_not_over(deal.setting, before, span, log)
    settlements = keeper.add_deal(deal, check_claims(deal, before.tokens, log))
    after = note_game_over(
        deal.setting.rules, keeper.state, number, record.scores[-1].span if record.scores else span
    )
    for winner in record.game_winners:
        after = check_game_winner(deal.setting, after, winner, log)
    after = after._replace(dealers=_next_dealers(deal, before, log), last_dealer=deal.bidding.dealer)
    return ScoredDeal(deal, settlements, before, after, log.close())


def _next_dealers(deal: ReplayedDeal, before: GameState, log: FindingLog) -> tuple[int, ...]:
    record, bidding, left_of = deal.record, deal.bidding, deal.setting.left_of
    if bidding.dealer is None or "deal" in record.unread_about:
        return ()
    dealers = [bidding.dealer] if deal.rival_dealer is None else [bidding.dealer, deal.rival_dealer]
    if record.dealer and log.pending and log.found("wrong-dealer"):
        dealers += [deal.setting.seat_of[record.dealer.player], *before.dealers]
    elif not record.dealer and not bidding.turns and not deal.tricks:  # nothing told the candidates apart
        dealers += before.dealers
    if record.ending and record.ending.type == "farmers-hand":
        return tuple(dict.fromkeys([*dealers, *(map(left_of, dealers) if log.errors else ())]))
    again = dealers if bidding.ending == "misdeal" or "score" in record.unread_about else []
    return tuple(dict.fromkeys([*map(left_of, dealers), *again]))
