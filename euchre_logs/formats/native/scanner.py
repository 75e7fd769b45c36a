"""Walk through a JSON text of any size, holding one value at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from euchre_logs.files import limits
from euchre_logs.files.source import Source
from euchre_logs.formats.json_positions import (
    CUT_SHORT,
    LAST_COMMA,
    JsonSyntaxError,
    parse_json,
    why_misplaced,
)
from euchre_logs.model.span import Span

_NOT_SPACE: Final = re.compile(r"[^ \t\n\ufeff]")
_FIRST_CONTAINER: Final = re.compile(
    r'\{(?:\s*+"(?:[^"\\]|\\.)*+"\s*+:[^\[{,]*+,)*+\s*+"(\w+)"\s*+:\s*+[\[{]'
)
_AHEAD: Final = 4096
_DECODER: Final = json.JSONDecoder()
# A value that fails this near the end of the buffer may merely be cut off by it.
_CUT_OFF: Final = 16


class Fragment(NamedTuple):
    """The text of one value, and where it starts in the file."""

    text: str
    line: int
    column: int


class JsonScanner:
    def __init__(self, source: Source) -> None:
        self._chunks = source.chunks()
        self._buffer, self._at = "", 0
        self.line, self.column = 1, 1

    def peek(self) -> str:
        """The next character that is no space; empty at the end."""
        while not (found := _NOT_SPACE.search(self._buffer, self._at)):
            self._advance(len(self._buffer))
            if not self._fill(1):
                return ""
        self._advance(found.start())
        return found[0]

    def value(self) -> tuple[Any, Fragment]:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._at)
                if end + _CUT_OFF < len(self._buffer) or not self._grow():
                    break
            except (ValueError, RecursionError) as error:
                if not (self._may_be_cut_off(error) and self._grow()):
                    # The other parser explains the fault.
                    parse_json(self._buffer[self._at :], self.line, self.column)
                    raise self.error("this is not JSON") from None
        fragment = Fragment(self._buffer[self._at : end], self.line, self.column)
        limits.check_game_size(self.line, characters=len(fragment.text))
        self._advance(end)
        return value, fragment

    def holds_member(self, name: str) -> bool:
        """Whether the object that starts here has `name` as the first of its members to be a container."""
        if len(self._buffer) - self._at < _AHEAD:
            self._fill(_AHEAD)
        found = _FIRST_CONTAINER.match(self._buffer, self._at)
        return found is not None and found[1] == name

    def items(self) -> Iterator[None]:
        """Stops before each item of the array or object that starts here; the caller reads it."""
        closing = "]" if self.peek() == "[" else "}"
        self._advance(self._at + 1)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                comma = self.error(LAST_COMMA)
                self.expect(",")
                if self.peek() == closing:
                    raise comma
                yield
        self.expect(closing)

    def name(self) -> str:
        """The name of an object's member, and the colon after it."""
        if self.peek() != '"':
            raise self.unexpected("a name in double quotes")
        name: str = self.value()[0]
        self.expect(":")
        return name

    def expect(self, character: str) -> None:
        if self.peek() != character:
            raise self.unexpected(f'"{character}"')
        self._advance(self._at + 1)

    def unexpected(self, wanted: str) -> JsonSyntaxError:
        found = self.peek()
        return self.error((why_misplaced(found) or f"expected {wanted}") if found else CUT_SHORT)

    def error(self, reason: str) -> JsonSyntaxError:
        return JsonSyntaxError(reason, Span(self.line, self.column, self.line, self.column + 1))

    def _may_be_cut_off(self, error: Exception) -> bool:
        return isinstance(error, json.JSONDecodeError) and (
            error.pos + _CUT_OFF >= len(self._buffer) or error.msg.startswith("Unterminated")
        )

    def _grow(self) -> bool:
        """Doubling the buffer keeps the work on a long value in step with its length."""
        held = len(self._buffer) - self._at
        limits.check_game_size(self.line, characters=held - _CUT_OFF)
        return self._fill(min(held, limits.MAX_TEXT + 2 * _CUT_OFF - held))

    def _fill(self, wanted: int) -> bool:
        """Returns whether there was more. If not, offsets into the buffer still hold."""
        more = []
        for chunk in filter(None, self._chunks):
            more.append(chunk)
            wanted -= len(chunk)
            if wanted <= 0:
                break
        if more:
            self._buffer, self._at = "".join([self._buffer[self._at :], *more]), 0
        return bool(more)

    def _advance(self, to: int) -> None:
        if line_ends := self._buffer.count("\n", self._at, to):
            self.line += line_ends
            self.column = to - self._buffer.rindex("\n", self._at, to)
        else:
            self.column += to - self._at
        self._at = to
