"""Whose turn it is to play, and what may be played or given up. Seats count clockwise from 0."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from euchre_logs.model.cards import is_known
from euchre_logs.rules.ranking import suits_under
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import Special

CARDS_TO_GO_UNDER: Final = 3


def seats_out(rules: Ruleset, loners: Iterable[int | None]) -> frozenset[int]:
    """The seats that sit a deal out: the partners of those who are alone."""
    return frozenset(partner for seat in loners if seat is not None for partner in rules.partners_of(seat))


@cache
def order_of_play(players: int, out: frozenset[int], start: int) -> tuple[int, ...]:
    """The seats that take part, clockwise from `start`."""
    return tuple(seat for step in range(players) if (seat := (start + step) % players) not in out)


def next_to_play(players: int, out: frozenset[int], seat: int) -> int:
    """The first seat left of this one that takes part. Within a trick, it is that seat's turn."""
    return order_of_play(players, out, seat + 1)[0]


def first_leaders(
    rules: Ruleset,
    out: frozenset[int] | None,
    dealer: int | None,
    maker: int | None,
    lone_defender: int | None = None,
) -> tuple[int, ...]:
    """Who may lead the first trick, the usual choice first; empty if that rests on something not known.

    The winner of each trick leads the next: see `ranking.winning_index`.
    """
    if rules.auction and rules.first_lead == "high-bidder":
        return () if maker is None else (maker,)
    if out is None:
        return ()
    usual = () if dealer is None else (next_to_play(rules.players, out, dealer),)
    if rules.loner_lead != "left-of-loner" or not out:
        return usual
    if maker is not None and out.issuperset(rules.partners_of(maker)):
        return (next_to_play(rules.players, out, maker) if lone_defender is None else lone_defender,)
    if lone_defender is None or not usual:
        return ()
    # The rule speaks of a lone maker; against a pair, tables differ.
    return (next_to_play(rules.players, out, lone_defender), *usual)


def may_play(card: str, hand: Iterable[str], lead: str | None, trump: str | None) -> bool:
    """Whether a card may go on `lead`, from a hand that surely holds these cards.

    A player must follow suit if able. What is not known forbids nothing, and anything may be led.
    """
    suits = suits_under(trump)
    if lead not in suits or card not in suits:
        return True
    return suits[card] == suits[lead] or suits[lead] not in map(suits.get, hand)


def may_discard(rules: Ruleset, card: str, up_card: str | None) -> bool:
    """Whether the dealer may give up this card, which is in the hand."""
    return not (rules.keep_upcard and card == up_card and is_known(card) and rules.copies == 1)


def cards_from_each_partner(rules: Ruleset, alone: bool | None, special: Special | None) -> int:
    """How many cards the maker gets from each partner before the first lead."""
    return rules.shoot_cards if special == "shoot" else int(rules.partners_best and alone is not False)
