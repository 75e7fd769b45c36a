"""The cards that a clause names, each once, whatever else it calls them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from euchre_logs.model.cards import is_known
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import LED, CardName, Phrase


@dataclass(slots=True, eq=False)
class Naming:
    """`part` names the card; `first` opens its description, and `row` counts the list that it is in.

    `tags` may be: `titled` with the title itself, `named-twice` (by title and in full), `last:SUIT` (called
    the player's last), `follow` (of "that suit") and `owned`.
    """

    card: str
    part: Phrase
    first: Phrase
    row: int
    tags: set[str] = field(default_factory=set)


def shared_suits(parts: list[Phrase]) -> list[tuple[CardName, Phrase]]:
    """Each card of a list, with the suit that it shares: "ace and ten of spades", "ruter ess och tio"."""
    cards = [(each, part) for part in parts for card in part.cards for each in _of_colour(card, part)]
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


def _of_colour(card: CardName, part: Phrase) -> list[CardName]:
    """The card in each suit of a colour that is named: "Both black kings"."""
    suits = "CS" if "both-black" in part.flags else "DH" if "both-red" in part.flags else ""
    return [card._replace(suit=suit) for suit in suits] if suits and card.rank and not card.suit else [card]


def _suit_leads(part: Phrase) -> bool:
    return "suit-first" in part.flags or part.kind == "SUIT"


def _is_code(part: Phrase) -> bool:
    return "written" in part.flags and len(part.value) == 2


def read_namings(clause: Clause, scene: Scene) -> list[Naming]:
    shares = not clause.verbs & {"follow", "draw", "fall"}
    return [
        naming for row, parts in enumerate(clause.cards) for naming in _of_list(parts, row, shares, scene)
    ]


def _of_list(parts: list[Phrase], row: int, shares: bool, scene: Scene) -> Iterator[Naming]:
    """One naming for "J♦, the left bower" and for "her last trump, the ten"."""
    named = shared_suits(parts) if shares else [(card, part) for part in parts for card in part.cards]
    latest: Naming | None = None
    for name, part in named:
        naming = Naming(scene.card(name), part, part, row, _tags(name, part))
        if latest and _is_same_card(latest, naming, pair=len(named) == 2):
            _absorb(latest, naming, name)
            continue
        if latest and latest.card[0] != "?":
            yield latest
        latest = naming
    if latest and latest.card[0] != "?" and (latest.part.number or 1) <= 1 + bool(latest.part.owner):
        yield latest
        if latest.part.number == 2:
            yield Naming(latest.card, latest.part, latest.part, row, latest.tags)


def suit_tags(name: CardName, part: Phrase) -> set[str]:
    """What a description without a rank says: "her last trump", "the same suit"."""
    if name.suit == LED:
        return {"follow"}
    if not (name.vague and name.suit and part.owner):
        return set()
    return {"owned", f"last:{name.suit}"} if part.ordinal in ("last", "only") else {"owned"}


def _tags(name: CardName, part: Phrase) -> set[str]:
    tags = {"titled", name.title} if name.title else suit_tags(name, part)
    return tags | {"owned"} if part.owner and not name.suit else tags


def _is_same_card(one: Naming, other: Naming, pair: bool) -> bool:
    if "added" in other.part.flags or other.part is one.part:
        return False
    if "?" in (one.card[0], other.card[0]):
        return True
    if ("titled" in one.tags) == ("titled" in other.tags):
        return False
    if "upcard" in one.tags | other.tags:
        return True
    alike = one.card == other.card or not is_known(one.card + other.card)
    return one.card[0] == other.card[0] and (alike or pair or "aside" in other.part.flags)


def _absorb(naming: Naming, other: Naming, name: CardName) -> None:
    """The card as spelt out wins over its title, so that a wrong title can be told."""
    if other.card[0] == "?" or naming.card[0] == "?":
        ranked, suited = (naming, other) if other.card[0] == "?" else (other, naming)
        naming.part = ranked.part
        naming.card = ranked.card[0] + suited.card[1] if ranked.card[1] == "?" else ranked.card
    else:
        spelt, titled = (naming, other) if name.title else (other, naming)
        if is_known(spelt.card):
            naming.tags.add("named-twice")
        naming.card, naming.part = (spelt if is_known(spelt.card) else titled).card, spelt.part
    naming.tags |= other.tags
