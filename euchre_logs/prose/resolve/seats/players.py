"""Choose who the players are, among all whom a text names."""

from collections import Counter, defaultdict

from euchre_logs.prose.resolve.seats.deeds import ToldDeed
from euchre_logs.prose.resolve.seats.evidence import FACT, SeatOffset
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person

_ENOUGH = 0.5  # deeds
_MENTIONED, _UNNAMED, _SEATED = 0.1, 0.3, 0.6
_NARRATORS = ("listener", "speaker")
_BESIDE_A_NARRATOR = 2.5


def choose_players(
    clauses: list[Clause], deeds: list[ToldDeed], stated: list[SeatOffset], certain: list[Person], size: int
) -> list[Person]:
    """Those who do most, in the order that they appear. An onlooker does little."""
    named = Counter(person for each in clauses if not each.sentence.heading for person in people_in(each))
    done = _deeds_of_each(deeds, stated)
    done |= dict.fromkeys(certain, FACT)
    lesser = min(map(Person, _NARRATORS), key=done.__getitem__)
    if done[lesser] < _BESIDE_A_NARRATOR:
        done[lesser] = 0
    renamed = {
        alias for each in clauses for part in each.parts for name, alias in part.aliases if name.proper
    }
    kin = [person for person in named if person.kind == "kin" and person not in renamed]
    proper = [person for person in dict.fromkeys([*named, *done]) if person.proper or person in kin]
    ranked = sorted(proper, key=lambda person: -done[person] - _MENTIONED * min(named[person], 4))
    chosen = [person for person in ranked if done[person] > _ENOUGH]
    others = [person for person in ranked if person.kind == "name" and person not in chosen and named[person]]
    places = [person for person in done if person.kind in ("compass", "seat") and person != DEALER]
    compass = sum(person.kind == "compass" and done[person] > 1 for person in places)
    if compass > 1:
        chosen = [each for each in chosen if each.kind not in _NARRATORS or done[each] > _BESIDE_A_NARRATOR]
    if compass >= size - 1 > len(chosen):
        chosen = [each for each in chosen if any(each in gap[:2] for gap in stated)]
    elif not places and min(len(chosen), len(others)) >= size - len(chosen):
        chosen += others
    return [person for person in proper if person in chosen[:size]]


def _deeds_of_each(deeds: list[ToldDeed], stated: list[SeatOffset]) -> dict[Person, float]:
    """To be given a seat counts as a deed, and so does one's partner's or neighbour's.

    A deed counts for less where it is only taken to be of somebody who was named before.
    """
    told = [
        (person, odds if person in people_in(deed.clause) or not person.proper else odds * _unnamed(person))
        for deed in deeds
        for person, odds in deed.doers.items()
    ]
    told += [(person, min(gap.weight * _SEATED, 1)) for gap in stated for person in gap[:2]]
    done: dict[Person, float] = defaultdict(float)
    for person, odds in told:
        done[person.of or person] += odds
    return done


def _unnamed(person: Person) -> float:
    """A writer who is at the table says "I" of some deed."""
    return 0 if person.kind == "speaker" else _UNNAMED


def people_in(clause: Clause) -> list[Person]:
    parts = clause.parts
    named = [each for part in parts for each in (*part.people, part.owner, *(b for _, b in part.aliases))]
    return [person.of or person for person in (*named, *clause.own_subjects) if person]
