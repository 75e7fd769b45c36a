"""Write a new value in the manner of an old word: from the same row of spellings.toml, in the same case."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple


class Row(NamedTuple):
    """One way of writing each value of a kind. Rows of one grammatical `form` may stand side by side."""

    form: str
    words: Mapping[str, Sequence[str]]

    def holds(self, word: str, value: str) -> bool:
        return word.casefold() in map(str.casefold, self.words.get(value, ()))


class Spellings:
    """The ways of writing one kind of value: ranks, suits, numbers, or the players of a game."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = list(rows)

    def pattern(self, *values: str) -> str:
        """Matches any spelling of the values, the longest first."""
        words = {word for row in self._rows for value in values for word in row.words.get(value, ())}
        return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)"

    def forms(self, word: str, value: str) -> list[str]:
        return [row.form for row in self._rows if row.holds(word, value)]

    def respell(self, word: str, old: str, new: str, habits: Counter[str] | None = None) -> str | None:
        """`word`, which means `old`, made to mean `new`. `habits` counts the record's words of this kind."""
        habits = habits or Counter()
        used = Counter(each.casefold() for each in habits.elements())
        # A letter or digit shows no grammar, so any word that the record uses may replace it.
        forms = self.forms(word, old)
        related = [row for row in self._rows if row.form in forms or "plain" in forms]
        choices = [
            (row, each)
            for row in related
            for each in row.words.get(new, ())
            if row.holds(word, old) or used[each.casefold()]
        ]

        def fitness(choice: tuple[Row, str]) -> tuple[bool, int, int]:
            row, each = choice
            times = used[each.casefold()]
            row_times = sum(used[other.casefold()] for words in row.words.values() for other in words)
            return bool(times) and row.holds(word, old), times, row_times

        if not choices:
            return None
        row, chosen = max(choices, key=fitness)
        is_as_listed = word in row.words.get(old, ()) and has_case(word) and not habits
        return chosen if is_as_listed else _in_habitual_case(chosen, word, habits)


def _in_habitual_case(word: str, old: str, habits: Counter[str]) -> str:
    """The case of the old word; but signs have habits of their own, as in "hj kn" beside "hj D"."""
    cased = [each for each, _ in habits.most_common() if has_case(each)]
    like_old = in_case_of(old if has_case(old) else next(iter(cased), old), word)
    if not is_sign(old) or habits[like_old]:
        return like_old
    return next((each for each in cased if each.casefold() == word.casefold()), like_old)


def is_sign(word: str) -> bool:
    """Such as "Q", "10", "Kn" or "hj"."""
    return len(word) <= 2


def has_case(word: str) -> bool:
    return word.lower() != word.upper()


def in_case_of(model: str, word: str) -> str:
    if model.islower():
        return word.lower()
    if model.isupper() and len(model) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


@cache
def tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("spellings.toml").read_text(encoding="utf-8"))


def split_row(row: str) -> list[str]:
    return [cell.strip() for cell in row.split(",")]


@cache
def spellings_of(kind: str) -> Spellings:
    """Those of "ranks", "suits" or "numbers"."""
    table = tables()[kind]
    values = split_row(table["values"])
    return Spellings(
        Row(
            form,
            {value: cell.split("/") for value, cell in zip(values, split_row(row), strict=False) if cell},
        )
        for form, rows in table["rows"].items()
        for row in rows
    )
