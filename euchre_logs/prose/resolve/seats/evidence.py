"""What a text says of who sits where."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from euchre_logs.model.events import Dealer
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person, Phrase
from euchre_logs.prose.text.pronouns import NARRATOR, settled

FACT, STATED, LIKELY, SHOWN, HINTED = 1000.0, 6.0, 3.0, 1.0, 0.4
ACROSS = 2
_SITTING = frozenset({"be", "sit", "speaker", "listener", "passive", "meanwhile"})


class SeatOffset(NamedTuple):
    """`second` sits `seats` places to the left of `first`."""

    first: Person
    second: Person
    seats: int
    weight: float
    clause: Clause


def stated_gaps(episode: Episode, players: int) -> Iterator[SeatOffset]:
    clauses, facts = episode.clauses, episode.facts
    for dealer, clause in episode.stated(Dealer):
        yield SeatOffset(DEALER, facts.people[dealer.player], 0, FACT, clause)
    if facts.listing and len(facts.players) == players:
        yield from (SeatOffset(*pair, 1, FACT, facts.listing) for pair in pairwise(facts.players))
    for at, clause in enumerate(clauses):
        for part in clause.find("PERSON"):
            for name, alias in part.aliases:
                guess = alias.of is not None and alias.of.kind == "he"
                yield SeatOffset(name, settled(alias, clause), 0, SHOWN if guess else STATED - 1, clause)
        if len(episode.before) > at:
            yield from _places(clause)
            yield from _identities(clause)
            yield from _mere_order(clause, players)
            is_relative = clause.links & {"who", "which"} and not clause.first("PERSON")
            if is_relative and clause.likely("deals") and (last := _last_person(clause.previous)):
                yield SeatOffset(DEALER, settled(last, clause), 0, STATED - 1, clause)
            if clause.previous is None:
                yield from _listed_order(clauses, at, players)
        if players >= 4:
            yield from _partners(clause)


def _sentence(clauses: list[Clause], at: int, reach: int = 16) -> list[Clause]:
    return [clause for clause in clauses[at : at + reach] if clause.sentence is clauses[at].sentence]


def _listed_order(clauses: list[Clause], at: int, players: int) -> Iterator[SeatOffset]:
    sentence = _sentence(clauses, at)
    marks = frozenset().union(*(clause.marks for clause in sentence))
    if not marks & {"order", "reverse"} or any(clause.first("PLACE") for clause in sentence):
        return
    marked = next(clause for clause in sentence if clause.marks & {"order", "reverse"})
    groups = [part for clause in sentence for part in clause.find("PERSON")]
    wholes = [part for part in groups if len(set(part.people[:players])) == players]
    whole = min(wholes, key=lambda part: part.start < marked.start, default=None)
    people = [
        person for part in ([whole] if whole else groups) for person in part.people if not person.plural
    ]
    in_pairs = not whole and (
        "versus" in marks or any(len(part.people) == 2 and part is not groups[-1] for part in groups)
    )
    first_named = len(people) > players and len(set(people[:players])) == players and _lists_first(sentence)
    row = people[:players] if whole or first_named else people[-players:]
    is_row = len(set(row)) == players and not {Person("speaker"), Person("listener")} <= set(row)
    if is_row and not (in_pairs and len(people) == players):
        step = -1 if "reverse" in marks else 1
        for first, second in pairwise(row):
            yield SeatOffset(
                settled(first, marked), settled(second, marked), step, STATED if whole else LIKELY, marked
            )


def _mere_order(clause: Clause, players: int) -> Iterator[SeatOffset]:
    """A list of all the players tends to go clockwise, and "sitting first" gives a seat."""
    for part in clause.find("PERSON") if not clause.marks & {"versus", "reverse"} else ():
        if len(set(part.people)) == players > 2:
            yield from (SeatOffset(*pair, 1, 2 * HINTED, clause) for pair in pairwise(part.people))
    place = clause.parts[-1]
    if "sit" in clause.verbs and place.kind == "ORD" and place.ordinal.isdigit():
        person = _last_person(clause.previous) or next(iter(clause.subjects), NARRATOR)
        yield SeatOffset(DEALER, settled(person, clause), int(place.ordinal), LIKELY, clause)


def _lists_first(sentence: list[Clause]) -> bool:
    """Whether the order is told before the partnerships."""
    ordered = [clause for clause in sentence if clause.marks & {"order", "reverse"}]
    return ordered == sentence[:1] and "versus" not in sentence[0].marks and len(sentence[0].verbs) <= 1


def _places(clause: Clause) -> Iterator[SeatOffset]:
    """Seats told by direction: "Bo sits on Ada's left", "Dan, across the table"."""
    places = clause.find("PLACE")
    if not places or clause.mood != "fact":
        return
    anchor, others = _anchor(clause)
    if anchor is None or anchor.kind == "he":
        earlier = [each for each in clause.earlier(6) if each.first("PLACE") and not clause.verbs]
        told = [(one, each) for each in earlier if (one := _shared_anchor(each))]
        named = (one for one, _ in told if one.kind != "he")
        anchor = next(named, settled(*told[-1])) if told else anchor
    located = others[-1] if others else _last_person(clause.previous) or next(iter(clause.subjects), None)
    if located and not located.plural and located != anchor:
        plain = len(others) == len(places) == 1 and not clause.unknown and not clause.verbs - _SITTING
        sure = plain and anchor is not None and anchor.kind != "he" and anchor == _anchor(clause)[0]
        weight = STATED if sure else LIKELY if anchor and anchor.kind != "he" else SHOWN
        origin = settled(anchor or NARRATOR, clause)
        if origin.kind == "he" and any(each.likely("deals") for each in clause.earlier(3)):
            origin, weight = DEALER, LIKELY
        yield SeatOffset(origin, settled(located, clause), int(places[0].value), weight, clause)


def _shared_anchor(clause: Clause) -> Person | None:
    """In "you sit opposite Bo, with Ada to the left" it is you from whom the further places are reckoned."""
    after = clause.following
    with_others = after is not None and not after.verbs and after.parts[0].prep == "with"
    return clause.subjects[0] if with_others and len(clause.own_subjects) == 1 else _anchor(clause)[0]


def _anchor(clause: Clause) -> tuple[Person | None, list[Person]]:
    """From whom a place is reckoned, and the others who are named beside it."""
    place = clause.find("PLACE")[0]
    parts = [part for part in clause.find("PERSON") if len(part.people) == 1 and not part.people[0].plural]
    marked = [part for part in parts if part.prep in ("of", "from") or "object" in part.flags]
    marked += [part for part in parts if part.people[0].kind == "he" and "owner" in part.flags]
    faced = [part for part in parts[1:] if part.start > place.start and place.value == "2"]
    anchor = place.owner or next((part.people[0] for part in marked + faced), None)
    others = [part.people[0] for part in parts if part.people[0] != anchor]
    if len(others) > 1 and (anchor is None or anchor.kind == "he") and clause.verbs - _SITTING:
        anchor = next((each for each in others if each.kind in ("speaker", "listener")), others[0])
        others.remove(anchor)
    return anchor, others


def _last_person(clause: Clause | None) -> Person | None:
    return clause.parts[-1].people[-1] if clause and clause.parts[-1].kind == "PERSON" else None


def _identities(clause: Clause) -> Iterator[SeatOffset]:
    """Seats told by who somebody is: "Ada is your partner", "I am in third seat", "Bo sat north"."""
    people = [part for part in clause.find("PERSON") if len(part.people) == 1 and not part.people[0].plural]
    linking = not clause.verbs - {"be", "sit", "has", "get", "take", "score", "speaker", "listener"}
    if not people or not linking or clause.mood != "fact" or clause.first("PLACE") or clause.names_card:
        return
    names = [part.people[0] for part in people if part.people[0].proper]
    roles = [
        part.people[0]
        for part in people
        if not part.people[0].proper and part.people[0].kind not in ("he", "maker")
    ]
    if not names and clause.subjects and clause.subjects[0].proper:
        names = [clause.subjects[0]]
    if not names and len(roles) == 1 and len(clause.parts) == 1 and (last := _last_person(clause.previous)):
        names = [last]
    if not names and len(roles) == 1 and roles[0].kind == "seat" and roles[0].value != "0":
        yield SeatOffset(NARRATOR, roles[0], 0, HINTED, clause)  # "Third seat, down 6-8."
    pair = [names[-1], roles[0]] if names and roles else roles if "be" in clause.verbs else []
    if len(pair) == 2:
        weight = LIKELY if not clause.unknown else SHOWN
        yield SeatOffset(settled(pair[0], clause), settled(pair[1], clause), 0, weight, clause)


def _partners(clause: Clause) -> Iterator[SeatOffset]:
    groups: list[Phrase] = clause.find("PERSON")
    pairs = [part for part in groups if len(part.people) == 2]
    teamed = bool(clause.marks & {"versus", "together"}) or clause.has_noun("partners")
    if teamed or clause.first("POINT", "SCORE") or "tied" in clause.marks:
        for part in pairs:
            yield SeatOffset(
                settled(part.people[0], clause), settled(part.people[1], clause), ACROSS, LIKELY, clause
            )
    singles = [part for part in groups if len(part.people) == 1 and not part.people[0].plural]
    if len(singles) != 2 or clause.cards or "versus" in clause.marks:
        return
    if teamed or (singles[1].prep == "with" and "play" in clause.verbs):
        first, second = (settled(part.people[0], clause) for part in singles)
        yield SeatOffset(first, second, ACROSS, SHOWN * 2, clause)
