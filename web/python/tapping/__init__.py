"""Records a game by tapping. Each call takes the editor's text, and gives the new text and what to show."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, Final, TypeAlias

from euchre_logs import Deal, EuchreLogsError, Game
from euchre_logs import events as e
from euchre_logs.model.records import StatedRules
from tapping.board import action_text, board_of
from tapping.keys import MAIN, Key, Pad
from tapping.pads import NEXT_GAME, pad_for
from tapping.record import Record, TapError, record_of
from tapping.setup import form, new_game
from tapping.steps import entered, events_of, rules_of
from tapping.undoing import last_action, without_last_step
from tapping.writing import with_events, with_games

__all__ = ["convert", "form", "look", "start", "tap"]

Json: TypeAlias = dict[str, Any]
_UNDO: Final = "undo"


def look(text: str) -> Json:
    """Where the last game of the text stands."""
    return _answer(record_of(text))


def tap(text: str, page: str, key: str) -> Json:
    record = record_of(text)
    try:
        if _obstacle(record):
            raise TapError("The text holds no game to go on with.")
        if key == _UNDO:
            return _answer(without_last_step(record))
        pressed = _key(record, page, key)
        return _answer(_after(record, pressed), pressed.page or MAIN)
    except EuchreLogsError as error:
        return _answer(record, page, str(error))


def start(text: str, players: Sequence[str], rules: StatedRules, dealer: int) -> Json:
    """Open a new game below the text. It takes the place of one that got no further than its dealer."""
    record = record_of(text)
    try:
        is_bare = not _obstacle(record) and [each.type for each in events_of(record.game)] == ["dealer"]
        above = without_last_step(record) if is_bare else record
        return _answer(with_games(above, [new_game(players, rules, dealer)]))
    except EuchreLogsError as error:
        return _answer(record, refusal=str(error))


def convert(text: str) -> Json:
    """Write a record of another format in the notation, to go on with it."""
    record = record_of(text)
    try:
        return _answer(with_games(record, record.games) if _can_convert(record) else record)
    except EuchreLogsError as error:
        return _answer(record, refusal=str(error))


@lru_cache(maxsize=2)
def _pad(text: str, page: str) -> Pad:
    return pad_for(record_of(text).referee, page)


def _key(record: Record, page: str, key: str) -> Key:
    pad = _pad(record.text, page)
    found = next((each for each in pad.keys if each.id == key and each.is_live), None)
    if found is None:
        raise TapError("It is not on offer at this point.")
    return found


def _after(record: Record, key: Key) -> Record:
    game = record.game
    if key.id.startswith(NEXT_GAME):
        return with_games(record, [Game(game.players, [Deal(key.events)], game.rules)])
    return with_events(record, entered(record.referee, key.events)) if key.events else record


def _can_convert(record: Record) -> bool:
    return bool(record.games) and not record.is_notation


def _obstacle(record: Record) -> str | None:
    """Why the text cannot be tapped on, in words for the form of a new game."""
    if not record.is_notation:
        is_idle = all(line.lstrip()[:1] in ("", "#") for line in record.text.split("\n"))
        if is_idle:
            return "The game is written into the editor as you tap."
        return "Tapping writes the notation. The text that is in the editor will stay above it, as comments."
    for event in record.game.events:
        if isinstance(event, e.Unread) and event.about == "game":
            return f"The game in the editor cannot go on until this is mended: {event.reason}."
    deal = record.referee.deal
    if deal and deal.dealer is None and deal.points is None and deal.ending == "played":
        return 'The game in the editor cannot go on until its deal has a "Dealer:" line.'
    return None


def _answer(record: Record, page: str = MAIN, refusal: str | None = None) -> Json:
    last = record.game if record.games else None
    obstacle = _obstacle(record)
    return {
        "text": record.text,
        "page": page,
        "refusal": refusal,
        "last": last and {"players": last.players, "rules": dict(last.rules)},
        "obstacle": obstacle,
        "canConvert": _can_convert(record),
        "view": None if obstacle else _view(record, page),
    }


def _view(record: Record, page: str) -> Json:
    pad, action, rules = _pad(record.text, page), last_action(record.game), rules_of(record.game)
    undo = Key(_UNDO, "Undo")
    if action:
        undo = Key(_UNDO, "Undo", page=MAIN, spoken=f"Undo {action_text(action)}", repeats=True)
    rows = [{**vars(row), "keys": [_shown(key) for key in row.keys]} for row in pad.rows]
    return {
        **asdict(board_of(record.referee)),
        "kind": pad.kind,
        "prompt": pad.prompt,
        "turn": pad.turn,
        "rows": rows,
        "extras": [_shown(key) for key in (undo, *pad.extras)],
        "isTall": bool(rules.auction) or rules.players > 4,
    }


def _shown(key: Key) -> Json:
    shown = {name: getattr(key, name) for name in ("id", "label", "spoken", "looks", "repeats")}
    return {**shown, "isLive": key.is_live}
