import re

import pytest

import euchre_logs
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games

DEALS = """\
Hand,Caller,Suit,Ada & Bo scored,Cy & Di scored,Score
1,Ada,clubs,1,,1-0
2,Cy,hearts,,2,1-2
3,Bo,spades,1,,2-2
"""
CARDS = """\
Your name,Round,Table,Who was your partner?,Hand 1,Hand 2,Hand 3,Hand 4,Total
Alma,1,1,Boris,2,1,0,0,3
Boris,1,1,alma,2,1,0,0,3
Cleo,1,1,Dennis,0,0,1,1,2
Dennis,1,1,CLEO,0,0,1,1,2
"""
TWO_ROUNDS = """\
Round,Table,Player,Partner,H1,H2,H3,Total,So far
1,1,Nora,Bo,1,X,2,3,3
1,1,Bo,Nora,1,X,2,3,3
1,1,Ada,Cleo,X,4,X,4,4
1,1,Cleo,Ada,X,4,X,4,4
2,1,Nora,Ada,2,X,X,2,5
2,1,Ada,Nora,2,X,X,2,6
2,1,Bo,Cleo,X,1,1,2,5
2,1,Cleo,Bo,X,1,1,2,6
"""


def found(text):
    """Each finding as its code and cell."""
    report = euchre_logs.validate(text=text)
    assert report.problem is None
    return [(each.code, each.cell) for each in report.findings]


@pytest.mark.parametrize(
    "text",
    [
        DEALS,
        re.sub(r"(\d)-(\d)", r"\2:\1", DEALS),
        "Hand,Score (Ada & Bo - Cy & Di),Trump\n1,1-0,C\n2,1-2,H\n3,2-2,S\n",
        "Hand,Dealer,Maker,Score\n1,Ada,Ada,0-1\n2,Cy,Cy,2-1\n3,Bo,Bo,2-2\n4,Di,pass,2-2\n",
    ],
)
def test_a_score_in_one_cell_is_read_in_the_order_that_the_sheet_shows(text):
    report = euchre_logs.validate(text=text)
    assert (report.findings, report.scores) == ((), ({"Ada": 2, "Cy": 2, "Bo": 2, "Di": 2},))


def test_a_slip_in_a_score_in_one_cell_is_found():
    assert found(DEALS + "4,Di,clubs,,1,2-5\n") == [("wrong-score", "F5")]


def test_a_score_in_no_known_order_is_refused():
    text = "Hand,Dealer,Trump,Score\n1,Ada,H,1-0\n2,Cy,S,1-2\n3,Bo,H,2-2\n4,Di,C,4-2\n"
    assert "whose figure is first" in euchre_logs.validate(text=text).problem


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CARDS + "Total,,,,4,2,2,2,10\n", []),
        (CARDS + "Total,,,,4,2,2,2,11\n", [("unread", "I6")]),
        (DEALS + "Total,,,2,2,\n", []),
        (DEALS + "Total,,,3,2,\n", [("wrong-score", "D5:E5")]),
    ],
)
def test_a_totals_row_must_add_up(text, expected):
    assert found(text) == expected


def test_totals_carried_from_card_to_card_must_add_up():
    assert found(TWO_ROUNDS) == []
    assert found(TWO_ROUNDS.replace("1,2,5", "1,2,6")) == [("wrong-score", "I8")]


def test_cells_may_hold_the_score_so_far():
    report = euchre_logs.validate(text="Pair,1,2,3,4,5\nAda & Bo,1,3,X,5,X\nCy & Di,X,X,2,X,6\n")
    assert (report.findings, report.scores) == ((), ({"Ada": 5, "Cy": 6, "Bo": 5, "Di": 6},))


@pytest.mark.parametrize("row", range(1, 9))
def test_any_one_round_may_be_left_blank(row):
    lines = TWO_ROUNDS.splitlines()
    lines[row] = lines[row][1:]
    assert found("\n".join(lines)) == []


def test_an_empty_column_of_players_is_the_cause():
    problem = euchre_logs.validate(text=re.sub(r"(?m)^(\d,1,)\w+", r"\1", TWO_ROUNDS)).problem
    assert problem == 'the column "Player" is empty, so it names nobody'


def test_no_flag_is_offered_where_no_column_is_left_to_name():
    problem = euchre_logs.validate(text="Pair,1,2,3,4\nNora & Bo,3,2,5,1\nAda & Cleo,2,3,0,4\n").problem
    assert "both sides score" in problem
    assert "--column" not in problem


def test_a_maker_given_as_a_side_is_reported():
    source = source_from_text(DEALS.replace("1,Ada,", "1,Ada & Bo,"), "night.csv")
    [game] = read_games(source, "sheet", ReadOptions())
    assert "one of its players as the maker, where the sheet gives only the side" in game.inferred


def test_letter_case_parts_no_player_under_a_header_that_is_a_question():
    report = euchre_logs.validate(text=CARDS)
    assert (report.findings, report.scores) == ((), ({"Alma": 3, "Cleo": 2, "Boris": 3, "Dennis": 2},))


@pytest.mark.parametrize("label", ["Average", "Total tricks", "Season total"])
def test_a_row_that_sums_up_something_else_is_no_final_score(label):
    assert found(f"{DEALS}{label},,,8,7,\n") == []


def test_a_final_score_under_running_totals_is_checked():
    text = "Hand,Maker,Trump,Ada & Bo,Cy & Di\n1,Ada,H,1,0\n2,Cy,S,1,2\n3,Bo,S,2,2\nFinal,,,{}\n"
    assert [found(text.format(each)) for each in ("2,2", "4,4", "3,2")] == [
        [],
        [],
        [("wrong-score", "D5:E5")],
    ]


def test_scores_with_the_leader_first_are_refused():
    text = "Hand,Maker,Trump,Ada & Bo,Cy & Di,Score\n1,Ada,H,1,0,1-0\n2,Cy,S,0,2,2-1\n"
    text += "".join(f"{deal},Cy,S,0,1,{deal}-1\n" for deal in range(3, 11))
    assert "whose figure is first" in euchre_logs.validate(text=text).problem


def test_a_score_among_words_is_not_left_out_in_silence():
    text = re.sub(r"(\d-\d)", r"\1 to us", DEALS)
    assert '--column "ignore=Score"' in euchre_logs.validate(text=text).problem


def test_a_game_without_its_round_puts_nobody_at_two_tables():
    text = (
        "Round,Table,Team 1,Team 2,Score 1,Score 2\n1,1,A & B,C & D,10,3\n,2,E & F,G & H,10,5\n"
        ",1,A & E,C & D,10,3\n2,2,B & F,G & H,4,10\n"
    )
    assert found(text) == []


def test_the_score_is_checked_though_the_dealers_are_on_no_known_side():
    text = "Hand,Dealer,We,They\n1,Ada,1,0\n2,Cy,0,3\n3,Bo,2,0\n4,Di,0,1\n"
    assert sorted(found(text)) == [("unread", "B1"), ("wrong-points", "C3:D3")]


def test_a_form_asks_for_your_score():
    text = "Your name,Your partner,Opponent 1,Opponent 2,Your score,Opponents' score\nAda,Bo,Cy,Di,6,10\n"
    assert euchre_logs.validate(text=text).scores == ({"Ada": 6, "Cy": 10, "Bo": 6, "Di": 10},)
