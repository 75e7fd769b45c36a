"""Scores a replayed deal: checks its claims, and takes the game's state past it."""

from collections.abc import Sequence
from dataclasses import dataclass

from euchre_logs.replay.game_state import GameState
from euchre_logs.replay.pending_findings import Findings
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.scoring.settlements import Settlement
from euchre_logs.replay.table import Table


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    """A deal in its game. `settlements` are the ways in which it may have ended.

    `findings` are all of the deal's: those of `replayed`, and those of its claims and scores.
    """

    replayed: ReplayedDeal
    settlements: Sequence[Settlement]
    before: GameState
    after: GameState
    findings: Findings
    table: Table
