"""Sevens and eights show the larger pack, but a single one may be mistyped."""

from tests.prose.reading import found

OPENING = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the nine of spades. Ada orders it up.\n"


def trick(*cards):
    return "Ada leads the {}, Bo plays the {}, Cleo plays the {} and Dan plays the {}.\n".format(*cards)


def hearts(*ranks):
    return trick(*(f"{rank} of hearts" for rank in ranks))


def test_several_low_cards_show_the_larger_pack():
    assert found(OPENING + hearts("ace", "seven", "eight", "ten")) == []


def test_one_low_card_among_a_few_is_unread():
    assert found(OPENING + hearts("ace", "seven", "nine", "ten")) == [("unread", "the seven of hearts")]


def test_one_low_card_is_no_doubt_where_the_pack_is_given():
    assert found(OPENING + hearts("ace", "seven", "nine", "ten"), rules="lowest=7") == []


def test_one_low_card_among_many_is_not_in_the_deck():
    text = OPENING + hearts("ace", "seven", "nine", "ten")
    for suit in ("diamonds", "clubs", "spades"):
        text += trick(*(f"{rank} of {suit}" for rank in ("ace", "king", "queen", "ten")))
    assert found(text) == [("card-not-in-deck", "the seven of hearts")]
