"""Turn the bidding, as it was read, into events. Prose may leave passes out, so they are implied."""

from collections.abc import Iterator
from itertools import groupby
from typing import cast

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.bidding import Bidding, Call, Pass
from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.model.cards import TRUMP_NAMES, Trump, printed_suit
from euchre_logs.model.events import Bid, Contract, Event


def bid_events(episode: Episode, scene: Scene, bidding: Bidding) -> Iterator[Event]:
    call, said = bidding.call, bidding.said_trump
    if call and said and said[0] != scene.trump and said[1].start >= call.clause.start:
        yield scene.unread(said[1], "this names another trump than the bidding does", "deal", "bids")
    if call is None or call.seat is None:
        yield from _without_caller(episode, scene, bidding)
        return
    span = scene.span(call.clause)
    name = scene.name(call.seat)
    if scene.dealer is None:
        yield Contract(scene.trump, name, scene.alone, span=span)
        return
    turned = printed_suit(scene.upcard) if scene.upcard else None
    dealer_passed = bidding.turned_down or any(each.seat == scene.dealer for each in bidding.passes)
    late = not call.takes and (dealer_passed or (call.suit != turned if turned else bidding.second_round))
    yield from _passes(scene, bidding, call, (call.seat - scene.dealer - 1) % scene.size + scene.size * late)
    if call.takes:
        yield Bid(name, "order", None if turned else scene.trump, alone=scene.alone, span=span)
    else:
        scene.picked_up = not late and call.suit == turned
        yield Bid(name, "call", scene.trump, alone=scene.alone, span=span)


def _without_caller(episode: Episode, scene: Scene, bidding: Bidding) -> Iterator[Event]:
    where = bidding.call.clause if bidding.call else bidding.said_trump[1] if bidding.said_trump else None
    played = any(map(senses.is_play, episode.play))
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


def _all_pass_twice(bidding: Bidding, scene: Scene) -> bool:
    last = bidding.passes[-1]
    by_dealer = sum(each.seat == scene.dealer for each in bidding.passes)
    return (last.seat is None or last.seat == scene.dealer) and (bidding.second_round or by_dealer == 2)


def _passes(scene: Scene, bidding: Bidding, call: Call, count: int) -> Iterator[Event]:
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
        elif each.seat == call.seat and count < scene.size and each.clause.own_subjects and not each.clause.unknown:
            yield scene.unread(each.clause, "this player seems to pass and also to make trump", "deal", "bids")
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
        each.seat is not None and each.clause.own_subjects and not each.clause.unknown and each.clause.subjects[0].kind != "he"
        for each in passes
    )


def auction_events(episode: Episode, scene: Scene) -> Iterator[Event]:
    """Bid Euchre. Each turn is given as told where all are; otherwise only the high bid counts."""
    bids = list(_auction_turns(episode, scene))
    high = next((bid for bid in reversed(bids) if bid.action in ("bid", "shoot")), None)
    if high and high.player:
        scene.maker = scene.table.names.index(high.player)
        scene.trump = next((bid.trump for bid in reversed(bids) if bid.player == high.player and bid.trump), None)
        if high.alone or high.action == "shoot":
            scene.alone, scene.sitting_out = True, set(scene.rules.partners_of(scene.maker))
    previous = scene.dealer
    for bid in bids:
        seat = scene.table.names.index(bid.player or "")
        while previous is not None and bid.action != "call" and (previous := (previous + 1) % scene.size) != seat:
            yield Bid(scene.name(previous), "pass", span=bid.span)
        yield bid


def _auction_turns(episode: Episode, scene: Scene) -> Iterator[Bid]:
    for clause in episode.before:
        seats = [seat for person in clause.subjects if (seat := scene.likely_seat(person, clause)) is not None]
        if not seats or not senses.is_told(clause):
            continue
        span, name = scene.span(clause), scene.name(seats[0])
        suits = [part for part in clause.find("SUIT") if part.value in TRUMP_NAMES or "no" in part.flags]
        suit = cast(Trump, suits[0].value if suits[0].value in TRUMP_NAMES else "NT") if suits else None
        tricks = next((part.number for part in clause.find("NUM", "SUIT", "TRICK") if part.number), None)
        if senses.is_pass(clause):
            yield from (Bid(scene.name(seat), "pass", span=span) for seat in seats)
        elif "shoot" in clause.verbs:
            yield Bid(name, "shoot", suit, span=span)
        elif "has" in clause.verbs or "deal" in clause.verbs:
            continue
        elif "alone" in clause.marks:
            yield Bid(name, "bid", suit, alone=True, span=span)
        elif tricks and ("call" in clause.verbs or not clause.verbs and clause.own_subjects):
            yield Bid(name, "bid", suit, tricks, span=span)
        elif suit and "call" in clause.verbs and scene.rules.trump_after_auction:
            yield Bid(name, "call", suit, span=span)
