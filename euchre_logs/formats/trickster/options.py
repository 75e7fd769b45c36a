"""Trickster's `GameOptionsJson` as stated rules."""

import json
from typing import Final

from euchre_logs.formats.json_positions import JsonSyntaxError, parse_json
from euchre_logs.formats.trickster.record import PbnTag, broken
from euchre_logs.model.events import Event, Unread
from euchre_logs.rules.ruleset import OPTIONS, Value

# Trickster ignores the case of an option's name, so these are in lower case.
_SWITCHES: Final[dict[str, dict[str, Value]]] = {
    "stickthedealer": {"stick-the-dealer": True},
    "allownotrump": {"notrump": True},
    "allowlownotrump": {"notrump-low": True},
    "callforbest": {"partners-best": True},
    "gounder": {"go-under": True},
    "alonetake5": {"alone-must-march": True},
    "withjoker": {"joker": True, "joker-suit": "spades"},
    "defendalone": {"defend-alone": True},
    "noalone": {"loners": False},
}
_NUMBERS: Final = {"gameoverscore": "target", "numdecks": "copies", "minbid": "min-bid"}
_LOWEST_BY_DECK_SIZE: Final = {16: 11, 20: 10, 24: 9, 28: 8, 32: 7}
_NO_RULE: Final = ("nosuggestions", "nowatching", "calltrump")
# No record shows what a lone bid is worth but for one with two cards called, which cost 12.
_SHOOT_POINTS: Final = {1: 18, 2: 12}
_LONE_BID_POINTS: Final = 24


def read_options(
    tag: PbnTag | None, undealt: int | None, called: int, events: list[Event]
) -> dict[str, Value]:
    """`undealt` is the number of such cards, and `called` that of the cards a shooter asked for, if any."""
    written = _options(tag, events) if tag else {}
    options = {name.lower(): value for name, value in written.items()}
    rules: dict[str, Value] = {}
    for name, implied in _SWITCHES.items():
        if isinstance(options.get(name), bool) and options.pop(name):
            rules |= implied
    for name, option in _NUMBERS.items():
        if isinstance(number := options.get(name), int) and int(number) in OPTIONS[option].values:
            rules[option] = int(number)
            del options[name]
    if isinstance(size := options.get("decksize"), int) and size in _LOWEST_BY_DECK_SIZE:
        rules["lowest"] = _LOWEST_BY_DECK_SIZE[size]
        del options["decksize"]
    auction = _auction(options, undealt, called, "partners-best" in rules)
    bid_euchre = options.get("variation") == 1
    if bid_euchre:
        rules |= auction
        del options["variation"]
        if not options.pop("makerleadsfirst", False):
            rules["first-lead"] = "left-of-dealer"
    if tag:
        events += _warnings(tag, {name: written[name] for name in written if name.lower() in options})
    return _applicable(rules, "turned" if bid_euchre else "auction")


def _options(tag: PbnTag, events: list[Event]) -> dict[str, object]:
    try:
        options = parse_json(tag.text).value
    except JsonSyntaxError as error:
        events.append(broken(tag.value, f"the options are broken JSON: {error.reason}", "game"))
        return {}
    if not isinstance(options, dict):
        events.append(broken(tag.value, "the options must be a JSON object", "game"))
        return {}
    return options


def _auction(
    options: dict[str, object], undealt: int | None, called: int, for_best: bool
) -> dict[str, Value]:
    """Takes the options of Bid Euchre, which a record of the plain game may hold to no effect."""
    rules: dict[str, Value] = {"auction": "one-round", "lone-bid": _LONE_BID_POINTS}
    if options.get("biddingstyle") == 1 and options.pop("biddingstyle"):
        rules["auction"] = "open"
    if not (options.get("bidtype") == 1 and options.pop("bidtype")):
        rules["trump-after-auction"] = True
    if options.pop("withkitty", False):
        rules["kitty"] = undealt if undealt is not None and undealt in OPTIONS["kitty"].values else 4
    offers = {1: for_best, 2: options.pop("offeralonecall2", False)}
    offered = [cards for cards, is_offered in offers.items() if is_offered]
    if offered:
        cards = called if called in offered else offered[-1]
        rules |= {"shoot": _SHOOT_POINTS[cards], "shoot-cards": cards}
    return rules


def _warnings(tag: PbnTag, options: dict[str, object]) -> list[Unread]:
    """Trickster leaves out what is switched off, so only an option that is on can change the rules."""
    warnings = []
    for name, value in options.items():
        if value and name.lower() not in _NO_RULE:
            text = f"{json.dumps(name, ensure_ascii=False)}:{json.dumps(value, ensure_ascii=False)}"[:80]
            reason = f"the option {text} is not known, and may change the rules"
            hint = "Remove it from the record, and state what it means with --rules."
            warnings.append(Unread(text, reason, "game", hint=hint, span=tag.value.span))
    return warnings


def _applicable(rules: dict[str, Value], other_family: str) -> dict[str, Value]:
    """Trickster keeps options that its other choices make idle; to us they would be contradictions."""
    return {
        name: value
        for name, value in rules.items()
        if value != OPTIONS[name].default
        and OPTIONS[name].family != other_family
        and (rules.get("loners", True) or (OPTIONS[name].needs != "loners" and name != "defend-alone"))
    }
