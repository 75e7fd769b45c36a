"""`review`, `stats` and `standings` as functions say what their commands say."""

import json
import shutil

import pytest

import euchre_logs
from euchre_logs import read, review, standings, stats
from tests.cli.records import LEGAL
from tests.support.cli import run

LEAGUE, SEASON = "samples/friday-league.euchre", "samples/season"


def printed(*arguments):
    return json.loads(run(*arguments, "--format", "json").out)


@pytest.mark.parametrize("by", ["points", "wins"])
def test_standings(by):
    table, command = standings(SEASON, by=by), printed("standings", SEASON, "--by", by)
    keys = ("rank", "name", "points", "against", "games", "wins", "unresolved")
    assert [[getattr(row, key) for key in keys] for row in table.rows] == [
        [row[key] for key in keys] for row in command["standings"]
    ]
    assert (table.by, table.games, list(table.nights)) == (by, 24, command["nights"])
    assert [error.split(": ")[:2] for error in table.errors] == [
        [f"{SEASON}/2026-01-16.csv, cell M15", "wrong-score"]
    ]


def test_a_night_that_was_missed_is_none():
    assert list(standings(SEASON).rows[-1].nights.values()) == [None, None, None, 15]


def test_an_unknown_measure_is_refused():
    with pytest.raises(ValueError, match='"points" or "wins", not \'score\''):
        standings(SEASON, by="score")


def test_stats():
    figures, command = stats(LEAGUE), printed("stats", LEAGUE)
    for ours, theirs in ((figures.players, "players"), (figures.partnerships, "partnerships")):
        assert list(ours) == [row["name"] for row in command[theirs]]
        for row in command[theirs]:
            ratios = {key: (each["count"], each["of"]) for key, each in row.items() if isinstance(each, dict)}
            assert ours[row["name"]].figures == ratios


def test_paths_games_and_text_give_the_same():
    with open(LEAGUE, encoding="utf-8") as file:
        assert stats(LEAGUE) == stats(text=file.read()) == stats(read(LEAGUE)) == stats(next(read(LEAGUE)))


def test_a_file_counts_once_and_games_may_stand_beside_it(tmp_path):
    copy = shutil.copy(LEAGUE, tmp_path)
    assert stats([tmp_path, copy, *read(text=LEGAL)]).games == 2


@pytest.mark.parametrize("function", [stats, standings])
def test_a_file_that_cannot_be_read_is_named(function):
    with pytest.raises(euchre_logs.UnreadableError, match=r"^missing\.euchre: no such file$"):
        function([LEAGUE, "missing.euchre"])


def test_review(tmp_path):
    (path := tmp_path / "log.euchre").write_text(LEGAL, encoding="utf-8")
    (game,) = review(path, player="nora", worlds=20, seed=3)
    (file,) = printed("review", str(path), "--player", "nora", "--worlds", "20", "--seed", "3")["files"]
    assert {each.player for each in game.decisions} == {"Nora"}
    assert [(each.chosen, each.mark, pytest.approx(each.loss, abs=1e-3)) for each in game.decisions] == [
        (each["chosen"], each["mark"], each["loss"]) for each in file["decisions"]
    ]
    assert review(read(path), player="Nora", worlds=20, seed=3) == (game,)
    loss = stats(path, review=True, worlds=20, seed=3).players["Nora"].figures["loss"]
    assert loss == (pytest.approx(sum(each.loss for each in game.decisions)), len(game.decisions))


def test_a_player_who_is_in_no_game_is_refused():
    with pytest.raises(euchre_logs.EuchreLogsError, match='no game has a player "Zed"'):
        review(text=LEGAL, player="Zed", worlds=20)
