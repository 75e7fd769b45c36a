"""Settle, from its neighbours, what an ambiguous token is: "trump", "left", "ten", "of"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from euchre_logs.prose.text.lexicon import NO_FLAGS
from euchre_logs.prose.text.tokens import Token

_EDGE = Token("EDGE", "", NO_FLAGS, 0, 0)
_BEFORE_NOUN = frozenset({"DET", "OWNER", "OF", "NUM", "ORD", "NO", "SMALL", "SUIT", "SCORE"})
_COUNTED = frozenset({"POINT", "TRICK", "DEAL", "SEAT", "ROUND"})
_CARD_WORDS = ("RANK", "SUIT", "CARD", "SIDE")
_LONGEST_MODIFIER = 2
_PLACES = {"left": "1", "right": "-1"}


def settle(tokens: list[Token]) -> list[Token]:
    for token in tokens:
        if token.kind == "PERSON" and "owner" in token.flags:
            token.kind = "OWNER"
    row = [_EDGE, _EDGE, _EDGE, *_join_words(tokens), _EDGE, _EDGE, _EDGE]
    cards = (_noun_or_verb, _score, _number_or_rank, _side, _of)
    for step in (*cards, _partner_verb, _deal_or_dealer, _postposition, _condition, _label):
        for at in range(3, len(row) - 3):
            step(row, at)
    settled = _join_words(list(_each_of_its_suit([token for token in row[3:-3] if token.kind != "SKIP"])))
    for token in settled:
        if token.kind == "WORD" and token.size > _LONGEST_MODIFIER:
            token.kind = "WORDS"
    return settled


def _each_of_its_suit(tokens: list[Token]) -> Iterator[Token]:
    """Repeat a rank for each of its suits: "the aces of hearts and spades" is two aces."""
    plural: list[Token] = []
    for at, token in enumerate(tokens):
        if token.kind == "OF" and tokens[at - 1].kind == "RANK" and "plural" in tokens[at - 1].flags:
            plural = tokens[at - 1 : at + 1]
        elif token.kind != "SUIT" and token.value not in ("and", "comma"):
            plural = []
        elif token.kind == "SUIT" and tokens[at - 1].kind == "LINK":
            yield from (replace(each, start=token.start, end=token.start) for each in plural)
            plural = plural if tokens[at - 1].value == "comma" else []
        yield token


def _join_words(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else _EDGE
        surname = last.value.startswith("name:") and token.kind == "WORD"
        team = last.value == "side" and token.kind in ("WORD", "PERSON", "RANK")
        if token.kind == last.kind == "WORD":
            last.end, last.size = token.end, last.size + token.size
        elif last.kind == "PERSON" and last.text.istitle() and token.text.istitle() and (surname or team):
            last.end = token.end
        else:
            joined.append(token)
    return joined


def _noun_or_verb(row: list[Token], at: int) -> None:
    token, before, after = row[at], row[at - 1], row[at + 1]
    if token.kind != "VERB" or token.other is None:
        return
    if before.kind == "WORD" and row[at - 2].kind in ("DET", "OWNER", "NO") and before.size == 1:
        before = row[at - 2]
    governed = before.kind == "VERB" or (before.kind == "PREP" and before.value not in ("to", "by"))
    noun = before.kind in _BEFORE_NOUN and "written" not in before.flags
    noun = noun or governed or (after.kind in ("RANK", "NUM") and before.kind != "PERSON")
    labels = before.kind != "PERSON" and (
        "be" in after.flags or after.value == "colon" or before.value == "open"
    )
    opens = before.kind == "EDGE" and after.kind not in ("PERSON", "IT", "DET", "OWNER")
    if noun or labels or opens or (before.value == "to" and row[at - 2].flags & {"lead", "call"}):
        token.become(*token.other)


def _score(row: list[Token], at: int) -> None:
    """Mark two numbers as a score: "six to four", "two-nothing", "two all"."""
    token, between, after = row[at : at + 3]
    if token.kind != "NUM" or row[at - 1].kind in ("DET", "OWNER", "TRICK", "SUIT"):
        return
    if after.kind == "NUM" and between.value in ("to", "versus") and row[at + 3].kind not in _COUNTED:
        figures, used = (token.value, after.value), [between, after]
    elif between.kind == "NUM" and "0" in (token.value, between.value) and after.kind not in _COUNTED:
        figures, used = (token.value, between.value), [between]
    elif between.kind == "MARK" and between.value in ("all", "tied", "each") and after.kind != "VERB":
        figures, used = (token.value, token.value), [between]
    else:
        return
    token.become("SCORE", "-".join(figures))
    token.end = used[-1].end
    for each in used:
        each.become("SKIP")


def _number_or_rank(row: list[Token], at: int) -> None:
    token, before, after = row[at], row[at - 1], row[at + 1]
    if token.kind == "SCORE" and token.value in ("10-9", "9-10") and after.kind in ("OF", "SUIT"):
        token.become("RANK", "T9")
    if token.kind != "NUM" or not 2 <= (number := int(token.value)) <= 10 or after.kind in _COUNTED:
        return
    suited = before.kind == "SUIT" and ("written" in before.flags or not before.flags & {"plural", "owner"})
    named = after.kind == "OF" and row[at + 2].kind == "SUIT"
    if number >= 9:
        is_rank = named or suited or not (before.value in ("to", "target") or before.flags & {"score", "bid"})
    elif number >= 7:
        articled = (before.kind in ("DET", "OWNER") or row[at - 3].kind == "RANK") and after.kind not in (
            "WORD",
            "SUIT",
            "CARD",
        )
        is_rank = named or suited or articled or "RANK" in (before.kind, row[at - 2].kind)
    else:
        is_rank = (named and before.kind == "DET") or (suited and "written" in before.flags & token.flags)
    if is_rank and (named or before.kind not in _COUNTED):
        token.become("RANK", "T" if number == 10 else str(number), token.flags)


def _side(row: list[Token], at: int) -> None:
    """Settle "left" or "right": a place after "on my", a bower after "the" or among cards, or just a word."""
    token = row[at]
    if token.kind != "SIDE":
        return
    settler = _inflected_side if "inflected" in token.flags else _plain_side
    kind = _place_first(row, at) if "place-first" in token.flags else settler(row, at)
    if kind == "PLACE":
        token.become(kind, _PLACES[token.value], token.flags - {"with", "from", "to", "place-first"})
    else:
        token.become(kind, token.value if kind == "CARD" else "", token.flags - {"place-first"})


def _place_first(row: list[Token], at: int) -> str:
    before = row[at - 1]
    owned = before.kind == "OWNER" or (before.kind == "PERSON" and row[at + 1].kind == "VERB")
    return "CARD" if before.value == "with" or (owned and row[at - 2].kind != "PREP") else "PLACE"


def _plain_side(row: list[Token], at: int) -> str:
    before, after = row[at - 1], row[at + 1]
    if after.kind == "OF" and row[at + 2].kind != "SUIT":
        return "PLACE"
    adjective = before.kind in ("WORD", "SMALL", "ORD", "CARD") and before.size == 1
    if adjective and row[at - 2].kind == "OWNER" and after.kind in ("LINK", "EDGE"):
        at -= 1
    governor, prep, article = row[at - 3 : at]
    if article.kind not in ("DET", "OWNER"):
        return "CARD" if _is_bare_bower(row, at) else "WORD"
    loses = governor.kind in (*_CARD_WORDS, "ORD", "TRICK") or governor.flags & {"lose", "fall", "play"}
    placing = prep.kind == "PREP" and (prep.value in ("on", "from") or (prep.value == "to" and not loses))
    return (
        "PLACE"
        if prep.value == "at" or (placing and (article.kind == "OWNER" or governor.kind == "PERSON"))
        else "CARD"
    )


def _is_bare_bower(row: list[Token], at: int) -> bool:
    """As in "Left wins", "right from Bo", "holding right, ace, nine"; not in "no trump left"."""
    before, token, after = row[at - 1 : at + 2]
    governed = before.value == "with" or bool(before.flags & {"play", "has", "hand", "draw"})
    if before.kind not in ("EDGE", "LINK") and not governed:
        return token.text.istitle() or after.kind == "RANK"
    if after.value == "comma" and not governed:
        return any(each.kind in _CARD_WORDS for each in (*row[at - 3 : at], *row[at + 2 : at + 5]))
    return after.kind in ("VERB", "RANK", "LINK", "EDGE", "MARK") or after.value == "from"


def _inflected_side(row: list[Token], at: int) -> str:
    """Without articles, the case tells; "with" or "on" the left is a bower only beside a verb of playing."""
    token = row[at]
    near = (
        each
        for step in (-1, 1)
        for each in takewhile(lambda each: each.kind != "LINK", (row[at + step * far] for far in (1, 2, 3)))
    )
    plays = any(each.kind == "VERB" and each.flags & {"play", "take", "win"} for each in near)
    plays = plays or sum(each.kind == "RANK" for each in row[max(0, at - 8) : at]) >= 2
    if token.flags & {"with", "from", "to"}:
        return "CARD" if plays and "with" in token.flags and row[at - 1].kind != "OWNER" else "PLACE"
    return "WORD" if row[at + 1].kind in ("WORD", "NOUN", "CARD", "PERSON") and not plays else "CARD"


def _of(row: list[Token], at: int) -> None:
    token, before, after = row[at], row[at - 1], row[at + 1]
    if token.value == "in" and token.kind == "PREP" and before.kind == "RANK" and after.kind == "SUIT":
        token.become("OF")
    if token.kind != "OF":
        return
    suit_follows = after.kind == "SUIT" or (after.kind == "DET" and row[at + 2].kind == "SUIT")
    if before.kind == "PLACE":
        token.become("PREP", "of")
    elif before.kind != "RANK" or not suit_follows:
        token.become("WORD")


def _partner_verb(row: list[Token], at: int) -> None:
    """Read "partner" as a verb between two people: "You partner May"."""
    token, before, after = row[at], row[at - 1], row[at + 1]
    between = before.kind == "PERSON" and (after.kind == "PERSON" or after.value == "with")
    if token.value == "beside:2" and between and token.flags <= {"plural"}:
        token.become("MARK", "together")


def _postposition(row: list[Token], at: int) -> None:
    """One that follows a name in the genitive changes places with it."""
    token, before = row[at], row[at - 1]
    if token.kind == "PREP" and "after" in token.flags:
        if before.kind in ("RANK", "CARD", "IT"):
            before.flags |= {token.value}
        elif before.kind == "OWNER":
            before.become("PERSON", before.value, frozenset({token.value}))
            before.end = token.end
        token.become("SKIP")


def _deal_or_dealer(row: list[Token], at: int) -> None:
    """Swedish "given" is the deal, or the dealer who does something."""
    token, before, after = row[at], row[at - 1], row[at + 1]
    if "or-dealer" in token.flags:
        acts = after.kind in ("RANK", "SUIT", "VERB") and not after.flags & {"be", "fall", "score", "passive"}
        if before.value == "from" or (before.kind in ("EDGE", "LINK") and acts):
            token.become("PERSON", "seat:0")


def _label(row: list[Token], at: int) -> None:
    """The number in "trick three", but not in "for five tricks two points"."""
    counter, noun, token, after = row[at - 2 : at + 2]
    if token.kind == "NUM" and noun.kind in _COUNTED - {"POINT"} and after.kind not in _COUNTED:
        counted = counter.kind in ("NUM", "ORD") or noun.flags & {"plural", "about", "partial"}
        token.kind = "NUM" if counted else "LABEL"


def _condition(row: list[Token], at: int) -> None:
    """A word that is "if" only before a subject, as Swedish "om" is."""
    token, before, after = row[at], row[at - 1], row[at + 1]
    if token.kind == "LINK" and "before-subject" in token.flags:
        subject = after.kind in ("PERSON", "OWNER") and "object" not in after.flags
        if before.kind == "PLACE":
            token.become("PREP", "of")
        elif not subject and before.kind not in ("EDGE", "LINK"):
            token.become("WORD")
