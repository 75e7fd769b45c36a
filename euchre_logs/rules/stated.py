"""Rules as people state them: parsed from text, layered, checked, and written back."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.consistency import check_consistent
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Option, Ruleset, Value

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# A game ends in one way, so a later layer's choice of ending replaces an earlier one's.
_REPLACES = {"target": "deals", "deals": "target"}
_SHORTENED = 0.9


def parse_rules(text: str) -> dict[str, Value]:
    """Read "benny, no-loners, target=7"."""
    return _collect(_parse_item(item) for item in re.split("[,;]", text) if item.strip())


def rules_from_table(table: Mapping[str, object]) -> dict[str, Value]:
    """Read {"preset": "benny", "target": 7}, as TOML and JSON hold it."""
    return _collect(_setting(_normalise(name), value) for name, value in table.items())


def merge_rules(*layers: StatedRules) -> dict[str, Value]:
    """Later layers win, option by option."""
    merged: dict[str, Value] = {}
    for layer in layers:
        for name, other in _REPLACES.items():
            if layer.get(name):
                merged.pop(other, None)
        merged.update(layer)
    return merged


def build_ruleset(stated: StatedRules) -> Ruleset:
    """Raises RulesError for unknown options and for those that contradict each other."""
    return _build(tuple(stated.items()))


def rules_text(stated: StatedRules) -> str:
    """The inverse of `parse_rules`; "standard" where nothing is stated."""
    preset = [str(stated["preset"])] if "preset" in stated else []
    options = [option_text(name, value) for name, value in stated.items() if name != "preset"]
    return ", ".join(preset + options) or "standard"


def option_text(name: str, value: Value) -> str:
    if isinstance(value, bool):
        return name if value else f"no-{name}"
    return f"{name}={value}"


@lru_cache(maxsize=1024)
def _build(items: tuple[tuple[str, Value], ...]) -> Ruleset:
    stated = rules_from_table(dict(items))
    preset = PRESETS[str(stated.pop("preset", "standard"))].options
    switched_off = {name for name, value in stated.items() if not value}
    kept = {name: value for name, value in preset.items() if OPTIONS[name].needs not in switched_off}
    options = merge_rules(kept, stated)
    if options.get("deals"):
        options.setdefault("target", 0)
    if options.get("joker-suit"):
        options.setdefault("joker", True)
    if options.get("players", 4) in (2, 3):
        options.setdefault("partners", False)
    if options.get("partners") is False:
        options.setdefault("loners", False)
    settings: dict[str, Any] = {OPTIONS[name].attribute: value for name, value in options.items()}
    ruleset = Ruleset(**settings)
    check_consistent(ruleset)
    return ruleset


def _collect(settings: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    stated: dict[str, Value] = {}
    for name, value in settings:
        earlier = stated.setdefault(name, value)
        if name == "preset" and "standard" in (earlier, value):
            stated[name] = value if earlier == "standard" else earlier
        elif earlier != value:
            raise RulesError(
                f"{option_text(name, earlier)} and {option_text(name, value)} contradict each other"
            )
    return stated


def _normalise(word: str) -> str:
    hyphenated = re.sub(r"[\s_\-‐‑–]+", "-", word.strip().lower())
    return re.sub("no-trumps?(?=$|-low$)", "notrump", hyphenated)


def _parse_item(item: str) -> tuple[str, Value]:
    written, equals, value = item.partition("=")
    name = _normalise(written)
    if equals:
        return _setting(name, value)
    if name in PRESETS:
        return "preset", name
    if name.startswith("no-") and name[3:] in OPTIONS:
        return _setting(name[3:], False)
    return _setting(name, True)


def _setting(name: str, value: object) -> tuple[str, Value]:
    if name == "preset":
        preset = _normalise(str(value))
        if preset not in PRESETS:
            raise RulesError(f'unknown preset "{value}"; the nearest is "{_nearest(preset, PRESETS)}"')
        return name, preset
    if name in PRESETS and name not in OPTIONS:
        raise RulesError(f'"{name}" is no option; give it as the value of "preset"')
    if name not in OPTIONS:
        known = [*OPTIONS, *PRESETS, *(f"no-{option}" for option in OPTIONS if name.startswith("no"))]
        raise RulesError(f'unknown rule "{name[:60]}"; the nearest is "{_nearest(name, known)}"')
    return name, _checked_value(OPTIONS[name], value)


def _nearest(name: str, known: Iterable[str]) -> str:
    """By the whole name or, since people shorten names, by its beginning."""
    typed = name[:60]

    def likeness(candidate: str) -> float:
        whole, start = (
            SequenceMatcher(None, typed, each).ratio() for each in (candidate, candidate[: len(typed) + 1])
        )
        return max(whole, start * _SHORTENED) + whole / 100

    return max(known, key=likeness)


def _checked_value(option: Option, value: object) -> Value:
    if isinstance(value, str):
        word = _normalise(value)
        value = int(word) if re.fullmatch("[0-9]{1,9}", word) else _SWITCH_WORDS.get(word, word)
    takes_numbers = type(option.default) is int
    if takes_numbers and value is False:
        value = 0
    if isinstance(value, int | str) and (type(value) is int) == takes_numbers and value in option.values:
        return value
    raise RulesError(f"{option.name} needs a value: {values_text(option)}")


def values_text(option: Option) -> str:
    """What an option may be, in words."""
    if isinstance(option.values, range):
        return f"a number from {option.values[0]} to {option.values[-1]}"
    words = [("on" if value else "off") if isinstance(value, bool) else str(value) for value in option.values]
    return f"{', '.join(words[:-1])} or {words[-1]}"
