"""Settle who makes trump and whether alone, as one choice: a loner shows in the partner's silence."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from math import inf
from typing import NamedTuple

from euchre_logs.model.events import Contract
from euchre_logs.prose.learnt.models import Features, chances, strongest
from euchre_logs.prose.resolve.clause_kinds import is_pass
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person

_FAINT, _PLAIN = 0.03, 0.7


class Making(NamedTuple):
    """`seat` is None where the text does not settle the maker."""

    seat: int | None
    alone: bool = False


def likely_makings(episode: Episode, scene: Scene, plays: list[int]) -> dict[Making, float]:
    """The probability of each. A line of the notation settles the maker, as does a name beside that word."""
    options = maker_features(episode, scene, plays)
    aliases = (pair for clause in episode.clauses for part in clause.parts for pair in part.aliases)
    named = [episode.facts.people[each.maker] for each, _ in episode.stated(Contract) if each.maker]
    named += [pair[pair[0].kind == "maker"] for pair in aliases if Person("maker") in pair]
    if named and (seat := scene.seat(named[0])) is not None:
        options = {making: features for making, features in options.items() if making.seat == seat}
    return chances(scene.models.makers, options)


def count_plays(episode: Episode, scene: Scene) -> list[int]:
    """For each seat, how many cards its player is plainly said to play."""
    told = [
        scene.actors("play", clause, naming)
        for clause in episode.play
        for naming in (None, *clause.namings)
        if (naming or clause).likely("play")
    ]
    return [sum(odds[seat] > _PLAIN for odds in told) for seat in range(scene.size)]


def maker_features(episode: Episode, scene: Scene, plays: list[int]) -> dict[Making, Features]:
    """For each seat, with its partner and without, the strongest evidence of each kind."""
    found = strongest(_of_bidding(episode, scene))
    said = strongest((None, kind, odds) for each in episode.callings for kind, odds in _of_a_loner(each))
    options: dict[Making, Features] = {Making(None): {"not told": 1}}
    for seat in range(scene.size):
        options[Making(seat)] = found[seat]
        if partners := scene.rules.partners_of(seat):
            joined = max(plays[each] for each in partners)
            options[Making(seat, True)] = found[seat] | said[None]
            options[Making(seat, True)] |= {
                "alone: partner plays": min(joined, 3),
                "alone: others play": min(sum(plays), 10) / 10,
                "alone: partner is spoken of": not joined and _is_excused(partners, episode, scene),
            }
    return options


def _of_bidding(episode: Episode, scene: Scene) -> Iterator[tuple[int | None, str, float]]:
    yield scene.dealer, f"deals & picked up {scene.picked_up}", 1
    ordered = max((each.odds("orders") for each in episode.callings), default=0)
    play_begins = episode.play[0].start if episode.play else inf
    for clause in (each for each in episode.callings if each.mood != "what-if"):
        kinds = {label: clause.odds(label) for label in ("orders", "calls", "alone")}
        if clause.mood == "fact" and clause.start < play_begins:
            kinds["a verb"] = bool(clause.verbs & {"order", "assist", "call"})
        for seat, share in enumerate(_callers(clause, scene) if max(kinds.values()) > _FAINT else ()):
            yield from ((seat, kind, odds * share) for kind, odds in kinds.items())
            yield seat, "any call", min(1, 3 * clause.odds("orders", "calls")) * share**2
        yield scene.dealer, "deals & ordered up", clause.odds("orders") * ("order" in clause.verbs)
        yield scene.dealer, "deals & takes", clause.odds("takes") * ordered
    for clause in episode.before:
        for subject in (scene.likely_seat(each, clause) for each in clause.subjects):
            passes = clause.odds("passes") * (1 - clause.odds("orders", "calls"))  # not "after two passes"
            yield subject, f"passes & picked up {scene.picked_up}", passes
        for naming in (each for each in clause.namings[:1] if each.likely("holds")):
            holders = enumerate(scene.actors("holds", clause, naming))
            yield from ((seat, "holds", share) for seat, share in holders)


def _callers(call: Clause, scene: Scene) -> list[float]:
    """A quoted call is by whoever is then said to speak. Of names run on from a pass, the last calls."""
    after, named = call.following, _named(call, scene)
    if after and "call" in after.verbs and not (named or call.previous or after.first("SUIT", "CARDS")):
        named = _named(after, scene)[:1]
    elif not (call.previous and is_pass(call.previous) and len(named) > 1 and scene.dealer not in named):
        named = []
    if named and named[-1] is not None:
        return [float(seat == named[-1]) for seat in range(scene.size)]
    return scene.actors("calls", call)


def _named(clause: Clause, scene: Scene) -> list[int | None]:
    return [scene.likely_seat(person, clause) for part in clause.parts for person in part.people]


def _of_a_loner(clause: Clause) -> Iterator[tuple[str, float]]:
    yield "alone: bias", 1
    yield "alone: said", clause.odds("alone")
    yield "alone: hinted", clause.odds("alone") ** 0.5
    yield "alone: a word in the call", clause.odds("orders", "calls") * ("alone" in clause.marks)
    yield "alone: a word", clause.mood == "fact" and ("alone" in clause.marks or "sitout" in clause.verbs)


def _is_excused(partners: Collection[int], episode: Episode, scene: Scene) -> bool:
    """Whether the maker's partner is spoken of between the call and the play."""
    since = takewhile(lambda each: not is_pass(each) and not each.likely("deals"), reversed(episode.before))
    return any(seat in partners for each in since for seat in _named(each, scene))
