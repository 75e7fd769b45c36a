"""A row for each play, in which no name or note can turn into a formula."""

import csv
import io
import re
from dataclasses import replace

import pytest

from euchre_logs.formats.csv_writer import text_cell
from euchre_logs.model.events import Note
from euchre_logs.model.records import Deal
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


def rows(games, name="log"):
    return list(csv.DictReader(io.StringIO(written(games, "csv", name))))


def test_each_play_has_its_deal_its_note_and_its_findings():
    context = 'log,1,"Friday, table 3",,1,Di,9C,C,Al,False'
    assert written(read(RECORD), "csv").splitlines() == [
        "source,game,title,date,deal,dealer,up_card,trump,maker,alone,"
        "trick,position,player,card,trick_winner,score_before,points,mark,note,findings",
        f"{context},1,1,Al,AH,Di,3,,,,",
        f'{context},1,2,Bo,KS,Di,2,,?,"says ""oops""",renege',
        f"{context},1,3,Cy,??,Di,3,,,,",
        f"{context},1,4,Di,JC,Di,2,,,,",
        f"{context},2,1,Di,9C,,2,,,,",
        f"{context},2,2,Al,AC,,3,,,,",
        f"{context},2,3,Bo,KH,,2,,,,",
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
