"""Replays a whole game, and gives its findings, results and verdict."""

from collections.abc import Iterable, Sequence
from itertools import chain

from euchre_logs.model import events as e
from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.model.records import Game
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.replay.deal_result import deal_result
from euchre_logs.replay.guesses import withdraw_guesses
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.replayed_game import ReplayedGame, replay_game
from euchre_logs.rules.scoring import leading_side
from euchre_logs.rules.stated import build_ruleset


def check_game(game: Game, number: int = 1, *, repairs: bool = True) -> GameResult:
    """Raises RulesError where the game's rules are unknown or contradict each other."""
    rules = build_ruleset(game.rules)
    walk = replay_game(game, rules, "real")
    while any(deal.guesses for deal in game.deals) and (amended := withdraw_guesses(game, walk)):
        game, walk = amended, replay_game(amended, rules, "real")
    rules_unread = _doubt_the_rules(game, walk)
    if repairs and not rules_unread and walk.has_errors:
        from euchre_logs.replay.repairs.search import suggest_repairs  # legal games pay nothing for it

        suggest_repairs(game, walk)
    deals = []
    findings = _frozen(walk.findings.pending, number, None)
    for position, (deal, step) in enumerate(zip(game.deals, walk.deals, strict=True), 1):
        result = deal_result(step.table, position, deal, step.settlements, step.before, step.after)
        if step.table.pending:
            result.findings = _frozen(step.table.pending, number, position)
            findings += result.findings
        deals.append(result)
    setting, standing = walk.setting, walk.state
    winner = standing.winner
    if winner is None and setting.rules.timed and standing.score:
        winner = leading_side(standing.score)
    score = setting.by_player(standing.score) if standing.score else None
    winners = () if winner is None else setting.members(winner)
    return GameResult(number, game, deals, findings, score, winners, _verdict(findings, deals))


def _frozen(drafts: Iterable[PendingFinding], game: int, deal: int | None) -> list[Finding]:
    findings = [draft.freeze(game, deal) for draft in drafts]
    if all(finding.span for finding in findings):
        findings.sort(key=lambda finding: finding.span or ())
    return findings


def _verdict(findings: Sequence[Finding], deals: Sequence[DealResult]) -> Verdict:
    if any(finding.severity == "error" for finding in findings):
        return "invalid"
    all_read = not any(finding.code == "unread" for finding in findings)
    return "valid" if deals and all_read and all(deal.complete for deal in deals) else "incomplete"


def _doubt_the_rules(game: Game, walk: ReplayedGame) -> bool:
    """After unread rules or players, keep only the findings that no rule or seating could change."""
    doubted = _hides_rules(game.events)
    for step in walk.deals:
        table = step.table
        doubted = doubted or "game" in table.record.unread_about
        if doubted:
            named = all(play.player for play in chain.from_iterable(t.plays for t in table.tricks))
            kept = ("syntax", "unread", *(("renege", "wrong-trick-winner") if named else ()))
            table.pending = [draft for draft in table.pending if draft.code in kept]
            table.leave_unchecked("what depends on the rules or the players, which were not understood")
    return doubted


def _hides_rules(events: Iterable[e.Event]) -> bool:
    return any(event.type == "unread" and event.about == "game" for event in events)
