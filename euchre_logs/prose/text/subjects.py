"""Find the subject of each clause, its own or one carried over."""

from collections.abc import Iterator
from itertools import pairwise

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase, ending_person, is_nobody


def _candidates(clause: Clause) -> Iterator[tuple[Person, ...]]:
    """Who may be the subject, the likeliest first."""
    people = clause.find("PERSON")
    plain = _plain_people(clause)
    yield from (part.people for part in people if part.prep == "by")
    if person := _person_of_verb(clause, beside_names=bool(plain)):
        yield (person,)
    yield from (part.people for part in plain)
    yield from (part.people for part in people if "with" in part.flags or is_nobody(part))
    if len(clause.cards) < 2 and not clause.verbs & {"draw", "take"}:
        yield from (part.people for part in people if part.prep == "from")
    yield from (part.people for part in people if _is_genitive(part))  # "Sinun on tunnustettava"
    if clause.verbs - {"be", "sit", "has"} or clause.cards:
        yield from (part.people for part in people if part.prep == "with" and part is clause.parts[0])
        yield from (part.people for part in clause.find("PLACE") if part.owner)


def _plain_people(clause: Clause) -> list[Phrase]:
    """Those with no preposition or case. One right before a card or place may belong to it, so comes last."""
    placed = clause.first("PLACE") is not None
    plain = [
        part
        for part in clause.find("PERSON")
        if not part.prep and not part.flags & {"owner", "object", "nobody"}
        if not (placed and part.people[0].kind == "rivals")  # "the opponent on your left"
    ]
    attached = {
        id(part)
        for part, after in pairwise(clause.parts)
        if after.kind == "PLACE" or (after.kind == "CARDS" and not after.prep)
    }
    return sorted(plain, key=lambda part: id(part) in attached)


def _person_of_verb(clause: Clause, beside_names: bool) -> Person | None:
    """Whom the verb's ending stands for, unless a name shows that the ending was misread."""
    person = next(
        filter(None, map(ending_person, [clause.verbs, *(part.flags for part in clause.find("MARK"))])), None
    )
    after_genitive = any(
        "owner" in part.flags and after.kind == "VERB"
        for part, after in pairwise(clause.parts)
        if not part.cards
    )
    if person is None or after_genitive:
        return None
    on_last_verb = any(ending_person(verb.flags) for verb in clause.find("VERB")[-1:])
    return None if beside_names and (person.plural or not on_last_verb) else person


def _is_genitive(part: Phrase) -> bool:
    return "owner" in part.flags and not part.prep and part.people[0].kind != "he"


def find_subjects(clauses: list[Clause]) -> None:
    carried: tuple[Person, ...] = ()
    latest: tuple[Person, ...] = ()
    outer: tuple[Person, ...] = ()
    for clause in clauses:
        if "open" in clause.links:
            outer = carried
        elif "close" in clause.links and outer:
            carried, outer = outer, ()
        own = next(_candidates(clause), ())
        if "who" in clause.links and not own and clause.previous and clause.previous.parts[-1].people:
            carried = own = latest
        clause.subjects, clause.inherits = (own, False) if own else (carried, True)
        if own and not (carried and _is_digression(clause, latest)):
            carried = own
        elif not own and (owner := described_owner(clause)) and owner.kind != "he":
            carried = (owner,)
        latest = next((part.people for part in reversed(clause.find("PERSON"))), latest)


def _is_digression(clause: Clause, latest: tuple[Person, ...]) -> bool:
    """Whether the sentence returns to its earlier subject after this clause."""
    names_source = len(clause.parts) > 1 and any(part.prep == "from" for part in clause.find("PERSON"))
    about_another = "who" in clause.links and clause.subjects != latest
    return names_source or about_another or bool(clause.links & {"because", "which", "aim", "if"})


def described_owner(clause: Clause) -> Person | None:
    """Ada, in "Ada's last card is the nine"."""
    return clause.parts[0].owner if "be" in clause.verbs and clause.parts[0].kind == "CARDS" else None
