"""Turn a line's words into the grammar's tokens: join names, gather free text, set notes aside."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import groupby
from typing import Any, Final, NamedTuple

from euchre_logs.formats.notation.escapes import QUOTED, read_free_text, unquote
from euchre_logs.formats.notation.keys import NUMBER_AND_DASH, TAG_KEYS
from euchre_logs.formats.notation.words import WordCache, split_chunks

# Their lines hold free text, in which no word is taken for a player.
_NAMELESS_KEYS: Final = frozenset(("rules", "players", "unread", "whatif"))
_FULL_STOPS: Final = (("WORD", "."), ("_COMMA", ","), ("_COMMA", ";"))
_NO_NAMES: Final = WordCache(())
_TAG_LINE: Final = re.compile(rf"\s*+(?P<name>{QUOTED}|[^:：]*+)\s*+[:：]")


class Lexeme(NamedTuple):
    """`start` and `end` are columns."""

    kind: str
    value: Any
    start: int
    end: int


class Tokens:
    """A line's tokens as a list for each field, since making an object for every word takes too long."""

    __slots__ = ("ends", "kinds", "starts", "values")

    def __init__(self, kinds: list[str], values: list[Any], starts: list[int], ends: list[int]) -> None:
        self.kinds, self.values, self.starts, self.ends = kinds, values, starts, ends

    @classmethod
    def of(cls, tokens: Iterable[Lexeme]) -> "Tokens":
        return cls(*([list(field) for field in zip(*tokens, strict=True)] or ([], [], [], [])))

    def __iter__(self) -> Iterator[Lexeme]:
        return map(Lexeme, self.kinds, self.values, self.starts, self.ends)

    def insert(self, index: int, token: Lexeme) -> None:
        self.kinds.insert(index, token.kind)
        self.values.insert(index, token.value)
        self.starts.insert(index, token.start)
        self.ends.insert(index, token.end)

    def drop(self, index: int | slice) -> None:
        del self.kinds[index], self.values[index], self.starts[index], self.ends[index]


class FreeText(NamedTuple):
    """The value of a TEXT token: what it says, and where."""

    text: str
    start: int
    end: int
    quoted: bool = False


def tokenize(key: str, text: str, body: int, lexicon: WordCache) -> tuple[Tokens, list[Lexeme]]:
    """The tokens of `text` from offset `body`, and apart from them its notes."""
    if (key in TAG_KEYS or key == "tag") and (of_tag := _tag_tokens(key, text, body)):
        return Tokens.of(of_tag), []
    tokens, notes = _word_tokens(text, body, _NO_NAMES if key in _NAMELESS_KEYS else lexicon), []
    if tokens.kinds and tokens.kinds[-1] == "COMMENT":
        tokens.drop(-1)
    # A what-if's notes belong to the statements in it.
    if "NOTE" in tokens.kinds and key != "whatif":
        notes = [token for token in tokens if token.kind == "NOTE"]
        tokens = Tokens.of(token for token in tokens if token.kind != "NOTE")
    if tokens.kinds and (tokens.kinds[-1], tokens.values[-1]) in _FULL_STOPS:
        tokens.drop(-1)
    if key == "bids":
        _separate_bids(tokens)
    elif key in _GATHERERS:
        tokens = Tokens.of(_GATHERERS[key](list(tokens), text))
    return tokens, notes


def _word_tokens(text: str, body: int, lexicon: WordCache) -> Tokens:
    """A token for each word, or for each name of several words."""
    kinds, values, starts, ends, column = [], [], [], [], body + 1
    words_of = lexicon.__getitem__  # a subscript looks the method up each time
    for chunk in split_chunks(text[body:]):
        for kind, value, start, end in words_of(chunk):
            kinds.append(kind)
            values.append(value)
            starts.append(column + start)
            ends.append(column + end)
        column += len(chunk) + 1
    tokens = Tokens(kinds, values, starts, ends)
    if "PHRASE" in kinds:
        _join_names(tokens, text, lexicon)
    return tokens


