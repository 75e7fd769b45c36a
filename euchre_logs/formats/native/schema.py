"""The JSON Schema of our own JSON and JSON Lines. The events' part comes from the model itself."""

from typing import Any, get_args

from pydantic import TypeAdapter

from euchre_logs.formats.native.writer import FORMAT, VERSION
from euchre_logs.model.cards import Card, Trump
from euchre_logs.model.events import Event
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS, Option

Schema = dict[str, Any]


def json_schema() -> Schema:
    """One schema for a JSON document and for each line of JSON Lines."""
    event = TypeAdapter(Event).json_schema()
    definitions = {name: _tidied(each) for name, each in event.pop("$defs").items()}
    stamp = {"format": {"const": FORMAT}, "version": {"const": VERSION}}
    game = _game_members()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"euchre-logs JSON, version {VERSION}",
        "description": "A document that holds games, or one line of JSON Lines, which is one game.",
        "oneOf": [_reference("Document"), _reference("Line")],
        "$defs": {
            "Document": _object({**stamp, "games": _array(_reference("Game"))}, "format", "version", "games"),
            "Line": _object(stamp | game, "format", "version", "players", "deals"),
            "Game": _object(game, "players", "deals"),
            "Rules": _object(
                {"preset": {"enum": list(PRESETS)}} | {n: _option(o) for n, o in OPTIONS.items()}
            ),
            "Deal": _object(
                {"events": _array(_reference("Event")), "result": _reference("Result")}, "events"
            ),
            "Result": _result(),
            "Event": _tidied(event),
            **definitions,
        },
    }


def _game_members() -> Schema:
    return {
        "source": {"type": "string"},
        "players": _array({"type": "string"}) | {"description": "Clockwise.", "uniqueItems": True},
        "rules": _reference("Rules"),
        "tags": _by_name({"type": "string"}),
        "events": _array(_reference("Event")) | {"description": "Those before the first deal."},
        "deals": _array(_reference("Deal")),
        "score": _figures() | {"description": "The true score at the end. Ignored on reading."},
    }


def _result() -> Schema:
    card, player = TypeAdapter(Card).json_schema(), {"type": ["string", "null"]}
    play = _object({"player": player, "card": card}, "player", "card")
    members = {
        "dealer": player,
        "trump": {"enum": [*get_args(Trump), None]},
        "maker": player,
        "alone": {"type": "boolean"},
        "hands": _by_name(_array(card)),
        "tricks": _array(_object({"plays": _array(play), "winner": player}, "plays", "winner")),
        "points": _figures(),
    }
    return _object(members, *members) | {"description": "What the replay established. Ignored on reading."}


def _option(option: Option) -> Schema:
    values = option.values
    if isinstance(values, range):
        return {"description": option.summary, "type": "integer", "minimum": values[0], "maximum": values[-1]}
    return {"description": option.summary, "enum": list(values)}


def _tidied(schema: Any) -> Any:
    """Without pydantic's titles and OpenAPI's keyword, and with `type` required, as the reader has it."""
    if isinstance(schema, list):
        return [_tidied(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    tidy = {key: _tidied(value) for key, value in schema.items() if key not in ("title", "discriminator")}
    if "type" in tidy.get("properties", ()):
        tidy["required"] = ["type", *tidy.get("required", ())]
        del tidy["properties"]["type"]["default"]
    if "description" in tidy:
        tidy["description"] = " ".join(tidy["description"].split())
    return tidy


def _object(members: Schema, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": members,
        "required": list(required),
        "additionalProperties": False,
    }


def _figures() -> Schema:
    return _by_name({"type": "integer"}) | {"type": ["object", "null"]}


def _by_name(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}
