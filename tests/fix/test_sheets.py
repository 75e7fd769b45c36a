"""What a sheet says in several cells is mended in all of them, and `fix` names the lines."""

import pytest

from euchre_logs import convert, fix
from tests.support.cli import run

PLAYS = """deal;trick;player;card;trump;winner;note
1;1;Ann;JH;hearts;Ann;
1;1;Bob;9H;hearts;Ann;
1;1;Cy;10H;hearts;Ann;
1;1;Di;QH;hearts;Ann;
1;2;Ann;AS;hearts;{winner};"high; sure"
1;2;Bob;9S;hearts;{winner};
1;2;Cy;10S;hearts;{winner};Bob
1;2;Di;KS;hearts;{winner};
"""


@pytest.mark.parametrize("separator", ";,\t")
def test_a_winner_is_mended_in_every_row_of_the_trick(separator):
    sheet = PLAYS.replace(";", separator)
    assert fix(text=sheet.format(winner="Bob")).text == sheet.format(winner="Ann")


def test_a_dealer_is_mended_in_every_row_of_the_deal():
    sheet = convert("samples/presets/standard.euchre", to="csv")
    faulty = sheet.replace(",,2,Nora,", ",,2,Bo,")
    assert faulty != sheet
    assert fix(text=faulty).text == sheet


def test_the_other_lines_are_named(tmp_path):
    path = tmp_path / "plays.csv"
    path.write_text(PLAYS.format(winner="Bob"), encoding="utf-8")
    assert "  changed to agree: lines 6, 7 and 8\n" in run("fix", "--yes", str(path)).err


def test_an_equal_figure_in_a_later_deal_is_left_alone():
    sheet = (
        "Hand,Dealer,Caller,Trump,Tricks,Us pts,Them pts,Us total,Them total\n"
        "1,North,East,Hearts,3,0,1,0,1\n"
        "2,East,South,Spades,5,{},0,{},1\n"
        "3,South,West,Clubs,2,2,0,{},1\n"
        "4,West,North,Hearts,,1,0,{},1\n"
        "Total,,,,,{},1,,\n"
    )
    assert fix(text=sheet.format(1, 1, 3, 4, 4)).text == sheet.format(2, 2, 4, 5, 5)


def test_a_total_is_mended_where_the_sheet_leaves_a_loner_open():
    sheet = (
        "Deal,Dealer,Maker,Trump,Tricks,Nora & Bo,Ada & Cleo\n"
        "1,Cleo,Bo,hearts,5,2,0\n2,Nora,Ada,hearts,3,2,1\n3,Ada,Bo,hearts,1,{},3\n"
        "4,Bo,Ada,clubs,2,{},3\n5,Cleo,Cleo,clubs,5,{},5\n"
    )
    assert fix(text=sheet.format(3, 5, 5)).text == sheet.format(2, 4, 4)


def test_a_later_total_keeps_its_step_and_a_march_becomes_no_loner():
    sheet = (
        "Deal,Dealer,Maker,Trump,Tricks,Nora & Bo,Ada & Cleo\n"
        "1,Ada,Bo,hearts,3,1,0\n2,Bo,Ada,hearts,5,1,2\n3,Cleo,Bo,diamonds,2,{}\n"
        "4,Nora,Bo,hearts,5,{}\n5,Ada,Ada,hearts,2,{}\n"
    )
    assert fix(text=sheet.format("3,2", "5,2", "7,2")).text == sheet.format("1,4", "3,4", "5,4")
