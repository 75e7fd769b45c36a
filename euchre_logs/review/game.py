"""Review a replayed game, deal by deal."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.review.choices import Choice, Choices, Gap
from euchre_logs.review.coverage import why_not_covered
from euchre_logs.review.decisions import DEFAULT_WORLDS, Decision, GameReview, Option, Skipped, Standing
from euchre_logs.review.hindsight import Hindsight
from euchre_logs.review.prospects import FARTHEST_DEALS, Prospects, State
from euchre_logs.review.sentences import explain
from euchre_logs.review.states import states_of
from euchre_logs.review.table import Table
from euchre_logs.review.valuing import run_trial, true_endings
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import side_at_target
from euchre_logs.rules.stated import build_ruleset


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
    if reason := _why_not_game(result, rules):
        return GameReview(result.number, sides, skipped=(Skipped(result.number, None, None, reason),))
    reviewer = _Reviewer(result, *_tables_for(rules), worlds, seed, player)
    states = list(states_of(result, rules))
    found: list[Decision | Skipped] = []
    for done, (deal, before) in enumerate(zip(result.deals, states, strict=False)):
        for each in reviewer.deal(deal, before.state):
            found.append(each)
            if progress:
                progress(done / len(result.deals))
    standings = [reviewer.standing(number, state) for number, (state, known) in enumerate(states) if known]
    assumptions = []
    if not all(known for _, known in states[:-1]):
        assumptions.append("Where the score is not known, deals are judged as at 0 all.")
    if not (rules.target or rules.deals):
        assumptions.append(
            f"The game has no known end, so each deal is judged as one of the last {FARTHEST_DEALS}."
        )
    return GameReview(
        result.number,
        sides,
        tuple(each for each in found if isinstance(each, Decision)),
        tuple(dict.fromkeys(each for each in found if isinstance(each, Skipped))),
        tuple(standings),
        tuple(assumptions),
    )


@lru_cache(maxsize=8)
def _tables_for(rules: Ruleset) -> tuple[Table, Prospects]:
    table = Table(rules)
    return table, Prospects(table)


def _why_not_game(result: GameResult, rules: Ruleset) -> str | None:
    if len(result.game.players) != rules.players or _unread(result.game.events, "game"):
        return "its players or rules were not understood"
    return why_not_covered(rules)


def _why_not_deal(deal: DealResult, state: State, rules: Ruleset) -> str | None:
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


class _Reviewer:
    def __init__(
        self,
        result: GameResult,
        table: Table,
        prospects: Prospects,
        worlds: int,
        seed: int,
        player: str | None,
    ) -> None:
        self._game = result.number
        self._players = result.game.players
        self._table = table
        self._prospects = prospects
        self._worlds = worlds
        self._seed = seed % 2**64
        self._player = player

    def standing(self, deals: int, state: State) -> Standing:
        chances = self._prospects.chances(state)
        sides = {player: self._table.rules.side_of(seat) for seat, player in enumerate(self._players)}
        score = {player: state.score[side] for player, side in sides.items()}
        return Standing(deals, score, {player: chances[side] for player, side in sides.items()})

    def deal(self, deal: DealResult, state: State) -> Iterator[Decision | Skipped]:
        if reason := _why_not_deal(deal, state, self._table.rules):
            yield Skipped(self._game, deal.number, None, reason)
            return
        choices, hindsight = Choices(self._table, deal, state.score), Hindsight(self._table, state.tokens)
        for each in choices:
            seat = each.seat if isinstance(each, Gap) else each.view.seat
            player = None if seat is None else self._players[seat]
            if self._player and player not in (None, self._player):
                continue
            if isinstance(each, Gap):
                yield Skipped(self._game, deal.number, player, each.reason)
            elif not each.view.layouts.count:
                yield Skipped(self._game, deal.number, player, "no layout of the unseen cards fits the play")
            else:
                yield self._judge(each, deal.number, state, true_endings(each, choices, hindsight))

    def _judge(self, choice: Choice, deal: int, state: State, truths: list[int | None]) -> Decision:
        endings, side = self._table.endings, self._table.rules.side_of(choice.view.seat)
        margins = np.array([endings.margin(ending, side, state.tokens) for ending in endings.all], float)
        win_chances = np.array(self._prospects.after_each_ending(state))[:, side]
        rng = np.random.default_rng((self._seed, deal, choice.moment))
        trial = run_trial(choice, win_chances, self._worlds, rng)
        options = tuple(
            Option(
                action, None if truth is None else int(margins[truth]), *trial.estimate(margins[row]), chance
            )
            for action, truth, row, chance in zip(
                choice.actions, truths, trial.endings, trial.option_chances, strict=True
            )
        )
        return Decision(
            self._game,
            deal,
            choice.trick,
            self._players[choice.view.seat],
            choice.kind,
            choice.chosen,
            options,
            mark=trial.mark,
            reason=explain(choice, trial) if trial.mark else None,
            better=options[trial.best].action if trial.mark else None,
            loss=max(trial.loss.mean, 0.0),
            loss_error=trial.loss.error,
            worlds=len(trial.weights),
            span=choice.span,
        )
