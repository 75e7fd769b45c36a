"""Choose the players and their seats, and say which seat a reference means."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, pairwise, permutations, product
from math import isclose

from euchre_logs.prose.learnt.models import Ranker
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.facts import seat_name
from euchre_logs.prose.resolve.seats.deeds import ToldDeed, told_deeds
from euchre_logs.prose.resolve.seats.evidence import HINTED, SHOWN, STATED, SeatOffset, stated_gaps
from euchre_logs.prose.resolve.seats.players import choose_players, people_in
from euchre_logs.prose.resolve.seats.shown import shown_gaps, turns_in_a_row
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import Lexicon
from euchre_logs.prose.text.phrases import DEALER, Person
from euchre_logs.prose.text.pronouns import NARRATOR
from euchre_logs.rules.ruleset import Ruleset

_CLEAR_LEAD = 1.5
_NORTH = Person("compass", "0")
_Anchor = tuple[Person, int]
_Gaps = dict[tuple[_Anchor, _Anchor, int], float]
_Turns = Counter[tuple[_Anchor, ...]]


@dataclass(frozen=True)
class SeatPlan:
    """`anchors` seats each player, north and the first dealer. `doubt` is a clause that the play gainsays.

    The sides are `guessed` where others fit as well. The choice is `narrow` where other seats nearly do,
    and has `narrow_sides` where those make other partners.
    """

    names: tuple[str, ...]
    anchors: Mapping[Person, int]
    doubt: Clause | None
    guessed: bool
    narrow: bool
    narrow_sides: bool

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


def seat_players(episodes: list[Episode], rules: Ruleset, lexicon: Lexicon, model: Ranker) -> SeatPlan:
    """Try every arrangement, and take the one that most of the evidence speaks for."""
    size = rules.players
    clauses = [clause for episode in episodes for clause in episode.clauses]
    deeds = [list(told_deeds(episode, model)) for episode in episodes]
    stated = _lasting([stated_gaps(episode, size) for episode in episodes])
    shown = _lasting(list(map(shown_gaps, episodes, deeds)))
    listed = episodes[0].facts.players
    if len(listed) == size:
        players = [person for person in listed if person.proper]
    else:
        certain = [person for episode in episodes for person, _ in episode.stated_people()]
        players = choose_players(clauses, list(chain(*deeds)), stated, certain, size)
    compass = len({each for clause in clauses for each in people_in(clause) if each.kind == "compass"}) > 1
    gaps = _weighed([*stated, *shown, *_numbered_order(players, clauses[0])], players)
    turns = _counted_turns(deeds, players, size)
    fits = [(_fit(seats, gaps, turns, size), seats) for seats in _arrangements(players, compass, size)]
    best, anchors = max(fits, key=lambda fitted: fitted[0])
    rivals = [seats for fit, seats in fits if isclose(fit, best)]
    guessed = any((seats[one] - anchors[one]) % rules.sides for seats in rivals for one in players)
    moves = [seats[one] - anchors[one] for fit, seats in fits if fit > best - _CLEAR_LEAD for one in players]
    narrow = any(moves), any(move % rules.sides for move in moves)
    dealer_open = bool(players) and any(seats[DEALER] != anchors[DEALER] for seats in rivals)
    if narrator := _narrator(players):
        anchors[NARRATOR] = anchors[narrator]
    table = SeatPlan(_names(anchors, players, size, lexicon), anchors, None, guessed, *narrow)
    broken = (gap.clause for gap in stated if gap.weight == STATED and _broken(gap, table))
    doubt = None if listed else next(broken, None)
    known = {person: seat for person, seat in anchors.items() if person != DEALER or not dealer_open}
    return replace(table, anchors=known, doubt=doubt)


def _narrator(players: list[Person]) -> Person | None:
    return next((person for person in players if person.kind in ("speaker", "listener")), None)


def _weighed(gaps: list[SeatOffset], players: list[Person]) -> _Gaps:
    weights: _Gaps = defaultdict(float)
    for gap in gaps:
        first, second = _anchor(gap.first, players), _anchor(gap.second, players)
        if first and second and first[0] != second[0]:
            weights[first, second, gap.seats] += gap.weight
    return weights


def _counted_turns(deeds: list[list[ToldDeed]], players: list[Person], size: int) -> _Turns:
    counts: _Turns = Counter()
    for number, of_deal in enumerate(deeds):
        for people in turns_in_a_row(of_deal, size):
            anchors = tuple(filter(None, (_anchor(person, players) for person in people)))
            if len(anchors) == len(people) and not (number and any(map(_moves, people))):
                counts[anchors] += 1
    return counts


def _lasting(of_deals: list[Iterator[SeatOffset]]) -> list[SeatOffset]:
    """Seats that move with the deal count only in the first."""
    later = (gap for gap in chain(*of_deals[1:]) if not (_moves(gap.first) or _moves(gap.second)))
    return [*of_deals[0], *later]


def _moves(person: Person) -> bool:
    return person.kind == "seat" or (person.of is not None and _moves(person.of))


def _broken(gap: SeatOffset, table: SeatPlan) -> bool:
    first, second = (table.seat(person, table.anchors[DEALER]) for person in (gap.first, gap.second))
    return first is not None and second is not None and (second - first - gap.seats) % len(table.names) != 0


def _numbered_order(players: list[Person], clause: Clause) -> Iterator[SeatOffset]:
    """P1 to P4, or A to D, sit in that order unless the text shows otherwise."""
    labelled = sorted(person for person in players if len(person.value) == 1 or person.value[-1:].isdigit())
    for first, second in pairwise(labelled):
        yield SeatOffset(first, second, ord(second.value[-1]) - ord(first.value[-1]), HINTED, clause)


def _anchor(person: Person, players: list[Person]) -> _Anchor | None:
    """A reference as so many seats from a player, from north or from the first dealer."""
    if person.kind == "beside":
        base = _anchor(person.of or NARRATOR, players)
        return base and (base[0], base[1] + int(person.value))
    if person.kind in ("seat", "compass"):
        return DEALER if person.kind == "seat" else _NORTH, int(person.value)
    meant = _narrator(players) if person == NARRATOR else person
    return (meant, 0) if meant and meant in players else None


def _arrangements(players: list[Person], compass: bool, size: int) -> Iterator[dict[Person, int]]:
    """The first player, or else north or the dealer, is fixed at seat 0."""
    free = [_NORTH, DEALER] if compass else [DEALER]
    for rest in permutations(range(1, size), max(len(players) - 1, 0)):
        for extra in product(range(size), repeat=len(free)):
            if players or extra[0] == (0 if compass else size - 1):
                yield dict(zip(players, (0, *rest), strict=False)) | dict(zip(free, extra, strict=True))


def _fit(seats: dict[Person, int], gaps: _Gaps, turns: _Turns, size: int) -> float:
    def distance(first: _Anchor, second: _Anchor) -> int:
        return (seats.get(second[0], 0) + second[1] - seats.get(first[0], 0) - first[1]) % size

    placed = sum(
        weight for (first, second, gap), weight in gaps.items() if distance(first, second) == gap % size
    )
    in_turn = sum(
        count
        for (first, second, third), count in turns.items()
        if 0 < distance(first, second) < distance(first, third)
    )
    return placed + in_turn * SHOWN


def _names(anchors: dict[Person, int], players: list[Person], size: int, lexicon: Lexicon) -> tuple[str, ...]:
    """A personal name wins over a compass point, and that over a seat in the first deal."""
    dealer = anchors[DEALER]
    names = [seat_name((seat - dealer) % size) for seat in range(size)]
    if _NORTH in anchors and size == len(lexicon.compass):
        names = [lexicon.compass[(seat - anchors[_NORTH]) % size] for seat in range(size)]
    for person in (each for each in players if each.proper):
        names[anchors[person]] = {"speaker": lexicon.speaker, "listener": lexicon.listener}.get(
            person.kind, person.value
        )
    return tuple(names)
