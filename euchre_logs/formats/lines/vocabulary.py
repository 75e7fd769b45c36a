"""Look up the words of words.toml, and the names of the house rules."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from euchre_logs.rules.ruleset import OPTIONS


class WordMeaning(NamedTuple):
    kind: str
    value: str = ""


# The choices for each word after the first, and what the whole means.
_Phrase = tuple[list[tuple[str, ...]], WordMeaning]


class Vocabulary:
    """Words are given in lower case. A `weak` word may as well be a name."""

    def __init__(self, entries: Sequence[tuple[str, WordMeaning]]) -> None:
        self.weak: dict[str, WordMeaning] = {}
        self._phrases: dict[str, list[_Phrase]] = defaultdict(list)
        for entry, meaning in entries:
            if entry.endswith("?"):
                self.weak.setdefault(entry[:-1], meaning)
                continue
            firsts, *rest = (tuple(choices.split("/")) for choices in entry.split())
            for first in firsts:
                self._phrases[first].append((rest, meaning))
        self._starting = lru_cache(maxsize=4096)(self._phrases_starting)

    def match(self, words: Sequence[str], at: int = 0) -> tuple[int, WordMeaning] | None:
        """The longest entry that starts at a word: how many words it has, and its meaning."""
        for rest, meaning in self._starting(words[at]):
            end = at + 1 + len(rest)
            if not rest or (end <= len(words) and all(map(_fits, words[at + 1 : end], rest))):
                return end - at, meaning
        return None

    def meaning(self, word: str) -> WordMeaning | None:
        found = self.match([word])
        return found[1] if found else None

    def _phrases_starting(self, word: str) -> list[_Phrase]:
        keys = [word, *(f"{word[:size]}*" for size in range(min(len(word), 20), 2, -1))]
        phrases = [phrase for key in keys for phrase in self._phrases.get(key, ())]
        return sorted(phrases, key=lambda phrase: -len(phrase[0]))


@lru_cache(maxsize=4096)
def _fits(word: str, choices: tuple[str, ...]) -> bool:
    return word in choices or any(each[-1] == "*" and word.startswith(each[:-1]) for each in choices)


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


@cache
def vocabulary(language: str = "english") -> Vocabulary:
    entries = [
        (entry.strip(), WordMeaning(*key.split("=")))
        for table in dict.fromkeys((language, "signs", "english"))
        for key, text in _tables()[table].items()
        for entry in text.split(",")
    ]
    switches = [name for name, option in OPTIONS.items() if "-" in name and option.default is False]
    rules = [(name.replace("-", " "), WordMeaning("RULE", name)) for name in switches]
    return Vocabulary([*entries, *rules, ("no loners", WordMeaning("RULE", "no-loners"))])


def vocabulary_for(text: str) -> Vocabulary:
    """That of the language with most words in the text that English lacks. One such word may be a name."""
    words = {word for word in re.findall(r"[^\W\d_]{3,}", text.casefold()) if not vocabulary().meaning(word)}
    languages = [name for name in _tables() if name not in ("signs", "english")]
    known = {name: sum(bool(vocabulary(name).meaning(word)) for word in words) for name in languages}
    best = max(known, key=known.__getitem__)
    return vocabulary(best) if known[best] > 1 else vocabulary()
