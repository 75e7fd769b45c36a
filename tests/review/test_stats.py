import csv
import io
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

from euchre_logs.replay.game import check_game
from euchre_logs.season.figures import statistics_of
from tests.support.cli import run
from tests.support.generate import generate_game
from tests.support.replay import check
from tests.support.reviews import MISSED_LONER

# Ada: a march, a euchre, a lone march. Nora: one point. One deal is passed and one misdealt.
GAME = """\
Rules: target=5
Players: Nora, Ada, Bo, Cleo
Deal 1
Dealer: Cleo
Up: 9H
Bids: Nora passes, Ada orders
Tricks: Ada & Cleo 5
Deal 2
Dealer: Nora
Up: 9S
Bids: Ada calls hearts
Tricks: Ada & Cleo 2
Deal 3
Dealer: Ada
Up: AS
Bids: pass, pass, pass, pass, pass, pass, pass, pass
Deal 4
Dealer: Bo
Misdeal
Deal 5
Dealer: Bo
Up: KD
Bids: Nora orders
Tricks: Nora & Bo 3
Deal 6
Dealer: Cleo
Up: JC
Bids: Ada orders alone
Tricks: Ada & Cleo 5
"""
ADA = {
    "games_won": (1, 1),
    "points": (6, 5),
    "points_against": (3, 5),
    "rule_errors": (0, 6),
    "calls": (3, 5),
    "made": (2, 3),
    "euchred": (1, 3),
    "marches": (2, 3),
    "loners": (1, 3),
    "lone_marches": (1, 1),
    "euchres": (0, 1),
    "calls_round_1_seat_1": (0, 1),
    "calls_round_1_seat_2": (2, 2),
    "calls_round_1_seat_dealer": (0, 1),
    "calls_round_2_seat_1": (1, 1),
    "calls_round_2_seat_dealer": (0, 1),
}


def stats(text, *arguments):
    Path("log.euchre").write_text(text, encoding="utf-8")
    ran = run("stats", "log.euchre", *arguments)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def rows(text, *arguments):
    report = json.loads(stats(text, "--format", "json", *arguments))
    return {row["name"]: row for row in report["players"] + report["partnerships"]}


def counts(row):
    ratios = {name: each for name, each in row.items() if isinstance(each, dict)}
    return {name: (each["count"], each["of"]) for name, each in ratios.items() if each["of"]}


def test_json():
    found = rows(GAME)
    assert list(found) == ["Ada", "Bo", "Cleo", "Nora", "Ada & Cleo", "Bo & Nora"]
    assert counts(found["Ada"]) == ADA
    assert found["Ada"]["made"] == {"count": 2, "of": 3, "rate": 0.6667}
    assert found["Bo"]["made"] == {"count": 0, "of": 0, "rate": None}
    pair = found["Bo & Nora"]
    assert (pair["players"], pair["games"], pair["deals"]) == (["Bo", "Nora"], 1, 6)
    wanted = {"games_won": (0, 1), "calls": (1, 5), "euchres": (1, 3), "calls_round_1_seat_1": (0, 3)}
    assert wanted.items() <= counts(pair).items()


def test_csv_has_the_same_figures():
    table = list(csv.DictReader(io.StringIO(stats(GAME, "--format", "csv"))))
    assert [row["kind"] for row in table] == ["player"] * 4 + ["partnership"] * 2
    ada, bo = table[:2]
    assert {name: (int(ada[name]), int(ada[f"{name}_of"])) for name in ADA} == ADA
    assert (ada["points_rate"], bo["made_rate"]) == ("1.2", "")


def test_the_table_has_counts_beside_rates():
    out = stats(GAME)
    assert out.startswith("1 game, 6 deals\n")
    assert [" ".join(line.split()[1:]) for line in out.splitlines() if re.match("Ada  ", line)] == [
        "1 1/1 100% 6/5 1.20 3/5 0.60 0",
        "3/5 60% 2/3 67% 1/3 33% 2/3 67%",
        "1/3 33% 1/1 100% 0/1 0%",
        "0/1 0% 2/2 100% - 0/1 0%",
        "1/1 100% - - 0/1 0%",
    ]


def test_a_narrow_terminal_loses_no_figure(monkeypatch):
    wide = stats(GAME)
    monkeypatch.setenv("COLUMNS", "40")
    narrow = stats(GAME)
    assert max(map(len, narrow.splitlines())) <= 40
    assert sorted(re.findall(r"\d+/\d+", narrow)) == sorted(re.findall(r"\d+/\d+", wide))


