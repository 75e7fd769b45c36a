"""What is written as JSON fits the schema, and holds the true result beside the record."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from euchre_logs.formats.native.schema import json_schema
from euchre_logs.rules.presets import PRESETS
from tests.support.foreign import SAMPLES, changed
from tests.support.formats import STORED, read, written
from tests.support.generate import generate_game

SCHEMA = Draft202012Validator(json_schema())
DEAL = "Players: Al, Bo, Cy, Di\nDealer: Di\nUp: 9♣\nBids: Al orders\nTrick 1: A♥ K♥ ? J♣ -> Al\n"


def misfits(text):
    return [error.message[-200:] for error in SCHEMA.iter_errors(json.loads(text))]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_of_each_preset_fits_the_schema(preset):
    assert misfits(written([generate_game(1, preset, deals=1)], "json")) == []


@pytest.mark.parametrize(
    "path", [STORED / "notation-1.euchre", *sorted(SAMPLES.iterdir())], ids=lambda p: p.name
)
def test_every_event_and_every_format_fits_the_schema(path):
    lines = written(read(path.read_text(encoding="utf-8"), None), "jsonl").splitlines()
    assert misfits(lines[-1]) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"9C"', '"1C"'),
        ('"version": 1', '"version": 2'),
        ('"type": "dealer", ', ""),
        ('"number"', '"no"'),
        ('"rules": {}', '"rules": {"targit": 7}'),
        ('"trump": "C"', '"trump": "clubs"'),
    ],
)
def test_the_schema_refuses(old, new):
    text = written(read(DEAL), "jsonl")
    assert misfits(text) == []
    assert misfits(changed(text, old, new)) != []


def test_events_keep_a_wrong_claim_and_the_result_is_true():
    (deal,) = json.loads(written(read(DEAL), "jsonl"))["deals"]
    assert deal["events"][-1] == {"type": "trick-winner", "player": "Al", "side": False}
    plays = zip(("Al", "Bo", "Cy", "Di"), ("AH", "KH", "??", "JC"), strict=True)
    assert deal["result"]["tricks"] == [
        {"plays": [{"player": player, "card": card} for player, card in plays], "winner": "Di"}
    ]
    assert (deal["result"]["maker"], deal["result"]["trump"], deal["result"]["points"]) == ("Al", "C", None)


@pytest.mark.parametrize("format_name", ["json", "jsonl", "notation", "egn"])
def test_no_character_that_a_terminal_acts_on_is_written(format_name):
    games = read("Game: \x1b[2J \x9b \x7f \u202e \u2028.\nDealer: West\nUp: 9♣")
    text = written(games, format_name)
    assert text.replace("\n", "").isprintable()
    assert read(text, None) == games


def test_the_page_lists_each_event_with_its_keys():
    page = (STORED.parents[1] / "docs" / "json.md").read_text(encoding="utf-8").partition("## Events")[2]
    rows = re.findall(r"^\| `([\w-]+)` \|(.*?)\|", page, re.MULTILINE)[1:]
    shapes = [each.get("properties", {}) for each in SCHEMA.schema["$defs"].values()]
    assert {name: {"type", *re.findall(r"`(\w+)`", keys)} for name, keys in rows} == {
        shape["type"]["const"]: set(shape) for shape in shapes if "type" in shape
    }
