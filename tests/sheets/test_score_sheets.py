"""Tally cards and lists of games: what is read, which cell is found wrong, and what is refused."""

import pytest

from euchre_logs.files.source import source_from_text
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.formats.sheet.occasions import iso_date
from euchre_logs.model.errors import UnreadableError
from euchre_logs.replay.game import check_game

CARDS = """\
Round,Table,Player,Partner,H1,H2,H3,H4,Total
1,1,Nora,Bo,1,X,2,X,3
1,1,Bo,Nora,1,X,2,X,3
1,1,Ada,Cleo,X,4,X,1,5
1,1,Cleo,Ada,X,4,X,1,5
1,2,Edith,Finn,2,2,X,X,4
1,2,Finn,Edith,2,2,X,X,4
1,2,Gus,Hedda,X,X,1,1,2
1,2,Hedda,Gus,X,X,1,1,2
"""
FIRST = {"Nora": 3, "Ada": 5, "Bo": 3, "Cleo": 5}
SECOND = {"Edith": 4, "Gus": 2, "Finn": 4, "Hedda": 2}


def read(text, **columns):
    return list(read_games(source_from_text(text, "night.csv"), "sheet", ReadOptions(columns=columns)))


def findings(text):
    """Each as its code, line, and the text of its cell."""
    found = [each for game in read(text) for each in check_game(game).findings]
    lines = text.split("\n")
    return [
        (f.code, f.span.line, lines[f.span.line - 1][f.span.column - 1 : f.span.end_column - 1])
        for f in found
    ]


def scores(text, **columns):
    return [check_game(game).score for game in read(text, **columns)]


def headed(header, text=CARDS):
    return header + "\n" + text.partition("\n")[2]


@pytest.mark.parametrize(
    "text",
    [
        CARDS,
        "Friday cards\n\n" + CARDS.replace("1,2,Edith", ",,,\n1,2,Edith") + "Total,,,,6,12,6,4,28\n",
        "Date:,3 Jan 2025,Hall:,Upstairs\n" + CARDS,
        CARDS.replace("1,1,Bo,Nora", ",,Bo, NORA ").replace("X", "-"),
        headed("Omgång,Bord,Spelare,Medspelare,Giv 1,Giv 2,Giv 3,Giv 4,Summa"),
        headed("Kierros,Pöytä,Pelaaja,Pari,Jako 1,Jako 2,Jako 3,Jako 4,Yhteensä"),
        headed("rnd_no,tableId,Guest of honour,Other half,q1,q2,q3,q4,Makes"),
        headed("Game,Table,Player A,Player B,I,II,III,IV,Total"),
        headed("Round,Table,Name,Partner,A,B,C,D,Total"),
        headed(",,,,Hands,,,,\nRound,Table,Name,With,1,2,3,4,Total"),
        headed("Round,Table,Name,With,Points by hand,,,,Total\n,,,,1,2,3,4,"),
        "Pair,1,2,3,4\nTable 1\nNora & Bo,1,,2,\nAda & Cleo,,4,,1\n"
        "Table 2\nEdith & Finn,2,2,,\nGus & Hedda,,,1,1\n",
        "Table,Side,Name,H1,H2,H3,H4\n1,N,Nora,1,,2,\n1,E,Ada,,4,,1\n1,S,Bo,1,,2,\n1,W,Cleo,,4,,1\n"
        "2,N,Edith,2,2,,\n2,E,Gus,,,1,1\n2,S,Finn,2,2,,\n2,W,Hedda,,,1,1\n",
        "Game,Team,Points\n1,Nora & Bo,3\n1,Ada & Cleo,5\n2,Edith & Finn,4\n2,Gus & Hedda,2\n",
        "Round,Team,Opponents,For,Against\n1,Nora/Bo,Ada/Cleo,3,5\n1,Ada/Cleo,Nora/Bo,5,3\n"
        "1,Edith/Finn,Gus/Hedda,4,2\n1,Gus/Hedda,Edith/Finn,2,4\n",
    ],
)
def test_cards_as_people_lay_them_out(text):
    assert (scores(text), findings(text)) == ([FIRST, SECOND], [])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Bo,Nora,1,X,2,X,3", "Bo,Nora,1,X,1,X,2", ("wrong-points", 3, "1")),
        ("Nora,Bo,1,X,2,X,3", "Nora,Bo,1,X,1,X,3", ("wrong-points", 2, "1")),
        ("Nora,Bo,1,X,2,X,3", "Nora,Bo,1,X,2,X,4", ("wrong-score", 2, "4")),
        ("X,4,X,1,5", "X,3,X,1,4", ("wrong-points", 5, "3")),
        ("X,X,1,1,2", "1,X,1,1,3", ("wrong-points", 9, "1")),
        ("Gus,Hedda,X,X,1", "Gus,Hedda,X,X,?", ("unread", 8, "?")),
        ("Hedda", "Nora", ("syntax", 8, "Nora")),
        ("Hedda", "Finn", ("syntax", 9, "Finn")),
        ("Finn,Edith", "Finn,Edyth", ("unread", 7, "Edyth")),
    ],
)
def test_one_slip_on_a_card_is_one_finding_at_its_cell(old, new, expected):
    assert findings(CARDS.replace(old, new)) == [expected]


