"""Cut a transcript into statements, and the statements into games and deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile
from typing import Final, NamedTuple
from unicodedata import normalize

from lark import Token, Tree, UnexpectedInput

from euchre_logs.files.limits import check_game_size
from euchre_logs.files.source import Source
from euchre_logs.formats.grammars import load_parser
from euchre_logs.formats.text_lines import joined, line_span, plain_lines
from euchre_logs.model.cards import RANKS
from euchre_logs.model.span import Span

PLAYS: Final = ("lead", "follow")
BIDS: Final = ("passes", "orders")
OPENING: Final = ("hand_number", "dealer", "up_card")
_RANK_WORDS: Final = "two three four five six seven eight nine ten jack queen king ace"
_RANKS: Final = dict(zip(_RANK_WORDS.split(), RANKS, strict=True))
_LONGEST_LINE: Final = 1000
_STRATEGIES: Final = ("simple", "human")
# A copy from a terminal shows what the player typed. The simulator then prints what came of it.
_TYPED_ANSWER: Final = re.compile("-?[0-9]|pass|spades|hearts|clubs|diamonds", re.IGNORECASE)
# At the top of a file, a line with none of these is a title.
_OF_A_RUN: Final = re.compile(
    r"shuf|\b(spades|hearts|clubs|diamonds|deals|passes|error)\b|<{7}", re.IGNORECASE
)
_CONFLICT_START, _CONFLICT_MIDDLE, _CONFLICT_END = "<" * 7, "=" * 7, ">" * 7


class PrintedLine(NamedTuple):
    """`kind` is a rule of the grammar, "unread", or "conflict" for the second side of a merge conflict.

    `value` is its card or suit. `text` is the whole line.
    """

    kind: str
    names: tuple[str, ...]
    value: str
    number: int
    text: str
    span: Span


@dataclass
class Transcript:
    """One run of the simulator. `preamble` is what precedes the first deal."""

    command: PrintedLine | None = None
    preamble: list[PrintedLine] = field(default_factory=list)
    deals: list[list[PrintedLine]] = field(default_factory=list)


def transcripts(source: Source) -> Iterator[Transcript]:
    run, seen, size, last_hand = Transcript(), set[str](), 0, None
    for statement in dropwhile(_is_title, _statements(source)):
        kind = statement.kind
        restarts = kind == "hand_number" and statement.number == 0 and (last_hand or "game_winner" in seen)
        if run.deals and (kind == "command" or restarts):
            yield run
            run, seen, size, last_hand = Transcript(), set(), 0, None
        if kind == "hand_number":
            last_hand = statement.number
        if kind == "command":
            run.command = statement
            continue
        if _opens_deal(kind, seen) if run.deals else kind not in ("unread", "conflict"):
            run.deals.append([])
            seen = set()
        (run.deals[-1] if run.deals else run.preamble).append(statement)
        seen.add(kind)
        size += 1
        check_game_size((run.deals or [run.preamble])[0][0].span.line, deals=len(run.deals), events=size)
    if run.deals:
        yield run


def _is_title(statement: PrintedLine) -> bool:
    return statement.kind == "unread" and not _OF_A_RUN.search(statement.text)


def _opens_deal(kind: str, seen: set[str]) -> bool:
    """Any of a deal's first three lines opens it, since the others may be misspelt."""
    if kind == "hand_number":
        return kind in seen or not seen.isdisjoint(BIDS + PLAYS)
    return kind in OPENING and not seen.isdisjoint(PLAYS)


def _statements(source: Source) -> Iterator[PrintedLine]:
    """Of a merge conflict the first side is read, and the second only if it is a run of its own."""
    in_conflict, second_side = False, list[PrintedLine]()
    found: list[PrintedLine] = []
    for number, line in plain_lines(source):
        text = line.strip()
        if found and found[-1].kind.endswith("_prompt") and _TYPED_ANSWER.fullmatch(text):
            continue
        found = [
            PrintedLine(kind, names, value, figure, text, Span(number, start, number, end))
            for kind, names, value, figure, start, end in (_parse(line) if len(line) < _LONGEST_LINE else ())
        ] or [PrintedLine("unread", (), "", 0, text, line_span(number, line))]
        in_conflict = in_conflict or text.startswith(_CONFLICT_START)
        if not second_side and not (in_conflict and text == _CONFLICT_MIDDLE):
            yield from found
            continue
        second_side += found
        check_game_size(second_side[0].span.line, events=len(second_side))
        if text.startswith(_CONFLICT_END):
            yield from _second_side(second_side)
            in_conflict, second_side = False, []
    yield from second_side


def _second_side(statements: list[PrintedLine]) -> list[PrintedLine]:
    marker, first = statements[:2]
    if first.kind == "command" or (first.kind == "hand_number" and first.number == 0):
        return statements
    return [marker._replace(kind="conflict", span=joined(marker.span, statements[-1].span))]


@lru_cache(maxsize=4096)
def _parse(line: str) -> tuple[tuple[str, tuple[str, ...], str, int, int, int], ...]:
    """A game has a few hundred different lines, and repeats them."""
    try:
        tree = load_parser("eecs280.lark", keep_all_tokens=True).parse(line)
    except UnexpectedInput:
        return ()
    found = []
    for part in tree.children:
        assert isinstance(part, Tree)
        tokens = [token for token in part.children if isinstance(token, Token)]
        names = tuple(normalize("NFC", token.value) for token in tokens if token.type == "NAME")
        if part.data == "command":
            names = _players(names)
        value = next((_value(token) for token in tokens if token.type in ("CARD", "SUIT")), "")
        numbers = (token.split()[-1] for token in tokens if token.type in ("NUMBER", "HAND_NUMBER"))
        start, end = tokens[0].column or 1, tokens[-1].end_column or 1
        found.append((str(part.data), names, value, int(next(numbers, 0)), start, end))
    return tuple(found)


def _players(arguments: tuple[str, ...]) -> tuple[str, ...]:
    """The names, less their strategies and any redirection that a shell's command line shows."""
    count = next((at for at, word in enumerate(arguments) if re.match(r"2?[<>|]", word)), len(arguments))
    words = arguments[:count]
    return words[::2] if count == 8 or all(word.lower() in _STRATEGIES for word in words[1::2]) else words


def _value(token: Token) -> str:
    *rank, suit = token.lower().split()
    return (_RANKS[rank[0]] if rank else "") + suit[0].upper()
