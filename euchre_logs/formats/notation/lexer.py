"""Turn a line's words into the grammar's tokens: join names, gather free text, set notes aside."""

import re
from collections.abc import Callable, Container, Iterator
from itertools import groupby, islice
from typing import Any, Final, NamedTuple

from euchre_logs.formats.notation.escapes import QUOTED, read_free_text, unquote
from euchre_logs.formats.notation.keys import NUMBER_AND_DASH, TAG_KEYS
from euchre_logs.formats.notation.words import Lexicon, plain_meaning, split_words

# Their lines hold free text, in which no word is taken for a player.
_NAMELESS_KEYS: Final = frozenset(("rules", "players", "unread", "whatif"))
_FULL_STOPS: Final = (("WORD", "."), ("_COMMA", ","), ("_COMMA", ";"))
# Twice as fast as calling a named tuple's class.
_new_tuple: Final = tuple.__new__
_TAG_LINE: Final = re.compile(rf"\s*+(?P<name>{QUOTED}|[^:：]*+)\s*+[:：]")


class Token(NamedTuple):
    """`start` and `end` are columns."""

    kind: str
    value: Any
    start: int
    end: int


class Text(NamedTuple):
    """The value of a TEXT token: what it says, and where."""

    text: str
    start: int
    end: int
    quoted: bool = False


def tokenize(key: str, text: str, body: int, lexicon: Lexicon) -> tuple[list[Token], list[Token]]:
    """The tokens of `text` from offset `body`, and apart from them its notes."""
    if (key in TAG_KEYS or key == "tag") and (tokens := _tag_tokens(key, text, body)):
        return tokens, []
    tokens = words_to_tokens(text, body, None if key in _NAMELESS_KEYS else lexicon)
    if tokens and tokens[-1].kind == "COMMENT":
        tokens.pop()
    # A what-if's notes belong to the statements in it.
    notes = [token for token in tokens if token.kind == "NOTE"] if "{" in text and key != "whatif" else []
    if notes:
        tokens = [token for token in tokens if token.kind != "NOTE"]
    if tokens and tokens[-1][:2] in _FULL_STOPS:
        tokens.pop()
    if key in _GATHERERS:
        tokens = _GATHERERS[key](tokens, text)
    return tokens, notes


def words_to_tokens(text: str, body: int, lexicon: Lexicon | None) -> list[Token]:
    meaning = plain_meaning if lexicon is None else lexicon.__getitem__
    words, tokens, end = split_words(text[body:]), [], body
    unread = enumerate(words)
    for index, word in unread:
        start = text.find(word, end)
        end = start + len(word)
        kind, value = meaning(word)
        if kind == "PHRASE" and lexicon is not None:
            (kind, value), length = lexicon.phrase_at(words, index)
            for _, later in islice(unread, length - 1):
                end = text.find(later, end) + len(later)
        tokens.append(_new_tuple(Token, (kind, value, start + 1, end + 1)))
    return tokens


def _tag_tokens(key: str, text: str, body: int) -> list[Token]:
    """A tag's text is kept as written, so it is not cut into words."""
    found = (key == "game" and NUMBER_AND_DASH.match(text, body)) or _TAG_LINE.match(text, body)
    if not found:
        return []
    name, colon, end = found["name"].rstrip(), found.end(), len(text) + 1
    if key == "tag" and name:
        name = unquote(name) if re.fullmatch(QUOTED, name) else name
        tokens = [Token("TEXT", Text(name, body + 1, colon), body + 1, colon)]
    else:
        tokens = words_to_tokens(text[: colon - 1], body, None)
    tokens.append(Token("COLON", ":", colon, colon + 1))
    if (value := read_free_text(text[colon:])) is not None:
        tokens.append(Token("TEXT", Text(value, colon + 1, end), colon + 1, end))
    return tokens


def _joined(tokens: list[Token], text: str, separators: Container[str] = ()) -> Iterator[Token]:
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
        yield Token("TEXT", Text(written, start, end, quoted), start, end)


def _after(kinds: Container[str], *separators: str) -> Callable[[list[Token], str], list[Token]]:
    """Free text starts after the first token of one of `kinds`."""

    def gather(tokens: list[Token], text: str) -> list[Token]:
        first = next((index + 1 for index, token in enumerate(tokens) if token.kind in kinds), len(tokens))
        return [*tokens[:first], *_joined(tokens[first:], text, separators)]

    return gather


def _bids(tokens: list[Token], text: str) -> list[Token]:
    """A name starts another bid, with "and" or nothing before it as well as with a comma."""
    separated: list[Token] = []
    for token in tokens:
        if token.kind == "NAME" and separated:
            if separated[-1].kind == "_AND":
                separated.pop()
            if separated and separated[-1].kind not in ("COLON", "_COMMA", "_SLASH", "NAME"):
                separated.append(token._replace(kind="_COMMA"))
        separated.append(token)
    return separated


def _penalty(tokens: list[Token], text: str) -> list[Token]:
    first = next(
        (i + 1 for i, token in enumerate(tokens) if token.kind in ("NUMBER", "NEGATIVE")), len(tokens)
    )
    for optional in ("_POINT", "_COMMA"):
        first += first < len(tokens) and tokens[first].kind == optional
    # An offence that is also a player's name is still text.
    offence = [_requoted(token, text) for token in tokens[first:]]
    return [*tokens[:first], *_joined(offence, text)]


def _requoted(token: Token, text: str) -> Token:
    if token.kind != "NAME":
        return token
    return words_to_tokens(text[: token.end - 1], token.start - 1, None)[0]._replace(end=token.end)


_GATHERERS: Final[dict[str, Callable[[list[Token], str], list[Token]]]] = {
    "rules": _after({"COLON"}),
    "players": _after({"COLON"}, "_COMMA", "_AND", "_SLASH"),
    "bids": _bids,
    "whatif": _after({"COLON"}, "VBAR"),
    "unread": lambda tokens, text: list(_joined(tokens, text, ("COLON", "_COMMA"))),
    "penalty": _penalty,
}
