"""Remarks on how many tricks have been taken."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from euchre_logs.model.events import Figure, Remark, TrickCount
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase

_STATING = frozenset({"has", "be", "call", "score", "speaker", "listener", "speakers", "listeners"})


class ToldRemark(NamedTuple):
    """A remark that is not `sure` may mean something else, so it is unread where it would be false."""

    event: Remark | TrickCount
    sure: bool = True


def read_tally(clause: Clause, number: int, winners: list[int] | None, scene: Scene) -> Iterator[ToldRemark]:
    """`winners` are those of all tricks up to this `number`, if the cards show them."""
    if scene.rules.sides != 2:
        return
    plain = list(_plain_tally(clause, number, scene))
    yield from map(ToldRemark, plain)
    if not plain and winners and not clause.unknown and not clause.names_card:
        yield from _loose_tally(clause, winners, scene)


def _counted_plainly(clause: Clause) -> Phrase | None:
    """The number of tricks, where the clause says no more than that a side has them."""
    tricks = _counted(clause)
    plain = (
        not clause.unknown and not clause.marks & {"more", "nearly"} and len(clause.find("NUM", "TRICK")) == 1
    )
    having = clause.verbs & {"has", "win", "take", "score"} or (
        "be" in clause.verbs and "with" in clause.parts[0].flags
    )
    states = having or not clause.verbs or "each" in clause.marks
    return tricks if plain and states and not clause.names_card else None


def _counted(clause: Clause) -> Phrase | None:
    tricks = clause.find("TRICK")
    return next(
        (part for part in tricks if part.number is not None and not (part.ordinal or part.prep)), None
    )


def _plain_tally(clause: Clause, number: int, scene: Scene) -> Iterator[Remark | TrickCount]:
    tricks = _counted_plainly(clause)
    if tricks is None:
        return
    span = scene.span(clause)
    if "each" in clause.marks:
        if not clause.first("PERSON"):
            yield from (Remark("tally", scene.name(side), count=tricks.number, span=span) for side in (0, 1))
        return
    group = next(
        (part.people for part in clause.find("PERSON") if len(part.people) > 1 or part.people[0].plural), None
    )
    side = scene.side(group) if group else None
    if side is not None and number == scene.rules.tricks:
        yield TrickCount((Figure(scene.side_names(side), tricks.number or 0),), span=span)
    elif side is not None and "has" in clause.verbs:
        yield Remark("tally", scene.name(side), count=tricks.number, span=span)


def _loose_tally(clause: Clause, winners: list[int], scene: Scene) -> Iterator[ToldRemark]:
    """A count of tricks that does not say for sure whose they are: "Three tricks to Ada"."""
    over = len(winners) == scene.rules.tricks
    if clause.verbs - _STATING - ({"win", "take", "get"} if over else set()) or "each" in clause.marks:
        return
    figure, people = _figure(clause)
    if figure is None or len(clause.find("PERSON")) > 1:
        return
    side = scene.side(people) if people else None
    seat = scene.seat(people[0]) if len(people) == 1 else None
    by_side = Counter(map(scene.rules.side_of, winners))
    if side is None:
        meant = {by_side[0], by_side[1], *Counter(winners).values()}
    else:
        meant = {by_side[side]} | (set() if seat is None else {winners.count(seat)})
    if figure not in meant:
        counts = side is not None and len(clause.find("TRICK", "NUM")) == 1 and _counted(clause) is not None
        sure = counts and clause.previous is None and clause.following is None and figure > by_side[side or 0]
        yield ToldRemark(Remark("tally", scene.name(side or 0), count=figure, span=scene.span(clause)), sure)


def _figure(clause: Clause) -> tuple[int | None, tuple[Person, ...]]:
    """The number in "three tricks" or "Ada's third trick", and whose it is."""
    people = next((part.people for part in clause.find("PERSON")), ())
    if tricks := _counted(clause):
        rivalled = clause.first("NUM") is not None
        return tricks.number, () if rivalled else people
    owned = next((part for part in clause.find("TRICK") if part.owner and part.ordinal.isdigit()), None)
    return (int(owned.ordinal), (owned.owner,)) if owned and owned.owner else (None, ())
