"""Add and remove parts of a JSON text, leaving every other character as it was."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from euchre_logs.formats.json_positions import Node


class TextEdit(NamedTuple):
    start: int
    end: int
    text: str = ""


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    pieces, done = [], 0
    for edit in sorted(edits, key=lambda edit: edit.start):
        pieces += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*pieces, text[done:]])


def insertion(text: str, container: Node, new: list[Any] | dict[str, Any], after: int = -1) -> TextEdit:
    """Put items in an array, or members in an object, after one child and laid out like its children."""
    children = _children(container)
    gap = _space_before(text, _start(children[-1])) if children else ""
    parts = (
        [f"{json.dumps(key)}: {_dump(value, gap)}" for key, value in new.items()]
        if isinstance(new, dict)
        else [json.dumps(value, ensure_ascii=False) for value in new]
    )
    if not children:
        return TextEdit(container.start + 1, container.start + 1, ", ".join(parts))
    end = children[after].end
    return TextEdit(end, end, "".join(f",{gap}{part}" for part in parts))


def removals(container: Node, unwanted: Callable[[Node], bool]) -> list[TextEdit]:
    """The inverse of `insertion`, for any of the children."""
    children = _children(container)
    first_kept = next((index for index, child in enumerate(children) if not unwanted(child)), None)
    if first_kept is None:
        return [TextEdit(container.start + 1, children[-1].end)] if children else []
    leading = [TextEdit(_start(children[0]), _start(children[first_kept]))] if first_kept else []
    return leading + [
        TextEdit(children[index - 1].end, children[index].end)
        for index in range(first_kept + 1, len(children))
        if unwanted(children[index])
    ]


def _children(container: Node) -> Sequence[Node]:
    return container.items() or list(container.members().values())


def _start(child: Node) -> int:
    return (child.key or child).start


def _space_before(text: str, offset: int) -> str:
    start = offset
    while text[start - 1] in " \t\r\n":
        start -= 1
    return text[start:offset]


def _dump(value: Any, gap: str) -> str:
    """On several lines where its neighbours each start a line."""
    if not gap.strip(" \t"):
        return json.dumps(value, ensure_ascii=False)
    indent = "\t" if gap.endswith("\t") else "  "
    return json.dumps(value, ensure_ascii=False, indent=indent).replace("\n", gap)
