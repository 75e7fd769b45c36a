import json
import subprocess
import sys
from pathlib import Path

import pytest

from euchre_logs.analysis.game import review_game
from tests.support.cli import run
from tests.support.replay import check
from tests.support.reviews import MISSED_LONER

BID_EUCHRE = Path(__file__).parents[2] / "samples" / "presets" / "bid.euchre"


@pytest.fixture(autouse=True)
def log(in_empty_folder):
    Path("log.euchre").write_text(MISSED_LONER, encoding="utf-8")


def decisions(*arguments):
    ran = run("review", "log.euchre", "--format", "json", *arguments)
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)["files"][0]["decisions"]


def test_the_report_shows_a_mark_with_what_the_player_saw():
    ran = run("review", "log.euchre", "--player", "Ada")
    lines = ran.out.splitlines()
    assert (ran.status, ran.err) == (0, "")
    assert lines[:3] == [
        "?? blunder: Ada orders it up (game 1, deal 1)",
        "  log.euchre:8:20",
        "  Holds A♥ K♥ J♥ J♦ A♣; Cleo turned up 9♥; level at 0–0.",
    ]
    assert "log.euchre, game 1: 5 decisions judged, 1 marked, 1 tip" in lines
    assert [line.split()[0] for line in lines if line.endswith("chosen")] == ["order"]
    assert "Ada & Cleo" not in ran.out
    assert max(map(len, lines)) <= 80


def test_all_shows_the_unmarked_decisions_too():
    out = run("review", "log.euchre", "--all").out
    assert out.count(" chosen\n") == 17
    assert "Bo plays 10♠ (game 1, deal 1, trick 1)\n  log.euchre:10:" in out
    assert "  Holds Q♠ 10♠ A♦ K♦ Q♣; Ada called hearts; A♠ K♥ on the table; level at 0–0.\n" in out


def test_the_json():
    report = json.loads(run("review", "log.euchre", "--format", "json").out)
    [file] = report.pop("files")
    assert report == {"version": 1}
    assert list(file) == ["path", "decisions", "skipped", "games", "problem"]
    assert (file["path"], file["skipped"], file["problem"]) == ("log.euchre", [], None)
    last = file["decisions"][-1]
    assert all(list(each) == list(last) for each in file["decisions"])
    assert last.pop("worlds") >= 500
    assert min(last.pop("loss"), last.pop("loss_error")) >= 0
    options = last.pop("options")
    assert last == {
        "game": 1,
        "deal": 1,
        "trick": 4,
        "player": "Nora",
        "kind": "play",
        "chosen": "TC",
        "mark": None,
        "reason": None,
        "better": None,
        "tip": None,
        "possible_discards": [],
        "line": 13,
        "column": 35,
    }
    assert [(each["action"], each["hindsight"]) for each in options] == [("KS", -2), ("TC", -2)]
    assert list(options[0]) == ["action", "hindsight", "expected", "error", "win_chance"]
    [game] = file["games"]
    assert [(each["deal"], each["score"]["Ada"]) for each in game["standings"]] == [(0, 0), (1, 2)]


def test_a_seed_repeats_a_run_and_another_changes_it():
    assert decisions("--seed", 7) == decisions("--seed", 7) != decisions("--seed", -7)
    assert decisions() == decisions()


def test_one_player_gets_the_values_of_the_whole_review():
    assert decisions("--player", "bo") == [each for each in decisions() if each["player"] == "Bo"] != []


def test_an_unknown_player_is_refused_with_the_names():
    ran = run("review", "log.euchre", "--player", "Eve")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err == 'euchre-logs: no game has a player "Eve"; the players are Ada, Bo, Cleo, Nora\n'


def test_more_worlds_give_a_smaller_error():
    few, many = (decisions("--worlds", worlds, "--player", "Nora")[0] for worlds in (50, 5000))
    assert few["worlds"] <= 400
    assert many["worlds"] >= 5000
    assert many["options"][0]["error"] < few["options"][0]["error"] / 3


def test_no_worlds_is_wrong_usage():
    ran = run("review", "log.euchre", "--worlds", 0)
    assert ran.status == 2
    assert "--worlds" in ran.err


def test_a_file_that_cannot_be_read_does_not_lose_the_others():
    ran = run("review", "gone.euchre", "log.euchre", "--format", "json")
    gone, log = json.loads(ran.out)["files"]
    assert ran.status == 2
    assert ran.err == f"euchre-logs: gone.euchre: {gone['problem']}\n"
    assert (gone["decisions"], len(log["decisions"])) == ([], 17)


@pytest.mark.parametrize("command", ["review", "stats"])
def test_output_never_overwrites_the_rules_file(command):
    Path("league.toml").write_text("target = 7\n", encoding="utf-8")
    assert run(command, "log.euchre", "--rules-file", "league.toml").status == 0
    assert run(command, "log.euchre", "--rules-file", "league.toml", "-o", "league.toml").status == 2
    assert Path("league.toml").read_text(encoding="utf-8") == "target = 7\n"


def test_skips_are_listed_by_reason():
    Path("log.euchre").write_text(MISSED_LONER + "Points: Nora & Bo 2\n", encoding="utf-8")
    assert run("review", "log.euchre").out.splitlines()[:2] == [
        "log.euchre, game 1: 0 decisions judged, none marked",
        "  Skipped        deal 1: it has an error (wrong-points)",
    ]
    assert json.loads(run("review", "log.euchre", "--format", "json").out)["files"][0]["skipped"] == [
        {"game": 1, "deal": 1, "player": None, "reason": "it has an error (wrong-points)"}
    ]


REVIEWING = ["review", "stats --review", "annotate --review", "show --html --review"]


@pytest.mark.parametrize("command", REVIEWING)
def test_every_command_says_that_a_ruleset_is_not_covered(command):
    ran = run(*command.split(), BID_EUCHRE)
    assert ran.status == 0
    assert "the review does not cover Bid Euchre" in (ran.out if command == "review" else ran.err)


@pytest.mark.parametrize("command", REVIEWING)
def test_without_the_extra_a_command_says_how_to_install_it(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    ran = run(*command.split(), "log.euchre")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.count("\n") == 1
    assert "pip install 'euchre-logs[review]'" in ran.err


def test_stats_runs_without_the_extra():
    script = "import sys; sys.modules.update(numba=None, numpy=None); import euchre_logs.cli as c; c.main()"
    done = subprocess.run([sys.executable, "-c", script, "stats", "log.euchre"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"1 game, 1 deal")


def test_a_name_stays_text():
    Path("log.euchre").write_text(MISSED_LONER.replace("Ada", '"[red]A\x1b[2J"'), encoding="utf-8")
    out = run("review", "log.euchre").out
    assert "?? blunder: [red]A\\x1b[2J orders it up" in out
    assert "\x1b" not in out


def test_progress_is_told_deal_by_deal():
    second = "Deal 2\nDealer: Nora\nUp: 9S\nHand Ada: JS JC AS KS AH\nBids: Ada orders alone\n"
    shares = []
    review_game(check(MISSED_LONER + second), worlds=1, progress=shares.append)
    assert shares == [0] * 17 + [0.5] * 2
