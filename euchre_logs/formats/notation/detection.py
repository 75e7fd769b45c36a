"""Tell the notation from prose, which may also hold lines such as "Dealer: North" or "Trick 1: ..."."""

import re
from itertools import islice
from typing import Final

from euchre_logs.formats.source import Source

_LINES_SEEN: Final = 120
_STATEMENT: Final = re.compile(
    r"(?:(?P<own>players|rules|bids|up|tricks|exchange|penalty|tag\s[^:]+|hand\s+\D[^:]*)"
    r"|(?P<trick>trick\s*#?\d*)"
    r"|game|date|event|site|dealer|kitty|discard|points|score|winner|contract|outcome|remark|unread"
    r"|what.if[^:]*|holding\s[^:]+|farmer.?s.hand)\s*:(?P<body>.*)"
    r"|(?:deal\s*#?\d*|misdeal)\s*[:.]?\s*$"
)
_CARD: Final = re.compile(
    r"(?<!\w)(?:(?:10|kn|[2-9tjqkaed])[♠-♧]|(?:10|[2-9tjqka])[shdc]\b|[♠-♧]\w|joker|benny|[rl]\b)|\?"
)
_NARRATION: Final = re.compile(
    r"\b(?:leads?|led|play(?:s|ed)?|follow(?:s|ed)?|trump(?:s|ed)|ruff(?:s|ed)?|wins?|takes?|took"
    r"|discards|throws|with|from|the|of)\b"
)


def is_notation(source: Source) -> bool:
    """Weigh the statements against the other lines. Those above the first statement may be a title."""
    texts = (text.strip(" \t\xa0\ufeff")[:300].casefold() for _, text in source.lines())
    statements = others = title = own = above = 0
    for text in islice((text for text in texts if text and text[0] not in "#{"), _LINES_SEEN):
        found = _STATEMENT.match(text)
        if found and found["trick"] and _is_narrated(found["body"]):
            others += 2
        elif found:
            statements += 1
            own += bool(found["own"] or found["trick"])
        elif statements:
            others += 1 + (len(text) > 80)
        else:
            above += 1
            title += above > 4 or len(_CARD.findall(text)) > 1 or len(text) > 80
    return statements + own > 2 * (others + title) - min(own, others + title)


def _is_narrated(trick: str) -> bool:
    plays = re.sub(r'\{[^}]*\}?|"[^"]*"|\s#\s.*', "", trick)
    return len(_NARRATION.findall(plays)) > 1 or (len(plays.split()) > 1 and not _CARD.search(plays))
