"""The chance of winning the game from a score."""

from itertools import pairwise

import pytest

from euchre_logs.analysis.game import review_game
from euchre_logs.analysis.prospects import Prospects, State
from euchre_logs.analysis.table import RuleTables
from euchre_logs.replay.game import check_game
from euchre_logs.rules.ruleset import Ruleset
from tests.support.generate import generate_game
from tests.support.reviews import RULESETS

STANDARD = Prospects(RuleTables(Ruleset()))


def chance(own, theirs, dealer=0, prospects=STANDARD):
    return prospects.chances(State((own, theirs), (0, 0), dealer))[0]


def test_every_point_helps():
    for theirs in range(10):
        assert all(low < high for low, high in pairwise(chance(own, theirs) for own in range(11)))


def test_the_sides_are_alike_but_for_the_deal():
    assert chance(7, 4, dealer=0) == pytest.approx(1 - chance(4, 7, dealer=1))
    assert chance(5, 5, dealer=None) == pytest.approx(0.5)
    assert chance(9, 9) == pytest.approx(2 / 3, abs=0.03)


def test_reaching_the_target_wins_unless_a_lead_of_two_is_needed():
    assert chance(10, 9) == 1
    assert 0.6 < chance(10, 9, prospects=Prospects(RuleTables(Ruleset(win_by_two=True)))) < 0.9


def test_a_far_target_is_judged_by_the_lead():
    far = Prospects(RuleTables(Ruleset(target=5000)))
    assert chance(104, 100, prospects=far) == chance(4, 0, prospects=far) < chance(4, 0)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_standings_follow_a_game_to_its_end(rules):
    result = check_game(generate_game(3, rules, hands=False))
    review = review_game(result, player="nobody")
    assert [each.score for each in review.standings[1:]] == [deal.score for deal in result.deals]
    for standing in review.standings:
        assert sum(standing.win_chance[side[0]] for side in review.sides) == pytest.approx(1)
    if "timed" not in rules:
        assert {name for name, p in review.standings[-1].win_chance.items() if p == 1} == set(result.winners)
