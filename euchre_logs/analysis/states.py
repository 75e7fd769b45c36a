"""The state of a recorded game before each deal."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre_logs.analysis.prospects import FARTHEST_DEALS, State
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import TOKENS_PER_POINT, Stake, earns_token


class KnownState(NamedTuple):
    """If the score is not `known`, the state has 0 for each side."""

    state: State
    known: bool


def states_of(result: GameResult, rules: Ruleset) -> Iterator[KnownState]:
    """One before each deal, and one after the last."""
    players, tokens, played = result.game.players, [0] * rules.sides, 0

    def moment(score: dict[str, int] | None, dealer: int | None) -> KnownState:
        by_side = tuple(score[player] if score else 0 for player in players[: rules.sides])
        left = rules.deals - played if rules.deals else FARTHEST_DEALS
        return KnownState(State(by_side, tuple(tokens), dealer, left), score is not None)

    dealer = None
    for deal in result.deals:
        dealer = players.index(deal.dealer) if deal.dealer else None
        yield moment(deal.score_before, dealer)
        played += deal.ending != "misdeal"
        if (side := _token_for(deal, rules)) is not None:
            tokens[side] = (tokens[side] + 1) % TOKENS_PER_POINT
    yield moment(result.score, None if dealer is None else (dealer + 1) % rules.players)


def _token_for(deal: DealResult, rules: Ruleset) -> int | None:
    if deal.maker is None or deal.makers_tricks is None:
        return None
    stake = Stake(deal.players.index(deal.maker), bool(deal.alone))
    return rules.side_of(stake.maker) if earns_token(rules, stake, deal.makers_tricks) else None
