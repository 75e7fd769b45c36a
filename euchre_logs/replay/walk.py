"""Steps through the deals of a game under given rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from euchre_logs.model.events import Unread
from euchre_logs.model.records import Game
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import Mode, PendingFinding
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.step import Step, open_game, play_deal
from euchre_logs.replay.table import Table
from euchre_logs.rules.ruleset import Ruleset


class Walk(NamedTuple):
    """`opening` holds the findings of what comes before the first deal."""

    opening: Table
    steps: list[Step]
    standing: GameState

    def pending(self) -> Iterator[PendingFinding]:
        yield from self.opening.pending
        for step in self.steps:
            yield from step.table.pending


def walk_game(game: Game, rules: Ruleset, mode: Mode) -> Walk:
    if len(game.players) != rules.players or len(set(game.players)) < len(game.players):
        return _leave_game(game, rules, mode)
    setting = Setting(rules, game.players)
    opening, standing = open_game(setting, game.events, mode)
    steps = []
    for number, deal in enumerate(game.deals, 1):
        steps.append(play_deal(setting, deal.events, standing, number, deal.span, mode))
        standing = steps[-1].after
    return Walk(opening, steps, standing)


def _leave_game(game: Game, rules: Ruleset, mode: Mode) -> Walk:
    """Players who do not fit the rules cannot be seated, so no deal can be followed."""
    players = tuple(dict.fromkeys(game.players)) or ("?",)
    setting = Setting(replace(rules, players=len(players), partners=len(players) > 1), players)
    opening, _ = open_game(setting, [each for each in game.events if each.type == "unread"], mode)
    if not opening.errors:
        opening.report(
            "syntax",
            f"The rules are for {rules.players} players, but the record has {len(set(game.players))}.",
            game.span,
            help="List every player once, or state rules for that many.",
        )
    standing, steps = GameState((), None), []
    for number, deal in enumerate(game.deals, 1):
        unread = [each for each in deal.events if isinstance(each, Unread)]
        steps.append(play_deal(setting, unread, standing, number, deal.span, mode))
        steps[-1].table.leave_unchecked("this deal, since the players do not fit the rules")
    return Walk(opening, steps, standing)
