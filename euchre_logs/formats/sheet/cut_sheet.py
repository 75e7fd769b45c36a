"""A sheet parsed and cut into blocks once, for its reader and for the places of its findings."""

from functools import cached_property
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from euchre_logs.files.source import Source
from euchre_logs.formats.sheet.blocks import Cutter
from euchre_logs.formats.sheet.columns import Block, vocabulary
from euchre_logs.formats.sheet.grid import Page, Row, pages

SYNONYMS: Final[tuple[str, ...]] = ("deal_columns.toml",)


class Cut(NamedTuple):
    """The columns of `blocks` are not yet named. `strays` are the rows of text that belong to none."""

    pages: list[Page]
    blocks: list[Block]
    strays: list[Row]


class Sheet:
    def __init__(self, source: Source) -> None:
        self._source = source

    @cached_property
    def cut(self) -> Cut:
        """Raises UnreadableError for a file that is broken."""
        found = [Page(name, list(rows)) for name, rows in pages(self._source)]
        cutter = Cutter(vocabulary(*SYNONYMS))
        return Cut(found, list(cutter.blocks(found)), cutter.strays)


# A sheet keeps its source alive, so the id cannot pass to another.
_HELD: Final[WeakValueDictionary[int, Sheet]] = WeakValueDictionary()


def sheet_of(source: Source) -> Sheet:
    """The same sheet for as long as anything holds it."""
    return _HELD.setdefault(id(source), Sheet(source))