def _join_names(tokens: Tokens, text: str, lexicon: WordCache) -> None:
    starts, ends = tokens.starts, tokens.ends
    for index, kind in enumerate(tokens.kinds):
        if kind == "PHRASE":
            reach = range(index, min(index + lexicon.phrase_lengths[0], len(starts)))
            words = [text[starts[each] - 1 : ends[each] - 1] for each in reach]
            (tokens.kinds[index], tokens.values[index]), length = lexicon.phrase(words)
            ends[index] = ends[index + length - 1]
            tokens.drop(slice(index + 1, index + length))


def _tag_tokens(key: str, text: str, body: int) -> list[Lexeme]:
    """A tag's text is kept as written, so it is not cut into words."""
    found = (key == "game" and NUMBER_AND_DASH.match(text, body)) or _TAG_LINE.match(text, body)
    if not found:
        return []
    name, colon, end = found["name"].rstrip(), found.end(), len(text) + 1
    if key == "tag" and name:
        name = unquote(name) if re.fullmatch(QUOTED, name) else name
        tokens = [Lexeme("TEXT", FreeText(name, body + 1, colon), body + 1, colon)]
    else:
        tokens = list(_word_tokens(text[: colon - 1], body, _NO_NAMES))
    tokens.append(Lexeme("COLON", ":", colon, colon + 1))
    if (value := read_free_text(text[colon:])) is not None:
        tokens.append(Lexeme("TEXT", FreeText(value, colon + 1, end), colon + 1, end))
    return tokens


def _joined(tokens: list[Lexeme], text: str, separators: Container[str] = ()) -> Iterator[Lexeme]:
    """Each run of tokens between separators as one TEXT."""
    for separates, group in groupby(tokens, lambda token: token.kind in separators):
        run = list(group)
        if separates:
            yield from run
            continue
        start, end, quoted = run[0].start, run[-1].end, len(run) == 1 and run[0].kind == "QUOTED"
        if quoted:
            written = run[0].value
        else:
            # Notes are blanked, so that columns hold.
            lefts = [start, *(token.end for token in run)]
            written = "".join(
                " " * (token.start - left) + text[token.start - 1 : token.end - 1]
                for left, token in zip(lefts, run, strict=False)
            )
        yield Lexeme("TEXT", FreeText(written, start, end, quoted), start, end)


def _after(kinds: Container[str], *separators: str) -> Callable[[list[Lexeme], str], list[Lexeme]]:
    """Free text starts after the first token of one of `kinds`."""

    def gather(tokens: list[Lexeme], text: str) -> list[Lexeme]:
        first = next((index + 1 for index, token in enumerate(tokens) if token.kind in kinds), len(tokens))
        return [*tokens[:first], *_joined(tokens[first:], text, separators)]

    return gather


def _separate_bids(tokens: Tokens) -> None:
    """A name starts another bid, with "and" or nothing before it as well as with a comma."""
    kinds = tokens.kinds
    for index in reversed([index for index, kind in enumerate(kinds) if kind == "NAME"]):
        if index and kinds[index - 1] == "_AND":
            index -= 1
            tokens.drop(index)
        if index and kinds[index - 1] not in ("COLON", "_COMMA", "_SLASH", "NAME"):
            tokens.insert(index, Lexeme("_COMMA", ",", tokens.starts[index], tokens.ends[index]))


def _penalty(tokens: list[Lexeme], text: str) -> list[Lexeme]:
    first = next(
        (i + 1 for i, token in enumerate(tokens) if token.kind in ("NUMBER", "NEGATIVE")), len(tokens)
    )
    for optional in ("_POINT", "_COMMA"):
        first += first < len(tokens) and tokens[first].kind == optional
    # An offence that is also a player's name is still text.
    offence = [_requoted(token, text) for token in tokens[first:]]
    return [*tokens[:first], *_joined(offence, text)]


def _requoted(token: Lexeme, text: str) -> Lexeme:
    if token.kind != "NAME":
        return token
    first, *_ = _word_tokens(text[: token.end - 1], token.start - 1, _NO_NAMES)
    return first._replace(end=token.end)


_GATHERERS: Final[dict[str, Callable[[list[Lexeme], str], list[Lexeme]]]] = {
    "rules": _after({"COLON"}),
    "players": _after({"COLON"}, "_COMMA", "_AND", "_SLASH"),
    "whatif": _after({"COLON"}, "VBAR"),
    "unread": lambda tokens, text: list(_joined(tokens, text, ("COLON", "_COMMA"))),
    "penalty": _penalty,
}
