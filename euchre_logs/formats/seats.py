"""Names for the seats of formats that tell players apart by where they sit."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

COMPASS: Final = ("North", "East", "South", "West")


def distinct_names(names: Sequence[str]) -> tuple[str, ...]:
    """A blank name becomes that of its seat, and a shared one gets the seat added: "Bot (North)"."""
    seats = COMPASS if len(names) == len(COMPASS) else [f"Seat {seat + 1}" for seat in range(len(names))]
    distinct = [name or seat for name, seat in zip(names, seats, strict=True)]
    while max((uses := Counter(name.casefold() for name in distinct)).values(), default=0) > 1:
        distinct = [
            f"{name} ({seat})" if uses[name.casefold()] > 1 else name
            for name, seat in zip(distinct, seats, strict=True)
        ]
    return tuple(distinct)
