"""Cut a line into words, and say what each word is at a table of given players."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias, TypeVar

from lark import Lark

from euchre_logs.formats.grammars import load_parser
from euchre_logs.formats.notation.escapes import QUOTED, unquote
from euchre_logs.formats.notation.keys import KEYS, SPACE, SUIT_SIGNS
from euchre_logs.model.cards import JOKER, RANKS, SUIT_SYMBOLS, SUITS, UNKNOWN

# A kind and a value. The kinds are the grammar's terminals, and these, which the lexer deals with:
# NOTE, COMMENT, QUOTED, BOWER, PHRASE (may start a name of several words), and WORD (anything else).
Meaning: TypeAlias = tuple[str, Any]

_DASHES: Final = r"\-‐‑‒–—−"
_STOPS: Final = rf'{SPACE},;:：，、{{}}"“”„«»&/|=>→⇒⟶➔➡{SUIT_SIGNS}()\[\]'
_RANK: Final = r"(?:10|[Kk][Nn]|[2-9TJQKAEDtjqkaed?])"
_SUIT: Final = rf"[{SUIT_SIGNS}][\ufe0e\ufe0f]?+"
_TOKEN: Final = "|".join(
    (
        r"[,:]",
        # A mark stuck to a card ("A♥?") stays in its word, so that it is not taken for another card.
        rf"{_RANK}(?:{_SUIT}|[^\S\n]{_SUIT}(?!{_RANK}))(?:[?!]++(?![{SUIT_SIGNS}]))?",
        rf"[{_DASHES}+#]?[0-9]++(?![^{_STOPS}{_DASHES}.])",
        rf"[0-9]++(?=[Nn][Tt](?![^{_STOPS}.]))",
        rf"[^{_STOPS}{_DASHES}#$](?:[^{_STOPS}{_DASHES}]++|[{_DASHES}](?![{_DASHES}]?>))*+",
        rf"{_SUIT}(?:{_RANK}(?![^{_STOPS}{_DASHES}.]))?",
        rf"[{_DASHES}=]{{1,2}}>",
        # Like a quote, a note never starts at an escaped brace: trying each of them would be quadratic.
        r"(?<!\\)\{(?:[^{}\\]|\\.)*+\}",
        QUOTED,
        r"(?<=\s)#(?:\s.*|$)",
        rf"[^{SPACE}]",
    )
)
split_words: Final = re.compile(f"({_TOKEN})[{SPACE}]*+").findall

_PLAIN: Final = str.maketrans(
    {
        **dict(zip("♤♡❤♢♧：，、", "♠♥♥♦♣:,,", strict=True)),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("‘’ʼ´`", "'"),
        **dict.fromkeys("\ufe0e\ufe0f\xad", None),
    }
)
_CACHED_WORDS: Final = 2000
_LONGEST_CACHED: Final = 40
_Result = TypeVar("_Result")


def _card_spellings() -> dict[str, str]:
    ranks = {rank.lower(): rank for rank in RANKS + "?"} | {"10": "T"}
    swedish = {"e": "A", "d": "Q", "kn": "J"}
    cards = {"joker": JOKER, "benny": JOKER} | {f"{word}?": f"{rank}?" for word, rank in ranks.items()}
    for suit in SUITS:
        cards |= {word + suit.lower(): rank + suit for word, rank in ranks.items()}
        for word, rank in (ranks | swedish).items():
            cards[word + SUIT_SYMBOLS[suit]] = cards[SUIT_SYMBOLS[suit] + word] = rank + suit
    return cards


_CARDS: Final = _card_spellings()
_SUIT_OF: Final = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | {s.lower(): s for s in SUITS}


def _remembered(function: Callable[[str], _Result]) -> Callable[[str], _Result]:
    """Cache what `function` gives for short texts. Long ones are rare, and would hold memory."""
    cached = lru_cache(maxsize=_CACHED_WORDS)(function)
    return lambda text: cached(text) if len(text) < _LONGEST_CACHED else function(text)


@_remembered
def fold(word: str) -> str:
    """The form in which words are compared: no letter case, one kind of dash, no full stop at the end."""
    plain = unicodedata.normalize("NFC", "".join(word.split()).casefold()).translate(_PLAIN)
    return plain.replace("ı", "i").replace("i̇", "i").removesuffix(".") or plain


@_remembered
def name_key(name: str) -> tuple[str, ...]:
    return tuple(map(fold, split_words(name)))


def notation_parser() -> Lark:
    return load_parser("notation.lark", lexer="basic", propagate_positions=True)


@cache
def _vocabulary() -> re.Pattern[str]:
    """The grammar's words. A key counts only at the start of a line, unless the grammar reuses it."""
    keys_only = {key.upper() for key in KEYS} - {"UP", "KITTY", "BIDS"}
    terminals = (each for each in notation_parser().terminals if each.name not in keys_only)
    return re.compile("|".join(f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in terminals))


