"""Choose the players and their seats, and say which seat a reference means."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, permutations, product
from math import inf

from euchre_logs.model.events import Dealer
from euchre_logs.prose.learnt.models import SURE, Models, Ranker, score, shares
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.facts import seat_name
from euchre_logs.prose.resolve.seats.links import NORTH, Link, Seats, seat_of, with_narrator
from euchre_logs.prose.resolve.seats.players import people_in, player_features
from euchre_logs.prose.resolve.seats.shown import ToldDeed, shown_links, told_deeds
from euchre_logs.prose.resolve.seats.stated import numbered_links, stated_links
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import Lexicon
from euchre_logs.prose.text.phrases import DEALER, Person
from euchre_logs.rules.ruleset import Ruleset

_LIKELY = 0.5
_GAINSAID = 4.0  # the log-odds by which what is said of the seats prefers others than those of the play


@dataclass(frozen=True)
class SeatPlan:
    """`anchors` seats each player, north and the first dealer. `doubt` is a clause that the play gainsays.

    The sides are `guessed` where others are as likely. The choice is `narrow` where the seats
    are not sure enough to accuse anybody, and has `narrow_sides` where the partners are not.
    """

    names: tuple[str, ...]
    anchors: Mapping[Person, int]
    doubt: Clause | None
    guessed: bool
    narrow: bool
    narrow_sides: bool

    def seat(self, person: Person | None, dealer: int | None = None, maker: int | None = None) -> int | None:
        seats = {**self.anchors, DEALER: dealer, Person("maker"): maker}
        return seat_of(person, seats, len(self.names)) if person else None


def seat_players(episodes: list[Episode], rules: Ruleset, lexicon: Lexicon, models: Models) -> SeatPlan:
    """Weigh every arrangement that the lines of the notation allow, and take the likeliest."""
    size = rules.players
    clauses = [clause for episode in episodes for clause in episode.clauses]
    deeds = [list(told_deeds(episode, models.actors)) for episode in episodes]
    players = _players(episodes, list(chain(*deeds)), size, models.seats)
    compass = len({each for clause in clauses for each in people_in(clause) if each.kind == "compass"}) > 1
    tables = _by_the_facts(list(arrangements(players, compass, size)), episodes[0], size)
    stated = _lasting([stated_links(episode, size) for episode in episodes])
    shown = _lasting(list(map(shown_links, episodes, deeds))) + list(numbered_links(players, clauses[0]))
    fits = [_fits(link, tables, size, models.seats) for link in stated + shown]
    odds = shares([sum(fit[at] for fit in fits) for at in range(len(tables))])
    best = odds.index(max(odds))

    def agreement(people: list[Person], modulo: int) -> float:
        same = (all((seats[one] - tables[best][one]) % modulo == 0 for one in people) for seats in tables)
        return sum(share for share, agrees in zip(odds, same, strict=True) if agrees)

    said = [sum(fit[at] for fit in fits[: len(stated)]) for at in range(len(tables))]
    losses = [(max(fit) - fit[best], link.clause) for link, fit in zip(stated, fits, strict=False)]
    doubt = max(losses, key=lambda each: each[0])[1] if max(said) - said[best] > _GAINSAID else None
    seats, sides = agreement(players, size), agreement(players, rules.sides)
    anchors = {
        one: at for one, at in tables[best].items() if one != DEALER or agreement([one], size) > _LIKELY
    }
    names = _names(tables[best], players, size, lexicon)
    return SeatPlan(names, anchors, doubt, sides <= _LIKELY, seats < SURE, sides < SURE)


def _players(episodes: list[Episode], deeds: list[ToldDeed], size: int, model: Ranker) -> list[Person]:
    """Those whom lines of the notation name, and those who are likelier to play than to look on."""
    if len(listed := episodes[0].facts.players) == size:
        return [person for person in listed if person.proper]
    options = player_features([clause for episode in episodes for clause in episode.clauses], deeds, size)
    scores = {person: score(model, features) for person, features in options.items()}
    scores |= {person: inf for episode in episodes for person, _ in episode.stated_people() if person.proper}
    likeliest = sorted(scores, key=lambda person: -scores[person])[:size]
    return [person for person in scores if person in likeliest and scores[person] > 0]


def arrangements(players: list[Person], compass: bool, size: int) -> Iterator[dict[Person, int]]:
    """The first player, or else north or the dealer, is fixed at seat 0."""
    free = [NORTH, DEALER] if compass else [DEALER]
    for rest in permutations(range(1, size), max(len(players) - 1, 0)):
        seats = with_narrator(dict(zip(players, (0, *rest), strict=False)))
        for extra in product(range(size), repeat=len(free)):
            if players or extra[0] == (0 if compass else size - 1):
                yield seats | dict(zip(free, extra, strict=True))


def _by_the_facts(tables: list[dict[Person, int]], first: Episode, size: int) -> list[dict[Person, int]]:
    """Those that fit most of what the Players and Dealer lines say."""
    facts = first.facts
    same = [(DEALER, facts.people[each.player]) for each, _ in first.stated(Dealer)]
    same += (
        (Person("beside", "1", one), left)
        for one, left in pairwise(facts.players)
        if len(facts.players) == size
    )
    fits = [
        sum(seat_of(one, each, size) == seat_of(other, each, size) for one, other in same) for each in tables
    ]
    most = max(fits)
    return [seats for seats, fit in zip(tables, fits, strict=True) if fit == most]


def _lasting(of_deals: list[Iterator[Link]]) -> list[Link]:
    """Seats that move with the deal count only in the first."""
    later = (link for link in chain(*of_deals[1:]) if all((one.of or one).kind != "seat" for one in link[:2]))
    return [*of_deals[0], *later]


def _fits(link: Link, tables: Sequence[Seats], size: int, model: Ranker) -> list[float]:
    if link.gap(tables[0], size) is None:
        return [0] * len(tables)
    of_gaps = [link.strength * score(model, link.features(gap, size)) for gap in range(size)]
    return [of_gaps[link.gap(seats, size) or 0] for seats in tables]


def _names(seats: dict[Person, int], players: list[Person], size: int, lexicon: Lexicon) -> tuple[str, ...]:
    """A personal name wins over a compass point, and that over a seat in the first deal."""
    names = [seat_name((seat - seats[DEALER]) % size) for seat in range(size)]
    if NORTH in seats and size == len(lexicon.compass):
        names = [lexicon.compass[(seat - seats[NORTH]) % size] for seat in range(size)]
    narrators = {"speaker": lexicon.speaker, "listener": lexicon.listener}
    for person in (each for each in players if each.proper):
        names[seats[person]] = narrators.get(person.kind, person.value)
    return tuple(names)
