"""Words that may be a name, a place or a card."""

from tests.prose.reading import contract, deals, tricks

OPENING = "Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the ten of hearts. Ada orders it up.\n"


def test_a_capitalised_rank_before_a_sign_is_no_player():
    play = "Ada leads Jack ♠. Bo plays Queen ♠. Cleo plays King ♠. Dan plays Ace ♠. Dan leads Jack ♣."
    (deal,) = deals(OPENING + play)
    assert tricks(deal) == ["Ada JS, Bo QS, Cleo KS, Dan AS", "Dan JC, Ada ??, Bo ??, Cleo ??"]


def test_ones_own_deal_is_no_loner():
    text = "I order the king of clubs on my own deal. LHO leads the ace of spades, and I trump with the nine."
    assert contract(deals(text)[0]) == "I deals, I makes C"
