import pytest

from tests.prose.reading import check, found, tricks

DEAL = (
    "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada orders it up. "
    "Ada leads the ace of spades, Bo plays the nine, Cleo the queen and Dan the king."
)


@pytest.mark.parametrize(
    ("statement", "rules"),
    [
        ("We play stick the dealer.", {"stick-the-dealer": True}),
        ("We do not play stick the dealer.", {}),
        ("It was first to 7.", {"target": 7}),
        ("Our pack has a joker.", {"joker": True}),
        ("A defender may defend alone.", {"defend-alone": True}),
        ("The player to the left of the lone player leads.", {"loner-lead": "left-of-loner"}),
        ("Next week we will try three-handed euchre.", {}),
        ("If we played stick the dealer, it would be quicker.", {}),
    ],
)
def test_rules_in_the_text(statement, rules):
    whole = f"{DEAL} Ada leads the ace of clubs, Bo plays the nine, Cleo the queen and Dan the king."
    assert check(f"{statement} {whole}")[0].game.rules == rules


def test_given_rules_win_over_the_text():
    assert check(f"It was first to 7. {DEAL}", rules="target=5")[0].game.rules == {"target": 5}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada and Bo played two-handed. Bo dealt and turned up the ten of hearts, and Ada ordered it up. "
            "Ada led the ace of spades and Bo played the nine. Ada led the ace of clubs and "
            "Bo played the ten.",
            ["Ada AS, Bo 9S", "Ada AC, Bo TC"],
        ),
        (
            "Ada, Bo ja Cleo pelasivat kolmestaan. Cleo jakoi ja käänsi herttakympin. Ada hyväksyi kortin. "
            "Ada aloitti pataässällä, Bo pelasi ysin ja Cleo kuninkaan.",
            ["Ada AS, Bo 9S, Cleo KS"],
        ),
        (
            "We played six-handed, clockwise Ada, Bo, Cleo, Dan, Eve and Finn. Finn dealt. "
            "Ada bid four hearts, "
            "and the others passed. Ada led the ace of spades, Bo played the other ace of "
            "spades, Cleo the nine, "
            "Dan the ten, Eve the queen and Finn the king.",
            ["Ada AS, Bo AS, Cleo 9S, Dan TS, Eve QS, Finn KS"],
        ),
        (
            DEAL.replace("Dan the king", "Dan ruffs with the joker"),
            ["Ada AS, Bo 9S, Cleo QS, Dan joker"],
        ),
    ],
)
def test_other_tables_and_decks(text, expected):
    (game,) = check(text)
    assert (tricks(game.deals[0]), game.findings) == (expected, [])


def test_a_house_rule_that_is_not_understood_accuses_nobody():
    text = "House rule: whoever made the tea leads first. " + DEAL.replace("Ada leads", "Bo leads").replace(
        "Bo plays the nine, Cleo the queen and Dan", "Cleo plays the nine, Dan the queen and Ada"
    )
    assert found(text) == [("unread", "House rule")]
    assert [code for code, _ in found(text.removeprefix("House rule: "))] == ["wrong-leader"]
