"""Read how trump was made: the suit, the maker and the passes before the call."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from euchre_logs.model.events import Bid, Contract, Event
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.clause_kinds import defends_alone, is_call, is_pass, is_told
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.makers import Making, count_plays, likely_makings
from euchre_logs.prose.resolve.opening.trump import likeliest_trump
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_LEAST_ODDS, _ENOUGH = 0.1, 0.4
_WITHOUT_A_CALL = 0.9  # an up-card by itself does not make trump
_SILENCE = 3  # tricks without a card from the maker's partner


class Pass(NamedTuple):
    """`seat` is None where everybody, or all the others, passed."""

    seat: int | None
    clause: Clause


@dataclass
class ToldBidding:
    """`call` makes trump, or at least names it. The odds are those of the scene's trump, maker and `alone`.

    `sequel` has a lone defence, and doubts about a loner.
    """

    passes: list[Pass]
    call: Clause | None = None
    trump_odds: float = 0
    maker_odds: float = 0
    alone_odds: float = 1
    stated: bool = False  # by a line of the notation
    second_round: bool = False
    sequel: list[Event] = field(default_factory=list)


def read_bids(episode: Episode, scene: Scene) -> ToldBidding:
    told = episode.callings
    scene.trump, trump_odds = likeliest_trump(told, scene.upcard, scene.models.trumps)
    contract, line = next(iter(episode.stated(Contract)), (Contract(), None))
    if contract.trump:
        scene.trump, trump_odds = contract.trump, 1
    call = _likeliest(told, "orders", "calls")
    if trump_odds < _WITHOUT_A_CALL and not (call or _likeliest(told, "takes")):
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
    _read_maker(episode, scene, bidding)
    return bidding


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


def _read_maker(episode: Episode, scene: Scene, bidding: ToldBidding) -> None:
    plays = count_plays(episode, scene)
    odds_of = likely_makings(episode, scene, plays)
    scene.maker, scene.alone = max(odds_of, key=odds_of.__getitem__)
    bidding.maker_odds = sum(odds for each, odds in odds_of.items() if each.seat == scene.maker)
    if scene.maker is None or bidding.maker_odds < _ENOUGH:
        scene.maker, scene.alone = None, False
        return
    said = max(episode.callings or episode.clauses, key=lambda each: each.odds("alone"))
    if bidding.stated:
        is_stated = any(contract.alone for contract, _ in episode.stated(Contract))
        scene.alone = is_stated or (scene.alone and said.odds("alone") > SURE)
    else:
        bidding.alone_odds = odds_of[Making(scene.maker, scene.alone)] / bidding.maker_odds
    bidding.sequel += _lone_defence(episode, scene, plays)
    partners = scene.rules.partners_of(scene.maker)
    if scene.alone:
        scene.sitting_out |= set(partners)
    elif said.odds("alone") > SURE and partners:
        reason = "the maker seems to go alone, yet the partner plays"
        bidding.sequel.append(scene.unread(said, reason, "deal", "bids"))
    elif {plays[each] for each in partners} == {0} and sorted(plays)[1] >= _SILENCE and not bidding.stated:
        reason = "the maker's partner plays no card, yet nobody is said to go alone"
        bidding.sequel.append(scene.unread(episode.play[0], reason, "deal", "bids"))


def _lone_defence(episode: Episode, scene: Scene, plays: list[int]) -> Iterator[Bid]:
    for clause in filter(defends_alone, episode.before):
        is_said = is_told(clause) or any("call" in each.verbs for each in (clause, *clause.earlier(1)))
        if is_said and (seat := scene.subject(clause)) is not None and seat != scene.maker:
            partners = scene.rules.partners_of(seat)
            if scene.maker not in partners and not any(plays[each] for each in partners):
                scene.sitting_out |= set(partners)
                yield Bid(scene.name(seat), "defend-alone", span=scene.span(clause))
                return
