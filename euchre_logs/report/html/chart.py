"""The geometry of the graph of the chance of winning, in the units of its SVG."""

from typing import Final, NamedTuple

from euchre_logs.analysis.decisions import GameReview
from euchre_logs.report.summary import side_name

_LEFT: Final = 44
_RIGHT: Final = 408
_TOP: Final = 10
_BOTTOM: Final = 150
_MOST_TICKS: Final = 14


class Point(NamedTuple):
    deal: int
    chance: float
    x: float
    y: float


class Chart(NamedTuple):
    """`lines` are by side, `levels` give the height of some chances, and `ticks` the place of some deals."""

    lines: dict[str, list[Point]]
    levels: dict[float, float]
    ticks: dict[int, float]
    left: int = _LEFT
    right: int = _RIGHT
    bottom: int = _BOTTOM


def chart_of(review: GameReview) -> Chart | None:
    """None with fewer than two points. Of two sides only the first is drawn: the other is its mirror."""
    if len(review.standings) < 2:
        return None
    last = review.standings[-1].deal

    def x(deal: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * deal / last, 1)

    lines = {
        side_name(side): [
            Point(each.deal, each.win_chance[side[0]], x(each.deal), _y(each.win_chance[side[0]]))
            for each in review.standings
        ]
        for side in (review.sides[:1] if len(review.sides) == 2 else review.sides)
    }
    ticks = {deal: x(deal) for deal in range(0, last + 1, 1 + last // _MOST_TICKS)}
    return Chart(lines, {chance: _y(chance) for chance in (0, 0.5, 1)}, ticks)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)
