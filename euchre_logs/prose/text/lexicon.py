"""A language as data: its words by meaning, and how they inflect. The format is in docs/prose.md."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from euchre_logs.model.errors import UnreadableError
from euchre_logs.prose.text.words import Word

Flags: TypeAlias = frozenset[str]

NO_FLAGS: Flags = frozenset()
VERB_SIGN, NOUN_SIGN, GAP, OPENING = "~", "+", "..", "^"
FOLDER = Path(__file__).parent.parent / "lexicons"
_SIGNS = {"COMMA": ",", "SLASH": "/"}
_LONGEST_GAP = 5
_LONGEST_WORD = 40
_REMEMBERED = 50_000  # words


class Meaning(NamedTuple):
    kind: str
    value: str = ""
    flags: Flags = NO_FLAGS


class Match(NamedTuple):
    """What the words at `positions` may mean together."""

    meanings: list[Meaning]
    positions: tuple[int, ...]


class _Entry(NamedTuple):
    rest: tuple[tuple[str, ...], ...]
    meaning: Meaning
    opening: bool


@dataclass(frozen=True)
class Inflection:
    """`changes` turn a listed word into its other stems; `endings` give the flags that each one adds."""

    changes: tuple[tuple[re.Pattern[str], str], ...]
    endings: dict[str, Flags]
    harmony: dict[int, int]

    def stems(self, word: str) -> set[str]:
        stems = {word}
        for pattern, replacement in self.changes:
            stems |= {pattern.sub(replacement, stem) for stem in stems}
        return stems

    def splits(self, word: str) -> Iterator[tuple[str, Flags]]:
        """Each stem that the word may have, the longest first."""
        plain = word.translate(self.harmony)
        for cut in range(min(len(word), _LONGEST_WORD), 0, -1):
            if (flags := self.endings.get(plain[cut:])) is not None:
                yield word[:cut], flags


class Lexicon:
    def __init__(self, code: str, data: dict[str, Any]) -> None:
        self.code = code
        self.name: str = data["name"]
        self.hints: dict[str, str] = data["hints"]
        self.rank_letters: dict[str, str] = data["rank_letters"]
        self.compass: list[str] = data["compass"]
        self.compass_letters: list[str] = data["compass_letters"]
        self.classes: dict[str, str] = data["classes"]
        self.contexts: dict[str, str] = data["contexts"]
        self.speaker: str = data["speaker"]
        self.listener: str = data["listener"]
        self.compound_starts: list[str] = data["compound_starts"].split()
        self.common = frozenset(data["common"].split())
        self.ordinal_endings: list[str] = data["ordinal_endings"].split()
        self._contractions: dict[str, str] = data.get("contractions", {})
        harmony = str.maketrans(*data.get("harmony", ["", ""]))
        self.names = _inflection(data["names"], harmony)
        self._inflections = {
            VERB_SIGN: _inflection(data["verbs"], harmony),
            NOUN_SIGN: _inflection(data["nouns"], harmony),
        }
        self._entries: dict[str, dict[str, list[_Entry]]] = {}  # by their first part, then their second or ""
        self._stems: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._listed: set[str] = set()
        self.forms = lru_cache(_REMEMBERED)(self._forms)
        self.meanings = lru_cache(_REMEMBERED)(self._meanings)
        for key, entries in data["words"].items():
            head, *flags = key.split()
            kind, _, value = head.partition("=")
            for entry in entries.split(","):
                self._add(entry.split(), Meaning(kind, value, frozenset(flags)))

    def _add(self, parts: list[str], meaning: Meaning) -> None:
        if not parts:
            return
        opening = parts[0] == OPENING
        first, *rest = (tuple(_SIGNS.get(word, word) for word in part.split("/")) for part in parts[opening:])
        for word in {word for choices in (first, *rest) for word in choices} - self._listed:
            self._listed.add(word)
            if len(word) > 1 and word[-1] in self._inflections:
                for stem in self._inflections[word[-1]].stems(word[:-1]):
                    self._stems[word[-1], stem].add(word)
        for word in first:
            for second in rest[0] if rest else ("",):
                entries = self._entries.setdefault(word, {}).setdefault(second, [])
                entries.append(_Entry(tuple(rest), meaning, opening))

    def expand(self, words: Sequence[Word]) -> Iterator[Word]:
        """The words, with contractions such as "didn't" written out."""
        for word in words:
            if ending := next((end for end in self._contractions if word.key.endswith(end, 1)), ""):
                size, full = len(word.key) - len(ending), self._contractions[ending]
                yield word._replace(text=word.text[:size], key=word.key[:size], end=word.start + size)
                yield word._replace(text=full, key=full, start=word.start + size)
            else:
                yield word

    def _forms(self, word: str) -> dict[str, tuple[int, Flags]]:
        """The listed words that this may be a form of, each with the stem's length and the ending's flags."""
        forms = {word: (len(word) + 1, NO_FLAGS)}
        for sign, inflection in self._inflections.items():
            for stem, flags in inflection.splits(word):
                for listed in sorted(self._stems.get((sign, stem), ())):
                    forms.setdefault(listed, (len(stem), flags))
        return forms

    def _meanings(self, word: str) -> list[Meaning]:
        """What a word means by itself."""
        found = self.match([Word("mark", "", "", 0, 0), Word("word", word, word, 0, 0)], 1)
        return found.meanings if found else []

    def case(self, ending: str) -> Flags:
        """What an ending after a name or a sign says."""
        plain = ending.translate(self.names.harmony)
        return self.names.endings.get(plain) or self.names.endings.get(plain[1:], NO_FLAGS)

    def compound(self, word: str) -> tuple[Meaning, Meaning] | None:
        """The two halves of a card written as one word, suit or size first."""
        for start in self.compound_starts:
            if word.startswith(start):
                for last in self.meanings(word[len(start) :]):
                    if last.kind in ("RANK", "SUIT", "CARD", "NUM"):
                        return self.meanings(start)[-1], last
        return None

    def match(self, words: Sequence[Word], at: int) -> Match | None:
        """The entries that cover most words from `at`; of those, the closest and with the longest stem.

        A verb listed in one form keeps the senses of its stem as well.
        """
        found = sorted(self._candidates(words, at), key=lambda each: each[:2], reverse=True)
        if not found:
            return None
        cover, length, positions, _ = found[0]
        rivals = [(size, meaning) for covered, size, _, meaning in found if covered == cover]
        meanings = [meaning for size, meaning in rivals if size == length]
        if length > len(words[at].key) and any(meaning.kind == "VERB" for meaning in meanings):
            stems = [(size, meaning) for size, meaning in rivals if size < length]
            meanings += [meaning for size, meaning in stems if size == stems[0][0] and meaning.kind == "VERB"]
        return Match(meanings, positions)

    def _candidates(
        self, words: Sequence[Word], at: int
    ) -> Iterator[tuple[tuple[int, int], int, tuple[int, ...], Meaning]]:
        seconds = ("", GAP, *(self.forms(words[at + 1].key) if at + 1 < len(words) else ()))
        for listed, (length, flags) in self.forms(words[at].key).items():
            entries = self._entries.get(listed)
            for entry in [each for second in seconds for each in entries.get(second, ())] if entries else ():
                if not (entry.opening and at) and (covered := self._cover(entry, words, at)):
                    positions, more_flags = covered
                    kind, value, own_flags = entry.meaning
                    meaning = Meaning(kind, value, own_flags | flags | more_flags)
                    yield (len(positions) * 2 + entry.opening, -positions[-1]), length, positions, meaning

    def _cover(self, entry: _Entry, words: Sequence[Word], at: int) -> tuple[tuple[int, ...], Flags] | None:
        positions, flags, reach = [at], NO_FLAGS, 1
        for choices in entry.rest:
            if choices == (GAP,):
                reach = _LONGEST_GAP + 1
                continue
            for position in range(positions[-1] + 1, min(positions[-1] + 1 + reach, len(words))):
                forms = self.forms(words[position].key)
                if listed := next((choice for choice in choices if choice in forms), None):
                    positions.append(position)
                    flags |= forms[listed][1]
                    break
                if reach > 1 and any(each.kind == "LINK" for each in self.meanings(words[position].key)):
                    return None
            else:
                return None
            reach = 1
        return tuple(positions), flags


def _inflection(table: dict[str, Any], harmony: dict[int, int]) -> Inflection:
    """Each group of `endings` is a row of slots, and an ending is one choice from each slot."""
    endings: dict[str, Flags] = {}
    for slots in table["endings"]:
        for choices in product(*([choice.partition("=") for choice in slot.split()] for slot in slots)):
            ending = "".join(text.strip("-") for text, _, _ in choices)
            endings.setdefault(ending, frozenset(flag for _, _, flag in choices if flag))
    changes = tuple((re.compile(pattern), replacement) for pattern, replacement in table.get("stems", ()))
    return Inflection(changes, endings, harmony)


@cache
def _data(code: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{code}.toml").read_text(encoding="utf-8"))


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("??.toml"))


@cache
def load_lexicon(code: str) -> Lexicon:
    """A language's lexicon, with the signs, loan words and rules of context that all languages share."""
    if code not in languages():
        raise UnreadableError(f'there is no lexicon for "{code}"; the languages are {", ".join(languages())}')
    own, shared = _data(code), _data("shared")
    words = _merged(own["words"], shared["words"], own["words"] | shared["words"], ",")
    contexts = _merged(own["contexts"], shared["contexts"], shared["contexts"] | own["contexts"], "\n")
    return Lexicon(code, shared | own | {"words": words, "contexts": contexts})


def _merged(own: dict[str, str], shared: dict[str, str], keys: Iterable[str], joint: str) -> dict[str, str]:
    return {key: own.get(key, "") + joint + shared.get(key, "") for key in keys}


@cache
def abbreviations() -> frozenset[str]:
    """Those of every language, since sentences are cut before the language is known."""
    return frozenset(word for code in languages() for word in _data(code)["abbreviations"].split())


def detect_language(words: Sequence[str]) -> str:
    """The language whose commonest words and suits are most used; English where none is."""
    common = {code: set(_data(code)["common"].split()) for code in languages()}
    suits = {code: tuple(_data(code)["compound_starts"].split()) for code in common}

    def uses(code: str) -> tuple[int, bool]:
        return sum(word in common[code] or word.startswith(suits[code]) for word in words), code == "en"

    return max(common, key=uses)
