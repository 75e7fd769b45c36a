"""Does weighing layouts by the bidding bring them nearer to the true hands?

At the first card of each player but the maker, the sampled layouts forecast the hidden hands. The forecasts
with and without weights are set beside what the play then showed. Give records of real games as
arguments: without any, the made-up league game of the samples shows the method, and proves nothing.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks.review_records import SAMPLE, games_in, is_whole
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.states import states_of
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.results import GameResult
from euchre_logs.rules.stated import build_ruleset

LAYOUTS = 20_000


def _first_cards(results: list[GameResult]) -> Iterator[tuple[Choices, list[Choice]]]:
    """Of each legal deal."""
    for result in results:
        rules = build_ruleset(result.game.rules)
        table = RuleTables(rules)
        for deal, (state, _) in zip(result.deals, states_of(result, rules), strict=False):
            if is_whole(deal):
                choices = Choices(table, deal, state.score)
                yield choices, [each for each in choices if isinstance(each, Choice) and each.trick == 1]


def _forecasts(
    deal: Choices, choice: Choice, rng: np.random.Generator
) -> Iterator[tuple[str, float, float, float]]:
    """A matter, its true value, and its mean without and with weights."""
    view, call = choice.view, deal.history.call
    assert call
    deck, layouts = view.table.deck, view.layouts.draw(rng, LAYOUTS)
    weights, trumps = view.likelihood(layouts), deck.suits(call.trump)[0]
    for seat in set(call.order_of_play(view.table.rules, 0)) - {view.seat}:
        counted = {"Trumps of the maker" if seat == call.maker else "Trumps of each other player": trumps}
        if seat == call.maker:
            counted["Top trump with the maker"] = trumps[:1]
        for matter, cards in counted.items() if deal.at_play[seat] else ():
            held = sum((layouts[seat] & deck.bit[card] > 0).astype(int) for card in cards)
            true = (deal.at_play[seat] & deck.mask(cards)).bit_count()
            yield matter, true, float(np.mean(held)), float(np.average(held, weights=weights))


def main() -> None:
    rng, deals, rows = np.random.default_rng(0), 0, defaultdict(list)
    for deal, choices in _first_cards(games_in(sys.argv[1:] or [SAMPLE])):
        deals += bool(choices)
        for choice in choices:
            if deal.history.call and choice.view.seat != deal.history.call.maker:
                for matter, *values in _forecasts(deal, choice, rng):
                    rows[matter].append(values)
    print(
        f"{f'{deals} deals':28} {'True':>6} {'Unweighted':>11} {'Weighted':>9}   Mean squared error of each"
    )
    for matter, values in sorted(rows.items()):
        true, plain, weighted = np.array(values).T
        errors = " ".join(f"{np.mean((forecast - true) ** 2):6.3f}" for forecast in (plain, weighted))
        print(f"{matter:28} {true.mean():6.2f} {plain.mean():11.2f} {weighted.mean():9.2f}   {errors}")


if __name__ == "__main__":
    main()
