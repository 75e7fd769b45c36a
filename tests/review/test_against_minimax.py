"""Hindsight equals a minimax that tries every card, prunes nothing and takes its rules from `rules/`."""

import random
from functools import cache

import pytest

from euchre_logs.analysis.game import review_game
from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.replay.game import check_game
from euchre_logs.rules.ranking import suits_under, winning_index
from euchre_logs.rules.scoring import Stake, deal_points
from euchre_logs.rules.stated import build_ruleset
from tests.support.generate import generate_game
from tests.support.reviews import RULESETS

cached_winning_index = cache(winning_index)


class Minimax:
    """Values are the makers' points less the defenders'. Seats that sit out have no cards."""

    def __init__(self, rules, stake, trump):
        self.rules, self.stake, self.trump = rules, stake, trump
        self.suits, self.makers = suits_under(trump), rules.side_of(stake.maker)
        self.from_lead = cache(self.from_lead)

    def from_lead(self, hands, leader, taken, lost_first_two):
        if hands[leader]:
            seats = [seat for seat in [*range(leader, len(hands)), *range(leader)] if hands[seat]]
            return self.within_trick(hands, seats, (), taken, lost_first_two)
        tricks = [0] * self.rules.sides
        tricks[self.makers], tricks[self.makers - 1] = taken, 5 - taken
        points = deal_points(self.rules, self.stake, tricks, lost_first_two)
        return points[self.makers] - points[self.makers - 1]

    def within_trick(self, hands, seats, cards, taken, lost_first_two):
        if len(cards) == len(seats):
            winner = seats[cached_winning_index(cards, self.trump)]
            taken += self.rules.side_of(winner) == self.makers
            rest = tuple(hand.difference(cards) for hand in hands)
            return self.from_lead(rest, winner, taken, lost_first_two or (len(rest[winner]), taken) == (3, 0))
        seat = seats[len(cards)]
        values = [
            self.within_trick(hands, seats, (*cards, card), taken, lost_first_two)
            for card in self.legal(hands[seat], cards)
        ]
        return max(values) if self.rules.side_of(seat) == self.makers else min(values)

    def legal(self, hand, cards):
        return [card for card in hand if cards and self.suits[card] == self.suits[cards[0]]] or hand


def true_values(rules, deal, from_trick):
    """(trick, player) -> {card: value for that player}, for each play with a choice."""
    seat_of = deal.players.index
    minimax = Minimax(rules, Stake(seat_of(deal.maker), deal.alone, bool(deal.lone_defender)), deal.trump)
    hands = [frozenset(() if name in deal.sitting_out else hand) for name, hand in deal.hands_in_play.items()]
    won, values = [], {}
    for trick in deal.tricks:
        seats, cards = list(map(seat_of, trick.players)), tuple(play.card for play in trick.plays)
        for index, seat in enumerate(seats if trick.number >= from_trick else ()):
            sign = 1 if rules.side_of(seat) == minimax.makers else -1
            standing = sum(won), won[:2] == [False, False]
            if len(legal := minimax.legal(hands[seat], cards[:index])) > 1:
                values[trick.number, deal.players[seat]] = {
                    card: sign * minimax.within_trick(hands, seats, (*cards[:index], card), *standing)
                    for card in legal
                }
        won.append(rules.side_of(seat_of(trick.winner)) == minimax.makers)
        hands = [hand.difference(cards) for hand in hands]
    return values


@pytest.mark.parametrize("rules", RULESETS)
def test_each_card_has_its_minimax_value(rules):
    game = generate_game(random.Random(rules).getrandbits(32), rules, deals=4)
    result = check_game(game)
    decisions = review_game(result, worlds=1).decisions
    played = [deal for deal in result.deals if deal.tricks]
    assert played
    for deal in played:
        # Five tricks of four cards take long without pruning, so only a few deals are searched in full.
        in_full = deal is played[0] and (rules == "standard" or "fast-break" in rules)
        from_trick = 1 if in_full or len(deal.tricks[0].plays) < 4 else 2
        found = {
            (each.trick, each.player): {option.action: option.hindsight for option in each.options}
            for each in decisions
            if each.deal == deal.number and (each.trick or 0) >= from_trick
        }
        assert found == true_values(build_ruleset(game.rules), deal, from_trick)


@pytest.mark.parametrize(
    "rules", ["two-handed", "two-handed, fast-break, notrump, super-euchre=4, keep-upcard"]
)
@pytest.mark.parametrize("seed", range(4))
def test_each_bid_and_discard_has_its_minimax_value(rules, seed):
    game = generate_game(seed, rules, deals=1)
    result, ruleset = check_game(game), build_ruleset(game.rules)
    [deal] = result.deals
    dealer, turned = deal.players.index(deal.dealer), deal.up_card[1]
    dealt = [frozenset(hand) for hand in deal.hands.values()]

    def contract(maker, trump, discard=None):
        """For the dealer."""
        hands = tuple(
            (hand | {deal.up_card}) - {discard} if discard and seat == dealer else hand
            for seat, hand in enumerate(dealt)
        )
        value = Minimax(ruleset, Stake(maker), trump).from_lead(hands, 1 - dealer, 0, False)
        return value if maker == dealer else -value

    def discards(maker):
        cards = dealt[dealer] if ruleset.keep_upcard else dealt[dealer] | {deal.up_card}
        return {card: contract(maker, turned, card) for card in cards}

    def bids(turn):
        """For the speaker."""
        seat, sign = (dealer, 1) if turn % 2 else (1 - dealer, -1)
        values = {"pass": 0 if turn == 3 else -max(bids(turn + 1).values())}
        if turn < 2:
            return values | {"order": sign * max(discards(seat).values())}
        trumps = [trump for trump in ["S", "H", "D", "C", *["NT"] * ruleset.notrump] if trump != turned]
        return values | {TRUMP_NAMES[trump]: sign * contract(seat, trump) for trump in trumps}

    expected = [bids(turn) for turn in range(len(deal.turns))]
    expected += [discards(deal.players.index(deal.maker))] if deal.discard else []
    before_play = [each for each in review_game(result, worlds=1).decisions if each.trick is None]
    assert [{option.action: option.hindsight for option in each.options} for each in before_play] == expected
