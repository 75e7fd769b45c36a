"""Takes a game through its deals under given rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.replay.deal import unread_findings
from euchre_logs.replay.dealer_choice import best_replay
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import FindingLog, Findings, Mode
from euchre_logs.replay.scoring.game_end import check_game_winner, note_game_over
from euchre_logs.replay.scoring.scored_deal import ScoredDeal, score_deal
from euchre_logs.replay.scoring.scorekeeper import Scorekeeper
from euchre_logs.replay.setting import Setting, UnknownPlayerError
from euchre_logs.rules.ruleset import Ruleset


class ReplayedGame(NamedTuple):
    """`findings` are those of what stands outside the deals, and `state` is that after the last."""

    setting: Setting
    findings: Findings
    deals: Sequence[ScoredDeal]
    state: GameState

    @property
    def has_errors(self) -> bool:
        return bool(self.findings.errors) or any(deal.findings.errors for deal in self.deals)


def replay_game(game: Game, rules: Ruleset, mode: Mode) -> ReplayedGame:
    log = FindingLog(unread_findings(game.events, mode))
    if len(game.players) != rules.players or len(set(game.players)) < len(game.players):
        return _leave_game(game, rules, log)
    setting = Setting(rules, game.players)
    state = open_game(setting, game, log)
    deals = []
    for number, deal in enumerate(game.deals, 1):
        deals.append(play_deal(setting, deal.events, state, number, deal.span, mode))
        state = deals[-1].after
    # A winner named above the deals is that of the whole game, of which they may be only a part.
    if not deals or state.over_at:
        for event in game.events:
            if event.type == "game-winner" and set(event.side) <= set(game.players):
                state = check_game_winner(setting, state, event, log)
    return ReplayedGame(setting, log.close(), deals, state)


def open_game(setting: Setting, game: Game, log: FindingLog) -> GameState:
    """The score before the first deal. In a game with no deals, the last score is the final one."""
    zeros = (0,) * setting.rules.sides
    lost = any(event.type == "unread" and event.about in ("score", "deal") for event in game.events)
    keeper = Scorekeeper(
        setting, GameState((), None) if lost else GameState((zeros,), zeros, from_the_start=True), log
    )
    scores = [
        event
        for event in game.events
        if event.type == "score" and all(set(each.side) <= set(game.players) for each in event.figures)
    ]
    if scores and not (game.deals or lost):
        keeper.end_at(scores[-1])
    elif scores:
        keeper.start_at(scores[-1])
        if not setting.rules.auction:
            return note_game_over(setting.rules, keeper.state, 0, scores[-1].span)
    return keeper.state


def _leave_game(game: Game, rules: Ruleset, log: FindingLog) -> ReplayedGame:
    """Players who do not fit the rules cannot be seated, so no deal can be followed."""
    players = tuple(dict.fromkeys(game.players)) or ("?",)
    setting = Setting(replace(rules, players=len(players), partners=len(players) > 1), players)
    if not log.errors:
        log.report(
            "syntax",
            f"The rules are for {rules.players} players, but the record has {len(set(game.players))}.",
            game.span,
            help="List every player once, or state rules for that many.",
        )
    state, deals = GameState((), None), []
    for number, deal in enumerate(game.deals, 1):
        unread = [each for each in deal.events if each.type == "unread"]
        scored = play_deal(setting, unread, state, number, deal.span, log.mode)
        deals.append(scored.leaving_unchecked("this deal, since the players do not fit the rules"))
    return ReplayedGame(setting, log.close(), deals, state)


def play_deal(
    setting: Setting, events: Sequence[e.Event], state: GameState, number: int, span: Span | None, mode: Mode
) -> ScoredDeal:
    """Replay and score one deal. One that names a stranger is left, with a finding."""
    try:
        return score_deal(best_replay(setting, events, state, mode), state, number, span)
    except UnknownPlayerError as unknown:
        reason = f"{unknown} is not one of the players: {', '.join(setting.players)}"
        left = [e.Unread("", reason, "deal", True, span=span)]
        return score_deal(best_replay(setting, left, state, mode), state, number, span)
