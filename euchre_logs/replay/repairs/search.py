"""Tries the likely edits and house rules, and gives each error those that a replay confirms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Final

from euchre_logs.model.findings import Repair
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.replay.pending_findings import FirstError, Mode, PendingFinding
from euchre_logs.replay.repairs.edit import Edit
from euchre_logs.replay.repairs.house_rules import curing_rules, is_rare, other_presets
from euchre_logs.replay.repairs.misreadings import Misreadings
from euchre_logs.replay.repairs.misstatements import misstatements
from euchre_logs.replay.replayed_game import ReplayedGame, play_deal, replay_game
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import rules_text

# The bounds of the search, by deal and by game.
_MOST_REPLAYS: Final = 60
_MOST_EVENTS: Final = 500
_MOST_ERRORS_SEARCHED: Final = 3
_MOST_DEALS_FOR_RULES: Final = 3

# How likely a house rule is, beside the edits' weights. Tables differ most on bids and leads; a second
# deck or an unrecorded exchange would explain any stray card, and is seldom the reason.
_HOUSE_RULE: Final = 0.95
_HOUSE_RULE_BY_CODE: Final = {
    **dict.fromkeys(["illegal-bid", "wrong-leader"], 1.2),
    **dict.fromkeys(["duplicate-card", "card-not-held"], 0.01),
}
# A second deck blurs who holds what, and so hides errors that it does not explain.
_ABOUT_COPIES: Final = ("duplicate-card", "hand-size", "trick-size", "syntax", "illegal-bid")
_ONE_CAUSE_FOR_MANY: Final = 2.0
_LEAVES_A_DOUBT: Final = 0.2

Key = tuple[int, str, int | None, str | None]
KeyedErrors = list[tuple[Key, PendingFinding]]
Ranked = dict[PendingFinding, list[tuple[float, Repair]]]


def suggest_repairs(game: Game, replayed: ReplayedGame) -> None:
    """Gives each error of a replayed game its repairs, the likeliest first."""
    errors = _errors(replayed)
    ranked: Ranked = {error: [] for _, error in errors}
    for number, (deal, scored) in enumerate(zip(game.deals, replayed.deals, strict=True), 1):
        if scored.findings.errors and len(deal.events) <= _MOST_EVENTS:
            _try_edits(deal, scored, number, ranked)
    _try_rules(game, replayed, errors, ranked)
    _try_seatings(game, replayed, errors, ranked)
    for error, found in ranked.items():
        error.repairs = [repair for _, repair in sorted(found, key=lambda pair: -pair[0])]


def _key(number: int, error: PendingFinding) -> Key:
    return number, error.code, error.trick, error.player


def _errors(replayed: ReplayedGame) -> KeyedErrors:
    by_deal = [replayed.findings, *(scored.findings for scored in replayed.deals)]
    return [
        (_key(number, error), error) for number, findings in enumerate(by_deal) for error in findings.errors
    ]


def _likely_edits(scored: ScoredDeal) -> list[Edit]:
    misreadings = Misreadings(scored.replayed)
    best: dict[object, Edit] = {}
    searched = [each for each in scored.findings.errors if each.code != "syntax"][:_MOST_ERRORS_SEARCHED]
    edits = [edit for each in searched for edit in (*misstatements(scored, each), *misreadings.edits(each))]
    for edit in sorted(edits, key=lambda each: (-each.weight, each.repair.message)):
        best.setdefault(frozenset((id(old), tuple(new)) for old, new in edit.changes), edit)
    return list(best.values())[:_MOST_REPLAYS]


def _try_edits(deal: Deal, scored: ScoredDeal, number: int, ranked: Ranked) -> None:
    errors = {error: _key(number, error) for error in scored.findings.errors}
    mode: Mode = "first-error" if len(errors) == 1 else "trial"
    warnings = len(scored.findings.pending) - len(errors)
    for edit in _likely_edits(scored):
        try:
            findings = play_deal(
                scored.replayed.setting, edit.applied_to(deal.events), scored.before, number, None, mode
            ).findings
        except FirstError:
            continue
        left = {_key(number, error) for error in findings.errors}
        if left <= set(errors.values()):
            weight = edit.weight * (_LEAVES_A_DOUBT if len(findings.pending) > warnings else 1)
            for error in (error for error, key in errors.items() if key not in left):
                ranked[error].append((weight, edit.as_repair()))


def _cured(errors: KeyedErrors, game: Game, rules: Ruleset) -> list[PendingFinding]:
    """The errors that are gone when the whole game is replayed; none if any new one appears."""
    left = {key for key, _ in _errors(replay_game(game, rules, "trial"))}
    return [error for key, error in errors if key not in left] if left <= {key for key, _ in errors} else []


def _rules_to_try(
    game: Game, replayed: ReplayedGame, explained: set[PendingFinding]
) -> Iterator[tuple[StatedRules, Ruleset]]:
    if any(each.code == "syntax" for each in replayed.findings.errors):  # such as too many players
        yield from other_presets(game)
    searched = 0
    for index, scored in enumerate(replayed.deals):
        errors = scored.findings.errors
        if errors and not explained.issuperset(errors) and all(each.code != "syntax" for each in errors):
            yield from curing_rules(game, replayed, index)
            searched += 1
            if searched == _MOST_DEALS_FOR_RULES:
                return


def _try_rules(game: Game, replayed: ReplayedGame, errors: KeyedErrors, ranked: Ranked) -> None:
    explained: set[PendingFinding] = set()
    tried = set()
    for change, rules in _rules_to_try(game, replayed, explained):
        text = rules_text(change)
        if text in tried:
            continue
        tried.add(text)
        cured = _cured(errors, game, rules)
        if rules.copies > replayed.setting.rules.copies and all(
            error.code not in _ABOUT_COPIES for error in cured
        ):
            continue
        if len(cured) < 2 and is_rare(change):  # one slip is likelier than such a rule
            continue
        explained.update(cured)
        rest = "" if len(cured) == len(errors) else ", though other errors remain"
        repair = Repair(f"legal with --rules {text}{rest}", rules=text)
        for error in cured:
            weight = _HOUSE_RULE_BY_CODE.get(error.code, _HOUSE_RULE)
            ranked[error].append((weight * _ONE_CAUSE_FOR_MANY ** (len(cured) > 1), repair))


def _try_seatings(game: Game, replayed: ReplayedGame, errors: KeyedErrors, ranked: Ranked) -> None:
    """Players listed by side, or anticlockwise, put every trick out of turn."""
    if sum(error.code == "play-out-of-turn" for _, error in errors) < 2:
        return
    for first, second in combinations(range(1, len(game.players)), 2):
        players = list(game.players)
        players[first], players[second] = players[second], players[first]
        reseated = replace(game, players=tuple(players))
        try:
            replay_game(reseated, replayed.setting.rules, "first-error")
        except FirstError:
            continue
        repair = Repair(f"The players sat clockwise in the order {', '.join(players)}", span=game.span)
        for found in ranked.values():
            found.append((_ONE_CAUSE_FOR_MANY, repair))
