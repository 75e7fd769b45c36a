"""Validate, annotate and convert written Euchre games."""

from typing import TYPE_CHECKING

from euchre_logs.model.errors import ConversionWarning, EuchreLogsError, RulesError, UnreadableError
from euchre_logs.version import __version__

if TYPE_CHECKING:
    from euchre_logs import events
    from euchre_logs.analysis.hints import Hint, HintOption, PositionError
    from euchre_logs.api.checked import CheckedDeal, CheckedGame, CheckedTrick
    from euchre_logs.api.games import check, read, write
    from euchre_logs.api.hinting import hint
    from euchre_logs.api.public import Report, annotate, convert, validate
    from euchre_logs.model.findings import Finding, Related, Repair
    from euchre_logs.model.records import Deal, Game
    from euchre_logs.model.span import Span
else:
    # The rest is imported when it is first used, so that importing the package costs next to nothing.
    _HOMES = {
        **dict.fromkeys(["CheckedDeal", "CheckedGame", "CheckedTrick"], "api.checked"),
        **dict.fromkeys(["check", "read", "write"], "api.games"),
        **dict.fromkeys(["Report", "annotate", "convert", "validate"], "api.public"),
        **dict.fromkeys(["Finding", "Related", "Repair"], "model.findings"),
        **dict.fromkeys(["Deal", "Game"], "model.records"),
        **dict.fromkeys(["Hint", "HintOption", "PositionError"], "analysis.hints"),
        "hint": "api.hinting",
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
    "CheckedDeal",
    "CheckedGame",
    "CheckedTrick",
    "ConversionWarning",
    "Deal",
    "EuchreLogsError",
    "Finding",
    "Game",
    "Hint",
    "HintOption",
    "PositionError",
    "Related",
    "Repair",
    "Report",
    "RulesError",
    "Span",
    "UnreadableError",
    "__version__",
    "annotate",
    "check",
    "convert",
    "events",
    "hint",
    "read",
    "validate",
    "write",
]
