"""How often loners take all five: with open cards, in the review, and against defenders who must guess.

Random deals are bid by habit, and each loner is played out by players who see only their own hand.
"""

import numpy as np

from benchmarks.review_open_cards import BlindTable
from euchre_logs.analysis.bidding import BiddingModel, TrumpCall
from euchre_logs.analysis.compiling import Ints
from euchre_logs.analysis.endings import TRICKS
from euchre_logs.analysis.layouts import Layouts, Place
from euchre_logs.analysis.prospects import Prospects, State
from euchre_logs.analysis.rollout import DEFENDERS_SLIP, Rollout
from euchre_logs.analysis.table import Progress, RuleTables
from euchre_logs.rules.ruleset import Ruleset

DEALS_AN_UP_CARD, DEALER = 3000, 3


class LonerTable(RuleTables):
    """For each loner, notes whether it marches with open cards, nearly does, and does with hidden ones."""

    def __init__(self, blind: BlindTable) -> None:
        super().__init__(blind.rules)
        self._blind = blind
        self.notes: list[np.ndarray] = []

    def finish(self, call: TrumpCall, hands: Ints, *options: Progress) -> Ints:
        endings, march = super().finish(call, hands, *options), self.endings.ladders[call.stake][-1]
        if call.alone:
            marches, hidden = endings[0] == march, self._blind.finish(call, hands, *options)[0] == march
            near = self.near_marches(call, hands, options[0].leader) & ~marches
            self.notes.append(np.array([marches, near, hidden]))
        return endings


def main() -> None:
    table, rng, notes = RuleTables(Ruleset()), np.random.default_rng(0), []
    win_chances = np.array(Prospects(table).after_each_ending(State((0, 0), (0, 0), DEALER)))
    for up_card in table.deck.cards_in(table.deck.printed("S")):
        bidding = BiddingModel(table.rules, DEALER, up_card, "S", table.deck.trumps, (0, 0))
        places = [*[Place(0, TRICKS)] * 4, Place(table.deck.bit[up_card], table.rules.hidden_cards)]
        hands = Layouts(places, table.deck.everything).draw(rng, DEALS_AN_UP_CARD)
        noting = LonerTable(BlindTable(bidding, win_chances))
        Rollout(noting, bidding, rng).from_stage(bidding.start, hands)
        notes += noting.notes
    marches, near, hidden = np.hstack(notes)
    print(f"{len(marches):,} loners take all five")
    print(f"With open cards   {marches.mean():6.1%}")
    print(f"In the review     {marches.mean() + DEFENDERS_SLIP * near.mean():6.1%}")
    print(f"With hidden cards {hidden.mean():6.1%}")
    print(f"Of {near.sum():,} near misses, {hidden[near].mean():.1%} march with hidden cards")


if __name__ == "__main__":
    main()
