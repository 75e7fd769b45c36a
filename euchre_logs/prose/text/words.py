"""Cut a stretch of text into words, signs and scores."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d\u2060])*"
_HANDLE = r"[^\W\d_]{2,20}(?:(?:_[^\W_]{1,20}){1,3}\d*|(?<=\w{3})\d{2,4}\b)"  # dana_k, marge55
_SYMBOL = "[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
_FRACTION = r"\b0\.\d+"  # a chance or an average, never a score
# Within a word: an apostrophe, the colon of an ending ("10:an"), or a hyphen that breaks it over two lines.
_JOINT = r"(?:['’ʼ]|:(?=[a-zà-ÿ])|[-‐][ \t]*\n[ \t>]*(?=[a-zà-ÿ]))"
_PIECE = re.compile(
    rf"""(?P<skip>https?://\S+|</?[a-z]{{1,8}}>|\[/?[a-z]{{1,8}}\]|{_FRACTION})
    |(?P<tag>[(\[](?:[Cc]ard_)?(?:10|[2-9AKQJT])-[SHDC][)\]]|\[(?:10|[2-9AKQJT])[SHDC]\])
    |(?P<pair>(?<![\d:.–-])\d{{1,2}}(?:[ ]?[-–—−‑][ ]?\d{{1,2}}){{1,2}}(?![\w♠♥♦♣]|[-–]\d))
    |(?P<symbol>{_SYMBOL}(?::[a-zà-ÿ]{{1,6}}\b)?)
    |(?P<word>(?:{_HANDLE}|\d*{_LETTERS})(?:\d\b|{_JOINT}{_LETTERS})*(?:(?<=s)['’](?=[ ]))?
        |\d+(?::[a-zà-ÿ]+|\.(?=[ ][a-zà-ÿ])(?<=\b[1-5]\.))?)
    |(?P<mark>[-=]+>|--+|(?<=\s)[-‐](?=\s)|\.\.\.|[,;:()\[\]–—&/→=|…+]|[\U0001f300-\U0001faff]+)""",
    re.VERBOSE,
)
_INVISIBLE = re.compile(r"[-‐][ \t]*\n[ \t>]*|[\u00ad\u200b-\u200d\u2060\ufe0e\ufe0f]")
_FIRST_EMOJI = "\U0001f300"


class Word(NamedTuple):
    """`shape` is word, symbol, tag (a forum's card), pair (a score) or mark. `key` is for look-up."""

    shape: str
    text: str
    key: str
    start: int
    end: int


def cut_words(text: str, start: int, end: int) -> Iterator[Word]:
    for piece in _PIECE.finditer(text, start, end):
        if piece.lastgroup and piece.lastgroup != "skip":
            plain = piece.group()
            if not plain.isascii() or "\n" in plain:
                plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", plain))
                plain = plain.replace("’", "'").replace("ʼ", "'")
            key = "–" if plain[0] >= _FIRST_EMOJI else plain.lower()  # in a chat it does the work of a dash
            yield Word(piece.lastgroup, plain, key, piece.start(), piece.end())


def cut_ending(word: str) -> tuple[str, str]:
    """Part a word from an ending that a sign sets off: "Ada's", "P2:lle"."""
    stem = re.split("[':]", word)[0]
    return stem, word[len(stem) :]
