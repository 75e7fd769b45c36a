"""Games as objects: read them from a record, check them, and write them in a format."""

from collections.abc import Iterable, Iterator, Mapping

from euchre_logs.api.arguments import FilePath, Rules, settings_of, source_of
from euchre_logs.api.batch import FileRun
from euchre_logs.api.built_games import check_built
from euchre_logs.api.checked import CheckedGame, checked_game
from euchre_logs.api.checking import games_in
from euchre_logs.api.converting import convert_game, output_form, text_of
from euchre_logs.api.records import BUILT
from euchre_logs.model.arguments import expect, wrong_type
from euchre_logs.model.records import Game


def read(
    path: FilePath | None = None,
    *,
    text: str | None = None,
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Iterator[Game]:
    """The games of a record, unchecked, each read only when it is asked for.

    Raises UnreadableError: at once for a missing file, and otherwise when the reading comes to the cause.
    """
    settings = settings_of(rules, format, lang, columns)
    return games_in(source_of(path, text), settings)


def check(game: Game, *, rules: Rules | None = None, repairs: bool = True) -> CheckedGame:
    """Replay a game. `rules` win over its own, and `repairs=False` saves the search for repairs."""
    expect("game", game, Game, "one Game, such as read() yields")
    expect("repairs", repairs, bool, "a bool")
    return checked_game(check_built(game, settings_of(rules).rules, repairs=repairs))


def write(games: Game | Iterable[Game], to: str = "notation", *, rows: str | None = None) -> str:
    """The games as text. `to`, `rows` and the warnings are those of `convert`."""
    form = output_form(to, rows)
    results = (check_built(game, {}, number, repairs=False) for number, game in enumerate(_each(games), 1))
    return text_of(FileRun(BUILT, (convert_game(form, BUILT, result) for result in results)), form)


def _each(games: Game | Iterable[Game]) -> Iterator[Game]:
    if isinstance(games, str | bytes | Mapping) or not isinstance(games, Game | Iterable):
        raise wrong_type("games", games, "a Game, or an iterable of them")
    for index, game in enumerate([games] if isinstance(games, Game) else games):
        expect(f"games[{index}]", game, Game, "a Game")
        yield game
