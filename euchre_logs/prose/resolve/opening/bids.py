"""Turn the bidding, as it was read, into events. Prose may leave passes out, so they are implied."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from euchre_logs.model.events import Bid, BidAction, Contract, Event
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.bidding import Pass, ToldBidding
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_FAINT = 0.3
_NEED_NO_TRUMP = {"duplicate-card", "card-not-in-deck", "hand-size", "play-out-of-turn"}
_OF_TRUMP = frozenset(get_args(Code)) - _NEED_NO_TRUMP
_OF_THE_MAKER: frozenset[Code] = frozenset(
    {"wrong-points", "wrong-score", "bid-out-of-turn", "illegal-bid", "false-remark", "wrong-trick-count"}
)
_OF_A_LONER: tuple[Code, ...] = (
    "wrong-points",
    "wrong-score",
    "wrong-leader",
    "play-out-of-turn",
    "trick-size",
)


def add_bids(draft: Draft, episode: Episode, scene: Scene, bidding: ToldBidding) -> None:
    cards = [clause for clause in episode.play if clause.namings]
    where = bidding.call or (cards or episode.play or episode.clauses)[0]
    span = scene.span(where)
    event: Event
    if scene.maker is None or scene.dealer is None or bidding.stated:
        maker = None if scene.maker is None else scene.name(scene.maker)
        event = Contract(scene.trump, maker, scene.alone if maker else None, span=span)
    else:
        turns = (scene.maker - scene.dealer - 1) % scene.size + scene.size * bidding.second_round
        draft.add(*_passes(scene, bidding, where, turns))
        told_suit = None if scene.picked_up and scene.turned_suit else scene.trump
        action: BidAction = "order" if scene.picked_up else "call"
        event = Bid(scene.name(scene.maker), action, told_suit, alone=scene.alone, span=span)
    if scene.trump or scene.maker is not None:
        draft.add(event)
        _doubt_call(draft, event, where, scene, bidding)
    elif not episode.play:
        draft.add(*_passed_out(bidding, scene))
    if episode.play and scene.trump is None:
        where = bidding.call or (episode.before or episode.play[:1])[-1]
        draft.add(scene.unread(where, "play begins, but no trump was understood", "bids", "bids"))
    elif episode.play and scene.maker is None and bidding.passes:
        draft.add(scene.unread(where, "who made trump was not understood", "bids", "bids"))
    elif episode.play and episode.before and not scene.discard and not _tells_of_making(episode):
        draft.add(scene.unread(episode.before[-1], "how trump was made was not understood", "other", "bids"))


def _tells_of_making(episode: Episode) -> bool:
    return any(each.odds("orders", "calls", "takes", "alone", "trump") > _FAINT for each in episode.clauses)


def _doubt_call(draft: Draft, event: Event, where: Clause, scene: Scene, bidding: ToldBidding) -> None:
    if bidding.trump_odds < SURE:
        unread = scene.unread(where, "which suit is trump is not clear", "deal", "bids")
        draft.doubt_from(event, unread, codes=_OF_TRUMP)
    if bidding.alone_odds < SURE:
        unread = scene.unread(where, "whether the maker goes alone is not clear", "deal", "bids")
        draft.doubt_from(event, unread, codes=_OF_A_LONER)
    if scene.maker is not None and bidding.maker_odds < SURE:
        unread = scene.unread(where, "who makes trump is not clear", "bids", "bids")
        draft.guesses.append(
            Guess(event, (unread, Contract(scene.trump, span=event.span)), codes=_OF_THE_MAKER)
        )


def _passed_out(bidding: ToldBidding, scene: Scene) -> Iterator[Bid]:
    """Two rounds of passes, if the text goes past the card's being turned down."""
    passes, dealer = bidding.passes, scene.dealer
    closing = [each for each in passes if each.seat in (None, dealer)]
    twice = len(closing) > 1 or (len(passes) > 1 and bidding.second_round)
    if twice and dealer is not None and passes[-1] in closing and not passes[-1].clause.likely("down"):
        for turn in range(2 * scene.size):
            told = passes[min(turn, len(passes) - 1)].clause
            yield Bid(scene.name((dealer + 1 + turn) % scene.size), "pass", span=scene.span(told))


def _passes(scene: Scene, bidding: ToldBidding, call: Clause, count: int) -> Iterator[Event]:
    """The `count` passes that come before the call, each at the place where it is told."""
    assert scene.dealer is not None
    seats = [(scene.dealer + 1 + turn) % scene.size for turn in range(count)]
    told = _in_order(bidding.passes, scene)
    places = [call] * count
    turn = 0
    for each in told:
        if each.seat is None:
            places[turn:] = [each.clause] * (count - turn)
        elif each.seat in seats[turn:]:
            turn = seats.index(each.seat, turn) + 1
            places[turn - 1] = each.clause
        elif all(map(_is_plain, told)):
            seats, places = [one.seat or 0 for one in told], [one.clause for one in told]
            break
    if told or count >= scene.size:
        for seat, place in zip(seats, places, strict=True):
            yield Bid(scene.name(seat), "pass", span=scene.span(place))


def _in_order(passes: list[Pass], scene: Scene) -> list[Pass]:
    """A list of those who passed says nothing of their order, and a pass told twice is one."""
    first = (scene.dealer or 0) + 1
    ordered = [
        each
        for _, group in groupby(passes, key=lambda each: id(each.clause))
        for each in sorted(group, key=lambda each: ((each.seat or 0) - first) % scene.size)
    ]
    return [next(group) for _, group in groupby(ordered, key=lambda each: each.seat)]


def _is_plain(told: Pass) -> bool:
    """Whether it is clear enough to be called out of turn."""
    clause = told.clause
    is_named = told.seat is not None and any(each.kind != "he" for each in clause.own_subjects)
    return is_named and not (clause.unknown or clause.marks) and clause.odds("passes") > SURE
