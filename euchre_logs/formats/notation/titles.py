"""Tell a title above the first statement from a statement that went wrong."""

import re
from typing import Final

from euchre_logs.formats.notation.keys import NOTE, KeyedLine, first_word, written_key
from euchre_logs.formats.notation.words import plain_meaning, split_words
from euchre_logs.model.errors import RulesError
from euchre_logs.rules.stated import parse_rules

# What follows a key whose colon was forgotten.
_WITHOUT_COLON: Final = {
    "players": r"[^,;]+[,;].*",
    "dealer": r"\s+\S+\s*",
    "score": r"\s*-?\d+\s*[-–:]\s*-?\d+\s*",
    "trick": r"\s*\d.*",
    "bids": r".*\b(pass|order|call).*",
    "deal": r".*",
    "misdeal": r"\W*",
}
_SCORE_SHEET: Final = re.compile(r"\s*score (sheet|card|book)\b", re.IGNORECASE)
# A key in other words, with a value that fits it: "Starting score: 8-3", "Playing to: 7".
_REWORDED: Final = {
    "score": r"[^:]*\b(score|standing)s?\b[^:]*:\s*-?\d+\s*[-–:]\s*-?\d+\s*",
    "rules": r"[^:]*\b(to|target)\s*:\s*\d+\s*\w*\s*",
    "players": r"[^:]*\b(player|team|seat|partner)\w*[^:]*:[^,;&]+[,;&].*",
    "dealer": r"[^:]*\bdealer\s*:.*",
}


def reworded_key(line: KeyedLine) -> str:
    """The key that a line with another name for it stands for; empty if none."""
    if written_key(line.text) is None:
        return ""
    text = line.text[:200]
    fitting = (key for key, pattern in _REWORDED.items() if re.fullmatch(pattern, text, re.IGNORECASE))
    head, _, value = text.partition(":")
    return next(fitting, "rules" if ("rule" in head.lower() or "=" in value) and _are_rules(value) else "")


def is_title(line: KeyedLine) -> bool:
    if line.key == NOTE or (line.key and not line.body) or reworded_key(line):
        return False
    if line.key == "game":
        return False
    if line.key and written_key(line.text) is not None and not _SCORE_SHEET.match(line.text):
        # "Dealer: Cleo" is a statement, and "Tricks of the trade: week 3" is not.
        named = line.key in ("hand", "holding", "tag", "unread", "whatif")
        if named or len(line.text[line.body :].partition(":")[0].split()) < 2:
            return False
    key = first_word(line.text)
    rest = line.text[line.key_column - 1 + len(key) :]
    if key == "rules":
        return not _are_rules(rest)
    if (line.key or key == "players") and re.fullmatch(_WITHOUT_COLON.get(key, "(?!)"), rest, re.IGNORECASE):
        return False
    # A word such as "as" reads as a card too, so one alone proves nothing.
    cards = sum(plain_meaning(word)[0] == "CARD" for word in split_words(line.text))
    return cards < (1 if line.key else 2)


def _are_rules(text: str) -> bool:
    try:
        return bool(parse_rules(text))
    except RulesError:
        return False
