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
# A meaning, and the offsets in its chunk at which the word starts and ends.
Word: TypeAlias = tuple[str, Any, int, int]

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
_WORD: Final = re.compile(_TOKEN)
split_words: Final = _WORD.findall
# From here on a word may hold a space: a note, a quote, a comment, or a suit set apart from its rank.
# One class of characters leads the pattern, which makes the search quick.
_SPACED_WORD: Final = re.compile(rf'[{{"“”„«»#{SUIT_SIGNS}](?:(?<![{SUIT_SIGNS}])|(?<= .))')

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


def split_chunks(text: str) -> list[str]:
    """Cut at the spaces that no word can span. A chunk, such as "J♦,", comes back often in a log."""
    spaced = _SPACED_WORD.search(text)
    return text.split(" ", text.count(" ", 0, max(spaced.start() - 1, 0)) if spaced else -1)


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


@_remembered
def _plain_words(chunk: str) -> tuple[tuple[Word, ...], frozenset[str]]:
    """A chunk's words where none is a name, and the folded words with which a name in it would start."""
    written = list(_WORD.finditer(chunk))
    words = tuple((*plain_meaning(each[0]), *each.span()) for each in written)
    unquoted = [name_key(value)[:1] for kind, value, _, _ in words if kind == "QUOTED"]
    return words, frozenset(fold(each[0]) for each in written).union(*(key or ("",) for key in unquoted))


class WordCache(dict[str, tuple[Word, ...]]):
    """The words of each chunk, remembered. A name wins over the grammar's words, unless it was `quoted`."""

    def __init__(self, players: tuple[str, ...], quoted: Iterable[str] = ()) -> None:
        self.players = players
        self._quoted = frozenset(quoted)
        keys = self.keys_of_names = [name_key(name) for name in players]
        # Names that differ only in letter case must be written exactly.
        self._names = {key: name for key, name in zip(keys, players, strict=True) if keys.count(key) == 1}
        self._name_starts = {key[0] if key else "" for key in keys}
        self._phrase_starts = {
            key[0]
            for key, name in self._names.items()
            if len(key) > 1 and (name not in self._quoted or plain_meaning(key[0])[0] == "WORD")
        }
        self.phrase_lengths = sorted({len(key) for key in keys if len(key) > 1}, reverse=True)

    def __missing__(self, chunk: str) -> tuple[Word, ...]:
        words, folded = _plain_words(chunk)
        if not folded.isdisjoint(self._name_starts):
            words = tuple((*self._meaning(chunk[start:end]), start, end) for _, _, start, end in words)
        if len(self) < _CACHED_WORDS and len(chunk) < _LONGEST_CACHED:
            self[chunk] = words
        return words

    def _meaning(self, word: str) -> Meaning:
        return ("PHRASE", word) if fold(word) in self._phrase_starts else self._alone(word)

    def _alone(self, word: str) -> Meaning:
        """The meaning of a word that is not part of a longer name."""
        kind, value = meaning = plain_meaning(word)
        if kind == "QUOTED":
            name = value if value in self.players else self._names.get(name_key(value))
        else:
            name = self._names.get((fold(word),))
            if name in self._quoted and kind != "WORD":
                name = None
        return meaning if name is None else ("NAME", name)

    def phrase(self, words: list[str]) -> tuple[Meaning, int]:
        """The longest name that `words` start with, or else the first alone; and how many words it takes."""
        for length in self.phrase_lengths:
            if length <= len(words) and (name := self._names.get(tuple(map(fold, words[:length])))):
                return ("NAME", name), length
        return self._alone(words[0]), 1
