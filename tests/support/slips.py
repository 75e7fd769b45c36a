"""Changes to a generated game: a slip of the pen, a planted fault, or cards hidden."""

from dataclasses import replace
from typing import NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.records import Deal
from euchre_logs.rules.stated import build_ruleset


class Slip(NamedTuple):
    game: object
    deal: int
    true_card: str
    written: str


def with_events(game, index, events):
    return replace(game, deals=(*game.deals[:index], Deal(tuple(events)), *game.deals[index + 1 :]))


def edited(game, index, position, **changes):
    events = list(game.deals[index].events)
    events[position] = replace(events[position], **changes)
    return with_events(game, index, events)


def positions(game, index, *kinds):
    return [at for at, event in enumerate(game.deals[index].events) if isinstance(event, kinds)]


def miswrite(rng, game, index, kinds=(e.Play,)):
    """One card of a deal written as any other card of the deck; None if the deal has no such card."""
    events = game.deals[index].events
    places = [
        (at, slot)
        for at in positions(game, index, *kinds)
        for slot in range(len(getattr(events[at], "cards", "1")))
    ]
    if not places:
        return None
    at, slot = rng.choice(places)
    cards = list(getattr(events[at], "cards", None) or [events[at].card])
    true_card = cards[slot]
    cards[slot] = rng.choice(sorted(set(build_ruleset(game.rules).deck) - {true_card}))
    change = {"cards": tuple(cards)} if hasattr(events[at], "cards") else {"card": cards[0]}
    return Slip(edited(game, index, at, **change), index + 1, true_card, cards[slot])


def without(game, *kinds):
    deals = [Deal(tuple(each for each in deal.events if not isinstance(each, kinds))) for deal in game.deals]
    return replace(game, deals=tuple(deals))


def applied(text, edits):
    """The text after a repair's edits."""
    lines = text.split("\n")
    for span, new in reversed(edits):
        line = lines[span.line - 1]
        lines[span.line - 1] = line[: span.column - 1] + new + line[span.end_column - 1 :]
    return "\n".join(lines)
