"""Counts the cards: those that the deck lacks or holds fewer of, and hands of the wrong size.

This comes before the tricks are judged, since a card in doubt is no evidence for a second finding.
"""

from collections import defaultdict
from itertools import pairwise

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, UNKNOWN, card_text, is_known
from euchre_logs.model.wording import count
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.recorded_deal import WrittenTrick
from euchre_logs.replay.table import Table

Listing = e.UpCard | e.Kitty | e.Hand


def check_cards(table: Table) -> None:
    findings: dict[str, PendingFinding] = {}
    if table.record.hands or table.record.kitty:
        _check_sizes(table)
    _check_listed(table, findings)
    _check_played(table, findings)


def name_players(table: Table) -> None:
    """Cards are counted before the plays are seated, so a finding may lack its player until then."""
    for draft in table.pending:
        for trick in table.record.tricks if draft.player is None else ():
            for seat, play in zip(trick.seats, trick.plays, strict=False):
                if draft.code in ("duplicate-card", "card-not-in-deck") and play is draft.suspects[0]:
                    draft.player = table.setting.name(seat)


def listed_cards(table: Table, listing: Listing) -> tuple[str, ...]:
    """The cards that a listing places, less the up-card where it is rightly mentioned again."""
    if listing.type == "up-card":
        return (listing.card,)
    cards = listing.cards
    if table.up_card in cards and _repeats_up_card(table, listing):
        at = cards.index(table.up_card)
        return cards[:at] + cards[at + 1 :]
    return cards


def _repeats_up_card(table: Table, listing: e.Kitty | e.Hand) -> bool:
    if table.up_card is None or not is_known(table.up_card) or table.rules.copies > 1:
        return False
    if listing.type == "kitty":
        return len(listing.cards) == table.rules.hidden_cards + 1
    return table.picked_up is not False and table.dealer in (None, table.setting.seat_of[listing.player])


def _check_sizes(table: Table) -> None:
    size, kitty = table.rules.tricks, table.record.kitty
    if "cards" in table.record.unread_about and not any(each.syntax for each in table.record.unread):
        return
    for player, hand in table.record.hands.items():
        if len(hand.cards) != size and len(listed_cards(table, hand)) != size:
            table.report(
                "hand-size",
                f"{player}'s hand has {count(len(hand.cards), 'card')}, and a hand is {size}.",
                hand.span,
                player=player,
                help="List the hand as it was dealt, with ? for a card that is not known.",
                suspects=(hand,),
            )
    if kitty and len(listed_cards(table, kitty)) > table.rules.hidden_cards:
        table.report(
            "hand-size",
            f"The kitty has {count(len(kitty.cards), 'card')}, but only {table.rules.hidden_cards} are left.",
            kitty.span,
            help="List only the undealt cards that stay face down.",
            suspects=(kitty,),
        )


def _is_sound(table: Table, cards: list[str]) -> bool:
    distinct = set(cards)
    return len(distinct) == len(cards) and distinct <= table.setting.deck.keys()


def _check_listed(table: Table, findings: dict[str, PendingFinding]) -> None:
    record, deck = table.record, table.setting.deck
    if not _is_sound(table, [card for each in record.listings for card in listed_cards(table, each)]):
        places: dict[str, list[Listing]] = defaultdict(list)
        for listing in record.listings:
            for card in filter(is_known, listed_cards(table, listing)):
                places[card].append(listing)
                if card not in deck:
                    _not_in_deck(table, findings, card, listing)
                elif len(places[card]) > deck[card]:
                    findings[card] = _dealt_twice(table, card, places[card])
    moved: list[tuple[e.Discard | e.Exchange, tuple[str, ...]]] = [(x, x.cards) for x in record.exchanges]
    for event, cards in [*moved, (record.discard, (record.discard.card,))] if record.discard else moved:
        for card in cards:
            if card not in deck and is_known(card):
                _not_in_deck(table, findings, card, event)
    table.doubted_listings.update(findings)


