"""The names on a sheet: pairs split, one spelling for each person, and near misses pointed out."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from euchre_logs.formats.sheet.grid import Cell
from euchre_logs.model.events import Unread

_JOINER = re.compile(r"\s*[&/+]\s*|\s+(?:and|with|och|ja|[-–])\s+", re.IGNORECASE)
_SHORTEST_TYPO = 4  # Jan and Ian, or Bo and Jo, are two people far more often than a slip


def split_pair(text: str) -> tuple[str, ...]:
    """The names in a cell such as "Ada & Bo". A comma parts them only where nothing else does."""
    parts = _JOINER.split(text)
    return tuple(
        name for part in (parts if len(parts) > 1 else re.split("[,;]", text)) if (name := part.strip())
    )


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(name.casefold().replace(".", "").split())


def is_slip(name: str, other: str, shortest: int = _SHORTEST_TYPO) -> bool:
    """Whether one letter parts two names, and it is no number or initial that is there to tell them apart."""
    if OSA.distance(name.casefold(), other.casefold(), score_cutoff=1) != 1:
        return False
    one, two = (re.sub(r"\d|\b\w\b|\W", "", each.casefold()) for each in (name, other))
    return one != two and max(len(one), len(two)) >= shortest


class Roster:
    """Everybody named in some cells, each under the spelling that is used most."""

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        self._spellings: dict[str, Counter[str]] = {}
        self._first_cell: dict[str, Cell] = {}
        self._strangers: dict[str, str] = {}
        for cell in cells:
            self.add(cell)

    def add(self, cell: Cell, times: int = 1) -> None:
        for name in split_pair(cell.text):
            self._spellings.setdefault(name_key(name), Counter())[" ".join(name.split())] += times
            self._first_cell.setdefault(name_key(name), cell)

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._spellings

    def spell(self, name: str) -> str:
        """The one spelling of `name`; a stranger keeps the first that is asked for."""
        spellings = self._spellings.get(name_key(name))
        if not spellings:
            return self._strangers.setdefault(name_key(name), " ".join(name.split()))
        return max(spellings, key=lambda spelling: (spellings[spelling], spelling.istitle()))

    def names(self, *cells: Cell) -> tuple[str, ...]:
        """The people in these cells, in order."""
        return tuple(self.spell(name) for cell in cells for name in split_pair(cell.text))

    def near_misses(self, tables: Iterable[Iterable[str]]) -> dict[str, Unread]:
        """A warning for the rarer of two names one letter apart, unless they ever share one of `tables`."""
        met: dict[str, set[str]] = {}
        for table in tables:
            keys = {name_key(name) for name in table}
            for key in keys:
                met.setdefault(key, set()).update(keys)
        by_use = sorted(self._spellings, key=lambda key: -self._spellings[key].total())
        spelt = {key: self.spell(key) for key in by_use}
        warnings = {}
        for place, key in enumerate(by_use):
            for usual in by_use[:place]:
                if usual not in met.get(key, ()) and is_slip(spelt[key], spelt[usual]):
                    warnings[self.spell(key)] = Unread(
                        self.spell(key),
                        f"it is one letter from {self.spell(usual)}, and is counted as another player",
                        hint="If they are one person, spell the name in one way.",
                        span=self._first_cell[key].span,
                    )
                    break
        return warnings
