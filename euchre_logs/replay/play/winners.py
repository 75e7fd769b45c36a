"""Who took a trick, or may have, and whether the record says so rightly."""

from collections.abc import Sequence

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import TrickWinner
from euchre_logs.model.wording import either
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.play.reneges import proofs_of_suit
from euchre_logs.replay.play.turn_order import Lead
from euchre_logs.replay.recorded_deal import WrittenTrick
from euchre_logs.replay.table import Table
from euchre_logs.rules.ranking import possible_winners, suits_under, why_beats, winning_index


def settle_winner(table: Table, hands: Hands, trick: WrittenTrick, next_leader: int | None) -> Lead:
    """Set `winner`, `winners` and `excused`, check the claims, and say who leads next."""
    size = len(table.setting.players) - len(table.sitting_out or ())
    plain = len(trick.cards) == size and table.trump is not None and "?" not in "".join(trick.cards)
    if trick.sure and plain and table.trump:
        winner = trick.winner = trick.seats[winning_index(trick.cards, table.trump)]
        assert winner is not None  # a sure trick has every seat
        trick.winners = (winner,)
        name = table.setting.players[winner]
        if not trick.claims or (len(trick.claims) == 1 and trick.claims[0].player == name):
            return Lead(winner, True, (winner,), None, trick)
        sure = True
    else:
        sure = _narrow(table, hands, trick, next_leader)
    for claim in trick.claims:
        claimed = _claimed_seats(table, claim)
        if not any(seat in claimed for seat in (*trick.winners, *trick.excused)):
            _wrong_winner(table, trick, claim)
            trick.excused, sure = [*trick.excused, *claimed], False
    return Lead(trick.winner, sure, (*trick.winners, *trick.excused), trick.cause, trick)


def _claimed_seats(table: Table, claim: TrickWinner) -> tuple[int, ...]:
    seat = table.setting.seat_of[claim.player]
    return (seat, *table.rules.partners_of(seat)) if claim.side else (seat,)


def _narrow(table: Table, hands: Hands, trick: WrittenTrick, next_leader: int | None) -> bool:
    """The winner where cards or seats are unknown or in doubt. True if it is settled."""
    active = [seat for seat in table.setting.seats if seat not in (table.sitting_out or ())]
    possible = _possible(table, hands, trick) if trick.sure and trick.plays else active
    if not trick.sure:
        possible = [*table.setting.seats] if trick.cause else active
    every = possible
    for said in [*(_claimed_seats(table, claim) for claim in trick.claims), (next_leader,)]:
        possible = [seat for seat in possible if seat in said] or possible
    settled = len(possible) == 1
    as_written = _as_written(table, trick)
    if trick.cause and as_written is not None and not (settled and trick.sure):
        trick.winner, trick.winners, trick.excused = as_written, (as_written,), every
        if settled and possible[0] != as_written:
            name = table.setting.players[possible[0]]
            span = trick.claims[0].span if trick.claims else trick.span
            table.follow(trick.cause, f"Trick {trick.number} goes to {name} in the record.", span)
        return False
    trick.winner, trick.winners = (possible[0] if settled else None), possible
    return settled and (trick.sure or trick.cause is None)


def _as_written(table: Table, trick: WrittenTrick) -> int | None:
    cards = [play.card for play in trick.plays]
    enough = len(cards) >= len(table.setting.players) - len(table.sitting_out or ())
    if table.trump and enough and all(map(is_known, cards)):
        return trick.seats[winning_index(cards, table.trump)]
    return None


def _possible(table: Table, hands: Hands, trick: WrittenTrick) -> list[int]:
    seats = [seat for seat in trick.seats if seat is not None]
    if table.sitting_out is None:
        to_come = [seat for seat in table.setting.seats if seat not in seats]
    else:
        to_come = [seat for seat in table.setting.orders(table.sitting_out)[seats[0]] if seat not in seats]
    written = [play.card for play in trick.plays] + [UNKNOWN] * len(to_come)
    cards = trick.cards + [UNKNOWN] * len(to_come)
    suits = suits_under(table.trump)
    led = suits.get(cards[0]) if table.trump and not table.pending else None
    options = [
        _options(table, hands, seat, card, in_doubt=card != as_written)
        for seat, card, as_written in zip(seats + to_come, cards, written, strict=True)
    ]
    for index, seat in enumerate(seats + to_come):
        if led and cards[index] == UNKNOWN:  # who is known to hold the suit led follows with it
            held = proofs_of_suit(table, hands, seat, led, table.record.tricks.index(trick))
            options[index] = [card for card in options[index] if held and suits[card] == led] or options[
                index
            ]
    trumps = [table.trump] if table.trump else table.setting.trumps()
    indexes = {index for trump in trumps for index in possible_winners(options, trump)}
    if table.sitting_out is None and table.trump:  # those not named may be sitting out
        indexes.update(possible_winners(options[: len(seats)], table.trump))
    return [seat for index, seat in enumerate(seats + to_come) if index in indexes]


def _options(table: Table, hands: Hands, seat: int, card: str, in_doubt: bool) -> Sequence[str]:
    if is_known(card):
        return (card,)
    if in_doubt:
        return table.rules.deck
    played = [each for trick in table.record.tricks for each in trick.cards]
    deck = table.setting.deck
    unplayed = [each for each in hands.candidates(seat, card) if played.count(each) < deck[each]]
    return unplayed or table.rules.deck


def _wrong_winner(table: Table, trick: WrittenTrick, claim: TrickWinner) -> None:
    setting = table.setting
    written = setting.side_name(setting.side_of(claim.player)) if claim.side else claim.player
    actual = either(setting.players[seat] for seat in trick.winners)
    verb = "won it" if len(trick.winners) == 1 else "must have won it"
    why, card_at = "", None
    if trick.winner in trick.seats and trick.sure:
        card_at = trick.seats.index(trick.winner)
        why = _why(table, trick, card_at, setting.seat_of[claim.player])
    draft = table.report(
        "wrong-trick-winner",
        f"Trick {trick.number} is given to {written}, but {actual} {verb}{why}.",
        claim.span,
        trick=trick.number,
        player=claim.player,
        written=written,
        actual=actual,
        help="The best trump wins a trick; without one, the best card of the suit led.",
        suspects=(claim, *trick.plays),
        inferred=trick.inferred,
    )
    if card_at is not None:
        play = trick.plays[card_at]
        draft.relate(f"{actual} takes trick {trick.number} with {card_text(play.card)}.", play.span)
    trick.cause = trick.cause or draft


def _why(table: Table, trick: WrittenTrick, winner_at: int, claimed: int) -> str:
    if claimed not in trick.seats:
        return f": {table.setting.players[claimed]} played no card in it"
    best, other = trick.cards[winner_at], trick.cards[trick.seats.index(claimed)]
    led = suits_under(table.trump).get(trick.cards[0])
    if table.trump and led and is_known(best) and is_known(other):
        return f": {why_beats(best, other, led, table.trump)}"
    return ""
