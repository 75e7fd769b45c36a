"""Review games for a command, with word of its progress."""

import sys
import threading
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from euchre_logs.analysis.decisions import DEFAULT_WORLDS, GameReview
from euchre_logs.analysis.hints import HINT_WORLDS as HINT_WORLDS
from euchre_logs.api.commands.output import complain
from euchre_logs.api.commands.progress import progress_bar
from euchre_logs.api.names import name_as_written

if TYPE_CHECKING:
    from euchre_logs.files.source import Source
    from euchre_logs.model.results import GameResult


# Seconds after which loading the solver must be compiling it.
_LOADING_TIME: Final = 3.0
# Seconds that one game may take before it gets a bar of its own, where another bar counts the games.
_LONG_GAME: Final = 4.0


@dataclass(frozen=True)
class Reviewing:
    """Reviews games, with a progress bar after `patience` seconds, or never if that is None.

    Making one raises MissingExtraError where the extra is not installed.
    """

    worlds: int = DEFAULT_WORLDS
    seed: int = 0
    player: str | None = None
    patience: float | None = 0.0

    def __post_init__(self) -> None:
        from euchre_logs.analysis.loading import load_reviewer

        notice = threading.Timer(_LOADING_TIME, complain, ["compiling the solver, which is done only once"])
        if sys.stderr.isatty():
            notice.start()
        try:
            load_reviewer()
        finally:
            notice.cancel()

    def __call__(self, result: "GameResult") -> GameReview:
        """For output that has only the marks, where a game that was not reviewed would look faultless."""
        review = self.quietly(result)
        if review.refusal:
            complain(f"game {review.game} is not reviewed: {review.refusal}")
        return review

    def quietly(self, result: "GameResult") -> GameReview:
        from euchre_logs.analysis.loading import load_reviewer

        shown_from = time.monotonic() + (self.patience or 0)
        with progress_bar(self.patience is not None) as bar:

            def progress(share: float) -> None:
                if time.monotonic() >= shown_from:
                    bar.update(lambda: (share, f"of game {result.number}"))

            player = self.player and name_as_written(self.player, result.game.players)
            return load_reviewer()(
                result, worlds=self.worlds, seed=self.seed, player=player, progress=progress
            )

    def keep(self, source: "Source", result: "GameResult") -> GameReview:
        return self.quietly(result)


def for_many_games(worlds: int, seed: int, jobs: int, player: str | None = None) -> Reviewing:
    return Reviewing(worlds, seed, player, _LONG_GAME if jobs == 1 else None)
