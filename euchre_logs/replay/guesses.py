"""Takes back a reader's guesses where an error would rest on them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from euchre_logs.model.events import Hand, Holding, Play
from euchre_logs.model.records import Deal, Game, Guess
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.replayed_game import ReplayedGame


def withdraw_guesses(game: Game, walk: ReplayedGame) -> Game | None:
    """The game with the first such guess of each deal taken back; None if there is none."""
    deals = [_withdrawn(deal, step.table.errors) for deal, step in zip(game.deals, walk.deals, strict=True)]
    if all(new is old for new, old in zip(deals, game.deals, strict=True)):
        return None
    return replace(game, deals=tuple(deals))


def _withdrawn(deal: Deal, errors: Sequence[PendingFinding]) -> Deal:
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


def _rests_on(error: PendingFinding, guess: Guess) -> bool:
    places = {error.span, *(each.span for each in error.suspects)}
    if error.code == "duplicate-card" and not guess.codes:  # either copy may be the misread one
        places.update(each.span for each in error.related[:1])
    return (not guess.codes or error.code in guess.codes) and (
        not guess.places or bool(guess.places & places)
    )
