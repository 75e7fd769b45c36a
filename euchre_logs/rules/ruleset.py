"""The one `Ruleset`. Each field is an option, and carries all that parsing, listing and hints need."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Final, Literal, TypeAlias

from euchre_logs.model.cards import JOKER, RANKS, SUITS, TRUMP_NAMES, Suit

Value: TypeAlias = bool | int | str
Family: TypeAlias = Literal["any", "turned", "auction"]


@dataclass(frozen=True)
class Option:
    """`values` is all that it may be; `family` the kind of bidding that it belongs to.

    `choice` states what this project decided where published rules disagree or are silent.
    """

    name: str
    default: Value
    summary: str
    values: tuple[Value, ...] | range
    family: Family = "any"
    needs: str | None = None
    choice: str | None = None

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")


def _option(
    default: Value, summary: str, values: tuple[Value, ...] | range = (False, True), **more: str
) -> Any:
    return field(default=default, metadata={"summary": summary, "values": values, **more})


def _turned(
    default: Value, summary: str, values: tuple[Value, ...] | range = (False, True), **more: str
) -> Any:
    return _option(default, summary, values, family="turned", **more)


def _auction(
    default: Value, summary: str, values: tuple[Value, ...] | range = (False, True), **more: str
) -> Any:
    return _option(default, summary, values, family="auction", **more)


_POINTS: Final = range(100)


@dataclass(frozen=True)
class Ruleset:
    """The defaults are the preset `standard`. Build one with `build_ruleset`, which checks it."""

    players: int = _option(4, "Players at the table.", (2, 3, 4, 6))
    partners: bool = _option(True, "Two sides, seated alternately; otherwise each scores alone.")
    lowest: int = _option(9, "Lowest rank: 9, 8 or 7 give 24, 28 or 32 cards; 11 is the jack.", range(2, 12))
    copies: int = _option(1, "Copies of each card. Of two equal cards the first played wins.", (1, 2))
    hand_size: int = _option(0, "Cards a player; 0 is five, or in an auction all but the kitty.", range(17))
    joker: bool = _option(False, "One joker, the top trump. If it is turned up, the dealer names trump.")
    joker_suit: str | Literal[False] = _turned(
        False,
        "The suit that a turned joker proposes.",
        (False, "spades", "hearts", "diamonds", "clubs"),
        needs="joker",
    )
    notrump: bool = _option(False, "No-trump may be called: no bowers, ace high.", choice="scored as a suit")
    notrump_low: bool = _option(
        False, "Low no-trump may be called: lowest card high.", choice="scored as a suit"
    )

    target: int = _option(10, "The score that wins the game; 0 for none.", range(100_000))
    deals: int = _option(
        0,
        "A fixed number of deals, and no target.",
        range(100_000),
        choice="passed deals count, misdeals do not, and a tie stands",
    )
    win_by_two: bool = _option(False, "The winners must lead by two.", needs="target")
    timed: bool = _option(False, "The game may stop after any deal, and the side ahead wins.")

    stick_the_dealer: bool = _option(False, "The dealer may not make the last pass.")
    must_hold_trump: bool = _turned(False, "The caller must hold a card of the suit; the left bower is none.")
    keep_upcard: bool = _turned(False, "The dealer may not discard the card taken up.")
    go_under: bool = _turned(False, "Before bidding, one player may swap three 9s or 10s for the kitty.")
    farmers_hand: bool = _turned(False, "Five 9s or 10s may claim a new deal by the same dealer.")

    loners: bool = _option(True, "The maker may go alone.", needs="partners")
    loner_lead: str = _turned(
        "left-of-dealer",
        "Who leads when somebody is alone.",
        ("left-of-dealer", "left-of-loner"),
        needs="loners",
        choice="with two loners and left-of-loner, the lone defender leads",
    )
    canadian_loner: bool = _turned(False, "The dealer's partner, ordering up, must go alone.", needs="loners")
    defend_alone: bool | str = _turned(
        False,
        "A defender may play alone against a loner, or against any maker; that euchre scores 4.",
        (False, True, "any"),
        needs="partners",
    )
    take_over: bool = _turned(False, "The maker's partner may take over and play alone.", needs="loners")
    partners_best: bool = _turned(
        False, "A loner gets a card from the partner and gives one up.", needs="loners"
    )
    alone_must_march: bool = _turned(
        False, "A loner must take every trick.", needs="loners", choice="a loner who does not is euchred"
    )

    march: int = _turned(2, "Points for makers who take every trick.", _POINTS)
    loner_march: int = _turned(4, "Points for a loner who takes every trick.", _POINTS)
    loner_euchred: int = _turned(2, "Points for euchring a loner.", _POINTS)
    super_euchre: int = _turned(2, "Points for defenders who take every trick.", _POINTS)
    fast_break: bool = _turned(False, "Nobody scores if the defenders take just the first two tricks.")
    four_trick_tokens: bool = _turned(
        False, "Four tricks with a partner earn a token; four tokens become a point.", needs="partners"
    )
    renege: int = _option(2, "Points to the other side for a renege that the table calls.", _POINTS)
    loner_renege: int = _option(4, "The same when anyone plays alone.", _POINTS)

    auction: str | Literal[False] = _option(
        False,
        "Bid Euchre: no card is turned, and tricks are bid for one round or until all others pass.",
        (False, "one-round", "open"),
    )
    min_bid: int = _auction(1, "The lowest bid.", range(1, 17))
    trump_after_auction: bool = _auction(False, "The high bidder names trump after the auction.")
    kitty: int = _auction(0, "Cards left undealt, which the high bidder may exchange with.", range(17))
    set_penalty: int = _auction(0, "What any failed bid loses; 0 for the size of the bid.", _POINTS)
    lone_bid: int = _auction(0, "Points won or lost by a lone bid; 0 forbids it.", _POINTS, needs="loners")
    shoot: int = _auction(0, "Points won or lost by a shoot; 0 forbids it.", _POINTS, needs="loners")
    shoot_cards: int = _auction(0, "Cards that each partner gives to a shooter.", range(5))
    big_pepper: int = _auction(0, "Points won or lost by all tricks with partner; 0 forbids it.", _POINTS)
    first_lead: str = _auction("high-bidder", "Who leads the first trick.", ("high-bidder", "left-of-dealer"))

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """Every card, as often as the deck holds it."""
        cards = tuple(rank + suit for suit in SUITS for rank in RANKS[self.lowest - 2 :]) * self.copies
        return (*cards, JOKER) if self.joker else cards

    @cached_property
    def tricks(self) -> int:
        """Tricks in a deal, which is also the size of a hand."""
        if self.hand_size:
            return self.hand_size
        return (len(self.deck) - self.kitty) // self.players if self.auction else 5

    @cached_property
    def hidden_cards(self) -> int:
        """Cards that are neither dealt nor turned up."""
        return len(self.deck) - self.players * self.tricks - (0 if self.auction else 1)

    @cached_property
    def sides(self) -> int:
        return 2 if self.partners else self.players

    @property
    def joker_proposes(self) -> Suit | None:
        """The suit of `joker-suit`, as a card writes it."""
        return next((suit for suit in SUITS if TRUMP_NAMES[suit] == self.joker_suit), None)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def partners_of(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in range(seat % self.sides, self.players, self.sides) if other != seat)

    def value_of(self, name: str) -> Value:
        value: Value = getattr(self, OPTIONS[name].attribute)
        return value


OPTIONS: Final[dict[str, Option]] = {
    name: Option(name, getattr(Ruleset, each.name), **each.metadata)
    for each in fields(Ruleset)
    for name in [each.name.replace("_", "-")]
}
