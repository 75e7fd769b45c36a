import pytest

from euchre_logs.rules.play import first_leaders, may_play, next_to_play, order_of_play, seats_out
from euchre_logs.rules.ruleset import Ruleset

STANDARD = Ruleset()
LONER_LEAD = Ruleset(loner_lead="left-of-loner", defend_alone="any")


def test_play_goes_clockwise_past_the_partner_of_a_loner():
    out = seats_out(STANDARD, [1, None])
    assert out == {3}
    assert order_of_play(4, out, 2) == (2, 0, 1)
    assert next_to_play(4, out, 2) == 0


@pytest.mark.parametrize(
    ("rules", "dealer", "maker", "alone", "defender", "leaders"),
    [
        (STANDARD, 3, 1, False, None, (0,)),
        (STANDARD, 3, 2, True, None, (1,)),
        (STANDARD, None, 1, False, None, ()),
        (LONER_LEAD, 3, 1, False, None, (0,)),
        (LONER_LEAD, 3, 1, True, None, (2,)),
        (LONER_LEAD, 3, 1, True, 0, (0,)),
        (LONER_LEAD, 3, 1, False, 2, (3, 1)),
    ],
)
def test_the_first_lead(rules, dealer, maker, alone, defender, leaders):
    out = seats_out(rules, [maker if alone else None, defender])
    assert first_leaders(rules, out, dealer, maker, defender) == leaders


@pytest.mark.parametrize(
    ("hand", "lead", "playable"),
    [
        ("JC AC 9H", None, "JC AC 9H"),
        ("JC AC 9H", "KS", "JC"),
        ("JC AC 9H", "KC", "AC"),
        ("JC AC 9H", "KD", "JC AC 9H"),
        ("JC AC 9H", "??", "JC AC 9H"),
        ("?H AC ??", "KH", "?H ??"),
        ("K? AC", "KH", "K? AC"),
    ],
)
def test_what_may_be_played_with_spades_as_trump(hand, lead, playable):
    cards = hand.split()
    assert [card for card in cards if may_play(card, cards, lead, "S")] == playable.split()
