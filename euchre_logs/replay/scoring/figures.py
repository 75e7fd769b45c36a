"""Reads the figures of a tally, points or a score by side."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Final

from euchre_logs.model.events import Figure
from euchre_logs.replay.setting import Setting

# A figure for each side; None for one that is left out.
Stated = tuple[int | None, ...]
_LEFT_OUT: Final = (None,)


def readings(setting: Setting, figures: Iterable[Figure]) -> list[Stated]:
    """The figures by side. There are several readings where one side is given different figures."""
    given: list[Stated] = [_LEFT_OUT] * setting.rules.sides
    for figure in figures:
        for player in figure.side:
            side = setting.side_of(player)
            if given[side] is _LEFT_OUT:
                given[side] = (figure.value,)
            elif figure.value not in given[side]:
                given[side] += (figure.value,)
    return list(product(*given))


def agrees(stated: Stated, actual: tuple[int, ...]) -> bool:
    return stated == actual or all(said in (None, value) for said, value in zip(stated, actual, strict=True))


def with_zeros(stated: Stated) -> tuple[int, ...]:
    return tuple([value or 0 for value in stated])


def as_written(figures: Iterable[Figure]) -> str:
    return ", ".join(f"{' & '.join(each.side)} {each.value}" for each in figures)


def spread(stated: Sequence[Stated]) -> tuple[int, ...]:
    """How far apart the readings are, for each side."""
    return tuple(max(values) - min(values) for values in zip(*map(with_zeros, stated), strict=True))


def unevenness(setting: Setting, stated: Sequence[Stated]) -> str:
    """What is wrong with figures that have several readings."""
    side = next(side for side, apart in enumerate(spread(stated)) if apart)
    if setting.rules.partners:
        return f"{setting.side_name(side)} are partners, who score together"
    return f"that is two figures for {setting.side_name(side)}"
