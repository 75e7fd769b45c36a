"""The public `Referee`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from euchre_logs.model import events as e
from euchre_logs.model.errors import EuchreLogsError, IllegalActionError, RulesError
from euchre_logs.model.findings import Finding
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.results import DealResult
from euchre_logs.model.wording import listed
from euchre_logs.referee import offers
from euchre_logs.referee.position import Position
from euchre_logs.referee.ruling import rule_on
from euchre_logs.replay.deal_result import deal_result
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.stated import build_ruleset, parse_rules


class _Step(NamedTuple):
    event: e.Event
    position: Position


class Referee:
    """Follows a game as it is played. `players` sit clockwise, and `rules` is what `--rules` takes."""

    def __init__(self, players: Sequence[str], rules: str | None = None) -> None:
        if rules is not None and not isinstance(rules, str):
            raise TypeError(f'rules must be a text such as "benny, target=7", not {type(rules).__name__}')
        self._seat(Game(_names(players), (), parse_rules(rules or "")))

    @classmethod
    def from_game(cls, game: Game) -> Self:
        """Go on from the end of a game that was read. All of it stands, legal or not, and can be popped."""
        if not isinstance(game, Game):
            raise TypeError(f"from_game takes a Game, such as read() gives, not {type(game).__name__}")
        referee = cls.__new__(cls)
        referee._seat(Game(_names(game.players), (), game.rules, game.tags))
        position = referee._start
        for number, events in enumerate([game.events, *(deal.events for deal in game.deals)]):
            position = position.next_deal() if number else position
            for event in events:
                position = replace(position, events=(*position.events, event))
                referee._steps.append(_Step(event, position))
        return referee

    def _seat(self, game: Game) -> None:
        rules = build_ruleset(game.rules)
        if len(game.players) != rules.players:
            raise RulesError(f"the rules are for {rules.players} players, not {len(game.players)}")
        self._heading = game
        self._start = Position(Setting(rules, game.players), GameState((), None))
        self._steps: list[_Step] = []

    @property
    def _now(self) -> Position:
        return self._steps[-1].position if self._steps else self._start

    @property
    def turn(self) -> str | None:
        """Who is to act. None while a fact is `awaited`, and once the game is over."""
        now = self._now
        if not now.dues or offers.is_winner_open(now):
            return None
        return now.setting.players[now.dues[0].seat]

    def legal_actions(self, player: str | None = None) -> list[offers.Choice]:
        """All that a player may do now, by default the one whose `turn` it is."""
        player, setting = player or self.turn, self._now.setting
        if player is None:
            return []
        if player not in setting.players:
            raise EuchreLogsError(f"{player} is not one of the players: {listed(setting.players)}")
        return offers.legal_actions(self._now, setting.seat_of[player])

    def awaited(self) -> list[offers.Awaited]:
        """When it is nobody's turn, the facts of which one is needed: a dealer, an up-card or a winner."""
        return offers.awaited(self._now)

    def push(self, event: e.Event, *, force: bool = False) -> Finding | None:
        """Add an event. An illegal one raises `IllegalActionError`, and changes nothing.

        With `force`, it is added all the same, since it happened, and its finding is returned.
        """
        if not isinstance(event, e.Action | e.Claim | e.Aside):
            raise TypeError(f"push takes an event, such as events.Play(...), not {type(event).__name__}")
        position, fault = rule_on(self._now, event)
        finding = fault.freeze(1, position.number or None) if fault else None
        # No record could hold a stranger's card, say, or a bid before the first deal.
        if finding and not (force and position.number and finding.code != "syntax"):
            raise IllegalActionError(finding)
        self._steps.append(_Step(event, position))
        return finding

    def pop(self) -> e.Event:
        """Take back the last event, and return it. Raises IndexError if there is none."""
        if not self._steps:
            raise IndexError("there is no event to take back")
        return self._steps.pop().event

    @property
    def score(self) -> dict[str, int] | None:
        """By player, after the last finished deal. None where what was not seen leaves it open."""
        now = self._now
        state = now.state if now.is_between_deals else now.scored.before
        return now.setting.by_player(state.score) if state.score else None

    @property
    def is_over(self) -> bool:
        now = self._now
        return now.is_between_deals and now.state.over_at is not None

    @property
    def deal(self) -> DealResult | None:
        """What is known of the latest deal: trump, the maker, the hands and the tricks so far."""
        now = self._now
        return deal_result(now.scored, now.number, Deal(now.events)) if now.number else None

    @property
    def game(self) -> Game:
        """The game so far, for `check` and `write`."""
        latest = {step.position.number: step.position.events for step in self._steps}
        deals = tuple(Deal(latest.get(number, ())) for number in range(1, self._now.number + 1))
        return replace(self._heading, deals=deals, events=latest.get(0, ()))


def _names(players: Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TypeError(f"players must be a list of names, not {type(players).__name__}")
    for name in players:
        if not isinstance(name, str):
            raise TypeError(f"a player's name must be a text, not {type(name).__name__}")
        if not name.strip() or players.count(name) > 1:
            raise EuchreLogsError(f'each player needs a name of their own, and "{name}" is none')
    return tuple(players)
