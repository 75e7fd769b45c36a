"""Small pieces of the sentences in findings."""

from collections.abc import Sequence

from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.ranking import suit_singular


def suit_plural(suit: str) -> str:
    return TRUMP_NAMES.get(suit) or f"{suit_singular(suit)}s"


def figures_text(setting: Setting, figures: Sequence[int | None], zeros: bool = True) -> str:
    """A figure for each side that has one: "Nora & Bo 2, Ada & Cleo 0"."""
    shown = [(side, value) for side, value in enumerate(figures) if value or (zeros and value == 0)]
    return ", ".join(f"{setting.side_name(side)} {value}" for side, value in shown) or "no points"
