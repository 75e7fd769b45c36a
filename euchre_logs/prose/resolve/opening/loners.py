"""Decide whether the maker plays alone. It must be hinted at, and the partner's silence must bear it out."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from euchre_logs.model.events import Bid, Contract, Event
from euchre_logs.prose.learnt.actors import Deed
from euchre_logs.prose.learnt.models import SURE, log_odds
from euchre_logs.prose.resolve.clause_kinds import defends_alone, is_call, is_pass, is_told
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.resolve.seats.players import people_in
from euchre_logs.prose.text.clauses import Clause

TRICKS_OF_SILENCE = 3
_PLAIN, _HINTED = 0.7, 0.2
# In log-odds: each card that another plays speaks for a loner, and each of the partner's against.
_OF_SILENCE, _OF_JOINING = 0.55, 3.5


def read_loners(episode: Episode, scene: Scene) -> list[Event]:
    """Sets who is alone and who sits out. Returns a lone defence, and doubts."""
    if scene.maker is None or not scene.rules.partners:
        return []
    partners = scene.rules.partners_of(scene.maker)
    counts = tally("play", episode.play, scene)
    said = max(episode.clauses, key=_odds_of_alone)
    joined = max(counts[seat] for seat in partners)
    rivals = [count for seat, count in enumerate(counts) if seat != scene.maker and seat not in partners]
    silent = joined == 0 and min(rivals) >= TRICKS_OF_SILENCE
    played = 2 * min(rivals) + (max(rivals) - min(rivals) + counts[scene.maker]) / 3
    silence = _OF_SILENCE * min(played, 2 * TRICKS_OF_SILENCE) - _OF_JOINING * joined
    excused = silent and _is_excused(partners, episode, scene)
    scene.alone = excused or log_odds(min(_odds_of_alone(said), 0.98)) + silence > 0
    for contract, _ in episode.stated(Contract):
        scene.alone = bool(contract.alone) or (scene.alone and said.odds("alone") > SURE)
    events: list[Event] = []
    if scene.alone:
        scene.sitting_out |= set(partners)
    elif said.odds("alone") > SURE:
        events.append(
            scene.unread(said, "the maker seems to go alone, yet the partner plays", "deal", "bids")
        )
    elif silent and not episode.stated(Contract):
        reason = "the maker's partner plays no card, yet nobody is said to go alone"
        events.append(scene.unread(episode.play[0], reason, "deal", "bids"))
    return [*_lone_defence(episode, scene, counts), *events]


def _is_excused(partners: Collection[int], episode: Episode, scene: Scene) -> bool:
    """Whether the maker's partner is spoken of between the bidding and the play."""
    since = takewhile(lambda each: not is_pass(each) and not each.likely("deals"), reversed(episode.before))
    has_bid = any(is_call(each) or is_pass(each) for each in episode.before)
    return has_bid and any(
        scene.likely_seat(one, each) in partners for each in since for one in people_in(each)
    )


def _odds_of_alone(clause: Clause) -> float:
    if clause.mood == "what-if":
        return 0
    hinted = clause.mood == "fact" and ("alone" in clause.marks or "sitout" in clause.verbs)
    return max(clause.odds("alone"), hinted * (_PLAIN if len(clause.parts) == 1 else _HINTED))


def tally(deed: Deed, clauses: list[Clause], scene: Scene) -> list[int]:
    """For each seat, how many cards its player is plainly said to hold, or to play."""
    told = [
        scene.actors(deed, clause, naming)
        for clause in clauses
        for naming in (None, *clause.namings)
        if (naming or clause).likely(deed)
    ]
    return [sum(odds[seat] > _PLAIN for odds in told) for seat in range(scene.size)]


def _lone_defence(episode: Episode, scene: Scene, counts: list[int]) -> Iterator[Event]:
    for clause in episode.before:
        seat = scene.subject(clause)
        is_said = is_told(clause) or any("call" in each.verbs for each in (clause, *clause.earlier(1)))
        if not (defends_alone(clause) and is_said) or seat is None or scene.maker is None:
            continue
        partners = scene.rules.partners_of(seat)
        if scene.rules.side_of(seat) != scene.rules.side_of(scene.maker) and not any(
            counts[each] for each in partners
        ):
            scene.sitting_out |= set(partners)
            yield Bid(scene.name(seat), "defend-alone", span=scene.span(clause))
            return
