"""Read the auction of Bid Euchre."""

from collections.abc import Iterator
from typing import cast

from euchre_logs.model.cards import TRUMP_NAMES, Trump
from euchre_logs.model.events import Bid, Event
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene


def auction_events(episode: Episode, scene: Scene) -> Iterator[Event]:
    """Bid Euchre. Each turn is given as told where all are; otherwise only the high bid counts."""
    bids = list(_auction_turns(episode, scene))
    high = next((bid for bid in reversed(bids) if bid.action in ("bid", "shoot")), None)
    if high and high.player:
        scene.maker = scene.table.names.index(high.player)
        scene.trump = next(
            (bid.trump for bid in reversed(bids) if bid.player == high.player and bid.trump), None
        )
        if high.alone or high.action == "shoot":
            scene.alone, scene.sitting_out = True, set(scene.rules.partners_of(scene.maker))
    previous = scene.dealer
    for bid in bids:
        seat = scene.table.names.index(bid.player or "")
        while (
            previous is not None
            and bid.action != "call"
            and (previous := (previous + 1) % scene.size) != seat
        ):
            yield Bid(scene.name(previous), "pass", span=bid.span)
        yield bid


def _auction_turns(episode: Episode, scene: Scene) -> Iterator[Bid]:
    for clause in episode.before:
        seats = [
            seat for person in clause.subjects if (seat := scene.likely_seat(person, clause)) is not None
        ]
        if not seats or not clause_kinds.is_told(clause):
            continue
        span, name = scene.span(clause), scene.name(seats[0])
        suits = [part for part in clause.find("SUIT") if part.value in TRUMP_NAMES or "no" in part.flags]
        suit = cast(Trump, suits[0].value if suits[0].value in TRUMP_NAMES else "NT") if suits else None
        tricks = next((part.number for part in clause.find("NUM", "SUIT", "TRICK") if part.number), None)
        if clause_kinds.is_pass(clause):
            yield from (Bid(scene.name(seat), "pass", span=span) for seat in seats)
        elif "shoot" in clause.verbs:
            yield Bid(name, "shoot", suit, span=span)
        elif "has" in clause.verbs or "deal" in clause.verbs:
            continue
        elif "alone" in clause.marks:
            yield Bid(name, "bid", suit, alone=True, span=span)
        elif tricks and ("call" in clause.verbs or (not clause.verbs and clause.own_subjects)):
            yield Bid(name, "bid", suit, tricks, span=span)
        elif suit and "call" in clause.verbs and scene.rules.trump_after_auction:
            yield Bid(name, "call", suit, span=span)
