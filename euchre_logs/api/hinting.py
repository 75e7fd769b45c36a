"""What the next player should do: the function `hint`, and the work that the command shares with it."""

from collections import deque
from collections.abc import Mapping, Sequence

from euchre_logs.analysis.hints import FEWEST_WORLDS, HINT_WORLDS, Hint, PositionError
from euchre_logs.analysis.loading import load_reviewer
from euchre_logs.api.arguments import FilePath, Rules, settings_of, source_of
from euchre_logs.api.built_games import check_built
from euchre_logs.api.checking import check_source
from euchre_logs.api.position import Position
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.arguments import expect
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult


def hint(
    path: FilePath | Game | None = None,
    *,
    text: str | None = None,
    hand: str | Sequence[str] | None = None,
    up: str | None = None,
    seat: int | str | None = None,
    round: int | None = None,
    score: str | Sequence[int] | None = None,
    worlds: int = HINT_WORLDS,
    seed: int = 0,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Hint:
    """Rank the options at the turn where a record or a `Game` stops, or for a `hand`, `up` and `seat`.

    Raises PositionError if the position cannot arise, or the hand of the player to act is not known.
    """
    expect("worlds", worlds, int, "an int")
    expect("seed", seed, int, "an int")
    if worlds < FEWEST_WORLDS:
        raise ValueError(f"worlds must be at least {FEWEST_WORLDS}")
    settings, position = settings_of(rules, format, lang, columns), Position(hand, up, seat, round, score)
    if [path is not None, text is not None, position.is_given].count(True) != 1:
        raise TypeError("give one of these: a path, a Game, text=, or hand= with up= and seat=")
    if position.is_given:
        return hint_at(position, settings, worlds, seed)
    return hint_at(path if isinstance(path, Game) else source_of(path, text), settings, worlds, seed)


def hint_at(where: Source | Game | Position, settings: Settings, worlds: int, seed: int) -> Hint:
    result = _last_game(where, settings)
    load_reviewer()  # says how to install the extra, if it is missing
    from euchre_logs.analysis.hinting import hint_for

    try:
        return hint_for(result, worlds, seed)
    except PositionError as refusal:
        if not result.game.inferred:
            raise
        raise PositionError(f"{refusal} (inferred: {'; '.join(result.game.inferred)})") from None


def _last_game(where: Source | Game | Position, settings: Settings) -> GameResult:
    if isinstance(where, Position):
        where = where.as_game(settings.rules)
    if isinstance(where, Game):
        return check_built(where, settings.rules, repairs=False)
    if last := deque(check_source(where, settings, repairs=False), maxlen=1):
        return last[0]
    raise PositionError("the record holds no game")
