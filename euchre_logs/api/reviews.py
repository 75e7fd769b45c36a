"""`review` as a function."""

from collections.abc import Mapping

from euchre_logs.analysis.decisions import DEFAULT_WORLDS, GameReview
from euchre_logs.api.arguments import Rules, settings_of
from euchre_logs.api.commands.reviewing import Reviewing, name_as_written
from euchre_logs.api.records import Records, results_of
from euchre_logs.model.arguments import expect
from euchre_logs.model.errors import EuchreLogsError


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
    reviewing = silent_reviewing(worlds, seed, player)
    reviews = tuple(reviewing.quietly(result) for _, result in results_of(records, text, settings))
    players = {name for each in reviews for side in each.sides for name in side}
    if player is not None and (complaint := absent_player(player, players)):
        raise EuchreLogsError(complaint)
    return reviews


def silent_reviewing(worlds: int, seed: int, player: str | None = None) -> Reviewing:
    """With no progress bar, and with a public function's checks of the arguments."""
    expect("player", player, str | None, "a name")
    expect("worlds", worlds, int, "an int")
    expect("seed", seed, int, "an int")
    if worlds < 1 or seed < 0:
        raise ValueError("worlds must be at least 1, and seed at least 0")
    return Reviewing(worlds, seed, player, patience=None)


def absent_player(player: str, players: set[str]) -> str | None:
    """What to say if there are games, and none of them has the player."""
    if not players or name_as_written(player, tuple(players)) in players:
        return None
    return f'no game has a player "{player}"; the players are {", ".join(sorted(players)[:20])}'
