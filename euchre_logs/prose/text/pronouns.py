"""Find whom "he" and "she" are likeliest to mean."""

from collections.abc import Iterator

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person

NARRATOR = Person("narrator")
_THIRD_PERSONS = ("name", "compass", "seat", "beside", "maker")


def settled(person: Person, clause: Clause) -> Person:
    """Put the antecedent in place of "he", and the narrator in place of a missing owner."""
    if person.kind == "he":
        return clause.antecedent or person
    if person.kind in ("beside", "side", "rivals"):
        return person._replace(of=settled(person.of, clause) if person.of else NARRATOR)
    return person


def find_antecedents(clauses: list[Clause]) -> None:
    """Give each clause the likeliest "he" or "she"."""
    latest: Person | None = None
    for clause in clauses:
        clause.antecedent = latest
        for person in _topics(clause):
            if person.kind in _THIRD_PERSONS:
                latest = person._replace(of=latest) if person.of == Person("he") else person


def _topics(clause: Clause) -> Iterator[Person]:
    """Whom a clause is about, the most prominent last. Beside "I", anybody who is named will do."""
    singles = [part for part in clause.find("PERSON") if len(part.people) == 1]
    if any(person.kind in ("speaker", "listener") for person in clause.own_subjects):
        yield from (part.people[0] for part in singles)
    if "be" in clause.verbs and clause.parts[0].cards and clause.parts[0].owner:
        yield clause.parts[0].owner  # "Ada's last card is the nine"
    aside = bool(clause.previous and (clause.first("PLACE") or "who" in clause.links))
    if len(clause.own_subjects) == 1 and not (aside and not clause.verbs and not clause.names_card):
        yield clause.subjects[0]
