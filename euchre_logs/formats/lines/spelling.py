"""Join tokens into cards and numbered names, by the way that the log spells them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from euchre_logs.formats.lines.tokens import Line, LineToken, rank_of, suit_first_card

_CARD_NUMBERS: Final = frozenset(map(str, range(7, 15)))
_COMPASS_SIDES: Final = {"ns": ("n", "s"), "ew": ("e", "w"), "n-s": ("n", "s"), "e-w": ("e", "w")}
_MOST_SEATS: Final = 6


class Spelling(NamedTuple):
    """`suit_letter_first`: "HJ". `suit_word_first`: "hjärter dam". `small_letters`: "as" is an ace.

    `furniture` holds the words that nearly every line starts with.
    """

    suit_letter_first: bool
    suit_word_first: bool
    small_letters: bool
    furniture: frozenset[str]


def settle_spelling(lines: Sequence[Line]) -> Spelling:
    tokens = [token for line in lines for token in line.tokens]
    cards = {token.text for token in tokens if token.kind == "CARD"}
    reversed_cards = {token.text for token in tokens if suit_first_card(token.text)}
    orders = Counter(
        _half(first)[0]
        for line in lines
        for run in _runs_of_halves([token for token in line.tokens if token.kind not in ("FILLER", "EQUALS")])
        if len(run) % 2 == 0
        for first in run[::2]
    )
    openers = Counter(
        word
        for line in lines
        for word in {a.text for a, b in pairwise(line.tokens[:5]) if b.kind != "NUM" and a.text[0].isalpha()}
    )
    return Spelling(
        len(reversed_cards) > max(len(cards), 3),
        orders["SUIT"] > orders["RANK"],
        sum(card[0].islower() and card not in ("as", "ah", "ad") for card in cards) > 1,
        frozenset(word for word, count in openers.items() if count > max(len(lines) * 0.85, 12)),
    )


def spelt(line: Line, spelling: Spelling) -> Line:
    """The line with its cards whole, "Player 2" as one word, and no fillers."""
    tokens = []
    for token in line.tokens:
        if spelling.suit_letter_first and (card := suit_first_card(token.text)):
            token = replace(token, kind="CARD", value=card)
        elif token.kind == "CARD" and token.text in ("as", "ah", "ad") and not spelling.small_letters:
            continue
        if token.kind not in ("FILLER", "EQUALS", "HASH") and token.text not in spelling.furniture:
            tokens.append(token)
        elif token.kind == "HASH" and not tokens:
            tokens.append(LineToken("ROUND", "", "#", token.start, token.end))
    return Line(line.number, line.text, line.body, list(_joined(tokens, line.text, spelling)))


def _half(token: LineToken) -> tuple[str, str]:
    """The rank or the suit that a token may be."""
    if token.kind == "NUM" and token.value in _CARD_NUMBERS:
        return "RANK", rank_of(token.value)
    meaning = token.unless_a_name if token.kind == "WORD" else (token.kind, token.value)
    return meaning if meaning and meaning[0] in ("RANK", "SUIT") and len(meaning[1]) == 1 else ("", "")


def _runs_of_halves(tokens: Sequence[LineToken]) -> Iterator[list[LineToken]]:
    run: list[LineToken] = []
    for token in tokens:
        kind = _half(token)[0] if len(token.text) > 1 or token.kind != "WORD" else ""
        if run and kind in ("", _half(run[-1])[0]):
            yield run
            run = []
        run += [token] * bool(kind)
    yield run


def _joined(tokens: list[LineToken], text: str, spelling: Spelling) -> Iterator[LineToken]:
    at = depth = 0
    while at < len(tokens):
        token = tokens[at]
        size = 1
        if token.kind in ("OPEN", "CLOSE"):
            depth = depth + 1 if token.kind == "OPEN" else max(0, depth - 1)
        elif token.kind in ("LABEL", "TEAM"):
            token, size = _numbered(tokens[at : at + 4])
        elif token.kind in ("WORD", "NUM", "RANK", "SUIT") and _half(token)[0]:
            token, size = _card(tokens[at : at + 4], text, spelling, depth > 0) or (token, 1)
        if token.value in _COMPASS_SIDES and token.kind == "WORD":
            token = replace(token, kind="SIDE", members=_COMPASS_SIDES[token.value])
        if token.kind != "LABEL":
            yield token
        at += size


def _numbered(tokens: list[LineToken]) -> tuple[LineToken, int]:
    """A label with its number or letter, as in "Player 2", "player=2" and "Team A"."""
    label, *rest = tokens
    size = 3 if len(rest) > 2 and rest[0].kind == "OPEN" and rest[2].kind == "CLOSE" else 1
    tag = rest[size // 2] if rest else label
    is_number = tag.kind == "NUM" and int(tag.value) <= _MOST_SEATS
    if label.kind == "TEAM" and (is_number or tag.kind in ("WORD", "SIDE")):
        pair = len(rest) > 1 and rest[1].kind in ("AND", "PLUS") and len(tag.value) > 1
        if tag.kind != "SIDE" and tag.value not in _COMPASS_SIDES and not pair:
            return label.through(rest[size - 1], "SIDE", tag.value), size + 1
    elif is_number or tag.value in ("a", "b", "c", "d"):
        name = label.through(rest[size - 1], "WORD", f"{label.text.casefold()} {tag.value}")
        name.text = f"{label.text[0].upper()}{label.text[1:]} {tag.text}"
        return name, size + 1
    return replace(label, kind="LABEL"), 1


def _card(
    tokens: list[LineToken], text: str, spelling: Spelling, bracketed: bool
) -> tuple[LineToken, int] | None:
    """A rank and a suit side by side, or with a comma between them in a repr such as ('J', 'hearts')."""
    first, *rest = tokens
    parted = bool(rest) and (
        rest[0].text == "/"
        or (rest[0].text == "(" and rest[0].start == first.end)
        or (bracketed and rest[0].text == ",")
    )
    if len(rest) <= parted:
        return None
    second, following = rest[parted], rest[parted + 1 : parted + 2]
    halves = dict([_half(first), _half(second)])
    if set(halves) != {"RANK", "SUIT"}:
        return None
    suit_first = _half(first)[0] == "SUIT"
    letters = [token for token in (first, second) if token.kind == "WORD" and len(token.text) == 1]
    spaced = not text[first.end : second.start].strip(" :")
    if spaced and (len(letters) == 2 or (letters and _half(letters[0])[0] == "SUIT")):
        return None  # more likely initials
    if suit_first != spelling.suit_word_first:
        taken_by_next = bool(following) and _half(following[0])[0] == _half(first)[0]
        if taken_by_next or (letters and spaced) or (second.kind == "NUM" and not spaced and not bracketed):
            return None
    return first.through(second, "CARD", halves["RANK"] + halves["SUIT"]), 2 + parted
