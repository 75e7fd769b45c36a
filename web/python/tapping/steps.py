"""What a tap stands for beyond itself: the events that go without saying, and the results that follow."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from euchre_logs import Game, IllegalActionError, Referee, check
from euchre_logs import events as e
from euchre_logs.model.cards import UNKNOWN
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset

Events: TypeAlias = tuple[e.Event, ...]


def rules_of(game: Game) -> Ruleset:
    return build_ruleset(game.rules)


def sides_of(game: Game) -> list[tuple[str, ...]]:
    count = rules_of(game).sides
    return [game.players[side::count] for side in range(count)]


def events_of(game: Game) -> Events:
    return tuple(event for deal in game.deals for event in deal.events)


@contextmanager
def supposing(referee: Referee, events: Iterable[e.Event] = ()) -> Iterator[list[e.Event]]:
    """Push the events for a while. They are popped again, with any that the caller pushes and lists."""
    pushed: list[e.Event] = []
    try:
        for event in events:
            referee.push(event, force=True)
            pushed.append(event)
        yield pushed
    finally:
        for _ in pushed:
            referee.pop()


def accepts(referee: Referee, event: e.Event) -> bool:
    try:
        referee.push(event)
    except IllegalActionError:
        return False
    referee.pop()
    return True


def is_between_deals(referee: Referee) -> bool:
    return referee.turn is None and all(isinstance(each, e.Dealer) for each in referee.awaited())


def next_dealer(referee: Referee) -> Events:
    """The next deal's dealer, where there is no choice."""
    dealers = referee.awaited() if is_between_deals(referee) else []
    return tuple(dealers) if len(dealers) == 1 else ()


def face_down(referee: Referee) -> e.Discard | e.Exchange | None:
    """The discard or the exchange that is due, with its card not seen."""
    match referee.legal_actions():
        case [e.Discard(), *_]:
            return e.Discard(UNKNOWN)
        case [e.Exchange(giver, taker), *_]:
            return e.Exchange(giver, taker, (UNKNOWN,))
    return None


def all_face_down(referee: Referee) -> Events:
    """Every card that changes hands before the next bid or lead. A scorekeeper seldom sees them."""
    with supposing(referee) as moves:
        while move := face_down(referee):
            referee.push(move, force=True)
            moves.append(move)
        return tuple(moves)


def trick_taker(referee: Referee) -> str | None:
    """Who took the latest trick, if it is complete and its cards tell."""
    tricks = referee.deal.tricks if referee.deal else ()
    winner = tricks[-1].winner if tricks else None
    return winner if winner and accepts(referee, e.TrickWinner(winner)) else None


def entered(referee: Referee, events: Events) -> Events:
    """All that the record gains by these events: a trick's heading, themselves, and their results."""
    known = len(events_of(referee.game))
    with supposing(referee, events):
        return events_of(referee.game)[known:] + results(referee, events[-1])


def results(referee: Referee, last: e.Event) -> Events:
    """Who took the trick that `last` completed, and the figures of the deal and the game that it ended."""
    found: list[e.Event] = []
    if isinstance(last, e.Play) and (taker := trick_taker(referee)):
        found.append(e.TrickWinner(taker))
    deal, game = referee.deal, referee.game
    if deal and is_between_deals(referee):
        if deal.points and any(deal.points.values()):
            if deal.ending == "played":
                found.append(e.Points(tuple(each for each in _figures(game, deal.points) if each.value)))
            if deal.score:
                found.append(e.Score(_figures(game, deal.score)))
        if referee.is_over and (winners := check(game, repairs=False).winners):
            found.append(e.GameWinner(winners))
    return tuple(found)


def _figures(game: Game, by_player: Mapping[str, int]) -> tuple[e.Figure, ...]:
    return tuple(e.Figure(side, by_player[side[0]]) for side in sides_of(game))
