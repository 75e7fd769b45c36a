"""Play a contract out in many layouts at once, with all cards open and best play."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre_logs.analysis.bidding import BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.compiling import Ints
from euchre_logs.analysis.deck import Deck
from euchre_logs.analysis.endings import TRICKS, Endings
from euchre_logs.analysis.solver import NO_FAST_BREAK, solve
from euchre_logs.analysis.strength import Strength
from euchre_logs.model.cards import SUITS
from euchre_logs.rules.play import first_leaders
from euchre_logs.rules.ruleset import Ruleset

# The solver's place for each seat from the maker's. Two defenders sit on either side of an empty place.
_PLACES: Final = {2: (0, 1), 3: (0, 1, 3), 4: (0, 1, 2, 3)}
_OUT_OF_REACH: Final = TRICKS + 1


class Progress(NamedTuple):
    """How far the play has come. `won` says of each finished trick whether the makers took it."""

    leader: int
    won: tuple[bool, ...] = ()
    gone: tuple[str, ...] = ()
    on_table: tuple[str, ...] = ()


class RuleTables:
    """All that follows from the rules alone. `hands` always has a row for each seat, a column a layout."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.deck = Deck(rules)
        self.endings = Endings(rules)
        self.strength: dict[str, Strength] = {trump: Strength(self.deck, trump) for trump in self.deck.trumps}

    def finish(self, call: TrumpCall, hands: Ints, *options: Progress) -> Ints:
        """The number of the ending, with a row for each option and a column for each layout.

        The `hands` are those at the first lead. The options differ only in the cards on the table.
        """
        leader, won, gone, _ = options[0]
        laid = self._laid_out(call, hands) & ~self.deck.solver_mask(gone, call.trump)
        goals, reached = self._goals(call, won), np.empty((len(options), len(laid)), np.int64)
        for option, row in zip(options, reached, strict=True):
            forced = self.deck.solver_mask(option.on_table, call.trump)
            solve(laid, self._place(call, leader), TRICKS - len(won), sum(won), forced, goals, row)
        return reached + self.endings.ladders[call.stake].start

    def near_marches(self, call: TrumpCall, hands: Ints, leader: int) -> NDArray[np.bool_]:
        """Where a loner takes four tricks or more, and no defender has a sure trick in trumps."""
        laid, reached = self._laid_out(call, hands), np.empty(hands.shape[1], np.int64)
        solve(laid, self._place(call, leader), TRICKS, 0, 0, np.array([TRICKS - 1], np.int64), reached)
        near = reached > 0
        for defender in call.order_of_play(self.rules, call.maker)[1:]:
            near &= ~self.deck.holds_trump_trick(hands[defender], hands[call.maker], call.trump)
        return near

    def first_lead(self, call: TrumpCall, dealer: int) -> Progress:
        out = call.sitting_out(self.rules)
        return Progress(first_leaders(self.rules, out, dealer, call.maker, call.lone_defender)[0])

    def dealer_picks_up(self, call: TrumpCall, dealer: int) -> bool:
        """A dealer who sits out takes the up-card only if it may then go to the partner."""
        if call.alone and self.rules.partners_best and dealer in self.rules.partners_of(call.maker):
            return call.ordered
        return call.ordered and dealer not in call.sitting_out(self.rules)

    def cards_needed(self, bidding: BiddingModel, trump: str) -> int:
        """The cards of which a caller must hold one."""
        if not self.rules.must_hold_trump or trump not in SUITS or bidding.blind:
            return self.deck.everything
        return self.deck.printed(trump) & ~self.deck.bit[bidding.up_card]

    def open_moves(self, bidding: BiddingModel, stage: Stage, seat: int, hand: int) -> dict[str, Stage]:
        """What the speaker may say with this hand."""
        moves = bidding.moves(stage, seat)
        allowed = {
            action: after
            for action, after in moves.items()
            if stage.call or not after.call or hand & self.cards_needed(bidding, after.call.trump)
        }
        return allowed or moves

    def _laid_out(self, call: TrumpCall, hands: Ints) -> Ints:
        laid = np.zeros((hands.shape[1], 4), np.int64)
        for seat in call.order_of_play(self.rules, call.maker):
            self.deck.for_solver(hands[seat], call.trump, laid[:, self._place(call, seat)])
        return laid

    def _place(self, call: TrumpCall, seat: int) -> int:
        return _PLACES[self.rules.players][(seat - call.maker) % self.rules.players]

    def _goals(self, call: TrumpCall, won: tuple[bool, ...]) -> Ints:
        ladder = [self.endings.all[number] for number in self.endings.ladders[call.stake]]
        goals = [ending.tricks for ending in ladder[1:]]
        for index, lower in enumerate(ladder[:-1]):
            if lower.fast_break and goals[index] == lower.tricks and not any(won[:2]):
                goals[index] = _OUT_OF_REACH if len(won) >= 2 else NO_FAST_BREAK
        return np.array(goals, np.int64)
