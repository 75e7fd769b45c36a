"""Words that may be a name, a place or a card."""

import pytest

from euchre_logs.prose.text.document import read_document
from tests.prose.reading import contract, deals, tricks

OPENING = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada orders it up.\n"


def test_a_capitalised_rank_before_a_sign_is_no_player():
    play = "Ada leads Jack ♠. Bo plays Queen ♠. Cleo plays King ♠. Dan plays Ace ♠. Dan leads Jack ♣."
    (deal,) = deals(OPENING + play)
    assert tricks(deal) == ["Ada JS, Bo QS, Cleo KS, Dan AS", "Dan JC, Ada ??, Bo ??, Cleo ??"]


def test_ones_own_deal_is_no_loner():
    text = "I order the king of clubs on my own deal. LHO leads the ace of spades, and I trump with the nine."
    assert contract(deals(text)[0]) == "I deals, I makes C"


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "Ada plays Ten of Hearts. Bo plays Ten of Clubs. Cleo plays Ten of Spades.", "TH TC TS"),
        ("en", "Bo plays his lone left and Cleo a singleton right, with one card left.", "left right"),
        ("en", "Ada led the right and the left with a smile, into my left.", "right left left"),
        ("en", "On my left Bo plays the card he just picked up.", "upcard"),
        (
            "en",
            "Ada holds the queen, the red aces and both minor tens, but no black king.",
            "Q AD AH TC TD K",
        ),
        ("en", "Ada holds the aces of hearts, spades and clubs, and a king (diamonds).", "AH AS AC KD"),
        ("en", "As she leads Kh, Bo plays As and Cleo Ah, as well she might.", "KH AS AH"),
        ("en", "I have left, nine and an ace (spades).", "left 9trump AS"),
        ("en", "Player 1 adds 9 ♦.", "9D"),
        ("sv", "Ada har hjärter K, Kn, 10 och ♠KnD.", "KH JH TH JS QS"),
        ("fi", "Ada pani rouvan päälle kuninkaan ja Bo löi vasemmalla.", "Q K left"),
    ],
)
def test_the_neighbours_settle_which_cards_are_named(lang, text, expected):
    namings = [naming for clause in read_document(text, lang).clauses for naming in clause.namings]
    assert " ".join(each.name.title or each.name.rank + each.shared_suit for each in namings) == expected


@pytest.mark.parametrize(
    ("lang", "text"), [("en", "Mrs. Lyle vs. Dr. Penn."), ("fi", "Ota esim. Ainon käsi.")]
)
def test_an_abbreviation_ends_no_sentence(lang, text):
    assert len(read_document(text, lang).sentences) == 1
