"""The way in to the review for code that must also run without its extra."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Protocol

from euchre_logs.analysis.decisions import GameReview
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.model.results import GameResult


class MissingExtraError(EuchreLogsError):
    """The packages of the extra `review` are not installed."""


class Reviewer(Protocol):
    def __call__(
        self,
        result: GameResult,
        *,
        worlds: int = ...,
        seed: int = ...,
        player: str | None = ...,
        progress: Callable[[float], None] | None = ...,
    ) -> GameReview: ...


def load_reviewer() -> Reviewer:
    """`review_game`, with its kernels compiled or read from the cache."""
    advice = "Install it with: pip install 'euchre-logs[review]', or in a checkout: pip install '.[review]'"
    if not (find_spec("numba") and find_spec("numpy")):
        raise MissingExtraError(f"reviewing needs the extra 'review' (numba and numpy). {advice}")
    try:
        from euchre_logs.analysis.game import review_game
    except ImportError as error:
        raise MissingExtraError(f"the extra 'review' cannot be loaded ({error}). {advice}") from error
    return review_game
