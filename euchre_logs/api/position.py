"""A position that is given as a hand, an up-card and a seat, written out as the game that leads to it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from euchre_logs.analysis.coverage import why_not_covered
from euchre_logs.analysis.hints import PositionError
from euchre_logs.formats.notation.words import plain_meaning, split_words
from euchre_logs.model import events
from euchre_logs.model.arguments import expect, tuple_of
from euchre_logs.model.cards import JOKER, card_text, is_known
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.model.wording import count, either
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.scoring import side_at_target
from euchre_logs.rules.stated import build_ruleset

PLAYER: Final = "You"
_FIGURE: Final = r"\s*([0-9]{1,6})\s*"


@dataclass(frozen=True)
class Position:
    """As the user gave it. All before the player have passed; a dealer with six cards has picked up."""

    hand: str | Sequence[str] | None = None
    up: str | None = None
    seat: int | str | None = None
    round: int | None = None
    score: str | Sequence[int] | None = None

    def __post_init__(self) -> None:
        expect("hand", self.hand, Sequence | None, 'a str such as "JH JD AH KS 9C", or a list of cards')
        expect("score", self.score, Sequence | None, 'a str such as "6-9", or a tuple of ints')
        if not isinstance(self.hand, str | None):
            tuple_of("hand", self.hand, str, 'a card such as "JH"')
        if not isinstance(self.score, str | None):
            tuple_of("score", self.score, int, "an int")
        expect("up", self.up, str | None, 'a card such as "10H"')
        expect("seat", self.seat, int | str | None, 'an int or "dealer"')
        expect("round", self.round, int | None, "an int")

    @property
    def is_given(self) -> bool:
        return self != Position()

    def as_game(self, stated: StatedRules) -> Game:
        """Raises PositionError if the position cannot arise under these rules."""
        if self.hand is None or self.up is None or self.seat is None:
            missing = [name for name in ("hand", "up", "seat") if getattr(self, name) is None]
            raise PositionError(f"a position needs hand, up and seat, but has no {either(missing)}")
        rules = build_ruleset(stated)
        if reason := why_not_covered(rules):
            raise PositionError(f"no hint under these rules: {reason}")
        hand, up_card = _cards(self.hand, "the hand", rules), _up_card(self.up, rules)
        seat = _seat(self.seat, rules)
        players = [*(f"Seat {number}" for number in range(1, rules.players)), "Dealer"]
        players[seat] = PLAYER
        if self.round not in (None, 1, 2):
            raise PositionError(f"the round of the bidding is 1 or 2, not {self.round}")
        picked_up = players[-1] == PLAYER and self.round != 2 and up_card in hand and len(hand) > rules.tricks
        if picked_up:
            hand.remove(up_card)
        _check_hand(hand, up_card, rules)
        passers = [*players * (self.round == 2), *players[:seat]]
        if up_card == JOKER and not rules.joker_suit:
            raise PositionError("with the joker turned up the dealer names trump unseen, and nobody bids")
        deal: list[events.Event] = [
            events.Dealer(players[-1]),
            events.UpCard(up_card),
            events.Hand(PLAYER, tuple(hand)),
            *(events.Bid(player, "pass") for player in passers),
            *[events.Bid(PLAYER, "order")] * picked_up,
        ]
        figures = (
            events.Figure((players[(seat + side) % rules.players],), points)
            for side, points in enumerate(_score(self.score, rules))
        )
        return Game(tuple(players), (Deal(tuple(deal)),), stated, events=(events.Score(tuple(figures)),))


def _cards(given: str | Sequence[str], place: str, rules: Ruleset) -> list[str]:
    cards = []
    for word in split_words((given if isinstance(given, str) else " ".join(given)).replace(",", " ")):
        kind, card = plain_meaning(word)
        if kind != "CARD" or not is_known(card):
            raise PositionError(f'"{word[:20]}" in {place} is no card; write rank and suit, as in JH or 10♠')
        if card not in rules.deck:
            raise PositionError(f"{card_text(card)} in {place} is not in the deck of these rules")
        cards.append(card)
    return cards


def _up_card(given: str, rules: Ruleset) -> str:
    cards = _cards(given, "the up-card", rules)
    if len(cards) != 1:
        raise PositionError(f"the up-card is one card, not {len(cards)}")
    return cards[0]


def _check_hand(hand: list[str], up_card: str, rules: Ruleset) -> None:
    if twice := [card for card, copies in Counter(hand).items() if copies > 1]:
        raise PositionError(f"the hand holds {card_text(twice[0])} twice")
    discard = "for the discard, give the dealer's five cards and the up-card, in round 1"
    if up_card in hand:
        raise PositionError(f"{card_text(up_card)} is both in the hand and turned up; {discard}")
    if len(hand) != rules.tricks:
        advice = f"; {discard}" if len(hand) == rules.tricks + 1 else ""
        raise PositionError(f"the hand has {count(len(hand), 'card')}, not {rules.tricks}{advice}")


def _seat(given: int | str, rules: Ruleset) -> int:
    """Counted from 0 at the dealer's left."""
    numbers = [str(number) for number in range(1, rules.players + 1)]
    name = str(given).strip().lower()
    if name not in (*numbers, "dealer"):
        seats = either([*numbers[:-1], "dealer"])
        raise PositionError(f'the seat is {seats}, counted from the dealer\'s left, not "{name[:20]}"')
    return rules.players - 1 if name == "dealer" else numbers.index(name)


def _score(given: str | Sequence[int] | None, rules: Ruleset) -> tuple[int, ...]:
    """By side, clockwise from the player's own."""
    if given is None:
        return (0,) * rules.sides
    text = given if isinstance(given, str) else "-".join(map(str, given))
    if not (figures := re.fullmatch("[-–:]".join([_FIGURE] * rules.sides), text)):
        example = "-".join("697"[: rules.sides])
        raise PositionError(f'the score is your points and then theirs, as in {example}, not "{text[:20]}"')
    score = tuple(map(int, figures.groups()))
    if side_at_target(rules, score) is not None:
        raise PositionError(
            f"at {text.strip()} a game to {rules.target} is over; set the rule target for a longer one"
        )
    return score
