"""Takes a game through its deals under given rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.events import Unread
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.replay.deal import report_unread
from euchre_logs.replay.dealer_choice import best_replay
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import Findings, Mode
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.scoring import scoreboard
from euchre_logs.replay.scoring.claims import Reckoning
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.setting import Setting, UnknownPlayerError
from euchre_logs.replay.table import Table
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
    if len(game.players) != rules.players or len(set(game.players)) < len(game.players):
        return _leave_game(game, rules, mode)
    setting = Setting(rules, game.players)
    opening, standing = open_game(setting, game.events, mode)
    steps = []
    for number, deal in enumerate(game.deals, 1):
        steps.append(play_deal(setting, deal.events, standing, number, deal.span, mode))
        standing = steps[-1].after
    return ReplayedGame(setting, opening.close(), steps, standing)


def _leave_game(game: Game, rules: Ruleset, mode: Mode) -> ReplayedGame:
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
    return ReplayedGame(setting, opening.close(), steps, standing)


def open_game(setting: Setting, events: Sequence[e.Event], mode: Mode) -> tuple[Table, GameState]:
    """The standing before the first deal, and the findings of what the record says before it."""
    zeros = (0,) * setting.rules.sides
    table, standing = Table(setting, RecordedDeal(()), None, mode), GameState((zeros,), zeros)
    report_unread(table, events)
    for event in events:
        if event.type == "unread" and event.about in ("score", "deal"):
            standing = standing._replace(scores=(), tokens=None)
    for event in events:
        if event.type == "score" and all(p in setting.players for each in event.figures for p in each.side):
            standing = scoreboard.starting_at(table, standing, event)
            if not setting.rules.auction:
                standing = scoreboard.note_game_over(table, standing, 0, event.span)
    return table, standing


def play_deal(
    setting: Setting,
    events: Sequence[e.Event],
    standing: GameState,
    number: int,
    span: Span | None,
    mode: Mode,
) -> ScoredDeal:
    try:
        return _play(setting, events, standing, number, span, mode)
    except UnknownPlayerError as unknown:
        reason = f"{unknown} is not one of the players: {', '.join(setting.players)}"
        return _play(setting, [e.Unread("", reason, "deal", True, span=span)], standing, number, span, mode)


def _play(
    setting: Setting,
    events: Sequence[e.Event],
    standing: GameState,
    number: int,
    span: Span | None,
    mode: Mode,
) -> ScoredDeal:
    table = best_replay(setting, events, standing, mode)
    record = table.record
    for claim in record.opening_scores:
        if number == 1 and standing.score is not None and not any(standing.score):
            standing = scoreboard.starting_at(table, standing, claim)
        else:
            standing = scoreboard.check_score(table, standing, claim, None)
    before = standing
    if record.bids or record.tricks or record.claims or record.listings or record.dealer:
        standing = scoreboard.check_not_over(table, standing, span)
    reckoning = Reckoning(table.replayed, standing.tokens, table)
    reckoning.check_claims()
    standing = scoreboard.add_deal(table, standing, reckoning)
    standing = scoreboard.note_game_over(
        table, standing, number, record.scores[-1].span if record.scores else span
    )
    for winner in record.game_winners:
        standing = scoreboard.check_game_winner(table, standing, winner)
    after = standing._replace(dealers=_next_dealers(table, before), last_dealer=table.dealer)
    return ScoredDeal(table.replayed, reckoning.true, before, after, table.close(), table)


def _next_dealers(table: Table, before: GameState) -> tuple[int, ...]:
    record, left_of = table.record, table.setting.left_of
    if table.dealer is None or "deal" in record.unread_about:
        return ()
    dealers = [table.dealer] if table.rival_dealer is None else [table.dealer, table.rival_dealer]
    if record.dealer and table.pending and table.found("wrong-dealer"):
        dealers += [table.setting.seat_of[record.dealer.player], *before.dealers]
    elif not record.dealer and not table.turns and not record.tricks:  # nothing told the candidates apart
        dealers += before.dealers
    if record.ending and record.ending.type == "farmers-hand":
        return tuple(dict.fromkeys([*dealers, *(map(left_of, dealers) if table.errors else ())]))
    again = dealers if table.ending == "misdeal" or "score" in record.unread_about else []
    return tuple(dict.fromkeys([*map(left_of, dealers), *again]))
