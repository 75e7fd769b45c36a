"""Read how trump was made: the suit, the maker and the passes before the call."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from math import prod
from typing import NamedTuple

from euchre_logs.model.cards import SUITS
from euchre_logs.model.events import Contract
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.clause_kinds import by_nobody, defends_alone, is_call, is_pass
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.loners import TRICKS_OF_SILENCE, tally
from euchre_logs.prose.resolve.opening.trump import likeliest_trump
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.resolve.seats.players import people_in
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person

_LEAST_ODDS = 0.1
_BY_GOING_ALONE, _LAST_TO_CALL, _PICKS_UP = 0.6, 0.3, 5
_ENOUGH = 0.4  # somebody made trump, so a faint telling will do if it has no rival
_BARE = 0.8
_SHOWN = 0.25  # the odds of a call that is shown and not told
_PASSED = 0.05  # what is left of the odds of a player who has passed in this round


class Pass(NamedTuple):
    """`seat` is None where everybody, or all the others, passed."""

    seat: int | None
    clause: Clause


@dataclass
class ToldBidding:
    """`call` makes trump, or at least names it. The odds are those of the scene's trump and maker."""

    passes: list[Pass]
    call: Clause | None = None
    trump_odds: float = 0
    maker_odds: float = 0
    stated: bool = False  # by a line of the notation
    second_round: bool = False


def mark_bare_calls(clauses: list[Clause]) -> None:
    """A suit that stands by itself after a pass is a call."""
    for before, clause in pairwise(clauses):
        is_bare = [part.value in SUITS for part in clause.parts if part.kind != "MARK"] == [True]
        if is_bare and is_pass(before) and not clause.previous and not clause.sentence.question:
            clause.says["calls"] = max(clause.odds("calls"), _BARE)


def read_bids(episode: Episode, scene: Scene) -> ToldBidding:
    told = _callings(episode)
    scene.trump, trump_odds = likeliest_trump(told, scene.upcard, scene.models.trumps)
    contract, line = next(iter(episode.stated(Contract)), (Contract(), None))
    if contract.trump:
        scene.trump, trump_odds = contract.trump, 1
    call = _likeliest(told, "orders", "calls")
    if trump_odds < SURE and not (call or _likeliest(told, "takes")):
        scene.trump = None
    opening = [each for each in episode.before if call is None or each.start <= call.start]
    passes = [Pass(seat, clause) for clause in opening if is_pass(clause) for seat in _passers(clause, scene)]
    where = line or call or _likeliest(told, "trump", "takes", "alone")
    bidding = ToldBidding(passes, where, trump_odds, stated=line is not None)
    refused = any(clause.likely("down") for clause in opening) or bool(
        call and call.odds("calls") > call.odds("orders")
    )
    bidding.second_round = scene.trump != scene.turned_suit if scene.trump and scene.upcard else refused
    scene.picked_up = not bidding.second_round and bool(where or (scene.trump and scene.upcard))
    if contract.maker:
        scene.maker, bidding.maker_odds = scene.seat(episode.facts.people[contract.maker]), 1
    else:
        scene.maker, bidding.maker_odds = _maker(episode, call, bidding, scene)
    return bidding


def _callings(episode: Episode) -> list[Clause]:
    """The clauses that may tell the call. A question is none, nor is a defender's or nobody's."""
    told = (each for each in episode.clauses if each not in episode.facts.events)
    return [each for each in told if not (each.sentence.question or defends_alone(each) or by_nobody(each))]


def _likeliest(clauses: list[Clause], *labels: str) -> Clause | None:
    """The first that is likely, else the likeliest."""
    best = max(clauses, key=lambda clause: min(clause.odds(*labels), 0.7), default=None)
    return best if best and best.odds(*labels) > _LEAST_ODDS else None


def _passers(clause: Clause, scene: Scene) -> list[int | None]:
    if not clause.likely("passes"):
        return [scene.dealer]
    if (
        is_call(clause)
        or clause.first("NUM")
        or (clause.mood == "fact" and clause.verbs & {"take", "get", "pickup"})
    ):
        return [None]  # "After three passes the dealer picked it up."
    named = [part for part in clause.find("PERSON") if part.prep != "to"]
    people = named[0].people if named else clause.subjects if clause.continues_subject else ()
    return [scene.likely_seat(person, clause) for person in people] or [None]


