"""A piece of evidence about how far apart two people sit. What it speaks for is learnt."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person
from euchre_logs.prose.text.pronouns import NARRATOR

NORTH = Person("compass", "0")
# The seat of each player, and of the narrator, north and the dealer.
Seats: TypeAlias = Mapping[Person, int | None]


def seat_of(person: Person, seats: Seats, size: int) -> int | None:
    """None for a group, or for somebody who is not at the table."""
    base = {"beside": person.of or NARRATOR, "seat": DEALER, "compass": NORTH}.get(person.kind, person)
    if base == person:
        return seats.get(person)
    seat = seat_of(base, seats, size)
    return None if seat is None else (seat + int(person.value)) % size


def with_narrator(seats: dict[Person, int]) -> dict[Person, int]:
    narrator = next((seat for one, seat in seats.items() if one.kind in ("speaker", "listener")), None)
    return seats if narrator is None else seats | {NARRATOR: narrator}


class Link(NamedTuple):
    """`wording` describes how the text brings the two together, and `strength` how surely it does."""

    first: Person
    second: Person
    wording: Sequence[str]
    clause: Clause
    strength: float = 1

    def gap(self, seats: Seats, size: int) -> int | None:
        """How many seats to the left of the first the second sits."""
        first, second = seat_of(self.first, seats, size), seat_of(self.second, seats, size)
        return None if first is None or second is None else (second - first) % size

    def features(self, gap: int, size: int) -> Iterator[str]:
        relation = {2: "across", size - 1: "right", 1: "left", 0: "same"}.get(gap, "far")
        return (f"{each}: {relation}" for each in self.wording)
