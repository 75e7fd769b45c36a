"""Part a log's deals into games, and say what was inferred in reading them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from euchre_logs.files.limits import check_game_size
from euchre_logs.formats.lines.deals import Followed, Legend
from euchre_logs.formats.lines.gathering import FIRST
from euchre_logs.formats.lines.log import Log
from euchre_logs.formats.lines.seating import Seating
from euchre_logs.formats.text_lines import line_span
from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.span import Span
from euchre_logs.model.wording import does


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
    start = min(
        [line[0].line.number for line in log.head if line][:1] + [line.number for line in log.doubts],
        default=1,
    )

    def finished(end: int) -> Game:
        span = Span(start, 1, end + 1, 1)
        events = doubts
        return Game(
            seating.players,
            tuple(game.deals),
            log.stated,
            {},
            events,
            span,
            (span._replace(line=1 if start == first else start),),
            (*inferred, *game.inferred),
        )

    first, end = start, start
    for followed, deal in deals:
        begins = deal.span.line if deal.span else end
        if game.deals and _opens_a_game(game, followed, deal, log, seating.players):
            yield finished(begins - 1)
            game, start = _GameSoFar([0] * log.rules.sides), begins
        end = followed.notes.last_line
        numbers = [each.number for each in followed.notes.of_kind("game") if each.number is not None]
        game.number = numbers[0] if numbers else game.number
        if any(not isinstance(event, e.Dealer) for event in deal.events) or (deal.events and not game.deals):
            _add(game, followed, deal, log, seating.players)
            check_game_size(start, deals=len(game.deals))
    if game.deals:
        yield finished(end + 10**6)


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
    goes_on = (
        bool(scores)
        and sum(scores[0].values()) >= sum(game.score[side] for side in scores[0]) > 0
        and sum(scores[-1].values()) > 4
    )
    if any(each.number not in (None, game.number) for each in notes.of_kind("game")) and not goes_on:
        return True
    if notes.of_kind("roster"):
        in_turn = (
            game.dealer and followed.terms.dealer == players[(players.index(game.dealer) + 1) % len(players)]
        )
        restarts = bool(scores) and sum(scores[-1].values()) <= sum(game.score) and bool(notes.plays)
        if not in_turn or restarts:
            return True
    reached = bool(log.rules.target) and max(game.score) >= log.rules.target and not log.rules.win_by_two
    return (
        (game.won or reached)
        and not goes_on
        and bool(notes.plays or notes.has_result or scores or notes.facts)
    )


def _add(game: _GameSoFar, followed: Followed, deal: Deal, log: Log, players: tuple[str, ...]) -> None:
    result, terms, notes = followed.result, followed.terms, followed.notes
    stated = _scores(deal, players, log.rules.sides, e.Points)[:1]
    for side, points in (stated[0] if stated else {result.winners or 0: result.points or 0}).items():
        game.score[side] += points
    closing = [told for told in followed.figures if not told.midway]
    for scores in _scores(deal, players, log.rules.sides, e.Score)[-1:] if closing else ():
        game.score = [scores.get(side, before) for side, before in enumerate(game.score)]
    game.won = any(isinstance(event, e.GameWinner) for event in deal.events)
    if (
        game.won
        and max(game.score) < log.rules.target
        and "target" not in log.stated
        and log.rules.target == 10
    ):
        deal = replace(deal, events=tuple(_without_a_target(event) for event in deal.events))
    game.deals.append(deal)
    game.dealer = terms.dealer
    where = f"deal {len(game.deals)}"
    if terms.alone and not notes.alone and len(game.inferred) < 5:
        game.inferred.append(f"{where} is played alone, since each trick lacks a card")
    if terms.trump and notes.facts.get("trump") == "next" and len(game.inferred) < 5:
        game.inferred.append(f'"next" in {where} is {TRUMP_NAMES[terms.trump]}')
    if (
        terms.dealer
        and "dealer" not in notes.facts
        and notes.plays
        and not any("turn" in each for each in game.inferred)
    ):
        game.inferred.append(
            f"{does(terms.dealer, 'deal')} in {where}, and the others in turn where no dealer is named"
        )


def _without_a_target(event: e.Event) -> e.Event:
    if isinstance(event, e.GameWinner):
        reason = "the game is won short of 10 points, and the log does not say what it was played to"
        return e.Unread(
            "", reason, "other", False, "Give the target with --rules, as in target=5.", event.span
        )
    return event


def _doubts(log: Log, seating: Seating) -> Iterator[e.Event]:
    for line in log.doubts:
        hint = "Give the rules with --rules; the command rules lists them."
        span = line_span(line.number, line.text)
        yield e.Unread(line.text.strip(), "these rules were not understood", "game", False, hint, span)
    first = next((line[0] for line in log.head if line), None)
    if first and not seating.settled:
        hint = f'List the players clockwise: "Players: {", ".join(seating.players)}".'
        yield e.Unread("", "the log does not settle who sits where", "game", False, hint, first.span)


def _taken_for(seating: Seating, legend: Legend, defined: set[str], log: Log) -> Iterator[str]:
    if not seating.as_listed:
        yield f"the players are {', '.join(seating.players)}, clockwise"
    for label, side in legend.labels.items():
        if label not in defined and side is not None and label not in ("them", "second figure"):
            name = (
                f"the {label}"
                if label == FIRST.label
                else f'"{label}"'
                if len(label) > 1
                else f"team {label.upper()}"
            )
            yield f"{name} is {' & '.join(seating.players[side :: log.rules.sides])}"
