"""Replays a whole game, and gives its findings, results and verdict."""

from collections.abc import Iterable, Sequence

from euchre_logs.model.findings import Code, Finding, Verdict
from euchre_logs.model.records import Game
from euchre_logs.model.results import DealResult, GameResult
from euchre_logs.replay.deal_result import deal_result
from euchre_logs.replay.pending_findings import Findings, PendingFinding
from euchre_logs.replay.replayed_game import ReplayedGame, replay_game
from euchre_logs.rules.scoring import leading_side
from euchre_logs.rules.stated import build_ruleset


def check_game(game: Game, number: int = 1, *, repairs: bool = True) -> GameResult:
    """Raises RulesError where the game's rules are unknown or contradict each other."""
    rules = build_ruleset(game.rules)
    replayed = replay_game(game, rules, "real")
    if doubted := _without_the_rules(game, replayed):
        replayed = doubted
    elif repairs and replayed.has_errors:
        from euchre_logs.replay.repairs.search import suggest_repairs  # legal games pay nothing for it

        suggest_repairs(game, replayed)
    return _game_result(game, number, replayed)


def _game_result(game: Game, number: int, replayed: ReplayedGame) -> GameResult:
    setting, state, deals = replayed.setting, replayed.state, []
    findings = _frozen(replayed.findings.pending, number, None)
    for position, (deal, scored) in enumerate(zip(game.deals, replayed.deals, strict=True), 1):
        deals.append(deal_result(scored, position, deal))
        if scored.findings.pending:
            deals[-1].findings = _frozen(scored.findings.pending, number, position)
            findings += deals[-1].findings
    rules, winner = setting.rules, state.winner
    short = bool(deals) and state.from_the_start and not rules.timed and state.deals_played < rules.deals
    if short:
        deals[-1].unchecked.append(
            f"the rest of the game, which stops after {state.deals_played} of its {rules.deals} deals"
        )
    if winner is None and rules.timed and state.score:
        winner = leading_side(state.score)
    score = setting.by_player(state.score) if state.score else None
    winners = () if winner is None else setting.members(winner)
    return GameResult(number, game, deals, findings, score, winners, _verdict(findings, deals, short))


def _frozen(pending: Iterable[PendingFinding], game: int, deal: int | None) -> list[Finding]:
    findings = [each.freeze(game, deal) for each in pending]
    if all(finding.span for finding in findings):
        findings.sort(key=lambda finding: finding.span or ())
    else:  # A game built in code has no text to give the order, but its tricks do.
        by_trick = iter(sorted((each for each in findings if each.trick), key=lambda each: each.trick or 0))
        findings = [next(by_trick) if each.trick else each for each in findings]
    return findings


def _verdict(findings: Sequence[Finding], deals: Sequence[DealResult], short: bool) -> Verdict:
    if any(finding.severity == "error" for finding in findings):
        return "invalid"
    whole = not short and not any(finding.code == "unread" for finding in findings)
    return "valid" if deals and whole and all(deal.complete for deal in deals) else "incomplete"


def _without_the_rules(game: Game, replayed: ReplayedGame) -> ReplayedGame | None:
    """The game with only the findings that no rule or seating could change, after unread rules or players.

    None if all of them were read.
    """
    in_header = any(event.type == "unread" and event.about == "game" for event in game.events)
    doubted = (at for at, deal in enumerate(replayed.deals) if "game" in deal.replayed.record.unread_about)
    first = 0 if in_header else next(doubted, None)
    if first is None:
        return None
    deals = list(replayed.deals[:first])
    for deal in replayed.deals[first:]:
        named = all(play.player for trick in deal.replayed.tricks for play in trick.plays)
        kept = _only(deal.findings, ("renege", "wrong-trick-winner") if named else ())
        why = "what depends on the rules or the players, which were not understood"
        deals.append(deal._replace(findings=kept).leaving_unchecked(why))
    return replayed._replace(findings=_only(replayed.findings, ()), deals=deals)


def _only(findings: Findings, codes: Sequence[Code]) -> Findings:
    """The findings of these kinds, and those of text that was not read."""
    kept = ("syntax", "unread", *codes)
    return findings._replace(pending=tuple(each for each in findings.pending if each.code in kept))
