"""The test of layouts is exact: it agrees with trying every deal of a small deck."""

import random
from itertools import permutations

from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game
from euchre_logs.replay.game import check_game
from euchre_logs.rules.ranking import may_be, suits_under, winning_index
from euchre_logs.rules.stated import build_ruleset
from tests.support.replay import errors, found

RULES = {"preset": "two-handed", "lowest": 11, "hand-size": 3, "joker": True}
PLAYERS = ("Ada", "Bo")
SUITS = suits_under("H")


def test_six_trumps_cannot_hide_in_three_cards():
    record = """
        Dealer: South
        Up: 9♣
        Hand West: 9♦ A♣ K♣ A♠ K♠
        Bids: West calls diamonds
        Trick 1: 9♦ 10♣ 10♠ 9♥
        """
    assert found(record) == [("impossible-deal", 5, 1, None)]


def test_two_voids_cannot_both_be_the_dealers_discard():
    record = """
        Dealer: South
        Up: 9♠
        Hand South: 9♥ 9♦ 9♣ 10♣ Q♣
        Bids: West orders
        Trick 1: A♥ K♥ Q♥ 9♣
        Trick 2: A♦ K♦ Q♦ 10♣
        """
    assert found(record) == [("impossible-deal", 6, 1, None)]


def is_legal(cards, leaders, winners):
    """`cards[seat]` is what the seat plays, in order."""
    for number, leader in enumerate(leaders):
        lead, reply = cards[leader][number], cards[1 - leader][number]
        can_follow = any(SUITS[card] == SUITS[lead] for card in cards[1 - leader][number:])
        winner = (leader + winning_index([lead, reply], "H")) % 2
        if winner != winners[number] or (can_follow and SUITS[reply] != SUITS[lead]):
            return False
    return True


def test_it_agrees_with_trying_every_deal():
    rng, verdicts = random.Random(7), []
    deck = [card for card in build_ruleset(RULES).deck if card != "AC"]
    for _ in range(300):
        cards = rng.sample(deck, len(deck))
        kitty, unseen = cards[:9], cards[9:]  # one card of the kitty is not listed
        blurred = [rng.choice([card, "??", "??", f"?{SUITS[card]}"]) for card in unseen[:6]]
        winners = [rng.randrange(2) for _ in range(3)]
        leaders = [0, *winners[:2]]
        events = [e.Dealer("Bo"), e.UpCard("AC"), e.Kitty(tuple(kitty)), e.Bid("Ada", "call", "H")]
        for number, leader in enumerate(leaders):
            plays = [e.Play(PLAYERS[seat], blurred[3 * seat + number]) for seat in (leader, 1 - leader)]
            events += [e.Trick(), *plays, e.TrickWinner(PLAYERS[winners[number]])]
        possible = any(
            all(may_be(card, pattern, "H") for card, pattern in zip(deal, blurred, strict=True))
            and is_legal((deal[:3], deal[3:]), leaders, winners)
            for deal in permutations(unseen, 6)
        )
        codes = [
            each.code
            for each in errors(check_game(Game(PLAYERS, (Deal(tuple(events)),), RULES), repairs=False))
        ]
        assert possible == (codes == []), events
        verdicts += codes[:1] or ["possible"]
    assert min(verdicts.count("possible"), verdicts.count("impossible-deal")) > 10
