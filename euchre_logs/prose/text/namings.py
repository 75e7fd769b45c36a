"""The cards that a clause names, each once, whatever else it calls them."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import CardName, Phrase

_MOST_CARDS = 24


def find_namings(clause: Clause) -> list[Naming]:
    return [naming for parts in clause.cards for naming in _of_list(parts[:_MOST_CARDS])][:_MOST_CARDS]


def shared_suits(parts: list[Phrase]) -> list[tuple[CardName, Phrase]]:
    """Each card of a list, with the suit that it shares: "ace and ten of spades", "ruter ess och tio"."""
    cards = _each_card(parts)
    shared: list[tuple[CardName, Phrase]] = []
    suit = ""
    articled = False
    for card, part in reversed(cards):
        if articled and not card.suit and len(part.cards) > 1 and "definite" not in part.flags:
            suit = ""  # "king-nine plus the ace of clubs"
        if card.suit:
            articled = "definite" in part.flags
            suit = "" if _suit_leads(part) or _is_code(part) or "apart" in part.flags else card.suit
        shared.append((card._replace(suit=suit) if card.rank and not card.suit else card, part))
    shared.reverse()
    suit = ""
    for at, (card, part) in enumerate(shared):
        if card.suit:
            suit = card.suit if _suit_leads(part) else ""
        elif card.rank:
            shared[at] = card._replace(suit=suit), part
    return shared


def _each_card(parts: list[Phrase]) -> list[tuple[CardName, Phrase]]:
    return [(each, part) for part in parts for card in part.cards for each in _of_colour(card, part)]


def _of_colour(card: CardName, part: Phrase) -> list[CardName]:
    """The card in each suit of a colour that is named: "Both black kings"."""
    suits = "CS" if "both-black" in part.flags else "DH" if "both-red" in part.flags else ""
    return [card._replace(suit=suit) for suit in suits] if suits and card.rank and not card.suit else [card]


def _suit_leads(part: Phrase) -> bool:
    return "suit-first" in part.flags or part.kind == "SUIT"


def _is_code(part: Phrase) -> bool:
    return "written" in part.flags and len(part.value) == 2


def _of_list(parts: list[Phrase]) -> Iterator[Naming]:
    """One naming for "J♦, the left bower" and for "her last trump, the ten"."""
    named = _each_card(parts)
    latest: Naming | None = None
    for (name, part), (shared, _) in zip(named, shared_suits(parts), strict=True):
        naming = Naming(name, (part,), shared.suit)
        if latest and _is_same_card(latest, naming, pair=len(named) == 2):
            naming = _joined(latest, naming)
        elif latest and not latest.name.vague:
            yield latest
        latest = naming
    if latest and not latest.name.vague:
        yield latest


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
    name = CardName(*(mine or theirs for mine, theirs in zip(one.name, other.name, strict=True)))
    return replace(one, name=name, parts=one.parts + other.parts)
