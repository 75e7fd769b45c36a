"""What the page's form offers: the presets, house rules, formats and languages that the package has."""

from typing import Any

from euchre_logs.api.settings import LANGUAGES
from euchre_logs.formats.registry import FORMATS
from euchre_logs.report.rulebook import FAMILY_TITLES, value_text
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Option


def offered() -> dict[str, Any]:
    groups = {
        title: [_option(option) for option in OPTIONS.values() if option.family == family]
        for family, title in FAMILY_TITLES.items()
    }
    presets = {name: preset.summary for name, preset in PRESETS.items()}
    return {"presets": presets, "groups": groups, "formats": list(FORMATS), "languages": LANGUAGES}


def _option(option: Option) -> dict[str, Any]:
    """A number has its `bounds`, and any other option its `values`."""
    described = {"name": option.name, "summary": option.summary}
    if isinstance(option.values, range):
        return {**described, "bounds": [option.values[0], option.values[-1]]}
    return {**described, "values": [value_text(value) for value in option.values]}
