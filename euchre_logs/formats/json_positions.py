"""JSON in which every value knows its place in the source.

The standard library's scanner does all the parsing. Places are worked out only for the parts that are
asked for, by scanning a container again and noting where each of its values starts and ends.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, Final

from euchre_logs.files.limits import MAX_EVENTS, MAX_NESTING, check_game_size, nested_too_deep
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.span import Span

CUT_SHORT: Final = "the text ends too early; is it cut off?"
LAST_COMMA: Final = "remove the comma after the last item"
_STRING: Final = r'"(?:[^"\\]++|\\.)*+"?'
_ALL_BUT_BRACKETS: Final = re.compile(rf'(?:{_STRING}|[^"\[\]{{}}]++)++', re.DOTALL)
_STRING_OR_BRACKET: Final = re.compile(rf"{_STRING}|[\[\]{{}}]", re.DOTALL)
_DEPTH_STEP: Final = {"[": 1, "{": 1, "]": -1, "}": -1}
_ESCAPE: Final = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|.)", re.IGNORECASE)
_GAP: Final = re.compile(r"[ \t\r\n,:]*")
_DECODER: Final = json.JSONDecoder()


class JsonSyntaxError(UnreadableError):
    """Text that is not JSON, or that JSON readers would not agree on."""

    def __init__(self, reason: str, span: Span) -> None:
        super().__init__(f"broken JSON at line {span.line}, column {span.column}: {reason}")
        self.reason, self.span = reason, span


class _Text:
    def __init__(self, text: str, line: int, column: int) -> None:
        self.text, self.first_line, self._first_column = text, line, column

    @cached_property
    def _line_starts(self) -> list[int]:
        return [1 - self._first_column, *(found.end() for found in re.finditer("\n", self.text))]

    def span(self, start: int, end: int) -> Span:
        starts = self._line_starts
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end) - 1
        return Span(
            first + self.first_line, start - starts[first] + 1, last + self.first_line, end - starts[last] + 1
        )

    def error(self, reason: str, offset: int) -> JsonSyntaxError:
        return JsonSyntaxError(reason, self.span(offset, offset + 1))


class Node:
    """A plain JSON `value` that lies from `start` to `end` in the text. `key` is its name in an object."""

    __slots__ = ("_text", "end", "key", "start", "value")

    def __init__(self, text: _Text, value: Any, start: int, end: int) -> None:
        self._text, self.value, self.start, self.end = text, value, start, end
        self.key: Node | None = None

    @property
    def span(self) -> Span:
        return self._text.span(self.start, self.end)

    @property
    def opening(self) -> Span:
        """The first character alone, for pointing at a container that may fill many lines."""
        return self._text.span(self.start, self.start + 1)

    @property
    def written(self) -> str:
        return self._text.text[self.start : self.end]

    def items(self) -> list["Node"]:
        """The values of an array; none for anything else."""
        return list(self._children()) if isinstance(self.value, list) else []

    def members(self) -> dict[str, "Node"]:
        """The values of an object by name; none for anything else. A repeated name is refused."""
        members: dict[str, Node] = {}
        children = self._children() if isinstance(self.value, dict) else iter(())
        for key, member in zip(children, children, strict=True):
            if key.value in members:
                raise self._text.error(f'"{key.value[:60]}" is given twice; keep one', key.start)
            member.key, members[key.value] = key, member
        return members

    def _children(self) -> Iterator["Node"]:
        if len(self.value) > MAX_EVENTS:
            check_game_size(self.opening.line, events=len(self.value))
        text = self._text.text
        end = self.start + 1
        while (start := _skip_gap(text, end)) < self.end - 1:
            value, end = _DECODER.raw_decode(text, start)
            yield Node(self._text, value, start, end)


def parse_json(text: str, line: int = 1, column: int = 1) -> Node:
    """The one value of a `text` that starts at this place in its file. Raises JsonSyntaxError."""
    source = _Text(text, line, column)
    _check_nesting(source)
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _explained(source, error) from None
    except ValueError:
        longest = max(re.finditer("[0-9]+", text), key=lambda digits: len(digits[0]))
        raise source.error("a number has too many digits", longest.start()) from None
    for escape in _ESCAPE.finditer(text):
        if escape[1]:
            raise source.error(f"{escape[0]} is half of a character", escape.start())
    return Node(source, value, _skip_gap(text, 0), len(text.rstrip()))


def _skip_gap(text: str, offset: int) -> int:
    gap = _GAP.match(text, offset)
    return gap.end() if gap else offset


def _check_nesting(source: _Text) -> None:
    brackets = _ALL_BUT_BRACKETS.sub("", source.text)
    if max(accumulate(map(_DEPTH_STEP.__getitem__, brackets)), default=0) <= MAX_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(source.text):
        depth += _DEPTH_STEP.get(token[0], 0)
        if depth > MAX_NESTING:
            raise nested_too_deep(source.span(*token.span()).line)


def why_misplaced(character: str) -> str | None:
    """The cause, for a character that editors and chat programs put into JSON."""
    if character in "“”„‘’'":
        return 'JSON needs straight double quotes (")'
    if character in "/#`":
        return "JSON has no comments or code fences; remove this one"
    if not character.isprintable() and character != "\n":
        name = (
            "a no-break space" if character == "\xa0" else f"the invisible character U+{ord(character):04X}"
        )
        return f"{name} is not allowed here"
    return None


def _explained(source: _Text, error: json.JSONDecodeError) -> JsonSyntaxError:
    before, found = source.text[: error.pos].rstrip(), source.text[error.pos : error.pos + 1]
    if not found:
        return source.error(CUT_SHORT, max(len(before) - 1, 0))
    if found in "]}" and before.endswith(","):
        return source.error(LAST_COMMA, len(before) - 1)
    if "trailing comma" in error.msg:  # from Python 3.13 on, the error stands at the comma
        return source.error(LAST_COMMA, error.pos)
    if reason := why_misplaced(found):
        return source.error(reason, error.pos)
    if not before and "{" in source.text:
        return source.error("text stands before the JSON; remove it", error.pos)
    if error.msg == "Extra data":
        return source.error("more text follows the end of the JSON", error.pos)
    reason = re.sub(" (starting )?at$", "", error.msg)
    return source.error(reason[0].lower() + reason[1:], error.pos)
