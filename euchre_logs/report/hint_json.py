"""The report of `hint` as a JSON document."""

from euchre_logs.analysis.hints import Hint
from euchre_logs.report.machine import JSON_VERSION
from euchre_logs.report.review_json import option_values
from euchre_logs.report.text import safe_json


def hint_json(hint: Hint) -> str:
    names = ("player", "kind", "best", "close", "reason", "round", "trick", "worlds", "assumptions")
    document = {
        "version": JSON_VERSION,
        **{name: getattr(hint, name) for name in names},
        "options": [{"action": option.action, **option_values(option)} for option in hint.options],
    }
    return safe_json(document) + "\n"
