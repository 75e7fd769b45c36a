"""Figures that no game gives, games of only a final score, and which finding a false score follows from."""

from random import Random

import pytest

from tests.support.replay import check, found

PLAYERS = "Players: Pat, Jim, Sue, Don\n"


def followers(text):
    """Each finding's line, with the lines listed as following from it."""
    return {
        finding.span.line: [each.span.line for each in finding.related if each.message.startswith("Follows")]
        for finding in check(text, repairs=False).findings
    }


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("Deal\nPoints: Pat 4, Sue 1", [("wrong-points", 3)]),
        ("Deal\nPoints: Pat 2, Sue 0\nScore: 2-0", [("wrong-points", 3)]),
        ("Deal\nPoints: Pat 2, Sue 1\nScore: Pat 2, Sue 1", [("wrong-points", 3)]),
        ("Deal\nPoints: Pat 1\nScore: Pat 2, Sue 1", [("wrong-score", 4)]),
        ("Deal\nPoints: Pat 2, Sue 1\nDeal\nScore: Jim 1, Don 2", [("wrong-points", 3), ("wrong-score", 5)]),
        ("Score: Pat 10, Sue 7, Jim 3", [("wrong-score", 2)]),
        ("Deal\nPoints: Pat 2, Sue 2, Jim 0, Don 0", []),
        ("Deal\nTricks: Pat 2, Sue 1, Jim 2, Don 0\nPoints: Pat 1", []),
        ("Deal\nTricks: Pat 3, Sue 1, Jim 2, Don 0", [("wrong-trick-count", 3)]),
    ],
)
def test_partners_score_together(record, expected):
    assert [each[:2] for each in found(PLAYERS + record)] == expected


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        ("Points: Pat 0\nScore: 0-0", [("wrong-points", 3)]),
        ("Score: 0-0", [("wrong-score", 3)]),
        ("Misdeal\nScore: 0-0", []),
        ("Score: 0-0\nUp: 9♠", []),
    ],
)
def test_a_stuck_dealer_leaves_no_deal_without_points(deal, expected):
    record = f"{PLAYERS}Dealer: Don\n{deal}"
    assert [each[:2] for each in found(record, "stick-the-dealer")] == expected
    assert found(record) == []


@pytest.mark.parametrize(
    ("rules", "score", "winners"),
    [
        ("", (13, 9), ("Pat", "Sue")),
        ("", (7, 5), ()),
        ("timed", (5, 7), ("Jim", "Don")),
        ("win-by-two", (12, 14), ("Jim", "Don")),
        ("deals=8", (32, 0), ("Pat", "Sue")),
        ("deals=8", (6, 6), ()),
        ("deals=8, stick-the-dealer", (3, 5), ("Jim", "Don")),
        ("deals=8, stick-the-dealer, timed", (3, 2), ("Pat", "Sue")),
        ("deals=8, stick-the-dealer", (0, 0), ()),
    ],
)
def test_a_final_score_alone_gives_the_result(rules, score, winners):
    result = check(f"{PLAYERS}Score: {score[0]}-{score[1]}", rules)
    assert (result.verdict, result.findings, result.winners) == ("incomplete", [], winners)
    assert result.score == dict(zip(("Pat", "Jim", "Sue", "Don"), score * 2, strict=True))


@pytest.mark.parametrize(
    ("rules", "score"),
    [
        ("", "14-3"),
        ("", "11-10"),
        ("win-by-two", "17-11"),
        ("deals=8", "45-3"),
        ("deals=8", "31-0"),
        ("deals=8, stick-the-dealer", "3-2"),
        ("bid, deals=4", "60-3"),
    ],
)
def test_a_final_score_must_be_reachable(rules, score):
    record = f"{PLAYERS}Score: {score}"
    assert [each[:2] for each in found(record, rules)] == [("wrong-score", 2)]
    assert (check(record, rules).score, check(record, rules).winners) == (None, ())


def test_a_score_must_be_reachable_after_deals_that_give_no_points():
    deals = PLAYERS + "Deal\n" * 8 + "Dealer: Pat\n"
    assert [each[:2] for each in found(deals + "Score: 45-3", "deals=8")] == [("wrong-score", 11)]
    assert found(deals + "Score: 12-3", "deals=8") == []


def test_the_winners_are_checked_against_a_final_score():
    assert [each[:2] for each in found(PLAYERS + "Score: 11-7\nWinner: Jim & Don")] == [
        ("wrong-game-winner", 3)
    ]
    assert found(PLAYERS + "Score: 11-7\nWinner: Pat & Sue") == []


def test_a_game_short_of_its_deals_says_so():
    passed = "Deal\nDealer: South\nUp: 9♠\nBids: " + ", ".join(["pass"] * 8)
    result = check(passed, "deals=8")
    assert (result.verdict, result.findings) == ("incomplete", [])
    assert result.deals[0].unchecked == ["the rest of the game, which stops after 1 of its 8 deals"]
    assert check(passed, "deals=1").verdict == check(passed, "deals=8, timed").verdict == "valid"


def test_a_carried_score_stays_with_its_own_slip():
    record = """
        Deal
        Points: North 1
        Score: 2-0
        Deal
        Bids: North calls hearts
        Tricks: North 3
        Points: North 3
        Score: 3-0
        Deal
        Points: North 1
        Score: 9-0
        Deal
        Points: North 1
        Score: 5-0
    """
    assert followers(record) == {3: [8, 14], 7: [], 11: []}


def test_a_tally_follows_from_the_wrong_winner_that_changed_it():
    record = """
        Dealer: South
        Bids: West calls hearts
        Trick 1: West A♠, North 9♠, East 10♠, South Q♠ -> East
        Trick 2: West A♣, North 9♣, East 10♣, South Q♣ -> North
        Trick 3: West J♥, North ?, East ?, South ?
        Trick 4: West J♦, North ?, East ?, South ?
        Trick 5: West A♥, North ?, East ?, South ?
        Tricks: West 4, North 1
    """
    assert followers(record) == {3: [], 4: [8]}


def sheet_with_two_slips(random):
    """A score sheet, and for each score's line the lines of the slips that were carried into it."""
    lines, score, carried, causes = ["Rules: target=99"], [0, 0], set(), {}
    slips = dict(zip(random.sample(range(6), 2), (3, 7), strict=True))  # sizes that no sum confuses
    for deal in range(6):
        side, slip = random.randrange(2), slips.get(deal, 0)
        maker, in_points, is_carried = ("North", "East")[side], random.random() < 0.5, random.random() < 0.6
        lines += ["Deal", f"Bids: {maker} calls hearts", f"Tricks: {maker} 3"]
        lines.append(f"Points: {maker} {1 + slip * in_points}")
        score[side] += 1 + slip * is_carried
        written = list(score)
        written[side] += slip * (not in_points and not is_carried)
        if slip and is_carried:
            carried.add(len(lines) + (not in_points))
        if random.random() < 0.7 or (slip and not in_points):
            lines.append("Score: {}-{}".format(*written))
            causes[len(lines)] = set(carried)
    return "\n".join(lines), causes


def test_a_score_follows_only_from_a_slip_that_was_carried_into_it():
    random, followed = Random(1), 0
    for _ in range(25):
        text, causes = sheet_with_two_slips(random)
        findings = followers(text)
        assert len(findings) == 2, text
        for cause, lines in findings.items():
            assert all(cause in causes[line] for line in lines), text
            followed += len(lines)
    assert followed > 25
