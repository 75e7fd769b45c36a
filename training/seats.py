"""Examples of who is at the table, and of where they sit."""

from collections import defaultdict
from collections.abc import Iterator

from benchmarks.labelled import Labelled
from euchre_logs.prose.learnt.models import Ranker
from euchre_logs.prose.resolve.episodes import Episode, find_episodes
from euchre_logs.prose.resolve.facts import read_facts
from euchre_logs.prose.resolve.seats.links import NORTH, Link, Seats, with_narrator
from euchre_logs.prose.resolve.seats.players import player_features
from euchre_logs.prose.resolve.seats.shown import shown_links, told_deeds
from euchre_logs.prose.resolve.seats.stated import numbered_links, stated_links
from euchre_logs.prose.resolve.seats.table import arrangements
from euchre_logs.prose.text.lexicon import load_lexicon
from euchre_logs.prose.text.phrases import DEALER, Person
from training.examples import Text
from training.fitting import Choice

SEAT_STRENGTH = 0.3
SIZE = 4


def seat_choices(text: Text) -> Iterator[Choice]:
    """Of a text that has been weighed."""
    for episode in find_episodes(text.document.clauses, read_facts(text.document, {}))[:1]:
        yield from episode_choices(text.told, episode, text.scene.models.actors)


def episode_choices(told: Labelled, episode: Episode, actors: Ranker) -> Iterator[Choice]:
    deeds = list(told_deeds(episode, actors))
    options = player_features(episode.clauses, deeds, SIZE)
    truth = _true_seats(told, list(options))
    for person, features in options.items():
        plays = dict.fromkeys(features, 1)
        if person.kind != "kin":  # the labels do not tell which seat "my wife" has
            yield Choice(plays, [{}]) if person in truth else Choice({}, [plays])
    players = [person for person in options if person in truth]
    truth = with_narrator(truth)
    stated = list(stated_links(episode, SIZE))
    links = [*stated, *numbered_links(players, episode.clauses[0]), *shown_links(episode, deeds)]
    links = [link for link in links if link.gap(truth, SIZE) is not None]
    right = _features(links, truth)
    wrong = [_features(links, seats) for seats in arrangements(players, NORTH in truth, SIZE)]
    yield Choice(right, [each for each in wrong if each != right])
    # The play mostly settles the seats. Each other link must also be learnt alone, for when it does not.
    for link in stated + [link for link in links if link.first == DEALER]:
        if (true_gap := link.gap(truth, SIZE)) is not None and link.first != link.second:
            gaps = [dict.fromkeys(link.features(gap, SIZE), link.strength) for gap in range(SIZE)]
            yield Choice(gaps.pop(true_gap), gaps)


def _true_seats(told: Labelled, people: list[Person]) -> dict[Person, int]:
    """A label may give a name its title or its capital."""
    lexicon = load_lexicon(told.language)
    names = {
        name.lower(): seat for seat, whole in enumerate(told.seats) for name in (whole, *whole.split()[-1:])
    }
    spelt = {each: (each.value or getattr(lexicon, each.kind)).lower() for each in people if each.proper}
    seats = {person: names[name] for person, name in spelt.items() if name in names}
    for point, name in enumerate(lexicon.compass):
        if name in told.seats:
            seats[NORTH] = (told.seats.index(name) - point) % SIZE
    if "dealer" in told.frame:
        seats[DEALER] = told.seats.index(told.frame["dealer"])
    return seats


def _features(links: list[Link], seats: Seats) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for link in links:
        for feature in link.features(link.gap(seats, SIZE) or 0, SIZE):
            sums[feature] += link.strength
    return sums
