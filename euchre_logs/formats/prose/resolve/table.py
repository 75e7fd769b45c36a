"""Choose the players and their seats, and say which seat a reference means."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations, product

from euchre_logs.formats.prose.resolve import seating, senses
from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.resolve.seating import NARRATOR, Gap
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.lexicon import Lexicon
from euchre_logs.formats.prose.text.phrases import Person
from euchre_logs.rules.ruleset import Ruleset

_PLAYING = 3  # what playing a card counts for, beside being mentioned
_NORTH = Person("compass", "0")
_Anchor = tuple[Person, int]


@dataclass(frozen=True)
class Table:
    """`anchors` seats each player, north and the first dealer. `doubt` is a clause that the play gainsays."""

    names: tuple[str, ...]
    anchors: Mapping[Person, int]
    doubt: Clause | None
    guessed: bool

    def seat(self, person: Person | None, dealer: int | None = None, maker: int | None = None) -> int | None:
        if person is None:
            return None
        size = len(self.names)
        if person.kind == "seat":
            return None if dealer is None else (dealer + int(person.value)) % size
        if person.kind == "maker":
            return maker
        if person.kind == "beside":
            base = self.seat(person.of or NARRATOR, dealer, maker)
            return None if base is None else (base + int(person.value)) % size
        if person.kind == "compass" and _NORTH in self.anchors:
            return (self.anchors[_NORTH] + int(person.value)) % size
        return self.anchors.get(person)


def seat_players(episodes: list[Episode], rules: Ruleset, lexicon: Lexicon) -> Table:
    size = rules.players
    players = _players(episodes, size)
    narrator = next((person for person in players if person.kind != "name"), None)
    stated = [gap for number, episode in enumerate(episodes) for gap in _gaps(episode, size, first=number == 0)]
    gaps: Counter[tuple[_Anchor, _Anchor, int]] = Counter()
    for gap in [*stated, *_numbered_order(players, episodes[0].clauses[0])]:
        first, second = _anchor(gap.first, players, narrator), _anchor(gap.second, players, narrator)
        if first and second and first[0] != second[0]:
            gaps[first, second, gap.seats] += gap.weight  # type: ignore[assignment]
    turns = Counter(
        anchors
        for number, episode in enumerate(episodes)
        for turn in seating.turns(episode, size)
        if all(anchors := tuple(_anchor(each, players, narrator) for each in turn.people))
        and not (number and any(each and each[0] == senses.DEALER for each in anchors))
    )
    ranked = sorted(
        ((_fit(seats, gaps, turns, size), seats) for seats in _arrangements(players, _uses_compass(episodes), size)),
        key=lambda fitted: -fitted[0],
    )
    best, anchors = ranked[0]
    rivals = [seats for fit, seats in ranked[1:] if fit > best - 0.01]
    guessed = any((seats[one] - anchors[one]) % rules.sides for seats in rivals for one in players)
    if any(seats[senses.DEALER] != anchors[senses.DEALER] for seats in rivals) and players:
        dealer_known = False
    else:
        dealer_known = True
    names = _names(anchors, players, size, lexicon)
    if narrator:
        anchors[NARRATOR] = anchors[narrator]
    table = Table(names, anchors, None, guessed)
    doubt = next((gap.clause for gap in stated if gap.weight == seating.STATED and _broken(gap, table)), None)
    if not dealer_known:
        del anchors[senses.DEALER]
    return Table(names, anchors, doubt, guessed)


def _gaps(episode: Episode, size: int, first: bool) -> Iterator[Gap]:
    """Seats that move with the deal count only in the first."""
    for gap in (*seating.stated_gaps(episode, size), *seating.shown_gaps(episode)):
        if first or not (_moves(gap.first) or _moves(gap.second)):
            yield gap


def _moves(person: Person) -> bool:
    return person.kind == "seat" or (person.of is not None and _moves(person.of))


def _broken(gap: Gap, table: Table) -> bool:
    first, second = (table.seat(person, table.anchors[senses.DEALER]) for person in (gap.first, gap.second))
    return first is not None and second is not None and (second - first - gap.seats) % len(table.names) != 0


def _players(episodes: list[Episode], size: int) -> list[Person]:
    """Those who do most, in the order that they appear. An onlooker's "I" does little."""
    deeds: Counter[Person] = Counter()
    clauses = [clause for episode in episodes for clause in episode.clauses]
    for clause in clauses:
        deeds.update(_deeds(clause, size))
    speaker, listener = Person("speaker"), Person("listener")
    lesser = min(listener, speaker, key=deeds.__getitem__)
    if deeds[lesser] < 3 * _PLAYING:
        del deeds[lesser]
    least = _PLAYING if _uses_compass(episodes) else 1
    chosen = {person for person, count in deeds.most_common(size) if count >= least + (person == listener)}
    if _uses_compass(episodes) and sum(person.kind == "name" for person in chosen) < size - 1:
        chosen &= {person for clause in clauses for person in _at_the_table(clause)}
    order = [person for clause in clauses for part in clause.parts for person in part.people]
    return list(dict.fromkeys([*(person for person in order if person in chosen), *sorted(chosen)]))


