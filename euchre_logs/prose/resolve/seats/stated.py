"""What a text says of who sits where: the wording around two people whom a sentence names in a row.

A place counts as a person, so "Bo sits on my left" and "Bo is my partner" both say that two are the same.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from euchre_logs.prose.learnt.wording import senses
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.seats.links import Link
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person, Phrase
from euchre_logs.prose.text.pronouns import NARRATOR, settled

_OF_SEATING = frozenset({"order", "versus", "together", "tied"})
_NEAR = 3  # clauses, and phrases of each


class _Mention(NamedTuple):
    """`role` is name, pronoun, place, role ("the dealer"), or either guessed ("his partner"), or dealing."""

    person: Person
    role: str
    part: Phrase
    clause: Clause


def stated_links(episode: Episode, size: int) -> Iterator[Link]:
    opening = set(episode.before)
    for _, group in groupby(episode.clauses, key=lambda clause: id(clause.sentence)):
        clauses = list(group)
        marks = frozenset().union(*(clause.marks for clause in clauses))
        mentions = list(_mentions(clauses))
        topic = " ".join(sorted(marks & _OF_SEATING | ({"order"} if "reverse" in marks else set())))
        for one, other in pairwise(mentions):
            if not (one.clause.tells("play") and other.clause.tells("play")):
                wording = list(_between(one, other, topic, size))
                first, second = (other, one) if "reverse" in marks else (one, other)
                yield Link(first.person, second.person, wording, other.clause)
        for mention in mentions:
            yield from _of_one(mention, mention.clause in opening)


def _mentions(clauses: list[Clause]) -> Iterator[_Mention]:
    """The people and places of a sentence. A place with no owner is reckoned like the one before it."""
    origin: Person | None = None
    source = clauses[0]  # where the origin is named
    for clause in clauses:
        told = _origin(clause)
        if not origin or clause.verbs or (told and told.kind != "he"):
            origin, source = told, clause
        if clause.own_subjects and not clause.first("PERSON", "PLACE"):  # only a verb's ending tells
            yield _Mention(settled(clause.subjects[0], clause), "name", clause.parts[0], clause)
        for part in clause.parts:
            for person in (each for each in part.people if not each.plural and each != told):
                person = person._replace(of=origin) if part.kind == "PLACE" else person
                meant = settled(person, source if part.kind == "PLACE" else clause)
                yield _Mention(meant, _role(person, part), part, clause)
        if clause.likely("deals") and not clause.first("PERSON"):  # "Ada, who dealt"
            yield _Mention(DEALER, "dealing", clause.parts[0], clause)
        after = clause.following
        if origin and after and after.parts[0].prep == "with" and len(clause.own_subjects) == 1:
            origin = clause.subjects[0]  # "You sit opposite Bo, with Ada to the left."


def _origin(clause: Clause) -> Person | None:
    """From whom the clause's place is reckoned: "on Ada's left", "left of Ada", "opposite Ada"."""
    place = clause.first("PLACE")
    if place is None or place.owner:
        return place.owner if place else None
    parts = [part for part in clause.find("PERSON") if len(part.people) == 1 and not part.people[0].plural]
    marked = [part for part in parts if part.prep in ("of", "from") or part.flags & {"object", "owner"}]
    faced = [part for part in parts[1:] if part.start > place.start and place.value == "2"]
    return next((part.people[0] for part in marked + faced), None)


def _role(person: Person, part: Phrase) -> str:
    if person.proper or person.kind in ("kin", "he"):
        return "pronoun" if person.kind == "he" else "name"
    guessed = person.kind == "beside" and (person.of.kind == "he" if person.of else part.kind == "PLACE")
    return "guessed " * guessed + ("place" if part.kind == "PLACE" else "role")


def _between(one: _Mention, other: _Mention, topic: str, size: int) -> Iterator[str]:
    roles, clause = f"{one.role} {other.role}", other.clause
    if one.part is other.part and len(one.part.people) > 1:
        many = len(set(one.part.people))
        row = "all" if many >= size > 2 else str(min(many, 3))
        yield from (f"list of {row}", f"list of {row} & {topic}", f"list of {row} & {roles}")
        yield from (f"list of {row} & verb {sense}" for sense in senses(clause))
        yield from (f"list of {row} & has {part.kind} {part.prep}" for part in clause.parts[: 2 * _NEAR])
        return
    sizes = f"{min(len(one.part.people), 2)} {min(len(other.part.people), 2)}"
    reach = "clause" if clause is one.clause else "next" if clause.previous is one.clause else "far"
    bare = f"{len(one.clause.parts) == 1} {len(clause.parts) == 1}"
    link = "" if reach == "clause" else " ".join(sorted(clause.links))
    yield from (f"{roles} & {reach} & {each}" for each in ("", f"topic {topic}", f"bare {bare}", link))
    yield f"{roles} & {reach} & {one.part.prep} & {other.part.prep}"
    yield f"{roles} & topic {topic} & sizes {sizes}"
    yield f"{roles} & {reach} & {clause.mood} & {clause.unknown > 0} & {clause.names_card}"
    parts = [*one.clause.parts[-_NEAR:], *clause.parts[:_NEAR]] if reach == "next" else clause.parts
    between = [part.kind for part in parts if one.part.start < part.start < other.part.start][:_NEAR]
    yield f"{roles} & {reach} & over {' '.join(between)}"
    yield from (f"{roles} & {reach} & verb {sense}" for sense in senses(clause))
    if reach == "clause":
        yield from (f"{roles} & verb {sense} & {other.part.prep}" for sense in senses(clause))
        yield from (f"{roles} & noun {part.value}" for part in clause.find("NOUN"))


def _of_one(mention: _Mention, opens: bool) -> Iterator[Link]:
    """Links to those who need not be named beside it: its other name, and the narrator."""
    person, _, part, clause = mention
    for name, alias in part.aliases if person in part.people[:1] else ():
        yield Link(name, settled(alias, clause), ["alias", f"alias {_role(alias, part)}"], clause)
    if person.kind in ("seat", "compass"):  # "Third seat, down 6-8."
        what = f"narrator & {'dealer' if person == DEALER else person.kind} & {opens}"
        verbs = (f"{what} & {sense}" for sense in senses(clause))
        yield Link(
            NARRATOR, person, [what, f"{what} & {part.prep} & {len(clause.parts) == 1}", *verbs], clause
        )


def numbered_links(players: list[Person], clause: Clause) -> Iterator[Link]:
    """P1 to P4, or A to D, tend to sit in that order."""
    numbered = sorted(person for person in players if len(person.value) == 1 or person.value[-1:].isdigit())
    for one, other in pairwise(numbered):
        yield Link(
            Person("beside", str(ord(other.value[-1]) - ord(one.value[-1])), one), other, ["numbered"], clause
        )
