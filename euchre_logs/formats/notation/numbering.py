"""Finds the deals that a game leaves out, by the numbers on its Deal lines."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from euchre_logs.formats.notation.keys import KeyedLine
from euchre_logs.model.events import Event, Unread
from euchre_logs.model.records import Deal

_NUMBER: Final = re.compile(r"[\s#:]*(\d{1,9})\b")
_BEFORE_THE_BIDS: Final = ("dealer", "up-card", "hand", "kitty", "note")


def deal_number(line: KeyedLine) -> int | None:
    match = _NUMBER.match(line.text, line.body) if line.key == "deal" else None
    return int(match[1]) if match else None


def with_missing_deals(deals: Sequence[Deal], numbers: Sequence[int | None]) -> Iterator[Deal]:
    """The deals, and an unread one in the place of each run that the numbers skip.

    A redeal may keep its number. Any other number that is too low is taken for a slip, and counting goes on.
    """
    due = 1 if not numbers or numbers[0] is None else numbers[0]
    previous = None
    for deal, written in zip(deals, numbers, strict=True):
        if written is not None and written > due:
            missing = f"deal {due} is" if written == due + 1 else f"deals {due} to {written - 1} are"
            reason = f"{missing} missing, so the next dealer and score are taken as written"
            hint = "Write what is missing, or number the deals in order."
            yield Deal((Unread("", reason, "deal", False, hint, deal.span),), deal.span)
        yield deal
        if not (written == due - 1 and previous and _is_thrown_in(previous)):
            due = max(written or 0, due) + 1
        previous = deal


def _is_thrown_in(deal: Deal) -> bool:
    return any(event.type in ("misdeal", "farmers-hand") for event in deal.events)


def unknown_start(events: Sequence[Event], deals: Sequence[Deal], first: int | None) -> list[Unread]:
    """A warning for a game that begins after deal 1 and keeps score, but gives none to start from."""
    if not first or first == 1 or any(event.type == "score" for event in events):
        return []
    kinds = [event.type for event in deals[0].events if event.type not in _BEFORE_THE_BIDS]
    opens_with_score = len(kinds) > 1 and kinds[0] == "score"
    keeps_score = any(event.type in ("score", "game-winner") for deal in deals for event in deal.events)
    if opens_with_score or not keeps_score:
        return []
    reason = f"the record begins at deal {first}, so its first score is taken as written"
    return [Unread("", reason, "score", False, "Write the score so far above this line.", deals[0].span)]
