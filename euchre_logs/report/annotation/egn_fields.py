"""Notes in the `callAnnotations` and `playAnnotations` of Euchre Game and Match Notation.

Each field maps the index of a call or card to a list of strings. Stripping takes away a list or a field
that held nothing but our notes, so one that was there before, and empty, gets a marker to keep it.
"""

import json
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final

from euchre_logs.files.source import NOTE_MARK
from euchre_logs.formats.json_positions import Node
from euchre_logs.report.annotation.json_edits import TextEdit, insertion, removals
from euchre_logs.report.annotation.json_places import JsonStyle, PlacedNote, is_our_note, last_up_to, listed

_FIELDS: Final = {"EUCHRE_BIDDING": "callAnnotations", "TRICK_PLAY": "playAnnotations"}
_KEEP_LIST: Final = f"{NOTE_MARK} (this list was empty before)"
_KEEP_FIELD: Final = f"{NOTE_MARK} (this field was empty before)"
_KEEP_NULL: Final = f"{NOTE_MARK} (this field was null before)"
# The published schema allows 50 strings a list; one is kept free for a marker.
_ROOM: Final = 49


def _strip(game: Node) -> Iterator[TextEdit]:
    for deal in listed(game, "deals"):
        for phase in _phases(deal):
            yield from _strip_phase(phase)


def _add(text: str, deal: Node, notes: Sequence[PlacedNote]) -> Iterator[TextEdit]:
    phases = _phases(deal)
    starts = [phase.start for phase in phases]
    in_order = sorted(notes, key=lambda note: note.offset)
    for index, its in groupby(in_order, lambda note: last_up_to(starts, note.offset)):
        yield from _add_to_phase(text, phases[index], _lists_for(phases[index], its))


def _lists_for(phase: Node, notes: Iterable[PlacedNote]) -> dict[str, list[str]]:
    """A note goes on the call or card that it is about; else on the next, or the last, that has room."""
    moves = listed(phase, "calls") or [card for trick in listed(phase, "tricks") for card in trick.items()]
    ends = [move.end for move in moves[:-1]]
    present = phase.value.get(_field_name(phase)) or {}
    lists: dict[str, list[str]] = {}
    index = 0
    for offset, texts in notes:
        index = max(index, bisect_right(ends, offset))
        while not _has_room(present.get(str(index), []), len(lists.get(str(index), []) + texts)):
            index += 1
        lists.setdefault(str(index), []).extend(texts)
    return lists


def _add_to_phase(text: str, phase: Node, lists: dict[str, list[str]]) -> Iterator[TextEdit]:
    field = phase.members().get(_field_name(phase))
    if field is None:
        yield insertion(text, phase, {_field_name(phase): lists})
        return
    present = field.members()
    if not present:
        next(iter(lists.values())).append(_KEEP_NULL if field.value is None else _KEEP_FIELD)
    if field.value is None:
        yield TextEdit(field.start, field.end, json.dumps(lists, ensure_ascii=False))
        return
    for index in lists.keys() & present.keys():
        yield insertion(text, present[index], lists[index] + ([] if present[index].value else [_KEEP_LIST]))
    if fresh := {index: texts for index, texts in lists.items() if index not in present}:
        yield insertion(text, field, fresh)


def _strip_phase(phase: Node) -> Iterator[TextEdit]:
    field = phase.members().get(_field_name(phase))
    if field is None:
        return
    lists = field.members().values()
    if lists and all(_is_our_list(each) and _KEEP_FIELD not in each.value for each in lists):
        if any(_KEEP_NULL in each.value for each in lists):
            yield TextEdit(field.start, field.end, "null")
        else:
            yield from removals(phase, lambda member: member.start == field.start)
        return
    yield from removals(field, _is_our_list)
    for each in lists:
        if isinstance(each.value, list) and not _is_our_list(each):
            yield from removals(each, lambda item: is_our_note(item.value))


def _is_our_list(node: Node) -> bool:
    texts = node.value
    return (
        isinstance(texts, list) and bool(texts) and all(map(is_our_note, texts)) and _KEEP_LIST not in texts
    )


def _has_room(present: object, wanted: int) -> bool:
    return isinstance(present, list) and len(present) + wanted <= _ROOM


def _holders(game: Node) -> list[Node]:
    return [deal for deal in listed(game, "deals") if _phases(deal)]


def _phases(deal: Node) -> list[Node]:
    """Those that can hold annotations."""
    return [
        phase
        for phase in listed(deal, "phases")
        if isinstance(phase.value, dict)
        and str(phase.value.get("type")) in _FIELDS
        and isinstance(phase.value.get(_field_name(phase)), dict | None)
    ]


def _field_name(phase: Node) -> str:
    """As the phase spells it, since version 1.0 has `play_annotations`."""
    name = _FIELDS[phase.value["type"]]
    return next((key for key in phase.value if key.replace("_", "").lower() == name.lower()), name)


EGN_FIELDS: Final = JsonStyle(_holders, _strip, _add)
