"""A format is told from the content alone."""

import json

import pytest

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format
from euchre_logs.model.errors import UnreadableError
from tests.support.foreign import SAMPLES, sample
from tests.support.formats import STORED, read

DEAL = "Dealer: South\nUp: 9♣\nBids: West orders\nTrick 1: A♥ K♥ 9♥ 10♥\n"
FORMAT_OF = {
    **dict.fromkeys(SAMPLES.parent.rglob("*.euchre"), "notation"),
    STORED / "json-1.json": "json",
    STORED / "jsonl-1.jsonl": "json",
    SAMPLES / "club-night.egn": "egn",
    SAMPLES / "match-with-a-renege.emn": "emn",
    SAMPLES / "eecs280-human.txt": "eecs280",
    SAMPLES / "eecs280-left-bower.txt": "eecs280",
    SAMPLES / "openspiel-state.txt": "openspiel",
    SAMPLES / "trickster-going-under.ptn": "trickster",
}


def detected(text):
    return detect_format(source_from_text(text, "misleading.json"))


@pytest.mark.parametrize("path", sorted(FORMAT_OF), ids=lambda path: path.name)
def test_samples_as_they_are_indented_and_fenced(path):
    text = path.read_text(encoding="utf-8")
    forms = text, "\n\n  " + text.replace("\n", "\n  "), f"```\n{text}```\n"
    assert list(map(detected, forms)) == [FORMAT_OF[path]] * 3


@pytest.mark.parametrize("name", ["club-night.egn", "match-with-a-renege.emn"])
def test_the_key_that_tells_may_come_late(name):
    late = json.dumps({"$comment": "x" * 200_000} | json.loads(sample(name)), sort_keys=True)
    assert detected(late) == FORMAT_OF[SAMPLES / name]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Dealer: South\nUpp: 9♣", "notation"),
        ("# comment\n" * 2000 + DEAL, "notation"),
        ("{A note at the top.}\n" + DEAL, "notation"),
        ("Deal 1\nPoints: North 2\nDeal 2\nPoints: East 1", "notation"),
        ("Dealer: South\nTrick 1: -> West\nTrick 2: won by North", "notation"),
        ("Players: Dr. Lee, Al Ruff, Cy, Di\n" + "Trick: Dr. Lee AH, Al Ruff KH\n" * 5, "notation"),
        (DEAL + "what a lead\nTrick 2: Bo plays A♠\n", "lines"),
        ("Dealer: South\nUp: 9♣\nTrick 1: West leads A♥, North K♥\nTrick 2: West leads A♠", "lines"),
        ("Dealer: South\nUp: 9♣\nHand West: A♥ K♥\nWest orders it up and leads the A♥.", "lines"),
        ("Sue deals.\nRay passes.\nSue calls spades.\nRay leads QC.\nSue ruffs.\nScore: 0-2", "prose"),
    ],
    ids=lambda value: value[-30:],
)
def test_notation_lines_and_prose_are_told_apart(text, name):
    assert detected(text) == name


def test_notation_in_a_code_fence_reads_the_same():
    assert read(f"```euchre\n{DEAL}```\n", None) == read(DEAL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"name": "a package"}', "this is JSON, but neither"),
        ("// Friday\n" + sample("club-night.egn"), "line 1, column 1: JSON has no comments"),
        ("Friday\n" + sample("club-night.egn"), "line 1, column 1: text stands before the JSON"),
        (sample("club-night.egn").replace('"', "'"), "line 2, column 3: JSON needs straight double quotes"),
    ],
    ids=["other JSON", "comment", "title", "quotes"],
)
def test_what_is_no_prose_is_never_read_as_prose(text, message):
    with pytest.raises(UnreadableError, match=message):
        read(text, None)