@_remembered
def plain_meaning(word: str) -> Meaning:
    """What a word is where no player has it as a name."""
    if len(word) > 1 and word[0] in '{$"“”„«»':
        return ("NOTE", word[1:-1]) if word[0] == "{" else ("QUOTED", unquote(word))
    if word.startswith("#") and not word[1:2].strip():
        return "COMMENT", None
    folded = fold(word)
    if folded in _CARDS:
        return "CARD", _CARDS[folded]
    if folded in ("r", "l"):
        return "BOWER", folded
    if re.fullmatch("[-+#]?[0-9]{1,9}", folded):
        return "NEGATIVE" if folded[0] == "-" else "NUMBER", int(folded.lstrip("#"))
    found = _vocabulary().fullmatch(folded)
    kind = str(found.lastgroup) if found else "WORD"
    return kind, _SUIT_OF[folded[0]] if kind == "SUIT" else UNKNOWN if kind == "UNKNOWN" else folded


class Lexicon(dict[str, Meaning]):
    """The meaning of each word, remembered. A name wins over the grammar's words, unless it was `quoted`."""

    def __init__(self, players: tuple[str, ...], quoted: Iterable[str] = ()) -> None:
        self.players = players
        self._quoted = frozenset(quoted)
        keys = self.keys_of_names = [name_key(name) for name in players]
        # Names that differ only in letter case must be written exactly.
        self._names = {key: name for key, name in zip(keys, players, strict=True) if keys.count(key) == 1}
        self._phrase_starts = {
            key[0]
            for key, name in self._names.items()
            if len(key) > 1 and (name not in self._quoted or plain_meaning(key[0])[0] == "WORD")
        }
        self._phrase_lengths = sorted({len(key) for key in keys if len(key) > 1}, reverse=True)

    def __missing__(self, word: str) -> Meaning:
        starts_phrase = self._phrase_starts and fold(word) in self._phrase_starts
        meaning = ("PHRASE", word) if starts_phrase else self.alone(word)
        if len(self) < _CACHED_WORDS and len(word) < _LONGEST_CACHED:
            self[word] = meaning
        return meaning

    def alone(self, word: str) -> Meaning:
        """The meaning of a word that is not part of a longer name."""
        kind, value = meaning = plain_meaning(word)
        if kind == "QUOTED":
            name = value if value in self.players else self._names.get(name_key(value))
        else:
            name = self._names.get((fold(word),))
            if name in self._quoted and kind != "WORD":
                name = None
        return meaning if name is None else ("NAME", name)

    def phrase_at(self, words: list[str], index: int) -> tuple[Meaning, int]:
        """The longest name that starts at a word, or else the word alone; and how many words it takes."""
        for length in self._phrase_lengths:
            phrase = words[index : index + length]
            if len(phrase) > 1 and (name := self._names.get(tuple(map(fold, phrase)))) is not None:
                return ("NAME", name), len(phrase)
        return self.alone(words[index]), 1
