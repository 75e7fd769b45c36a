"""The key that starts a line, and what a line that has none was probably meant to be."""

import difflib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from euchre_logs.files import limits
from euchre_logs.model.events import UnreadTopic


class Key(NamedTuple):
    """`about` is what can no longer be judged when such a line is bad."""

    about: UnreadTopic
    example: str


KEYS: Final[dict[str, Key]] = {
    "game": Key("other", "Game: Friday league"),
    "date": Key("other", "Date: 2026-03-14"),
    "event": Key("other", "Event: Spring cup"),
    "site": Key("other", "Site: The Old Mill"),
    "tag": Key("other", "Tag table: 3"),
    "rules": Key("game", "Rules: standard, stick-the-dealer, target=10"),
    "players": Key("game", "Players: Nora, Ada, Bo, Cleo"),
    "deal": Key("other", "Deal 2"),
    "dealer": Key("dealer", "Dealer: Cleo"),
    "up": Key("cards", "Up: 10♥"),
    "kitty": Key("cards", "Kitty: 9♣ Q♦ A♠"),
    "hand": Key("cards", "Hand Nora: K♠ J♣ A♦ 10♦ 9♥"),
    "holding": Key("cards", "Holding Nora: A♥ 9♣"),
    "discard": Key("cards", "Discard: 9♣"),
    "exchange": Key("cards", "Exchange: Bo gives A♥ to Nora"),
    "bids": Key("bids", "Bids: Nora passes, Ada orders alone"),
    "trick": Key("play", "Trick 1: Nora K♠, Ada 9♠, Bo A♠, Cleo Q♠ -> Bo"),
    "plays": Key("play", "Plays: Bo A♠, Cleo Q♠ -> Bo"),
    "tricks": Key("score", "Tricks: Nora & Bo 3"),
    "points": Key("score", "Points: Nora & Bo 1"),
    "score": Key("score", "Score: 7-4"),
    "winner": Key("other", "Winner: Nora & Bo"),
    "contract": Key("bids", "Contract: hearts by Nora alone"),
    "outcome": Key("other", "Outcome: Ada & Cleo win, euchred"),
    "remark": Key("other", "Remark: Bo void in hearts"),
    "penalty": Key("deal", "Penalty: Ada & Cleo 2 renege"),
    "misdeal": Key("deal", "Misdeal"),
    "farmer": Key("deal", "Farmer's hand: Ada"),
    "whatif": Key("other", "What-if after 5: Plays: Ada 9♥ | Trick 2: Nora A♥"),
    "unread": Key("deal", 'Unread play: "the text", "why it was not understood"'),
}
TAG_KEYS: Final = {"game": "title", "date": "date", "event": "event", "site": "site"}
# Besides white space: marks of byte order, direction and the end of file, which editors leave unseen.
SPACE: Final = r"\s\ufeff\u200b\u200e\u200f\u2060\x1a"
# Filled and hollow suit symbols, and the heart of a phone's keyboard.
SUIT_SIGNS: Final = "♠-♧❤"
# A log pasted from a list or a quoted mail has a mark before each line.
_MARGIN: Final = rf"[{SPACE}>]*+(?:[-*•]\s++)?"
_WORD: Final = re.compile(rf"{_MARGIN}(what[\s\-‐‑–]*if|farmer['’]?s?[\s\-]*hand|[^\W\d_]*)", re.IGNORECASE)
_IDLE: Final = re.compile(rf"{_MARGIN}(?:#|```|[-=_*~–—{SPACE}]*$)")
_HEAD: Final = re.compile(r"([^:：{]{0,80})[:：]")
_NUMBER_ONLY: Final = re.compile(r"\s*+#?\s*+\d*+\s*+[.:]?\s*+(?:[{#].*)?")
_NUMBERED: Final = re.compile(r"\s*+#?\s*+\d++\s*+(?:[:：{#].*)?")
# In "Game 3 - the decider", the dash does for a colon.
NUMBER_AND_DASH: Final = re.compile(r"\s*+(?P<name>#?\d++)\s*+[-–—](?=\s)")
# These keys start a game or a deal, so that a sentence such as "Game over" must not pass for one.
_FULL_FORM: Final = {
    "game": re.compile(rf"\s*[:：].*|{_NUMBERED.pattern}|{NUMBER_AND_DASH.pattern}.*"),
    "rules": re.compile(r"\s*[:：].*"),
    "players": re.compile(r"\s*[:：].*"),
    "deal": re.compile(rf"\s*[#\d:].*|{_NUMBER_ONLY.pattern}"),
}
# What people write for a key, though it does not look like it.
_MEANT: Final = {
    **dict.fromkeys(("up card", "up-card", "upcard", "turned", "turn up", "turn-up", "turned up"), "up"),
    **dict.fromkeys(("trump", "trumps", "maker", "caller"), "contract"),
    **dict.fromkeys(("bidding", "auction", "call", "calls"), "bids"),
    **dict.fromkeys(("variant", "options", "house rules", "target"), "rules"),
    **dict.fromkeys(("teams", "seats", "partners"), "players"),
}
NOTE: Final = "{"


