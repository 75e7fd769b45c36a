"""Validate, annotate and convert written Euchre games."""

from typing import TYPE_CHECKING

from euchre_logs.model.errors import (
    ConversionWarning,
    EuchreLogsError,
    IllegalActionError,
    RulesError,
    UnreadableError,
)
from euchre_logs.version import __version__

if TYPE_CHECKING:
    from euchre_logs import events
    from euchre_logs.analysis.decisions import Alternative, Decision, GameReview, Tip
    from euchre_logs.analysis.hints import Hint, HintOption, PositionError
    from euchre_logs.api.checked import CheckedDeal, CheckedGame, CheckedTrick
    from euchre_logs.api.fixing import AppliedRepair, Fixed, Unmended, fix
    from euchre_logs.api.games import check, read, write
    from euchre_logs.api.hinting import hint
    from euchre_logs.api.public import Report, annotate, convert, validate
    from euchre_logs.api.referee import Referee
    from euchre_logs.api.reviews import review
    from euchre_logs.api.standings import Standing, Standings, standings
    from euchre_logs.api.stats import PlayerStats, Stats, stats
    from euchre_logs.model.findings import Edit, Finding, Related, Repair
    from euchre_logs.model.records import Deal, Game
    from euchre_logs.model.span import Span
    from euchre_logs.season.figures import Ratio
else:
    # The rest is imported when it is first used, so that importing the package costs next to nothing.
    _HOMES = {
        **dict.fromkeys(["CheckedDeal", "CheckedGame", "CheckedTrick"], "api.checked"),
        **dict.fromkeys(["AppliedRepair", "Fixed", "Unmended", "fix"], "api.fixing"),
        **dict.fromkeys(["check", "read", "write"], "api.games"),
        **dict.fromkeys(["Report", "annotate", "convert", "validate"], "api.public"),
        **dict.fromkeys(["Edit", "Finding", "Related", "Repair"], "model.findings"),
        **dict.fromkeys(["Deal", "Game"], "model.records"),
        **dict.fromkeys(["Hint", "HintOption", "PositionError"], "analysis.hints"),
        "hint": "api.hinting",
        **dict.fromkeys(["Alternative", "Decision", "GameReview", "Tip"], "analysis.decisions"),
        **dict.fromkeys(["Standing", "Standings", "standings"], "api.standings"),
        **dict.fromkeys(["PlayerStats", "Stats", "stats"], "api.stats"),
        "review": "api.reviews",
        "Ratio": "season.figures",
        "Referee": "api.referee",
        "Span": "model.span",
    }

    def __getattr__(name):
        from importlib import import_module

        if name == "events":
            return import_module(f"{__name__}.events")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Alternative",
    "AppliedRepair",
    "CheckedDeal",
    "CheckedGame",
    "CheckedTrick",
    "ConversionWarning",
    "Deal",
    "Decision",
    "Edit",
    "EuchreLogsError",
    "Finding",
    "Fixed",
    "Game",
    "GameReview",
    "Hint",
    "HintOption",
    "IllegalActionError",
    "PlayerStats",
    "PositionError",
    "Ratio",
    "Referee",
    "Related",
    "Repair",
    "Report",
    "RulesError",
    "Span",
    "Standing",
    "Standings",
    "Stats",
    "Tip",
    "Unmended",
    "UnreadableError",
    "__version__",
    "annotate",
    "check",
    "convert",
    "events",
    "fix",
    "hint",
    "read",
    "review",
    "standings",
    "stats",
    "validate",
    "write",
]
