"""A small change to a deal's events, and how likely a writer is to have made the slip that it undoes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from euchre_logs.model.events import Event
from euchre_logs.model.findings import Repair


class Edit(NamedTuple):
    """`changes` pairs an event of the deal with those that take its place. `weight` is relative.

    `carried` are later claims that merely follow from the slip. The trial leaves them out.
    """

    weight: float
    repair: Repair
    changes: Sequence[tuple[Event, Sequence[Event]]]
    carried: Sequence[Event] = ()

    def as_repair(self) -> Repair:
        return replace(self.repair, changes=tuple((old, tuple(new)) for old, new in self.changes))

    def applied_to(self, events: Sequence[Event]) -> list[Event]:
        edited = list(events)
        identities = list(map(id, events))
        changes = [*self.changes, *((claim, ()) for claim in self.carried)]
        places = [(identities.index(id(old)), new) for old, new in changes if id(old) in identities]
        for index, new in sorted(places, key=lambda place: -place[0]):
            edited[index : index + 1] = new
        return edited
