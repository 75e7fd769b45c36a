import pytest

from tests.support.replay import check, found

CALL = "Dealer: South\nBids: West calls hearts\n"
THREE_TRICKS = (
    "Dealer: South\nUp: 9♠\nBids: West orders\nTrick 1: J♠ ? ? ?\nTrick 2: J♣ ? ? ?\nTrick 3: A♠ ? ? ?\n"
)


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (CALL + "Tricks: West 3, North 3", ("wrong-trick-count", 3)),
        (THREE_TRICKS + "Tricks: West 2\nPoints: North 2\nScore: 2-0", ("wrong-trick-count", 7)),
        (CALL + "Tricks: West 3\nPoints: West 2\nScore: 0-2", ("wrong-points", 4)),
        (CALL + "Tricks: West 3\nOutcome: euchred\nScore: 2-0", ("wrong-points", 4)),
        (CALL + "Tricks: West 0\nOutcome: march", ("wrong-points", 4)),
        (CALL + "Points: West 4", ("wrong-points", 3)),
        ("Dealer: South\nPoints: West 3", ("wrong-points", 2)),
        (THREE_TRICKS + "Points: North 2", ("wrong-points", 7)),
        (CALL + "Tricks: West 3\nScore: 1-0", ("wrong-score", 4)),
        (CALL + "Score: 0-3", ("wrong-score", 3)),
        (CALL + "Tricks: West 3\nWinner: West", ("wrong-game-winner", 4)),
        ("Score: 9-9\nDeal\n" + CALL + "Tricks: West 3\nWinner: North", ("wrong-game-winner", 6)),
        (
            "Score: 9-9\nDeal\nPoints: West 1\nDeal\nPoints: West 1\nDeal\nPoints: West 1",
            ("play-after-game", 4),
        ),
    ],
)
def test_a_wrong_figure_is_one_finding(record, expected):
    assert [each[:2] for each in found(record)] == [expected]


def test_wrong_points_give_what_was_written_beside_what_is_true():
    (finding,) = check(CALL + "Tricks: West 2\nPoints: West 1").findings
    assert (finding.written, finding.actual) == ("East & West 1", "North & South 2")
    assert finding.message.endswith("West made trump and that side took 2 tricks, which is a euchre.")


@pytest.mark.parametrize("later", ["0-3", "0-2"])
def test_a_later_score_may_follow_from_the_written_or_the_true_one(later):
    result = check(f"Deal\nPoints: West 1\nScore: 0-2\nDeal\nPoints: West 1\nScore: {later}")
    assert [(each.code, each.span.line) for each in result.findings] == [("wrong-score", 3)]
    assert result.score["West"] == 2


def test_a_second_slip_in_the_score_is_a_second_finding():
    record = "Deal\nPoints: West 1\nScore: 0-2\nDeal\nPoints: West 1\nScore: 0-7"
    assert [each[:2] for each in found(record)] == [("wrong-score", 3), ("wrong-score", 6)]


def test_play_goes_on_until_both_the_true_and_the_written_score_end_the_game():
    record = "Score: 0-9\nDeal\nPoints: West 1\nScore: 1-9\nDeal\nPoints: West 1\nScore: 1-10"
    assert [each[0] for each in found(record)] == ["wrong-score"]


def test_points_stay_unknown_until_the_tricks_or_a_claim_settle_them():
    assert check(THREE_TRICKS).deals[0].points is None
    assert check(THREE_TRICKS + "Score: 0-2").deals[0].points["West"] == 2


def test_an_unknown_starting_score_is_taken_from_the_first_that_is_stated():
    record = "Score: ?\nDeal\nPoints: West 1\nScore: 4-6\nDeal\nPoints: West 1\nScore: 4-8"
    assert [each[:2] for each in found(record)] == [("wrong-score", 7)]


RENEGE = (
    "Dealer: South\nUp: 9♠\nBids: West orders\n"
    "Trick 1: West A♥, North 9♦, East 9♥, South 10♥\nTrick 2: West A♣, North K♥\n"
)


def test_a_penalised_renege_is_a_warning():
    result = check(RENEGE + "Penalty: West 2 renege\nScore: 0-2")
    assert [(each.code, each.severity) for each in result.findings] == [("renege", "warning")]
    assert result.verdict == "valid"


def test_a_penalty_of_the_wrong_size_is_wrong_points():
    result = check(RENEGE + "Penalty: West 1 renege\nScore: 0-1")
    assert [(each.code, each.span.line) for each in result.findings] == [("renege", 4), ("wrong-points", 6)]
    assert result.score["West"] == 2


def test_a_penalty_for_the_side_that_reneged_leaves_the_renege_an_error():
    (finding,) = check(RENEGE + "Penalty: North 2 renege").findings
    assert (finding.code, finding.severity, finding.related[-1].span.line) == ("renege", "error", 6)


def test_a_penalty_that_the_listed_hands_refute_is_wrong():
    hands = "Hand West: A♥ A♠ K♠ Q♠ 10♠\nHand East: A♦ K♦ Q♦ J♦ 10♦\n"
    record = (
        f"Dealer: South\nUp: 9♠\n{hands}Bids: West orders\nTrick 1: A♥ K♥ 10♦ 9♥\nPenalty: North 2 renege"
    )
    assert [each[:2] for each in found(record)] == [("wrong-points", 7)]


def test_players_who_do_not_fit_the_rules_are_told_the_preset_that_does():
    (finding,) = check("Players: Ada, Bo, Cleo\nDealer: Ada\nPoints: Bo 3").findings
    assert finding.code == "syntax"


def test_a_score_is_checked_however_many_ways_the_deal_may_have_ended():
    assert found("Dealer: South\nScore: 1-1", "double-deck") == [("wrong-score", 2, 1, None)]


def test_opponents_are_no_side():
    assert found("Dealer: South\nTricks: West & North 3") == [("wrong-trick-count", 2, 1, None)]
