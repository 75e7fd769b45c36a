"""`review` as a function."""

from collections.abc import Callable, Mapping

from euchre_logs.analysis.decisions import DEFAULT_WORLDS, GameReview
from euchre_logs.analysis.loading import load_reviewer
from euchre_logs.api.arguments import Rules, settings_of
from euchre_logs.api.names import absent_player, name_as_written
from euchre_logs.api.records import Records, results_of
from euchre_logs.model.arguments import expect
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.model.results import GameResult


def review(
    records: Records | None = None,
    *,
    text: str | None = None,
    player: str | None = None,
    worlds: int = DEFAULT_WORLDS,
    seed: int = 0,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> tuple[GameReview, ...]:
    """Judge each bid, discard and card, or only those of `player`. Gives a review for each game, in order."""
    settings = settings_of(rules, format, lang, columns)
    reviewed = reviewer(worlds, seed, player)
    reviews = tuple(reviewed(result) for _, result in results_of(records, text, settings))
    players = {name for each in reviews for side in each.sides for name in side}
    if player is not None and (complaint := absent_player(player, players)):
        raise EuchreLogsError(complaint)
    return reviews


def reviewer(worlds: int, seed: int, player: str | None = None) -> Callable[[GameResult], GameReview]:
    """Checks a public function's arguments, and loads the solver."""
    expect("player", player, str | None, "a name")
    expect("worlds", worlds, int, "an int")
    expect("seed", seed, int, "an int")
    review_game = load_reviewer()

    def reviewed(result: GameResult) -> GameReview:
        name = player and name_as_written(player, result.game.players)
        return review_game(result, worlds=worlds, seed=seed, player=name)

    return reviewed
