"""Read our own JSON and JSON Lines, a game at a time, however they were laid out since."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, Final

from euchre_logs.files.source import Source
from euchre_logs.formats.json_positions import JsonSyntaxError, parse_json
from euchre_logs.formats.native.games import read_game, unreadable_game
from euchre_logs.formats.native.scanner import Fragment, JsonScanner
from euchre_logs.formats.native.writer import FORMAT, VERSION
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.pieces import GameText, Piece, gather
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game

_DOCUMENT: Final = re.compile(r'"games"\s*:\s*\[')
_WHOLE_LINE: Final = re.compile(r'\{\s*".*\}')


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    if _is_json_lines(source):
        return (_game_of_line(number, text, options) for number, text in _filled_lines(source))
    return _games_of_text(source, options)


def split(source: Source, size: int) -> Iterator[Piece] | None:
    if not _is_json_lines(source):
        return None
    return gather(source, (GameText([line]) for line in _filled_lines(source)), size)


def _filled_lines(source: Source) -> Iterator[tuple[int, str]]:
    # Files that were joined may each bring a byte order mark.
    return (
        (number, text.replace("\ufeff", " ", text[0] == "\ufeff"))
        for number, text in source.lines()
        if text.strip()
    )


def _is_json_lines(source: Source) -> bool:
    head = source.head().lstrip()
    if source.first_line > 1:
        return True
    if not head.startswith("{") or _DOCUMENT.search(head):
        return False
    first, *second = (text for _, text in islice(_filled_lines(source), 2))
    return bool(_WHOLE_LINE.fullmatch(first.strip())) or any(text.startswith('{"') for text in second)


def _game_of_line(number: int, text: str, options: ReadOptions) -> Game:
    """A broken line loses no other game."""
    try:
        node = parse_json(text, number)
        if isinstance(node.value, dict):
            _check_stamp(node.value, number)
        return read_game(node, options.rules)
    except JsonSyntaxError as error:
        return unreadable_game(text, f"broken JSON: {error.reason}", error.span)


def _games_of_text(source: Source, options: ReadOptions) -> Iterator[Game]:
    """Documents or single games, one after another or in an array."""
    # Sorted keys put the version last, and no game may be judged before it is known.
    stamp_first = re.match(r'\s*\{[^\[]*"version"', source.head()) is not None
    if not stamp_first:
        for _ in _fragments(JsonScanner(source)):
            pass
    for fragment in _fragments(JsonScanner(source)):
        yield read_game(parse_json(*fragment), options.rules)


def _fragments(scanner: JsonScanner) -> Iterator[Fragment]:
    while start := scanner.peek():
        for _ in scanner.items() if start == "[" else [None]:
            if scanner.peek() != "{":
                raise scanner.unexpected('"{", the start of a game or of a document')
            yield from _document_or_game(scanner)


def _document_or_game(scanner: JsonScanner) -> Iterator[Fragment]:
    line = scanner.line
    if not scanner.holds_member("games"):
        value, fragment = scanner.value()
        _check_stamp(value, line)
        yield fragment
        return
    members: dict[str, Any] = {}
    for _ in scanner.items():
        name = scanner.name()
        if name not in ("format", "version", "games", "$schema") or name in members:
            raise scanner.error('a document holds "format", "version" and "games", once each')
        if name == "games" and scanner.peek() == "[":
            members[name] = None
            yield from (scanner.value()[1] for _ in scanner.items())
        else:
            members[name] = scanner.value()[0]
        if name == "version":
            _check_stamp({"format": FORMAT} | members, line)
    _check_stamp(members, line)


def _check_stamp(members: Mapping[str, Any], line: int) -> None:
    version = members.get("version")
    if members.get("format") != FORMAT:
        raise UnreadableError(f'the JSON at line {line} lacks "format": "{FORMAT}"')
    if type(version) not in (int, float) or not 1 <= version < 10**9:  # type: ignore[operator]
        raise UnreadableError(f'the JSON at line {line} lacks a version number such as "version": {VERSION}')
    if version != VERSION:
        raise UnreadableError(
            f"this is {FORMAT} JSON version {version}, and this release reads version {VERSION}; "
            f"upgrade {FORMAT}"
        )
