"""A row for each play, deal or game, in which no name or note can turn into a formula."""

import csv
import io
import re
from dataclasses import replace

import pytest

from euchre_logs import EuchreLogsError, convert
from euchre_logs.formats.csv_writer import text_cell
from euchre_logs.model.events import Note
from euchre_logs.model.records import Deal
from tests.support.cli import run
from tests.support.formats import read, written
from tests.support.generate import generate_game

RECORD = """Game: Friday, table 3
Players: Al, Bo, Cy, Di
Score: 3-2
Dealer: Di
Up: 9♣
Bids: Al orders {on the bid}
Trick 1: A♥ K♠ {[?] says "oops"} ? J♣
Trick 2: Di 9♣, Al A♣, Bo K♥
"""
SHORT_GAME = """Rules: target=3
Players: =Al, Bo, Cy, Di
Dealer: Di
Up: 9♣
Bids: =Al orders
Tricks: Cy 3
Points: Cy 2
Deal 2
Bids: Bo calls hearts alone
Tricks: Bo 5
""".replace("=Al", '"=Al"')


def rows(games, name="log"):
    return list(csv.DictReader(io.StringIO(written(games, "csv", name))))


def test_each_play_has_its_deal_its_note_and_its_findings():
    context = 'log,1,"Friday, table 3",,1,Di,9C,C,Al,False'
    table = "standard,Al & Cy,Bo & Di"
    assert written(read(RECORD), "csv").splitlines() == [
        "source,game,title,date,deal,dealer,up_card,trump,maker,alone,"
        "trick,position,player,card,trick_winner,score_before,points,mark,note,findings,rules,team_1,team_2",
        f"{context},1,1,Al,AH,Di,3,,,,,{table}",
        f'{context},1,2,Bo,KS,Di,2,,?,"says ""oops""",renege,{table}',
        f"{context},1,3,Cy,??,Di,3,,,,,{table}",
        f"{context},1,4,Di,JC,Di,2,,,,,{table}",
        f"{context},2,1,Di,9C,,2,,,,,{table}",
        f"{context},2,2,Al,AC,,3,,,,,{table}",
        f"{context},2,3,Bo,KH,,2,,,,,{table}",
    ]


def test_games_share_one_header_and_points_are_the_players_own():
    games = [generate_game(seed, "bid", deals=2) for seed in range(2)]
    table = rows(games)
    expected = [
        (str(number), event.player, event.card, str(figure.value))
        for number, game in enumerate(games, 1)
        for deal in game.deals
        for event in deal.events
        if event.type == "play"
        for figure in next(each for each in deal.events if each.type == "points").figures
        if event.player in figure.side
    ]
    assert [(row["game"], row["player"], row["card"], row["points"]) for row in table] == expected


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "a;=1", "a\n=1", 'a;"=1']
)
def test_no_cell_is_a_formula_whatever_separates_the_cells(text):
    game = generate_game(0, deals=1, players=[text + seat for seat in "abcd"])
    events = [each for event in game.deals[0].events for each in (event, Note(text))]
    table = rows([replace(game, deals=(Deal(tuple(events)),), tags={"title": text, "date": text})], text)
    cells = {part for row in table for cell in row.values() for part in re.split("[;\t\r\n]", cell)}
    assert [cell for cell in cells if re.match(r'[\s"]*[=+\-@＝]', cell)] == []
    assert all(
        text.strip()[-1] in row[name] for row in table for name in ("source", "title", "player", "note")
    )


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Jean-Luc O'Neil", "Jean-Luc O'Neil"),
        ("2026-03-14", "2026-03-14"),
        ("=A1", "'=A1"),
        ("\x1b[2J", "\ufffd[2J"),
    ],
)
def test_only_what_would_act_is_changed(text, cell):
    assert text_cell(text) == cell


def test_a_row_a_deal_has_the_true_points_and_the_running_score():
    assert convert(text=SHORT_GAME, to="csv", rows="deal").splitlines() == [
        "source,game,title,date,team_1,team_2,deal,dealer,up_card,trump,maker,alone,maker_tricks,"
        "team_1_points,team_2_points,team_1_total,team_2_total,solo_points,solo_totals,findings,"
        "team_1_before,team_2_before,rules",
        "<text>,1,,,'=Al & Cy,Bo & Di,1,Di,9C,C,'=Al,False,3,1,0,1,0,,,wrong-points,0,0,target=3",
        "<text>,1,,,'=Al & Cy,Bo & Di,2,'=Al,,H,Bo,True,5,0,4,1,4,,,,1,0,target=3",
    ]


def test_a_row_a_game_from_the_command_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.euchre").write_text(SHORT_GAME, encoding="utf-8")
    assert run("convert", "a.euchre", "--to", "csv", "--rows", "game").out.splitlines() == [
        "source,game,title,date,team_1,team_2,team_1_score,team_2_score,solo_scores,"
        "winners,verdict,findings,rules",
        "a.euchre,1,,,'=Al & Cy,Bo & Di,1,4,,Bo & Di,invalid,wrong-points,target=3",
    ]


def test_three_sides_are_not_passed_off_as_two_teams():
    record = "Rules: cutthroat\nPlayers: Al, Bo, Cy\nDealer: Cy\nUp: 9C\nBids: Al orders\nTricks: Al 3\n"
    (row,) = csv.DictReader(io.StringIO(convert(text=record, to="csv", rows="game")))
    assert (row["team_1"], row["team_1_score"], row["solo_scores"]) == ("", "", "Al 1, Bo 0, Cy 0")


def test_a_row_a_play_is_the_default():
    assert convert(text=RECORD, to="csv", rows="play") == convert(text=RECORD, to="csv")


@pytest.mark.parametrize(
    ("to", "kind", "cause"), [("json", "deal", "only csv has"), ("csv", "deals", 'the nearest is "deal"')]
)
def test_a_choice_of_rows_that_cannot_be_met_is_refused(to, kind, cause):
    with pytest.raises(EuchreLogsError, match=cause):
        convert(text=RECORD, to=to, rows=kind)
