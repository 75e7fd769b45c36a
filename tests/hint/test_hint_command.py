import json
import sys
from pathlib import Path

import pytest

import euchre_logs
from tests.support.cli import run
from tests.support.reviews import MISSED_LONER, RULESETS

POSITION = {"hand": "JH KH 9H AS 10C", "up": "10H", "seat": "2"}
STOPPED = "Dealer: West\nUp: 9H\nHand East: 10S 9S AD KD 9C\nBids: North orders\nTrick: {}\n"


def hinted(*more, **changes):
    flags = [part for name, value in (POSITION | changes).items() if value for part in (f"--{name}", value)]
    return run("hint", *flags, *more)


def test_the_report():
    ran = hinted(score="4-7")
    lines = ran.out.splitlines()
    assert (ran.status, ran.err) == (0, "")
    assert lines[0] == "You hold J♥ K♥ 9♥ A♠ 10♣. Dealer turned up 10♥. You trail 4–7."
    assert lines[2].startswith(("Best: order it up.", "Too close to call: order it up or order it up alone."))
    assert [line.split("  ")[1] for line in lines if "±" in line] == [
        "order it up",
        "order it up alone",
        "pass",
    ]
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("lead", "advice"),
    [("AS", "Too close to call: play 9♠ or play 10♠."), ("AC", "There is no choice: play 9♣.")],
)
def test_a_close_or_forced_card_is_called_so(lead, advice):
    Path("log.euchre").write_text(STOPPED.format(lead), encoding="utf-8")
    assert advice in run("hint", "log.euchre").out.splitlines()


def test_the_json_holds_what_the_function_gives():
    report, advice = json.loads(hinted("--format", "json").out), euchre_logs.hint(**POSITION)
    options = report.pop("options")
    assert report == {
        "version": 1,
        "player": "You",
        "kind": "bid",
        "best": "order",
        "close": list(advice.close),
        "reason": advice.reason,
        "round": 1,
        "trick": None,
        "worlds": 5000,
        "assumptions": [],
    }
    assert options == [
        {"action": each.action}
        | {name: round(getattr(each, name), 4) for name in ("expected", "error", "win_chance")}
        for each in advice.options
    ]


@pytest.mark.parametrize("hand", ["jh,kh,9h,as,tc", "♥J ♥K ♥9 ♠A ♣10", "10♣ A♠️ 9♥ K♥ J♥"])
def test_cards_are_written_as_in_the_notation(hand):
    assert hinted(hand=hand) == hinted()


@pytest.mark.parametrize("rules", RULESETS)
def test_every_ruleset_of_the_review_is_served(rules):
    advice = euchre_logs.hint(hand="JS JC AS KS AD", up="QH", seat="dealer", round=2, rules=rules, worlds=200)
    assert advice.best.startswith("spades")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"hand": "JH KH 9H AS"}, "the hand has 4 cards, not 5"),
        ({"hand": "JH KH 9H AS 9C 9D"}, "the hand has 6 cards, not 5; for the discard, give the dealer's"),
        ({"hand": "JH KH 9H AS jh"}, "the hand holds J♥ twice"),
        ({"hand": "JH KH 9H AS 10H"}, "10♥ is both in the hand and turned up"),
        ({"hand": "JH KH 9H AS XX"}, '"XX" in the hand is no card'),
        ({"hand": "JH KH 9H AS ?H"}, '"?H" in the hand is no card'),
        ({"hand": "JH KH 9H AS 7C"}, "7♣ in the hand is not in the deck of these rules"),
        ({"up": "9D 9S"}, "the up-card is one card, not 2"),
        ({"up": "joker", "rules": "benny"}, "with the joker turned up the dealer names trump unseen"),
        ({"seat": "5"}, 'the seat is 1, 2, 3 or dealer, counted from the dealer\'s left, not "5"'),
        ({"seat": "3", "rules": "two-handed"}, "the seat is 1 or dealer"),
        ({"seat": None, "up": None}, "a position needs hand, up and seat, but has no up or seat"),
        ({"round": "3"}, "the round of the bidding is 1 or 2, not 3"),
        ({"score": "nine"}, 'the score is your points and then theirs, as in 6-9, not "nine"'),
        ({"score": "3-10"}, "at 3-10 a game to 10 is over"),
        ({"rules": "bid"}, "no hint under these rules: the review does not cover Bid Euchre"),
        (dict.fromkeys(POSITION), "give a record, or a position: --hand"),
    ],
)
def test_a_bad_position_is_refused_in_one_line(changes, message):
    ran = hinted(**changes)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith(f"euchre-logs: {message}")


def test_a_refused_record_is_named():
    Path("log.euchre").write_text(MISSED_LONER, encoding="utf-8")
    assert run("hint", "log.euchre").err.startswith(
        "euchre-logs: log.euchre: the last deal is played to its end"
    )
    assert run("hint", "none.euchre").err == "euchre-logs: none.euchre: no such file\n"
    assert run("hint", ".").err == "euchre-logs: .: this is a folder; hint takes one record\n"
    assert hinted("log.euchre").err.startswith("euchre-logs: a record gives the position")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "give one of these"),
        (POSITION | {"text": "Up: 9H"}, "give one of these"),
        ({"path": 3}, "path must be a str or a Path"),
        (POSITION | {"hand": 5}, "hand must be a str"),
        (POSITION | {"hand": ["JH", 9]}, r"hand\[1\] must be a card"),
        (POSITION | {"seat": 1.0}, "seat must be an int"),
        (POSITION | {"score": 9}, "score must be a str"),
        (POSITION | {"worlds": "many"}, "worlds must be an int"),
    ],
)
def test_a_wrong_type_is_a_type_error(arguments, message):
    with pytest.raises(TypeError, match=message):
        euchre_logs.hint(**arguments)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    ran = hinted()
    assert ran.status == 2
    assert "pip install 'euchre-logs[review]'" in ran.err


def test_a_review_with_nothing_to_judge_points_to_hint():
    Path("hand.euchre").write_text("Dealer: West\nUp: 9H\nHand North: JH JD AH AS 9C\n", encoding="utf-8")
    Path("deal.euchre").write_text(MISSED_LONER, encoding="utf-8")
    assert "euchre-logs hint" in run("review", "hand.euchre").out
    assert "euchre-logs hint" not in run("review", "deal.euchre").out
