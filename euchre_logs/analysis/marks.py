"""Estimates from the sampled endings, and the mark that they justify."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from euchre_logs.analysis.compiling import Floats, Ints
from euchre_logs.analysis.decisions import Grade

# The chance of winning the game that a choice must give up for each mark, worst first.
LOSS_FOR: Final[dict[Grade, float]] = {"??": 0.10, "?": 0.05, "?!": 0.015}
# A mark must hold with so many standard errors taken off the loss.
_MARGIN: Final = 3.0
# The least loss for a tip where a point is worth little, as in a game that is as good as decided.
_TIP_FLOOR: Final = 0.003


class Estimate(NamedTuple):
    mean: float
    error: float


@dataclass(frozen=True)
class Trial:
    """Every option tried in the same weighted layouts: `endings` has a row an option, a column a layout.

    `win_chances` is by ending, for the player whose choice was the row `chosen`. `allowance` is the loss
    that the method's own bias may account for, and `tip_from` the least that earns a tip. A trial may pool
    `cases`, one for each hand that the player may have held, and a verdict must then hold in every one.
    """

    endings: Ints
    weights: Floats
    win_chances: Floats
    chosen: int
    allowance: float = 0.0
    tip_from: float = 0.0
    cases: tuple["Trial", ...] = ()

    def extended(self, endings: Ints, weights: Floats) -> "Trial":
        return replace(
            self, endings=np.hstack((self.endings, endings)), weights=np.concatenate((self.weights, weights))
        )

    def estimate(self, values: Floats) -> Estimate:
        """Of a value that is given for each layout."""
        mean = float((values * self._shares).sum())
        return Estimate(mean, float(np.sqrt(np.square((values - mean) * self._shares).sum())))

    def frequencies(self, option: int) -> Floats:
        return np.bincount(self.endings[option], self._shares, len(self.win_chances)).astype(float)

    @cached_property
    def option_chances(self) -> list[float]:
        return [self.estimate(self.win_chances[row]).mean for row in self.endings]

    @cached_property
    def best(self) -> int:
        return int(np.argmax(self.option_chances))

    @cached_property
    def loss(self) -> Estimate:
        return self.loss_against(self.best)

    def loss_against(self, option: int) -> Estimate:
        """Taken layout by layout, so that the luck of the draw, which both options share, cancels."""
        other, chosen = self.win_chances[self.endings[[option, self.chosen]]]
        return self.estimate(other - chosen)

    @property
    def sure_loss(self) -> float:
        """The part of the loss that neither chance nor the method's bias accounts for."""
        return self._clear_loss - self.allowance

    @property
    def mark(self) -> Grade | None:
        return grade(self.sure_loss)

    @property
    def earns_tip(self) -> bool:
        return self.mark is None and self._shows(self._clear_loss)

    @property
    def is_close(self) -> bool:
        """Whether more layouts might well bring a tip, a mark, or a worse one."""
        high = self.loss.mean + self.loss.error
        return grade(high - self.allowance) != self.mark or self._shows(high) != self._shows(self._clear_loss)

    def _shows(self, loss: float) -> bool:
        return loss >= max(self.tip_from, _TIP_FLOOR)

    @cached_property
    def _clear_loss(self) -> float:
        losses = (case.loss_against(self.best) for case in self.cases or (self,))
        return min(loss.mean - _MARGIN * loss.error for loss in losses)

    @cached_property
    def _shares(self) -> Floats:
        return self.weights / float(self.weights.sum())


def pooled(cases: Sequence[Trial], chances: Sequence[float]) -> Trial:
    """One trial of them all, in which each case weighs as much as its chance."""
    weights = [
        case.weights * chance / case.weights.sum() for case, chance in zip(cases, chances, strict=True)
    ]
    endings = np.hstack([case.endings for case in cases])
    return replace(cases[0], endings=endings, weights=np.concatenate(weights), cases=tuple(cases))


def grade(loss: float) -> Grade | None:
    return next((mark for mark, least in LOSS_FOR.items() if loss >= least), None)
