"""Turn a line's words into the tokens of the grammar, once the players are known."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final

from euchre_logs.formats.lines.cast import Roster
from euchre_logs.formats.lines.tokens import KIND, Line, LineToken

_NAMES_A_SUIT: Final = ("TRUMP", "CALL", "ORDER", "ALONE", "TAKE", "LISTING")
_NAMES_A_PLAYER: Final = ("DEALER", "MAKER", "WIN", "LEAD", "TURN")
_BESIDE_A_CARD: Final = ("NAME", "CARD", "MAYBE", "SEP", "NUM", "PLAY", "LEAD", "AND", "STAR", "ORDINAL", "")
_JOINS: Final = ("AND", "PLUS", "WITH")
_AMBIGUOUS: Final = frozenset({"WORD", "MAYBE", "ARROW", "WITH", "NO"})
_KEY_OF_A_FIGURE: Final = re.compile(r"""['"]?:\s*\d+\s*[,}]|=\d""")  # "{0: 3, 1: 2}", "score0=3"
_LARGEST: Final = 60  # no score is larger
_DROPPED: Final = frozenset({"OPEN", "CLOSE", "FILLER", "MAYBE"})


def named(line: Line, cast: Roster) -> list[LineToken]:
    """The tokens, with players, sides and short words told apart. A word that stays unknown is a WORD."""
    tokens = [_player_or_side(token, cast) for token in line.tokens]
    kinds = [token.kind for token in tokens]
    cards = kinds.count("CARD")
    for at, token in enumerate(tokens):
        if token.kind == "NUM":
            _settle_number(tokens, at, line.text, cast)
        elif token.kind in _AMBIGUOUS or (token.kind == "NAME" and len(token.text) < 3):
            before, after = tokens[at - 1].kind if at else "", kinds[at + 1 : at + 3]
            if token.kind in ("ARROW", "WITH", "NO"):
                token.kind = token.kind if _says_something(token.kind, before, after, cards) else "FILLER"
            else:
                _settle_word(token, before, after, cards, cast)
    _mark_index(tokens, line.text, cards)
    if "OPEN" in kinds:
        _mark_bracketed(tokens, cards)
    joins = not set(_JOINS).isdisjoint(map(KIND, tokens))
    tokens = _without_repeats(tokens, cast)
    tokens = list(_sides(tokens)) if joins else tokens
    return list(_starred(tokens)) if "STAR" in kinds else tokens


def _player_or_side(token: LineToken, cast: Roster) -> LineToken:
    if token.kind == "SIDE":
        players = map(cast.name_of, token.members or [token.value] * (len(token.value) > 2))
        return replace(token, members=tuple(filter(None, players)))
    if token.kind == "WORD":
        if name := cast.name_of(token.value, bool(token.unless_a_name)):
            return LineToken("NAME", name, token.text, token.start, token.end, token.unless_a_name)
        if (pair := _pair_in(token.value, cast)) or (token.value in cast.sides and len(token.value) > 2):
            return replace(token, kind="SIDE", members=pair)
    return LineToken(token.kind, token.value, token.text, token.start, token.end, token.unless_a_name)


def _pair_in(word: str, cast: Roster) -> tuple[str, ...]:
    """The partners of "Pat-Sue", or of "PS" in a log of initials."""
    parts = re.split("[-_]", word) if re.search("[-_]", word) else list(word) if cast.uses_initials else []
    names = {cast.name_of(part): None for part in parts} if len(parts) == 2 else {}
    return tuple(filter(None, names)) if len(names) == 2 and all(names) else ()


def _says_something(kind: str, before: str, after: list[str], cards: int) -> bool:
    """An arrow that points at a winner, a "with" between partners, and a "no" that answers."""
    if kind == "WITH":
        return before == "NAME" and after[:1] == ["NAME"]
    if kind == "NO":
        return before in (
            "ALONE",
            "RULE",
            "EUCHRED",
            "EUCHRE",
            "MARCH",
            "MAKER",
            "DISCARD",
            "TRUMP",
            "WIN",
            "OUT",
        )
    points_at_a_name = after[:1] in (["NAME"], ["SIDE"]) and (after[1:] != ["CARD"] or cards < 2)
    return points_at_a_name and (
        before in ("CARD", "CLOSE", "TRICK", "NUM", "SEP", "STAR") or len(after) == 1 > len(before)
    )


def _settle_number(tokens: list[LineToken], at: int, text: str, cast: Roster) -> None:
    """A number may be a player, a side, a yes or no, or the place of a card in a menu."""
    token = tokens[at]
    before = [each.kind for each in reversed(tokens[max(at - 2, 0) : at])] + ["", ""]
    after = [each.kind for each in tokens[at + 1 : at + 4]] + ["", "", ""]
    if before[0] == "PLAYERS" and after[:2] == ["SEP", "NUM"] and after[2] != "SEP":
        after[0] = tokens[at + 1].kind = "AND"  # "Players 0, 2"
    keyed = before[0] in _NAMES_A_PLAYER and after[0] not in ("NUM", "POINTS", "TRICKS", "TRICK")
    acts = not before[0] and after[0] in ("PLAY", "PASS", "LEAD")
    in_a_pair = (before[0] == "PLAYERS" and after[0] in _JOINS) or (
        before[0] in _JOINS and before[1] == "NAME"
    )
    holds = before[0] == "OPEN" and after[:2] == ["SEP", "CARD"]
    name = cast.numbered(token.value)
    if name and (keyed or acts or holds or (in_a_pair and before[0] != "PLUS")):
        token.kind, token.value = "NAME", name
    elif (
        before[0] in ("ROUND", "DEAL", "HAND", "GAME") and not before[1] and after[0] in ("POINTS", "SCORE")
    ):  # "Round 1 result"
        token.kind = "FILLER"
    elif before[0] == "ALONE" and text[token.start - 1] == "=":
        token.kind = "NO" if token.value == "0" else "YES"
    elif _KEY_OF_A_FIGURE.match(text, token.end) and (before[0] == "SCORE" or "{" in text[: token.start]):
        token.kind = "SIDE"
    elif (
        (after[:2] == ["CLOSE", "CARD"] and at > 1 and "TRICK" not in before)
        or int(token.value) > _LARGEST
        or before[0] == "LISTING"
        or after[:2] == ["CLOSE", "OPEN"]
    ):
        token.kind = "FILLER"


def _settle_word(token: LineToken, before: str, after: list[str], cards: int, cast: Roster) -> None:
    """Read a letter or a short word by its neighbours."""
    word, following, weak = token.text.casefold(), after[0] if after else "", token.unless_a_name
    unknown = token.kind == "WORD"
    opens = not before or (unknown and before in ("WORD", "NUM", "SEP"))
    keys_a_name = opens and following in ("NAME", "WORD") and cards < 2 and after[1:] != ["NUM"]
    if word == "d" and (keys_a_name or (unknown and (before, following) == ("OPEN", "CLOSE"))):
        token.kind = "DEALER"
    elif word in cast.sides and following == "NUM" and (unknown or not cast.uses_initials):
        token.kind, token.value = "SIDE", word
    elif word == "t" and following == "NUM" and (unknown or (cards and not before)):
        token.kind = "TRICK"
    elif word == "p" and before == "NUM" and not cards and following not in _JOINS:
        token.kind = "POINTS"
    elif word in ("o", "n") and unknown and before == "NAME" == following and after[1:] != ["CARD"]:
        token.kind = "AND"
    elif weak and (unknown or (weak.kind == "SUIT" and before in _NAMES_A_SUIT[:2] and not cards)):
        token.kind, token.value = weak
    if token.kind == "MAYBE" and before in _BESIDE_A_CARD and (cards or before in ("PLAY", "LEAD")):
        token.kind = "CARD" if following != "POINTS" and (cards > 1 or before != "NUM") else "FILLER"
    elif token.kind in ("MAYBE", "YES") and weak and len(word) > 1 and before not in ("ALONE", "RULE"):
        token.kind, token.value = "WORD", word
    stray_suit = token.kind == "SUIT" and weak and before not in (*_NAMES_A_SUIT, "NAME", "PASS")
    stray_rank = token.kind == "RANK" and len(word) == 1
    if stray_suit or stray_rank or (token.kind == "NO" and not _says_something("NO", before, after, cards)):
        token.kind = "FILLER"


def _mark_index(tokens: list[LineToken], text: str, cards: int) -> None:
    """The number that opens "1. Ac 9c" or "2) Bo deals" counts the lines, and is no figure."""
    first = next((token for token in tokens if token.kind not in ("OPEN", "SEP")), None)
    if first and first.kind == "NUM":
        kinds = {token.kind for token in tokens}
        if (
            cards
            or kinds & {"DEALER", "DEAL", "PASS", "CALL"}
            or re.match(r"[.)\]:](\s|$)", text[first.end :])
        ):
            first.kind = "ORDINAL"


def _mark_bracketed(tokens: list[LineToken], cards: int) -> None:
    """The one card of a trick that stands in brackets is starred."""
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    bracketed = [card for a, card, b in triples if (a.kind, card.kind, b.kind) == ("OPEN", "CARD", "CLOSE")]
    if len(bracketed) == 1 and cards > 2 and sum(each.value == bracketed[0].value for each in tokens) == 1:
        bracketed[0].starred = True


def _without_repeats(tokens: list[LineToken], cast: Roster) -> list[LineToken]:
    """Drop what only says again whose it is: the seat in "Bo (North)", the side in "Bo (Team 1) plays"."""
    kept: list[LineToken] = []
    for at, token in enumerate(tokens):
        bracketed = at > 0 and tokens[at - 1].kind == "OPEN"
        last = kept[-1] if kept else token
        if last is not token and last.kind == token.kind == "NAME" and last.value == token.value:
            if last.text != token.text:
                continue
        elif bracketed and last.kind == "NAME" and token.kind == "SIDE" and not token.members:
            if [each.kind for each in tokens[at + 1 : at + 2]] == ["CLOSE"]:
                cast.sides[token.value] = tuple(dict.fromkeys((*cast.sides.get(token.value, ()), last.value)))
                continue
        elif last.kind == "CARD" and last.value[0] == "J" and token.value in ("R", "L") and bracketed:
            continue
        elif (
            token.kind == "SEP" and at > 1 and [each.kind for each in tokens[at - 2 : at]] == ["OPEN", "NAME"]
        ):
            continue  # a pair such as ('Bo', 'JH')
        elif (
            token.kind == "CLOSE"
            and last.kind == "NUM"
            and [t.kind for t in tokens[at + 1 : at + 2]] == ["TRICK"]
        ):
            token.kind = "SEP"  # "[room 12] trick ends" counts no tricks
        if token.kind not in _DROPPED:
            kept.append(token)
    return kept


def _sides(tokens: list[LineToken]) -> Iterator[LineToken]:
    """Two names that are joined are a side, unless slashes part the whole line into cells."""
    spaced = sum(b.text == "/" and a.end < b.start for a, b in pairwise(tokens))
    at = 0
    while at < len(tokens):
        token, size = tokens[at], 1
        kinds = [each.kind for each in tokens[at : at + 4]]
        is_pair = (
            kinds[0] == "NAME" and kinds[2:3] == ["NAME"] and kinds[1] in _JOINS and kinds[3:] != ["CARD"]
        )
        if is_pair and not (spaced > 2 and tokens[at + 1].text == "/"):
            members = (token.value, tokens[at + 2].value)
            token, size = replace(token.through(tokens[at + 2], "SIDE"), members=members), 3
        elif kinds[:2] == ["PLUS", "NUM"]:
            token, size = token.through(tokens[at + 1], "GAIN", tokens[at + 1].value), 2
        elif kinds[0] in _JOINS:
            token = replace(token, kind="SEP")
        yield token
        at += size


def _starred(tokens: list[LineToken]) -> Iterator[LineToken]:
    """A star marks the card that it touches or follows; before a name that plays no card, it is an arrow."""
    for at, token in enumerate(tokens):
        if token.kind != "STAR":
            yield token
            continue
        before, after = tokens[max(at - 2, 0) : at][::-1], tokens[at + 1 : at + 3]
        ahead = next((each for each in after if each.kind == "CARD"), None)
        behind = before[0] if before and before[0].kind == "CARD" else None
        if behind and behind.end == token.start:
            behind.starred = True
        elif ahead and ((before and before[0].end == token.start) or after[0].start == token.end):
            ahead.starred = True
        elif behind and not (after and after[0].kind == "NAME" and not ahead):
            behind.starred = True
        elif ahead and after[0] is ahead:
            ahead.starred = True
        elif not any(each.kind in ("WIN", "TAKE", "POINTS", "GAIN") for each in tokens):
            yield replace(token, kind="ARROW", value="*")
