"""Rows of a JSON list of flat objects, under a header made of their keys."""

from collections.abc import Iterator

from euchre_logs.files.source import Source
from euchre_logs.formats.json_positions import Node, parse_json
from euchre_logs.formats.shapes import OTHER_JSON
from euchre_logs.model.cells import Cell, Row, plain
from euchre_logs.model.errors import UnreadableError


def rows(source: Source) -> Iterator[Row]:
    """The header is row 0, so that each object has its number in the list."""
    items = parse_json(source.text()).items()
    if not items or not all(_is_flat(item.value) for item in items):
        raise UnreadableError(OTHER_JSON)
    header: dict[str, Cell] = {}
    for item in items:
        if not item.value.keys() <= header.keys():
            for name, member in item.members().items():
                header.setdefault(name, Cell(name.strip(), (member.key or member).span))
    yield Row.of(0, tuple(header.values()))
    for number, item in enumerate(items, 1):
        members = item.members()
        yield Row.of(number, tuple(_cell(members.get(name), item) for name in header))


def _is_flat(item: object) -> bool:
    return isinstance(item, dict) and not any(
        isinstance(part, dict | list)
        for value in item.values()
        for part in (value if isinstance(value, list) else (value,))
    )


def _cell(member: Node | None, item: Node) -> Cell:
    return Cell(_text(member.value), member.span) if member else Cell("", item.opening)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case list():
            return " & ".join(map(_text, value))
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
    return plain(str(value))
