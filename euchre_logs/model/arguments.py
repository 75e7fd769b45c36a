"""Clear errors for a program that passes the wrong kind of thing."""

import reprlib
from collections.abc import Iterable, Mapping
from types import UnionType
from typing import Any, TypeAlias

Kinds: TypeAlias = type | UnionType


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    given = "None" if value is None else type(value).__name__
    if isinstance(value, str | bytes | int | float):
        given += f" {reprlib.repr(value)}"
    return TypeError(f"{name} must be {wanted}, not {given}")


def expect(name: str, value: object, kinds: Kinds, wanted: str) -> None:
    """Raises TypeError unless the value is of one of the kinds."""
    if not isinstance(value, kinds):
        raise wrong_type(name, value, wanted)


def tuple_of(name: str, items: object, kinds: Kinds, wanted: str) -> tuple[Any, ...]:
    """Any ordered iterable as a tuple. `wanted` describes one item."""
    if isinstance(items, str | bytes | Mapping | set | frozenset) or not isinstance(items, Iterable):
        raise wrong_type(name, items, "a list or tuple")
    kept = tuple(items)
    if not all(issubclass(kind, kinds) for kind in set(map(type, kept))):
        for index, item in enumerate(kept):
            expect(f"{name}[{index}]", item, kinds, wanted)
    return kept
