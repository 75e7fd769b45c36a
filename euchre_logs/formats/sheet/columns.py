"""What each column of a sheet means, by the words of its header and by what its cells hold."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.names import Roster, name_key
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.span import Span

_SAMPLE: Final = 200  # filled cells that are looked at to tell what a column holds
_MOSTLY: Final = 0.7  # a few slips of the pen do not change it
_WORD: Final = re.compile(r"\d+|[A-ZÅÄÖ]+(?![^\W\d_A-ZÅÄÖ])|[^\W\d_][^\W\d_A-ZÅÄÖ]*")
IGNORED: Final = "ignore"


class Field(NamedTuple):
    """One table under [fields] in a file of synonyms; columns.toml explains its keys."""

    name: str
    words: frozenset[str]
    holds: re.Pattern[str] | None
    numbered: bool | None
    sided: bool | None


class Vocabulary(NamedTuple):
    fields: tuple[Field, ...]
    sides: Mapping[str, tuple[int, int | None]]
    numbers: Mapping[str, int]
    fillers: frozenset[str]
    kinds: Mapping[str, str]


@dataclass(frozen=True)
class Column:
    """`field` is None for a column that is left out. `side` is 0 or 1. `number` is the 3 of "Hand 3".

    `role` is "winner" or "loser" where that is what makes it a side's, or a figure's place in a cell of two.
    """

    index: int
    header: Cell
    field: str | None = None
    side: int | None = None
    number: int | None = None
    role: str | None = None

    def text(self, row: Row) -> str:
        """The text of `cell`, without the cost of finding its place."""
        return row.texts[self.index] if self.index < len(row.texts) else ""

    def cell(self, row: Row) -> Cell:
        """This column's cell, which is an empty one at the end of a row that is too short."""
        if self.index < len(row.texts):
            return Cell(row.texts[self.index], row.span_at(self.index))
        end = row.span_at(len(row.texts) - 1)
        return Cell("", Span(end.end_line, end.end_column, end.end_line, end.end_column))


@dataclass(frozen=True)
class Block:
    """Rows under one header, less the empty ones. `above` are the titles and text since the last block.

    `totals` are rows that sum up others. `chosen` is what `--column` says: a header for a field.
    `roster` is shared by all blocks of a file. `earlier` is what stands above the blocks before this one.
    """

    page: str
    columns: tuple[Column, ...]
    rows: Sequence[Row]
    above: tuple[Row, ...] = ()
    totals: tuple[Row, ...] = ()
    header_number: int = 0  # of the header's row; of the lower, if it has two
    earlier: tuple[Row, ...] = ()
    chosen: Mapping[str, str] = field(default_factory=dict)
    roster: Roster = field(default_factory=Roster)

    def read_with(self, *synonym_files: str) -> "Block":
        """The block with its columns named by these files of synonyms; the first to know a header wins."""
        words = vocabulary(*synonym_files)
        return replace(self, columns=tuple(self._named(column, words) for column in self.columns))

    def renamed(self, *changed: Column) -> "Block":
        """The block with these in the place of the columns that have their indexes."""
        by_index = {column.index: column for column in changed}
        return replace(self, columns=tuple(by_index.get(each.index, each) for each in self.columns))

    def unnamed(self, *kinds: str) -> list[Column]:
        """The columns without a field that hold these kinds of cell."""
        return [column for column in self.columns if column.field is None and self.holds(column, *kinds)]

    def all(self, *fields: str, side: int | None = None) -> list[Column]:
        """The columns of these fields, from the left; with `side`, only that side's."""
        return [each for each in self.columns if each.field in fields and side in (None, each.side)]

    def one(self, field: str, side: int | None = None) -> Column | None:
        """The column of a field, if it has one. Raises UnreadableError if it has several."""
        found = self.all(field, side=side)
        if len(found) > 1:
            headers = " and ".join(f'"{column.header.text}"' for column in found)
            likeliest = max(found, key=lambda column: field in header_words(column.header.text))
            raise self.refusal(f"{headers} could each be the {field}", field, likeliest)
        return found[0] if found else None

    def sample(self, column: Column) -> list[str]:
        """The first texts in a column that are not empty."""
        return list(islice(filter(None, (column.text(row) for row in self.rows)), _SAMPLE))

    def holds(self, column: Column, *kinds: str) -> bool:
        """Whether the column has cells, and most are of these [kinds] of columns.toml."""
        texts = self.sample(column)
        return bool(texts) and _mostly(_pattern(vocabulary().kinds, kinds), texts)

    def refusal(self, cause: str, field: str = "", column: Column | None = None) -> UnreadableError:
        """The error for an unsettled column, with a flag if there is a column that it could name."""
        place = f'on "{self.page}", ' if self.page else ""
        spare = any(each.field is None and each.header.text and self.sample(each) for each in self.columns)
        header = column.header.text if column else "HEADER" if spare else ""
        if not (field and header):
            return UnreadableError(place + cause)
        return UnreadableError(
            f'{place}{cause}; say which column is meant, as in --column "{field}={header}"'
        )

    def check_names_are_given(self, *fields: str) -> None:
        """Raises UnreadableError if these fields have columns, and all are empty."""
        columns = self.all(*fields)
        if columns and not any(map(self.sample, columns)):
            raise self.refusal(f'the column "{columns[0].header.text}" is empty, so it names nobody')

    def account(self) -> tuple[str, ...]:
        """For `Game.inferred`: what each column was taken for, and which were left out."""
        groups: dict[str | None, list[str]] = {}
        for column in self.columns:
            if column.header.text or self.sample(column):
                meaning = column.field if column.field != IGNORED else None
                if meaning and column.side is not None:
                    meaning += f" of side {column.side + 1}"
                groups.setdefault(meaning, []).append(f'"{column.header.text or column.index + 1}"')
        left_out = groups.pop(None, None)
        taken = "; ".join(f"{', '.join(headers)} as {meaning}" for meaning, headers in groups.items())
        return (f"columns {taken}", *([f"columns left out: {', '.join(left_out)}"] if left_out else []))

    def _named(self, column: Column, words: Vocabulary) -> Column:
        blank = Column(column.index, column.header)
        for wanted, header in self.chosen.items():
            if name_key(column.header.text) in map(name_key, [header, *header.split(",")]):
                return _as_chosen(blank, wanted, words)
        texts = self.sample(column)
        headers = {name_key(each.header.text) for each in self.columns if each.header.text}
        # Only beside N and E are these letters seats.
        seats = {"s": "south", "w": "west"} if {"n", "e"} <= headers else {}
        for meaning, side, number in meanings(
            seats.get(name_key(column.header.text), column.header.text), words
        ):
            if name_key(self.chosen.get(meaning.name, "")) in headers:
                continue
            if meaning.holds is None or _mostly(meaning.holds, texts):
                return replace(blank, field=meaning.name, side=side, number=number)
        return blank


