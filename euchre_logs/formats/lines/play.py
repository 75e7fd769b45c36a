"""The events of a deal's cards: hands, the discard, and the tricks with their claimed winners."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from euchre_logs.formats.lines.contract import Terms, meant_card
from euchre_logs.formats.lines.notes import DealNotes, TrickNotes
from euchre_logs.formats.lines.statements import DEALER, Played, Statement
from euchre_logs.model import events as e
from euchre_logs.model.cards import is_known
from euchre_logs.rules.play import first_leaders, order_of_play, seats_out
from euchre_logs.rules.ranking import winning_index


class SeatedTrick(NamedTuple):
    """`plays` are in the order played and `seats` says whose they are. `taker` is who the cards favour."""

    notes: TrickNotes
    plays: list[Played]
    seats: list[str | None]
    taker: str | None


def seat_tricks(deal: DealNotes, terms: Terms, players: Sequence[str]) -> list[SeatedTrick]:
    """Follow the lead round the table, on which a star's owner and the order of a table's row depend."""
    dealer, maker = (players.index(name) if name else None for name in (terms.dealer, terms.maker))
    defenders = [
        players.index(each.player) for each in deal.of_kind("defends_alone") if each.player in players
    ]
    idle = seats_out(deal.rules, [maker if terms.alone else None, *defenders[:1]])
    out = [players[seat] for seat in idle]
    leader = next((players[seat] for seat in first_leaders(deal.rules, idle, dealer, maker)), None)
    notes = [trick for trick in deal.tricks if trick.plays or trick.unread]
    by_seat = _in_columns(notes)
    seated = []
    for trick in notes:
        plays = [
            _as_meant(play, terms) for play in trick.plays if play.player not in out or is_known(play.card)
        ]
        marked = next((play.player for play in plays if play.led), trick.leader)
        if trick.by_seat or by_seat or marked:
            first = next((at for at, play in enumerate(plays) if play.player == (marked or leader)), 0)
            plays = plays[first:] + plays[:first]
        if plays and plays[0].player is None and trick.leader:
            plays[0] = plays[0]._replace(player=trick.leader)
        leader = plays[0].player or leader if plays else None
        turns = order_of_play(len(players), idle, players.index(leader)) if leader else ()
        order = [players[seat] for seat in turns]
        seats = [play.player or (order[at] if at < len(order) else None) for at, play in enumerate(plays)]
        cards = [play.card for play in plays]
        whole = len(cards) >= len(players) - len(out) and all(map(is_known, cards)) and not trick.unread
        taker = seats[winning_index(cards, terms.trump)] if whole and terms.trump else None
        claimed = next((each.player for each in trick.winners if each.player), None)
        seated.append(SeatedTrick(trick, plays, seats, taker or claimed))
        leader = (claimed if trick.by_seat or by_seat else None) or taker or claimed
    return seated


def _in_columns(tricks: list[TrickNotes]) -> bool:
    """Whether the names keep one order in every trick, though the log says that the lead moved."""
    orders = {tuple(play.player for play in trick.plays) for trick in tricks}
    winners = [each.player for trick in tricks[:-1] for each in trick.winners]
    winners += [play.player for trick in tricks[:-1] for play in trick.plays if play.starred]
    order = next(iter(orders), ())
    return (
        len(orders) == 1 and len(tricks) > 3 and all(order) and sum(each != order[0] for each in winners) > 1
    )


def _as_meant(play: Played, terms: Terms) -> Played:
    player = terms.dealer if play.player == DEALER else play.player
    card = meant_card(play.card, terms.trump)
    return play if (player, card) == play[:2] else play._replace(player=player, card=card)


def trick_events(trick: SeatedTrick, number: int | None) -> Iterator[e.Event]:
    heading = trick.notes.heading
    yield e.Trick(number, heading.span if heading else trick.plays[0].span if trick.plays else None)
    yield from (e.Play(play.player, play.card, play.span) for play in trick.plays)


def starred_winners(trick: SeatedTrick) -> Iterator[e.Event]:
    for play, seat in zip(trick.plays, trick.seats, strict=True):
        if play.starred and seat:
            yield e.TrickWinner(seat, span=play.span)


def claimed_winner(claim: Statement, trick: SeatedTrick, terms: Terms) -> str | None:
    """The player that a claim names, or whose card it names; None if the two disagree."""
    player = terms.dealer if claim.player == DEALER else claim.player
    if not claim.cards:
        return player
    card = meant_card(claim.cards[0].value, terms.trump)
    owners = [seat for play, seat in zip(trick.plays, trick.seats, strict=True) if play.card == card]
    if player is None or not owners:
        return next(iter(owners), None)
    return player if player in owners or None in owners or not trick.plays[0].player else None


def held_cards(
    deal: DealNotes, terms: Terms, tricks: list[SeatedTrick]
) -> Iterator[tuple[int, Statement, e.Event | None]]:
    """Each statement of cards in hand, how many plays come before it, and its event if it was understood."""
    owners = {
        play.card: seat for trick in tricks for play, seat in zip(trick.plays, trick.seats, strict=True)
    }
    listed: set[str] = set()
    for plays, each in deal.told:
        if each.kind not in ("holding", "shown"):
            continue
        cards = tuple(meant_card(card.value, terms.trump) for card in each.cards)
        # A list that names nobody, such as a prompt's choices, is the hand of whoever plays from it.
        playing = Counter(owners[card] for card in cards if owners.get(card)).most_common()
        unnamed = playing[0][0] if playing and playing[0][1] * 2 > len(cards) else None
        player = terms.dealer if each.player == DEALER else each.player or unnamed
        if player is None:
            yield plays, each, None
        elif len(cards) > deal.rules.tricks and player == terms.dealer and terms.up_card in cards:
            dealt = tuple(card for card in cards if card != terms.up_card)
            if player not in listed:
                yield 0, each, e.Hand(player, dealt, each.span)
            listed.add(player)
        elif len(cards) >= deal.rules.tricks and player not in listed:
            listed.add(player)
            yield 0, each, e.Hand(player, cards, each.span)
        else:
            # Cards beside a play are shown before it or after it, and were held before it in either case.
            beside = sum(
                play.span.line == each.line.number and play.span < each.span
                for trick in tricks
                for play in trick.plays
            )
            yield (
                (0 if len(cards) >= deal.rules.tricks else plays - beside),
                each,
                e.Holding(player, cards, each.span),
            )
