"""Write another name, suit, number or side in the place of the old one."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from euchre_logs.editing.spellings import Row, Spellings, in_case_of, spellings_of, split_row, tables
from euchre_logs.editing.text import Draft, LineAt, Mention, mentions, whole_word
from euchre_logs.model.findings import Edit
from euchre_logs.model.span import Span

_DIGITS = r"(?:(?<![\w-])-)?(?<!\d)\d{1,9}"


def name_spellings(players: Sequence[str]) -> Spellings:
    """In full, as JSON escapes them, by one word or the first letters, and by the number of the seat."""
    ways = [
        players,
        [json.dumps(name)[1:-1] for name in players],
        *([name.split()[at] if name.strip() else name for name in players] for at in (0, -1)),
        *([name[:size] for name in players] for size in (3, 2, 1)),
        *([str(seat) for seat, _ in enumerate(players, first)] for first in (0, 1)),
    ]
    return Spellings(
        Row("name", {name: [word] for name, word in zip(players, way, strict=True)})
        for way in ways
        if len(set(way)) == len(players)
    )


def respelt(line_at: LineAt, span: Span, spellings: Spellings, old: str, new: str) -> Iterator[Draft]:
    found = mentions(line_at, span, whole_word(spellings.pattern(old)))
    # "Ada" is surer than "A" or "1".
    for mention in sorted(found, key=lambda each: (len(each.text) == 1, each.distance)):
        if text := spellings.respell(mention.text, old, new):
            yield (mention.written_as(text),)


def renumbered(line_at: LineAt, span: Span, old: int, new: int) -> Iterator[Draft]:
    """Last comes any other number in the span, moved by as much: a running total shows what it adds."""
    numbers, digits = spellings_of("numbers"), mentions(line_at, span, _DIGITS)
    words = mentions(line_at, span, whole_word(numbers.pattern(str(old))))
    exact = chain(
        ((each, str(new)) for each in digits if int(each.text) == old),
        ((each, numbers.respell(each.text, str(old), str(new)) or str(new)) for each in words),
    )
    moved = [(each, str(int(each.text) + new - old)) for each in digits if int(each.text) != old]
    choices = [*exact, *(choice for choice in moved if not choice[0].distance)]
    for mention, text in sorted(choices, key=lambda choice: choice[0].distance):
        if (old == 1) != (new == 1) and (unit := _unit_after(mention, plural=new != 1)):
            yield mention.written_as(text), unit
        yield (mention.written_as(text),)


def _unit_after(number: Mention, plural: bool) -> Edit | None:
    """Keeps "1 point" and "2 points" right."""
    following = re.compile(r" (\w+)").match(number.match.string, number.match.end())
    for one, many in map(split_row, tables()["pairs"]["units"]):
        if following and following[1].lower() == (one if plural else many):
            span = Span(number.line, following.start(1) + 1, number.line, following.end() + 1)
            return Edit(span, in_case_of(following[1], many if plural else one))
    return None


def opposites(line_at: LineAt, span: Span, kind: str) -> Iterator[Draft]:
    """The other of a pair of "sides" or "switches": "they" for "we", or "false" for "true"."""
    pairs = [split_row(pair) for pair in tables()["pairs"][kind]]
    pattern = whole_word("|".join(re.escape(word) for pair in pairs for word in pair))
    for mention in mentions(line_at, span, pattern):
        for word, other in chain(pairs, map(reversed, pairs)):
            if word.casefold() == mention.text.casefold():
                yield (
                    mention.written_as(other if word == mention.text else in_case_of(mention.text, other)),
                )
