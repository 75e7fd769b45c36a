"""Read one source and replay its games."""

import os
from collections.abc import Iterator

from euchre_logs.api.inputs import is_folder
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source, open_source
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import FORMATS, read_games
from euchre_logs.formats.sheet.places import Places
from euchre_logs.model.errors import RulesError, UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult
from euchre_logs.replay.game import check_game
from euchre_logs.replay.guesses import withdraw_guesses
from euchre_logs.report.frame import fold_under_open_frame
from euchre_logs.report.letters import in_own_letters
from euchre_logs.report.repeats import fold_unread


def open_record(path: str) -> Source:
    """Open what `expand` gave."""
    if is_folder(path):
        listable = os.access(path, os.R_OK)
        raise UnreadableError("the folder holds no records" if listable else "the folder cannot be listed")
    return open_source(path)


def format_of(source: Source, settings: Settings) -> str:
    return settings.format or detect_format(source, read_options(settings))


def read_options(settings: Settings) -> ReadOptions:
    return ReadOptions(rules=settings.rules, lang=settings.lang, columns=settings.columns)


def check_source(
    source: Source, settings: Settings, *, repairs: bool = True, first_game: int = 1
) -> Iterator[GameResult]:
    """A game at a time. Raises UnreadableError, perhaps after some games."""
    format_name = format_of(source, settings)
    games = read_games(source, format_name, read_options(settings))
    places = Places(source) if format_name == "sheet" else None
    number = first_game
    try:
        for game in games:
            result = replayed(game, number, repairs=repairs)
            if FORMATS[format_name].is_free:
                result = in_own_letters(result, source.line)
            yield places.add_to(result) if places else result
            number += 1
    except RulesError as error:
        raise _rules_do_not_apply(error, number, settings) from None


def games_in(source: Source, settings: Settings) -> Iterator[Game]:
    """The games as `check_source` takes them, with no guess that would accuse somebody."""
    number = 1
    try:
        for game in read_games(source, format_of(source, settings), read_options(settings)):
            yield withdraw_guesses(game)
            number += 1
    except RulesError as error:
        raise _rules_do_not_apply(error, number, settings) from None


def replayed(game: Game, number: int, *, repairs: bool) -> GameResult:
    """All of the checking that needs no text."""
    return fold_unread(fold_under_open_frame(check_game(withdraw_guesses(game), number, repairs=repairs)))


def _rules_do_not_apply(error: RulesError, number: int, settings: Settings) -> UnreadableError:
    given = " with those that you gave" if settings.rules else ""
    return UnreadableError(f"the rules of game {number} cannot be applied{given}: {error}")
