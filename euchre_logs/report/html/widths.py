"""How wide a table must be for the names over its columns to lie flat. In less room, they stand upright.

The page's policy allows no inline style, so the width goes to the styles as one of a few classes.
"""

from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len

# All in rem. page.css has a rule for each of the steps.
_STEPS: Final = (17, 19, 21, 24, 27, 32, 40)
_LETTER: Final = 0.47
_PADDING: Final = 0.4
_NARROWEST_COLUMN: Final = 2.3


def width_class(headings: Iterable[str], besides: float, names_beside: Iterable[str] = ()) -> str:
    """`besides` is the width of the other columns, and `names_beside` stand in one more."""
    needed = besides + sum(map(_column, headings)) + max(map(_column, names_beside), default=0)
    return f"needs-{next((step for step in _STEPS if needed <= step), _STEPS[-1])}"


def _column(heading: str) -> float:
    longest_word = max(map(cell_len, heading.split()), default=0)
    return max(_NARROWEST_COLUMN, longest_word * _LETTER + _PADDING)
