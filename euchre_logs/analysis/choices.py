"""Find the moments of a deal at which a player had a choice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from euchre_logs.analysis.bidding import Stage, TrumpCall
from euchre_logs.analysis.decisions import Kind
from euchre_logs.analysis.history import retrace
from euchre_logs.analysis.table import Progress, RuleTables
from euchre_logs.analysis.unseen_discard import Supposition, suppositions
from euchre_logs.analysis.views import DISCARD, KITTY, UNDER, View
from euchre_logs.model.cards import UNKNOWN, is_known
from euchre_logs.model.events import Discard, Exchange
from euchre_logs.model.results import DealResult
from euchre_logs.model.span import Span


@dataclass(frozen=True)
class Choice:
    """`actions` says where each leads: a stage of the bidding, the five cards kept, or a point of the play.

    `moment` numbers the choice within its deal, by what all could see. `answering` is the call that the
    player may answer alone. A dealer whose discard is not known may have held any of the `suppositions`,
    and the `view` has the likeliest.
    """

    view: View
    kind: Kind
    chosen: str
    actions: dict[str, Stage] | dict[str, int] | dict[str, Progress]
    moment: int
    span: Span | None
    trick: int | None = None
    answering: TrumpCall | None = None
    suppositions: tuple[Supposition, ...] = ()

    def supposing(self, hand: int) -> "Choice":
        view = replace(self.view, known={**self.view.known, self.view.seat: hand})
        return replace(self, view=view, suppositions=())

    def call(self, action: str) -> TrumpCall | None:
        sequel = self.actions[action]
        return sequel.call if isinstance(sequel, Stage) else None

    def calls(self, *, alone: bool) -> bool:
        """Whether the player chose to make trump, alone or with the partner."""
        call = self.call(self.chosen)
        return call is not None and (call.maker, call.alone) == (self.view.seat, alone)


class Unjudged(NamedTuple):
    """Choices that cannot be judged: one seat's, or everybody's."""

    seat: int | None
    reason: str


class Choices:
    """`at_bidding` and `at_play` are the true hands by seat, 0 where one is not wholly known."""

    def __init__(self, table: RuleTables, deal: DealResult, score: tuple[int, ...]) -> None:
        self._table = table
        self._deal = deal
        self._exchanges = [event for event in deal.deal.events if isinstance(event, Exchange)]
        self.history = retrace(table, deal, score)
        self._view = partial(View, table, went_under=any(each.taker is None for each in self._exchanges))
        self.at_bidding = tuple(self._as_bid(player, hand) for player, hand in deal.hands.items())
        self.at_play = tuple(map(self._whole, deal.hands_in_play.values()))

    def __iter__(self) -> Iterator[Choice | Unjudged]:
        return (each for each in self.with_forced() if isinstance(each, Unjudged) or len(each.actions) > 1)

    def with_forced(self) -> Iterator[Choice | Unjudged]:
        """Also the turns at which only one bid or card was allowed."""
        deal, (bidding, said, call) = self._deal, self.history
        if not (said or deal.tricks):
            yield Unjudged(None, "no bid or card can be placed")
            return
        if bidding is None:
            missing = "up-card" if deal.dealer else "dealer"
            yield Unjudged(None, f"the bids are not judged, as the {missing} is not known")
        yield from self._bids()
        if call:
            yield from self._discard(call)
            yield from self._plays(call)
        elif deal.tricks:
            yield Unjudged(
                None, f"the play is not judged, as {'the maker' if deal.trump else 'trump'} is not known"
            )

    def _bids(self) -> Iterator[Choice | Unjudged]:
        bidding, said, _ = self.history
        for moment, (stage, seat, action, span) in enumerate(said):
            supposed = self._supposed(seat, stage, action)
            hand = supposed[0].hand if supposed else self.at_bidding[seat]
            if not (bidding and hand):
                yield Unjudged(seat, "the bids are not judged, as the hand as dealt is not known")
                continue
            moves = self._table.open_moves(bidding, stage, seat, hand)
            if action in moves:
                history = self.history._replace(said=said[:moment], call=None)
                view = self._view(seat, history, {seat: hand, UNDER: self._given(seat, None)})
                kind: Kind = "alone" if stage.call else "bid"
                yield Choice(
                    view, kind, action, moves, moment, span, answering=stage.call, suppositions=supposed
                )

    def _supposed(self, seat: int, stage: Stage, action: str) -> tuple[Supposition, ...]:
        """The hands with which a dealer whose discard is not known could have made the bid."""
        table, bidding = self._table, self.history.bidding
        if not (bidding and seat == bidding.dealer) or self.at_bidding[seat]:
            return ()
        found = suppositions(table, self._deal, self.history, self.at_play[seat])
        return tuple(each for each in found if action in table.open_moves(bidding, stage, seat, each.hand))

    def _discard(self, call: TrumpCall) -> Iterator[Choice | Unjudged]:
        table, (bidding, said, _), chosen = self._table, self.history, self._deal.discard
        if not (bidding and table.dealer_picks_up(call, bidding.dealer)):
            return
        seat, bits = bidding.dealer, table.deck.bit
        if not (chosen in bits and self.at_bidding[seat]):
            if seat not in call.sitting_out(table.rules):
                yield Unjudged(
                    seat,
                    f"the discard is not judged, as {'the hand' if chosen in bits else 'it'} is not known",
                )
            return
        six = self.at_bidding[seat] | bits[bidding.up_card]
        cards = table.deck.cards_in(self.at_bidding[seat] if table.rules.keep_upcard else six)
        view = self._view(seat, self.history, {seat: six, UNDER: self._given(seat, None)})
        span = next((event.span for event in self._deal.deal.events if isinstance(event, Discard)), None)
        yield Choice(view, "discard", chosen, {card: six ^ bits[card] for card in cards}, len(said), span)

    def _plays(self, call: TrumpCall) -> Iterator[Choice | Unjudged]:
        deck, rules, players = self._table.deck, self._table.rules, self._deal.players
        shown, voids = dict.fromkeys(range(rules.players), 0), dict.fromkeys(range(rules.players), 0)
        won: tuple[bool, ...] = ()
        gone: tuple[str, ...] = ()
        for trick in self._deal.tricks:
            seats = [players.index(player) for player in trick.players if player]
            cards = tuple(play.card for play in trick.plays)
            for index, card in enumerate(cards):
                in_order = trick.number == len(won) + 1 and len(seats) == len(cards)
                if not (in_order and is_known(card)):
                    yield Unjudged(
                        None, f"the play from trick {len(won) + 1} is not judged, as a card is not known"
                    )
                    return
                seat, led = seats[index], deck.suit_like(cards[0], call.trump)
                hand = self.at_play[seat] & ~shown[seat]
                legal = deck.cards_in(hand & led if index and hand & led else hand)
                if not hand:
                    yield Unjudged(seat, "the play is not judged, as the hand is not known")
                else:
                    actions = {each: Progress(seats[0], won, gone, (*cards[:index], each)) for each in legal}
                    view = self._view_in_play(seat, shown, voids)
                    moment = len(self.history.said) + 1 + len(gone) + index
                    yield Choice(view, "play", card, actions, moment, trick.plays[index].span, trick.number)
                shown[seat] |= deck.bit[card]
                voids[seat] |= 0 if deck.bit[card] & led else led
            if trick.winner and len(cards) == rules.players - len(call.sitting_out(rules)):
                won += (rules.side_of(players.index(trick.winner)) == rules.side_of(call.maker),)
                gone += cards

    def _view_in_play(self, seat: int, shown: dict[int, int], voids: dict[int, int]) -> View:
        deal, hand = self._deal, self.at_play[seat]
        known = {**shown, seat: hand, UNDER: self._given(seat, None)}
        for partner in self._table.rules.partners_of(seat):
            known[partner] |= self._given(seat, deal.players[partner]) & ~hand
        if deal.players[seat] == deal.dealer and deal.discard:
            known[DISCARD if self.history.bidding else KITTY] = self._table.deck.bit.get(deal.discard, 0)
        return self._view(seat, self.history, known, in_play=True, voids=dict(voids))

    def _given(self, seat: int, taker: str | None) -> int:
        giver = self._deal.players[seat]
        gifts = (each.cards for each in self._exchanges if (each.giver, each.taker) == (giver, taker))
        return self._table.deck.mask(card for cards in gifts for card in cards if is_known(card))

    def _as_bid(self, player: str, dealt: Iterable[str]) -> int:
        deal, hand = self._deal, self._after_going_under(player, dealt)
        may_have_swapped = self._table.rules.partners_best and deal.alone and player == deal.maker
        swap_known = any(each.giver and each.taker == player for each in self._exchanges)
        # Without the swap, the cards that a loner played do not tell which were dealt.
        if may_have_swapped and not (swap_known or self._whole(deal.dealt.get(player, ()))):
            return 0
        return 0 if deal.up_card in hand else self._whole(hand)

    def _after_going_under(self, player: str, dealt: Iterable[str]) -> list[str]:
        hand = Counter(dealt)
        for exchange in self._exchanges:
            if (exchange.giver, exchange.taker) == (None, player):
                hand.update(exchange.cards)
            elif (exchange.giver, exchange.taker) == (player, None):
                hand.subtract(card if hand[card] else UNKNOWN for card in exchange.cards)
        return list(hand.elements())

    def _whole(self, hand: Iterable[str]) -> int:
        cards = list(hand)
        whole = all(map(is_known, cards)) and len(set(cards)) == self._table.rules.tricks
        return self._table.deck.mask(cards) if whole else 0
