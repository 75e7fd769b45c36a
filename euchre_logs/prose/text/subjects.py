"""Find the subject of each clause, its own or one carried over."""

from collections.abc import Iterator
from itertools import pairwise

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase, ending_person

_DIGRESSIONS = frozenset({"because", "which", "aim", "if", "open"})


def _candidates(clause: Clause) -> Iterator[tuple[Person, ...]]:
    """Who may be the subject, the likeliest first."""
    people = clause.find("PERSON")
    plain = _plain_people(clause)
    yield from (part.people for part in people if part.prep == "by")
    if person := _person_of_verb(clause, beside_names=bool(plain)):
        yield (person,)
    yield from (part.people for part in plain)
    yield from (
        part.people for part in people if "with" in part.flags or ("nobody" in part.flags and not part.prep)
    )
    if len(clause.cards) < 2 and not clause.verbs & {"draw", "take"}:
        yield from (part.people for part in people if part.prep == "from")
    yield from (part.people for part in people if "owner" in part.flags and not part.prep)  # "sinun on"
    if clause.verbs - {"be", "sit", "has"} or clause.cards:
        yield from (part.people for part in people if part.prep == "with" and part is clause.parts[0])
        yield from (part.people for part in clause.find("PLACE") if part.owner)


def _plain_people(clause: Clause) -> list[Phrase]:
    """Those with no preposition or case. One right before a card or place may belong to it, so comes last."""
    placed = clause.first("PLACE") is not None
    plain = [
        part
        for part in clause.parts
        if part.is_plain_person and "nobody" not in part.flags
        if not (placed and part.people[0].kind == "rivals")  # "the opponent on your left"
    ]
    attached = {id(part) for part, after in pairwise(clause.parts) if after.kind in ("PLACE", "CARDS")}
    return sorted(plain, key=lambda part: id(part) in attached)


def _person_of_verb(clause: Clause, beside_names: bool) -> Person | None:
    """Whom the verb's ending stands for, unless a name shows that the ending was misread."""
    person = ending_person(clause.verbs.union(*(part.flags for part in clause.find("MARK"))))
    on_last_verb = any(ending_person(verb.flags) for verb in clause.find("VERB")[-1:])
    return None if person and beside_names and (person.plural or not on_last_verb) else person


def find_subjects(clauses: list[Clause]) -> None:
    """After a digression, a sentence returns to its earlier subject."""
    carried: tuple[Person, ...] = ()
    for clause in clauses:
        own = next(_candidates(clause), ())
        if "who" in clause.links and not own and clause.previous:
            own = clause.previous.parts[-1].people
        clause.subjects, clause.inherits = (own, False) if own else (carried, True)
        names_source = len(clause.parts) > 1 and any(part.prep == "from" for part in clause.find("PERSON"))
        if own and not (
            carried and (names_source or (clause.links & _DIGRESSIONS and "who" not in clause.links))
        ):
            carried = own
