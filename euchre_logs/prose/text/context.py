"""Settle, from its neighbours, what an ambiguous token is. The rules are data: see lexicons/shared.toml."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeAlias

from euchre_logs.prose.text.lexicon import NO_FLAGS, Lexicon
from euchre_logs.prose.text.tokens import Token

# A token meets a condition if it has one of its tags, or where the flag is set, none of them.
_Condition: TypeAlias = tuple[frozenset[str], bool]

_EDGE = Token("EDGE", "", NO_FLAGS, 0, 0)
_RULE = re.compile(r"(.*)\[(.+)\](.*)->(.+)")
_VALUE_AT = re.compile(r"\$(-?\d)")


class _Rule(NamedTuple):
    """`tests` are by their distance from the token in hand. It rewrites `size` tokens as one."""

    tests: list[tuple[int, _Condition]]
    size: int
    result: str

    def fits(self, row: list[Token], at: int) -> bool:
        for distance, (tags, negated) in self.tests:
            token = row[at + distance] if 0 <= at + distance < len(row) else _EDGE
            if tags.isdisjoint(token.tags) != negated:
                return False
        return True

    def rewrite(self, row: list[Token], at: int) -> Token:
        token = row[at]
        if token.other and self.result == "other":
            return Token(*token.other, token.start, token.end, token.text)
        head, *changes = _VALUE_AT.sub(lambda found: row[at + int(found[1])].value, self.result).split()
        kind, has_value, value = head.partition("=")
        flags = token.flags.union(each for each in changes if each[0] != "-")
        flags -= {each[1:] for each in changes if each[0] == "-"}
        value = value.replace("_", " ") if has_value else token.value
        return replace(
            token, kind=kind, value=value, flags=flags, end=row[at + self.size - 1].end, other=None
        )


def settle(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    row = _join_words(tokens)
    for kinds, rules in _passes(lexicon):
        for at, token in enumerate(row):  # the row shrinks only ahead of the token in hand
            if token.kind in kinds and (rule := next((each for each in rules if each.fits(row, at)), None)):
                row[at : at + rule.size] = [rule.rewrite(row, at)]
    return _join_words([token for token in row if token.kind != "SKIP"])


def _join_words(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if joined and token.kind == joined[-1].kind == "WORD":
            joined[-1] = replace(joined[-1], end=token.end, size=joined[-1].size + token.size)
        else:
            joined.append(token)
    return joined


@cache
def _passes(lexicon: Lexicon) -> list[tuple[list[str], list[_Rule]]]:
    """The kinds of token that each pass looks at, and its rules."""
    return [
        (key.split()[0].split("/"), list(_rules(written, lexicon.classes)))
        for key, written in lexicon.contexts.items()
    ]


def _rules(written: str, classes: dict[str, str]) -> Iterator[_Rule]:
    for found in _RULE.finditer(re.sub("#.*", "", written)):
        before, own, after = (part.split() for part in found.groups()[:3])
        tests = [
            (distance, _condition(condition, classes))
            for distance, slot in enumerate((*before, *own, *after), -len(before))
            for condition in slot.split("&")
            if condition != "*"
        ]
        yield _Rule(sorted(tests, key=lambda test: abs(test[0])), len(own), found[4].strip())


def _condition(written: str, classes: dict[str, str]) -> _Condition:
    choices = written.removeprefix("!").split("/")
    return frozenset(tag for each in choices for tag in classes.get(each, each).split()), written[0] == "!"