def test_a_mark_says_who_called_and_a_euchre_is_worth_two():
    text = (
        "Player,Partner,1,2,3,4\nNora,Bo,1c,-,2,-c\nBo,Nora,1,-,2c,-\nAda,Cleo,-,2c,-,1\nCleo,Ada,-,2,-,1\n"
    )
    assert [deal.maker for deal in check_game(read(text)[0]).deals] == ["Nora", "Ada", "Bo", "Nora"]
    assert findings(text) == [("wrong-points", 5, "1")]


def test_the_report_says_what_each_column_was_taken_for():
    game = read(CARDS.replace("Total", "Total,Paid"))[1]
    assert game.inferred == (
        'columns "Round" as round; "Table" as table; "Player" as player; "Partner" as partner; '
        '"H1", "H2", "H3", "H4" as hand; "Total" as score',
        'columns left out: "Paid"',
    )
    assert (game.rules, game.tags) == ({"deals": 4}, {"round": "1", "table": "2"})


def test_a_name_one_letter_from_another_is_not_merged():
    text = "Winners,Losers,Score\nEdith & Bo,Ada & Cleo,10-4\nEdith & Ada,Bo & Cleo,10-8\n"
    text += "Edyth & Bo,Ada & Cleo,11-2\n"
    assert findings(text) == [("unread", 4, "Edyth & Bo")]
    assert read(text)[2].players == ("Edyth", "Ada", "Bo", "Cleo")


@pytest.mark.parametrize(
    "text",
    [
        "Team 1,Team 2,Score 1,Score 2,Winner\nNora & Bo,Ada & Cleo,7,10,Team 2",
        "Team,Score,Team,Score\nNora + Bo,7,Ada + Cleo,10",
        "Hosts,Challengers,Challengers got,Hosts got\nNora / Bo,Ada / Cleo,10,7",
        "Winner 1,Winner 2,Loser 1,Loser 2,Losing score,Winning score\nAda,Cleo,Nora,Bo,7,10",
        "Player 1,Partner 1,Player 2,Partner 2,Pts 1,Pts 2\nNora,Bo,Ada,Cleo,7,10",
        "Player 1,Player 2,Points,Player 3,Player 4,Points\nNora,Bo,7,Ada,Cleo,10",
        "P1,P2,P3,P4,Score 1,Score 2,Winners\nNora,Ada,Bo,Cleo,7,10,Ada & Cleo",
        "t1_p1,t1_p2,t2_p1,t2_p2,t1_score,t2_score\nNora,Bo,Ada,Cleo,7,10",
        "N,E,S,W,N/S,E/W\nNora,Ada,Bo,Cleo,7,10",
        "Team 1,,Team 2,,Score,\nNora,Bo,Ada,Cleo,7,10",
        "Team A,vs,Team B,A,B,Loners A,Loners B\nNora & Bo,vs,Ada & Cleo,7,10,1,0",
        "Door 1,Door 2,Window 1,Window 2,Door pts,Window pts\nNora,Bo,Ada,Cleo,7,10",
        "Team 1,Team 1 players,Team 2,Team 2 players,Score 1,Score 2\nAces,Nora & Bo,Jacks,Ada & Cleo,7,10",
        "Team,Opponent,Result\nNora & Bo,Ada & Cleo,L 7-10",
        "Match,Result\nNora & Bo vs Ada & Cleo,7–10",
        "Name,Partner,Opp 1,Opp 2,Us,Them,W/L\nNora,Bo,Ada,Cleo,7,10,L",
        "Home,,,Away,,\nPlayer,Player,Points,Player,Player,Points\nNora,Bo,7,Ada,Cleo,10",
        "Lag A;Lag B;Resultat;Vinnare\nNora och Bo;Ada och Cleo;7-10;B",
    ],
)
def test_games_as_people_lay_them_out(text):
    assert (scores(text), findings(text)) == ([{"Nora": 7, "Ada": 10, "Bo": 7, "Cleo": 10}], [])