def _deeds(clause: Clause, size: int) -> dict[Person, int]:
    if clause.mood != "fact" or (clause.sentence.heading and not clause.names_card):
        return {}
    parts = clause.find("PERSON")
    named = [person for part in parts for person in part.people]
    acts = clause.names_card or bool(clause.verbs & {"pass", "order", "pickup", "deal", "follow", "sitout"})
    seated = clause.first("PLACE") or clause.marks & {"order", "versus", "together"} or len(clause.subjects) > 1
    roles = any(person.kind in ("beside", "seat", "compass") for person in named)
    mentioned = [
        *(part.owner for part in clause.find("PLACE", "DEAL")),
        *(person.of for person in named if person.kind == "beside"),
        *(name for part in parts for name, _ in part.aliases),
        *([*named, *clause.subjects] if seated or acts or roles else ()),
    ]
    playing = [
        *(clause.subjects if acts else ()),
        *(part.owner for part in clause.find("CARDS")),
        *(person for part in parts if len(part.people) == size for person in part.people),
    ]
    counts = dict.fromkeys(mentioned, 1) | dict.fromkeys(playing, _PLAYING)
    return {person: count for person, count in counts.items() if person and person.proper}


def _at_the_table(clause: Clause) -> list[Person]:
    """Among compass points, those who play a card or are given a seat."""
    named = [person for part in clause.find("PERSON") for person in (*part.people, *(alias for _, alias in part.aliases))]
    if any(person.kind == "compass" for person in named) and not clause.names_card and not clause.unknown:
        return [*named, *clause.subjects]
    return list(clause.own_subjects) if senses.is_play(clause) else []


def _uses_compass(episodes: list[Episode]) -> bool:
    points = {
        person
        for episode in episodes
        for clause in episode.clauses
        for part in clause.find("PERSON")
        for person in (*part.people, *(alias for _, alias in part.aliases))
        if person.kind == "compass"
    }
    return len(points) >= 2


def _numbered_order(players: list[Person], clause: Clause) -> Iterator[Gap]:
    """P1 to P4, or A to D, sit in that order unless the text shows otherwise."""
    labelled = sorted(person for person in players if len(person.value) == 1 or person.value[-1:].isdigit())
    for first, second in zip(labelled, labelled[1:], strict=False):
        yield Gap(first, second, ord(second.value[-1]) - ord(first.value[-1]), seating.HINTED, clause)


def _anchor(person: Person, players: list[Person], narrator: Person | None) -> _Anchor | None:
    if person.kind == "beside":
        base = _anchor(person.of or NARRATOR, players, narrator)
        return base and (base[0], base[1] + int(person.value))
    if person.kind in ("seat", "compass"):
        return senses.DEALER if person.kind == "seat" else _NORTH, int(person.value)
    if person == NARRATOR:
        return narrator and (narrator, 0)
    return (person, 0) if person in players else None


def _arrangements(players: list[Person], compass: bool, size: int) -> Iterator[dict[Person, int]]:
    """The first player, or else north or the dealer, is fixed at seat 0."""
    free = [_NORTH, senses.DEALER] if compass else [senses.DEALER]
    for rest in permutations(range(1, size), max(len(players) - 1, 0)):
        for extra in product(range(size), repeat=len(free)):
            if players or extra[0] == (0 if compass else size - 1):
                yield dict(zip(players, (0, *rest), strict=False)) | dict(zip(free, extra, strict=True))


def _fit(
    seats: dict[Person, int],
    gaps: Counter[tuple[_Anchor, _Anchor, int]],
    turns: Counter[tuple[_Anchor | None, ...]],
    size: int,
) -> float:
    def at(anchor: _Anchor | None) -> int:
        return seats.get(anchor[0], 0) + anchor[1] if anchor else 0

    fit = sum(weight for (first, second, gap), weight in gaps.items() if (at(second) - at(first) - gap) % size == 0)
    return fit + sum(
        count * seating.SHOWN
        for (first, second, third), count in turns.items()
        if 0 < (at(second) - at(first)) % size < (at(third) - at(first)) % size
    )


def _names(anchors: dict[Person, int], players: list[Person], size: int, lexicon: Lexicon) -> tuple[str, ...]:
    """A personal name wins over a compass point, and that over a seat in the first deal."""
    dealer = anchors[senses.DEALER]
    names = [f"Seat {(seat - dealer) % size}" if seat != dealer else "Dealer" for seat in range(size)]
    if _NORTH in anchors and size == len(lexicon.compass):
        names = [lexicon.compass[(seat - anchors[_NORTH]) % size] for seat in range(size)]
    for person in players:
        names[anchors[person]] = {"speaker": lexicon.speaker, "listener": lexicon.listener}.get(person.kind, person.value)
    return tuple(names)
