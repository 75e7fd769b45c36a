"""The idea behind a better card, named only where the cards show it."""

from typing import Final

import numpy as np

from euchre_logs.analysis.bidding import TrumpCall
from euchre_logs.analysis.choices import Choice
from euchre_logs.analysis.compiling import Ints
from euchre_logs.analysis.table import Progress
from euchre_logs.model.cards import SUITS, card_text
from euchre_logs.model.wording import listed
from euchre_logs.rules.ranking import winning_index

_LAYOUTS: Final = 2000
# What an idea takes for granted must hold in this share of the layouts.
_LIKELY: Final = 2 / 3
# A lead of a low trump is meant to draw trumps only from so many.
_LONG_TRUMPS: Final = 3
_MOST_GUARDS: Final = 2


def card_idea(choice: Choice, better: str) -> str | None:
    call, progress = choice.view.history.call, choice.actions[better]
    if not (call and isinstance(progress, Progress)):
        return None
    turn, chosen = _Turn(choice, call, progress), choice.chosen
    if not turn.earlier:
        return _draw_trumps(turn, chosen, better)
    return _partner_has_the_trick(turn, chosen, better) or _keep_the_guard(turn, chosen, better)


class _Turn:
    """The cards still in hand at a turn to play: the player's own, and the opponents' in sampled layouts."""

    def __init__(self, choice: Choice, call: TrumpCall, progress: Progress) -> None:
        view, rules = choice.view, choice.view.table.rules
        self.deck, self.call, self.seat = view.table.deck, call, view.seat
        self.earlier, self.partners = progress.on_table[:-1], rules.partners_of(view.seat)
        self.seats = call.order_of_play(rules, progress.leader)
        self.played = self.deck.mask(progress.gone + self.earlier)
        self.hand = view.known[view.seat] & ~self.played
        self.trumps = self.deck.mask(self.deck.suits(call.trump)[0]) if call.trump in SUITS else 0
        layouts, self._weights = view.layouts.draw_weighted(
            np.random.default_rng(0), _LAYOUTS, view.likelihood
        )
        opponents = (seat for seat in self.seats if rules.side_of(seat) != rules.side_of(view.seat))
        self.opponents: dict[int, Ints] = {seat: layouts[seat] & ~self.played for seat in opponents}
        self._against = np.bitwise_or.reduce([*self.opponents.values()])

    def chance(self, happens: Ints) -> float:
        return float(np.average(happens != 0, weights=self._weights))

    def chance_against(self, cards: int) -> float:
        """That an opponent holds one of the cards."""
        return self.chance(self._against & cards)

    def wins(self, card: str) -> bool:
        return winning_index((*self.earlier, card), self.call.trump) == len(self.earlier)

    def throws_off(self, card: str) -> bool:
        return not (self.deck.bit[card] & self.suit(self.earlier[0]) or self.wins(card))

    def suit(self, card: str) -> int:
        return self.deck.suit_like(card, self.call.trump)

    def ranked(self, cards: int) -> list[str]:
        """Suit by suit, from the top."""
        return [
            card for suit in self.deck.suits(self.call.trump) for card in suit if self.deck.bit[card] & cards
        ]

    def out_above(self, card: str) -> list[str]:
        """The higher cards of its suit that an opponent may hold."""
        suit = self.ranked(self.suit(card))
        return [each for each in suit[: suit.index(card)] if self.chance_against(self.deck.bit[each])]


def _draw_trumps(turn: _Turn, chosen: str, better: str) -> str | None:
    bit, maker = turn.deck.bit, turn.call.maker
    if bit[chosen] & turn.trumps or not bit[better] & turn.trumps or maker not in (turn.seat, *turn.partners):
        return None
    if (held := turn.chance_against(turn.trumps)) < _LIKELY:
        return None
    threat = f"the defence holds a trump {held:.0%} of the time"
    if not turn.out_above(better):
        return f"draw trumps: no defender can beat {card_text(better)}, and {threat}"
    if maker in turn.partners and not turn.played & turn.trumps:
        return f"draw trumps for partner, who called: {threat}"
    if (length := (turn.hand & turn.trumps).bit_count()) >= _LONG_TRUMPS:
        return f"draw trumps: this hand has {length}, and {threat}"
    return None


def _partner_has_the_trick(turn: _Turn, chosen: str, better: str) -> str | None:
    ahead = winning_index(turn.earlier, turn.call.trump)
    if turn.seats[ahead] not in turn.partners or not turn.wins(chosen) or turn.wins(better):
        return None
    card = card_text(turn.earlier[ahead])
    if len(turn.earlier) + 1 == len(turn.seats):
        return f"partner has the trick: nobody is left to beat {card}"
    last, led = turn.opponents[turn.seats[-1]], turn.suit(turn.earlier[0])
    winners = turn.deck.mask(filter(turn.wins, turn.deck.cards))
    holds = 1 - turn.chance(np.where(last & led, last & led, last) & winners)
    return f"partner has the trick: {card} holds {holds:.0%} of the time" if holds >= _LIKELY else None


def _keep_the_guard(turn: _Turn, chosen: str, better: str) -> str | None:
    """A high card needs a low one beside it for each higher card that is out."""
    suit = turn.suit(chosen)
    if not (turn.throws_off(chosen) and turn.throws_off(better)) or turn.deck.bit[better] & suit:
        return None
    # The better card may then be better for the void that it makes.
    if turn.hand & turn.trumps & ~suit and (turn.hand & turn.suit(better)).bit_count() == 1:
        return None
    high, *guards = turn.ranked(turn.hand & suit)
    above = turn.out_above(high)
    if chosen not in guards or len(guards) != len(above) or len(guards) > _MOST_GUARDS:
        return None
    if not turn.chance_against(suit & ~turn.deck.mask(above)):
        return None
    higher = listed([card_text(card) for card in above])
    return f"keep the guard: without {card_text(chosen)}, {card_text(high)} can fall under {higher}"