GAMES = "Home,Away,Score,Winner\n" + "Nora & Bo,Ada & Cleo,{},{}\n" * 3


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (("10-3", "Home", "4-10", "Nora & Bo", "9-11", "Away"), [("wrong-game-winner", 3, "Nora & Bo")]),
        (("10-3", "Home", "15-4", "Home", "9-11", "Away"), [("wrong-score", 3, "15-4")]),
        (("10-3", "Home", "10-4", "Away", "11-9", "Away"), []),
        (("6-6", "tie", "8-3", "Home", "2-9", "Away"), []),
    ],
)
def test_finals_and_winners(cells, expected):
    assert findings(GAMES.format(*cells)) == expected


def test_the_target_is_told_from_the_finals():
    assert read(GAMES.format("5-3", "", "2-5", "", "6-4", ""))[0].rules == {"target": 5}


def test_unsettled_partners_are_refused_with_the_flag_that_settles_them():
    text = "P1,P2,P3,P4,Score 1,Score 2\nNora,Ada,Bo,Cleo,7,10\n"
    with pytest.raises(UnreadableError, match=r'who plays with whom.*--column "team1=P1,P2"'):
        read(text)
    assert scores(text, team1="P1,P3") == [{"Nora": 7, "Ada": 10, "Bo": 7, "Cleo": 10}]


def test_columns_that_are_not_hands_are_refused():
    with pytest.raises(UnreadableError, match="both sides score in most hands"):
        read("Pair,1,2,3,4\nNora & Bo,3,2,5,1\nAda & Cleo,2,3,0,4\n")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tue, March 4th, 2025", "2025-03-04"),
        ("4.3.2025", "2025-03-04"),
        ("4 maj 2025", "2025-05-04"),
        ("4. maaliskuuta 2025", "2025-03-04"),
        ("2025-03-04T19:30:00Z", "2025-03-04"),
        ("3/14/25", "2025-03-14"),
        ("3/4/2025", "3/4/2025"),
        ("Mon 9 Mar", "9 Mar"),
    ],
)
def test_a_date_is_iso_unless_it_is_open(text, expected):
    assert iso_date(text, None) == expected


def test_a_page_with_rules_and_standings_beside_the_cards_is_a_sheet():
    text = (
        "# Friday\n\nKept by Nora. Stick the dealer.\n\n| Pair | 1 | 2 | 3 |\n|-|-|-|-|\n"
        "| Nora & Bo | 1 | | 2 |\n| Ada & Cleo | | 4 | |\n\n"
        "| Player | Week 1 | Week 2 | Week 3 |\n|-|-|-|-|\n| Nora | 3 | 0 | 0 |\n"
    )
    assert detect_format(source_from_text(text, "night.md")) == "sheet"
    assert read(text)[0].rules == {"deals": 3, "stick-the-dealer": True}
    assert findings(text) == [("unread", 10, "Player")]


def test_a_misspelt_field_is_refused():
    with pytest.raises(UnreadableError, match='no field "parnter"; the nearest is "partner"'):
        read(CARDS, parnter="Partner")