def _dealt_twice(table: Table, card: str, places: list[Listing]) -> PendingFinding:
    first, again = places[-2], places[-1]
    draft = table.report(
        "duplicate-card",
        f"{card_text(card)} is dealt {_too_often(table)}: it is also {_place_text(first)}.",
        again.span,
        player=getattr(again, "player", None),
        help="One of these places should name another card.",
        suspects=tuple(places[::-1]),
    )
    draft.relate(f"{card_text(card)} is {_place_text(first)}.", first.span)
    return draft


def _place_text(listing: Listing) -> str:
    if listing.type == "hand":
        return f"in {listing.player}'s hand"
    return "in the kitty" if listing.type == "kitty" else "the up-card"


def _too_often(table: Table) -> str:
    return "twice" if table.rules.copies == 1 else "more often than the deck holds it"


def _not_in_deck(
    table: Table, findings: dict[str, PendingFinding], card: str, event: e.Event, trick: int | None = None
) -> None:
    deck = table.rules.deck
    lowest = card_text(deck[0])[:-1]
    extent = "it has no joker" if card == JOKER else f"it runs from {lowest} to ace"
    findings[card] = table.report_or_follow(
        findings.get(card),
        "card-not-in-deck",
        f"{card_text(card)} is not in the {len(deck)}-card deck: {extent}.",
        event.span,
        trick=trick,
        player=getattr(event, "player", None),
        help="Correct the card, or state the rules of the deck that was used.",
        suspects=(event,),
    )


def _check_played(table: Table, findings: dict[str, PendingFinding]) -> None:
    tricks, deck = table.record.tricks, table.setting.deck
    if _is_sound(table, [card for trick in tricks for card in trick.cards]):
        return
    _check_repeated_trick(table)
    places: dict[str, list[tuple[WrittenTrick, int]]] = defaultdict(list)
    for trick in tricks[: table.rules.tricks]:
        for index, play in enumerate(trick.plays):
            card = play.card
            if not is_known(card):
                continue
            places[card].append((trick, index))
            if len(places[card]) <= deck.get(card, 0):
                continue
            if card in deck:
                findings[card] = _played_twice(table, findings, places[card])
            else:
                _not_in_deck(table, findings, card, play, trick.number)
            for doubted, at in places[card][-3:]:
                doubted.cards[at] = UNKNOWN
                doubted.cause = doubted.cause or findings[card]


def _check_repeated_trick(table: Table) -> None:
    """A trick written twice is one mistake, and puts the number of every later trick in doubt."""
    tricks = table.record.tricks
    for position, (first, again) in enumerate(pairwise(tricks), 1):
        is_whole = len(first.cards) > 2 and all(map(is_known, first.cards))
        if is_whole and first.plays == again.plays and table.rules.copies == 1:
            table.loose = table.report(
                "duplicate-card",
                f"Every card of trick {first.number} is played again in the next.",
                again.plays[0].span,
                trick=again.number,
                player=again.plays[0].player,
                help="If the trick is written twice, delete one.",
                suspects=(again.plays[0],),
            )
            table.loose.relate(f"Trick {first.number}.", first.plays[0].span)
            table.set_aside_tricks(position)
            table.leave_unchecked(f"the plays after trick {first.number}")
            return


def _played_twice(
    table: Table, findings: dict[str, PendingFinding], places: list[tuple[WrittenTrick, int]]
) -> PendingFinding:
    (first_trick, first), (trick, play) = ((trick, trick.plays[at]) for trick, at in places[-2:])
    card = card_text(play.card)
    where = "earlier in this trick" if trick is first_trick else f"in trick {first_trick.number}"
    cause = table.doubted_listings.get(play.card)
    draft = table.report_or_follow(
        cause,
        "duplicate-card",
        f"{card} is played {_too_often(table)}: it was already played {where}.",
        play.span,
        trick=trick.number,
        player=play.player,
        help="One of these plays should name another card.",
        suspects=tuple(trick.plays[at] for trick, at in places[:-4:-1]),
    )
    if cause is None:
        by = f"{first.player} plays {card}" if first.player else f"{card} is played"
        draft.relate(f"{by} in trick {first_trick.number}.", first.span)
    return draft
