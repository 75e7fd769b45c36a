"""Brings the tally cards of each table and round together, and finds its two sides."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from euchre_logs.formats.sheet.columns import Block, header_words, vocabulary
from euchre_logs.formats.sheet.names import is_slip
from euchre_logs.formats.sheet.occasions import Occasion
from euchre_logs.formats.sheet.results import Side
from euchre_logs.formats.sheet.tally_cards import TallyCard


class TallyTable(NamedTuple):
    cards: list[TallyCard]
    sides: list[Side]

    def side_of(self, card: TallyCard) -> int:
        return next(at for at, side in enumerate(self.sides) if card.owners[0] in side)


def tables(block: Block, cards: Iterable[TallyCard]) -> tuple[list[TallyTable], tuple[str, ...]]:
    """The tables in the order of their first cards, and a phrase if they rest on the order of the rows."""
    rounds: dict[Hashable, list[TallyCard]] = {}
    handed_in = Counter[Hashable]()
    for card in _with_rounds_settled(block, list(cards)):
        when = card.occasion
        if not (when.round or when.game):  # a player's second card is then of the second round
            handed_in[when._replace(table=""), frozenset(card.owners)] += 1
        key = when, handed_in[when._replace(table=""), frozenset(card.owners)]
        rounds.setdefault(key, []).append(card)
    groups: list[list[TallyCard]] = []
    phrases: tuple[str, ...] = ()
    for each in rounds.values():
        if each[0].occasion.table or sum(len(card.owners) for card in each) <= 4:
            groups.append(each)
        elif block.all("opponent"):
            groups += _by_names(each)
        else:
            groups += _by_order(each)
            phrases = ("each two pairs in a row as a table",)
    groups.sort(key=lambda group: group[0].row.span_at(0))
    return [TallyTable(group, _sides(block, group)) for group in groups], phrases


def _with_rounds_settled(block: Block, cards: list[TallyCard]) -> Iterator[TallyCard]:
    """A card without a round goes to the table that lacks it, where the round above has no room for it."""
    seated: dict[Occasion, list[str]] = {}
    for card in cards:
        seated.setdefault(card.occasion, []).extend(card.owners)
    short = [when for when, names in seated.items() if when.round and len(names) % 4]
    for card in cards:
        when = card.occasion
        is_spare = not when.round or sum(map(seated[when].count, card.owners)) > len(card.owners)
        is_open = is_spare and any(not column.text(card.row) for column in block.all("round"))
        lacking = [
            other
            for other in (short if is_open else ())
            if other._replace(round=when.round) == when and set(card.owners).isdisjoint(seated[other])
        ]
        yield card._replace(occasion=lacking[0]) if len(lacking) == 1 else card


def _by_names(cards: list[TallyCard]) -> list[list[TallyCard]]:
    """A card joins the first that names most of the same four."""
    groups: list[tuple[set[str], list[TallyCard]]] = []
    for card in cards:
        names = {*card.side, *card.opponents}
        group = next((group for named, group in groups if len(named & names) > 2), None)
        if group is None:
            groups.append((names, [card]))
        else:
            group.append(card)
    return [group for _, group in groups]


def _by_order(cards: list[TallyCard]) -> list[list[TallyCard]]:
    groups: list[list[TallyCard]] = [[]]
    for card in cards:
        if sum(len(each.owners) for each in groups[-1]) >= 4:
            groups.append([])
        groups[-1].append(card)
    return groups


def _sides(block: Block, cards: list[TallyCard]) -> list[Side]:
    """The pairs that the cards name. Those who name each other, but for a slip, go by their own spellings."""
    if all(len(card.side) == 1 for card in cards) and block.all("side"):
        by_label: dict[Hashable, Side] = {}
        for card in cards:
            label = _side_label(block.all("side")[0].text(card.row))
            by_label[label] = (*by_label.get(label, ()), *card.owners)
        return [*by_label.values()]
    owners = [name for card in cards for name in card.owners]

    def as_owned(names: Side) -> Side:
        return tuple(
            name if name in owners else next((each for each in owners if is_slip(name, each, 1)), name)
            for name in names
        )

    sides: dict[frozenset[str], Side] = {}
    for side in (*(as_owned(card.side) for card in cards), *(as_owned(card.opponents) for card in cards)):
        if side and not any(set(side) < known for known in sides):
            sides = {known: names for known, names in sides.items() if not known < set(side)}
            sides.setdefault(frozenset(side), side)
    return [*sides.values()]


def _side_label(text: str) -> Hashable:
    """One label for both seats of a side."""
    word = "".join(header_words(text))
    seat = vocabulary().sides.get({"s": "south", "w": "west"}.get(word, word))
    return seat[0] if seat else word
