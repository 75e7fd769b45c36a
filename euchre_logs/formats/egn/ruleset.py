"""EGN's `ruleset`, to and from stated rules."""

from typing import Final

from euchre_logs.formats.egn.fields import Fields, broken, quoted
from euchre_logs.formats.json_positions import Node
from euchre_logs.model.errors import RulesError
from euchre_logs.model.events import Event, Unread
from euchre_logs.rules.ruleset import OPTIONS, Ruleset, Value
from euchre_logs.rules.stated import build_ruleset, rules_from_table, values_text

# EGN's name for each of our options. Their defaults agree, but for "std".
FIELDS: Final = {
    "std": "stick-the-dealer",
    "min_rank": "lowest",
    "winning_score": "target",
    "num_deals": "deals",
    "canadian": "canadian-loner",
    "loner_lead": "loner-lead",
    "loner_march_score": "loner-march",
    "loner_euchred_score": "loner-euchred",
    "defend_alone": "defend-alone",
    "farmers": "farmers-hand",
    "partners_best": "partners-best",
    "go_under": "go-under",
    "joker": "joker",
    "num_players": "players",
    "allow_no_trump": "notrump",
    "fast_break": "fast-break",
    "four_trick_tokens": "four-trick-tokens",
}
# All that EGN says of a table without partners is its size.
_PRESETS: Final = {2: "two-handed", 3: "cutthroat"}


def read_ruleset(node: Node | None, events: list[Event]) -> dict[str, Value]:
    """The options that differ from `standard`. Problems are appended to `events`."""
    rules: dict[str, Value] = {"stick-the-dealer": True}
    if node is None:
        return rules
    fields = Fields(node, "the ruleset", events)
    for name, option in FIELDS.items():
        if member := fields.get(name, type(OPTIONS[option].default), "game"):
            value = int(member.value) if isinstance(member.value, float) else member.value
            try:
                rules |= rules_from_table({option: value})
            except RulesError:
                allowed = values_text(OPTIONS[option]).replace("left-of-dealer", "LEFT_OF_DEALER")
                allowed = allowed.replace("left-of-loner", "LEFT_OF_LONER")
                events.append(broken(member, f'"{name}" must be {allowed}, not {quoted(member)}', "game"))
    fields.warn_of_unknown("game")
    if rules.get("target") and rules.get("deals") and (limit := fields.raw("num_deals")):
        del rules["deals"]
        reason = 'a game has one ending, so "winning_score" is applied and "num_deals" is not'
        hint = "Keep the one that ended this game."
        events.append(Unread(quoted(limit), reason, hint=hint, span=limit.span))
    return _stated(rules)


def warn_of_stray_rules(metadata: Fields, events: list[Event]) -> None:
    for name in FIELDS:
        if member := metadata.raw(name):
            reason, hint = f'"{name}" is a rule, but stands outside the ruleset', 'Move it into "ruleset".'
            events.append(Unread(quoted(member), reason, "game", hint=hint, span=member.span))


def _stated(rules: dict[str, Value]) -> dict[str, Value]:
    stated = {name: value for name, value in rules.items() if value != OPTIONS[name].default}
    if stated.get("deals"):
        stated.pop("target", None)
    if preset := _PRESETS.get(int(stated.get("players", 0))):
        # Loggers write these fields for every table, and without partners they say nothing.
        idle = {name for name, option in OPTIONS.items() if option.needs in ("partners", "loners")}
        return {"preset": preset} | {name: stated[name] for name in stated if name not in {"players", *idle}}
    return stated


def table_size(rules: dict[str, Value]) -> int:
    by_preset = {preset: size for size, preset in _PRESETS.items()}
    return by_preset.get(str(rules.get("preset")), int(rules.get("players", 4)))


def write_ruleset(rules: Ruleset) -> dict[str, Value]:
    """The fields that differ from EGN's defaults, and always "std", whose default surprises."""
    fields: dict[str, Value] = {}
    for name, option in FIELDS.items():
        value, default = rules.value_of(option), OPTIONS[option].default
        if name == "std" or (value != default and (value or option != "target")):
            if isinstance(default, bool):
                value = bool(value)
            fields[name] = value.upper().replace("-", "_") if isinstance(value, str) else value
    return fields


def rules_as_read(fields: dict[str, Value]) -> Ruleset:
    """The rules that a reader of these fields applies."""
    return build_ruleset(_stated(rules_from_table({FIELDS[name]: value for name, value in fields.items()})))
