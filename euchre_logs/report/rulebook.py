"""Presets and options, printed from the data that the engine plays by."""

from collections.abc import Iterator
from typing import Final

from rich.console import Console
from rich.text import Text

from euchre_logs.model.records import StatedRules
from euchre_logs.model.wording import count
from euchre_logs.report.layout import field, hanging
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Family, Option, Value
from euchre_logs.rules.stated import build_ruleset, rules_text, values_text

FAMILY_TITLES: Final[dict[Family, str]] = {
    "any": "Options for every game",
    "turned": "Options for games with a turned card",
    "auction": "Options for Bid Euchre",
}
_OWN_CHOICE: Final = "This project's choice"
_NAME_WIDTH: Final = max(map(len, OPTIONS)) + 2


def value_text(value: Value) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def overview_lines(console: Console) -> Iterator[Text]:
    yield Text("Presets", "bold underline")
    for name, preset in PRESETS.items():
        yield from field(console, name, preset.summary, *_choice(preset.choice), width=_NAME_WIDTH)
    for family, title in FAMILY_TITLES.items():
        yield Text(f"\n{title}", "bold underline")
        for option in OPTIONS.values():
            if option.family == family:
                lines = [Text(option.summary), *_values(option), *_choice(option.choice)]
                yield from field(console, option.name, *lines, width=_NAME_WIDTH)
    yield Text()
    usage = 'State them as NAME, no-NAME or NAME=VALUE, as in --rules "benny, target=7".'
    yield from hanging(console, Text(), usage)


def ruleset_lines(console: Console, stated: StatedRules) -> Iterator[Text]:
    """Every option that has a meaning under these rules, with its value."""
    rules, preset = build_ruleset(stated), PRESETS[str(stated.get("preset", "standard"))]
    summary = f": {preset.summary}" if set(stated) <= {"preset"} else ""
    yield from hanging(console, Text(), Text.assemble((rules_text(stated), "bold"), summary))
    table = f"{rules.players} players, {len(rules.deck)} cards, {count(rules.tricks, 'trick')} a deal."
    for line in (Text(table), *_choice(preset.choice), Text("* differs from standard."), Text()):
        yield from hanging(console, Text(), line)
    settings = {
        f"{option.name}={value_text(value)}{' *' * (value != option.default)}": option
        for option in OPTIONS.values()
        if option.family in ("any", "auction" if rules.auction else "turned")
        for value in [rules.value_of(option.name)]
    }
    width = max(map(len, settings)) + 2
    for setting, option in settings.items():
        yield from field(console, setting, option.summary, *_choice(option.choice), width=width)


def _values(option: Option) -> list[Text]:
    """Nothing for a switch that is off unless named."""
    if option.values == (False, True) and not option.default:
        return []
    return [Text(f"Takes {values_text(option)}; default {value_text(option.default)}.", "dim")]


def _choice(choice: str | None) -> list[Text]:
    return [Text(f"{_OWN_CHOICE}: {choice}.", "italic")] if choice else []
