"""Tell a title above the first statement from a statement that went wrong."""

import re
from typing import Final

from euchre_logs.formats.notation.keys import NOTE, Line, first_word, written_key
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


def is_title(line: Line) -> bool:
    if line.key == NOTE or (line.key and not line.body):
        return False
    if line.key == "game":
        return False
    if line.key and written_key(line.text) is not None:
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
    cards = sum(plain_meaning(word)[0] == "CARD" for word in split_words(line.text)[1::2])
    return cards < (1 if line.key else 2)


def _are_rules(text: str) -> bool:
    try:
        return bool(parse_rules(text))
    except RulesError:
        return False
