"""Records a game by tapping. Each call takes the editor's text, and gives the new text and what to show.

`chosen` are the rules that the user has set over the record's own, as `--rules` takes them.
"""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, Final, TypeAlias

from euchre_logs import Deal, EuchreLogsError, Game
from euchre_logs import events as e
from euchre_logs.model.cards import SUITS
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.bidding import allowed_trumps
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


def look(text: str, chosen: str = "") -> Json:
    """Where the last game of the text stands."""
    return _answer(record_of(text, chosen))


def tap(text: str, page: str, key: str, chosen: str = "") -> Json:
    record = record_of(text, chosen)
    try:
        if _obstacle(record):
            raise TapError("The text holds no game to go on with.")
        if key == _UNDO:
            return _answer(without_last_step(record))
        pressed = _key(record, page, key)
        return _answer(_after(record, pressed), pressed.page or MAIN)
    except EuchreLogsError as error:
        return _answer(record, page, str(error))


def start(text: str, players: Sequence[str], rules: StatedRules, dealer: int, chosen: str = "") -> Json:
    """Open a new game below the text, where it replaces one that got no further than its dealer."""
    record = record_of(text, chosen)
    try:
        games = [new_game(players, rules, dealer)]
        if record.is_foreign:
            return _new_record(games)
        is_bare = not _obstacle(record) and [each.type for each in events_of(record.game)] == ["dealer"]
        return _answer(with_games(without_last_step(record) if is_bare else record, games))
    except EuchreLogsError as error:
        return _answer(record, refusal=str(error))


def convert(text: str, chosen: str = "") -> Json:
    """A copy in the notation, to go on with. Raises TapError if the text has no game."""
    return _new_record(record_of(text, chosen).games)


def _new_record(games: Sequence[Game]) -> Json:
    """`isNew` tells the page to leave the old text as it is, and to open this one beside it."""
    return {**_answer(with_games(record_of("", ""), games)), "isNew": True}


@lru_cache(maxsize=2)
def _pad(record: Record, page: str) -> Pad:
    return pad_for(record.referee, page)


def _key(record: Record, page: str, key: str) -> Key:
    found = next((each for each in _pad(record, page).keys if each.id == key and each.is_live), None)
    if found is None:
        raise TapError("It is not on offer at this point.")
    return found


def _after(record: Record, key: Key) -> Record:
    game = record.game
    if key.id.startswith(NEXT_GAME):
        return with_games(record, [Game(game.players, [Deal(key.events)], game.rules)])
    if key.rewrites:
        record = without_last_step(record)
    return with_events(record, entered(record.referee, key.events)) if key.events else record


def _obstacle(record: Record) -> str | None:
    """Why the text has no game to tap on, in words for the form of a new one."""
    if record.is_foreign:
        return "Tapping writes the notation, in a record of its own. What is open now stays under Drafts."
    if not record.games:
        return "The game is written into the editor as you tap."
    stuck = "The game in the editor cannot go on"
    for event in record.game.events:
        if isinstance(event, e.Unread) and event.about == "game":
            return f"{stuck} until this is mended: {event.reason}."
    try:
        deal = record.referee.deal
    except EuchreLogsError as error:
        return f"{stuck}: {error}."
    if deal and deal.dealer is None and deal.points is None and deal.ending == "played":
        return f'{stuck} until its deal has a "Dealer:" line.'
    return None


def _answer(record: Record, page: str = MAIN, refusal: str | None = None) -> Json:
    last = record.game if record.games else None
    obstacle = _obstacle(record)
    return {
        "text": record.text,
        "isNew": False,
        "page": page,
        "refusal": refusal,
        "last": last and {"players": last.players, "rules": dict(last.rules)},
        "obstacle": obstacle,
        "canConvert": record.is_foreign and last is not None,
        "view": None if obstacle else _view(record, page),
    }


def _view(record: Record, page: str) -> Json:
    pad, rules = _pad(record, page), rules_of(record.game)
    undo = Key(_UNDO, "Undo")
    if action := last_action(record.game):
        undo = Key(_UNDO, "Undo", page=MAIN, spoken=f"Undo {action_text(action)}", repeats=True)
    return {
        **asdict(board_of(record.referee)),
        "kind": pad.kind,
        "prompt": pad.prompt,
        "turn": pad.turn,
        "hint": pad.hint,
        "rows": [{**vars(row), "keys": [_shown(key) for key in row.keys]} for row in pad.rows],
        "extras": [_shown(key) for key in (undo, *pad.extras)],
        # Room for the most rows that any pad of this game has, so that the keys below them stay put.
        "height": max(
            len(SUITS) + rules.joker, len(allowed_trumps(rules)) if rules.auction else rules.players
        ),
    }


def _shown(key: Key) -> Json:
    shown = {name: getattr(key, name) for name in ("id", "label", "spoken", "looks", "repeats")}
    return {**shown, "isLive": key.is_live}
