"""What a hint finds. Light types, so that a report can use them without loading the solver."""

from dataclasses import dataclass
from typing import Final

from euchre_logs.analysis.decisions import Kind, Situation
from euchre_logs.model.errors import EuchreLogsError

HINT_WORLDS: Final = 5000
# With fewer layouts, a standard error says little.
FEWEST_WORLDS: Final = 20


class PositionError(EuchreLogsError):
    """A position cannot arise, or is not the turn of a player whose hand is known."""


@dataclass(frozen=True, slots=True)
class HintOption:
    """One thing that the player may do, in the words of a review: a card ("JD") or a bid ("order alone").

    `expected` is the deal's points for the player's side less the other side's, and `error` its standard
    error. `win_chance` is that of winning the game, from 0 to 1.
    """

    action: str
    expected: float
    error: float
    win_chance: float


@dataclass(frozen=True, slots=True)
class Hint:
    """The `options` are ranked by their chance of winning the game, each tried in the same `worlds` layouts.

    `close` names the actions that are too close to the best to call, and `reason` says what a worse one
    gives up. `round` is None once trump is made, and `trick` before the play. `assumptions` are sentences
    on what the position left open.
    """

    player: str
    kind: Kind
    options: tuple[HintOption, ...]
    close: tuple[str, ...]
    reason: str | None
    worlds: int
    round: int | None
    trick: int | None
    situation: Situation
    assumptions: tuple[str, ...]

    @property
    def best(self) -> str:
        return self.options[0].action