class KeyedLine(NamedTuple):
    """`key` is one of KEYS, NOTE, or empty. `body` is where the rest starts; 0 if the key is a near miss."""

    number: int
    text: str
    key: str
    body: int
    key_column: int


def keyed_lines(lines: Iterable[tuple[int, str]]) -> Iterator[KeyedLine]:
    """Without blank lines and comments."""
    # What stands up to the colon settles the key, and a log has few such heads.
    heads: dict[str, tuple[str, int, int]] = {}
    for number, text in lines:
        if len(text) > limits.MAX_NOTATION_LINE:
            raise limits.line_too_long(number, limits.MAX_NOTATION_LINE)
        head = text[: text.find(":") + 1] or text
        if head in heads:
            yield tuple.__new__(KeyedLine, (number, text) + heads[head])
        elif text and (line := keyed_line(number, text)):
            if len(head) < 40 and len(heads) < 2000:
                heads[head] = line[2:]
            yield line


def keyed_line(number: int, text: str, start: int = 0) -> KeyedLine | None:
    """None for a blank line, a comment, a ruled line or a code fence."""
    found = _WORD.match(text, start)
    assert found
    key, body, column = _spelling(found[1]), found.end(), found.start(1) + 1
    if key in KEYS and (key not in _FULL_FORM or _FULL_FORM[key].fullmatch(text, body)):
        return KeyedLine(number, text, key, body, column)
    if not key and _IDLE.match(text, start):
        return None
    if not key and text.startswith("{", body):
        return KeyedLine(number, text, NOTE, body, column)
    if head := _HEAD.match(text, found.start(1)):
        return KeyedLine(number, text, _near_miss(head[1]), 0, column)
    opens_deal = _NUMBER_ONLY.fullmatch(text, body) and nearest_key(key[:20], 0.75) in ("deal", "misdeal")
    return KeyedLine(number, text, nearest_key(key[:20]) if opens_deal else "", 0, column)


def first_word(text: str) -> str:
    found = _WORD.match(text)
    return _spelling(found[1]) if found else ""


def written_key(text: str) -> str | None:
    """What stands before the colon, if there is one."""
    head = _HEAD.match(text)
    return head[1].strip() if head else None


@lru_cache(maxsize=256)
def _spelling(word: str) -> str:
    word = word.casefold()
    return "farmer" if word.startswith("farmer") else re.sub(r"\W", "", word)


def _near_miss(head: str) -> str:
    words = re.sub(r"[\d#]", " ", head.casefold()).split()
    if len(words) > 1 and (named := nearest_key(words[0], 0.75)) in ("hand", "holding"):
        return named
    return nearest_key(" ".join(words), 0.75)


@lru_cache(maxsize=1024)
def nearest_key(word: str, cutoff: float = 0) -> str:
    """Empty if none is as like it as `cutoff`."""
    return _MEANT.get(word) or "".join(difflib.get_close_matches(word, KEYS, 1, cutoff))


def key_text(key: str) -> str:
    """The key as the manual writes it."""
    return re.split(r":| (?!hand)", KEYS[key].example)[0]
