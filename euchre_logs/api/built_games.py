"""Replay games that a program hands over, which no reader has vouched for."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from euchre_logs.api.checking import replayed
from euchre_logs.formats.native.meaning import GAME_EVENTS, TOPICS, nonsense
from euchre_logs.model.events import Event, Trick, Unread
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.model.results import GameResult
from euchre_logs.rules.stated import merge_rules, rules_from_table


def check_built(game: Game, rules: StatedRules, number: int = 1, *, repairs: bool = True) -> GameResult:
    """`rules` win over the game's own."""
    return replayed(as_meant(game, rules), number, repairs=repairs)


def as_meant(game: Game, rules: StatedRules) -> Game:
    """The game to replay. An event that has no meaning is a finding, as it is in JSON."""
    players = game.players
    return replace(
        game,
        rules=merge_rules(rules_from_table(game.rules), rules),
        events=tuple(_meant(_above_the_deals(game.events), players)),
        deals=tuple(_tidied(deal, players) for deal in game.deals),
    )


def _tidied(deal: Deal, players: tuple[str, ...]) -> Deal:
    events = _distinct(_in_tricks(deal.events) if _leaves_out_tricks(deal) else deal.events)
    return Deal(_meant(events, players), deal.span, deal.guesses)


def _leaves_out_tricks(deal: Deal) -> bool:
    """Whether its plays were made in code, name their players, and stand under no `Trick`."""
    return not any(
        event.type == "trick" or (event.type == "play" and (event.span or event.player is None))
        for event in deal.events
    )


def _in_tricks(events: Iterable[Event]) -> Iterable[Event]:
    """A trick opens with the first card, and whenever somebody plays who already has a card in it."""
    played = set[str | None]()
    for event in events:
        if event.type == "play":
            if not played or event.player in played:
                played.clear()
                yield Trick()
            played.add(event.player)
        yield event


def _distinct(events: Iterable[Event]) -> Iterable[Event]:
    """The engine tells events apart by identity, and a program may use one object twice."""
    seen = set[int]()
    for event in events:
        yield copy(event) if id(event) in seen else event
        seen.add(id(event))


def _above_the_deals(events: Iterable[Event]) -> Iterable[Event]:
    for event in events:
        yield event if event.type in GAME_EVENTS else _refused(event, "this event belongs in a deal")


def _meant(events: Iterable[Event], players: tuple[str, ...]) -> Iterable[Event]:
    for event in events:
        reason = nonsense(event, players)
        yield _refused(event, reason) if reason else event


def _refused(event: Event, reason: str) -> Unread:
    return Unread(repr(event), f"{event!r}: {reason}", TOPICS.get(event.type, "deal"), True, span=event.span)
