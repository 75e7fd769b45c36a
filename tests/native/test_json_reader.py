"""Our own JSON reads the same however it was saved again, and a fault in it is told with its place."""

import json

import pytest

from euchre_logs.model.errors import UnreadableError
from tests.support.foreign import changed, findings
from tests.support.formats import all_events, read, unread, written
from tests.support.generate import generate_game

GAMES = [generate_game(seed, deals=2, players=("Åsa", "Bo", "Cy", "Di")) for seed in range(3)]
GAME = """{"format": "euchre-logs", "version": 1,
"players": ["Al", "Bo", "Cy", "Di"], "rules": {"target": 7}, "tags": {"title": "one"},
"deals": [{"events": [
  {"type": "dealer", "player": "Di"},
  {"type": "up-card", "card": "9C"},
  {"type": "bid", "player": "Al", "action": "order"},
  {"type": "trick", "number": 1},
  {"type": "play", "player": "Al", "card": "AH"},
  {"type": "play", "player": "Bo", "card": "KH"}
]}]}
"""


def backwards(value):
    if isinstance(value, dict):
        return {name: backwards(value[name]) for name in reversed(value)}
    return list(map(backwards, value)) if isinstance(value, list) else value


SAVINGS = {
    "on one line": lambda value: json.dumps(value, separators=(",", ":")),
    "indented with tabs": lambda value: json.dumps(value, indent="\t"),
    "keys sorted": lambda value: json.dumps(value, sort_keys=True, indent=1),
    "keys backwards": lambda value: json.dumps(backwards(value)),
    "BOM and CRLF": lambda value: "\ufeff" + json.dumps(value, indent=1).replace("\n", "\r\n"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_document_saved_again(saving):
    assert read(SAVINGS[saving](json.loads(written(GAMES, "json"))), None) == GAMES


@pytest.mark.parametrize("saving", SAVINGS)
def test_json_lines_saved_again_and_joined(saving):
    lines = map(json.loads, written(GAMES, "jsonl").splitlines())
    assert read("\n\n".join(map(SAVINGS[saving], lines)), None) == GAMES


def test_json_lines_gathered_in_an_array_and_documents_joined():
    assert read("[" + ",".join(written(GAMES, "jsonl").splitlines()) + "]", None) == GAMES
    assert read(written(GAMES, "json") * 2, None) == GAMES * 2


def test_a_document_of_many_blocks_keeps_its_games_and_places():
    text = written(GAMES * 10, "json")
    assert len(text) > 200_000
    games, lines = read(text, None), text.split("\n")
    assert games == GAMES * 10
    for event in all_events(games):
        line, column, _, end = event.span
        assert json.loads(lines[line - 1][column - 1 : end - 1])["type"] == event.type


def test_what_is_derived_is_ignored():
    document = json.loads(written(GAMES, "json"))
    document["games"][0]["score"] = {"Bo": 99}
    document["games"][0]["deals"][0]["result"] = {"trump": "no such thing"}
    assert read(json.dumps(document), None) == GAMES


def test_a_finding_of_the_replay_points_at_its_event():
    assert findings(changed(GAME, "KH", "AH")) == [
        ("duplicate-card", 9, '{"type": "play", "player": "Bo", "card": "AH"}')
    ]


@pytest.mark.parametrize(
    ("old", "new", "place", "about", "reason"),
    [
        (
            '"AH"',
            '"1H"',
            (8, 3),
            "play",
            'expected a card such as "TH", "joker" or "??" in "card", but found "1H"',
        ),
        (', "card": "AH"', "", (8, 3), "play", '"card" is missing'),
        ('"number"', '"no"', (7, 3), "play", 'unknown key "no"'),
        ('"number": 1', '"number": -1', (7, 3), "play", "a count is below zero"),
        ('"player": "Di"', '"player": "Dee"', (4, 3), "dealer", 'unknown player "Dee"; the nearest is "Di"'),
        ('"order"', '"ordre"', (6, 3), "bids", "\"action\" should be 'pass', 'order',"),
        ('"order"', '"pass", "alone": true', (6, 3), "bids", 'a pass has no "trump", "tricks" or "alone"'),
        ('"up-card"', '"UPCARD"', (5, 3), "deal", 'unknown type of event "UPCARD"; the nearest is "up-card"'),
        ('{"type": "trick", "number": 1}', "7", (7, 3), "deal", 'an event must be an object with a "type"'),
        ('"target"', '"targit"', (2, 47), "game", 'unknown rule "targit"; the nearest is "target"'),
        ('"target": 7', '"preset": "cutthroat"', (2, 12), "game", "these rules seat 3 players, not 4"),
        ('"rules"', '"rule"', (2, 38), "game", 'unknown key "rule"; the nearest is "rules"'),
        ('"one"', "1", (2, 70), "other", '"tags" must be an object of strings'),
        ('"Cy"', '"Bo"', (1, 1), "game", 'a game needs "players", a list of different names'),
        ('"events"', '"event"', (3, 11), "deal", 'a deal must be an object with "events"'),
    ],
)
def test_a_bad_part_is_one_syntax_error(old, new, place, about, reason):
    (bad,) = unread(read(changed(GAME, old, new), None))
    assert (bad.span[:2], bad.about, bad.syntax, bad.reason[: len(reason)]) == (place, about, True, reason)


def test_a_broken_line_of_json_lines_loses_no_other_game():
    first, second, third = written(GAMES, "jsonl").splitlines()
    games = read("\n".join((first, second[:60], third)), None)
    assert (games[0], games[2]) == (GAMES[0], GAMES[2])
    assert [(bad.span.line, bad.about, bad.syntax) for bad in unread(games)] == [(2, "game", True)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            changed(GAME, '"version": 1', '"version": 2'),
            "JSON version 2, and this release reads version 1; upgrade",
        ),
        ('{"format": "euchre-logs", "games": [{}], "version": 2}', "JSON version 2"),
        (changed(GAME, ' "version": 1,', ""), "line 1 lacks a version number"),
        (changed(GAME, '"KH"}', '"KH"},'), "line 9, column 49: remove the comma after the last item"),
        (changed(GAME, '"tags"', '"rules"'), 'line 2, column 62: "rules" is given twice'),
        (changed(GAME, '"AH"', '"AH", "card": "AS"'), 'line 8, column 50: "card" is given twice'),
        (GAME[:-3], "line 10, column 2: the text ends too early"),
        (GAME.replace('"', "”"), r"line 1, column 2: JSON needs straight double quotes"),
        (f"```json\n{GAME}```", "line 1, column 1: JSON has no comments or code fences"),
        (f"{GAME}// the end", "line 11, column 1: JSON has no comments or code fences"),
        (f"Friday's game\n{GAME}", 'line 1, column 1: expected "{", the start of a game'),
        (
            f'{{"format": "euchre-logs", "version": 1, "games": [{GAME},\n]}}',
            "line 11, column 1: remove the comma",
        ),
        ('{"format": "euchre-logs", "version": 1, "games": []}', "no game of Euchre"),
    ],
    ids=lambda value: value[-20:],
)
def test_refusals_name_the_place_and_the_cause(text, message):
    with pytest.raises(UnreadableError, match=message):
        read(text, None)
