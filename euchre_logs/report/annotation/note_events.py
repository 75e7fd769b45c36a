"""Notes as `note` events, in this project's own JSON and JSON Lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from euchre_logs.formats.json_positions import Node
from euchre_logs.formats.native.games import is_own_note
from euchre_logs.report.annotation.json_edits import TextEdit, insertion, removals
from euchre_logs.report.annotation.json_places import JsonStyle, PlacedNote, last_up_to, listed


def _strip(game: Node) -> Iterator[TextEdit]:
    for holder in filter(_has_events, (game, *listed(game, "deals"))):
        yield from removals(holder.members()["events"], lambda event: is_own_note(event.value))


def _add(text: str, holder: Node, notes: Sequence[PlacedNote]) -> Iterator[TextEdit]:
    events = holder.members()["events"]
    starts = [event.start for event in events.items()]
    after: dict[int, list[dict[str, str]]] = defaultdict(list)
    for offset, texts in notes:
        after[last_up_to(starts, offset)] += [{"type": "note", "text": each} for each in texts]
    for index, new in after.items():
        yield insertion(text, events, new, index)


def _holders(game: Node) -> list[Node]:
    """The deals; the game's own events serve where it has none."""
    return [*filter(_has_events, listed(game, "deals"))] or [*filter(_has_events, [game])]


def _has_events(node: Node) -> bool:
    return isinstance(node.value, dict) and isinstance(node.value.get("events"), list)


NOTE_EVENTS: Final = JsonStyle(_holders, _strip, _add)
