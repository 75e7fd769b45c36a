"""The form for a new game: the rules to choose from, and the game that its answers give."""

from collections.abc import Sequence
from typing import Any

from euchre_logs import Deal, Game, Referee, RulesError
from euchre_logs import events as e
from euchre_logs.files.limits import MAX_NAME
from euchre_logs.formats.seats import distinct_names
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Option, Value
from euchre_logs.rules.stated import build_ruleset, rules_from_table


def form(rules: StatedRules) -> dict[str, Any]:
    """Every option that has a meaning under these rules. Raises RulesError if they cannot be played."""
    ruleset = build_ruleset(rules)
    family = "auction" if ruleset.auction else "turned"
    return {
        "rules": _in_short(rules),
        "presets": [{"name": name, "summary": preset.summary} for name, preset in PRESETS.items()],
        "options": [
            _field(option, ruleset.value_of(option.name))
            for option in OPTIONS.values()
            if option.family in ("any", family)
        ],
        "seats": distinct_names([""] * ruleset.players),
        "sides": ruleset.sides,
        "longestName": MAX_NAME,
    }


def new_game(names: Sequence[str], rules: StatedRules, dealer: int) -> Game:
    """A blank name becomes that of its seat, and one that two players share gets the seat added."""
    players = distinct_names([" ".join(name.split()) for name in names])
    game = Referee(players, _in_short(rules)).game
    return Game(players, [Deal([e.Dealer(players[dealer])])], game.rules)


def _field(option: Option, value: Value) -> dict[str, Any]:
    values = option.values
    takes = {"min": values[0], "max": values[-1]} if isinstance(values, range) else {"choices": values}
    return {"name": option.name, "summary": option.summary, "value": value, **takes}


def _in_short(rules: StatedRules) -> dict[str, Value]:
    """Without what changes nothing, such as an option that was switched on and off again."""
    ruleset, kept = build_ruleset(rules), rules_from_table(rules)
    for name in rules:
        fewer = {other: value for other, value in kept.items() if other != name}
        try:
            kept = fewer if build_ruleset(fewer) == ruleset else kept
        except RulesError:
            continue
    return kept
