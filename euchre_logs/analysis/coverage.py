"""Which rulesets can be reviewed."""

from typing import Final

from euchre_logs.analysis.endings import TRICKS, Endings
from euchre_logs.rules.ruleset import Ruleset

_LOWEST_RANK: Final = 6


def why_not_covered(rules: Ruleset) -> str | None:
    if rules.auction:
        what = "Bid Euchre"
    elif rules.tricks != TRICKS:
        what = f"hands of {rules.tricks} cards"
    elif rules.copies > 1:
        what = "a deck with each card twice"
    elif rules.lowest < _LOWEST_RANK:
        what = f"a deck with ranks below {_LOWEST_RANK}"
    elif rules.players > 4:
        what = f"{rules.players} players"
    elif rules.players == 4 and not rules.partners:
        what = "four players without partners"
    elif not Endings(rules).rise_with_tricks():
        what = "scoring in which more tricks can give fewer points"
    else:
        return None
    return f"the review does not cover {what}"
