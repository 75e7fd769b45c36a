"""The exact test of whether any layout of the unseen cards fits all that was shown."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product

from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.replay.cards.matching import Choice, Narrowing, can_fill
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.rules.ranking import may_be, powers_under, suits_under

# A seat holds no card of a suit when it plays to the trick of this number, or later.
Void = tuple[int, str, int]


def layout_exists(deal: PlayContext, voids: Sequence[Void]) -> bool:
    """Whether a layout fits, where trump, the dealer and who sits out are known. May raise UndecidedError."""
    if deal.hands.overfull:
        return False
    layout = _Layout(deal)
    if not layout.add_voids(voids):
        return False
    choices: list[Choice] = [*layout.listed_patterns()]
    for trick in deal.tricks:
        if trick.sure and trick.cards:
            choices.append([*layout.ways_to_play(trick)])
    return can_fill(layout.masks, sorted(choices, key=len))


class _Layout:
    """A place for each unseen card: an unknown or unrecorded play, a card given up, or one out of play."""

    def __init__(self, deal: PlayContext) -> None:
        self.setting, self.bidding, self.hands = deal.setting, deal.bidding, deal.hands
        self.trump, hands = deal.bidding.trump or "", deal.hands
        self.suits = suits_under(self.trump)
        owned = [(seat, card) for seat, known in enumerate(hands.known) for card in known]
        self.cards = [card for _, card in owned] + [c for c, left in hands.free.items() for _ in range(left)]
        self.unowned = (1 << len(self.cards)) - (1 << len(owned))
        self.owned = [
            sum(1 << bit for bit, (owner, _) in enumerate(owned) if owner == seat)
            for seat in range(len(hands.known))
        ]
        self.suit_masks = {suit: self._of_suit(suit) for suit in set(self.suits.values())}
        self.masks: list[int] = []
        self.owners: list[int] = []
        self.places: dict[tuple[int, int], int] = {}  # by seat and trick number
        self.played: dict[tuple[int, int], str] = {
            (seat, trick.number): card
            for trick in deal.tricks
            if trick.sure
            for seat, card in zip(trick.seats, trick.cards, strict=True)
            if seat is not None
        }
        for seat in [*self.setting.seats, KITTY]:
            self._add_places(seat)

    def mask(self, wanted: Callable[[str], bool]) -> int:
        return sum(1 << bit for bit, card in enumerate(self.cards) if wanted(card))

    def _of_suit(self, suit: str) -> int:
        return self.mask(lambda card: self.suits[card] == suit)

    def _pattern(self, pattern: str, trump: str = "") -> int:
        return (
            -1 if pattern == UNKNOWN else self.mask(lambda card: may_be(card, pattern, trump or self.trump))
        )

    def _add_places(self, seat: int) -> None:
        setting, bidding, hands = self.setting, self.bidding, self.hands
        sources = [seat, *hands.givers[seat]]
        reach = self.unowned if any(hands.vague[source] for source in sources) else 0
        for source in sources:
            reach |= self.owned[source]
        first = len(self.masks)
        if seat == KITTY or seat in (bidding.sitting_out or ()):
            given = sum(givers.count(seat) for givers in hands.givers)
            size = len(hands.known[seat]) + len(hands.vague[seat]) + len(hands.givers[seat]) - given
            kept = max(len(hands.known[seat]) - given, 0)
            self.masks += [self.owned[seat]] * kept + [reach] * (size - kept)
        else:
            keeps_up = setting.rules.keep_upcard and seat == bidding.dealer and len(hands.lost[seat]) == 1
            barred = self.mask(lambda card: card == bidding.up_card) & self.owned[seat] if keeps_up else 0
            barred &= -barred  # of two equal cards, one may go
            self.masks += [reach & ~barred & self._pattern(card) for card in hands.lost[seat]]
            for number in range(1, setting.rules.tricks + 1):
                card = self.played.get((seat, number), UNKNOWN)
                if not is_known(card):
                    self.places[seat, number] = len(self.masks)
                    self.masks.append(reach & self._pattern(card))
        self.owners += [seat] * (len(self.masks) - first)

    def listed_patterns(self) -> Iterator[Choice]:
        """A "?H" in a listed hand keeps one unseen heart from everybody else."""
        for seat in self.setting.seats:
            others = [place for place, owner in enumerate(self.owners) if owner != seat]
            patterns = [pattern for pattern in self.hands.vague[seat] if pattern != UNKNOWN]
            if any(seat in givers for givers in self.hands.givers):
                continue
            for pattern in set(patterns):
                fitting = (self._pattern(pattern) | self._pattern(pattern, "NT")) & self.unowned
                bits = [1 << bit for bit in range(len(self.cards)) if fitting >> bit & 1]
                yield [
                    [(place, ~sum(kept)) for place in others]
                    for kept in combinations(bits, patterns.count(pattern))
                ]

    def add_voids(self, voids: Sequence[Void]) -> bool:
        narrowings = [self._void(*void) for void in voids]
        for narrowing in narrowings:
            for place, mask in narrowing or ():
                self.masks[place] &= mask
        return None not in narrowings

    def _void(self, seat: int, suit: str, number: int) -> Narrowing | None:
        """None where the seat is seen to play the suit after all."""
        numbers = range(number, self.setting.rules.tricks + 1)
        if any(self.suits.get(self.played.get((seat, later), UNKNOWN)) == suit for later in numbers):
            return None
        places = [self.places.get((seat, later)) for later in numbers]
        return [(place, ~self.suit_masks.get(suit, 0)) for place in places if place is not None]

    def ways_to_play(self, trick: PlayedTrick) -> Iterator[Narrowing]:
        seats = [seat for seat in trick.seats if seat is not None]
        led = self.suits.get(trick.cards[0])
        for suit in [led] if led else sorted(self.suit_masks):
            ways = [[*self._ways_to_follow(seat, trick.number, suit, seat == seats[0])] for seat in seats]
            for winning in self._ways_to_win(trick, seats, suit):
                for parts in product(*ways):
                    yield [*winning, *(pair for part in parts for pair in part)]

    def _ways_to_follow(self, seat: int, number: int, led: str, leads: bool) -> Iterator[Narrowing]:
        suit, place = self.suits.get(self.played[seat, number]), self.places.get((seat, number))
        if suit in (led, None):
            yield [] if place is None else [(place, self.suit_masks.get(led, 0))]
        if suit != led and not leads and (void := self._void(seat, led, number)) is not None:
            yield void

    def _ways_to_win(self, trick: PlayedTrick, seats: list[int], led: str) -> Iterator[Narrowing]:
        places = [self.places.get((seat, trick.number)) for seat in seats]
        if trick.winner not in seats or places.count(None) == len(places):
            yield []
            return
        powers, at = powers_under(self.trump, led), seats.index(trick.winner or 0)
        unseen = {powers[card] for card in self.cards} - {0}
        for power in [powers[trick.cards[at]]] if places[at] is None else sorted(unseen, reverse=True):
            # The least and the most that each card may be worth; of equal cards the first wins.
            limits = [
                (power, power) if index == at else (0, power - (index < at)) for index in range(len(seats))
            ]
            if all(
                place is not None or low <= powers[card] <= high
                for place, card, (low, high) in zip(places, trick.cards, limits, strict=True)
            ):
                yield [
                    (place, self._worth(powers, *limit))
                    for place, limit in zip(places, limits, strict=True)
                    if place is not None
                ]

    def _worth(self, powers: dict[str, int], low: int, high: int) -> int:
        return self.mask(lambda card: low <= powers[card] <= high)
