"""Write our own JSON, laid out an event a line, and JSON Lines, a game a line."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, Final

from euchre_logs.formats.writing import GameByGame, Warn, safe_json
from euchre_logs.model.results import DealResult, GameResult, TrickResult

FORMAT: Final = "euchre-logs"
VERSION: Final = 1
_STAMP: Final = {"format": FORMAT, "version": VERSION}


def game_json(name: str, result: GameResult) -> dict[str, Any]:
    game = result.game
    return {
        "source": name,
        "players": list(game.players),
        "rules": dict(game.rules),
        "tags": dict(game.tags),
        "events": _plain_list(game.events),
        "deals": [
            {"events": _plain_list(each.deal.events), "result": _result(each)} for each in result.deals
        ],
        "score": result.score,
    }


@cache
def _field_names(cls: Any) -> tuple[str, ...]:
    names = [field.name for field in fields(cls) if field.name != "span"]
    return tuple(sorted(names, key=lambda name: name != "type"))


def _plain_list(items: Iterable[Any]) -> list[Any]:
    return [item if isinstance(item, str) else _plain(item) for item in items]


def _plain(shape: Any) -> dict[str, Any]:
    return {
        name: _plain_list(value) if type(value := getattr(shape, name)) is tuple else value
        for name in _field_names(shape.__class__)
    }


def _result(deal: DealResult) -> dict[str, Any]:
    return {
        "dealer": deal.dealer,
        "trump": deal.trump,
        "maker": deal.maker,
        "alone": deal.alone,
        "hands": {player: list(cards) for player, cards in deal.hands.items()},
        "tricks": [_trick(trick) for trick in deal.tricks],
        "points": deal.points,
    }


def _trick(trick: TrickResult) -> dict[str, Any]:
    plays = [{"player": who, "card": play.card} for who, play in zip(trick.players, trick.plays, strict=True)]
    return {"plays": plays, "winner": trick.winner}


_encode: Final = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def _laid_out(members: Mapping[str, Any], indent: str) -> str:
    """Events and tricks get a line each, so that a finding's line says which is meant."""
    inner, lines = indent + "  ", []
    for name, value in members.items():
        if name == "result":
            text = _laid_out(value, inner)
        elif name in ("deals", "events", "tricks") and value:
            deeper = inner + "  "
            items = (_laid_out(item, deeper) if name == "deals" else _encode(item) for item in value)
            text = f"[\n{deeper}" + f",\n{deeper}".join(items) + f"\n{inner}]"
        else:
            text = _encode(value)
        lines.append(f'{inner}"{name}": {text}')
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _render_json(name: str, result: GameResult, _: Warn) -> str:
    return "\n  " + safe_json(_laid_out(game_json(name, result), "  "))


def _render_line(name: str, result: GameResult, _: Warn) -> str:
    return safe_json(_encode(_STAMP | game_json(name, result))) + "\n"


write_json: Final = GameByGame(_render_json, _encode(_STAMP)[:-1] + ', "games": [', ",", "\n]}\n")
write_jsonl: Final = GameByGame(_render_line)
