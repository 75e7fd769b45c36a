"""Turn the bidding, as it was read, into events. Prose may leave passes out, so they are implied."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import get_args

from euchre_logs.model.events import Bid, Contract, Event
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.passes import FAINT, SURE, Pass, ToldBidding, ToldCall
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.phrases import TRUMP

_OF_TRUMP = frozenset(get_args(Code)) - {
    "duplicate-card",
    "card-not-in-deck",
    "hand-size",
    "play-out-of-turn",
}
_OF_THE_MAKER: frozenset[Code] = frozenset(
    {"wrong-points", "wrong-score", "bid-out-of-turn", "illegal-bid", "false-remark", "wrong-trick-count"}
)


def add_bids(draft: Draft, episode: Episode, scene: Scene, bidding: ToldBidding) -> None:
    call, said = bidding.call, bidding.said_trump
    if call and said and said[0] != scene.trump and said[1].start >= call.clause.start:
        draft.add(scene.unread(said[1], "this names another trump than the bidding does", "deal", "bids"))
    if call is None or call.seat is None:
        draft.add(*_without_caller(episode, scene, bidding))
        return
    name, span = scene.name(call.seat), scene.span(call.clause)
    event: Event
    if scene.dealer is None:
        event = Contract(scene.trump, name, scene.alone, span=span)
    else:
        late = not call.takes and (scene.upcard is not None or bidding.turn >= scene.size)
        draft.add(
            *_passes(scene, bidding, call, (call.seat - scene.dealer - 1) % scene.size + scene.size * late)
        )
        told_suit = None if call.takes and scene.turned_suit else scene.trump
        event = Bid(name, "order" if call.takes else "call", told_suit, alone=scene.alone, span=span)
    draft.add(event)
    if call.merit < SURE:
        # The one suit named after the card is refused is so likely that a single error does not shake it.
        likely = call.merit > FAINT and bidding.card_refused and not call.takes
        draft.doubt_from(
            event,
            scene.unread(call.clause, "whether this makes trump is not clear", "deal", "bids"),
            codes=_OF_TRUMP | {"duplicate-card"} if _names_by_trump(episode) else _OF_TRUMP,
            errors=2 if likely else 1,
        )
    if not call.named and not (call.takes and bidding.turn == 0 and not episode.play):
        unread = scene.unread(call.clause, "who makes trump is not clear", "deal", "bids")
        draft.guesses.append(
            Guess(
                event, (replace(unread, about="bids"), Contract(scene.trump, span=span)), codes=_OF_THE_MAKER
            )
        )


def _names_by_trump(episode: Episode) -> bool:
    """Which card "the right bower" or "the ace of trumps" is depends on the call."""
    cards = (card for clause in episode.play for part in clause.find("CARDS") for card in part.cards)
    return any(card.title or card.suit == TRUMP for card in cards)


def _without_caller(episode: Episode, scene: Scene, bidding: ToldBidding) -> Iterator[Event]:
    where = bidding.call.clause if bidding.call else bidding.said_trump[1] if bidding.said_trump else None
    played = any(map(clause_kinds.is_play, episode.play))
    if where and scene.trump:
        yield Contract(scene.trump, span=scene.span(where))
    if played and bidding.passes:
        reason = "who made trump was not understood"
        yield scene.unread(where or bidding.passes[-1].clause, reason, "bids", "bids")
    elif played and not scene.trump:
        yield scene.unread(episode.play[0], "play begins, but no trump was understood", "bids", "bids")
    elif bidding.passes and not where and scene.dealer is not None and _all_pass_twice(bidding, scene):
        for turn in range(2 * scene.size):
            told = bidding.passes[min(turn, len(bidding.passes) - 1)].clause
            yield Bid(scene.name((scene.dealer + 1 + turn) % scene.size), "pass", span=scene.span(told))


def _all_pass_twice(bidding: ToldBidding, scene: Scene) -> bool:
    last = bidding.passes[-1]
    by_dealer = sum(each.seat == scene.dealer for each in bidding.passes)
    return (last.seat is None or last.seat == scene.dealer) and (bidding.second_round or by_dealer == 2)


def _passes(scene: Scene, bidding: ToldBidding, call: ToldCall, count: int) -> Iterator[Event]:
    """The `count` passes that come before the call, each at the place where it is told."""
    assert scene.dealer is not None
    seats = [(scene.dealer + 1 + turn) % scene.size for turn in range(count)]
    told = _in_order(bidding.passes, scene)
    places = dict.fromkeys(range(count), call.clause)
    turn = 0
    for each in told:
        if each.seat is None:
            places |= dict.fromkeys(range(turn, count), each.clause)
        elif each.seat in seats[turn:]:
            turn = seats.index(each.seat, turn) + 1
            places[turn - 1] = each.clause
        elif _is_plain(told):
            yield from (Bid(scene.name(one.seat or 0), "pass", span=scene.span(one.clause)) for one in told)
            return
        elif (
            each.seat == call.seat
            and count < scene.size
            and each.clause.own_subjects
            and not each.clause.unknown
        ):
            yield scene.unread(
                each.clause, "this player seems to pass and also to make trump", "deal", "bids"
            )
    if told or count >= scene.size:
        for turn, seat in enumerate(seats):
            yield Bid(scene.name(seat), "pass", span=scene.span(places[turn]))


def _in_order(passes: list[Pass], scene: Scene) -> list[Pass]:
    """A list of those who passed says nothing of their order, and a pass told twice is one."""
    first = (scene.dealer or 0) + 1
    ordered = [
        each
        for _, group in groupby(passes, key=lambda each: id(each.clause))
        for each in sorted(group, key=lambda each: ((each.seat or 0) - first) % scene.size)
    ]
    return [next(group) for _, group in groupby(ordered, key=lambda each: each.seat)]


def _is_plain(passes: list[Pass]) -> bool:
    """Whether each pass is a sentence of its own that says no more, so that their order is meant."""
    sentences = {each.clause.sentence.start for each in passes}
    return len(sentences) == len(passes) and all(
        each.seat is not None
        and each.clause.own_subjects
        and not each.clause.unknown
        and each.clause.subjects[0].kind != "he"
        for each in passes
    )
