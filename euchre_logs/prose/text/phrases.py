"""Group tokens into phrases whose references are still open: "he", "the ten", "my partner"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lark import Tree

from euchre_logs.prose.text.context import settle
from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.parsing import leaves, parse
from euchre_logs.prose.text.tokens import Token

TRUMP, LED = "trump", "led"
# Flags of a word's ending that do the work of a preposition.
_CASES = ("with", "from", "to", "on", "as", "in", "by")
_HEADS = ("PERSON", "PLACE", "POINT", "SCORE", "NOUN", "IT")
_RELATIVE_KINDS = ("beside", "side", "rivals")
_PERSONAL_ENDINGS = ("speaker", "listener", "speakers", "listeners", "his")


class Person(NamedTuple):
    """One of: name, speaker, listener, compass, seat (from the dealer), beside (`value` seats left of
    `of`), kin ("my wife"), maker, he; or several: side, rivals (of `of`), makers, defenders, they, others."""

    kind: str
    value: str = ""
    of: "Person | None" = None

    @property
    def plural(self) -> bool:
        return self.kind in ("side", "rivals", "makers", "defenders", "they", "others")

    @property
    def proper(self) -> bool:
        return self.kind in ("name", "speaker", "listener")


DEALER = Person("seat", "0")


class CardName(NamedTuple):
    """`suit` may be TRUMP or LED. `title` is right, left, bower, joker or upcard."""

    rank: str = ""
    suit: str = ""
    title: str = ""

    @property
    def vague(self) -> bool:
        return not self.rank and not self.title


@dataclass(slots=True)
class Phrase:
    """`kind` is its head's token kind; NUM, ORD or PREP where it has only those. `unknown` counts words."""

    kind: str
    start: int
    end: int
    value: str = ""
    flags: Flags = NO_FLAGS
    prep: str = ""
    owner: Person | None = None
    number: int | None = None
    ordinal: str = ""
    cards: tuple[CardName, ...] = ()
    people: tuple[Person, ...] = ()
    aliases: tuple[tuple[Person, Person], ...] = ()
    unknown: int = 0


