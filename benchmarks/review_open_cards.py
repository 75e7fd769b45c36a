"""How far solving with open cards misleads: marks, tips and close loners, valued again with the cards hidden.

In each layout the rest of the deal is played by players who see only their own hand, and who choose each
card by sampling in their turn. It takes some seconds a decision, which is why the review does not do it.
Give records of real games as arguments; without any, the league game of the samples is used.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from benchmarks.review_records import SAMPLE, games_in
from euchre_logs.analysis.bidding import BiddingModel, Stage, TrumpCall
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.compiling import Ints
from euchre_logs.analysis.decisions import Decision
from euchre_logs.analysis.game import review_game
from euchre_logs.analysis.history import History, MadeBid
from euchre_logs.analysis.prospects import Prospects, State
from euchre_logs.analysis.states import states_of
from euchre_logs.analysis.table import Progress, RuleTables
from euchre_logs.analysis.valuing import sample
from euchre_logs.analysis.views import View
from euchre_logs.model.results import GameResult
from euchre_logs.rules.ranking import winning_index
from euchre_logs.rules.stated import build_ruleset

LAYOUTS, LAYOUTS_A_CARD = 250, 40
# Going alone is a close call if it is within so many points of the same trump with the partner.
CLOSE_LONER = 0.6
RNG = np.random.default_rng(0)


class BlindTable(RuleTables):
    """`win_chances` is by ending and side."""

    def __init__(self, bidding: BiddingModel, win_chances: np.ndarray) -> None:
        super().__init__(bidding.rules)
        self._open, self._bidding, self._win_chances = RuleTables(bidding.rules), bidding, win_chances

    def finish(self, call: TrumpCall, hands: Ints, *options: Progress) -> Ints:
        history = History(self._bidding, next(self._bids_to(call, self._bidding.start)), call)
        return np.array([[self._play(history, layout, each) for layout in hands.T] for each in options])

    def near_marches(self, call: TrumpCall, hands: Ints, leader: int) -> np.ndarray:
        """These defenders make their own slips."""
        return np.zeros(hands.shape[1], bool)

    def _bids_to(self, call: TrumpCall, stage: Stage) -> Iterator[tuple[MadeBid, ...]]:
        if (seat := self._bidding.speaker(stage)) is None:
            yield from [()] if stage.call == call else []
            return
        for action, after in self._bidding.moves(stage, seat).items():
            yield from ((MadeBid(stage, seat, action, None), *rest) for rest in self._bids_to(call, after))

    def _play(self, history: History, hands: Ints, now: Progress) -> int:
        call, side_of = history.call, self.rules.side_of
        while len(now.won) < 4:
            seats = call.order_of_play(self.rules, now.leader)
            if len(now.on_table) < len(seats):
                now = self._choose(history, hands.tolist(), seats[len(now.on_table)], now)
                continue
            winner = seats[winning_index(now.on_table, call.trump)]
            won = (*now.won, side_of(winner) == side_of(call.maker))
            now = Progress(winner, won, now.gone + now.on_table)
        return int(self._open.finish(call, hands[:, None].copy(), now)[0, 0])

    def _choose(self, history: History, hands: list[int], seat: int, now: Progress) -> Progress:
        deck, call = self.deck, history.call
        hand = hands[seat] & ~deck.mask(now.gone)
        following = hand & deck.suit_like(now.on_table[0], call.trump) if now.on_table else 0
        cards = sorted(deck.cards_in(following or hand), key=self.strength[call.trump].of_card.get)
        options = [now._replace(on_table=(*now.on_table, card)) for card in cards]
        if len(options) == 1:
            return options[0]
        view = self._view(history, hands, seat, now.gone + now.on_table)
        layouts, weights = view.layouts.draw_weighted(RNG, LAYOUTS_A_CARD, view.likelihood)
        endings = self._open.finish(call, layouts[: self.rules.players], *options)
        return options[
            np.argmax((self._win_chances[endings, self.rules.side_of(seat)] * weights).sum(axis=1))
        ]

    def _view(self, history: History, hands: list[int], seat: int, played: tuple[str, ...]) -> View:
        deck, call = self.deck, history.call
        seats = call.order_of_play(self.rules, 0)
        known, voids = dict.fromkeys(seats, 0) | {seat: hands[seat]}, dict.fromkeys(seats, 0)
        for index, card in enumerate(played):
            owner = next(each for each in seats if hands[each] & deck.bit[card])
            led = deck.suit_like(played[index - index % len(seats)], call.trump)
            known[owner] |= deck.bit[card]
            voids[owner] |= 0 if deck.bit[card] & led else led
        return View(self._open, seat, history, known, in_play=True, voids=voids)


def _judged(result: GameResult, table: RuleTables) -> Iterator[tuple[Decision, Choice, State]]:
    decisions = review_game(result).decisions
    for deal, (state, _) in zip(result.deals, states_of(result, table.rules), strict=False):
        judged = [each for each in decisions if each.deal == deal.number]
        choices = (each for each in Choices(table, deal, state.score) if isinstance(each, Choice))
        for decision, choice in zip(judged, choices, strict=False):
            if choice.view.history.bidding and not choice.suppositions:
                yield decision, choice, state


def _comparisons(decision: Decision) -> Iterator[tuple[str, str, str]]:
    """The group that a pair of options counts in, and the two."""
    kind = "cards" if decision.kind in ("discard", "play") else "bids"
    if decision.better:
        yield f"Marked {kind}: better less chosen", decision.better, decision.chosen
    if decision.tip:
        yield f"Tips on {kind}: better less chosen", decision.tip.better, decision.chosen
    expected = {option.action: option.expected for option in decision.options}
    together = decision.chosen.removesuffix(" alone")
    alone = f"{together} alone"
    if {alone, together} <= expected.keys() and abs(expected[alone] - expected[together]) < CLOSE_LONER:
        yield "Close loners: alone less with partner", alone, together


def _blind_gap(choice: Choice, state: State, prospects: Prospects, *actions: str) -> tuple[float, float]:
    """The first action's points less the second's, and the same of the chance of winning."""
    view, win_chances = choice.view, np.array(prospects.after_each_ending(state))
    blind = replace(view, table=BlindTable(view.history.bidding, win_chances))
    pair = replace(choice, view=blind, actions={action: choice.actions[action] for action in actions})
    (first, second), weights = sample(pair, LAYOUTS, RNG)
    side, endings = view.table.rules.side_of(view.seat), view.table.endings
    points = np.array([endings.margin(ending, side, state.tokens) for ending in endings.all])
    return tuple(np.average(by[first] - by[second], weights=weights) for by in (points, win_chances[:, side]))


def main() -> None:
    groups = defaultdict(list)
    for result in games_in(sys.argv[1:] or [SAMPLE]):
        table = RuleTables(build_ruleset(result.game.rules))
        prospects = Prospects(table)
        for decision, choice, state in _judged(result, table):
            for group, one, other in _comparisons(decision):
                open_gap = decision.option(one).expected - decision.option(other).expected
                groups[group].append((open_gap, *_blind_gap(choice, state, prospects, one, other)))
    print(f"{'Mean points':38} Count   Open  Hidden  Largest rise  First wins more, hidden")
    for group, rows in sorted(groups.items()):
        open_gaps, blind_gaps, chance_gaps = np.array(rows).T
        means = f"{open_gaps.mean():+6.2f} {blind_gaps.mean():+7.2f} {max(blind_gaps - open_gaps):+13.2f}"
        print(f"{group:38} {len(rows):5} {means} {(chance_gaps > 0).sum():24}")


if __name__ == "__main__":
    main()
