"""What a report says of a file below its verdict: the rules, the score, and how it was read."""

from collections.abc import Sequence
from typing import Final

from euchre_logs.model.wording import count
from euchre_logs.report.descriptions import unchecked_lines, verdicts_text
from euchre_logs.report.summary import Tally

SHOWN_GAMES: Final = 10


def facts_of(file: Tally, scores: Sequence[str], talk_advice: str = "") -> dict[str, list[str]]:
    """The lines under each heading that has any. `scores` are those of the first games."""
    games = file.games.total()
    if not games:
        return {}
    rules = [
        text if used == games else f"{text} ({count(used, 'game')})" for text, used in file.rules.items()
    ]
    if games > 1:
        scores = [f"game {number}: {score}" for number, score in enumerate(scores, 1)]
    missing = f" ({file.plays_missing:,} missing)" if file.plays_missing else ""
    checked = f"{count(file.deals, 'deal')}, {count(file.plays_checked, 'play')}{missing}"
    talk = f"{file.talk:,} of {count(file.sentences, 'sentence')}, as talk{talk_advice}"
    facts = {
        "Rules": _first(rules, len(rules), "other set"),
        "Games": [verdicts_text(file.games)] if games > 1 else [],
        "Score": _first(scores, games, "more game"),
        "Checked": [f"{checked}, read as {file.format}"],
        "Read as": file.inferred,
        "Passed over": [talk] if file.talk else [],
        "Not checked": unchecked_lines(file),
    }
    return {heading: lines for heading, lines in facts.items() if lines}


def _first(items: Sequence[str], total: int, rest: str) -> list[str]:
    more = [f"and {count(total - SHOWN_GAMES, rest)}"] if total > SHOWN_GAMES else []
    return [*items[:SHOWN_GAMES], *more]
