"""Cut a Trickster file into records, and a record into tags with the rows under them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from itertools import dropwhile
from typing import Final, NamedTuple

from lark import Token, Tree, UnexpectedInput

from euchre_logs.files.limits import check_game_size
from euchre_logs.files.source import Source
from euchre_logs.formats.grammars import load_parser
from euchre_logs.formats.text_lines import joined, line_span, plain_lines
from euchre_logs.model.cards import JOKER
from euchre_logs.model.events import Event, Unread, UnreadTopic
from euchre_logs.model.span import Span

REPEATING: Final = ("cardsadded", "cardsremoved", "cardspassed")
# What each tag holds that bears on the game. A broken line that is nearly one of these casts that doubt.
_TOPICS: Final[dict[str, UnreadTopic]] = {
    "gameoptionsjson": "game",
    "dealer": "dealer",
    "auction": "bids",
    "play": "deal",
    **dict.fromkeys(("deal", "undealt", *REPEATING), "cards"),
    **dict.fromkeys(("gamescores", "declarer", "contract"), "other"),
}
_STARTS: Final = ("line", "deal", "cards", "moved", "passed", "scores", "seat", "card", "bid")
_BANNER: Final = re.compile(r"%\s*P[BT]N\b", re.IGNORECASE)
_LONGEST_LINE: Final = 10_000
_SEATS: Final = "NESW"


class LinePart(NamedTuple):
    """A piece of one line."""

    text: str
    span: Span

    def part(self, token: Token) -> "LinePart":
        start = self.span.column + (token.start_pos or 0)
        return LinePart(str(token), Span(self.span.line, start, self.span.line, start + len(token)))

    def tokens(self, rule: str) -> list[Token] | None:
        """The text as a rule of the grammar; None if it is not one."""
        tree = _parse(self.text, rule) if len(self.text) <= _LONGEST_LINE else None
        return None if tree is None else [token for token in tree.children if isinstance(token, Token)]


@dataclass
class PbnTag:
    name: str
    value: LinePart
    rows: list[list[LinePart]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return re.sub(r'\\(["\\])', r"\1", self.value.text)


@dataclass
class Record:
    """`tags` are by lower-case name. `problems` are lines that are no tag and belong to none."""

    span: Span
    tags: dict[str, PbnTag] = field(default_factory=dict)
    moves: list[PbnTag] = field(default_factory=list)
    problems: list[Event] = field(default_factory=list)


def seat_of(letter: str) -> int:
    return _SEATS.index(letter.upper())


def card_of(text: str) -> str:
    """Suit comes first, so "HJ" is a jack and "JH" a joker."""
    return JOKER if text[0] in "Jj" else (text[1] + text[0]).upper()


def broken(piece: LinePart, reason: str, about: UnreadTopic, hint: str = "") -> Unread:
    return Unread(piece.text, reason, about, True, hint, piece.span)


def records(source: Source) -> Iterator[Record]:
    """A record starts at its banner, or where a tag comes again."""
    record: Record | None = None
    rows: list[list[LinePart]] | None = None
    size = 0
    for number, line in dropwhile(_is_title, plain_lines(source)):
        piece = LinePart(line.strip(), line_span(number, line))
        banner = _BANNER.match(piece.text)
        if piece.text.startswith(("%", ";")) and not banner:
            continue
        tag, cells = (None, []) if banner else _read_line(piece)
        if record is None or (record.tags and (banner or (tag and tag.name.lower() in record.tags))):
            if record:
                yield record
            record, rows, size = Record(piece.span), None, 0
        record.span = joined(record.span, piece.span)
        size += len(cells) + 1
        check_game_size(record.span.line, events=size)
        if tag:
            rows = _add(record, tag)
        elif cells and rows is not None:
            rows.append(cells)
        elif not banner:
            record.problems.append(stray(piece))
            # Rows after a broken tag are not those of the tag before it.
            rows = [] if piece.text.startswith("[") else None
    if record and record.tags:
        yield record


def _is_title(line: tuple[int, str]) -> bool:
    return not (_BANNER.match(line[1].strip()) or any(mark in line[1] for mark in '["'))


def _add(record: Record, tag: PbnTag) -> list[list[LinePart]] | None:
    """Returns the list for the rows that follow, if the tag has any."""
    name = tag.name.lower()
    if name in REPEATING:
        record.moves.append(tag)
    elif name not in _TOPICS and (topic := _topic(name) or ("cards" if _names_cards(tag) else None)):
        reason = f"the tag {tag.name} is not known, and may change the game"
        record.problems.append(Unread(tag.name, reason, topic, span=tag.value.span))
        return []
    else:
        record.tags[name] = tag
    return tag.rows if name in ("auction", "play") else None


def _names_cards(tag: PbnTag) -> bool:
    return bool(tag.value.tokens("moved") or tag.value.tokens("passed"))


def _topic(name: str) -> UnreadTopic | None:
    nearest = get_close_matches(name.lower()[:40], _TOPICS, n=1, cutoff=0.85)
    return _TOPICS[nearest[0]] if nearest else None


def stray(piece: LinePart) -> Unread:
    if name := re.match(r"\[\s*(\w*)", piece.text):
        about = _topic(name[1]) or "other"
        return broken(piece, "this tag cannot be read", about, 'A tag is written as [Name "value"].')
    reason = "this line is no tag, and no row of the auction or the play"
    return Unread(piece.text, reason, hint="Start a comment with %.", span=piece.span)


def _read_line(piece: LinePart) -> tuple[PbnTag | None, list[LinePart]]:
    tokens = piece.tokens("line") or []
    if not tokens or tokens[0].type == "CELL":
        return None, [piece.part(token) for token in tokens]
    text, (line, column, _, end) = piece.part(tokens[1])
    return PbnTag(str(tokens[0]), LinePart(text[1:-1], Span(line, column + 1, line, end - 1))), []


@lru_cache(maxsize=256)
def _parse(text: str, rule: str) -> Tree[Token] | None:
    try:
        return load_parser("trickster.lark", start=_STARTS).parse(text, start=rule)
    except UnexpectedInput:
        return None
