"""Read the play of a Trickster record, whose columns are seats and not the order of play."""

from collections.abc import Mapping
from itertools import count

from euchre_logs.formats.text_lines import joined
from euchre_logs.formats.trickster.auction import PADDING, first_seat
from euchre_logs.formats.trickster.record import LinePart, PbnTag, broken, card_of, stray
from euchre_logs.model.cards import UNKNOWN, card_text
from euchre_logs.model.events import Event, Play, Trick, Unread
from euchre_logs.rules.play import order_of_play
from euchre_logs.rules.ranking import winning_index


def read_play(
    tag: PbnTag, players: tuple[str, ...], trump: str | None, held: Mapping[str, set[str]]
) -> list[Event]:
    """Each trick starts at the winner of the one before. `held` is every card that a known hand ever had.

    Once a winner is in doubt, so is the order of all that follows, and that is said.
    """
    events: list[Event] = []
    first = first_seat(tag, "deal", events)
    if first is None:
        return events
    columns = players[first:] + players[:first]
    leader, doubt, told = 0, "", False
    numbers = count(1)
    for row in tag.rows:
        whole = LinePart(" ".join(cell.text for cell in row), joined(row[0].span, row[-1].span))
        cells = {column: cell for column, cell in enumerate(row) if cell.text not in PADDING}
        if not cells:
            continue
        if len(row) != len(columns) and not any(cell.tokens("card") for cell in row):
            events.append(stray(whole))
            continue
        if max(cells) >= len(columns) or (len(row) < len(columns) and row is not tag.rows[-1]):
            hint = 'Write "-" for a seat that plays no card.'
            events.append(
                broken(whole, "a row of the play has a column for each of four seats", "deal", hint)
            )
            told = True
            continue
        if doubt and not told:
            reason = f"the order of play from here on is not known, since {doubt}"
            events.append(Unread(whole.text, reason, "deal", span=whole.span))
            told = True
        events.append(Trick(next(numbers), whole.span))
        order = [column for column in order_of_play(len(columns), frozenset(), leader) if column in cells]
        cards = [_play(cells[column], columns[column], events) for column in order]
        if trump is None or UNKNOWN in cards:
            doubt = "trump is not known" if trump is None else "a card of the trick before cannot be read"
            continue
        leader = order[winning_index(cards, trump)]
        for at, card in zip(order, cards, strict=True):
            if card not in held.get(columns[at], {card}):
                doubt = f"{columns[at]} did not have the {card_text(card)} of the trick before"
    return events


def _play(cell: LinePart, player: str, events: list[Event]) -> str:
    card = card_of(cell.text) if cell.tokens("card") else UNKNOWN
    if card == UNKNOWN:
        events.append(broken(cell, "this is not a card", "other", 'A card is suit then rank, such as "HT".'))
    events.append(Play(player, card, cell.span))
    return card