def _maker(
    episode: Episode, call: Clause | None, bidding: ToldBidding, scene: Scene
) -> tuple[int | None, float]:
    """By a name beside the word "maker", else by all that tells who calls or goes alone."""
    aliases = (each for clause in episode.clauses for part in clause.parts for each in part.aliases)
    for pair in aliases:
        if Person("maker") in pair and (seat := scene.seat(pair[pair[0].kind == "maker"])) is not None:
            return seat, 1
    calls = [(each, each.odds("orders", "calls")) for each in _callings(episode)]
    calls += [
        (each, each.odds("alone") * _BY_GOING_ALONE) for each in episode.before if not defends_alone(each)
    ]
    told = [(_callers(each, scene), odds) for each, odds in calls if odds > _LEAST_ODDS]
    if all(odds < _ENOUGH for _, odds in told):
        told += _shown_makers(episode, bidding, scene)
    if not told:
        return None, 0
    # The surest telling counts most.
    votes = [
        sum(seats[seat] * odds**4 for seats, odds in told) * fit
        for seat, fit in enumerate(_fitness(episode, call, bidding, scene))
    ]
    seat = max(range(scene.size), key=votes.__getitem__)
    share = votes[seat] / sum(votes)
    sureness = 1 - prod(1 - seats[seat] * odds for seats, odds in told)
    return (seat, min(share, sureness / _ENOUGH)) if share > 0.4 else (None, 0)


def _callers(call: Clause, scene: Scene) -> list[float]:
    """A quoted call is by whoever is then said to speak."""
    after = call.following
    if after and "call" in after.verbs and not people_in(call) and not after.first("SUIT", "CARDS"):
        seat = scene.likely_seat(next(iter(people_in(after)), None), after)
        if seat is not None and not call.previous:
            return [float(each == seat) for each in range(scene.size)]
    return scene.actors("calls", call)


def _shown_makers(episode: Episode, bidding: ToldBidding, scene: Scene) -> list[tuple[list[float], float]]:
    """Where no call is told: the player whose partner sits out, who orders or is told of with the suit that
    became trump, or else a dealer who has the card unbidden.
    """
    plays, seats = tally("play", episode.play, scene), range(scene.size)
    if scene.rules.partners and sorted(plays)[0] == 0 and sorted(plays)[1] >= TRICKS_OF_SILENCE:
        return [([float(plays.index(0) in scene.rules.partners_of(seat)) for seat in seats], _SHOWN)]
    for clause in (each for each in reversed(episode.before) if each.mood == "fact" and not by_nobody(each)):
        suits = [part.value for part in clause.find("SUIT")]
        if "order" in clause.verbs or (bidding.second_round and scene.trump in suits):
            return [(scene.actors("calls", clause), _SHOWN)]
    taken = any(each.likely("takes") or is_pass(each) for each in episode.before)
    if scene.dealer is not None and scene.trump and scene.picked_up and taken:
        return [([float(seat == scene.dealer) for seat in seats], _SHOWN)]
    return []


def _fitness(episode: Episode, call: Clause | None, bidding: ToldBidding, scene: Scene) -> list[float]:
    """For each seat, what the rest of the deal makes of its odds of being the maker's.

    Nobody calls after passing in each round, a loner's partner plays no card, and only the dealer picks
    the card up. Writers follow the maker's cards more than others'.
    """
    passes = Counter(each.seat for each in bidding.passes if each.clause is not call)
    plays = tally("play", episode.play, scene)
    alone = max(each.odds("alone") for each in episode.clauses)
    fits = []
    for seat, held in enumerate(tally("holds", episode.before, scene)):
        joined = sum(plays[partner] for partner in scene.rules.partners_of(seat))
        fits.append((1 + held + plays[seat]) * (1 - 0.9 * alone * min(joined, 3) / 3))
    if scene.dealer is not None and bidding.second_round:
        fits[scene.dealer] *= _LAST_TO_CALL
    elif scene.dealer is not None and call and "order" in call.verbs:
        fits[scene.dealer] /= _PICKS_UP
    elif scene.dealer is not None and call and "pickup" in call.verbs and call.likely("orders"):
        odds = scene.actors("calls", call)
        fits[scene.dealer] *= _PICKS_UP if call.verbs == {"pickup"} or odds[scene.dealer] == max(odds) else 1
    if call:  # of names run together, or run on from a pass, the last is the caller's
        named = [scene.likely_seat(each, call) for part in call.find("PERSON") for each in part.people]
        runs_on = call.previous and is_pass(call.previous) and not {None, scene.dealer} & set(named)
        passes.update(2 * named[: -1 if runs_on else max(len(call.own_subjects) - 1, 0)])
    return [fit * (_PASSED if passes[seat] > bidding.second_round else 1) for seat, fit in enumerate(fits)]
