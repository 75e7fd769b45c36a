"""Typed access to the fields of EGN. What is missing, of the wrong type or unknown becomes `Unread`."""

import json
import re
from typing import Final

from euchre_logs.formats.json_positions import Node
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.events import Event, Unread, UnreadTopic
from euchre_logs.model.span import Span

_KINDS: Final[dict[type, str]] = {
    bool: "true or false",
    int: "a whole number",
    str: "a string",
    list: "a list",
    dict: "an object",
}
_LARGEST: Final = 10**9
_QUOTED_LENGTH: Final = 60


def place(node: Node) -> Span:
    """Where a finding points: at the value, or at its opening bracket if it fills several lines."""
    span = node.span
    return span if span.line == span.end_line else node.opening


def quoted(node: Node) -> str:
    if isinstance(node.value, list | dict):
        return "[...]" if isinstance(node.value, list) else "{...}"
    text = json.dumps(node.value, ensure_ascii=False)
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "..."


def broken(node: Node, reason: str, about: UnreadTopic, hint: str = "") -> Unread:
    return Unread(quoted(node), reason, about, syntax=True, hint=hint, span=place(node))


def refusal(node: Node, reason: str) -> UnreadableError:
    return UnreadableError(f"line {node.opening.line}, column {node.opening.column}: {reason}")


def is_kind(node: Node, kind: type) -> bool:
    if kind is int:
        return type(node.value) in (int, float) and abs(node.value) < _LARGEST and node.value % 1 == 0
    return type(node.value) is kind


def _plain(name: str) -> str:
    """Version 1.0 writes `player_cards` where later ones write `playerCards`."""
    return name.replace("_", "").lower()


class Fields:
    """The members of one object, which `owner` names in messages. Problems are appended to `events`."""

    def __init__(self, node: Node, owner: str, events: list[Event]) -> None:
        self.node, self._owner, self._events = node, owner, events
        self._members: dict[str, Node] = {}
        self._unused = node.members()
        for name, member in self._unused.items():
            self._members.setdefault(_plain(name), member)

    def raw(self, name: str) -> Node | None:
        """The member, whatever its type. A null counts as left out."""
        member = self._members.get(_plain(name))
        if member is None or member.key is None:
            return None
        self._unused.pop(member.key.value, None)
        return None if member.value is None else member

    def get(self, name: str, kind: type, about: UnreadTopic, *, required: bool = False) -> Node | None:
        member = self.raw(name)
        if member is None:
            if required:
                reason = f'{self._owner} has no "{name}"'
                hint = f'Add "{name}", which is {_KINDS[kind]}.'
                self._events.append(Unread("{...}", reason, about, True, hint, self.node.opening))
            return None
        if is_kind(member, kind):
            return member
        self._events.append(broken(member, f'"{name}" must be {_KINDS[kind]}, not {quoted(member)}', about))
        return None

    def need(self, name: str, kind: type) -> Node:
        """A member without which nothing can be read."""
        member = self.raw(name)
        if member is None:
            raise refusal(self.node, f'{self._owner} has no "{name}"')
        if not is_kind(member, kind):
            raise refusal(member, f'"{name}" must be {_KINDS[kind]}, not {quoted(member)}')
        return member

    def items(self, name: str, about: UnreadTopic, *, required: bool = False) -> list[Node]:
        member = self.get(name, list, about, required=required)
        return member.items() if member else []

    def flag(self, name: str, about: UnreadTopic) -> Node | None:
        """The member, if it is true."""
        member = self.get(name, bool, about)
        return member if member and member.value else None

    def texts(self) -> dict[str, str]:
        """Take the members not yet asked for that are plain values, as text."""
        plain = [name for name, member in self._unused.items() if not isinstance(member.value, list | dict)]
        values = {name: self._unused.pop(name).value for name in plain}
        return {
            name: value if isinstance(value, str) else json.dumps(value)
            for name, value in values.items()
            if value not in (None, "")
        }

    def warn_of_unknown(self, about: UnreadTopic = "other") -> None:
        """Members that nobody asked for may change the game, unless they are empty or switched off."""
        for name, member in self._unused.items():
            if member.value and member.key and not name.startswith("$"):
                reason = (
                    f"{self._owner} has the unknown field {quoted(member.key)}, which may change the game"
                )
                hint = "Correct its spelling, or remove it."
                self._events.append(Unread(quoted(member.key), reason, about, False, hint, member.key.span))


def check_file_type(fields: Fields, file_type: str, newest: tuple[int, int]) -> None:
    """Refuse another kind of file, and a version whose meaning is not known."""
    kind, version = fields.raw("fileType"), fields.raw("version")
    if kind and kind.value != file_type:
        raise refusal(kind, f'"fileType" is {quoted(kind)}, where "{file_type}" was expected')
    known = f"{newest[0]}.{newest[1]}"
    if version is None:
        raise refusal(fields.node, f'there is no "version"; add one, such as "version": "{known}"')
    number = re.match(r"v?([1-9][0-9]{0,8})(?:\.([0-9]{1,9}))?", str(version.value))
    if number is None:
        raise refusal(version, f'"version" must be a number such as "{known}", not {quoted(version)}')
    if (int(number[1]), int(number[2] or 0)) > newest:
        raise UnreadableError(
            f"{file_type} {number[0]} is newer than {known}, the latest that is read;"
            f" save it as {known}, or upgrade euchre-logs"
        )
