"""Finds the rules under which a faulty record is legal, by trying the options themselves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from euchre_logs.model.errors import RulesError
from euchre_logs.model.events import Event
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Game, StatedRules
from euchre_logs.replay.pending_findings import FirstError, Mode
from euchre_logs.replay.replayed_game import ReplayedGame, play_deal
from euchre_logs.replay.scoring.scored_deal import ScoredDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Option, Ruleset, Value
from euchre_logs.rules.stated import build_ruleset, merge_rules

_SCOREBOARD_CODES: tuple[Code, ...] = ("wrong-score", "wrong-game-winner", "play-after-game")
# Options that few tables play, but for the values listed, and that would excuse a common slip of the pen.
_RARE_BUT_FOR: dict[str, tuple[Value, ...]] = {
    **dict.fromkeys(["four-trick-tokens", "fast-break", "alone-must-march", "march", "loner-march"], ()),
    **dict.fromkeys(["copies", "hand-size", "set-penalty"], ()),
    **dict.fromkeys(["loner-euchred", "super-euchre"], (4,)),
}


class _WatchedRules(Ruleset):
    """Notes each option that is looked at. One that a replay never reads before its error cannot cure it."""

    looked_at: set[str]

    def __getattribute__(self, name: str) -> Any:
        object.__getattribute__(self, "__dict__").setdefault("looked_at", set()).add(name)
        return object.__getattribute__(self, name)


def curing_rules(game: Game, replayed: ReplayedGame, index: int) -> Iterator[tuple[StatedRules, Ruleset]]:
    """Changes of one option, or else of the preset, under which `game.deals[index]` has no error."""
    rules = replayed.setting.rules
    watched = _WatchedRules(**{each.name: getattr(rules, each.name) for each in fields(Ruleset)})
    _passes(game, replayed, index, watched)
    numbers, found = _numbers(game, replayed, index), False
    for option in OPTIONS.values():
        if option.attribute in watched.looked_at:
            for value in _other_values(option, rules.value_of(option.name), numbers):
                changed = changed_rules(game, {option.name: value})
                if changed and _passes(game, replayed, index, changed):
                    found = True
                    yield {option.name: value}, changed
                    break
    for change, changed in () if found else other_presets(game):
        if _passes(game, replayed, index, changed):
            yield change, changed


def is_rare(change: StatedRules) -> bool:
    """Whether a change brings in a rule that few tables play. To take one out is never rare."""
    return any(
        name in _RARE_BUT_FOR and value not in (OPTIONS[name].default, *_RARE_BUT_FOR[name])
        for name, value in change.items()
    )


def other_presets(game: Game) -> Iterator[tuple[StatedRules, Ruleset]]:
    for preset in PRESETS:
        if preset != game.rules.get("preset", "standard") and (
            rules := changed_rules(game, {"preset": preset})
        ):
            yield {"preset": preset}, rules


def changed_rules(game: Game, change: StatedRules) -> Ruleset | None:
    with suppress(RulesError):
        rules = build_ruleset(merge_rules(game.rules, change))
        if rules.players == len(game.players):
            return rules
    return None


def _other_values(option: Option, current: Value, numbers: set[int]) -> Sequence[Value]:
    if isinstance(option.values, range):
        fitting = [number for number in numbers if number in option.values and number != current]
        return sorted(fitting, key=lambda number: (abs(number - int(current)), number))
    return [value for value in option.values if value != current]


def _faults_the_score(scored: ScoredDeal) -> bool:
    return any(each.code in _SCOREBOARD_CODES for each in scored.findings.errors)


def _numbers(game: Game, replayed: ReplayedGame, index: int) -> set[int]:
    """The numbers that the record suggests: a table's own figures show in what it wrote down."""
    scored, rules = replayed.deals[index], replayed.setting.rules
    numbers = {number for event in game.deals[index].events for number in _numbers_in(event, rules)}
    if _faults_the_score(scored):
        numbers |= {len(game.deals), *(replayed.state.score or ()), rules.target + 1}
        numbers |= {max(each) + 1 for each in replayed.deals[-1].before.scores}
        for claim in scored.replayed.record.scores:
            numbers |= {abs(each.value - was) for each in claim.figures for was in scored.before.score or ()}
    return numbers


def _numbers_in(event: Event, rules: Ruleset) -> Iterator[int]:
    if event.type == "points":
        yield from (abs(figure.value) for figure in event.figures)
    elif event.type == "penalty":
        yield event.points
    elif event.type == "bid" and event.tricks is not None:
        yield event.tricks
    elif event.type == "exchange" or (event.type == "hand" and len(event.cards) != rules.tricks):
        yield len(event.cards)
    elif event.type == "trick" and (event.number or 0) > rules.tricks:
        yield event.number or 0
    cards = getattr(event, "cards", None) or (getattr(event, "card", None) or "?",)
    yield from (int(card[0]) for card in cards if card[0] in "2345678")


def _passes(game: Game, replayed: ReplayedGame, index: int, rules: Ruleset) -> bool:
    """Replays the deal, and for a fault of the score also those since the score was last agreed."""
    first = index
    if _faults_the_score(replayed.deals[index]):
        while first > 0 and (
            replayed.deals[first].before.over_at or not replayed.deals[first - 1].replayed.record.scores
        ):
            first -= 1
    if rules.sides != replayed.setting.rules.sides or (
        rules.auction and replayed.deals[index].replayed.record.up
    ):
        return False
    setting, state = Setting(rules, game.players), replayed.deals[first].before._replace(tokens=None)
    if first == 0:
        state = state._replace(over_at=None, winner=None)
    try:
        for at in range(first, index + 1):
            mode: Mode = "trial" if at < index else "first-error"
            state = play_deal(setting, game.deals[at].events, state, at + 1, None, mode).after
    except FirstError:
        return False
    return True
