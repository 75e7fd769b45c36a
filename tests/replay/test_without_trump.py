from dataclasses import replace

import pytest

from euchre_logs.model.events import Unread
from euchre_logs.replay.game import check_game
from tests.support.replay import check, errors, found

OPENING = "Dealer: South\nUp: 9♠\n"
FIRST = "Trick 1: West A♥, North K♥, East 9♥, South 10♥\n"


@pytest.fixture(params=["no bids", "unread bids"])
def errors_in(request):
    def errors_in(play):
        game = check(OPENING + play).game
        if request.param == "unread bids":
            (deal,) = game.deals
            events = (*deal.events[:2], Unread("", "not understood", "bids"), *deal.events[2:])
            game = replace(game, deals=(replace(deal, events=events),))
        return [(each.code, *each.span[:2], each.player) for each in errors(check_game(game))]

    return errors_in


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        ("Trick 1: West A♥, North K♥, North 9♥, South 10♥", ("play-out-of-turn", 3, 29, "North")),
        ("Trick 1: West A♥, North K♥, North 9♥", ("play-out-of-turn", 3, 29, "North")),
        ("Trick 1: West A♥, North K♥, West 9♥", ("play-out-of-turn", 3, 29, "West")),
        ("Trick 1: West A♥, East K♥, North 9♥, South 10♥", ("play-out-of-turn", 3, 19, "East")),
        ("Trick 1: West A♥, South K♥", ("play-out-of-turn", 3, 19, "South")),
        ("Trick 1: North A♥, East K♥, South 9♥, West 10♥", ("wrong-leader", 3, 10, "North")),
        ("Trick 1: East A♥", ("wrong-leader", 3, 10, "East")),
        ("Trick 1: South A♥, West K♥", ("wrong-leader", 3, 10, "South")),
        (FIRST + "Trick 2: West A♥", ("duplicate-card", 4, 10, "West")),
        ("Discard: K♥\n" + FIRST, ("card-not-held", 4, 19, "North")),
        ("Hand West: A♣ K♣ Q♣ 10♣ 9♣\n" + FIRST, ("card-not-held", 4, 10, "West")),
    ],
)
def test_what_needs_no_trump_is_an_error(errors_in, play, expected):
    assert errors_in(play) == [expected]


@pytest.mark.parametrize(
    "play",
    [
        "Trick 1: North A♥",  # East may be alone
        "Trick 1: West A♥, East K♥",  # South may be
        "Trick 1: West A♥, North J♦, East 9♥, South 10♥\nTrick 2: North K♥",
        "Trick 1: West J♥, North 9♦, East K♦, South 10♦\nTrick 2: West A♥, North K♥",
        "Trick 1: West A♥, North 9♦, East 9♥, South 10♥ -> North\nTrick 2: North A♣",
    ],
)
def test_what_some_contract_allows_is_no_error(errors_in, play):
    assert errors_in(play) == []


@pytest.mark.parametrize("rules", ["defend-alone=any", "loner-lead=left-of-loner"])
def test_a_house_rule_widens_who_may_lead(rules):
    assert found(OPENING + "Trick 1: East A♥", rules) == []
