"""When and where a row was played: its date, week, round, game and table, from its cells or the headings."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Final, NamedTuple

from dateutil import parser

from euchre_logs.formats.sheet.columns import Block, vocabulary
from euchre_logs.formats.sheet.grid import Row

_COUNTED: Final = ("week", "round", "game", "table")
_DITTO: Final = "\"'”〃-–—"
_NORDIC_MONTHS: Final = (
    "januari tammikuuta, februari helmikuuta, mars maaliskuuta, huhtikuuta, maj toukokuuta, juni kesäkuuta, "
    "juli heinäkuuta, augusti elokuuta, syyskuuta, okt oktober lokakuuta, marraskuuta, joulukuuta"
)


class _Months(parser.parserinfo):
    MONTHS = [  # noqa: RUF012
        (*english, *nordic.split())  # type: ignore[misc]
        for english, nordic in zip(parser.parserinfo.MONTHS, _NORDIC_MONTHS.split(","), strict=True)
    ]


_MONTH: Final = "|".join(name for names in _Months.MONTHS for name in names)
_DAY: Final = r"\d{1,2}(?:st|nd|rd|th|\.)?"
_DATE: Final = re.compile(
    r"(?i)\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)\b"
    rf"|(?:{_DAY}[ -](?:of )?(?:{_MONTH})\b\.?|(?:{_MONTH})\.? {_DAY}(?!\d))(?:,? \d{{4}}|-\d{{2,4}})?)"
)
# Before the date on which a file was made, which is no night's.
_OF_THE_FILE: Final = re.compile(r"(?i)\b(?:exported|printed|generated|updated|saved|utskriven|tulostettu)\b")


class Occasion(NamedTuple):
    """Each part is empty where the sheet does not give it."""

    page: str = ""
    date: str = ""
    week: str = ""
    round: str = ""
    game: str = ""
    table: str = ""

    def tags(self) -> dict[str, str]:
        """For `Game.tags`. Games that are numbered at each table are rounds."""
        week = f"Week {self.week}" if self.week.isdecimal() else self.week
        tags = {
            "date": self.date,
            "night": self.date or week or self.page,
            "round": self.round or (self.game if self.table else ""),
            "table": self.table,
        }
        return {name: value for name, value in tags.items() if value}


def occasions(block: Block) -> Iterator[tuple[Row, Occasion]]:
    """Each row with its occasion. An empty cell, a dash or a ditto mark repeats the one above it."""
    current = headed(block)
    columns = {name: found[0] for name in ("date", *_COUNTED) if (found := block.all(name))}
    day_first = _is_day_first(block.sample(columns["date"])) if "date" in columns else None
    given: dict[str, str] = {}
    for row in block.rows:
        above, given = (
            given,
            {name: text for name, column in columns.items() if (text := column.text(row)).strip(_DITTO)},
        )
        for name, text in given.items() - above.items():
            value = iso_date(text, day_first) if name == "date" else _counted(text).get(name, text)
            current = current._replace(**{name: value})
        yield row, current


def headed(block: Block) -> Occasion:
    """What the page's name and the text above a block say. A page named for a round is no night."""
    titles = [" ".join(cell.text for cell in row.cells if cell.text) for row in block.above]
    found: dict[str, str] = {}
    for text in (block.page, *titles):
        if (date := _DATE.search(text)) and not _OF_THE_FILE.search(text, 0, date.start()):
            found["date"] = iso_date(date[0], None)
        found |= _counted(_DATE.sub("", text))
    is_night = not _counted(block.page) and not re.fullmatch(r"(?i)(sheet|blad|taul)\w* ?\d*", block.page)
    return Occasion(block.page if is_night else "", **found)


def is_heading(text: str) -> bool:
    """Whether a line names a round, a table, a night or the like, and little else."""
    return bool(_counted(text) or _DATE.search(text)) and len(_DATE.sub("", text).split()) <= 5


def iso_date(text: str, day_first: bool | None) -> str:
    """The date in a text as YYYY-MM-DD; as written where it has no year, or day and month may be swapped."""
    found = _DATE.search(text)
    if not found:
        return text
    orders = (False, True) if day_first is None else (day_first,)
    readings = {_parsed(found[0], order, year) for order in orders for year in (2000, 2004)}
    return (readings.pop() if len(readings) == 1 else None) or found[0]


@lru_cache(maxsize=1024)
def _parsed(text: str, day_first: bool, default_year: int) -> str | None:
    day_first = not text[:4].isdecimal() and (day_first or "." in text)
    with suppress(ValueError, OverflowError):
        moment = parser.parse(text, _Months(), dayfirst=day_first, default=datetime(default_year, 1, 1))
        return moment.date().isoformat()
    return None


def _is_day_first(texts: Sequence[str]) -> bool | None:
    """What the dates with a day past the 12th show of the whole column."""
    pairs = (re.search(r"(?<![\d/-])(\d\d?)[-/](\d\d?)[-/]", text) for text in texts)
    shown = {int(pair[1]) > 12 for pair in pairs if pair and max(map(int, pair.groups())) > 12}
    return shown.pop() if len(shown) == 1 else None


@lru_cache(maxsize=1024)
def _counted(text: str) -> dict[str, str]:
    """The numbers in a text such as "Round 2, table 1"."""
    words = vocabulary()
    return {
        meaning.name: str(words.numbers.get(number, number))
        for word, number in re.findall(r"(?=\b([^\W\d]{2,})\.?[ #]*(\d+|(?<= )\w{3,})\b)", text.casefold())
        if number.isdecimal() or number in words.numbers
        for meaning in words.fields
        if meaning.name in _COUNTED and word in meaning.words
    }