def read_phrases(tokens: list[Token]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for child in parse("prose_phrases.lark", _terminals(settle(tokens))).children:
        parts: list[Token] = leaves(child)
        if isinstance(child, Tree):
            last = child.children[-1]
            head = leaves(last) if isinstance(last, Tree) or parts[-1].kind in _HEADS else []
            phrases += _phrases(parts[: len(parts) - len(head)], head)
        else:
            token = parts[0]
            kind, unknown = ("WORD", token.size) if token.kind.startswith("WORD") else (token.kind, 0)
            phrases.append(Phrase(kind, token.start, token.end, token.value, token.flags, unknown=unknown))
    return phrases


def _terminals(tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    """A suit's word between two ranks belongs to the second: "ässän ristiysillä"."""
    kinds = ["", *(token.kind for token in tokens), ""]
    for at, token in enumerate(tokens):
        between = kinds[at : at + 3] == ["RANK", "SUIT", "RANK"] and "written" not in token.flags
        apart = kinds[at : at + 2] == ["RANK", "RANK"] and "with" in token.flags - tokens[at - 1].flags
        yield "SUIT_OF_NEXT" if between else "RANK_APART" if apart else token.kind, token


def _phrases(modifiers: list[Token], head: list[Token]) -> Iterator[Phrase]:
    """A name takes only the preposition right before it; whatever else stood there is a phrase apart."""
    if head and modifiers and not _belong_together(modifiers, head[0]):
        yield _phrase(modifiers, [])
        modifiers = []
    yield _phrase(modifiers, head)


def _belong_together(modifiers: list[Token], head: Token) -> bool:
    if head.kind != "PERSON":
        return True
    if head.value.partition(":")[0] in ("name", "speaker", "listener", "he", "they", "compass"):
        return [token.kind for token in modifiers] == ["PREP"] and modifiers[0].value != "in"
    return modifiers[-1].kind != "WORD" or any(token.kind in ("DET", "OWNER") for token in modifiers)


def _phrase(modifiers: list[Token], head: list[Token]) -> Phrase:
    tokens = modifiers + head
    phrase = Phrase(head[0].kind if head else "", tokens[0].start, tokens[-1].end)
    for token in modifiers:
        _modify(phrase, token)
    for token in head or modifiers[-1:]:
        phrase.flags |= token.flags
    phrase.prep = phrase.prep or next((case for case in _CASES if case in phrase.flags), "")
    if phrase.owner is None and (head or phrase.number is not None or phrase.ordinal):
        phrase.owner = ending_person(phrase.flags)
    if head:
        _fill_head(phrase, head)
    else:
        _fill_headless(phrase)
    return phrase


def is_nobody(phrase: Phrase) -> bool:
    """As a subject, which "with nobody able to follow" is not."""
    return "nobody" in phrase.flags and phrase.prep != "with"


def ending_person(flags: Flags) -> Person | None:
    """The person that a verb's or noun's ending stands for."""
    ending = next((flag for flag in _PERSONAL_ENDINGS if flag in flags), None)
    if ending in ("speakers", "listeners"):
        return Person("side", of=Person(ending[:-1]))
    return Person("he" if ending == "his" else ending) if ending else None


def _modify(phrase: Phrase, token: Token) -> None:
    if token.kind == "PREP":
        phrase.prep = token.value
    elif token.kind == "OWNER":
        phrase.owner = _person(token, phrase.owner)
    elif token.kind == "NUM":
        phrase.number = int(token.value)
    elif token.kind == "ORD":
        phrase.ordinal = phrase.ordinal if phrase.ordinal and token.value == "only" else token.value
    elif token.kind == "WORD":
        phrase.unknown += token.size
    else:
        phrase.flags |= {token.value or token.kind.lower()}


def _person(token: Token, owner: Person | None) -> Person:
    kind, _, value = token.value.partition(":")
    if kind == "side" and value:
        return Person(kind, of=Person(value))
    if kind in _RELATIVE_KINDS:
        return Person(kind, value, owner or ending_person(token.flags))
    return Person(kind, value)


def _fill_head(phrase: Phrase, head: list[Token]) -> None:
    first = head[0]
    phrase.value = first.value
    ranks = "".join(token.value for token in head if token.kind == "RANK")
    suit = next((token.value for token in head if token.kind == "SUIT"), "")
    if ranks:
        phrase.kind, phrase.cards = "CARDS", tuple(CardName(rank, suit) for rank in ranks)
        phrase.flags |= {"suit-first"} if first.kind == "SUIT" else set()
    elif first.value == "bowers":
        phrase.kind, phrase.cards = "CARDS", (CardName(title="right"), CardName(title="left"))
    elif first.kind == "CARD":
        coded = len(first.value) == 2
        card = CardName(first.value[0], first.value[1]) if coded else CardName(title=first.value)
        phrase.kind, phrase.cards = "CARDS", (card,)
    elif first.kind == "SUIT":
        phrase.cards = (CardName(suit=suit),)
    elif first.kind == "PERSON":
        phrase.people, phrase.owner = (_person(first, phrase.owner),), None
    elif first.kind == "PLACE":
        phrase.people = (Person("beside", first.value, phrase.owner),)
    elif first.kind in ("TRICK", "DEAL", "ROUND") or len(head) == 2:
        phrase.ordinal = head[1].value if len(head) == 2 else first.value or phrase.ordinal
    if first.kind == "SEAT":
        _fill_seat(phrase, first)


def _fill_seat(phrase: Phrase, head: Token) -> None:
    phrase.kind = "PERSON" if phrase.ordinal.isdigit() else "NOUN"
    if phrase.kind == "PERSON":
        numbered = Person("name", f"{head.text.capitalize()} {phrase.ordinal}")
        phrase.people = (numbered if head.value == "player" else Person("seat", phrase.ordinal),)
        phrase.ordinal = ""
        phrase.prep = "" if phrase.prep == "in" else phrase.prep


def _fill_headless(phrase: Phrase) -> None:
    if phrase.number is not None:
        phrase.kind = "NUM"
    elif phrase.ordinal:
        phrase.kind = "ORD"
    elif "small" in phrase.flags:
        phrase.kind, phrase.cards = "CARDS", (CardName(),)
    elif "no" in phrase.flags and not phrase.prep:
        phrase.kind, phrase.value = "MARK", "not"
    elif phrase.owner and not phrase.unknown:
        phrase.kind, phrase.people, phrase.owner = "PERSON", (phrase.owner,), None
        phrase.flags |= {"owner"}
    else:
        phrase.kind = "WORD"
