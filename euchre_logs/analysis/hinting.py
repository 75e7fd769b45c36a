"""Rank the options at the turn where a game stops, by the review's sampling and valuing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.compiling import Floats
from euchre_logs.analysis.game import assumptions, tables_for, why_not_deal, why_not_game
from euchre_logs.analysis.hints import Hint, HintOption, PositionError
from euchre_logs.analysis.judging import Judge
from euchre_logs.analysis.marks import Trial
from euchre_logs.analysis.next_turn import next_turn
from euchre_logs.analysis.prospects import State
from euchre_logs.analysis.sentences import explain
from euchre_logs.analysis.states import states_of
from euchre_logs.analysis.table import Progress
from euchre_logs.analysis.valuing import allowance, sample
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset


def hint_for(result: GameResult, worlds: int, seed: int) -> Hint:
    """Raises PositionError unless the last deal stops at the turn of a player whose hand is known."""
    rules = build_ruleset(result.game.rules)
    if reason := why_not_game(result, rules):
        raise PositionError(f"no hint for this game: {reason}")
    if not result.deals:
        raise PositionError("the last game has no deal")
    deal, (state, score_known) = result.deals[-1], [*states_of(result, rules)][-2]
    _refuse_faulty(deal, state, rules)
    table, prospects = tables_for(rules)
    choice, bidding_round, assumed = next_turn(table, deal, state.score)
    if not choice.view.layouts.count:
        raise PositionError("no layout of the unseen cards fits the play so far")
    judge = Judge(table, prospects, result.number, worlds, seed, None)
    margins, win_chances = judge.stakes(choice, state)
    trial = Trial(*sample(choice, worlds, np.random.default_rng(seed % 2**64)), win_chances, 0)
    options = _ranked(choice, trial, margins)
    others = [*_as_if_chosen(choice, trial, options)]
    worse = [(chosen, tried) for chosen, tried in others if tried.sure_loss > 0]
    # Why to call at all, or in this suit, teaches more than why not to go alone.
    rival = min(worse, key=lambda each: each[0].calls(alone=True), default=None)
    return Hint(
        player=deal.players[choice.view.seat],
        kind=choice.kind,
        options=tuple(options),
        close=tuple(chosen.chosen for chosen, tried in others if tried.sure_loss <= 0),
        reason=explain(*rival) if rival else None,
        worlds=worlds,
        round=bidding_round,
        trick=choice.trick,
        situation=judge.situation(choice, deal, state),
        assumptions=(
            *(f"Inferred: {each}." for each in result.game.inferred),
            *assumed,
            *assumptions(rules, score_known),
        ),
    )


def _refuse_faulty(deal: DealResult, state: State, rules: Ruleset) -> None:
    if not (reason := why_not_deal(deal, state, rules)):
        return
    causes = (each for each in deal.findings if each.severity == "error" or each.code == "unread")
    if cause := min(causes, key=lambda each: each.severity != "error", default=None):
        reason += f". Line {cause.span.line}: {cause.message}" if cause.span else f". {cause.message}"
    raise PositionError(f"no hint for the last deal: {reason}")


def _ranked(choice: Choice, trial: Trial, margins: Floats) -> list[HintOption]:
    options = (
        HintOption(action, *trial.estimate(margins[row]), chance)
        for action, row, chance in zip(choice.actions, trial.endings, trial.option_chances, strict=True)
    )
    return sorted(options, key=lambda each: (-each.win_chance, -each.expected, -_habit(choice, each.action)))


def _as_if_chosen(choice: Choice, trial: Trial, ranked: list[HintOption]) -> Iterator[tuple[Choice, Trial]]:
    """Each later option as the review would weigh it against the first, had the player chosen it."""
    # Of equal options the review names the first as the better one, so it gets them as they are ranked.
    rows = [[*choice.actions].index(option.action) for option in ranked]
    actions: Any = {option.action: choice.actions[option.action] for option in ranked}
    trial = replace(trial, endings=trial.endings[rows])
    for row, option in enumerate(ranked[1:], 1):
        chosen = replace(choice, chosen=option.action, actions=actions)
        allowed = _share_of_allowance(chosen, option) * allowance(chosen, trial.win_chances)
        yield chosen, replace(trial, chosen=row, allowance=allowed)


def _share_of_allowance(chosen: Choice, option: HintOption) -> float:
    """Advice blames nobody, so it needs less than a mark does.

    A loner's allowance stands for doubt about its marches, which a losing hand never has.
    """
    return 0.0 if chosen.calls(alone=True) and option.expected <= 0 else 0.5


def _habit(choice: Choice, action: str) -> int:
    """Of cards that do exactly as well, a player leads the highest and otherwise parts with the lowest."""
    call, sequel = choice.view.history.call, choice.actions[action]
    if call is None:
        return 0
    trumps, *others = choice.view.table.deck.suits(call.trump)
    suit = next(suit for suit in (trumps, *others) if action in suit)
    height = len(suit) - suit.index(action) + (len(trumps) if suit is trumps else 0)
    leads = isinstance(sequel, Progress) and len(sequel.on_table) == 1
    return height if leads else -height
