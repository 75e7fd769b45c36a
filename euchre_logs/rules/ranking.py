"""Which suit a card counts as, and which card takes a trick. The only place that knows what a bower is."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from euchre_logs.model.cards import JOKER, RANKS, SUITS, TRUMP_NAMES, Suit, card_text

SAME_COLOUR: Final[dict[str, Suit]] = {"S": "C", "C": "S", "H": "D", "D": "H"}
_TRUMP_BASE: Final = 100
# At no-trump the joker is a suit of its own, and still the top card.
JOKER_SUIT: Final = "*"


def right_bower(trump: str | None) -> str | None:
    """None where there are no bowers, or trump is not known."""
    return f"J{trump}" if trump in SAME_COLOUR else None


def left_bower(trump: str | None) -> str | None:
    return f"J{SAME_COLOUR[trump]}" if trump in SAME_COLOUR else None


def bower_title(card: str, trump: str | None) -> str | None:
    return {right_bower(trump): "the right bower", left_bower(trump): "the left bower"}.get(card)


@cache
def suits_under(trump: str | None) -> dict[str, str]:
    """The suit that each card counts as. Cards whose suit is not known are left out."""
    suits: dict[str, str] = {rank + suit: suit for rank in RANKS + "?" for suit in SUITS}
    if trump is None:
        return {card: suit for card, suit in suits.items() if card[0] != "J"}
    suits[JOKER] = JOKER_SUIT
    if left := left_bower(trump):
        suits[left] = suits[JOKER] = trump
    return suits


def suit_in_play(card: str, trump: str | None) -> str | None:
    """The suit that a card counts as; None if that is not known."""
    return suits_under(trump).get(card)


def may_be(card: str, pattern: str, trump: str | None) -> bool:
    """Whether a known card fits one that is partly unknown, such as "?H" or "J?"."""
    if "?" not in pattern:
        return card == pattern
    suit = suits_under(trump).get(card)
    return pattern[0] in ("?", card[0]) and (pattern[1] in ("?", suit) or suit is None)


@cache
def powers_under(trump: str, led: str) -> dict[str, int]:
    """Each known card's strength in a trick: the first card with the highest takes it, and 0 never does."""
    order = RANKS[::-1] if trump == "NT-low" else RANKS
    powers = {
        rank + suit: _TRUMP_BASE + height if suit == trump else height if suit == led else 0
        for height, rank in enumerate(order, 1)
        for suit in SUITS
    }
    for height, card in enumerate((left_bower(trump), right_bower(trump), JOKER), len(RANKS) + 1):
        if card:
            powers[card] = _TRUMP_BASE + height
    return powers


def winning_index(cards: Sequence[str], trump: str) -> int:
    """The position of the card that takes a trick of known cards."""
    powers = powers_under(trump, suits_under(trump)[cards[0]])
    best = 0
    for index, card in enumerate(cards):
        if powers[card] > powers[cards[best]]:
            best = index
    return best


def possible_winners(options: Sequence[Sequence[str]], trump: str) -> set[int]:
    """The positions that may take a trick in which each card is one of several."""
    suits, winners = suits_under(trump), set()
    for led in {suits[card] for card in options[0]}:
        powers = powers_under(trump, led)
        leads = [card for card in options[0] if suits[card] == led]
        strengths = [[powers[card] for card in cards] for cards in (leads, *options[1:])]
        weakest = [min(each) for each in strengths]
        for index, best in enumerate(map(max, strengths)):
            if best > max(weakest[:index], default=0) and best >= max(weakest[index + 1 :], default=0):
                winners.add(index)
    return winners


def suit_singular(suit: str) -> str:
    return "joker" if suit == JOKER_SUIT else TRUMP_NAMES[suit][:-1]


def why_suit(card: str, trump: str) -> str | None:
    """Why a card does not count as it looks, if so."""
    if card == left_bower(trump):
        return f"{card_text(card)} is the left bower, so it is a {suit_singular(trump)}"
    return "the joker is the top trump" if card == JOKER and trump in SAME_COLOUR else None


def why_beats(winner: str, loser: str, led: str, trump: str) -> str:
    """Why one known card beats another in a trick, in a player's words."""
    suits, high, low = suits_under(trump), card_text(winner), card_text(loser)
    if winner == loser:
        return f"of two {high}, the first played wins"
    if winner == JOKER:
        return "the joker beats every card"
    if winner == left_bower(trump):
        return f"{why_suit(winner, trump)}, and it beats {low}"
    if winner == right_bower(trump):
        return f"{high} is the right bower, and beats {low}"
    if suits[winner] == suits[loser]:
        return f"{high} beats {low}" + (" at low no-trump" if trump == "NT-low" else "")
    if suits[winner] == trump:
        return f"{high} is a trump, and {low} is not"
    return f"{high} is the best {suit_singular(led)}, and {low} is neither of the suit led nor a trump"
