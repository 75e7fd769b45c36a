"""Who does what a clause says, or whose a card is: the evidence for each person who is named near it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, TypeAlias

from euchre_logs.prose.learnt.models import Ranker, score
from euchre_logs.prose.learnt.wording import distance, senses, subject_kind, words_beside
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import DEALER, Person, Phrase
from euchre_logs.prose.text.pronouns import settled

# `calls` covers ordering up, and `scores` any figure that is given to a side.
Deed: TypeAlias = Literal["play", "holds", "deals", "passes", "calls", "won", "scores"]

_REACH = 10  # clauses
_MOST_PARTS = 40
_NARRATORS = ("speaker", "listener")
# Who may be meant without being named.
_IMPLIED = {"calls": (DEALER,), "passes": (DEALER,), "scores": (Person("makers"), Person("defenders"))}


def actors(model: Ranker, deed: Deed, clause: Clause, naming: Naming | None = None) -> dict[Person, float]:
    """The log-odds of each person, against a player of whom the text says nothing here."""
    return {
        person: score(model, features) for person, features in actor_features(deed, clause, naming).items()
    }


def actor_features(deed: Deed, clause: Clause, naming: Naming | None) -> dict[Person, list[str]]:
    what = f"{deed} card" if naming else deed
    found: dict[Person, dict[str, None]] = defaultdict(dict)
    for where, told in (("here", _in_clause(clause, naming)), ("near", _around(clause, naming))):
        for person, feature in told:
            found[person] |= dict.fromkeys((feature, f"{what}: {feature}", f"{what}: {person.kind} {where}"))
    for person in _IMPLIED.get(deed, ()):
        found[person] |= dict.fromkeys(f"{deed}: {person.kind} & {sense}" for sense in senses(clause))
    return {person: list(features) for person, features in found.items()}


def _in_clause(clause: Clause, naming: Naming | None) -> Iterator[tuple[Person, str]]:
    for part in clause.parts[:_MOST_PARTS]:
        if part.owner and part.kind != "PLACE":
            yield from _for(part.owner, clause, _of_owner(part, clause, naming))
        for place, person in enumerate(part.people):
            yield from _for(person, clause, _of_person(part, place, clause, naming))
    named = {person for part in clause.parts[:_MOST_PARTS] for person in (*part.people, part.owner) if person}
    if len(named) == 1:
        yield from _for(named.pop(), clause, iter([f"only one & cards {min(len(clause.namings), 2)}"]))
    if clause.own_subjects and not clause.first("PERSON"):  # only a verb's ending tells
        yield from _for(clause.subjects[0], clause, _of_subject("subject", clause, naming))


def _for(person: Person, clause: Clause, features: Iterator[str]) -> Iterator[tuple[Person, str]]:
    meant, guessed = settled(person, clause), "he" in (person.kind, person.of and person.of.kind)
    for feature in features:
        yield meant, f"pronoun {feature}" if guessed else feature


def _of_owner(part: Phrase, clause: Clause, naming: Naming | None) -> Iterator[str]:
    if naming and any(part is each for each in naming.parts):
        yield "owns it"
    elif naming and part.kind == "CARDS":
        side = "before" if part.start < naming.part.start else "after"
        yield f"owns a card {side} & {naming.parts[0].prep}"
        yield f"owns a card & vague {part.cards[0].vague} & {senses(clause)[0]}"
        yield f"owns a card & listed {any(part in row and naming.parts[0] in row for row in clause.cards)}"
    else:
        yield f"owns {part.kind} {part.prep}"
        yield from (f"owns {part.kind} & {sense} & {part is clause.parts[0]}" for sense in senses(clause))


def _of_person(part: Phrase, place: int, clause: Clause, naming: Naming | None) -> Iterator[str]:
    case = part.prep or " ".join(sorted(part.flags & {"owner", "object", "nobody"})) or "plain"
    case = f"{case} place" if part.kind == "PLACE" else case
    yield f"named {case}"
    yield from (f"named {case} & {sense}" for sense in senses(clause))
    yield from (f"named {case} & {word}" for word in words_beside(part, part, clause))
    if part.people == clause.own_subjects:
        yield from _of_subject("subject", clause, naming)
    if naming is None:
        return
    side = "before" if part.start < naming.parts[0].start else "after"
    low, high = sorted((part.start, naming.parts[0].start))
    between = [each.kind for each in clause.parts[:_MOST_PARTS] if low < each.start < high]
    yield f"named {case} {side} & cards {min(between.count('CARDS'), 2)} people {'PERSON' in between}"
    yield f"named {case} {side} & next to it {not between} & {naming.parts[0].prep}"
    if len(part.people) > 1:
        from_the_end = len(clause.namings) - clause.namings.index(naming) == len(part.people) - place
        yield f"in turn {from_the_end} & {len(clause.namings) >= len(part.people)}"


def _of_subject(role: str, clause: Clause, naming: Naming | None) -> Iterator[str]:
    yield role
    yield from (f"{role} & {sense}" for sense in senses(clause))
    if naming:
        first = naming.parts[0]
        order = f"{min(clause.namings.index(naming), 2)} of {min(len(clause.namings), 3)}"
        has_source = any(part.prep == "from" for part in clause.find("PERSON"))
        yield f"{role} & card {first.prep} {order}"
        yield f"{role} & owned {bool(first.owner)} & source {has_source}"
        yield from (f"{role} & {sense} & card {first.prep} {order}" for sense in senses(clause))
        yield from (f"{role} & card {word}" for word in words_beside(first, naming.parts[-1], clause))
        yield f"{role} & card first {first is clause.parts[0]} & place {bool(clause.first('PLACE'))}"


def _around(clause: Clause, naming: Naming | None) -> Iterator[tuple[Person, str]]:
    subject = subject_kind(clause)
    owner = naming.parts[0].owner if naming else None
    need = "he" if subject == "he" or (owner and owner.kind == "he") else "none"
    need = "named" if need == "none" and (clause.own_subjects or owner) else need
    need = "several" if subject in ("others", "they", "several") else need
    if clause.inherits and len(clause.subjects) == 1:
        yield from _for(clause.subjects[0], clause, _carried(clause, naming))
    seen: list[Person] = []
    led = False
    earlier = clause.before
    for _ in range(_REACH):
        if earlier is None:
            break
        for person, case in _named_in(earlier):
            if (
                case == "subject"
                and not led
                and any(each.likely("play") and each.likely("lead") for each in earlier.namings)
            ):
                led = True
                yield person, f"led last & {need} & leads {bool(naming and naming.likely('lead'))}"
            if person not in seen and not person.plural and (need != "he" or person.kind not in _NARRATORS):
                seen.append(person)
                back = f"back {min(len(seen), 4)} & {need}"
                yield person, f"{back} & {case} & {distance(earlier, clause)}"
                yield person, f"{back} & alone {len(earlier.parts) == 1} & colon {'colon' in clause.links}"
                yield person, f"{back} & played {earlier.tells('play')} & {case}"
                yield from ((person, f"{back} & {sense}") for sense in senses(clause) if len(seen) == 1)
        earlier = earlier.before
    later = clause.following
    for person, case in _named_in(later) if later else ():
        assert later
        bare = not later.verbs and not later.namings
        yield person, f"ahead {case} & {need} & bare {bare}"
        yield from ((person, f"ahead {case} & {need} & {each}") for each in (*later.links, *senses(later)))


def _carried(clause: Clause, naming: Naming | None) -> Iterator[str]:
    yield from _of_subject("carried", clause, naming)
    has_played = clause.previous is not None and clause.previous.tells("play")
    yield f"carried & continues {clause.continues_subject} & played {has_played}"
    yield from (f"carried & {link} & played {has_played}" for link in clause.links)


def _named_in(clause: Clause) -> Iterator[tuple[Person, str]]:
    """The subject first, then the others from the end."""
    yield from ((settled(person, clause), "subject") for person in clause.own_subjects[::-1])
    for part in clause.parts[: -_MOST_PARTS - 1 : -1]:
        yield from ((settled(person, clause), part.prep or "named") for person in part.people)
        if part.owner:
            yield settled(part.owner, clause), "owner"
