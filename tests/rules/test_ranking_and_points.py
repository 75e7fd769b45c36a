import pytest

from euchre_logs.rules.ranking import winning_index
from euchre_logs.rules.scoring import Stake, deal_points, side_at_target
from euchre_logs.rules.stated import build_ruleset, parse_rules


@pytest.mark.parametrize(
    ("cards", "trump", "winner"),
    [
        ("AC JS JC 9C", "C", "JC"),
        ("AC JS JD 9C", "C", "JS"),
        ("JH joker JD AH", "H", "joker"),
        ("9D AC JD QD", "S", "QD"),
        ("TH JH JD AS", "NT", "JH"),
        ("TH AH 9H 9S", "NT-low", "9H"),
    ],
)
def test_the_card_that_takes_a_trick(cards, trump, winner):
    assert cards.split()[winning_index(cards.split(), trump)] == winner


@pytest.mark.parametrize(
    ("rules", "stake", "taken", "points"),
    [
        ("standard", Stake(0), (3, 2), (1, 0)),
        ("standard", Stake(0, alone=True), (5, 0), (4, 0)),
        ("british", Stake(0, lone_defender=True), (2, 3), (0, 4)),
        ("cutthroat", Stake(1), (0, 5, 0), (0, 3, 0)),
        ("cutthroat", Stake(1), (1, 2, 2), (2, 0, 2)),
        ("two-handed", Stake(1), (0, 5), (0, 2)),
        ("bid", Stake(0, bid=4), (5, 1), (5, 1)),
        ("bid", Stake(0, bid=4), (3, 3), (-4, 3)),
        ("bid", Stake(0, alone=True), (5, 1), (-12, 1)),
        ("pepper", Stake(0, bid=2), (1, 5), (-6, 5)),
        ("pepper", Stake(0, special="big-pepper"), (6, 0), (12, 0)),
        ("double-deck", Stake(1, alone=True, special="shoot"), (0, 12), (0, 18)),
        ("double-deck", Stake(1, alone=True), (0, 12), (0, 24)),
        ("six-hand", Stake(2, alone=True, special="shoot"), (7, 1), (-16, 1)),
    ],
)
def test_the_points_of_a_deal(rules, stake, taken, points):
    assert deal_points(build_ruleset(parse_rules(rules)), stake, taken) == points


@pytest.mark.parametrize(
    ("rules", "score", "deal_winners", "side"),
    [
        ("cutthroat", (10, 11, 3), None, 1),
        ("cutthroat", (10, 10, 3), None, None),
        ("bid", (31, 20), [1], None),
        ("bid", (33, 30), [1], 1),
    ],
)
def test_who_has_won_the_game(rules, score, deal_winners, side):
    assert side_at_target(build_ruleset(parse_rules(rules)), score, deal_winners) == side
