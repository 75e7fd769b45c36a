"""Tell the notation from prose, which may also hold "Dealer: North", and a typo from another manner."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.evidence import has_game_word
from euchre_logs.formats.notation.keys import KEYS, NOTE, SUIT_SIGNS, TAG_KEYS, KeyedLine, keyed_line
from euchre_logs.model.events import Unread
from euchre_logs.model.records import Game
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS

_LINES_SEEN: Final = 120
_START_SEEN: Final = 300
_LONG_LINE: Final = 80
_TITLE_LINES: Final = 4
_SURE_TRICKS: Final = 10
# Keys that prose seldom has.
_OWN_KEYS: Final = frozenset(
    ("players", "rules", "bids", "up", "hand", "trick", "tricks", "exchange", "penalty", "tag", "unread")
)
_ASIDE: Final = re.compile(r'\{[^}]*\}?|"[^"]*"?|\s#\s.*')
_CARD: Final = re.compile(
    rf"(?<!\w)(?:(?:10|kn|[2-9tjqkaed])\s?[{SUIT_SIGNS}]|(?:10|[2-9tjqka])[shdc]\b|[{SUIT_SIGNS}]\ufe0f?\w"
    r"|joker|benny|[rl]\b)|\?"
)
_WINNER_ONLY: Final = re.compile(r"\s*(?:[-–=]+>|→|won\s+by\s[^.,]*$)")
_NARRATION: Final = re.compile(
    r"\b(?:leads?|led|play(?:s|ed)?|follow(?:s|ed)?|trump(?:s|ed)|ruff(?:s|ed)?|takes?|took|discards|throws"
    r"|with|from|(?:ace|king|queen|jack|ten|nine|10|9|[akqj]) of|wins (?:it|the))\b|\((?!\W)|\. \w+ \w"
)
# A suit sign after what is no rank, or a rank before what is no suit: "1O♥", "11H", "Qx".
_MISWRITTEN_CARD: Final = re.compile(rf"\w{{1,2}}[{SUIT_SIGNS}]|\d\w?[shdc]|(?:10|[9tjqka])[^\W\d]")
_WORDS: Final = ("passes", "orders", "calls", "alone", "spades", "hearts", "diamonds", "clubs")
_ALIKE: Final = 0.72


def is_typo(unread: Unread, line: str, game: Game) -> bool:
    """Whether the word at fault is nearly, but not quite, a key, a player, a rule, a bid or a card."""
    if (keyed := keyed_line(0, line)) and keyed.key == "unread":
        return True  # the notation's own statement, which keeps what another reader did not understand
    if not (unread.syntax and unread.span):
        # Below its first line, the reader warns only of what follows from an earlier error.
        return bool(unread.span and game.span and unread.span.line >= game.span.line)
    word = line[unread.span.column - 1 : unread.span.end_column - 1].casefold().rstrip("0123456789 ")
    players = [name.casefold() for name in game.players]
    if any(_is_slip_of(word, name) for name in players):
        return True
    nearest = get_close_matches(word[:60], [*KEYS, *_WORDS, *OPTIONS, *PRESETS, *players], 1, _ALIKE)
    # A word that is cut short or drawn out, such as "order" or "dealer is", is how people jot.
    if nearest and " " not in word and not nearest[0].startswith(word) and not word.startswith(nearest[0]):
        return not (word.isalpha() and has_game_word(word))
    return bool(_MISWRITTEN_CARD.fullmatch(word)) and not _CARD.fullmatch(word)


def _is_slip_of(word: str, name: str) -> bool:
    """One wrong letter, or letters out of order: a short name is too unlike its slips by any ratio."""
    if word == name or len(word) != len(name) or len(word) < 2:
        return False
    return sorted(word) == sorted(name) or sum(map(str.__ne__, word, name)) == 1


def opens_game(lines: Iterable[str]) -> bool:
    """Whether the first statement among the lines starts a game or a deal."""
    first = next(filter(None, (keyed_line(0, text) for text in lines)), None)
    return first is not None and first.key in ("game", "players", "rules", "deal")


def is_notation(source: Source) -> bool:
    """Weigh the statements against the other lines, of which a few at the top may be a title."""
    starts = (keyed_line(number, text[:_START_SEEN].casefold()) for number, text in source.lines())
    seen: Counter[str] = Counter()
    keys: set[str] = set()
    wordy_names: list[str] = []
    for line in islice((line for line in starts if line and line.key != NOTE), _LINES_SEEN):
        if line.key == "players":
            wordy_names = _wordy_names(line)
        kind = _kind(line, wordy_names)
        if kind in ("other", "telling") and not keys:
            seen["above"] += 1
            if kind == "other" and seen["above"] <= _TITLE_LINES:
                continue
        seen[kind] += 1
        if kind in ("statement", "own", "trick"):
            keys.add(line.key)
        if seen["trick"] == _SURE_TRICKS and not seen["telling"] + seen["other"]:
            return True
    # Where the play is told in sentences, a few lines of the notation above it make no difference.
    if seen["telling"] > seen["trick"] + (2 if {"players", "bids"} <= keys else 0):
        return False
    own, others = seen["own"] + seen["trick"], seen["other"] + seen["telling"]
    return seen["statement"] + 2 * own + min(own, others) > 2 * others


def _wordy_names(players: KeyedLine) -> list[str]:
    """Such as "Dr. Lee" or "Al Ruff", which would make a plain trick look like a sentence."""
    names = map(str.strip, re.split("[:,;]", players.text[players.body :]))
    return [name for name in names if len(name) > 3 and ("." in name or _NARRATION.search(name))]


def _kind(line: KeyedLine, wordy_names: list[str]) -> str:
    text = _ASIDE.sub("", line.text[line.body :])
    for name in wordy_names:
        text = text.replace(name, "name")
    before_colon, colon, after = text.partition(":")
    if line.key and not line.body:
        return "near miss"
    if line.key == "trick" and colon and len(before_colon.split()) < 3:
        is_told = _NARRATION.search(after) or (
            len(after.split()) > 1 and not _CARD.search(after) and not _WINNER_ONLY.match(after)
        )
        return "telling" if is_told else "trick"
    if line.key in ("deal", "misdeal", *TAG_KEYS) and len(before_colon.split()) < 2:
        return "statement"
    if (
        line.key
        and colon
        and len(before_colon.split()) < 4
        and not (line.key == "hand" and before_colon.strip().isdigit())
    ):
        return "own" if line.key in _OWN_KEYS else "statement"
    is_sentence = len(text.split()) > 3 and _NARRATION.search(text) and _CARD.search(text)
    return "telling" if is_sentence or len(text) > _LONG_LINE or len(_CARD.findall(text)) > 3 else "other"
