"""Who the players are, by whatever names they go, and where they sit."""

import pytest

from tests.prose.reading import deals, tricks

DEAL = (
    "Clockwise: {0}, {1}, {2}, {3}. {3} dealt and turned up the king of spades. {0} ordered it up.\n"
    "{0} led the ace of hearts, {1} played the nine, {2} played the ten and {3} played the king.\n"
    "{0} led the ace of clubs, {1} played the nine, {2} played the ten and {3} played the king.\n"
)


@pytest.mark.parametrize(
    "names",
    [
        ("Mr Holt", "Mrs Holt", "Miss Vane", "Dr Quill"),
        ("Grandma", "Dad", "Uncle Lou", "Ada"),
        ("Blue Heron", "Stonewall", "Rusty Hinge", "Ada"),
        ("otter", "bigBo", "waffle", "Ada"),
    ],
)
def test_names_of_any_form_are_seated(names):
    (deal,) = deals(DEAL.format(*names))
    assert (deal.dealer, deal.maker) == (names[3], names[0])
    assert tricks(deal)[0] == "{} AH, {} 9H, {} TH, {} KH".format(*names)


def test_the_author_takes_no_seat():
    (deal,) = deals("I only watched. " + DEAL.format("Ada", "Bo", "Cleo", "Dan"))
    assert tricks(deal)[0] == "Ada AH, Bo 9H, Cleo TH, Dan KH"
