"""The ways that a deal can end under a ruleset, numbered, so that a batch of results is an array."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Final, NamedTuple

from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import TOKENS_PER_POINT, Stake, deal_points, earns_token

TRICKS: Final = 5
PASSED_OUT: Final = 0


class Ending(NamedTuple):
    """`tricks` is the least that the makers need for it. `points` is by side; the `token` is the makers'."""

    stake: Stake | None
    points: tuple[int, ...]
    tricks: int = 0
    fast_break: bool = False
    token: bool = False


class Endings:
    """`ladders[stake]` numbers the endings of a stake that score differently, from the makers' worst up."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.all = [Ending(None, (0,) * rules.sides)]
        self.ladders: dict[Stake, range] = {}
        defended = {False, bool(rules.defend_alone)}
        for maker, alone, lone_defender in product(range(rules.players), {False, rules.loners}, defended):
            stake, first = Stake(maker, alone, lone_defender), len(self.all)
            for ending in self._candidates(stake):
                if len(self.all) == first or self._worth(ending) != self._worth(self.all[-1]):
                    self.all.append(ending)
            self.ladders[stake] = range(first, len(self.all))

    def rise_with_tricks(self) -> bool:
        """Whether another trick never costs points, which the solver takes for granted."""
        worths = ([self._worth(self.all[number]) for number in ladder] for ladder in self.ladders.values())
        return all(low < high for ladder in worths for low, high in pairwise(ladder))

    def margin(self, ending: Ending, side: int, tokens: tuple[int, ...]) -> int:
        """A side's points less its opponents': for a defender, less the makers'."""
        if ending.stake is None:
            return 0
        makers = self.rules.side_of(ending.stake.maker)
        margin = self._makers_margin(ending, makers) + (
            ending.token and tokens[makers] == TOKENS_PER_POINT - 1
        )
        return margin if side == makers else -margin

    def _makers_margin(self, ending: Ending, makers: int) -> int:
        return ending.points[makers] - ending.points[makers - 1]

    def _worth(self, ending: Ending) -> float:
        makers = self.rules.side_of(ending.stake.maker) if ending.stake else 0
        return self._makers_margin(ending, makers) + ending.token / TOKENS_PER_POINT

    def _candidates(self, stake: Stake) -> Iterator[Ending]:
        makers = self.rules.side_of(stake.maker)
        for tricks, fast_break in ((0, False), (1, False), (3, True), (3, False), (4, False), (5, False)):
            if fast_break and not self.rules.fast_break:
                continue
            taken = [0] * self.rules.sides
            taken[makers], taken[makers - 1] = tricks, TRICKS - tricks
            points = deal_points(self.rules, stake, taken, fast_break)
            yield Ending(stake, points, tricks, fast_break, earns_token(self.rules, stake, tricks))
