"""Group tokens into phrases whose references are still open: "he", "the ten", "my partner"."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from lark import Tree

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.parsing import leaves, parse
from euchre_logs.prose.text.tokens import Token

TRUMP, LED = "trump", "led"
# Flags of a word's ending that do the work of a preposition.
_CASES = ("with", "from", "to", "on", "as", "in", "by")
_LONGEST_MODIFIER = 2  # unknown words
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

    @property
    def is_plain_person(self) -> bool:
        """With no preposition or case, as a subject is."""
        return self.kind == "PERSON" and not self.prep and not self.flags & {"owner", "object"}


def read_phrases(tokens: list[Token]) -> list[Phrase]:
    """A kind such as RANK_APART is for the grammar alone: in its phrase the token is a RANK."""
    typed = (
        (
            "WORD_APART" if each.size > _LONGEST_MODIFIER else each.kind,
            replace(each, kind=each.kind.split("_")[0]),
        )
        for each in tokens
    )
    phrases: list[Phrase] = []
    for child in parse("prose_phrases.lark", typed).children:
        parts: list[Token] = leaves(child)
        if isinstance(child, Tree):
            head = leaves(child.children[-1]) if isinstance(child.children[-1], Tree) else []
            phrases.append(_phrase(parts[: len(parts) - len(head)], head))
        else:
            token = parts[0]
            unknown = token.size if token.kind == "WORD" else 0
            phrases.append(
                Phrase(token.kind, token.start, token.end, token.value, token.flags, unknown=unknown)
            )
    return phrases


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
        phrase.ordinal = token.value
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
    elif first.kind in ("TRICK", "DEAL", "ROUND"):
        phrase.ordinal = head[1].value if len(head) == 2 else first.value or phrase.ordinal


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
