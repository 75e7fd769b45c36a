"""What JSON or a program can say that has an event's shape, and yet no meaning in any record."""

import difflib
from collections.abc import Iterator
from typing import Final

from euchre_logs.model import events as e

GAME_EVENTS: Final = ("score", "game-winner", "note", "unread")
# What can no longer be judged when an event of each type is bad.
TOPICS: Final[dict[str, e.UnreadTopic]] = {
    "dealer": "dealer",
    **dict.fromkeys(("up-card", "kitty", "hand", "discard", "exchange", "holding"), "cards"),
    **dict.fromkeys(("bid", "contract"), "bids"),
    **dict.fromkeys(("trick", "play"), "play"),
    **dict.fromkeys(("trick-count", "points", "score"), "score"),
    **dict.fromkeys(("trick-winner", "outcome", "game-winner", "remark", "note", "what-if"), "other"),
}
_LARGEST: Final = 999_999_999


def nonsense(event: e.Event, players: tuple[str, ...]) -> str | None:
    """The reason why an event cannot be part of a game of these players, if there is one."""
    if isinstance(event, e.Play) and (event.player is None or event.player in players):
        return None
    if isinstance(event, e.WhatIf):
        for each in event.events:
            if reason := nonsense(each, players):
                return reason
    if isinstance(event, e.Bid) and event.action == "pass" and event != e.Bid(event.player, "pass"):
        return 'a pass has no "trump", "tricks" or "alone"'
    for name in _names(event):
        if name is not None and name not in players:
            nearest = difflib.get_close_matches(name[:40], [player[:40] for player in players], 1, 0)
            return f'unknown player "{name[:40]}"' + (f'; the nearest is "{nearest[0]}"' if nearest else "")
    counts = [getattr(event, name, None) or 0 for name in ("number", "tricks", "count", "branch")]
    points = [getattr(event, "points", 0), *(figure.value for figure in getattr(event, "figures", ()))]
    if min(counts) < 0 or max(map(abs, counts + points)) > _LARGEST:
        return "a count is below zero, or a number has more than nine digits"
    return None


def _names(event: e.Event) -> Iterator[str | None]:
    yield from (getattr(event, field, None) for field in ("player", "giver", "taker", "maker"))
    if isinstance(event, e.Penalty | e.Outcome | e.GameWinner):
        yield from event.side
    for figure in getattr(event, "figures", ()):
        yield from figure.side
