"""Tries the likely edits and house rules, and gives each error those that a replay confirms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Final

from euchre_logs.model.findings import Repair
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.replay.narrator import agreeing
from euchre_logs.replay.pending_findings import FirstError, Mode, PendingFinding
from euchre_logs.replay.repairs.edit import Edit
from euchre_logs.replay.repairs.house_rules import curing_rules, other_presets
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
Ranked = dict[PendingFinding, list[tuple[float, Repair]]]


def suggest_repairs(game: Game, walk: ReplayedGame) -> None:
    errors = _errors(walk)
    ranked: Ranked = {draft: [] for _, draft in errors}
    for number, (deal, step) in enumerate(zip(game.deals, walk.deals, strict=True), 1):
        if step.table.errors and len(deal.events) <= _MOST_EVENTS:
            _try_edits(deal, step, number, ranked)
    _try_rules(game, walk, errors, ranked)
    _try_seatings(game, walk, errors, ranked)
    for draft, found in ranked.items():
        draft.repairs = [
            replace(repair, message=agreeing(repair.message))
            for _, repair in sorted(found, key=lambda pair: -pair[0])
        ]


def _key(number: int, draft: PendingFinding) -> Key:
    return number, draft.code, draft.trick, draft.player


def _errors(walk: ReplayedGame) -> list[tuple[Key, PendingFinding]]:
    tables = [walk.findings, *(step.findings for step in walk.deals)]
    return [(_key(number, draft), draft) for number, table in enumerate(tables) for draft in table.errors]


def _likely_edits(step: ScoredDeal) -> list[Edit]:
    misreadings = Misreadings(step.table)
    best: dict[object, Edit] = {}
    searched = [draft for draft in step.table.errors if draft.code != "syntax"][:_MOST_ERRORS_SEARCHED]
    edits = [edit for draft in searched for edit in (*misstatements(step, draft), *misreadings.edits(draft))]
    for edit in sorted(edits, key=lambda each: (-each.weight, each.repair.message)):
        best.setdefault(frozenset((id(old), tuple(new)) for old, new in edit.changes), edit)
    return list(best.values())[:_MOST_REPLAYS]


def _try_edits(deal: Deal, step: ScoredDeal, number: int, ranked: Ranked) -> None:
    errors = {draft: _key(number, draft) for draft in step.table.errors}
    mode: Mode = "first-error" if len(errors) == 1 else "trial"
    warnings = len(step.table.pending) - len(errors)
    for edit in _likely_edits(step):
        try:
            table = play_deal(
                step.table.setting, edit.applied_to(deal.events), step.before, number, None, mode
            ).table
        except FirstError:
            continue
        left = {_key(number, draft) for draft in table.errors}
        if left <= set(errors.values()):
            weight = edit.weight * (_LEAVES_A_DOUBT if len(table.pending) > warnings else 1)
            for draft in (draft for draft, key in errors.items() if key not in left):
                ranked[draft].append((weight, edit.repair))


def _cured(errors: list[tuple[Key, PendingFinding]], game: Game, rules: Ruleset) -> list[PendingFinding]:
    """The errors that are gone when the whole game is replayed; none if any new one appears."""
    left = {key for key, _ in _errors(replay_game(game, rules, "trial"))}
    return [draft for key, draft in errors if key not in left] if left <= {key for key, _ in errors} else []


def _rules_to_try(
    game: Game, walk: ReplayedGame, explained: set[PendingFinding]
) -> Iterator[tuple[StatedRules, Ruleset]]:
    if walk.findings.errors:
        yield from other_presets(game)
    searched = 0
    for index, step in enumerate(walk.deals):
        errors = step.table.errors
        if errors and not explained.issuperset(errors) and not step.table.found("syntax"):
            yield from curing_rules(game, walk, index)
            searched += 1
            if searched == _MOST_DEALS_FOR_RULES:
                return


def _try_rules(
    game: Game, walk: ReplayedGame, errors: list[tuple[Key, PendingFinding]], ranked: Ranked
) -> None:
    explained: set[PendingFinding] = set()
    tried = set()
    for change, rules in _rules_to_try(game, walk, explained):
        text = rules_text(change)
        if text in tried:
            continue
        tried.add(text)
        cured = _cured(errors, game, rules)
        if rules.copies > walk.setting.rules.copies and all(
            draft.code not in _ABOUT_COPIES for draft in cured
        ):
            continue
        explained.update(cured)
        rest = "" if len(cured) == len(errors) else ", though other errors remain"
        repair = Repair(f"legal with --rules {text}{rest}", rules=text)
        for draft in cured:
            weight = _HOUSE_RULE_BY_CODE.get(draft.code, _HOUSE_RULE)
            ranked[draft].append((weight * _ONE_CAUSE_FOR_MANY ** (len(cured) > 1), repair))


def _try_seatings(
    game: Game, walk: ReplayedGame, errors: list[tuple[Key, PendingFinding]], ranked: Ranked
) -> None:
    """Players listed by side, or anticlockwise, put every trick out of turn."""
    if sum(draft.code == "play-out-of-turn" for _, draft in errors) < 2:
        return
    for first, second in combinations(range(1, len(game.players)), 2):
        players = list(game.players)
        players[first], players[second] = players[second], players[first]
        reseated = replace(game, players=tuple(players))
        try:
            replay_game(reseated, walk.setting.rules, "first-error")
        except FirstError:
            continue
        repair = Repair(f"The players sat clockwise in the order {', '.join(players)}", span=game.span)
        for found in ranked.values():
            found.append((_ONE_CAUSE_FOR_MANY, repair))
