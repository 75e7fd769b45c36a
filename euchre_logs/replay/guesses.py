"""Takes back a reader's guesses where an error would rest on them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from euchre_logs.model.events import Hand, Holding, Play
from euchre_logs.model.findings import Finding
from euchre_logs.model.records import Deal, Game, Guess
from euchre_logs.replay.game import check_game


def withdraw_guesses(game: Game) -> Game:
    """The game without the guesses that would accuse somebody. Each replay takes back one a deal."""
    while any(deal.guesses for deal in game.deals):
        results = check_game(game, repairs=False).deals
        deals = tuple(_withdrawn(deal, each.findings) for deal, each in zip(game.deals, results, strict=True))
        if all(new is old for new, old in zip(deals, game.deals, strict=True)):
            break
        game = replace(game, deals=deals)
    return game


def _withdrawn(deal: Deal, findings: Sequence[Finding]) -> Deal:
    """The deal with the first such guess taken back."""
    errors = [finding for finding in findings if finding.severity == "error"]
    for guess in deal.guesses if errors else ():
        if sum(_rests_on(error, guess) for error in errors) >= guess.errors and _is_due(guess, deal):
            events = (new for old in deal.events for new in (guess.instead if old is guess.event else (old,)))
            rest = (each for each in deal.guesses if each is not guess)
            misread_card = isinstance(guess.event, Play | Hand | Holding)
            return Deal(tuple(events), deal.span, tuple(map(_warned, rest) if misread_card else rest))
    return deal


def _warned(guess: Guess) -> Guess:
    """The error that was just taken back still counts for a guess that waits for several, anywhere."""
    return guess if guess.places else replace(guess, errors=max(1, guess.errors - 1))


def _is_due(guess: Guess, deal: Deal) -> bool:
    return guess.if_lost_at is None or any(
        event is guess.if_lost_at and before.type == "unread" and before.about == "deal"
        for before, event in pairwise(deal.events)
    )


def _rests_on(error: Finding, guess: Guess) -> bool:
    places = {error.span, *error.suspects}
    if error.code == "duplicate-card" and not guess.codes:  # either copy may be the misread one
        places.update(each.span for each in error.related[:1])
    return (not guess.codes or error.code in guess.codes) and (
        not guess.places or bool(guess.places & places)
    )
