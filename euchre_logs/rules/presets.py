"""Named sets of options. Nothing but `build_ruleset` looks at a preset's name."""

from dataclasses import dataclass
from typing import Final

from euchre_logs.model.records import StatedRules


@dataclass(frozen=True)
class Preset:
    """`choice` states what this project decided where published rules disagree or are silent."""

    summary: str
    options: StatedRules
    choice: str | None = None


_EACH_ALONE: Final[StatedRules] = {"partners": False, "loners": False}
_ONE_ROUND: Final[StatedRules] = {
    "auction": "one-round",
    "stick-the-dealer": True,
    "notrump": True,
    "notrump-low": True,
}

PRESETS: Final[dict[str, Preset]] = {
    "standard": Preset("Two pairs, 24 cards, game to 10.", {}),
    "benny": Preset("Standard, with a joker as top trump.", {"joker": True}),
    "british": Preset(
        "Joker, lone defenders, partner may take over, game to 11.",
        {
            "joker": True,
            "canadian-loner": True,
            "loner-lead": "left-of-loner",
            "defend-alone": "any",
            "take-over": True,
            "target": 11,
        },
    ),
    "cutthroat": Preset(
        "Three players; the maker faces the other two.",
        {"players": 3, **_EACH_ALONE, "march": 3},
        "if two reach the target together the higher wins, and a tie plays on",
    ),
    "two-handed": Preset("Two players.", {"players": 2, **_EACH_ALONE}),
    "bid": Preset(
        "Bid Euchre: six cards each, one round of bids, game to 30.",
        {**_ONE_ROUND, "min-bid": 3, "lone-bid": 12, "target": 30},
        "every number, since Bid Euchre has no standard",
    ),
    "pepper": Preset(
        "Bid Euchre with an open auction and trump named after it.",
        {
            "auction": "open",
            "trump-after-auction": True,
            "notrump": True,
            "set-penalty": 6,
            "big-pepper": 12,
            "target": 30,
        },
        "if all pass, the next player deals",
    ),
    "double-deck": Preset(
        "Bid Euchre with each card twice, twelve each, game to 50.",
        {
            **_ONE_ROUND,
            "copies": 2,
            "min-bid": 6,
            "shoot": 18,
            "shoot-cards": 2,
            "lone-bid": 24,
            "target": 50,
        },
        "every number, since clubs differ",
    ),
    "six-hand": Preset(
        "Bid Euchre for two teams of three, game to 52.",
        {**_ONE_ROUND, "players": 6, "copies": 2, "min-bid": 3, "shoot": 16, "shoot-cards": 1, "target": 52},
        "every number, since the game has no standard",
    ),
}
