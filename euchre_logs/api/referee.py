"""The public `Referee`: a stack of positions, and the questions that may be asked of the last."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Final, NamedTuple, Self

from euchre_logs.api.arguments import Rules, settings_of
from euchre_logs.api.built_games import as_meant
from euchre_logs.api.checked import CheckedDeal, checked_deal
from euchre_logs.model import events as e
from euchre_logs.model.arguments import expect, tuple_of
from euchre_logs.model.errors import EuchreLogsError, IllegalActionError, RulesError
from euchre_logs.model.findings import Finding
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.wording import listed
from euchre_logs.referee import offers
from euchre_logs.referee.position import Position
from euchre_logs.referee.ruling import rule_on
from euchre_logs.replay.deal_result import deal_result
from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.stated import build_ruleset

_EVENTS: Final = e.Action | e.Claim | e.Aside


class _Step(NamedTuple):
    event: e.Event
    position: Position


class Referee:
    """Follows a game as it is played. `players` sit clockwise, and `rules` is what `--rules` takes."""

    def __init__(self, players: Iterable[str], rules: Rules | None = None) -> None:
        names = tuple_of("players", players, str, "a name")
        self._heading = Game(names, (), settings_of(rules).rules)
        self._start = Position(_setting(self._heading), GameState((), None))
        self._steps: list[_Step] = []

    @classmethod
    def from_game(cls, game: Game) -> Self:
        """Go on from the end of a game that was read. All of it stands, legal or not, and can be popped."""
        expect("game", game, Game, "one Game, such as read() yields")
        game = as_meant(game, {})
        referee = cls(game.players, game.rules)
        referee._heading = replace(referee._heading, tags=game.tags)
        position = referee._start
        for number, events in enumerate([game.events, *(deal.events for deal in game.deals)]):
            position = position.next_deal() if number else position
            for event in events:
                position = replace(position, events=(*position.events, event))
                referee._steps.append(_Step(event, position))
        return referee

    def __copy__(self) -> Self:
        """Positions never change, so the two share them."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _steps=list(self._steps))
        return twin

    def __reduce__(self) -> tuple[Callable[[Game], Self], tuple[Game]]:
        return self.from_game, (self.game,)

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
        expect("player", player, str | None, "a name")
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
        expect("event", event, _EVENTS, 'an event, such as events.Play("Nora", "JD")')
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
    def deal(self) -> CheckedDeal | None:
        """What is known of the latest deal: trump, the maker, the hands, the tricks and any errors."""
        now = self._now
        if not now.number:
            return None
        result = deal_result(now.scored, now.number, Deal(now.events))
        result.findings = [error.freeze(1, now.number) for error in now.errors]
        return checked_deal(result)

    @property
    def game(self) -> Game:
        """The game so far, for `check` and `write`."""
        latest = {step.position.number: step.position.events for step in self._steps}
        deals = tuple(Deal(latest.get(number, ())) for number in range(1, self._now.number + 1))
        return replace(self._heading, deals=deals, events=latest.get(0, ()))


def _setting(game: Game) -> Setting:
    rules, players = build_ruleset(game.rules), game.players
    if len(players) != rules.players:
        raise RulesError(f"the rules are for {rules.players} players, not {len(players)}")
    if len(set(players)) < len(players) or not all(name.strip() for name in players):
        raise EuchreLogsError(f"the players need a different name each, not {list(players)}")
    return Setting(rules, players)
