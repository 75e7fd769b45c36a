"""Lines of the notation above or among the prose are facts."""

import pytest

import euchre_logs
from tests.prose.reading import check, contract, deals, found, tricks

TRICK = "Ada led the ace of spades, Bo played the nine, Cleo the ten and Dan the king."
PLAY = f"{TRICK} Ada then led the right bower, and Bo dropped the left.\n"
SEATS = "Players: Ada, Bo, Cleo, Dan\n"
FRAME = "Dealer: Dan\nUp: 9♥\nContract: hearts by Ada\n"


@pytest.mark.parametrize("text", [SEATS + FRAME + PLAY, f"{FRAME}\n{PLAY}", f"{PLAY}\n{SEATS}{FRAME}"])
def test_lines_give_the_frame(text, tmp_path):
    (deal,) = deals(text)
    assert contract(deal) == "Dan deals, Ada makes H"
    assert tricks(deal)[1].startswith("Ada JH, Bo JD")
    (path := tmp_path / "told.txt").write_text(text, encoding="utf-8")
    report = euchre_logs.validate(path)
    assert (report.format, list(report.findings)) == ("prose", [])


def test_lines_win_over_the_reading():
    (deal,) = deals(f"{FRAME}\nBo dealt, and Cleo called clubs. {PLAY}")
    assert contract(deal) == "Dan deals, Ada makes H"


def test_listed_seats_show_a_play_out_of_turn():
    text = "Players: Ada, Cleo, Bo, Dan\n" + FRAME + PLAY
    assert check(text)[0].game.players == ("Ada", "Cleo", "Bo", "Dan")
    assert check(text)[0].verdict != "valid"
    assert found(text)


def test_a_stated_dealer_makes_a_lead_wrong():
    text = SEATS + FRAME.replace("Dan", "Bo") + TRICK
    assert [code for code, _ in found(text)] == ["wrong-leader"]


def test_a_contract_says_that_the_maker_is_alone():
    text = f"{SEATS}Dealer: Dan\nContract: hearts by Ada alone\nAda led the right, and Bo played the left."
    assert contract(deals(text)[0]) == "Dan deals, Ada makes H alone"


def test_a_rules_line_is_kept():
    (game,) = check("Rules: stick-the-dealer, target=7\n" + FRAME + PLAY)
    assert game.game.rules == {"stick-the-dealer": True, "target": 7}


def test_a_stated_hand_is_checked():
    text = f"{SEATS}{FRAME}Hand Bo: J♦ Q♠ 9♣ 10♣ A♣\n" + TRICK.replace("nine", "nine of spades")
    assert [code for code, _ in found(text)] == ["card-not-held"]


def test_a_line_that_names_a_stranger_is_reported():
    assert ("unread", "Dealer") in found(SEATS + FRAME.replace("Dan", "Zed") + PLAY)


def test_unknown_trump_is_one_warning_with_the_line_to_add():
    (game,) = check(f"Dan dealt. {PLAY} Ada led the ace of trump, and Bo played the nine.")
    (warning,) = game.findings
    assert "no trump was understood" in warning.message
    assert "Contract: " in warning.help
