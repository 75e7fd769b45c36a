"""Whatever is written as notation, JSON or JSON Lines reads back as the same record."""

import random
from dataclasses import replace

import pytest

from euchre_logs.formats.native.writer import game_json
from euchre_logs.formats.notation import parse_cache, statements
from euchre_logs.formats.notation.words import split_chunks, split_words
from euchre_logs.model.events import Play
from euchre_logs.model.records import Deal
from euchre_logs.replay.game import check_game
from euchre_logs.rules.presets import PRESETS
from tests.notation.senseless import senseless_game
from tests.support.formats import all_events, read, written
from tests.support.generate import generate_game

FORMATS = ("notation", "json", "jsonl")


def with_slips(game, seed):
    chance = random.Random(seed)

    def slip(event):
        is_hit = isinstance(event, Play) and chance.random() < 0.04
        return replace(event, card=chance.choice(("AS", "9H", "JD", "??", "?C"))) if is_hit else event

    return replace(game, deals=tuple(Deal(tuple(map(slip, deal.events))) for deal in game.deals))


def judged(game):
    result = check_game(game, repairs=False)
    findings = sorted((f.deal or 0, f.trick or 0, f.code, f.player or "", f.message) for f in result.findings)
    return game_json("log", result) | {"rules": None}, findings, result.verdict


@pytest.mark.parametrize("format_name", FORMATS)
@pytest.mark.parametrize("preset", PRESETS)
def test_games_of_every_preset_keep_their_events_results_and_findings(preset, format_name):
    games = [
        with_slips(generate_game(seed, preset, hands=seed != 1, names=seed != 2, deals=3), seed)
        for seed in range(4)
    ]
    again = read(written(games, format_name), None)
    assert [game.deals for game in again] == [game.deals for game in games]
    assert list(map(judged, again)) == list(map(judged, games))
    assert any(judged(game)[1] for game in games)


@pytest.mark.parametrize("format_name", FORMATS)
def test_any_events_and_any_text_survive(format_name):
    for seed in range(150):
        game = senseless_game(seed)
        assert read(written([game, game], format_name), None) == [game, game], seed


def test_bad_lines_survive_with_their_findings():
    games = read("Rules: stick-the-deeler\nDealer: Zed\nTrick 1: 0♣\nGame:\nPlayers: A, B\nRules:\nMisdeal")
    for format_name in FORMATS:
        assert read(written(games, format_name), None) == games


@pytest.mark.parametrize("preset", ["standard", "british", "pepper", "six-hand"])
def test_a_remembered_parse_reads_what_a_fresh_one_reads(preset, monkeypatch):
    names = ("Bo", "Bo Peep", "Seat 3", "No Name", "Kitty", "O'Neil")
    text = written([generate_game(seed, preset, players=names, deals=4) for seed in range(4)], "notation")
    text += "\n" + text.replace('"', "").replace(", ", " ;  ").replace("Trick", " trick")
    remembered = [(event, event.span) for event in all_events(read(text))]
    monkeypatch.setattr(parse_cache, "_LONGEST_CACHED", 0)
    assert [(event, event.span) for event in all_events(read(text))] == remembered


def test_cutting_a_line_into_chunks_cuts_no_word():
    chance = random.Random(0)
    parts = [*'    \t,:#{}"“”$\\A♥9?-', "10", "->", "Bo"]
    for _ in range(5000):
        line = "".join(chance.choices(parts, k=10))
        assert [word for chunk in split_chunks(line) for word in split_words(chunk)] == split_words(line)


def test_an_event_of_the_wrong_shape_cannot_come_from_the_reader(monkeypatch):
    monkeypatch.setattr(statements, "right_bower", lambda _: "no card")
    with pytest.raises(ValueError, match="is no card"):
        read("Dealer: North\nTrick 1: East R")
