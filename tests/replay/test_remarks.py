import pytest

from tests.support.replay import check, found

OPENING = "Dealer: South\nUp: 9♠\nBids: West orders\n"
FIRST = "Trick 1: West A♥, North K♥, East 9♥, South 9♠\n"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("North void in diamonds", "North void in hearts"),
        ("North has 1 hearts", "North has 5 hearts"),
        ("North follows", "South follows"),
        ("South ruffs", "East ruffs"),
        ("South throws-off", "East throws-off"),
        ("left-bower J♣", "left-bower J♦"),
        ("right-bower J♠", "right-bower J♣"),
        ("North tally 1", "West tally 1"),
    ],
)
def test_a_remark_is_a_claim(true, false):
    def record(remark):
        return f"{OPENING}{FIRST}Remark: {remark}\nTrick 2: South A♣, West K♣, North Q♥, East 9♣"

    assert found(record(true)) == []
    assert [each[:3] for each in found(record(false))] == [("false-remark", 5, 1)]


def test_a_remark_that_follows_from_a_renege_is_listed_under_it():
    tricks = "Trick 1: West A♥, North 9♦\nRemark: North void in hearts\nPlays: East 9♥, South 10♥\n"
    (finding,) = check(OPENING + tricks + "Trick 2: West A♣, North K♥").findings
    assert (finding.code, finding.related[-1].span.line) == ("renege", 5)


def test_voids_that_leave_the_suit_no_room_are_false():
    remarks = "".join(f"Remark: {name} void in diamonds\n" for name in ("West", "North", "East", "South"))
    assert [each[:2] for each in found(OPENING + FIRST + remarks)] == [("false-remark", 8)]


def test_a_stated_contract_must_agree_with_the_bids():
    assert [each[:2] for each in found(OPENING + "Contract: hearts")] == [("false-remark", 4)]
