"""A remark that is true passes, and one that is false is an error or unread, never let through."""

import pytest

from tests.prose.reading import found

OPENING = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada orders it up."
# Ada takes all but the third, which is Bo's.
TRICKS = (
    "Ada leads A♠, Bo plays 9♠, Cleo Q♠ and Dan K♠.",
    "Ada leads J♦, Bo plays 9♥, Cleo Q♥ and Dan 10♥.",
    "Ada leads 9♣, Bo plays A♣, Cleo 10♣ and Dan K♣.",
    "Bo leads A♦, Cleo plays 9♦, Dan K♥ and Ada A♥.",
    "Ada leads J♥, Bo plays 10♠, Cleo J♠ and Dan Q♣.",
)


def codes(remark, after):
    lines = [f"{trick} {remark}" if number == after else trick for number, trick in enumerate(TRICKS, 1)]
    return [code for code, _ in found("\n".join([OPENING, *lines]))]


@pytest.mark.parametrize(
    ("after", "wording", "true", "false", "code"),
    [
        (2, "{} tricks to Ada so far.", "Two", "Three", "false-remark"),
        (2, "Ada now has {} tricks.", "two", "three", "false-remark"),
        (2, "That was Ada's {} trick.", "second", "third", "unread"),
        (2, "{} has no more trumps.", "Bo", "Dan", "false-remark"),
        (2, "{} has no trumps left.", "Bo", "Dan", "unread"),
        (2, "That was {}'s last trump.", "Bo", "Dan", "false-remark"),
        (2, "The jack of diamonds is the {} bower.", "left", "right", "unread"),
        (4, "{} could not follow.", "Dan", "Cleo", "unread"),
        (5, "{} tricks, one point.", "Four", "Three", "wrong-trick-count"),
        (5, "{} win the hand.", "Ada and Cleo", "Bo and Dan", "unread"),
        (5, "{}", "No march.", "A march!", "unread"),
        (5, "{}", "A fine hand.", "It's a euchre.", "unread"),
    ],
)
def test_a_remark_is_checked(after, wording, true, false, code):
    assert codes(wording.format(true), after) == []
    assert codes(wording.format(false), after) == [code]
