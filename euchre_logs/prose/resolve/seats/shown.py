"""What the course of a deal shows of who sits where: the dealing, the turns, and who sits out."""

from collections import Counter
from collections.abc import Iterator

from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.seats.deeds import ToldDeed
from euchre_logs.prose.resolve.seats.evidence import ACROSS, HINTED, LIKELY, SHOWN, STATED, SeatOffset
from euchre_logs.prose.text.phrases import DEALER, Person
from euchre_logs.prose.text.pronouns import settled

_OF_THE_DEALER = {"down": 2 * SHOWN, "takes": 2 * SHOWN, "discard": SHOWN}
_INTO = ("in", "to")
_HANDLING = frozenset({"turn", "pickup", "take"})


def shown_gaps(episode: Episode, deeds: list[ToldDeed]) -> Iterator[SeatOffset]:
    opening = set(episode.before)
    bids = [deed for deed in deeds if deed.clause in opening and deed.label != "play"]
    plays = [deed for deed in deeds if deed.clause not in opening and deed.label == "play"]
    yield from _of_the_dealing(bids)
    yield from _of_turns([deed for deed in bids if deed.label in ("passes", "down", "orders", "calls")], 1)
    yield from _of_turns(plays, 2)
    yield from _of_the_loner(episode, bids, plays)


def _of_the_dealing(bids: list[ToldDeed]) -> Iterator[SeatOffset]:
    for deed in bids:
        clause = deed.clause
        for person, score in deed.scores.items() if deed.label == "deals" else ():
            yield SeatOffset(DEALER, person, 0, score * clause.odds("deals"), clause)
        counted = [part.number for part in clause.parts if part.number and part.kind != "CARDS"]
        if deed.label == "passes" and "order" in clause.verbs and counted and len(clause.own_subjects) == 1:
            # "After two passes you order."
            yield SeatOffset(DEALER, settled(clause.subjects[0], clause), counted[0] + 1, LIKELY, clause)
        weight = _OF_THE_DEALER.get(deed.label, 0)
        if deed.label == "orders" and clause.verbs & _HANDLING and "order" not in clause.verbs:
            weight = 2 * SHOWN
        if deed.label == "orders" and "order" in clause.verbs and len(clause.subjects) == 1:
            yield SeatOffset(DEALER, settled(clause.subjects[0], clause), 0, -2 * SHOWN, clause)
        for person, odds in deed.doers.items():
            yield SeatOffset(DEALER, person, 0, weight * odds, clause)
            if deed.label == "orders" and "assist" in clause.verbs:
                yield SeatOffset(DEALER, person, ACROSS, LIKELY * odds, clause)
        if deed.label == "orders" and deed.doer and len(clause.subjects) == 1:
            # Whoever else an order names is given the card.
            for part in clause.parts:
                weight = STATED if part.owner and part.kind != "CARDS" and part.prep in _INTO else SHOWN
                for person in {settled(each, clause) for each in (*part.people, part.owner) if each}:
                    yield SeatOffset(DEALER, person, 0, weight * (person != deed.doer), clause)


def _of_turns(deeds: list[ToldDeed], first_counts: int) -> Iterator[SeatOffset]:
    """The dealer's left begins, and whoever is told next is likeliest to sit next."""
    previous: Person | None = DEALER
    for at, deed in enumerate(each for each in deeds if not each.doers or sum(each.doers.values()) > 0.3):
        if previous and deed.doer and not (at and deed.leads and deed.label == "play"):
            yield SeatOffset(previous, deed.doer, 1, HINTED * (1 if at else first_counts**2), deed.clause)
        previous = deed.doer


def _of_the_loner(episode: Episode, bids: list[ToldDeed], plays: list[ToldDeed]) -> Iterator[SeatOffset]:
    """Nobody who plays a card is the partner of a maker who is alone."""
    makers = [deed.doer for deed in bids if deed.label in ("orders", "calls") and deed.doer]
    said = max(episode.clauses, key=lambda clause: clause.odds("alone"))
    counts = Counter(deed.doer for deed in plays)
    for maker in makers[:1]:
        for person, count in counts.items():
            if person:
                yield SeatOffset(maker, person, ACROSS, -min(count, LIKELY) * said.odds("alone"), said)


def turns_in_a_row(deeds: list[ToldDeed], players: int) -> Iterator[tuple[Person, ...]]:
    """Three who played one after another, so they sit in this order even if one sits out."""
    run: list[Person] = []
    for deed in (each for each in deeds if each.label == "play"):
        person = deed.doer
        run = [] if deed.leads and (person or not deed.doers) else run
        if person and person not in run[-1:]:
            run = [person] if person in run or len(run) == players else [*run, person]
            if len(run) >= 3:
                yield tuple(run[-3:])
