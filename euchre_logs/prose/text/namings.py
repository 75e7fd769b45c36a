"""The cards that a clause names, each once, whatever else it calls them."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import TRUMP, CardName, Phrase

_MOST_CARDS = 24
_PAIRS_OF_SUITS = frozenset({"CS", "DH", "CD", "HS"})


def find_namings(clause: Clause) -> list[Naming]:
    return [naming for parts in clause.cards for naming in _of_list(parts[:_MOST_CARDS])][:_MOST_CARDS]


def _shared_suits(cards: list[tuple[CardName, Phrase]]) -> Iterator[str]:
    """The suit that each card of a list has or shares: "ace and ten of spades", "ruter ess och tio"."""
    for at, (card, _) in enumerate(cards):
        if card.suit or not card.rank:
            yield card.suit
            continue
        before = next((each for each in reversed(cards[:at]) if each[0].suit or each[0].title), None)
        after = next((each for each in range(at, len(cards)) if cards[each][0].suit), None)
        after_bower = before is not None and before[0].title in ("right", "left")
        if after and _reaches_back(cards[after][1], cards[after - 1][1], after_bower):
            yield cards[after][0].suit
        elif "plural" in cards[at][1].flags or (after_bower and "indefinite" in cards[at][1].flags):
            yield ""
        else:
            yield TRUMP if after_bower else before[0].suit if before and _suit_leads(before[1]) else ""


def _reaches_back(suited: Phrase, bare: Phrase, after_bower: bool) -> bool:
    """A colour, a code or a new article starts afresh: "king, nine and the ace of clubs"."""
    if suited.flags & _PAIRS_OF_SUITS or _suit_leads(suited) or suited.value[1:] == suited.cards[0].suit:
        return False
    if after_bower:
        return not suited.flags & {"definite", "indefinite"}
    return "definite" not in suited.flags or "definite" in bare.flags


def _of_colour(card: CardName, part: Phrase) -> list[CardName]:
    """The card in each suit of a colour that is named: "Both black kings"."""
    suits = min(part.flags & _PAIRS_OF_SUITS, default="")
    return [card._replace(suit=suit) for suit in suits] if suits and card.rank and not card.suit else [card]


def _suit_leads(part: Phrase) -> bool:
    return "suit-first" in part.flags or part.kind == "SUIT"


def _of_list(parts: list[Phrase]) -> Iterator[Naming]:
    """One naming for "J♦, the left bower" and for "her last trump, the ten"."""
    named = [(each, part) for part in parts for card in part.cards for each in _of_colour(card, part)]
    del named[_MOST_CARDS:]
    latest: Naming | None = None
    for (name, part), suit in zip(named, _shared_suits(named), strict=True):
        naming = Naming(name, (part,), suit)
        if latest and _is_same_card(latest, naming, pair=len(named) == 2):
            naming = _joined(latest, naming)
        elif latest and not latest.name.vague:
            yield latest
        latest = naming
    if latest and not latest.name.vague:
        yield latest
        if latest.part.number == 2 and latest.name.rank and not latest.name.suit:  # "my two jacks"
            yield replace(latest)


def _is_same_card(one: Naming, other: Naming, pair: bool) -> bool:
    if "added" in other.part.flags or other.part is one.parts[-1]:
        return False
    if one.name.vague or other.name.vague:
        return True
    if bool(one.name.title) == bool(other.name.title):
        return False
    spelt = "J" in (one.name.rank, other.name.rank) and (pair or "aside" in other.part.flags)
    return spelt or "upcard" in (one.name.title, other.name.title)


def _joined(one: Naming, other: Naming) -> Naming:
    exact, loose = (other, one) if one.name.vague else (one, other)
    name = CardName(*(mine or theirs for mine, theirs in zip(exact.name, loose.name, strict=True)))
    return Naming(name, one.parts + other.parts, name.suit or exact.shared_suit)
