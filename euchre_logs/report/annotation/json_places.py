"""Find the games and deals of a JSON or JSON Lines text, and the deal that each note belongs to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from euchre_logs.files.source import NOTE_MARK
from euchre_logs.formats.json_positions import JsonSyntaxError, Node, parse_json
from euchre_logs.model.errors import UnreadableError
from euchre_logs.report.annotation.json_edits import TextEdit, apply_edits
from euchre_logs.report.annotation.lines import split_lines
from euchre_logs.report.annotation.notes import LogNote


class PlacedNote(NamedTuple):
    """`offset` is where its cause starts in the text; `texts` are the strings to store."""

    offset: int
    texts: list[str]


class JsonStyle(NamedTuple):
    """How a JSON format holds notes: in which parts of a game, and the edits that remove and add them."""

    holders: Callable[[Node], list[Node]]
    strip: Callable[[Node], Iterable[TextEdit]]
    add: Callable[[str, Node, Sequence[PlacedNote]], Iterable[TextEdit]]


class _Document(NamedTuple):
    """The whole text, or one line of JSON Lines."""

    first_line: int
    text: str
    games: list[Node]


def is_our_note(value: object) -> bool:
    return isinstance(value, str) and value.startswith(NOTE_MARK)


def listed(node: Node, name: str) -> list[Node]:
    """The items of an object's array, if it has one of that name."""
    member = node.members().get(name)
    return member.items() if member else []


def strip_json_notes(text: str, style: JsonStyle) -> str:
    return "".join(
        apply_edits(document.text, (edit for game in document.games for edit in style.strip(game)))
        for document in _documents(text)
    )


def add_json_notes(text: str, notes: Sequence[LogNote], style: JsonStyle) -> str:
    """Each note goes to the holder, mostly a deal, that its cause lies in; failing that, to a near one."""
    documents = _documents(text)
    usable = [each.first_line for each in documents if any(map(style.holders, each.games))]
    if notes and not usable:
        raise UnreadableError("no deal in it has a place for notes; `validate` lists the findings")
    notes_in = defaultdict(list)
    for note in notes:
        notes_in[usable[last_up_to(usable, note.span.line)]].append(note)
    return "".join(_with_notes(each, notes_in[each.first_line], style) for each in documents)


def _with_notes(document: _Document, notes: Sequence[LogNote], style: JsonStyle) -> str:
    if not notes:
        return document.text
    games = {game.start: holders for game in document.games if (holders := style.holders(game))}
    game_starts = list(games)
    line_starts = dict(
        enumerate(accumulate(map(len, split_lines(document.text)), initial=0), document.first_line)
    )
    placed = defaultdict(list)
    for note in notes:
        offset = line_starts.get(note.span.line, 0) + note.span.column - 1
        holders = games[game_starts[last_up_to(game_starts, offset)]]
        holder = holders[max(bisect_right(holders, offset, key=lambda each: each.start) - 1, 0)]
        if note.deal and not holder.start <= offset < holder.end:
            # A final score may be written above the deals that it sums up.
            holder, offset = holders[min(note.deal, len(holders)) - 1], len(document.text)
        placed[holder].append(PlacedNote(offset, [f"{NOTE_MARK} {line}" for line in note.lines]))
    edits = (edit for holder, its in placed.items() for edit in style.add(document.text, holder, its))
    return apply_edits(document.text, edits)


def last_up_to(starts: Sequence[int], position: int) -> int:
    """The index of the last start that is not past a position; else the first."""
    return max(bisect_right(starts, position) - 1, 0)


def _documents(text: str) -> list[_Document]:
    try:
        return [_Document(1, text, _games(parse_json(text)))]
    except JsonSyntaxError:
        documents = list(_json_lines(text))
        if not any(document.games for document in documents):
            raise
        return documents


def _json_lines(text: str) -> Iterator[_Document]:
    for number, line in enumerate(split_lines(text), 1):
        try:
            yield _Document(number, line, _games(parse_json(line)))
        except JsonSyntaxError:
            # A broken line is the reader's to report.
            yield _Document(number, line, [])


def _games(node: Node) -> list[Node]:
    members = node.members()
    if "deals" in members:
        return [node]
    inner = [members[name] for name in ("games", "gameData") if name in members] or node.items()
    return [game for each in inner for game in _games(each)]