def header_words(text: str) -> list[str]:
    """The words of a header in lower case, with camelCase, snake_case and "H1" taken apart."""
    text = re.sub(r"['’]s\b|(?<=\d)(?:st|nd|rd|th|:[ae])\b", "", text, flags=re.IGNORECASE)
    text = re.sub(r"\b([NEÖ])\s?[-/&]\s?([SWV])\b", r"\1\2", text)
    return [word.casefold() for word in _WORD.findall(text)]


def meanings(header: str, words: Vocabulary) -> Iterator[tuple[Field, int | None, int | None]]:
    """Each field that a header may name, with its side and number, the likeliest first."""
    unbracketed = re.sub(r"\(.*\)|\[.*\]", " ", header)
    for text in dict.fromkeys((header, unbracketed, unbracketed.rpartition(": ")[2])):
        whole = header_words(text)
        if not whole and "#" not in text:
            continue
        rest, side, number = _take_apart(whole, words)
        bare = [word for word in rest if word not in words.fillers]
        for phrase, place in ((whole, (None, None)), (rest, (side, number)), (bare, (side, number))):
            for meaning in words.fields:
                if (
                    " ".join(phrase) in meaning.words
                    and meaning.sided in (None, place[0] is not None)
                    and meaning.numbered in (None, place[1] is not None)
                ):
                    yield meaning, *place


def _take_apart(whole: list[str], words: Vocabulary) -> tuple[list[str], int | None, int | None]:
    """A header's other words, side and number. Of two numbers ("Team 2 player 1") the first is a side."""
    rest, side, numbers = [], None, []
    for word in whole:
        if word in words.sides and side is None:
            side, seat = words.sides[word]
            numbers += [seat] if seat else []
        elif word.isdecimal() or word in words.numbers:
            numbers.append(words.numbers.get(word) or int(word[:9]))
        else:
            rest.append(word)
    if side is None and len(numbers) == 2 and numbers[0] in (1, 2):
        side = numbers.pop(0) - 1
    return (rest, side, numbers[0] if numbers else None) if len(numbers) <= 1 else (whole, None, None)


def _as_chosen(column: Column, wanted: str, words: Vocabulary) -> Column:
    """The column as `--column` has it, with the side or number of the field ("score2") or the header."""
    rest, side, number = _take_apart(header_words(wanted), words)
    if any(meaning.name == wanted for meaning in words.fields):
        rest, side, number = [wanted], None, None
    if side is None and number is None:
        _, side, number = _take_apart(header_words(column.header.text), words)
    return replace(column, field="-".join(rest), side=side, number=number)


def _mostly(pattern: re.Pattern[str], texts: list[str]) -> bool:
    return sum(bool(pattern.fullmatch(text)) for text in texts) >= _MOSTLY * len(texts)


def _pattern(kinds: Mapping[str, str], names: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{kinds[name]})" for name in names), re.IGNORECASE)


@cache
def vocabulary(*synonym_files: str) -> Vocabulary:
    """The fields of these files, in order, and then those of columns.toml."""
    tables = [
        tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))
        for name in (*synonym_files, "columns.toml")
    ]

    def merged(key: str) -> dict:  # type: ignore[type-arg]
        return {name: value for table in reversed(tables) for name, value in table.get(key, {}).items()}

    kinds = merged("kinds")
    fields = tuple(
        Field(
            entry.get("field", name),
            frozenset(phrase.strip() for phrase in entry["words"].split(",")),
            _pattern(kinds, entry["holds"]) if "holds" in entry else None,
            entry.get("numbered"),
            entry.get("sided"),
        )
        for table in tables
        for name, entry in table.get("fields", {}).items()
    )
    sides = {
        word: (entry["side"], entry.get("number"))
        for entry in merged("sides").values()
        for word in entry["words"].split()
    }
    numbers = {word: int(number) for number, words in merged("numbers").items() for word in words.split()}
    fillers = frozenset(word for table in tables for word in table.get("fillers", "").split())
    return Vocabulary(fields, sides, numbers, fillers, kinds)