def test_files_add_up_and_a_partnership_is_the_same_in_any_seats():
    swapped = re.sub("Ada|Cleo", lambda name: "Cleo" if name[0] == "Ada" else "Ada", GAME)
    Path("other.euchre").write_text(swapped, encoding="utf-8")
    found = rows(GAME, "other.euchre")
    assert len(found) == 6
    assert (counts(found["Ada"])["calls"], counts(found["Ada & Cleo"])["calls"]) == ((3, 10), (6, 10))


def test_what_the_record_does_not_settle_counts_neither_way():
    found = counts(rows(GAME.partition("Tricks")[0])["Ada"])
    assert found["calls"] == (1, 1)
    assert not found.keys() & {"games_won", "points", "made", "euchred", "marches"}


RENEGE = MISSED_LONER.partition("Trick 2")[0].replace("Bo 10S", "Bo QC")


@pytest.mark.parametrize(
    ("text", "code", "offenders"),
    [
        (RENEGE, "renege", ["Bo", "Bo & Nora"]),
        (RENEGE + "Penalty: Ada & Cleo 2 renege\n", "renege", ["Bo", "Bo & Nora"]),
        (MISSED_LONER.replace("Cleo 9S\n", "Cleo 9S -> Nora\n"), "wrong-trick-winner", []),
    ],
    ids=["renege", "penalised renege", "the writer's slip"],
)
def test_rule_errors_are_the_players_own(text, code, offenders):
    assert [finding.code for finding in check(text).findings] == [code]
    assert [name for name, row in rows(text).items() if row["rule_errors"]["count"]] == offenders


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@cmd"])
def test_no_name_becomes_a_formula(name):
    out = stats(GAME.replace("Ada", f'"{name}"'), "--format", "csv")
    cells = [cell for row in csv.reader(io.StringIO(out)) for cell in row]
    assert [cell for cell in cells if name in cell] == [f"'{name}", f"'{name} & Cleo"]


def test_a_name_stays_text_in_the_table():
    out = stats(GAME.replace("Ada", '"[b]\x1b[2J"'))
    assert "[b]\\x1b[2J" in out
    assert "\x1b" not in out


def test_review_adds_the_loss_a_decision_and_the_marks():
    assert "loss" not in rows(MISSED_LONER)["Ada"]
    ada = rows(MISSED_LONER, "--review")["Ada"]
    report = json.loads(run("review", "log.euchre", "--player", "Ada", "--format", "json").out)
    losses = [each["loss"] for each in report["files"][0]["decisions"]]
    assert ada["loss"] == pytest.approx({"count": sum(losses), "of": 5, "rate": sum(losses) / 5}, abs=3e-4)
    assert [ada[mark]["count"] for mark in ("dubious", "mistake", "blunder")] == [0, 0, 1]
    assert re.search(r"\nAda +5 +\d\.\d\d% +0 +0 +1\n", stats(MISSED_LONER, "--review"))


def test_a_file_that_cannot_be_read_does_not_lose_the_others():
    alone = stats(GAME)
    ran = run("stats", "gone.euchre", "log.euchre")
    assert (ran.status, ran.out) == (2, alone)
    assert ran.err.startswith("euchre-logs: gone.euchre: ")


@pytest.mark.parametrize("rules", ["standard", "british", "cutthroat", "two-handed", "pepper", "six-hand"])
def test_the_figures_of_any_variant_add_up(rules):
    result = check_game(generate_game(4, rules))
    players = statistics_of(result).sorted(partnerships=False)
    assert {name: figures["points"].total for (name,), figures in players} == result.score
    assert sum(figures["calls"].total for _, figures in players) == sum(bool(d.maker) for d in result.deals)
    for _, figures in players:
        by_seat = sum(ratio.total for name, ratio in figures.ratios.items() if name.startswith("calls_round"))
        assert figures["calls"].total == by_seat == figures["made"].total + figures["euchred"].total


def test_tables_that_scores_alone_cannot_fill_are_left_out():
    Path("scores.euchre").write_text("Players: Nora, Ada, Bo, Cleo\nDeal 1\nPoints: Nora & Bo 2\n")
    lines = run("stats", "scores.euchre").out.splitlines()
    assert [re.split(r"\s{2,}", above) for above, line in pairwise(lines) if line.startswith("─")] == [
        ["Results", "Games", "Points a deal", "Against", "Rule errors"]
    ]
    (ada, *_) = json.loads(run("stats", "scores.euchre", "--format", "json").out)["players"]
    assert ada["calls"] == {"count": 0, "of": 0, "rate": None}
