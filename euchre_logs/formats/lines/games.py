"""Part a log's deals into games, and say what was inferred in reading them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import inf
from typing import Final

from euchre_logs.files.limits import check_game_size
from euchre_logs.formats.lines.deals import Followed, Legend
from euchre_logs.formats.lines.gathering import FIRST, SECOND
from euchre_logs.formats.lines.log import Log
from euchre_logs.formats.lines.seating import Seating
from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.model.records import Deal, Game, Guess
from euchre_logs.model.span import Span
from euchre_logs.model.wording import does

_MOST_FOR_A_DEAL: Final = 4  # points
_USUAL_TARGET: Final = 10
_MOST_INFERENCES: Final = 5


@dataclass
class _GameSoFar:
    """`score` is by side, as the log gives it or as its deals add up."""

    score: list[int]
    deals: list[Deal] = field(default_factory=list)
    inferred: list[str] = field(default_factory=list)
    number: int | None = None
    dealer: str | None = None
    won: bool = False


def into_games(
    deals: Iterable[tuple[Followed, Deal]], log: Log, seating: Seating, legend: Legend, defined: set[str]
) -> Iterator[Game]:
    doubts = tuple(_doubts(log, seating))
    inferred = tuple(_taken_for(seating, legend, defined, log))
    game = _GameSoFar([0] * log.rules.sides)
    start = end = next((line[0].line.number for line in log.head if line), 1)

    def finished(before: float) -> Game:
        span, used = Span(start, 1, end + 1, 1), tuple(log.account.closed(before))
        notes = (*inferred, *game.inferred)
        return Game(seating.players, tuple(game.deals), log.stated, {}, doubts, span, used, notes)

    for followed, deal in deals:
        begins = deal.span.line if deal.span else end
        if game.deals and _opens_a_game(game, followed, deal, log, seating.players):
            end = begins - 1
            yield finished(begins)
            game, start = _GameSoFar([0] * log.rules.sides), begins
        end = followed.notes.last_line
        numbers = [each.number for each in followed.notes.of_kind("game") if each.number is not None]
        game.number = numbers[0] if numbers else game.number
        names_only_a_dealer = all(isinstance(event, e.Dealer) for event in deal.events)
        if deal.events and not (names_only_a_dealer and game.deals):
            _add(game, followed, deal, log, seating.players)
            check_game_size(start, deals=len(game.deals))
    if game.deals:
        yield finished(inf)


def _scores(
    deal: Deal, players: tuple[str, ...], sides: int, kind: type[e.Score | e.Points]
) -> list[dict[int, int]]:
    claims = [event for event in deal.events if isinstance(event, kind)]
    return [{players.index(each.side[0]) % sides: each.value for each in claim.figures} for claim in claims]


def _opens_a_game(
    game: _GameSoFar, followed: Followed, deal: Deal, log: Log, players: tuple[str, ...]
) -> bool:
    notes = followed.notes
    scores = _scores(deal, players, log.rules.sides, e.Score)
    goes_on = bool(scores) and _score_goes_on(game, scores)
    is_renumbered = any(each.number not in (None, game.number) for each in notes.of_kind("game"))
    if is_renumbered and not goes_on:
        return True
    if notes.of_kind("roster"):
        due = players[(players.index(game.dealer) + 1) % len(players)] if game.dealer else None
        dealt_in_turn = due and followed.terms.dealer == due
        score_restarts = scores and notes.plays and sum(scores[-1].values()) <= sum(game.score)
        if not dealt_in_turn or score_restarts:
            return True
    target_reached = 0 < log.rules.target <= max(game.score) and not log.rules.win_by_two
    tells_of_a_deal = bool(notes.plays or notes.has_result or scores or notes.facts)
    return (game.won or target_reached) and tells_of_a_deal and not goes_on


def _score_goes_on(game: _GameSoFar, scores: list[dict[int, int]]) -> bool:
    has_not_fallen = sum(scores[0].values()) >= sum(game.score[side] for side in scores[0]) > 0
    return has_not_fallen and sum(scores[-1].values()) > _MOST_FOR_A_DEAL


def _add(game: _GameSoFar, followed: Followed, deal: Deal, log: Log, players: tuple[str, ...]) -> None:
    result = followed.result
    stated = _scores(deal, players, log.rules.sides, e.Points)[:1]
    for side, points in (stated[0] if stated else {result.winners or 0: result.points or 0}).items():
        game.score[side] += points
    closing = [told for told in followed.figures if not told.midway]
    for scores in _scores(deal, players, log.rules.sides, e.Score)[-1:] if closing else ():
        game.score = [scores.get(side, before) for side, before in enumerate(game.score)]
    game.won = any(isinstance(event, e.GameWinner) for event in deal.events)
    target_is_assumed = "target" not in log.stated and log.rules.target == _USUAL_TARGET
    if game.won and target_is_assumed and max(game.score) < _USUAL_TARGET:
        deal = replace(deal, events=tuple(_without_a_target(event) for event in deal.events))
    starts_midway = not game.deals and closing and min(game.score) and sum(game.score) > _MOST_FOR_A_DEAL
    if starts_midway and all(not told.midway for told in followed.figures):
        deal = replace(deal, guesses=(*deal.guesses, *_without_a_start(deal)))
    game.deals.append(deal)
    game.dealer = followed.terms.dealer
    _note_inferences(game, followed)


def _note_inferences(game: _GameSoFar, followed: Followed) -> None:
    terms, notes, where = followed.terms, followed.notes, f"deal {len(game.deals)}"
    has_room = len(game.inferred) < _MOST_INFERENCES
    if terms.alone and not notes.alone and has_room:
        game.inferred.append(f"{where} is played alone, since each trick lacks a card")
    if terms.trump and notes.facts.get("trump") == "next" and has_room:
        game.inferred.append(f'"next" in {where} is {TRUMP_NAMES[terms.trump]}')
    dealer_is_assumed = "dealer" not in notes.facts and notes.plays
    is_said_already = any("turn" in each for each in game.inferred)
    if terms.dealer and dealer_is_assumed and not is_said_already:
        game.inferred.append(
            f"{does(terms.dealer, 'deal')} in {where}, and the others in turn where no dealer is named"
        )


def _without_a_start(deal: Deal) -> Iterator[Guess]:
    """No first deal gives both sides so much, so the log may begin in the middle of a game."""
    reason = "this score cannot follow from 0–0, and the log does not give the one before the deal"
    hint = 'Give the starting score above the deal, as in "Score: 5-2".'
    for event in deal.events:
        if isinstance(event, e.Score) and event.span:
            unread = e.Unread("", reason, "score", False, hint, event.span)
            yield Guess(event, (unread,), frozenset({event.span}))


def _without_a_target(event: e.Event) -> e.Event:
    if isinstance(event, e.GameWinner):
        reason = "the game is won short of 10 points, and the log does not say what it was played to"
        return e.Unread(
            "", reason, "other", False, "Give the target with --rules, as in target=5.", event.span
        )
    return event


def _doubts(log: Log, seating: Seating) -> Iterator[e.Event]:
    first = next((line[0] for line in log.head if line), None)
    if first and not seating.settled:
        hint = f'List the players clockwise: "Players: {", ".join(seating.players)}".'
        yield e.Unread("", "the log does not settle who sits where", "game", False, hint, first.span)


def _taken_for(seating: Seating, legend: Legend, defined: set[str], log: Log) -> Iterator[str]:
    if not seating.as_listed:
        yield f"the players are {', '.join(seating.players)}, clockwise"
    for label, side in legend.labels.items():
        follows_from_another = label in ("them", SECOND.label)
        if side is not None and label not in defined and not follows_from_another:
            yield f"{_name_of(label)} is {' & '.join(seating.players[side :: log.rules.sides])}"


def _name_of(label: str) -> str:
    if label == FIRST.label:
        return f"the {label}"
    return f'"{label}"' if len(label) > 1 else f"team {label.upper()}"
