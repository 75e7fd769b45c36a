"""Choose who the players are, among all whom a text names."""

from collections import Counter

from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person

_PLAYING = 3  # what playing a card counts for, beside being mentioned


def choose_players(episodes: list[Episode], size: int) -> list[Person]:
    """Those who do most, in the order that they appear. An onlooker's "I" does little."""
    deeds: Counter[Person] = Counter()
    clauses = [clause for episode in episodes for clause in episode.clauses]
    for clause in clauses:
        deeds.update(_deeds(clause, size))
    speaker, listener = Person("speaker"), Person("listener")
    lesser = min(listener, speaker, key=deeds.__getitem__)
    if deeds[lesser] < 3 * _PLAYING:
        del deeds[lesser]
    least = _PLAYING if uses_compass(episodes) else 1
    chosen = {person for person, count in deeds.most_common(size) if count >= least + (person == listener)}
    mentions = Counter(person for clause in clauses for person in _deeds(clause, size))
    placed = {person for clause in clauses if not clause.names_card for person in _deeds(clause, size)}
    chosen = {
        person
        for person in chosen
        if mentions[person] > 1
        or person in placed
        or any(clause_kinds.is_play(each) and person in each.subjects for each in clauses)
    }
    if len(chosen) == size - 1 > 1:
        chosen |= _last_player(clauses, chosen)
    if uses_compass(episodes) and sum(person.kind == "name" for person in chosen) < size - 1:
        players = {
            person for clause in clauses if clause_kinds.is_play(clause) for person in clause.own_subjects
        }
        all_points = sum(person.kind == "compass" for person in players) >= size - 1
        chosen &= {person for clause in clauses for person in _given_a_point(clause)} | (
            set() if all_points else players
        )
    order = [person for clause in clauses for part in clause.parts for person in part.people]
    return list(dict.fromkeys([*(person for person in order if person in chosen), *sorted(chosen)]))


def _last_player(clauses: list[Clause], chosen: set[Person]) -> set[Person]:
    """Beside named players, the last may be named once and then be "she", or sit the deal out."""
    people = Counter(
        person
        for clause in clauses
        for part in clause.parts
        for person in (*part.people, part.owner)
        if person
    )
    if any(person.kind == "compass" or (person.kind == "seat" and person != DEALER) for person in people):
        return set()
    return set(
        [person for person, _ in people.most_common() if person.kind == "name" and person not in chosen][:1]
    )


def _deeds(clause: Clause, size: int) -> dict[Person, int]:
    if clause.mood != "fact" or (clause.sentence.heading and not clause.names_card):
        return {}
    parts = clause.find("PERSON")
    named = [person for part in parts for person in part.people]
    acts = clause.names_card or bool(clause.verbs & {"pass", "order", "pickup", "deal", "follow", "sitout"})
    seated = (
        clause.first("PLACE") or clause.marks & {"order", "versus", "together"} or len(clause.subjects) > 1
    )
    roles = any(person.kind in ("beside", "seat", "compass") for person in named)
    mentioned = [
        *(part.owner for part in clause.find("PLACE", "DEAL")),
        *(person.of for person in named if person.kind == "beside"),
        *([*named, *clause.subjects] if seated or acts or roles else ()),
    ]
    playing = [
        *(clause.subjects if acts else ()),
        *(part.owner for part in clause.find("CARDS")),
        *(name for part in parts for name, _ in part.aliases),
        *(person for part in parts if len(part.people) == size for person in part.people),
    ]
    counts = dict.fromkeys(mentioned, 1) | dict.fromkeys(playing, _PLAYING)
    return {person: count for person, count in counts.items() if person and person.proper}


def _given_a_point(clause: Clause) -> list[Person]:
    """Those whom a clause may seat at a point of the compass."""
    named = [
        person
        for part in clause.find("PERSON")
        for person in (*part.people, *(alias for _, alias in part.aliases))
    ]
    seats = any(person.kind == "compass" for person in named) and not clause.names_card and not clause.unknown
    return (
        [*named, *clause.subjects]
        if seats and not clause.verbs - {"be", "sit", "play", "speaker", "listener"}
        else []
    )


def uses_compass(episodes: list[Episode]) -> bool:
    points = {
        person
        for episode in episodes
        for clause in episode.clauses
        for part in clause.find("PERSON")
        for person in (*part.people, *(alias for _, alias in part.aliases))
        if person.kind == "compass"
    }
    return len(points) >= 2
