"""Review a replayed game, deal by deal."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import cycle
from typing import TypeVar

from euchre_logs.analysis.coverage import why_not_covered
from euchre_logs.analysis.decisions import DEFAULT_WORLDS, Decision, GameReview, Skipped, Standing
from euchre_logs.analysis.judging import Judge
from euchre_logs.analysis.prospects import FARTHEST_DEALS, Prospects, State
from euchre_logs.analysis.states import states_of
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.events import Event, Unread
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import side_at_target
from euchre_logs.rules.stated import build_ruleset

_Value = TypeVar("_Value")


def review_game(
    result: GameResult,
    *,
    worlds: int = DEFAULT_WORLDS,
    seed: int = 0,
    player: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> GameReview:
    """Judge each choice, or only those of `player`, in at least `worlds` layouts.

    A choice's values depend on the seed and on what its player knew, not on what else is reviewed.
    `progress` is told now and then what share of the deals is done.
    """
    if worlds < 1:
        raise ValueError("worlds must be at least 1")
    rules, players = build_ruleset(result.game.rules), result.game.players
    sides = tuple(players[side :: rules.sides] for side in range(rules.sides))
    if reason := why_not_game(result, rules):
        return GameReview(result.number, sides, skipped=(Skipped(result.number, None, None, reason),))
    table, prospects = tables_for(rules)
    judge = Judge(table, prospects, result.number, worlds, seed, player)
    states = list(states_of(result, rules))
    found: list[Decision | Skipped] = []
    for done, (deal, before) in enumerate(zip(result.deals, states, strict=False)):
        if reason := why_not_deal(deal, before.state, rules):
            found.append(Skipped(result.number, deal.number, None, reason))
            continue
        for each in judge.deal(deal, before.state):
            found.append(each)
            if progress:
                progress(done / len(result.deals))
    standings = (
        Standing(number, _by_player(players, state.score), _by_player(players, prospects.chances(state)))
        for number, (state, known) in enumerate(states)
        if known
    )
    return GameReview(
        result.number,
        sides,
        tuple(each for each in found if isinstance(each, Decision)),
        tuple(dict.fromkeys(each for each in found if isinstance(each, Skipped))),
        tuple(standings),
        tuple(assumptions(rules, all(known for _, known in states[:-1]))),
    )


def _by_player(players: tuple[str, ...], by_side: tuple[_Value, ...]) -> dict[str, _Value]:
    return dict(zip(players, cycle(by_side)))


def assumptions(rules: Ruleset, scores_known: bool) -> Iterator[str]:
    if not scores_known:
        yield "Where the score is not known, deals are judged as at 0 all."
    if not (rules.target or rules.deals):
        yield f"The game has no known end, so each deal is judged as one of the last {FARTHEST_DEALS}."


@lru_cache(maxsize=8)
def tables_for(rules: Ruleset) -> tuple[RuleTables, Prospects]:
    table = RuleTables(rules)
    return table, Prospects(table)


def why_not_game(result: GameResult, rules: Ruleset) -> str | None:
    if len(result.game.players) != rules.players or _unread(result.game.events, "game"):
        return "its players or rules were not understood"
    return why_not_covered(rules)


def why_not_deal(deal: DealResult, state: State, rules: Ruleset) -> str | None:
    if error := next((finding for finding in deal.findings if finding.severity == "error"), None):
        return f"it has an error ({error.code})"
    if deal.ending in ("misdeal", "penalty"):
        return f"it ended in a {deal.ending}"
    if _unread(deal.deal.events, "play", "bids", "cards", "dealer", "deal", "game"):
        return "part of it was not understood"
    if side_at_target(rules, state.score) is not None or state.deals_left <= 0:
        return "the game was already over"
    return None


def _unread(events: tuple[Event, ...], *topics: str) -> bool:
    return any(isinstance(event, Unread) and event.about in topics for event in events)
